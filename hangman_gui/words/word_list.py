"""A list that can be played."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, overload

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import Language


class Entry(NamedTuple):
    """A word to guess, and what goes with it. `note` is only shown: a gender or a pronunciation, say."""

    word: str
    clue: str = ""
    category: str = ""
    note: str = ""


class LazyEntries(Sequence[Entry]):
    """Entries that are fetched only when they are dealt, so that a list of any size opens at once."""

    def __init__(
        self,
        size: int,
        one: Callable[[int], Entry],
        every: Callable[[], Iterator[Entry]],
        words: Callable[[range], list[str]],
    ) -> None:
        self._size, self._one, self._every, self.words = size, one, every, words

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Entry]:
        return self._every()

    @overload
    def __getitem__(self, position: int) -> Entry: ...
    @overload
    def __getitem__(self, position: slice) -> list[Entry]: ...
    def __getitem__(self, position: int | slice) -> Entry | list[Entry]:
        return list(self)[position] if isinstance(position, slice) else self._one(range(self._size)[position])


class WordList(NamedTuple):
    """The entries of a list, with its title and language.

    `id` names the list in the store. `characters` spares a large list from being read for its keys.
    """

    id: str
    title: str
    language: Language
    entries: Sequence[Entry]
    characters: str

    def words(self, start: int = 0, step: int = 1) -> list[str]:
        if isinstance(self.entries, LazyEntries):
            return self.entries.words(range(start, len(self.entries), step))
        return [entry.word for entry in self.entries[start::step]]

    def alphabet(self, strict: bool = False) -> Alphabet:
        return Alphabet.for_list(self.characters, self.language, strict)


def characters_of(entries: Iterable[Entry]) -> str:
    return "".join(sorted(set("".join([entry.word for entry in entries]))))


def word_list(list_id: str, title: str, language: Language, entries: Sequence[Entry]) -> WordList:
    return WordList(list_id, title, language, entries, characters_of(entries))
