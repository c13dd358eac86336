"""The shape of each format's tables, as SQLite describes them. Checks and repairs work from it."""

from contextlib import closing
from functools import cache
from typing import Any, NamedTuple

from hangman_gui.storage.connections import blank

Row = tuple[Any, ...]
"""The values of a row or of its key, in the order of their columns."""

_TYPES = {"TEXT": str, "INTEGER": int, "REAL": float, "BLOB": bytes}
WIPED_TEXT = "\0" * 16
"""What a page of zeros leaves in a text. Nothing that the game stores has it."""


class Column(NamedTuple):
    """One column, with the Python type of its values."""

    name: str
    type: type
    required: bool

    def could_hold(self, value: object) -> bool:
        if value is None:
            return not self.required
        return type(value) is self.type and not (isinstance(value, str) and WIPED_TEXT in value)


class Table(NamedTuple):
    """One table. `key` has the places of the primary key's columns.

    A table with row ids keeps its keys a second time, in an index, which may outlive the rows.
    """

    name: str
    columns: tuple[Column, ...]
    key: tuple[int, ...]
    has_row_ids: bool

    @property
    def key_names(self) -> list[str]:
        return [self.columns[place].name for place in self.key]

    def key_of(self, row: Row) -> Row:
        return tuple(row[place] for place in self.key)

    def could_hold(self, row: Row) -> bool:
        """Whether the game could have written this row."""
        return len(row) == len(self.columns) and all(map(Column.could_hold, self.columns, row))


@cache
def tables_of(version: int) -> list[Table]:
    tables = []
    with closing(blank(version)) as store:
        for name, sql in store.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"):
            described = store.execute('SELECT name, type, "notnull" OR pk FROM pragma_table_info(?)', [name])
            columns = tuple(Column(each, _TYPES[kind], bool(required)) for each, kind, required in described)
            key = store.execute("SELECT cid FROM pragma_table_info(?) WHERE pk ORDER BY pk", [name])
            tables.append(Table(name, columns, tuple(place for (place,) in key), "WITHOUT ROWID" not in sql))
    return tables
