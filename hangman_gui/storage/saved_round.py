"""A round as it is stored: what was dealt, and the moves made since."""

import json
from dataclasses import replace
from typing import NamedTuple

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.engine.round import Round
from hangman_gui.engine.rules import RULE_SETS
from hangman_gui.engine.view import Move, Outcome


class Kind:
    LIST = "list"
    WORD = "word"
    DAILY = "daily"
    DUEL = "duel"


class Result:
    IN_PLAY = ""
    WON = "won"
    LOST = "lost"
    SKIPPED = "skipped"
    UNREADABLE = "unreadable"


_SIGNS = {Outcome.HIT: "+", Outcome.MISS: "-", Outcome.REVEALED: "!"}
_OUTCOMES = {sign: outcome for outcome, sign in _SIGNS.items()}


class SavedRound(NamedTuple):
    """One row of `rounds`; docs/storage.md describes each field."""

    id: str
    kind: str
    list: str = ""
    title: str = ""
    deck: str = ""
    series: str = ""
    number: int = 0
    total: int = 0
    position: int = 0
    players: str = "[]"
    rules: str = "standard"
    help: bool = True
    difficulty: str = "any"
    evil: bool = False
    strict: bool = False
    language: str = "en"
    keys: str = ""
    word: str = ""
    clue: str = ""
    category: str = ""
    moves: str = ""
    result: str = Result.IN_PLAY
    guesses_left: int = 0
    score: int | None = None

    @property
    def started(self) -> bool:
        return bool(self.moves) and not self.result

    @property
    def waits(self) -> bool:
        """Whether a player has put anything into it that is not yet played out."""
        return self.started or (self.kind == Kind.DUEL and not self.result)

    @property
    def names(self) -> tuple[str, str]:
        """The two players; the first sets the first word."""
        first, second = json.loads(self.players)
        return first, second

    def after(self, state: Round) -> "SavedRound":
        return self._replace(
            word=state.word,
            language=state.alphabet.language.code,
            keys=state.alphabet.keys,
            moves="".join(_SIGNS[move.outcome] + move.key for move in state.moves),
            result=Result.WON if state.won else Result.LOST if state.over else Result.IN_PLAY,
            guesses_left=state.guesses_left,
            score=state.score,
        )

    def replayed(self) -> Round:
        """The round with every move checked. Raises ValueError if the row makes no sense."""
        try:
            alphabet = Alphabet(LANGUAGES[self.language], bool(self.strict), self.keys)
            moves = [
                Move(_OUTCOMES[sign], key)
                for sign, key in zip(self.moves[::2], self.moves[1::2], strict=True)
            ]
            state = Round(self.word, RULE_SETS[self.rules], list_alphabet=alphabet).replay(moves)
            if self.kind == Kind.DUEL and not all(isinstance(name, str) for name in self.names):
                raise TypeError(self.players)
        except (KeyError, TypeError) as error:
            raise ValueError(f"round {self.id} cannot be read") from error
        if not alphabet.keys_in(self.word) <= set(self.keys) or (state.over and not self.result):
            raise ValueError(f"round {self.id} cannot be played")
        # Help may have been bought before it was turned off, so it goes only now.
        rules = state.rules if self.help else replace(state.rules, help_cost=None)
        state = replace(state, rules=rules, last=None)
        return state.resign() if self.result else state
