"""The raised, rounded shape that keys, tiles and buttons share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPaintDevice, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from hangman_gui.qt.theme import Theme, font


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


def pen(colour: str | QColor, width: float) -> QPen:
    made = QPen(QColor(colour), width)
    made.setCapStyle(Qt.PenCapStyle.RoundCap)
    made.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return made


def rounded(painter: QPainter, box: QRectF, radius: float, fill: str | QColor, edge: str = "") -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    if edge and edge != fill:  # Two fills are quicker to draw than an outline.
        width = max(1.0, radius / 8)
        painter.setBrush(QColor(edge))
        painter.drawRoundedRect(box, radius, radius)
        box, radius = box.adjusted(width, width, -width, -width), radius - width
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, radius, radius)


def raised(
    painter: QPainter, box: QRectF, theme: Theme, fill: str, pressed: bool = False, edge: str = ""
) -> QRectF:
    """Draws the shape and returns its face."""
    side = min(box.width(), box.height())
    radius, depth = side * 0.22, max(1.5, side * 0.07)
    plain = fill in (theme.surface, theme.slot)
    lip, edge = theme.lip if plain else QColor(fill).darker(140).name(), edge or (theme.edge if plain else "")

    def face_of(whole: QRectF) -> QRectF:
        return whole.adjusted(0, 0, 0, -depth).translated(0, depth * 0.8 if pressed else 0)

    def draw(onto: QPainter, whole: QRectF) -> None:
        rounded(onto, whole.adjusted(0, depth, 0, 0), radius, lip)
        rounded(onto, face_of(whole), radius, fill, edge)

    stamp(painter, box, ("raised", fill, lip, edge, pressed), draw)
    return face_of(box)


def stamp(painter: QPainter, box: QRectF, look: object, draw: Callable[[QPainter, QRectF], None]) -> None:
    """Keys and tiles are much alike, and copying one is far quicker than drawing its curves again."""
    ratio = painter.device().devicePixelRatio()
    name, picture = f"{look} {box.width():.1f} {box.height():.1f} {ratio}", QPixmap()
    if not QPixmapCache.find(name, picture):
        picture = QPixmap(ceil(box.width() * ratio), ceil(box.height() * ratio))
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with painting(picture) as onto:
            draw(onto, QRectF(0, 0, box.width(), box.height()))
        QPixmapCache.insert(name, picture)
    painter.drawPixmap(box.topLeft(), picture)


def glyph(
    painter: QPainter, box: QRectF, text: str, colour: str, height: float, badge: QRectF | None = None
) -> None:
    """One cell or key, centred, and made smaller if it would not fit its box. It ducks under a badge."""
    pixels = max(1, round(height))
    ink = _ink(text, pixels)
    fit = min(0.88 * box.width() / max(1, ink.width()), 0.88 * box.height() / max(1, ink.height()))
    if fit < 1:
        pixels = max(1, int(pixels * fit))
        ink = _ink(text, pixels)
    # Letters share a baseline, and leave it only to keep a tall or deep mark inside the box.
    baseline = box.center().y() + pixels * 0.35
    margin = box.height() * 0.06
    baseline = max(box.top() + margin - ink.top(), min(baseline, box.bottom() - margin - ink.bottom()))
    origin = QPointF(box.center().x() - ink.center().x(), baseline)
    if badge and badge.intersects(ink.translated(origin)):
        origin.setY(min(badge.bottom() - ink.top(), box.bottom() - margin - ink.bottom()))
    painter.setFont(font(pixels, heavy=True))
    painter.setPen(QColor(colour))
    painter.drawText(origin, text)


@lru_cache(maxsize=1024)
def _ink(text: str, pixels: int) -> QRectF:
    return QFontMetricsF(font(pixels, heavy=True)).tightBoundingRect(text)


def mirrored(widget: QWidget, room: QRect) -> QRect:
    """A room inside a widget, on the other side for a right-to-left language. QStyle is slow to load."""
    return (
        room.translated(widget.width() - 1 - room.right() - room.left(), 0)
        if widget.isRightToLeft()
        else room
    )
