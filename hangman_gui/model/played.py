"""A round with all that is known about it, and the lighter record that statistics read."""

import os
from dataclasses import replace
from datetime import datetime
from enum import Enum
from typing import NamedTuple, NewType

from hangman_gui.engine.round import Round
from hangman_gui.engine.rules import Rules
from hangman_gui.engine.view import Outcome
from hangman_gui.model.origins import Origin
from hangman_gui.model.stars import stars_of
from hangman_gui.model.terms import Terms
from hangman_gui.words.word_list import Entry

PlayerId = NewType("PlayerId", str)
RoundId = NewType("RoundId", str)

FIRST_PLAYER = PlayerId("first")


def new_id() -> str:
    """Random, so that two windows need not agree on the next one."""
    return os.urandom(8).hex()


class Result(Enum):
    """How a round ended, if it has."""

    IN_PLAY = ""
    WON = "won"
    LOST = "lost"
    SKIPPED = "skipped"


class Played(NamedTuple):
    """A round as it is stored. The times are None for what format 1 stored."""

    id: RoundId
    player: PlayerId
    origin: Origin
    terms: Terms
    entry: Entry
    round: Round
    result: Result = Result.IN_PLAY
    started_at: datetime | None = None
    finished_at: datetime | None = None
    clue_asked: bool = False
    wrote: str = ""
    """In Spell it, the first attempt if it was wrong."""
    to_correct: str | None = None
    """The latest wrong attempt, until the word has been written correctly. It is not in the round's row."""

    @property
    def misses(self) -> int:
        """The number of wrong guesses, of letters or of the whole word. Spell it has no guesses."""
        return sum(move.outcome in (Outcome.MISS, Outcome.WRONG_WORD) for move in self.round.moves)

    @property
    def finished(self) -> bool:
        return self.result is not Result.IN_PLAY

    @property
    def under_way(self) -> bool:
        return not (self.untouched or self.finished)

    @property
    def untouched(self) -> bool:
        return not (self.round.moves or self.clue_asked or self.finished)

    @property
    def stars(self) -> int:
        """Those that it won, or while it is in play the most that it can still win."""
        return 0 if self.terms.spell else stars_of(self.round, self.clue_asked)

    def after(self, state: Round, now: datetime) -> "Played":
        moved = self._replace(round=state, entry=self.entry._replace(word=state.word))
        if not state.over:
            return moved
        return moved._replace(result=Result.WON if state.won else Result.LOST, finished_at=now)

    def spelt(self, attempt: str, right: bool, now: datetime) -> "Played":
        """The end of a round of Spell it, which its first attempt decides."""
        if right:
            return self.after(self.round.solve(self.round.word), now)
        return self.after(self.round.resign(), now)._replace(wrote=attempt)

    def skipped(self, now: datetime) -> "Played":
        return self._replace(round=self.round.resign(), result=Result.SKIPPED, finished_at=now)

    def with_help(self, allowed: bool) -> "Played":
        terms = self.terms._replace(help=allowed)
        return self._replace(terms=terms, round=replace(self.round, rules=terms.rules_in_force, last=None))


class League(NamedTuple):
    """A set of rules, with or without evil mode. Rounds are compared only with others of their league."""

    rules: Rules
    evil: bool

    @classmethod
    def of(cls, terms: Terms) -> "League":
        return cls(terms.rules, terms.evil)


class Record(NamedTuple):
    """A round without its moves. It has no `stars` until it is won."""

    origin: Origin
    league: League
    language: str
    entry: Entry
    result: Result
    guesses_left: int
    score: int | None
    stars: int
    wrote: str = ""


class DayResult(NamedTuple):
    """How a daily word went. One that was `late` was played on a later day, and is in no streak."""

    stars: int
    late: bool
