"""When words are spoken: on request, at each deal of Spell it, and in the look through a list."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from hangman_gui.engine.languages import Language
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.menus import Menus
from hangman_gui.qt.widgets.board import Board

if TYPE_CHECKING:
    from hangman_gui.qt.audio.speech import Speech

# So that the first frame does not wait for speech, and a held arrow key says only its last word.
_DELAY_MS = 200


class SpeechCommands(QObject):
    """Says words. Once a language turns out to have no voice, it is tried again only on request."""

    def __init__(self, board: Board, controller: Controller, menus: Menus) -> None:
        super().__init__(board)
        self._board, self._controller = board, controller
        self._speech: Speech | None = None
        self._dictated = self._next = ""
        self._soon = QTimer(self, interval=_DELAY_MS, singleShot=True)
        self._soon.timeout.connect(self._say_the_next)
        for signal in (board.buttons.say.clicked, menus.say.triggered):
            signal.connect(self._say_on_request)
        for signal in (board.buttons.look.clicked, menus.look_through.triggered):
            signal.connect(self._look_through)
        controller.changed.connect(self._dictate)
        self._dictate(controller.snapshot)

    def stop(self) -> None:
        self._soon.stop()
        if self._speech:
            self._speech.stop()

    @property
    def _language(self) -> Language:
        return self._controller.snapshot.view.alphabet.language

    def _dictate(self, snapshot: Snapshot) -> None:
        dictating = snapshot.round_id if snapshot.spelling and not snapshot.view.over else ""
        if dictating != self._dictated:
            self._say_soon(snapshot.to_say if dictating else "")
        self._dictated = dictating

    def _look_through(self) -> None:
        from hangman_gui.qt.dialogs.look_through import LookThroughDialog

        if listed := self._controller.queries.list_in_play():
            dialog = LookThroughDialog(self._board, listed)
            dialog.to_say.connect(self._say_soon)
            dialog.finished.connect(self._start_the_test)
            dialog.open()

    def _start_the_test(self) -> None:
        self._board.setFocus()
        self._say_soon(self._controller.snapshot.to_say)

    def _say_soon(self, text: str) -> None:
        self._next = text
        self._soon.start()

    def _say_the_next(self) -> None:
        if self._language.code not in self._board.voiceless:
            self._say(self._next)

    def _say_on_request(self) -> None:
        self._soon.stop()
        self._board.voiceless.discard(self._language.code)
        self._say(self._controller.snapshot.to_say)

    def _say(self, text: str) -> None:
        if not text:
            return
        if self._speech is None:
            from hangman_gui.qt.audio.speech import Speech

            self._speech = Speech(self)
            self._speech.failed.connect(self._board.do_without_a_voice)
        self._speech.say(text, self._language)
