"""Opening the store's file: telling what it is, migrating it, and copying it."""

import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

from hangman_gui.storage import schema
from hangman_gui.storage.shares import is_on_a_share

# Python cannot decode SQLite's complaint about a damaged name, and raises that instead.
SQLITE_ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)
_REPAIR_SECONDS = 10


class Damaged(sqlite3.DatabaseError):
    """The file opens, but does not hold what the game wrote."""


class Newer(sqlite3.DatabaseError):
    """A later version of the game wrote the file."""


def open_file(path: Path, patience: float) -> sqlite3.Connection:
    """A connection to a store of the latest format. `patience` is how many seconds to wait for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    refuse_a_newer_header(path)
    _unprotect_the_log(path)
    connection = _connect(str(path), patience)
    try:
        if is_on_a_share(path.parent):
            _use_a_rollback_journal(connection)
        else:
            _use_a_write_ahead_log(connection, patience)
        if _checked_version(connection) < schema.LATEST:
            _migrate(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def in_memory() -> sqlite3.Connection:
    return _connect(":memory:", 0)


def copy_in_memory(path: Path) -> sqlite3.Connection | None:
    """The store in the latest format, if SQLite can read it without waiting."""
    log = Path(f"{path}-wal")
    # In a read-only folder, or under an exclusive lock, only an "immutable" file opens. That ignores the log.
    for flags in ("mode=ro", "immutable=1"):
        memory = in_memory()
        with suppress(*SQLITE_ERRORS, OSError), closing(read_only(path, flags)) as source:
            source.execute("BEGIN")  # With the lock in hand, backup() cannot wait for it without end.
            _checked_version(source)
            source.backup(memory)
            if flags == "mode=ro" or (_is_whole(memory) and not (log.exists() and log.stat().st_size)):
                schema.upgrade(memory)
                return memory
        memory.close()
    return None


@contextmanager
def turn_to_repair(path: Path) -> Iterator[None]:
    """One window at a time. SQLite's lock on an empty file works everywhere, and ends with the process."""
    with closing(_connect(str(path.with_name("repair.lock")), _REPAIR_SECONDS)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        yield


def blank(version: int = schema.LATEST) -> sqlite3.Connection:
    memory = in_memory()
    schema.create(memory, version)
    return memory


def is_damaged(path: Path) -> bool:
    """Whether an error was the file's fault, and not that of the game's own SQL."""
    try:
        with closing(
            read_only(path, "mode=ro" if os.access(path.parent, os.W_OK) else "immutable=1")
        ) as file:
            _checked_version(file)
            return not _is_whole(file)
    except Newer:
        return False
    except SQLITE_ERRORS as error:
        return code_of(error) not in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN)


def write_copy(source: sqlite3.Connection, path: Path) -> None:
    """Whole or not at all."""
    partial = path.with_suffix(".partial")
    try:
        partial.unlink(missing_ok=True)
        with closing(_connect(str(partial), 0)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def read_only(path: Path, flags: str = "mode=ro") -> sqlite3.Connection:
    return _connect(f"{uri_of(path.absolute())}?{flags}", 0)


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so the server of a UNC path stays in the path: file:////server/share."""
    escaped = re.sub("[%?#]", lambda sign: f"%{ord(sign[0]):02X}", path.as_posix())
    return "file://" + ("" if escaped.startswith("/") else "/") + escaped


def code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _connect(target: str, patience: float) -> sqlite3.Connection:
    # Long imports save from a worker thread, under the database's lock.
    return sqlite3.connect(
        target,
        timeout=patience,
        isolation_level=None,
        check_same_thread=False,
        uri=target.startswith("file:"),
    )


def refuse_a_newer_header(path: Path) -> None:
    """Opening a file in the usual way can change it. Python's own open() would drop this process's locks."""
    owner = version = 0
    with suppress(*SQLITE_ERRORS), closing(read_only(path, "immutable=1")) as file:
        owner, version = file.execute("PRAGMA application_id").fetchone()[0], schema.version_of(file)
    if owner == schema.APPLICATION_ID and version > schema.LATEST:
        raise Newer


def _unprotect_the_log(path: Path) -> None:
    """SQLite gives these the file's permissions, and they keep them after the file is made writable again."""
    for each in (Path(f"{path}-wal"), Path(f"{path}-shm")):
        with suppress(OSError):
            if os.access(path, os.W_OK) and not os.access(each, os.W_OK):
                each.chmod(path.stat().st_mode)


def _checked_version(connection: sqlite3.Connection) -> int:
    """0 for a blank file."""
    rows = connection.execute(
        "SELECT application_id, user_version, sql"
        " FROM pragma_application_id, pragma_user_version LEFT JOIN sqlite_master"
    ).fetchall()
    owner, version, _ = rows[0]
    objects = {sql for _, _, sql in rows if sql}
    if not (objects or version):
        return 0
    if owner == schema.APPLICATION_ID and version > schema.LATEST:
        raise Newer
    if owner != schema.APPLICATION_ID or version < 1 or not objects >= set(schema.FORMATS[version].objects):
        raise Damaged
    return int(version)


def _is_whole(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _use_a_write_ahead_log(connection: sqlite3.Connection, patience: float) -> None:
    # SQLite does not wait for this lock, which two windows starting together both want.
    deadline = time.monotonic() + patience
    while True:
        try:
            _checked_version(connection)  # A file that is not ours must stay as it is.
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    # With WAL this survives any crash of the program, and a move need not wait for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")


def _use_a_rollback_journal(connection: sqlite3.Connection) -> None:
    """A log that format 1 left is folded in under an exclusive lock, which needs no shared memory."""
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    _checked_version(connection)
    connection.execute("PRAGMA journal_mode = DELETE")
    connection.execute("PRAGMA locking_mode = NORMAL")  # The lock goes with the next read.


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    """In one transaction, so that a crash leaves the file as it was."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another window may have been first.
        if 0 < schema.version_of(connection) < schema.LATEST:
            with closing(read_only(path)) as old:
                old.execute("BEGIN")
                _checked_version(old)
                write_copy(old, path.with_name(f"before-format-{schema.LATEST}.sqlite3"))
        schema.upgrade(connection)
