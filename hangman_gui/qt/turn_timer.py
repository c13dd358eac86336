"""The time for a turn of a match.

It stands still while a dialog or a menu is open, or the window is minimised.
"""

from math import ceil

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from hangman_gui.game.snapshot import Snapshot

_TICK_MS = 100
# A longer gap between ticks means that the computer slept.
_LONGEST_TICK_MS = 2000


class TurnTimer(QObject):
    """The countdown of a timed turn. A resumed turn starts afresh.

    `ticked` gives the whole seconds left, or None if no turn is timed.
    """

    ticked = Signal(object)
    ran_out = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._round, self._left_ms = "", 0
        self._since_tick = QElapsedTimer()
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._tick)

    def follow(self, snapshot: Snapshot) -> None:
        match = snapshot.scoreboard
        seconds = match.contest.seconds if match and not snapshot.view.over else 0
        timed = snapshot.round_id if seconds else ""
        if timed == self._round:
            return
        self._round, self._left_ms = timed, 1000 * seconds
        self._since_tick.start()
        if seconds:
            self._ticks.start()
        else:
            self._ticks.stop()
        self.ticked.emit(seconds or None)

    def spend(self, milliseconds: int) -> None:
        is_covered = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if not self._round or is_covered or self._window.isMinimized():
            return
        before, self._left_ms = ceil(self._left_ms / 1000), self._left_ms - milliseconds
        if self._left_ms <= 0:
            self.ran_out.emit()
        elif ceil(self._left_ms / 1000) != before:
            self.ticked.emit(ceil(self._left_ms / 1000))

    def _tick(self) -> None:
        self.spend(min(self._since_tick.restart(), _LONGEST_TICK_MS))
