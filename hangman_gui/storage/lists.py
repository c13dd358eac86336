"""The player's lists, and the place in each deck."""

import json
import os
from collections.abc import Iterator
from typing import NamedTuple

from hangman_gui.engine.languages import LANGUAGES, OTHER, Language
from hangman_gui.storage.database import Damaged, Database
from hangman_gui.words.deck import Deck
from hangman_gui.words.word_list import Entry, LazyEntries, WordList

_MINE = "mine:"


class ListInfo(NamedTuple):
    """`origin` is the file that a list mirrors, and `signature` tells whether that file has changed."""

    key: str
    title: str
    language: Language
    characters: str
    size: int
    origin: str
    signature: str


def new_key() -> str:
    return _MINE + os.urandom(6).hex()


def is_mine(key: str) -> bool:
    return key.startswith(_MINE)


class Lists:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[ListInfo]:
        rows = self._database.read(
            "SELECT key, title, language, characters, size, origin, signature FROM lists"
        )
        found = [ListInfo(key, title, LANGUAGES.get(code, OTHER), *rest) for key, title, code, *rest in rows]
        return sorted(found, key=lambda info: info.title.casefold())

    def open(self, info: ListInfo) -> WordList:
        select = "SELECT word, clue, category FROM entries WHERE list = ?"

        def one(position: int) -> Entry:
            for row in self._database.read(f"{select} AND position = ?", info.key, position):
                return Entry._make(row)
            raise Damaged

        def every() -> Iterator[Entry]:
            return map(Entry._make, self._database.read(f"{select} ORDER BY position", info.key))

        entries = LazyEntries(info.size, one, every)
        return WordList(info.key, info.title, info.language, entries, info.characters)

    def save(self, word_list: WordList, origin: str = "", signature: str = "") -> None:
        """A list whose words have changed starts a new deck, since the old one counts by position."""
        key, title, language, entries, characters = word_list
        database = self._database

        def work() -> None:
            old = database.read("SELECT word FROM entries WHERE list = ? ORDER BY position", key)
            if [word for (word,) in old] != word_list.words():
                database.write("DELETE FROM decks WHERE list = ?", key)
            database.write("DELETE FROM entries WHERE list = ?", key)
            row = key, title, language.code, characters, len(entries), origin, signature
            database.write("INSERT OR REPLACE INTO lists VALUES (?, ?, ?, ?, ?, ?, ?)", *row)
            for start in range(0, len(entries), 10_000):
                rows = [(key, n, *entry) for n, entry in enumerate(entries[start : start + 10_000], start)]
                database.write_each("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", rows)

        database.atomically(work)

    def rename(self, key: str, title: str) -> None:
        self._database.write("UPDATE lists SET title = ? WHERE key = ?", title, key)

    def delete(self, key: str) -> None:
        def work() -> None:
            self._database.write("DELETE FROM lists WHERE key = ?", key)
            self._database.write("DELETE FROM entries WHERE list = ?", key)
            self._database.write("DELETE FROM decks WHERE list = ?", key)

        self._database.atomically(work)

    def deck(self, key: str, name: str) -> Deck | None:
        rows = self._database.read(
            "SELECT seed, dealt, only FROM decks WHERE list = ? AND name = ?", key, name
        )
        try:
            return next(
                (
                    Deck(int(seed), int(dealt), tuple(map(int, json.loads(only))))
                    for seed, dealt, only in rows
                ),
                None,
            )
        except (ValueError, TypeError):
            return None

    def save_deck(self, key: str, name: str, deck: Deck) -> None:
        row = key, name, deck.seed, deck.dealt, json.dumps(deck.only)
        self._database.write("INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?, ?)", *row)
