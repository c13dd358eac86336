"""What the window says about each way to play."""

from typing import Any, Generic, TypeVar

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.sharing import squares
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.game.statuses import InList, MatchScore, NextStep, Purpose, Today
from hangman_gui.game.ways.daily import Daily
from hangman_gui.game.ways.given import Given
from hangman_gui.text.escaping import isolated
from hangman_gui.text.names import list_name, short_date
from hangman_gui.text.translation import number, tr, tr_name, trn
from hangman_gui.words.difficulty import Difficulty

Status = TypeVar("Status")
_BETWEEN = "  ·  "


class Wording(Generic[Status]):
    """The usual sentences about a way's `status`. A way needs a `title`, and overrides what else differs."""

    def __init__(self, status: Status) -> None:
        self.status = status

    def title(self) -> str:
        """Its name in the statistics, and among the unfinished rounds."""
        raise NotImplementedError

    def heading(self, snapshot: Snapshot) -> str:
        """The text of the button that says what is being played."""
        return self.title()

    def progress(self, snapshot: Snapshot) -> str:
        """The quiet line in the top bar."""
        return streak(snapshot.streak) if snapshot.streak else ""

    def invitation(self, snapshot: Snapshot) -> str | None:
        """The message before the first guess, or None for the usual one."""
        return None

    def ending(self, snapshot: Snapshot) -> str | None:
        """The message after the last guess, or None for the usual one."""
        return None

    def new_word_label(self, snapshot: Snapshot) -> str:
        return tr("New word")

    def result_to_copy(self, snapshot: Snapshot) -> str:
        """For a way that offers COPY_RESULT. It must not give the word away."""
        return squares(snapshot.view)


class _ListWording(Wording[InList]):
    def title(self) -> str:
        return list_name(self.status.list, self.status.title)

    def heading(self, snapshot: Snapshot) -> str:
        grades = {Difficulty.EASY: tr("Easy"), Difficulty.NORMAL: tr("Normal"), Difficulty.HARD: tr("Hard")}
        purposes = {Purpose.PRACTICE: tr("Practice"), Purpose.HOMEWORK: tr("Homework")}
        first = purposes.get(self.status.purpose, tr_name(snapshot.view.alphabet.language.name))
        return " · ".join(filter(None, (first, self.title(), grades.get(snapshot.terms.difficulty))))

    def progress(self, snapshot: Snapshot) -> str:
        lap = self.status.lap
        place = tr("{number} of {total}", number=lap.place, total=lap.size) if lap else ""
        return _BETWEEN.join(filter(None, (place, super().progress(snapshot))))


class _DailyWording(Wording[Daily]):
    def title(self) -> str:
        return tr("Daily word")

    def progress(self, snapshot: Snapshot) -> str:
        day, today = self.status.day, snapshot.today
        parts = (
            "" if day == today.day else short_date(day),
            daily_streak(today.streak) if today.streak else "",
            next_daily(today) if today.played else "",
        )
        return _BETWEEN.join(filter(None, parts))

    def result_to_copy(self, snapshot: Snapshot) -> str:
        view = snapshot.view
        language = view.alphabet.language
        which = "" if language is ENGLISH else f" · {language.native_name}"
        won = trn("Won with {count} guess left", "Won with {count} guesses left", view.guesses_left)
        result = won if view.won else tr("Lost")
        return f"Hangman {self.status.day.isoformat()}{which}\n{result}\n{squares(view)}".strip()


class _MatchWording(Wording[MatchScore]):
    def title(self) -> str:
        return tr("Teams") if self.status.contest.list else tr("Two players")

    def progress(self, snapshot: Snapshot) -> str:
        target = self.status.contest.target
        return tr("First to {count}", count=target) if target else ""

    def invitation(self, snapshot: Snapshot) -> str:
        return tr("{name}, your turn to guess.", name=self._name(self.status.guesser))

    def ending(self, snapshot: Snapshot) -> str | None:
        if self.status.winner is not None:
            name, word = self._name(self.status.winner), isolated(snapshot.view.word or "")
            return tr("{name} won the match! The last word was “{word}”", name=name, word=word)
        if snapshot.view.won:
            return tr("A point for {name}!", name=self._name(self.status.guesser))
        return None

    def new_word_label(self, snapshot: Snapshot) -> str:
        return tr("New word") if snapshot.view.over else tr("Leave match")

    def _name(self, side: int) -> str:
        return isolated(self.status.contest.names[side])


class _GivenWording(Wording[Given]):
    def title(self) -> str:
        return tr("Chosen word")


WORDINGS: dict[type, type[Wording[Any]]] = {
    InList: _ListWording,
    Daily: _DailyWording,
    MatchScore: _MatchWording,
    Given: _GivenWording,
}
"""By the type of a way's status."""


def wording_of(status: object) -> Wording[Any]:
    return WORDINGS[type(status)](status)


def next_step_label(step: NextStep) -> str:
    match step:
        case NextStep.NEXT_WORD:
            return tr("Next word (Enter)")
        case NextStep.LAP_RESULTS:
            return tr("See results (Enter)")
        case NextStep.SWAP:
            return tr("Swap (Enter)")
        case NextStep.NEXT_TEAM:
            return tr("Next team (Enter)")


def streak(wins: int) -> str:
    return tr("Streak {count}", count=wins)


def daily_streak(days: int) -> str:
    return trn("{count} day in a row", "{count} days in a row", days)


def next_daily(today: Today) -> str:
    hours, minutes = divmod(today.minutes_to_next, 60)
    if hours:
        return tr("Next daily word in {hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("Next daily word in {minutes} min", minutes=minutes)


def score_line(score: MatchScore) -> str:
    pairs = zip(score.contest.names, score.wins, strict=True)
    return _BETWEEN.join(f"{isolated(name)}: {number(wins)}" for name, wins in pairs)
