"""Easy, normal and hard thirds of any list."""

from bisect import bisect_right
from enum import Enum
from zlib import crc32

from hangman_gui.engine.languages import spread
from hangman_gui.engine.letters import cells
from hangman_gui.engine.rules import STANDARD
from hangman_gui.engine.view import miss_cost
from hangman_gui.words.word_list import WordList

_SAMPLE = 600


class Difficulty(Enum):
    """The third of a list that words are dealt from."""

    ANY = "any"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def has_grades(size: int) -> bool:
    """Whether a list is long enough to have thirds."""
    return size >= 3


class Grader:
    """A ranking of words, by the guesses that they cost a player who tries the commonest letters first."""

    def __init__(self, word_list: WordList) -> None:
        self._alphabet = word_list.alphabet()
        sample = [entry.word for entry in spread(word_list.entries, _SAMPLE)]
        self._order = self._alphabet.by_frequency(sample)
        self._costs = {key: miss_cost(key, STANDARD, self._alphabet) for key in self._order}
        ranks = sorted(map(self._rank, sample))
        self._bounds = [ranks[len(ranks) // 3], ranks[2 * len(ranks) // 3]]

    def cost(self, word: str) -> int:
        last, held = 0, ""
        for cell in cells(word):
            if keys := self._alphabet.keys_of(cell):
                # A Korean syllable needs all its keys, and any other cell just one.
                decisive = max if self._alphabet.in_parts(cell) else min
                last = max(last, decisive(map(self._order.find, keys)))
                held += keys
        return sum(self._costs[key] for key in self._order[:last] if key not in held)

    def grade(self, word: str) -> Difficulty:
        thirds = Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD
        return thirds[bisect_right(self._bounds, self._rank(word))]

    def _rank(self, word: str) -> tuple[int, int]:
        # The hash splits words of equal cost, so that each grade gets its third.
        return self.cost(word), crc32(word.encode())
