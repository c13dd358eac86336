"""The lists that players made. All players share them."""

import sqlite3
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice
from typing import Any

from hangman_gui.engine.languages import LANGUAGES, OTHER
from hangman_gui.engine.letters import has_letter
from hangman_gui.model.lists import ListInfo, is_mine, new_list_id, numbered
from hangman_gui.model.played import new_id
from hangman_gui.model.saving import KeptBoth
from hangman_gui.storage.database import Database
from hangman_gui.storage.errors import Damaged
from hangman_gui.words.word_list import Entry, LazyEntries, WordList

_INFO_TYPES = [str, str, str, str, int, str, str, int]
_SELECT_ENTRIES = "SELECT word, clue, category, note FROM entries WHERE list = ?"
# The words are joined in the order of the table's key, which is the only way to reach a list's rows.
_SELECT_WORDS = """SELECT (SELECT size FROM lists WHERE id = ?), group_concat(word, char(10))
    FROM entries WHERE list = ?"""
_SELECT_SOME = """WITH RECURSIVE wanted (position, step, stop) AS
    (SELECT ?, ?, ? UNION ALL SELECT position + step, step, stop FROM wanted WHERE position + step < stop)
    SELECT word FROM wanted CROSS JOIN entries USING (position) WHERE list = ?"""

# A statement for each row takes twice as long. The oldest SQLite allows 999 values in one.
_ROWS_AT_ONCE = 200


class Lists:
    """The stored lists: a row of `lists` for each, and a row of `entries` for each word."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[ListInfo]:
        return sorted(self._infos(""), key=lambda info: info.title.casefold())

    def info(self, list_id: str) -> ListInfo | None:
        return next(iter(self._infos("WHERE id = ?", list_id)), None)

    def open(self, info: ListInfo) -> WordList:
        """A list that fetches its entries only when they are wanted.

        Single words are read in the transaction that opened the list, so none can have gone since.
        """

        def one(position: int) -> Entry:
            rows = self._database.read(f"{_SELECT_ENTRIES} AND position = ?", info.id, position)
            (entry,) = _entries(rows, 1)
            if not has_letter(entry.word):
                raise Damaged
            return entry

        def every() -> Iterator[Entry]:
            return iter(self.entries(info.id))

        def words(positions: range) -> list[str]:
            if positions.step == 1:
                return self.words(info.id)[positions.start :]
            rows = self._database.read(_SELECT_SOME, positions.start, positions.step, positions.stop, info.id)
            return [word for (word,) in rows if isinstance(word, str) and has_letter(word)]

        return WordList(
            info.id, info.title, info.language, LazyEntries(info.size, one, every, words), info.characters
        )

    def entries(self, list_id: str) -> list[Entry]:
        def work() -> list[Entry]:
            info = self.info(list_id)
            rows = self._database.read(f"{_SELECT_ENTRIES} ORDER BY position", list_id)
            return _entries(rows, info.size if info else 0)

        return self._database.atomically(work, writes=False)

    def words(self, list_id: str) -> list[str]:
        """A list's words in their order. Fetched as one text, they come far faster than its entries."""
        ((size, text),) = self._database.read(_SELECT_WORDS, list_id, list_id)
        words = text.split("\n") if text else []
        if len(words) == size:
            return words
        # Reading the entries tells a deleted list from a damaged one.
        return [entry.word for entry in self.entries(list_id)]

    def save(self, word_list: WordList, source: str = "", signature: str = "") -> None:
        """Adds or replaces a list. If its words have changed it starts new decks, which count by position."""
        list_id, title, language, entries, characters = word_list
        database = self._database

        def work() -> None:
            old = database.read(f"{_SELECT_ENTRIES} ORDER BY position", list_id)
            database.when_catching_up(partial(_keep_anothers_edit, old, word_list))
            if len(old) != len(entries) or [row[0] for row in old] != word_list.words():
                database.write("DELETE FROM decks WHERE list = ?", list_id)
            database.write("DELETE FROM entries WHERE list = ?", list_id)
            row = list_id, title, language.code, characters, len(entries), source, signature
            database.write("INSERT OR REPLACE INTO lists VALUES (?, ?, ?, ?, ?, ?, ?, 0)", *row)
            rest = iter(entries)
            for start in range(0, len(entries), _ROWS_AT_ONCE):
                batch = list(islice(rest, _ROWS_AT_ONCE))
                database.write(_insertion(len(batch)), list_id, start, *chain.from_iterable(batch))

        database.atomically(work)
        if is_mine(list_id):
            database.note_a_list()

    def rename(self, list_id: str, title: str) -> None:
        self._database.write("UPDATE lists SET title = ? WHERE id = ?", title, list_id)

    def delete(self, list_id: str) -> None:
        """From a backlog, this spares a list that another window has saved since."""

        def work() -> None:
            if info := self.info(list_id):
                self._database.write(
                    "DELETE FROM lists WHERE id = ? AND signature = ?", list_id, info.signature
                )
            for table in ("entries", "decks"):
                statement = f"DELETE FROM {table} WHERE list = ? AND list NOT IN (SELECT id FROM lists)"
                self._database.write(statement, list_id)

        self._database.atomically(work)

    def _infos(self, clause: str, *values: object) -> list[ListInfo]:
        def work() -> list[ListInfo]:
            rows = self._database.read(f"SELECT * FROM lists {clause}", *values)
            if any(list(map(type, row)) != _INFO_TYPES or row[4] < 1 for row in rows):
                raise Damaged
            return [
                ListInfo(each, title, LANGUAGES.get(code, OTHER), *rest) for each, title, code, *rest in rows
            ]

        return self._database.atomically(work, writes=False)


def _keep_anothers_edit(seen: list[Any], ours: WordList, store: sqlite3.Connection) -> KeptBoth | None:
    """Before a backlog saves a list: if its entries are no longer those `seen`, they become a new list."""
    theirs = store.execute(f"{_SELECT_ENTRIES} ORDER BY position", (ours.id,)).fetchall()
    if not is_mine(ours.id) or theirs in ([], seen, list(ours.entries)):
        return None
    titles = dict(store.execute("SELECT id, title FROM lists"))
    copy, title = new_list_id(), numbered(titles.get(ours.id, ours.title), {ours.title, *titles.values()})
    store.execute(
        "INSERT INTO lists SELECT ?, ?, language, characters, size, '', ?, lost FROM lists WHERE id = ?",
        (copy, title, new_id(), ours.id),
    )
    store.execute("UPDATE entries SET list = ? WHERE list = ?", (copy, ours.id))
    store.execute("DELETE FROM decks WHERE list = ?", (ours.id,))
    return KeptBoth(ours.title, title)


@lru_cache(maxsize=2)
def _insertion(rows: int) -> str:
    """A statement that inserts several entries.

    Its values are the list, the first position, and the four fields of each entry.
    """
    batch = ", ".join(f"({row}, ?, ?, ?, ?)" for row in range(rows))
    return f"""INSERT INTO entries
        SELECT ?, ? + column1, column2, column3, column4, column5 FROM (VALUES {batch})"""


def _entries(rows: Sequence[tuple[str, ...]], expected: int) -> list[Entry]:
    if len(rows) != expected or not {type(value) for row in rows for value in row} <= {str}:
        raise Damaged
    return list(map(Entry._make, rows))
