"""Turning keystrokes into guesses, wherever the focus is."""

import sys

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent

from hangman_gui.engine.letters import has_letter
from hangman_gui.engine.view import View
from hangman_gui.qt.input.composition import Composition
from hangman_gui.qt.input.syllables import go_on_prompt

ENTER_PAUSE_MS = 600
"""An Enter this soon after a result appears was meant for what came before it."""


class Typing(QObject):
    """The reader of the board's keys. It is given every one that the focused button has no use for."""

    typed = Signal(str)
    help_asked = Signal()
    clue_asked = Signal()
    entered = Signal()
    prompted = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_release = 0, 0
        self._composition = Composition()

    def follow(self, view: View) -> None:
        self._composition.alphabet, self._composition.tried = view.alphabet, view.guessed

    def key_released(self, event: QKeyEvent) -> None:
        self._last_release = event.key(), event.timestamp()

    def key_pressed(self, event: QKeyEvent) -> bool:
        """Whether the key was one of the game's. A held key counts once."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not self._is_held(event):
                self.entered.emit()
            return True
        text = event.text()
        if not text.strip() or not text.isprintable() or _is_shortcut(event):
            return False
        if not self._is_held(event):
            self._take(text)
        return True

    def composed(self, event: QInputMethodEvent) -> None:
        composition, waited = self._composition, self._composition.waiting
        guesses = composition.committed(event.commitString()) if event.commitString().strip() else []
        early = composition.composing(event.preeditString())
        for text in guesses + early:
            self._take(text)
        if composition.waiting != waited and (has_letter(composition.waiting) or not guesses + early):
            self.prompted.emit(go_on_prompt(composition.waiting))
        if early and not composition.waiting:
            # The next key must start afresh: after an a, Telex would take an s for a tone.
            QGuiApplication.inputMethod().reset()

    def _is_held(self, event: QKeyEvent) -> bool:
        """Whether a press is a repeat. X11 sends one as a release and a press, which Qt may not notice."""
        key, time = self._last_release
        return event.isAutoRepeat() or (
            key == event.key() and time > 0 and 0 <= event.timestamp() - time <= 1
        )

    def _take(self, text: str) -> None:
        if text in ("!", "！"):
            self.help_asked.emit()
        elif text in ("?", "？"):
            self.clue_asked.emit()
        else:
            self.typed.emit(text)


def _is_shortcut(event: QKeyEvent) -> bool:
    held = event.modifiers()
    control = bool(held & Qt.KeyboardModifier.ControlModifier)
    alt = bool(held & Qt.KeyboardModifier.AltModifier)
    if held & Qt.KeyboardModifier.MetaModifier:
        return True
    if sys.platform == "darwin":  # Option types letters.
        return control
    if sys.platform == "win32" and control and alt:  # AltGr
        return False
    return control or alt
