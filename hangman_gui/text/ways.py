"""What the window says about each way to play."""

from typing import Any, Generic, NamedTuple, TypeVar

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.engine.view import Outcome
from hangman_gui.game.sharing import squares
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.game.statistics import next_milestone
from hangman_gui.game.statuses import InList, MatchScore, NextStep, Purpose, RunScore, Today
from hangman_gui.game.ways.daily import Daily
from hangman_gui.game.ways.given import Given
from hangman_gui.model.stars import MOST_STARS, WITH_THE_CLUE
from hangman_gui.text.escaping import isolated
from hangman_gui.text.names import list_name, short_date
from hangman_gui.text.stars import star_row
from hangman_gui.text.translation import listed, number, runs_right_to_left, tr, tr_name, trn
from hangman_gui.words.difficulty import Difficulty
from hangman_gui.words.shipped.daily import daily_number

Status = TypeVar("Status")


class Summary(NamedTuple):
    """What an end card says.

    `figure` is a streak, a run's length or a score, on its way to `goal`. It stands in a flame or a star.
    """

    heading: str
    result: str
    figure: int
    goal: int
    goal_in_words: str
    in_a_star: bool = False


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

    def summary(self, snapshot: Snapshot) -> Summary | None:
        """For the end card, once the round is over. Most ways have none."""
        return None

    def new_word_label(self, snapshot: Snapshot) -> str:
        return tr("Give up") if snapshot.new_word_gives_up else tr("New word")

    def result_to_copy(self, snapshot: Snapshot) -> str:
        """For a way that offers COPY_RESULT. It must not give the word away."""
        return squares(snapshot.view)


class _ListWording(Wording[InList]):
    def title(self) -> str:
        return list_name(self.status.list, self.status.title)

    def heading(self, snapshot: Snapshot) -> str:
        grades = {Difficulty.EASY: tr("Easy"), Difficulty.NORMAL: tr("Normal"), Difficulty.HARD: tr("Hard")}
        homework = tr("Spelling test") if snapshot.spelling else tr("Homework")
        purposes = {Purpose.PRACTICE: tr("Practice"), Purpose.HOMEWORK: homework}
        usual = tr("Spell it") if snapshot.spelling else tr_name(snapshot.view.alphabet.language.name)
        first = purposes.get(self.status.purpose, usual)
        return " · ".join(filter(None, (first, self.title(), grades.get(snapshot.terms.difficulty))))

    def progress(self, snapshot: Snapshot) -> str:
        lap = self.status.lap
        place = tr("{number} of {total}", number=lap.place, total=lap.size) if lap else ""
        return _between().join(filter(None, (place, super().progress(snapshot))))


class _DailyWording(Wording[Daily]):
    def title(self) -> str:
        return tr("Daily word")

    def heading(self, snapshot: Snapshot) -> str:
        return tr("Daily word no. {number}", number=daily_number(self.status.day))

    def progress(self, snapshot: Snapshot) -> str:
        day, today = self.status.day, snapshot.today
        if day != today.day:
            return short_date(day)
        if today.played:
            return next_daily(today)
        return daily_streak(today.streak) if today.streak else ""

    def summary(self, snapshot: Snapshot) -> Summary:
        days = snapshot.today.streak
        milestone = next_milestone(days)
        if self.status.late:
            goal = tr("An earlier day does not count toward the streak.")
        elif snapshot.stars == WITH_THE_CLUE:
            goal = tr("A win with the clue keeps your streak, but adds no day to it.")
        else:
            goal = trn("Next milestone: {count} day", "Next milestone: {count} days", milestone)
        result = daily_streak(days) if days else tr("No streak yet")
        return Summary(f"{self.heading(snapshot)}  {star_row(snapshot.stars)}", result, days, milestone, goal)

    def result_to_copy(self, snapshot: Snapshot) -> str:
        view, days = snapshot.view, snapshot.today.streak
        language = view.alphabet.language
        which = "" if language is ENGLISH else f" · {language.native_name}"
        won = trn("Won with {count} guess left", "Won with {count} guesses left", view.guesses_left)
        helped = any(move.outcome is Outcome.REVEALED for move in view.moves)
        facts = (
            won if view.won else tr("Lost"),
            tr("with the clue") if snapshot.clue_asked else "",
            tr("with Help") if helped else "",
            tr("played late") if self.status.late else "",
        )
        lines = (
            f"Hangman #{daily_number(self.status.day)}{which} {star_row(snapshot.stars)}",
            squares(view),
            " · ".join(filter(None, facts)),
            f"🔥 {daily_streak(days)}" if days > 1 and not self.status.late else "",
        )
        return "\n".join(filter(None, lines))


class _RunWording(Wording[RunScore]):
    def title(self) -> str:
        return tr("Run: {title}", title=list_name(self.status.list, self.status.title))

    def progress(self, snapshot: Snapshot) -> str:
        run = self.status
        word = tr("Word {number}", number=run.number)
        return word + _between() + tr("Best {count}", count=run.best) if run.best else word

    def invitation(self, snapshot: Snapshot) -> str | None:
        run = self.status
        if run.number == 1:
            return tr("Your guesses carry over from word to word. How far can you get?")
        if run.best and run.number == run.best + 1:
            return tr("Find this one, and you beat your best.")
        if run.number % 5 == 0:
            return tr("Word {number}. They are getting harder.", number=run.number)
        return None

    def ending(self, snapshot: Snapshot) -> str | None:
        back = self.status.guesses_back
        if back:
            return trn("Found! You get {count} guess back.", "Found! You get {count} guesses back.", back)
        return tr("Found!") if snapshot.view.won else None

    def summary(self, snapshot: Snapshot) -> Summary | None:
        run = self.status
        if not run.is_over:
            return None
        heading = tr("You found the whole list!") if run.found_all else tr("The run is over")
        result = trn("{count} word, {stars} ★", "{count} words, {stars} ★", run.found, stars=run.stars)
        if run.found > run.best:
            goal = tr("Your best run on this list!")
        elif run.best:
            goal = trn("Your best is {count} word.", "Your best is {count} words.", run.best)
        else:
            goal = tr("Vowels cost 2, so try common consonants too.")
        return Summary(heading, result, run.found, max(1, run.found, run.best), goal)

    def new_word_label(self, snapshot: Snapshot) -> str:
        return tr("Back to the list") if snapshot.view.over else super().new_word_label(snapshot)


class _MatchWording(Wording[MatchScore]):
    def title(self) -> str:
        return tr("Match: {names}", names=listed(map(isolated, self.status.contest.names)))

    def heading(self, snapshot: Snapshot) -> str:
        return tr("Play together")

    def progress(self, snapshot: Snapshot) -> str:
        score, contest = self.status, self.status.contest
        if contest.words_each:
            return tr(
                "Turn {number} of {total}", number=score.turn, total=contest.words_each * len(contest.names)
            )
        if score.tie_break:
            return tr("Tie-break")
        return tr("First to {count}", count=contest.target) if contest.target else ""

    def invitation(self, snapshot: Snapshot) -> str:
        return tr("{name}, your turn to guess.", name=self._name(self.status.guesser))

    def ending(self, snapshot: Snapshot) -> str | None:
        name = self._name(self.status.guesser)
        if not snapshot.view.won:
            return None
        if not self.status.contest.words_each:
            return tr("A point for {name}!", name=name)
        return trn("{count} star for {name}!", "{count} stars for {name}!", snapshot.stars, name=name)

    def summary(self, snapshot: Snapshot) -> Summary | None:
        score, contest = self.status, self.status.contest
        if not score.winners:
            return None
        names = _between().join(map(self._name, score.winners))
        if len(score.winners) == 1:
            result = tr("{name} won the match!", name=names)
        else:
            result = tr("A shared win: {names}", names=names)
        how = tr("Level on stars, and ahead on guesses left.") if score.tie_break else score_line(score)
        points = max(score.points)
        most = MOST_STARS * contest.words_each or points
        return Summary(tr("The match is over"), result, points, most, how, in_a_star=True)

    def new_word_label(self, snapshot: Snapshot) -> str:
        return tr("Play alone") if snapshot.view.over else tr("Leave match")

    def _name(self, side: int) -> str:
        return isolated(self.status.contest.names[side])


class _GivenWording(Wording[Given]):
    def title(self) -> str:
        return tr("Chosen word")


WORDINGS: dict[type, type[Wording[Any]]] = {
    InList: _ListWording,
    Daily: _DailyWording,
    RunScore: _RunWording,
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
        case NextStep.NEW_RUN:
            return tr("New run (Enter)")
        case NextStep.SET_A_WORD:
            return tr("Set the next word (Enter)")
        case NextStep.NEXT_TURN:
            return tr("Next turn (Enter)")
        case NextStep.REMATCH:
            return tr("Rematch (Enter)")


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
    pairs = zip(score.contest.names, score.points, strict=True)
    return _between().join(f"{isolated(name)}: {number(wins)}" for name, wins in pairs)


def _between() -> str:
    """What parts two figures. Arabic's zero is a dot."""
    return "  |  " if runs_right_to_left() else "  ·  "
