"""Letters that no font on this computer can draw, and what to install for them."""

import sys

from PySide6.QtGui import QFontMetrics

from hangman_gui.engine.letters import script
from hangman_gui.qt.theme import font
from hangman_gui.text.translation import tr

_EAST_ASIAN_SCRIPTS = ("BOPOMOFO", "CJK", "HANGUL", "HIRAGANA")
_ANY_SIZE = 14


def letters_without_a_font(text: str) -> set[str]:
    """Those that would show as empty boxes. Qt is asked only about letters beyond ASCII."""
    unusual = {char for char in text if char.isalpha() and not char.isascii()}
    if not unusual:
        return set()
    metrics = QFontMetrics(font(_ANY_SIZE))
    return {letter for letter in unusual if not metrics.inFontUcs4(ord(letter))}


def font_advice(text: str) -> str | None:
    """What to install so that this text can be read, or None if it can be already."""
    missing = letters_without_a_font(text)
    if not missing:
        return None
    if sys.platform != "linux":
        return tr(
            "This computer has no font for some of these letters. "
            "Add their language in the system's settings, then start the game again."
        )
    return tr(
        "This computer has no font for some of these letters. "
        "Install the Noto fonts ({packages} on Debian or Ubuntu), then start the game again.",
        packages=" ".join(sorted({_debian_package(letter) for letter in missing})),
    )


def _debian_package(letter: str) -> str:
    return "fonts-noto-cjk" if script(letter).startswith(_EAST_ASIAN_SCRIPTS) else "fonts-noto-core"
