"""The ways to connect to SQLite: to a file, to a file that must not change, and to memory."""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath

from hangman_gui.storage import schema
from hangman_gui.storage.errors import SQLITE_ERRORS, trouble_of

# A file's latest changes may still be in its write-ahead log or its rollback journal.
LOG_SUFFIXES = ("-wal", "-journal")


def connect(target: str, patience: float) -> sqlite3.Connection:
    """A connection to a path or a URI. `patience` is how many seconds it waits for a lock."""
    return sqlite3.connect(
        target,
        timeout=patience,
        isolation_level=None,
        check_same_thread=False,  # Long imports save from a worker thread, under the database's lock.
        uri=target.startswith("file:"),
    )


def in_memory() -> sqlite3.Connection:
    return connect(":memory:", 0)


def scratch() -> sqlite3.Connection:
    """A database that SQLite moves to a nameless temporary file once it outgrows a few megabytes."""
    return connect("", 0)


def blank(version: int | None = None) -> sqlite3.Connection:
    """An empty store in memory, of the latest format unless another is named."""
    memory = in_memory()
    schema.create(memory, version or schema.LATEST)
    return memory


def read_only(path: Path, flags: str = "mode=ro") -> sqlite3.Connection:
    return connect(f"{uri_of(path.absolute())}?{flags}", 0)


def without_locks(path: Path) -> sqlite3.Connection:
    """A connection that reads the file alone. It takes no lock, makes no file, and does not see the log."""
    return read_only(path, "immutable=1")


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that reads a file and its log at once, even under a lock or in a read-only folder.

    It is in a transaction only if it got SQLite's own lock for reading.
    """
    with ExitStack() as stack:
        file = stack.enter_context(closing(read_only(path)))
        if not _begin_to_read(file):
            file.close()
            copy = _copy_with_its_log(path, stack)
            file = stack.enter_context(closing(connect(str(copy), 0) if copy else without_locks(path)))
        yield file


def uri_of(path: PurePath) -> str:
    """A path as a URI. SQLite refuses a host, so a UNC path's server stays in the path: file:////server/share."""
    escaped = re.sub("[%?#]", lambda sign: f"%{ord(sign[0]):02X}", path.as_posix())
    return "file://" + ("" if escaped.startswith("/") else "/") + escaped


def size_of(path: Path) -> int:
    """0 for a file that is missing."""
    try:
        return path.stat().st_size
    except OSError:
        return 0


def identity_of(path: Path) -> int | None:
    """A number that changes when another file takes this one's place, as after a repair."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


@contextmanager
def written_beside(source: sqlite3.Connection, path: Path) -> Iterator[Path]:
    """A whole copy of a store under a temporary name, for the caller to move to `path` in one step."""
    partial = path.with_name(f"{path.name}-partial-{os.urandom(4).hex()}")
    try:
        with closing(connect(str(partial), 0)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that reading it makes no further files.
        yield partial
    finally:
        partial.unlink(missing_ok=True)


def write_new(source: sqlite3.Connection, path: Path) -> None:
    """Writes a store to a new file, whole or not at all. Raises FileExistsError rather than overwrite one."""
    with written_beside(source, path) as partial:
        try:
            os.link(partial, path)  # Unlike a rename, a link fails if another window has just taken the name.
        except OSError:
            if path.exists():
                raise FileExistsError(path) from None
            partial.rename(path)  # FAT and many shares have no links.


def _begin_to_read(file: sqlite3.Connection) -> bool:
    """Takes the lock for reading. False if a lock or the disk forbids it; damage is the reader's affair."""
    try:
        file.execute("BEGIN")
        schema.version_of(file)
    except SQLITE_ERRORS as error:
        return trouble_of(error) is None
    return True


def _copy_with_its_log(path: Path, stack: ExitStack) -> Path | None:
    """A temporary copy that lasts as long as `stack`. None if there is no log to be read, or no room."""
    from tempfile import TemporaryDirectory

    logs = [suffix for suffix in LOG_SUFFIXES if size_of(Path(f"{path}{suffix}"))]
    if logs:
        with suppress(OSError):
            copy = Path(stack.enter_context(TemporaryDirectory()), path.name)
            for suffix in ("", *logs):
                shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
            return copy
    return None
