"""The number of words that are due, for the button on the board."""

from PySide6.QtCore import QObject, QTimer, Signal

from hangman_gui.game.due import Due
from hangman_gui.game.game import Game
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.task import Task

# Words fall due while nothing happens, too.
_AGAIN_MS = 60_000
_SOON_MS = 300


class DueWords(QObject):
    """The count of words that are due. It is made off the window's thread, and not before `start`."""

    counted = Signal(int)

    def __init__(self, parent: QObject, controller: Controller) -> None:
        super().__init__(parent)
        self._controller = controller
        self.due = Due()
        self._counted_for: object = None
        self._player = controller.snapshot.player.id
        self._task: Task | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._count)

    def start(self) -> None:
        self._controller.changed.connect(self._follow)
        self._follow(self._controller.snapshot)

    def practise(self) -> None:
        if self.due.words:
            self._controller.run(Game.practise, self.due.list)

    def _follow(self, snapshot: Snapshot) -> None:
        if snapshot.player.id != self._player:
            self._player = snapshot.player.id
            self._show(Due())
        # A guess changes nothing until it ends the round. A change to the lists comes with no event.
        state = snapshot.player.id, snapshot.round_id, snapshot.view.over
        if state != self._counted_for or not snapshot.events:
            self._counted_for = state
            if self._task:
                self._task.cancel()
            self._timer.start(_SOON_MS)

    def _count(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = Task(self._controller.queries.due)
        self._task.finished.connect(self._show)
        self._task.start()
        self._timer.start(_AGAIN_MS)

    def _show(self, due: Due) -> None:
        if due != self.due:
            self.due = due
            self.counted.emit(due.words)
