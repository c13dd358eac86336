"""Bringing a file of an older format up to date, while no other program has it open.

An older version of the game that found its tables changed would take that for damage, and empty the store.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from hangman_gui.storage import schema
from hangman_gui.storage.backups import keep_before_upgrade, retire_later_formats
from hangman_gui.storage.connections import blank, connect, in_memory, written_beside
from hangman_gui.storage.errors import SQLITE_ERRORS, Damaged, OlderWindow, trouble_of
from hangman_gui.storage.health import check_whole, checked_version
from hangman_gui.storage.repairing import turn_to_replace


def upgrade_file(path: Path, patience: float, on_a_share: bool) -> None:
    """Keeps a copy of the file, and upgrades it. After an error or a crash, the file is as it was."""
    if on_a_share:
        with turn_to_replace(path, patience):
            _upgrade(path, patience, on_a_share)
    else:
        _upgrade(path, patience, on_a_share)


def _upgrade(path: Path, patience: float, on_a_share: bool) -> None:
    with closing(connect(str(path), patience)) as file:
        # With a write-ahead log, even an idle window denies this lock. It lasts until the file is closed.
        file.execute("PRAGMA locking_mode = EXCLUSIVE")
        file.execute("BEGIN EXCLUSIVE")
        file.execute("COMMIT")
        version = checked_version(file)
        if version == schema.LATEST:  # Another window has been first.
            return
        check_whole(file)
        retire_later_formats(path, version)
        copy = keep_before_upgrade(file, path)
        try:
            if on_a_share:
                _replace_with_an_upgraded_file(file, path)
            else:
                _migrate(file)
        except Exception:
            copy.unlink()  # The file has not changed, and the next try makes another copy.
            raise


def _replace_with_an_upgraded_file(file: sqlite3.Connection, path: Path) -> None:
    """On a share, an idle window holds no lock. But it notices a new file, and sees that it is newer."""
    with closing(in_memory()) as store:
        file.backup(store)
        _migrate(store)
        with written_beside(store, path) as upgraded:
            file.close()
            try:
                upgraded.replace(path)
            except PermissionError as error:  # Windows replaces no file that is open.
                raise OlderWindow from error


def _migrate(store: sqlite3.Connection) -> None:
    """Raises Damaged if the store's rows make the upgrade fail. SQLite's check misses some such rows."""
    version = schema.version_of(store)
    try:
        with store:
            store.execute("BEGIN IMMEDIATE")
            schema.upgrade(store)
    except SQLITE_ERRORS as error:
        if trouble_of(error):
            raise
        with closing(blank(version)) as empty:
            schema.upgrade(empty)  # If this fails too, the fault is in the game's own SQL.
        raise Damaged from error
