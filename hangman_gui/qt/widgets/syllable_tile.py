"""The face of a tile whose Korean syllable has been found in part."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hangman_gui.engine.hangul import UNKNOWN, Syllable, joined
from hangman_gui.qt.painting.shapes import glyph, pen, rounded
from hangman_gui.qt.theme import Theme

_UNDER_THE_CONSONANT = "ㅗㅛㅜㅠㅡ"


def draw_syllable(painter: QPainter, face: QRectF, syllable: Syllable, theme: Theme) -> None:
    """Each letter stands where it is written, and each missing one is a small blank."""
    margin = face.height() * 0.08
    top = face.adjusted(margin, margin, -margin, -margin)
    places: list[tuple[str, QRectF]] = []
    if syllable.final:
        top, bottom = _stacked(top, 0.62)
        places += zip(syllable.final, _side_by_side(bottom, len(syllable.final)), strict=True)
    start, vowel = syllable.initial + syllable.vowel, syllable.vowel
    if UNKNOWN not in start:
        places.append((joined(start), top))
    elif len(vowel) == 2:
        left, right = _side_by_side(top, 2)
        places += zip(start, (*_stacked(left, 0.5), right), strict=True)
    else:
        parts = _stacked(top, 0.5) if vowel in _UNDER_THE_CONSONANT else _side_by_side(top, 2)
        places += zip(start, parts, strict=True)
    for letter, box in places:
        if letter == UNKNOWN:
            _draw_gap(painter, box, face.height(), theme)
        else:
            # A letter by itself fills only part of its font's square.
            glyph(painter, box, letter, theme.text, face.height() * (0.56 if letter >= "가" else 0.5))


def _draw_gap(painter: QPainter, box: QRectF, tile: float, theme: Theme) -> None:
    gap = QRectF(0, 0, min(box.width() * 0.85, tile * 0.4), min(box.height() * 0.85, tile * 0.34))
    gap.moveCenter(box.center())
    rounded(painter, gap, tile * 0.06, theme.slot)
    painter.setPen(pen(theme.muted, max(1.0, tile * 0.03)))
    line = gap.adjusted(gap.width() * 0.22, 0, -gap.width() * 0.22, -gap.height() * 0.22)
    painter.drawLine(line.bottomLeft(), line.bottomRight())


def _stacked(box: QRectF, upper_share: float) -> list[QRectF]:
    upper = box.height() * upper_share
    return [box.adjusted(0, 0, 0, upper - box.height()), box.adjusted(0, upper, 0, 0)]


def _side_by_side(box: QRectF, count: int) -> list[QRectF]:
    width = box.width() / count
    return [QRectF(box.x() + place * width, box.y(), width, box.height()) for place in range(count)]
