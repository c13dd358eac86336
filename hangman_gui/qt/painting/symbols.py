"""The star and the flame."""

from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from hangman_gui.qt.painting.shapes import pen
from hangman_gui.qt.theme import Theme

_STAR_EDGE = "#8A5A00"


def draw_star(painter: QPainter, centre: QPointF, size: float, full: bool, theme: Theme) -> None:
    """An empty star has only its outline, so the two differ without colour too."""
    painter.save()
    painter.translate(centre)
    painter.scale(size, size)
    painter.setPen(pen(_STAR_EDGE if full else theme.muted, 0.07))
    painter.setBrush(QColor(theme.gold if full else theme.surface))
    painter.drawPath(_star())
    painter.restore()


def draw_flame(painter: QPainter, room: QRectF, colour: str) -> None:
    """Standing on the bottom of a square room."""
    painter.save()
    painter.translate(room.center().x(), room.bottom())
    painter.scale(room.width(), room.height())
    painter.fillPath(_flame(), QColor(colour))
    painter.restore()


@cache
def _star() -> QPainterPath:
    path = QPainterPath(QPointF(0, -0.44))
    for corner in range(1, 10):
        reach = 0.23 if corner % 2 else 0.47
        path.lineTo(reach * sin(corner * pi / 5), 0.03 - reach * cos(corner * pi / 5))
    path.closeSubpath()
    return path


@cache
def _flame() -> QPainterPath:
    path = QPainterPath(QPointF(0, 0))
    path.cubicTo(-0.42, 0, -0.52, -0.4, -0.28, -0.7)
    path.quadTo(-0.26, -0.6, -0.19, -0.57)
    path.quadTo(-0.2, -0.86, 0.06, -1)
    path.cubicTo(0.06, -0.74, 0.4, -0.68, 0.4, -0.36)
    path.cubicTo(0.4, -0.14, 0.24, 0, 0, 0)
    return path
