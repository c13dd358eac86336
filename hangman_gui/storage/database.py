"""The connection, and how the game carries on when its file cannot be used."""

import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from hangman_gui.storage import schema

FILE_NAME = "hangman.sqlite3"
_PATIENCE_SECONDS = 30
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

Result = TypeVar("Result")


class Trouble(Enum):
    DAMAGED = auto()
    NEWER = auto()
    CANNOT_SAVE = auto()


class Notice(NamedTuple):
    trouble: Trouble
    path: Path


class Damaged(sqlite3.DatabaseError):
    """The file opens, but does not hold what the game wrote."""


class _Newer(Exception):
    pass


class Database:
    """Never fails for the file's sake: it starts a new file, or goes on in memory, and leaves a notice."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notices: list[Notice] = []
        self._lock = threading.RLock()
        self._in_memory = self._has_copy = False
        self._connection = _connect(":memory:")
        self._identity: int | None = None
        self._open()

    def atomically(self, work: Callable[[], Result], writes: bool = True) -> Result:
        """Runs `work` in one transaction, and again after a recovery. It must have no other effects."""
        with self._lock:
            if self._connection.in_transaction:
                return work()
            if self._was_replaced():
                self._open()
            while True:
                try:
                    with self._connection:
                        self._connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                        return work()
                except sqlite3.DatabaseError as error:
                    if not (_is_damage(error) or isinstance(error, sqlite3.OperationalError)):
                        raise
                    self._recover(error)

    def read(self, query: str, *values: object) -> list[Any]:
        return self.atomically(lambda: self._connection.execute(query, values).fetchall(), writes=False)

    def write(self, statement: str, *values: object) -> None:
        self.write_each(statement, [values])

    def write_each(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        self.atomically(lambda: self._connection.executemany(statement, rows))

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _open(self) -> None:
        self._connection.close()
        self._identity = None
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            _check_header(self.path)
            self._connection = _connect(self.path)
            self._identity = _identity(self.path)
            _prepare(self._connection)
        except _Newer:
            self._go_on_in_memory(Trouble.NEWER, copy=False)
        except (sqlite3.DatabaseError, OSError) as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        damaged = _is_damage(error)
        if self._in_memory:
            if not damaged or not self._has_copy:
                raise error
            self._go_on_in_memory(Trouble.CANNOT_SAVE, copy=False)
        elif self._was_replaced() or (damaged and len(self.notices) < 3 and self._set_aside()):
            self._open()
        else:
            self._go_on_in_memory(Trouble.CANNOT_SAVE, copy=not damaged)

    def _was_replaced(self) -> bool:
        """Another window may have set the file aside, and begun a new one."""
        return not self._in_memory and self._identity is not None and self._identity != _identity(self.path)

    def _set_aside(self) -> bool:
        names = (self.path.with_name(f"damaged-{number}.sqlite3") for number in count(1))
        aside = next(name for name in names if not name.exists())
        journal = Path(f"{self.path}-wal")
        try:
            if journal.exists():  # Closing would fold it into the damaged file, or drop it.
                Path(f"{aside}-wal").write_bytes(journal.read_bytes())
            self._connection.close()
            self.path.rename(aside)
            for suffix in ("-wal", "-shm"):
                Path(f"{self.path}{suffix}").unlink(missing_ok=True)
        except OSError:
            return False
        self.notices.append(Notice(Trouble.DAMAGED, aside))
        return True

    def _go_on_in_memory(self, trouble: Trouble, copy: bool) -> None:
        self._connection.close()
        copied = _copy_of(self.path) if copy else None
        self._connection = copied or _connect(":memory:")
        self._has_copy = copied is not None
        schema.migrate(self._connection)
        if not self._in_memory:
            self.notices.append(Notice(trouble, self.path))
        self._in_memory = True


def _connect(target: Path | str, uri: bool = False) -> sqlite3.Connection:
    # Long imports save from a worker thread, under the database's lock.
    return sqlite3.connect(
        target, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False, uri=uri
    )


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _check_header(path: Path) -> None:
    """Even opening a file with SQLite can change it, so a newer one is recognised from its bytes."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        header = file.read(72)
        if int.from_bytes(header[68:72]) == schema.APPLICATION_ID and int.from_bytes(header[60:64]) > len(
            schema.STEPS
        ):
            raise _Newer


def _prepare(connection: sqlite3.Connection) -> None:
    owner, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if (tables or version) and (owner != schema.APPLICATION_ID or version < 1):
        raise Damaged
    if version > len(schema.STEPS):
        raise _Newer
    # SQLite does not wait for this lock, which two windows starting together both want.
    for tries_left in reversed(range(50)):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            time.sleep(0.02)
    # With WAL this survives any crash of the program, and a move need not wait for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")
    schema.migrate(connection)


def _copy_of(path: Path) -> sqlite3.Connection | None:
    # In a read-only folder SQLite cannot make the index that WAL needs, unless told that nothing will change.
    for flags in ("mode=ro", "immutable=1"):
        memory = _connect(":memory:")
        with suppress(sqlite3.Error), closing(_connect(f"{path.as_uri()}?{flags}", uri=True)) as source:
            source.execute("PRAGMA busy_timeout = 0")
            if 1 <= schema.version_of(source) <= len(schema.STEPS):
                source.backup(memory)
                return memory
        memory.close()
    return None


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    unreadable = str(error).startswith(
        ("no such table", "no such column", "Could not decode", "unsupported file")
    )
    return isinstance(error, Damaged) or code in _DAMAGE or unreadable
