"""The guesses left, as a row of hearts."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.qt.painting.shapes import painting, pen, stamp
from hangman_gui.qt.theme import CONTRAST, LIGHT, Theme
from hangman_gui.text.translation import tr


class Hearts(QWidget):
    """A row with one heart for each guess."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("A heart for each guess left"))
        self._shown = 0, 1, LIGHT

    def show_count(self, left: int, total: int, theme: Theme) -> None:
        if (left, total, theme) != self._shown:
            self._shown = left, total, theme
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        left, total, theme = self._shown
        step, colour = self.width() / total, theme.text if theme is CONTRAST else "#F0564F"
        with painting(self) as painter:
            for number in range(total):
                full = (total - 1 - number if self.isRightToLeft() else number) < left
                look = full, colour if full else theme.edge
                room = QRectF(number * step, (self.height() - step) / 2, step, step)
                stamp(painter, room, ("heart", *look), partial(_draw_heart, *look))


def _draw_heart(full: bool, colour: str, painter: QPainter, room: QRectF) -> None:
    heart = QPainterPath()
    heart.moveTo(0, 8)
    heart.cubicTo(-15, -2, -6, -13, 0, -4.5)
    heart.cubicTo(6, -13, 15, -2, 0, 8)
    painter.translate(room.center())
    painter.scale(room.width() / 22, room.width() / 22)
    if full:
        painter.fillPath(heart, QColor(colour))
    else:
        painter.strokePath(heart, pen(colour, 1.4))
