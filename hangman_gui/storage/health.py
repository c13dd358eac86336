"""Telling whether a file is a store of ours, of which format, and whether it is whole."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from hangman_gui.storage import schema
from hangman_gui.storage.connections import reading, without_locks
from hangman_gui.storage.errors import FILE_ERRORS, SQLITE_ERRORS, Damaged, Newer, trouble_of
from hangman_gui.storage.tables import WIPED_TEXT, Table, tables_of


def version_in_header(path: Path) -> int:
    """The format that a file claims, or 0, read without changing or locking it. Raises Newer."""
    owner = version = 0
    # Not Python's open(): closing that would drop the locks that this process holds on the file.
    with suppress(*SQLITE_ERRORS), closing(without_locks(path)) as file:
        owner, version = file.execute("PRAGMA application_id").fetchone()[0], schema.version_of(file)
    if owner != schema.APPLICATION_ID:
        return 0
    if version > schema.LATEST:
        raise Newer
    return version


def checked_version(store: sqlite3.Connection) -> int:
    """The store's format. Raises Newer, or Damaged unless it has all of that format's tables and indexes."""
    rows = store.execute(
        "SELECT application_id, user_version, sql"
        " FROM pragma_application_id, pragma_user_version LEFT JOIN sqlite_master"
    ).fetchall()
    owner, version, _ = rows[0]
    if owner != schema.APPLICATION_ID or version < 1:
        raise Damaged
    if version > schema.LATEST:
        raise Newer
    if not {sql for _, _, sql in rows} >= set(schema.FORMATS[version].objects):
        raise Damaged
    return int(version)


def check_whole(store: sqlite3.Connection) -> None:
    """Reads the whole store, and raises one of SQLITE_ERRORS if any of it is damaged."""
    version = checked_version(store)
    if store.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged
    sizes = store.execute("SELECT size FROM lists ORDER BY 1").fetchall()
    if sizes != store.execute("SELECT count(*) FROM entries GROUP BY list ORDER BY 1").fetchall():
        raise Damaged
    for table in tables_of(version):
        _check_the_text(store, table)


def _check_the_text(store: sqlite3.Connection, table: Table) -> None:
    """SQLite's check does not look inside text, though the end of a long text has a page to itself."""
    names = [column.name for column in table.columns if column.type is not bytes]
    has_a_blob = " OR ".join(f"typeof({name}) = 'blob'" for name in names)
    if store.execute(f"SELECT 1 FROM {table.name} WHERE {has_a_blob} LIMIT 1").fetchone():
        raise Damaged
    # Each column comes as one value, since a loop over the rows would hold up the window's thread.
    # Plain ASCII is sound, and would take megabytes. SQLite ends a text at a zero byte, but not a blob.
    unusual = "{0} GLOB '*[^ -~]*' OR length({0}) != length(CAST({0} AS BLOB))"
    joined = ", ".join(
        f"CAST(group_concat({name}) FILTER (WHERE {unusual.format(name)}) AS BLOB)" for name in names
    )
    for column in store.execute(f"SELECT {joined} FROM {table.name}").fetchone():
        if column and WIPED_TEXT in column.decode():
            raise Damaged


def is_damaged(path: Path) -> bool:
    """Whether a file is damaged. One that is only out of reach is not."""
    try:
        with reading(path) as file:
            check_whole(file)
    except FILE_ERRORS as error:
        return trouble_of(error) is None
    return False
