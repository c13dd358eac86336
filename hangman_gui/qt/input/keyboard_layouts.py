"""Shortcuts on a keyboard layout that has no Latin letters. Qt finds them by itself, except on Linux."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# X11's and Wayland's codes for the three rows of letters.
_LETTERS = {
    first + place: letter
    for first, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for place, letter in enumerate(row)
}


def as_latin(event: QKeyEvent) -> QKeyEvent | None:
    """The same shortcut with the letter that a US keyboard has in that place. None if it is Latin."""
    letter = _LETTERS.get(event.nativeScanCode())
    is_latin = Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
    if (
        sys.platform != "linux"
        or not letter
        or is_latin
        or not event.modifiers() & Qt.KeyboardModifier.ControlModifier
    ):
        return None
    return QKeyEvent(event.type(), ord(letter), event.modifiers(), "", event.isAutoRepeat())
