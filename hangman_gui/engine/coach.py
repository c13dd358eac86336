"""The coach: it sees what the player sees, and names the letter with the best chance to win."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.candidates import Candidates, Family
from hangman_gui.engine.languages import detect_language, spread
from hangman_gui.engine.letters import Key, cells
from hangman_gui.engine.rules import STANDARD, Rules
from hangman_gui.engine.search import Search
from hangman_gui.engine.view import Partly, Pattern, miss_cost

HIDDEN = ("*", "_")


class Advice(NamedTuple):
    """The key that the coach suggests, and the `family` of words that it chose among."""

    key: Key
    candidates: Candidates
    family: Family

    @property
    def fitting(self) -> int:
        return self.family.bit_count()

    def chance(self, key: Key) -> float | None:
        """The share of the fitting words that hold a key, or None if no word fits."""
        holding = self.family & self.candidates.holding.get(key, 0)
        return holding.bit_count() / self.fitting if self.family else None

    def words_left(self, key: Key) -> float:
        """How many words would still fit after a key, on average."""
        missed, parts = self.candidates.split(self.family, key)
        return sum(part.bit_count() ** 2 for part in (missed, *parts)) / max(1, self.fitting)


class Adviser:
    """The coach on cells and keys, for callers that know the alphabet and the guesses left."""

    def __init__(self, words: list[str], rules: Rules, alphabet: Alphabet) -> None:
        self.rules = rules
        self.alphabet = alphabet
        self._words = words
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for word in words:
            self._by_length[len(word) if word.isascii() else len(cells(word))].append(word)
        self._candidates = lru_cache(maxsize=32)(self._index)
        self.advise = lru_cache(maxsize=2048)(self._advise)

    def guesses_left(self, pattern: Pattern, guessed: str) -> int:
        """What the misses among these guesses leave. Letters bought with Help cannot be told from hits."""
        shown = "".join(self.alphabet.keys_of(cell) for cell in pattern if cell)
        missed = set(guessed).difference(shown)
        return self.rules.guesses - sum(miss_cost(key, self.rules, self.alphabet) for key in missed)

    def _index(self, length: int) -> Candidates:
        return Candidates(self._by_length.get(length, ()), length, self.alphabet)

    def _advise(self, pattern: Pattern, guessed: str, guesses_left: int, partly: Partly = ()) -> Advice:
        if None not in pattern:
            raise ValueError("the word has no hidden letter")
        untried = [key for key in self._common_first if key not in guessed]
        if not untried:
            raise ValueError("every letter has been guessed")
        candidates = self._candidates(len(pattern))
        family = candidates.fitting(pattern, guessed, partly)
        if not family:
            return Advice(untried[0], candidates, family)
        useful = candidates.hidden_keys(family, pattern)
        costs = {key: miss_cost(key, self.rules, self.alphabet) for key in untried if key in useful}
        return Advice(Search(candidates, costs).best_key(family, max(1, guesses_left)), candidates, family)

    @cached_property
    def _common_first(self) -> str:
        return self.alphabet.by_frequency(spread(self._words, 1000))


class Coach:
    """A solver that suggests letters for rounds whose word is among `words`."""

    def __init__(self, words: Iterable[str], rules: Rules = STANDARD) -> None:
        listed = [unicodedata.normalize("NFC", word) for word in words]
        language = detect_language(listed)
        # Edition 3 gave Czech á a key of its own, but to `Round(word)` it is still an a.
        edition = 2 if "a" in language.keys else 3
        alphabet = Alphabet.for_list("".join(listed), language, edition=edition).for_text()
        self._adviser = Adviser(listed, rules, alphabet)

    def suggest(self, progress: str, guessed: str) -> str:
        """The best next letter, given such as `"*a**"` and `"abe"`; the commonest one if no word fits."""
        pattern, tried = read_position(progress, "".join(guessed), self._adviser.alphabet)
        return self._adviser.advise(pattern, tried, self._adviser.guesses_left(pattern, tried)).key


def read_position(progress: str, guessed: str, alphabet: Alphabet) -> tuple[Pattern, str]:
    """A typed position as a pattern and its sorted keys. A letter that shows counts as guessed."""
    pattern = tuple(None if cell in HIDDEN else cell for cell in cells(progress))
    tried = alphabet.keys_in(guessed)
    # Either letter of an œ may have revealed it, so only cells with one key prove a guess.
    tried.update(keys for cell in pattern if cell and len(keys := alphabet.keys_of(cell)) == 1)
    return pattern, "".join(sorted(tried))
