"""Transactions that go on working when the file cannot be used."""

import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from hangman_gui.model.saving import NotSaving, StoreNews, Trouble
from hangman_gui.storage.backlog import Step, replay
from hangman_gui.storage.connections import blank, identity_of, in_memory
from hangman_gui.storage.errors import FILE_ERRORS, SQLITE_ERRORS, Damaged, Newer, trouble_of
from hangman_gui.storage.file import copy_in_memory, open_file
from hangman_gui.storage.health import is_damaged, version_in_header

FILE_NAME = "hangman.sqlite3"

# Long enough for another window's move, and short enough not to be felt.
_PATIENCE_SECONDS = 0.1
_ATTEMPTS = 4
# A failed try at catching up is followed by a rest this many times as long.
_REST = 20

Answer = TypeVar("Answer")


class Database:
    """The game's one connection to its store. No lock, full disk or damage makes a transaction fail.

    It is always in one of two states:

    - On the file. This is the usual one.
    - In memory, on a copy, because of some `Trouble`. Each write also joins a backlog, which `catch_up`
      replays on the file later. So a write must still make sense after another window has changed the file.

    In either state, a damaged file is repaired and the transaction is run again.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.news: list[StoreNews] = []
        """What the player should be told, oldest first."""
        self.changed: Callable[[], None] = lambda: None
        """Called, on any thread, when there is news or the state has changed."""

        self._lock = threading.RLock()
        self._connection = in_memory()
        self._identity: int | None = None  # Of the file that was last opened.
        self._closed = False
        self._needs_a_backup = True

        self._trouble: Trouble | None = None  # None while on the file.
        self._backlog: list[Step] = []
        self._backlog_holds_a_list = False
        self._next_try = 0.0

        self._move_to_the_file()

    @property
    def not_saving(self) -> NotSaving | None:
        if self._trouble is None:
            return None
        return NotSaving(self._trouble, self.path, self._backlog_holds_a_list)

    # Reading and writing

    def atomically(self, work: Callable[[], Answer], writes: bool = True) -> Answer:
        """Runs `work` in one transaction, and again after a recovery. It must have no other effects."""
        with self._lock:
            if self._connection.in_transaction:
                return work()
            for _ in range(_ATTEMPTS - 1):
                if self._file_was_replaced():
                    self._move_to_the_file()
                try:
                    return self._attempt(work, writes)
                except SQLITE_ERRORS as error:
                    self._recover_from(error)
                    self.changed()
            return self._attempt(work, writes)

    def read(self, query: str, *values: object) -> list[Any]:
        def work() -> list[Any]:
            try:
                return self._connection.execute(query, values).fetchall()
            except sqlite3.OperationalError as error:
                if str(error).startswith("Could not decode"):  # SQLite's own check passes over bad text.
                    raise Damaged from error
                raise

        return self.atomically(work, writes=False)

    def write(self, statement: str, *values: object) -> None:
        self.write_each(statement, [values])

    def write_each(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        def step(connection: sqlite3.Connection) -> None:
            connection.executemany(statement, rows)

        def work() -> None:
            step(self._connection)
            self.when_catching_up(step)
            self._needs_a_backup = True

        self.atomically(work)

    def when_catching_up(self, step: Step) -> None:
        """Adds a step to the backlog, as part of the present transaction. On the file, it does nothing."""
        if self._trouble:
            self._backlog.append(step)

    def note_a_list(self) -> None:
        """Notes that a list was saved: a player would want to be asked before such work is lost."""
        self._backlog_holds_a_list = self._trouble is not None

    # Upkeep

    def catch_up(self) -> None:
        """Saves the backlog if the file allows it by now. It waits for nothing."""
        began = time.monotonic()
        if self._trouble and began >= self._next_try and self._lock.acquire(blocking=False):
            try:
                self._move_to_the_file(patience=0)
            finally:
                self._lock.release()
            self._next_try = began + _REST * (time.monotonic() - began)

    def back_up(self) -> Exception | None:
        """Backs the file up if it is whole. Returns the error that prevented it, if any.

        After the first time, it does nothing unless this window has written something.
        """
        from hangman_gui.storage import backups

        if self._trouble or not self._needs_a_backup:
            return None
        self._needs_a_backup = False
        try:
            backups.back_up(self.path)
        except FILE_ERRORS as error:
            self._needs_a_backup = True
            return error
        return None

    def check(self) -> None:
        """Backs the file up, or repairs it if that finds damage. It is slow, so meant for a worker."""
        checked = self._identity
        error = self.back_up()
        if error and not trouble_of(error):
            with self._lock:
                if not self._closed and not self._trouble and self._identity == checked:
                    self._repair()
                    self.changed()

    def close(self) -> None:
        """Tries once more to save the backlog."""
        with self._lock:
            self._closed = True
            if self._backlog:
                self._move_to_the_file()
                self._backlog = []
            self._connection.close()

    # Moving between the two states

    def _attempt(self, work: Callable[[], Answer], writes: bool) -> Answer:
        steps_before = len(self._backlog)
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                return work()
        except BaseException:
            del self._backlog[steps_before:]
            raise

    def _recover_from(self, error: Exception) -> None:
        """Prepares for another attempt at a transaction that failed, or raises if the fault is the game's."""
        trouble = trouble_of(error)
        if self._file_was_replaced():
            return
        if trouble and not self._trouble:
            self._move_to_memory(trouble)
        elif not trouble and self._is_damage(error):
            self._repair()
        else:
            raise error

    def _move_to_the_file(self, patience: float = _PATIENCE_SECONDS, may_repair: bool = True) -> None:
        """Opens the file and saves the backlog. If that cannot be done, play goes on in memory."""
        if not self._trouble:
            self._connection.close()
        self._identity = identity_of(self.path)
        try:
            connection = self._open_with_the_backlog(patience)
        except FILE_ERRORS as error:
            trouble = trouble_of(error)
            if trouble or not may_repair:
                self._move_to_memory(trouble or Trouble.CANNOT_WRITE)
            elif self._identity != identity_of(self.path) or self._is_damage(error):
                self._repair()
            else:
                raise
        else:
            self._switch_to(connection, None)
            self._backlog, self._backlog_holds_a_list = [], False

    def _open_with_the_backlog(self, patience: float) -> sqlite3.Connection:
        connection = open_file(self.path, patience)
        self._identity = identity_of(self.path)  # Making or upgrading the file may have changed it.
        try:
            self.news += replay(self._backlog, connection)
            connection.execute(f"PRAGMA busy_timeout = {round(_PATIENCE_SECONDS * 1000)}")
        except BaseException:
            connection.close()
            raise
        return connection

    def _move_to_memory(self, trouble: Trouble) -> None:
        if self._trouble:  # The copy in memory stays, since it has the backlog's changes.
            self._trouble = trouble
            return
        self._connection.close()
        self._switch_to(blank() if trouble is Trouble.NEWER else copy_in_memory(self.path), trouble)

    def _repair(self) -> None:
        """Replaces the damaged file and moves to the new one, unless another window has been first."""
        from hangman_gui.storage.repairing import repair_file

        if not self._trouble:
            self._connection.close()
        try:
            repair = repair_file(self.path, self._identity)
        except FILE_ERRORS:
            self._play_on_a_salvaged_copy()
            return
        if repair:
            self.news.append(repair)
        self._move_to_the_file(may_repair=False)

    def _play_on_a_salvaged_copy(self) -> None:
        """For a damaged file that cannot be replaced yet."""
        from hangman_gui.storage.salvage import salvage

        store, repair, _ = salvage(self.path)
        self._switch_to(store, self._trouble or Trouble.CANNOT_WRITE)
        replay(self._backlog, store)
        if repair not in self.news:
            self.news.append(repair)

    def _switch_to(self, connection: sqlite3.Connection, trouble: Trouble | None) -> None:
        self._connection.close()
        self._connection, self._trouble = connection, trouble

    def _is_damage(self, error: Exception) -> bool:
        """Whether an error is the file's fault, and not that of the game's own SQL."""
        return isinstance(error, Damaged) or is_damaged(self.path)

    def _file_was_replaced(self) -> bool:
        """Whether another window has repaired the file, which makes a new one."""
        return not self._trouble and self._identity != identity_of(self.path)


class StoreCopy(Database):
    """A copy of the store in memory, for reading. The file is never made, upgraded or repaired."""

    def _move_to_the_file(self, patience: float = 0, may_repair: bool = False) -> None:
        try:
            version_in_header(self.path)
        except Newer:
            self._move_to_memory(Trouble.NEWER)
        else:
            self._move_to_memory(Trouble.CANNOT_WRITE)

    def _repair(self) -> None:
        self._play_on_a_salvaged_copy()
