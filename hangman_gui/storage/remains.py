"""What SQL can still read in a damaged file.

A query stops at the first bad page that it meets. So a table is read from both ends,
and rows that are known to have been in it are asked for one by one.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from hangman_gui.storage import schema
from hangman_gui.storage.errors import SQLITE_ERRORS
from hangman_gui.storage.tables import Row, Table


class Remains(NamedTuple):
    """What is left of one table. Rows go by their keys."""

    rows: dict[Row, Row]
    unreadable: set[Row]
    """The keys of rows that are still in the table, but cannot be read."""
    deleted: set[Row]
    """Those of the keys asked for that the table is known to have no more."""
    all_keys_known: bool
    """Whether `rows` and `unreadable` are all that the table had."""

    @property
    def is_whole(self) -> bool:
        return self.all_keys_known and not self.unreadable


class _Answer(NamedTuple):
    """The rows that a query gave, and whether it got to its end."""

    rows: list[Row]
    complete: bool


class DamagedFile:
    """A reader of a damaged file. A query that fails gives the rows that it got so far."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        connection.text_factory = _text_or_bytes
        # With this, one bad definition spoils no other table, and a file that was cut short still opens.
        self._ask("PRAGMA writable_schema = ON")

    def version(self) -> int:
        """The format whose definitions the file has most of. The header only breaks a tie."""
        definitions = {sql for (sql,) in self._ask("SELECT sql FROM sqlite_master").rows}
        if not definitions:
            return schema.LATEST
        claimed = self._ask("PRAGMA user_version").rows

        def likeness(version: int) -> tuple[int, bool, int]:
            shared = definitions.intersection(schema.FORMATS[version].objects)
            return len(shared), claimed == [(version,)], version

        return max(schema.FORMATS, key=likeness)

    def remains_of(self, table: Table, expected: Iterable[Row]) -> Remains:
        """`expected` has the keys that the table may hold, such as those of a backup."""
        scan = self._from_both_ends(table, "*", ["rowid"] if table.has_row_ids else table.key_names)
        rows = {table.key_of(row): row for row in scan.rows if table.could_hold(row)}
        scanned_whole = scan.complete and len(rows) == len(scan.rows)
        passes_the_check = self._ask(f"PRAGMA integrity_check({table.name})").rows == [("ok",)]
        if scanned_whole and passes_the_check:
            return Remains(rows, set(), set(expected) - rows.keys(), all_keys_known=True)

        index = self._index_of(table)
        if scanned_whole and table.has_row_ids and len(index.rows) <= len(rows):  # Only an index is damaged.
            return Remains(rows, set(), set(expected) - rows.keys(), all_keys_known=True)

        # Where damage stops no query, a row that is not found may only be hidden.
        absence_is_proof = table.has_row_ids or not scanned_whole
        indexed, deleted = set(index.rows), set()
        has_key = " AND ".join(f"{name} = ?" for name in table.key_names)
        for key in (indexed | set(expected)) - rows.keys():
            found = self._ask(f"SELECT * FROM {table.name} WHERE {has_key}", key)
            if found.rows and table.could_hold(found.rows[0]) and table.key_of(found.rows[0]) == key:
                rows[key] = found.rows[0]
            elif found.complete and not found.rows and absence_is_proof and key not in indexed:
                deleted.add(key)
        return Remains(rows, indexed - rows.keys(), deleted, all_keys_known=index.complete)

    def _index_of(self, table: Table) -> _Answer:
        """The keys in the index that a table with row ids has."""
        if not table.has_row_ids:
            return _Answer([], complete=False)
        return self._from_both_ends(table, ", ".join(table.key_names), table.key_names)

    def _from_both_ends(self, table: Table, columns: str, order: Sequence[str]) -> _Answer:
        select = f"SELECT {columns} FROM {table.name} ORDER BY "
        forwards = self._ask(select + ", ".join(order))
        if forwards.complete:
            return forwards
        backwards = self._ask(select + ", ".join(f"{name} DESC" for name in order))
        return _Answer(forwards.rows + backwards.rows[::-1], complete=False)

    def _ask(self, query: str, values: Row = ()) -> _Answer:
        rows = []
        # A damaged length can make SQLite ask for more memory than there is.
        with suppress(*SQLITE_ERRORS, MemoryError):
            for row in self._connection.execute(query, values):
                rows.append(row)
            return _Answer(rows, complete=True)
        return _Answer(rows, complete=False)


def _text_or_bytes(data: bytes) -> str | bytes:
    """Damaged text stays bytes, which spoils its own row and does not stop the query."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data
