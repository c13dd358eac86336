"""What a player can see of a round."""

from enum import Enum
from typing import NamedTuple

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.hangul import Syllable
from hangman_gui.engine.letters import Cell, Key, lower
from hangman_gui.engine.rules import Rules

Pattern = tuple[Cell | None, ...]
"""A word so far, with None for each hidden cell."""

Partly = tuple[Syllable | None, ...]
"""For each cell of a pattern: what shows of it, if it is a Korean syllable that has been found in part."""


class Outcome(Enum):
    """What came of a guess, of Help, or of an attempt at the whole word."""

    HIT = "hit"
    MISS = "miss"
    REVEALED = "revealed"
    REPEAT = "repeat"
    INVALID = "invalid"
    FOREIGN = "foreign"
    TOO_FEW_GUESSES = "too few guesses"
    NO_HELP = "no help"
    SOLVED = "solved"
    WRONG_WORD = "wrong word"
    WRONG_LENGTH = "wrong length"
    AGAINST_THE_BOARD = "against the board"
    REPEATED_WORD = "repeated word"


class Move(NamedTuple):
    """One thing that the player did: it has a `key` or, if it tried to solve the word, an `attempt`."""

    outcome: Outcome
    key: Key = ""
    attempt: str = ""


class View(NamedTuple):
    """A round as its player sees it.

    Until the round is over, `word` is None and nothing here tells what the hidden cells are.
    Giving up forfeits the guesses that were left, so every loss shows 0.
    """

    rules: Rules
    alphabet: Alphabet
    pattern: Pattern
    partly: Partly
    right_to_left: bool
    given: Key
    moves: tuple[Move, ...]
    last: Move | None
    guesses_left: int
    won: bool
    score: int | None
    word: str | None
    gave_up: bool
    dodged: tuple[str, ...]
    all_capitals: bool
    lower_case: bool = False

    @property
    def over(self) -> bool:
        return self.word is not None

    @property
    def guessed(self) -> str:
        return self.given + "".join(move.key for move in self.moves)

    @property
    def can_help(self) -> bool:
        cost = self.rules.help_cost
        return not self.over and cost is not None and self.guesses_left >= cost

    def spaced(self) -> str:
        """The word so far, as `_ A _ _`."""
        row = (part.text if part else cell for cell, part in zip(self.pattern, self.partly, strict=True))
        return " ".join("_" if cell is None else self.face(cell) for cell in row)

    def face(self, text: str) -> str:
        """A cell or key as it is shown. In lower case a name keeps its capital, but a WORD does not."""
        if not self.lower_case:
            return self.alphabet.upper(text)
        return lower(text, self.alphabet.language.dotless_i) if self.all_capitals else text


def miss_cost(key: Key, rules: Rules, alphabet: Alphabet) -> int:
    return rules.vowel_cost if alphabet.is_vowel(key) else rules.consonant_cost
