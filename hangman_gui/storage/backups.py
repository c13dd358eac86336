"""Copies of the store: a few recent ones that rotate, and one from before each upgrade.

Every copy is a new file. None is ever written over.
"""

import sqlite3
import time
from contextlib import closing, suppress
from datetime import datetime
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from hangman_gui.storage import schema
from hangman_gui.storage.connections import in_memory, read_only, scratch, size_of, without_locks, write_new
from hangman_gui.storage.errors import FILE_ERRORS, Newer
from hangman_gui.storage.health import check_whole, checked_version, version_in_header
from hangman_gui.storage.shares import is_on_a_share

FOLDER = "backups"
MOST_DAYS = 3
MOST_BYTES = 100_000_000

_PAGES_AT_ONCE_ON_A_SHARE = 64
_LONGEST_COPY_SECONDS = 20
_ABANDONED_SECONDS = 3600


class Backup(NamedTuple):
    """A whole backup, read into memory."""

    store: sqlite3.Connection
    path: Path
    time: datetime


def rotating_backups(path: Path) -> list[Path]:
    """The backups of the store at `path`, newest first. They go by number, since a clock can be wrong."""
    found = (path.parent / FOLDER).glob("backup-*.sqlite3")
    return sorted((each for each in found if _number_of(each)), key=_number_of, reverse=True)


def back_up(path: Path) -> None:
    """Adds a backup if the store is whole, and drops old ones. Raises one of FILE_ERRORS if it cannot."""
    with closing(scratch()) as store:
        _copy_during_play(path, store)
        check_whole(store)
        folder = path.parent / FOLDER
        folder.mkdir(exist_ok=True)
        number = max(map(_number_of, rotating_backups(path)), default=0) + 1
        write_new(store, folder / f"backup-{number}.sqlite3")
    _drop_old_backups(path)


def newest_good_backup(path: Path, version: int) -> Backup | None:
    """The newest backup that is whole and not of a later format than `version`, upgraded to that format."""
    before_upgrades = sorted(path.parent.glob("before-format-*.sqlite3"), key=_time_of, reverse=True)
    for candidate in rotating_backups(path) + before_upgrades:
        store = in_memory()
        with suppress(*FILE_ERRORS), closing(without_locks(candidate)) as file:
            file.backup(store)
            check_whole(store)
            if checked_version(store) <= version:
                schema.upgrade(store, version)
                return Backup(store, candidate, _time_of(candidate))
        store.close()
    return None


def keep_before_upgrade(store: sqlite3.Connection, path: Path) -> Path:
    """Writes the copy with which a player can go back to the older version."""
    copy = free_name(path, f"before-format-{schema.LATEST}")
    write_new(store, copy)
    return copy


def retire_later_formats(path: Path, version: int) -> None:
    """Takes backups of a later format than the store's out of the rotation, for good.

    An older version has begun the store again, or the player went back to one.
    Such a backup may be all that is left of the work done in between.
    """
    for backup in rotating_backups(path):
        with suppress(Newer):
            if version_in_header(backup) <= version:
                continue
        _retire(backup)


def retire_those_passed_over(path: Path, used: Path | None) -> None:
    """Takes the backups that a repair could not use out of the rotation, for good.

    Each may hold work that the repaired store lacks, and the next backup would push it out.
    """
    for backup in takewhile(lambda each: each != used, rotating_backups(path)):
        with suppress(OSError):
            _retire(backup)


def free_name(beside: Path, stem: str) -> Path:
    """`stem.sqlite3` or, if that is taken, `stem-2.sqlite3` and so on."""
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(each for each in map(beside.with_stem, stems) if not each.exists())


def _retire(backup: Path) -> None:
    backup.rename(free_name(backup, f"kept-{backup.stem}"))


def _copy_during_play(path: Path, store: sqlite3.Connection) -> None:
    """On a share a reader locks the writers out, so there the copy is made in short steps."""
    deadline = time.monotonic() + _LONGEST_COPY_SECONDS

    def give_up_in_time(_status: int, _pages_left: int, _pages: int) -> None:
        if time.monotonic() > deadline:  # Python would wait for a lock without end.
            raise TimeoutError

    pages = _PAGES_AT_ONCE_ON_A_SHARE if is_on_a_share(path.parent) else -1
    with closing(read_only(path)) as file:
        checked_version(file)
        file.backup(store, pages=pages, progress=give_up_in_time)


def _drop_old_backups(path: Path) -> None:
    """Keeps the newest, and the last of each earlier day as far as MOST_DAYS and MOST_BYTES allow."""
    newest, *older = rotating_backups(path)
    days, total = {_time_of(newest).date()}, size_of(newest)
    for backup in older:
        day = _time_of(backup).date()
        if day in days or len(days) == MOST_DAYS or total + size_of(backup) > MOST_BYTES:
            backup.unlink(missing_ok=True)
        else:
            days.add(day)
            total += size_of(backup)
    # A game that is killed while it writes a copy leaves one of these.
    for folder in (path.parent, newest.parent):
        for partial in folder.glob("*.sqlite3-partial*"):
            if time.time() - partial.stat().st_mtime > _ABANDONED_SECONDS:
                partial.unlink(missing_ok=True)


def _number_of(backup: Path) -> int:
    """0 for a file that the game did not name."""
    digits = backup.stem.removeprefix("backup-")
    return int(digits) if digits.isdecimal() else 0


def _time_of(backup: Path) -> datetime:
    return datetime.fromtimestamp(backup.stat().st_mtime).astimezone()
