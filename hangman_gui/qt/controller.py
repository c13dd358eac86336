"""The window's one way to the game: commands in, snapshots out."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal, SignalInstance

from hangman_gui.game.game import Game
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.qt.task import Task

if TYPE_CHECKING:
    from hangman_gui.game.queries import Queries
    from hangman_gui.game.read_only import ReadOnlyClassroom, ReadOnlyLibrary

_RETRY_MS = 500
# Often enough for the time to the next daily word, which is in minutes.
_CLOCK_MS = 20_000
_BACKUP_MS = 10 * 60_000


Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


class Controller(QObject):
    """The window's door to the game. It runs every write, and publishes the result with `changed`."""

    changed = Signal(object)
    _saving_changed = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.refresh)
        # A dialog or a worker can meet trouble too, and the player should not have to move to hear of it.
        self._saving_changed.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        game.watch_saving(self._saving_changed.emit)

    @property
    def snapshot(self) -> Snapshot:
        return self._game.snapshot

    @property
    def library(self) -> "ReadOnlyLibrary":
        return self._game.library

    @property
    def classroom(self) -> "ReadOnlyClassroom":
        return self._game.classroom

    @property
    def queries(self) -> "Queries":
        return self._game.queries

    def run(
        self,
        command: Callable[Concatenate[Game, Arguments], Answer],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Answer:
        """Runs a command, as in `run(Game.guess, "e")`, publishes the new snapshot and returns the answer.

        A command may also be any function of the game that writes to its library or its classroom.
        If it raises an exception, nothing is published.
        """
        before = self.snapshot
        answer = command(self._game, *arguments, **named)
        if self.snapshot is before:
            self.refresh()
        else:
            self.publish()
        return answer

    def run_on(self, signals: Iterable[SignalInstance], command: Callable[[Game], object]) -> None:
        """Has each of the signals run the command. They must come from the controller's own window."""
        for signal in signals:
            signal.connect(lambda: self.run(command))

    def task(self, command: Callable[[Game], object]) -> Task:
        """As `run`, for a slow write to the library or the classroom. The caller starts the task."""
        task = Task(lambda _progress: command(self._game))
        task.finished.connect(self.refresh)
        return task

    def publish(self) -> None:
        self._schedule()
        self.changed.emit(self.snapshot)

    def refresh(self) -> None:
        """Publishes only if something has changed, as with the time or in another window."""
        before = self.snapshot
        self._game.refresh()
        if self.snapshot != before._replace(events=()):
            self.publish()
        else:
            self._schedule()

    def check_store(self) -> None:
        """Backs the store up in the background, now and then at intervals."""
        Task(lambda _progress: self._game.check_store()).start()
        QTimer.singleShot(_BACKUP_MS, self, self.check_store)

    def _schedule(self) -> None:
        wait = _RETRY_MS if self.snapshot.not_saving else _CLOCK_MS
        if not 0 <= self._timer.remainingTime() <= wait:
            self._timer.start(wait)
