"""Putting a repaired store in the place of a damaged file, which is kept."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from hangman_gui.model.saving import Repair
from hangman_gui.storage.backups import retire_those_passed_over
from hangman_gui.storage.connections import LOG_SUFFIXES, connect, identity_of, size_of, written_beside
from hangman_gui.storage.salvage import salvage

_TURN_SECONDS = 10


def repair_file(path: Path, identity: int | None) -> Repair | None:
    """Repairs the file that has this identity. None if another window has already put a new one there."""
    with turn_to_replace(path, _TURN_SECONDS):
        if identity_of(path) != identity:
            return None
        store, repair, backup = salvage(path)
        with closing(store):
            old_file = _replace_file(path, store)
        retire_those_passed_over(path, backup)
        return repair._replace(old_file=old_file)


@contextmanager
def turn_to_replace(path: Path, patience: float) -> Iterator[None]:
    """Lets in one window at a time. SQLite's lock on a file works everywhere, and ends with the process."""
    with closing(connect(str(path.with_name("repair.lock")), patience)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        yield


def _replace_file(path: Path, store: sqlite3.Connection) -> Path | None:
    """Returns where the damaged file is kept, or None if it was empty. `path` is never missing meanwhile."""
    names = (path.with_stem(f"damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    worth_keeping = size_of(path) > 0
    try:
        if worth_keeping:
            shutil.copyfile(path, aside)
        with written_beside(store, path) as repaired:
            _move_the_logs(path, aside)  # SQLite would apply them to the new file.
            Path(f"{path}-shm").unlink(missing_ok=True)
            repaired.replace(path)
    except BaseException:
        with suppress(OSError):
            _move_the_logs(aside, path)
            aside.unlink()
        raise
    return aside if worth_keeping else None


def _move_the_logs(source: Path, target: Path) -> None:
    for suffix in LOG_SUFFIXES:
        log = Path(f"{source}{suffix}")
        if size_of(log):
            log.replace(f"{target}{suffix}")
        else:
            log.unlink(missing_ok=True)
