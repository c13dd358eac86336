"""The keys of a list, and which cells each one reveals."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, Self
from zlib import crc32

from hangman_gui.engine.hangul import Syllable, syllable_of
from hangman_gui.engine.languages import ENGLISH, LANGUAGES, Language, as_it_was, plainest_language
from hangman_gui.engine.letters import (
    ABBREVIATION_SIGNS,
    Cell,
    Key,
    base_letters,
    cells,
    is_letter,
    lower,
    own_letters,
    plain_forms,
    script,
    signed_vowel,
    upper,
    usual_letter,
)

MOST_KEYS = 100
KEYS_WITH_DECOYS = 40

Choose = Callable[[int], int]
"""The caller's randomness: given n, an index below n."""


class Alphabet(NamedTuple):
    """The keys of a round, and the rules by which they reveal cells.

    A round keeps its `edition` of those rules: docs/storage.md says how they differ. With `whole_syllables`
    a Korean letter reveals every syllable that it is in, as it must where the word is a line of text.
    """

    language: Language = ENGLISH
    strict: bool = False
    keys: str = ENGLISH.keys
    edition: int = 3
    whole_syllables: bool = False

    @classmethod
    def for_list(
        cls, characters: Iterable[str], language: Language, strict: bool = False, edition: int = 3
    ) -> Self:
        """The language's keys, then any other letter among a list's (composed) characters."""
        language = as_it_was(language.code, edition)
        bare = cls(language, strict, "", edition)
        used = {key for char in set(characters) for key in bare.keys_of(char)}
        usual = language.strict_keys if strict else language.keys
        if len(used.union(usual)) > MOST_KEYS:
            usual = "".join(key for key in usual if key in used)
        return bare._replace(keys=usual + "".join(sorted(used.difference(usual))))

    @classmethod
    def for_secret(cls, word: str, language: Language | None = None, strict: bool = False) -> Self:
        """Keys for a word that comes from no list."""
        return cls.for_list("", language or plainest_language(word), strict).covering(word)

    def covering(self, word: str) -> Self:
        """These keys and any more that a word needs, the latter among decoys so that they tell little."""
        strays = sorted(self.keys_in(word).difference(self.keys))
        if not strays:
            return self
        added = set(strays)
        decoys_each = max(0, KEYS_WITH_DECOYS - len(self.keys)) // len(strays) + 2
        for stray in strays:
            kin = [key for key in self._kin(stray) if key not in self.keys]
            kin.sort(key=lambda key: crc32(f"{word}{key}".encode(errors="replace")))
            added.update(kin[:decoys_each])
        return self._replace(keys=self.keys + "".join(sorted(added)))

    def narrowed(self, word: str, decoy_words: Iterable[str]) -> Self:
        """For a list with too many letters to show: the word's keys among those of other words."""
        if len(self.keys) <= MOST_KEYS:
            return self
        chosen = self.keys_in(word)
        wanted = max(KEYS_WITH_DECOYS, min(MOST_KEYS, 2 * len(chosen)))
        for decoy in decoy_words:
            if len(chosen) >= wanted:
                break
            chosen.update(sorted(self.keys_in(decoy) - chosen)[: wanted - len(chosen)])
        return self._replace(keys="".join(sorted(chosen)))

    def for_text(self) -> Self:
        """These keys for the terminal and the Python interface, which cannot show part of a syllable."""
        return self._replace(whole_syllables=True)

    def keys_of(self, cell: Cell) -> str:
        """The keys that reveal a cell or a part of it; none for one that shows from the start."""
        return _keys_of(cell, self.language.code, self.strict, self.edition)

    def hides(self, cell: Cell, guessed: set[Key]) -> bool:
        """Whether a cell is still to be found after these guesses."""
        keys = self.keys_of(cell)
        if len(keys) > 1 and self.in_parts(cell):
            return not guessed.issuperset(keys)
        return bool(keys) and guessed.isdisjoint(keys)

    def in_parts(self, cell: Cell) -> Syllable | None:
        """The letters of a cell that is found letter by letter, as a Korean syllable is in the window."""
        return syllable_of(cell) if self.edition >= 3 and not self.whole_syllables else None

    def known_part(self, cell: Cell, guessed: set[Key]) -> Syllable | None:
        """What shows of a cell that has been found in part."""
        syllable = self.in_parts(cell)
        if syllable and self.hides(cell, guessed) and not guessed.isdisjoint(self.keys_of(cell)):
            return syllable.known(guessed)
        return None

    def keys_in(self, word: str) -> set[Key]:
        return {key for cell in cells(word) for key in self.keys_of(cell)}

    def by_frequency(self, words: Iterable[str]) -> str:
        """The keys, those in the most words first."""
        counts = Counter(key for word in words for key in self.keys_in(word))
        return "".join(sorted(self.keys, key=lambda key: -counts[key]))

    def typed(self, text: str) -> Key | None:
        """The one letter that a text stands for, whether or not it is among the keys."""
        typed_cells = cells(text.strip())
        if len(typed_cells) != 1:
            return None
        # A letter that comes with its vowel sign, as an input method gives it, is that letter.
        cell = own_letters(typed_cells[0], self.language.code) if self.edition >= 3 else typed_cells[0]
        letters = self.keys_of("".join(filter(is_letter, cell)) or cell)
        return letters if len(letters) == 1 else None

    def is_vowel(self, key: Key) -> bool:
        language = as_it_was(self.language.code, self.edition)
        if key in language.strict_keys:
            return key in language.vowels
        return base_letters(key)[0] in language.vowels + ENGLISH.vowels

    def lower(self, text: str) -> str:
        # A final sigma must equal the one that a capital lowers to.
        return lower(text, self.language.dotless_i).replace("ς", "σ")

    def upper(self, text: str) -> str:
        return upper(text, self.language.dotless_i)

    def _kin(self, letter: Key) -> list[Key]:
        """Keys that a letter could be mistaken for: those of its script, from the first language with it."""
        for language in LANGUAGES.values():
            if letter in language.strict_keys:
                near = language.strict_keys
                break
        else:
            first = ord(letter) - ord(letter) % 64
            near = "".join(map(chr, range(first, first + 64)))
        return [key for key in near if self.keys_of(key) == key and script(key) == script(letter)]


@lru_cache(maxsize=32768)
def _keys_of(cell: Cell, code: str, strict: bool, edition: int) -> str:
    language = as_it_was(code, edition)
    cell = lower(cell, language.dotless_i)
    if edition >= 3:
        cell = own_letters(cell, code)
    if edition > 1:
        cell = "".join(signed_vowel(char) or usual_letter(char, code) for char in cell)
    former_letters = ABBREVIATION_SIGNS if edition < 3 else ""
    letters = "".join(plain_forms(char) for char in cell if is_letter(char) or char in former_letters)
    if not strict:
        letters = "".join(plain_forms(base) for each in letters for base in base_letters(each, language.keys))
    if edition > 1:  # Again, since the base of Persian ئ is the Arabic ي.
        letters = "".join(usual_letter(letter, code) for letter in letters)
    return "".join(dict.fromkeys(letters))
