"""When a word is spoken: on request, and at each deal of a dictation."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from hangman_gui.game.snapshot import Snapshot
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.menus import Menus
from hangman_gui.qt.widgets.board import Board

if TYPE_CHECKING:
    from hangman_gui.qt.audio.speech import Speech

# So that a dictation adds nothing to the time before the first frame.
_DELAY_MS = 200


class SpeechCommands(QObject):
    def __init__(self, board: Board, controller: Controller, menus: Menus) -> None:
        super().__init__(board)
        self._board, self._controller = board, controller
        self._speech: Speech | None = None
        self._dictated = ""
        self._soon = QTimer(self, interval=_DELAY_MS, singleShot=True)
        for signal in (board.buttons.say.clicked, menus.say.triggered, self._soon.timeout):
            signal.connect(self._say)
        controller.changed.connect(self._dictate)

    def stop(self) -> None:
        self._soon.stop()
        if self._speech:
            self._speech.stop()

    def _dictate(self, snapshot: Snapshot) -> None:
        dictating = snapshot.round_id if snapshot.to_say and not snapshot.view.over else ""
        if dictating and dictating != self._dictated:
            self._soon.start()
        self._dictated = dictating

    def _say(self) -> None:
        snapshot = self._controller.snapshot
        if not snapshot.to_say:
            return
        if self._speech is None:
            from hangman_gui.qt.audio.speech import Speech

            self._speech = Speech(self)
            self._speech.failed.connect(self._board.show_notice)
        self._speech.say(snapshot.to_say, snapshot.view.alphabet.language)
