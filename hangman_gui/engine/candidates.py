"""The words that still fit, split by where a letter would fall. The coach and evil mode both rest on this."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import zip_longest

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.hangul import Syllable
from hangman_gui.engine.letters import Cell, Key, cells
from hangman_gui.engine.view import Partly, Pattern

Family = int
"""A set of words: bit n stands for `Candidates.words[n]`."""


class Candidates:
    """An index of the words with one number of cells."""

    def __init__(self, words: Iterable[str], length: int, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        spellings: dict[tuple[Cell, ...], str] = {}
        for word in words:
            may_fit = len(word) == length or (len(word) > length and not word.isascii())
            if may_fit and len(row := cells(alphabet.lower(word))) == length:
                spellings.setdefault(row, word)
        self.words = list(spellings.values())
        self._columns = [_families_by_cell(column) for column in zip(*spellings, strict=True)]

        # For each key: the words that hold it, and one family for each way that it can show.
        self.holding: dict[Key, Family] = defaultdict(int)
        self._showings: dict[Key, list[Family]] = defaultdict(list)
        for column in self._columns:
            showings: dict[tuple[Key, Cell | Syllable], Family] = defaultdict(int)
            for cell, family in column.items():
                for key in alphabet.keys_of(cell):
                    showings[key, alphabet.known_part(cell, {key}) or cell] |= family
            for (key, _), family in showings.items():
                self.holding[key] |= family
                self._showings[key].append(family)

    def fitting(self, pattern: Pattern, guessed: str, partly: Partly = ()) -> Family:
        """The words that would look like this after these guesses, and that the keys can spell."""
        if not self.words:
            return 0
        family = (1 << len(self.words)) - 1
        alphabet, tried, on_offer = self.alphabet, set(guessed), set(self.alphabet.keys)
        for column, shown, part in zip_longest(self._columns, pattern, partly):
            if shown is not None:
                family &= column.get(alphabet.lower(shown), 0)
                continue
            for cell, having in column.items():
                looks_alike = alphabet.hides(cell, tried) and alphabet.known_part(cell, tried) == part
                if not (looks_alike and on_offer.issuperset(alphabet.keys_of(cell))):
                    family &= ~having
        return family

    def split(self, family: Family, key: Key) -> tuple[Family, list[Family]]:
        """The words that a key would miss, and the others grouped by what the player would then see."""
        hit = family & self.holding.get(key, 0)
        parts = [hit] if hit else []
        for showing in self._showings.get(key, ()):
            if showing & hit:
                for place in range(len(parts)):
                    inside = parts[place] & showing
                    if inside and inside != parts[place]:
                        parts[place] ^= inside
                        parts.append(inside)
        return family ^ hit, parts

    def hidden_keys(self, family: Family, pattern: Pattern) -> set[Key]:
        """The keys that would reveal something in at least one of these words."""
        return {
            key
            for column, shown in zip(self._columns, pattern, strict=True)
            if shown is None
            for cell, having in column.items()
            if having & family
            for key in self.alphabet.keys_of(cell)
        }

    def members(self, family: Family) -> list[str]:
        lowest_bit_first = reversed(f"{family:b}")
        return [word for word, bit in zip(self.words, lowest_bit_first, strict=False) if bit == "1"]


def _families_by_cell(column: tuple[Cell, ...]) -> dict[Cell, Family]:
    # Setting bits in bytes keeps this linear; `family |= 1 << n` copies the whole integer each time.
    bitmaps = {cell: bytearray(len(column) // 8 + 1) for cell in dict.fromkeys(column)}
    for number, cell in enumerate(column):
        bitmaps[cell][number >> 3] |= 1 << (number & 7)
    return {cell: int.from_bytes(bitmap, "little") for cell, bitmap in bitmaps.items()}
