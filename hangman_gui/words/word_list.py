"""A list that can be played."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import Language


class ListError(Exception):
    """A list cannot be used. The text is one line for the player: the cause, and the way out."""


class Entry(NamedTuple):
    word: str
    clue: str = ""
    category: str = ""


class WordList(NamedTuple):
    """`key` names the list in the store. `characters` spares a large list from being read for its keys."""

    key: str
    title: str
    language: Language
    entries: Sequence[Entry]
    characters: str

    def words(self) -> list[str]:
        return [entry.word for entry in self.entries]

    def alphabet(self, strict: bool = False) -> Alphabet:
        return Alphabet.for_list(self.characters, self.language, strict)


def characters_of(entries: Iterable[Entry]) -> str:
    return "".join(sorted(set("".join([entry.word for entry in entries]))))


def word_list(key: str, title: str, language: Language, entries: Sequence[Entry]) -> WordList:
    return WordList(key, title, language, entries, characters_of(entries))
