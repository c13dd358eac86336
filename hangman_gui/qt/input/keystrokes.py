"""Turning keystrokes into guesses, wherever the focus is."""

import sys

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent

ENTER_PAUSE_MS = 600
"""An Enter this soon after a result appears was meant for what came before it."""


class Typing(QObject):
    """The board gives it every key that the focused button has no use for."""

    typed = Signal(str)
    help_asked = Signal()
    clue_asked = Signal()
    entered = Signal()

    _last_release = 0, 0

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
        if event.commitString().strip():
            self._take(event.commitString())
        elif len(event.preeditString()) == 1 and "ㄱ" <= event.preeditString() <= "ㅣ":
            # A Korean input method would join this letter and the next into one syllable.
            QGuiApplication.inputMethod().commit()

    def _is_held(self, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant, and Qt does not always notice."""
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
