"""Slow work, off the window's thread."""

import sys
import threading
from collections.abc import Callable
from typing import ClassVar

from PySide6.QtCore import QObject, Qt, Signal

from hangman_gui.words.limits import Progress, in_bulk
from hangman_gui.words.reasons import ListError

_PATIENCE_SECONDS = 3
_USUAL_SWITCH_INTERVAL = sys.getswitchinterval()


def _share_the_interpreter(with_a_worker: bool) -> None:
    # Every call from Qt into Python waits this long for the worker, and one repaint makes hundreds.
    sys.setswitchinterval(0.0003 if with_a_worker else _USUAL_SWITCH_INTERVAL)


class _Cancelled(BaseException):
    """The end of a task that was cancelled.

    It is no Exception, so that no reader takes it for a fault in the file.
    """


class Task(QObject):
    """Work on a thread of its own. Its signals arrive on the window's thread. After `cancel`, none does."""

    progressed = Signal(int)
    finished = Signal(object)
    refused = Signal(object)
    _ended = Signal(object)

    # A task outlives a dialog that is closed early, and must not be destroyed on its own thread.
    _running: ClassVar[set["Task"]] = set()

    def __init__(self, work: Callable[[Progress], object]) -> None:
        super().__init__()
        self._work = work
        self._cancelled = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        _share_the_interpreter(True)
        self._running.add(self)
        self._thread.start()

    def cancel(self) -> None:
        self._cancelled = True

    @classmethod
    def stop_all(cls) -> None:
        """Before Qt is taken down, which a thread that still sends signals would not survive."""
        for task in cls._running:
            task.cancel()
        for task in cls._running:
            task._thread.join(_PATIENCE_SECONDS)

    def _run(self) -> None:
        try:
            outcome = in_bulk(lambda: self._work(self._report))
        except (Exception, _Cancelled) as error:
            outcome = error
        self._ended.emit(outcome)

    def _report(self, done: float) -> None:
        if self._cancelled:
            raise _Cancelled
        self.progressed.emit(round(done * 100))

    def _deliver(self, outcome: object) -> None:
        self._thread.join()
        self._running.discard(self)
        _share_the_interpreter(bool(self._running))
        if self._cancelled:
            return
        if not isinstance(outcome, BaseException):
            self.finished.emit(outcome)
            return
        self.refused.emit(outcome)
        if not isinstance(outcome, ListError):
            raise outcome
