"""The store's file: making it, opening it for play, and copying it to memory."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from hangman_gui.model.saving import Trouble
from hangman_gui.storage import schema
from hangman_gui.storage.connections import blank, connect, in_memory, reading, size_of, write_new
from hangman_gui.storage.errors import FILE_ERRORS, SQLITE_ERRORS, Damaged, OlderWindow, trouble_of
from hangman_gui.storage.health import check_whole, checked_version, version_in_header
from hangman_gui.storage.shares import is_on_a_share


def open_file(path: Path, patience: float) -> sqlite3.Connection:
    """A connection to the store, which is made or upgraded if need be.

    `patience` is how many seconds to wait for a lock. Raises one of FILE_ERRORS.
    """
    if not path.exists():
        _create(path)
    if not size_of(path):
        raise Damaged
    claimed = version_in_header(path)
    _unprotect_the_log(path)
    on_a_share = is_on_a_share(path.parent)
    with _blaming_an_older_window(claimed < schema.LATEST):
        connection = _connect_for_play(path, patience, on_a_share)
    if schema.version_of(connection) == schema.LATEST:
        return connection
    connection.close()
    from hangman_gui.storage.upgrading import upgrade_file

    with _blaming_an_older_window(True):
        upgrade_file(path, patience, on_a_share)
    return _connect_for_play(path, patience, on_a_share)


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """The store in the latest format, or as much of it as can be had. The file is only read."""
    memory = in_memory()
    try:
        with reading(path) as file:
            checked_version(file)
            file.backup(memory)
            if not file.in_transaction:  # It was read without a lock, perhaps halfway through a write.
                check_whole(memory)
        schema.upgrade(memory)
    except FILE_ERRORS:
        from hangman_gui.storage.salvage import salvage

        memory.close()
        return salvage(path).store
    return memory


def _create(path: Path) -> None:
    """Makes a first store. It appears whole, so an empty file is always damage."""
    from hangman_gui.storage.backups import rotating_backups

    if rotating_backups(path):
        raise Damaged  # There was a store here.
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError), closing(blank()) as store:  # Another window may be first.
        write_new(store, path)


@contextmanager
def _blaming_an_older_window(file_is_old: bool) -> Iterator[None]:
    """A lock on a file of an older format is taken to be an older version's."""
    try:
        yield
    except SQLITE_ERRORS as error:
        if file_is_old and trouble_of(error) is Trouble.LOCKED:
            raise OlderWindow from error
        raise


def _connect_for_play(path: Path, patience: float, on_a_share: bool) -> sqlite3.Connection:
    connection = connect(str(path), patience)
    try:
        if on_a_share:
            _use_a_rollback_journal(connection)
        else:
            _use_a_write_ahead_log(connection, patience)
        checked_version(connection)  # This read also settles the locks of the new mode.
    except BaseException:
        connection.close()
        raise
    return connection


def _use_a_write_ahead_log(connection: sqlite3.Connection, patience: float) -> None:
    # SQLite does not wait for this lock, which two windows starting together both want.
    deadline = time.monotonic() + patience
    while True:
        try:
            checked_version(connection)  # A file that is not ours must stay as it is.
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if trouble_of(error) is not Trouble.LOCKED or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    # With WAL this survives any crash of the program, and a move need not wait for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")


def _use_a_rollback_journal(connection: sqlite3.Connection) -> None:
    """A log that format 1 left is folded in under an exclusive lock, which needs no shared memory."""
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    checked_version(connection)
    connection.execute("PRAGMA journal_mode = DELETE")
    connection.execute("PRAGMA locking_mode = NORMAL")  # The lock goes with the next read.


def _unprotect_the_log(path: Path) -> None:
    """SQLite gives these the file's permissions, and they keep them after the file is made writable again."""
    for each in (Path(f"{path}-wal"), Path(f"{path}-shm")):
        with suppress(OSError):
            if os.access(path, os.W_OK) and not os.access(each, os.W_OK):
                each.chmod(path.stat().st_mode)
