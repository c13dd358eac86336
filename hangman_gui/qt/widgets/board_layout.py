"""How the window's room is shared out. Everything is a share of it, so nothing can ask for more."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

from hangman_gui.qt.widgets.keyboard import Keyboard

_WIDEST = 1.95
# A longer word takes room from the drawing.
_LONG_WORD = 24


class Rooms(NamedTuple):
    """`unit` is 1 in a window of 960 by 660."""

    unit: float
    notice: QRect
    bar: QRect
    scene: QRect
    lives: QRect
    word: QRect
    clue: QRect
    message: QRect
    buttons: QRect
    keys: QRect


def share_out(size: QSize, keyboard: Keyboard, word_length: int, has_clue: bool, has_notice: bool) -> Rooms:
    upright = size.height() > size.width() * 1.05
    unit = min(size.width() / (720 if upright else 900), size.height() / 660)
    gap = round(14 * unit)
    width = min(size.width() - 3 * gap, round(size.height() * _WIDEST))
    rest = QRect((size.width() - width) // 2, gap, width, size.height() - 2 * gap)

    notice = _from_top(rest, 54 * unit if has_notice else 0, gap // 2 if has_notice else 0)
    bar = _from_top(rest, max(34, 48 * unit), gap)
    key_count = len(keyboard.keys)
    key_share = 0.37 if key_count <= 44 else 0.42 if key_count <= 70 else 0.46
    most = round(min(rest.height() * key_share, width * (0.36 if key_count <= 44 else 0.5)))
    keys_height = keyboard.height_needed(QSize(width, most))
    middle = _from_top(rest, rest.height() - keys_height - gap, gap)

    if upright:
        scene = _from_top(middle, min(middle.height() * 0.46, width * 0.8), gap)
        inset = max(0, (width - round(scene.height() * 1.6)) // 2)
        scene.adjust(inset, 0, -inset, 0)
    else:
        scene_width = round(
            min(middle.height() * 1.08, width * (0.38 if word_length <= _LONG_WORD else 0.26))
        )
        scene_height = min(middle.height(), round(scene_width * 1.25))
        scene = QRect(
            middle.x(), middle.y() + (middle.height() - scene_height) // 2, scene_width, scene_height
        )
        middle.setLeft(scene.right() + round(1.5 * gap))

    height = middle.height()
    row = max(34, min(52 * unit, height * 0.18))
    lives = _from_top(middle, min(40 * unit, height * 0.12), 0)
    clue_height, message_height = (
        height * (0.19 if word_length <= _LONG_WORD else 0.14) if has_clue else 0,
        height * 0.15,
    )
    word = _from_top(middle, middle.height() - clue_height - message_height - row, 0)
    clue = _from_top(middle, clue_height, 0)
    message = _from_top(middle, message_height, 0)
    return Rooms(unit, notice, bar, scene, lives, word, clue, message, middle, rest)


def _from_top(rest: QRect, height: float, gap: int) -> QRect:
    """Cuts a strip off the top of `rest`."""
    strip = QRect(rest.x(), rest.y(), rest.width(), round(height))
    rest.setTop(rest.y() + strip.height() + gap)
    return strip
