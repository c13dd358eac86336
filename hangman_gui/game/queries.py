"""What a dialog may look up about the player's game, beyond the snapshot. Nothing here changes it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from hangman_gui.engine.languages import ENGLISH, Language
from hangman_gui.engine.review import Review, review
from hangman_gui.game import homework
from hangman_gui.game.due import Due, count_due
from hangman_gui.game.known_words import has_heard_of
from hangman_gui.game.reversing import other_way
from hangman_gui.game.shelves import Shelves, shelves
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.snapshot import Waiting
from hangman_gui.game.ways import from_list, way_of
from hangman_gui.game.ways.match import Match
from hangman_gui.model.homework import HandIn, Homework, Look
from hangman_gui.model.origins import Contest, Lap
from hangman_gui.model.played import DayResult, Played, Record
from hangman_gui.model.terms import Terms
from hangman_gui.words.limits import Progress, unwatched
from hangman_gui.words.shipped.catalogue import EVERYDAY, list_for
from hangman_gui.words.word_list import WordList


class Queries:
    """Questions about one player's rounds, asked while `shown` is on the screen."""

    def __init__(self, sitting: Sitting, shown: Played) -> None:
        self._sitting, self._shown = sitting, shown

    def waiting(self) -> list[Waiting]:
        """The other rounds that are worth going back to, the latest first."""
        ways = (way_of(self._sitting, each) for each in self._sitting.rounds.in_play())
        return [
            Waiting(way.played.id, way.played.round.view, way.played.terms, way.status())
            for way in ways
            if way.waits and way.played.id != self._shown.id
        ]

    def lap_results(self, lap: Lap) -> list[Record]:
        return from_list.results(self._sitting, lap)

    def records(self) -> list[Record]:
        """The rounds that are in the statistics, the latest first."""
        return self._sitting.rounds.counted()

    def daily_results(self) -> dict[date, DayResult]:
        return self._sitting.rounds.days()

    def due(self, progress: Progress = unwatched) -> Due:
        """Slow the first time, and safe on any thread."""
        return count_due(self._sitting, progress)

    def shelves(self, language: Language) -> Shelves:
        return shelves(self._sitting, language)

    def chosen_list(self) -> WordList:
        """With its clues as the player sees them. The everyday words stand in for a list that has gone."""
        return self._sitting.open_list(self._sitting.choices.list) or self._sitting.library.built_in(EVERYDAY)

    def part_of(self, list_id: str, words: list[str]) -> WordList | None:
        """A list with only those of these words that it still has. None if it has gone."""
        listed, wanted = self._sitting.open_list(list_id), {word.lower() for word in words}
        return listed and listed._replace(
            entries=[each for each in listed.entries if each.word.lower() in wanted]
        )

    def hand_in(self, list_id: str) -> HandIn | None:
        return homework.hand_in(self._sitting, list_id)

    def homework(self, terms: Terms, look: Look | None = None) -> Homework | None:
        """The chosen list as homework, with its clues as the teacher sees them. None if it has gone."""
        return homework.of_the_chosen_list(self._sitting, terms, look)

    def last_contest(self) -> Contest | None:
        """How the player's latest match was set up."""
        record = self._sitting.rounds.latest_of_kind(Match.kind)
        return record.origin.contest if record and isinstance(record.origin, Match) else None

    def lists_for_a_match(self) -> list[tuple[str, str]]:
        """The ids and titles of the chosen list, and of the usual ones in the window's language."""
        code = self._sitting.language
        wanted = [self._sitting.choices.list, list_for(code) or EVERYDAY]
        if code == ENGLISH.code:
            wanted.append("phrases")
        lists = filter(None, map(self._sitting.open_list, dict.fromkeys(wanted)))
        return [(each.id, each.title) for each in lists]

    def knows(self, phrase: str) -> bool:
        """Whether all its words are in one of our lists."""
        return has_heard_of(self._sitting, phrase)

    def list_in_play(self) -> WordList | None:
        return self._sitting.open_list(self._shown.origin.list_id)

    def can_reverse(self, list_id: str) -> bool:
        return self._sitting.open_list(other_way(list_id)) is not None

    def reviewer(self) -> Callable[[], Review]:
        """The slow work of reviewing the finished round, which any thread may do."""
        list_id = way_of(self._sitting, self._shown).coach_list
        # With Help's cost in the rules, letters bought before it was turned off are paid for.
        finished = replace(self._shown.round, rules=self._shown.terms.rules)

        def work() -> Review:
            word_list = self._sitting.open_list(list_id)
            return review(finished, word_list.words() if word_list else [], self._shown.origin.guesses_lost)

        return work
