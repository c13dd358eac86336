"""The card that ends a daily word, a run or a match. It takes the place of the keys."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.qt.painting.shapes import mirrored, painting, rounded
from hangman_gui.qt.painting.symbols import draw_flame, draw_star
from hangman_gui.qt.theme import CONTRAST, LIGHT, Theme, font
from hangman_gui.qt.widgets.fitted_label import FittedLabel
from hangman_gui.text.narration import sentences
from hangman_gui.text.translation import number
from hangman_gui.text.ways import Summary

# The flame gains a layer as the figure reaches each of these. The innermost comes first.
_LAYERS = ((1, "#FFE08A"), (3, "#FFB23E"), (7, "#FF7A33"), (14, "#EE4B3F"), (30, "#A347D1"))
_DARK_INK = "#33293A"
# A longer way to the goal is drawn as one bar, and not as steps.
_MOST_STEPS = 30
_WIDEST = 4.4


class EndCard(QWidget):
    """A figure in a star or a growing flame, three lines of text, and the way to the next goal."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("end_card")
        self._summary: Summary | None = None
        self._theme = LIGHT
        self._lines = [
            FittedLabel(self, f"end_card_{name}", heavy=name != "goal")
            for name in ("heading", "result", "goal")
        ]
        for line in self._lines:
            line.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        self.hide()

    def show_summary(self, summary: Summary | None, theme: Theme) -> None:
        self.setVisible(summary is not None)
        if summary and (summary, theme) != (self._summary, self._theme):
            texts = summary.heading, summary.result, summary.goal_in_words
            for line, text, colour in zip(
                self._lines, texts, (theme.accent, theme.text, theme.muted), strict=True
            ):
                line.show_text(text, colour)
            self.setAccessibleName(sentences(*texts))
            self.update()
        self._summary, self._theme = summary, theme

    def resizeEvent(self, event: QResizeEvent) -> None:
        places = (0.08, 0.2, 0.12), (0.28, 0.28, 0.19), (0.7, 0.26, 0.1)
        for line, (top, height, largest) in zip(self._lines, places, strict=True):
            line.set_largest(largest * self._card.height())
            line.setGeometry(self._beside_the_flame(top, height))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._summary is None:
            return
        theme, card = self._theme, self._card
        with painting(self) as painter:
            rounded(
                painter, QRectF(card).adjusted(2, 2, -2, -2), card.height() * 0.1, theme.surface, theme.edge
            )
            self._draw_figure(painter, self._summary.figure, self._summary.in_a_star)
            self._draw_way_to_the_goal(painter, self._summary.figure, self._summary.goal)

    @property
    def _card(self) -> QRect:
        height = min(self.height(), round(self.width() / 2.6))
        width = min(self.width(), round(height * _WIDEST))
        return QRect((self.width() - width) // 2, (self.height() - height) // 2, width, height)

    def _beside_the_flame(self, top: float, height: float) -> QRect:
        """A strip of the card. Its top and height are shares of the card's height."""
        card, side = self._card, self._card.height()
        strip = QRect(
            card.x() + side,
            card.y() + round(top * side),
            card.width() - round(1.12 * side),
            round(height * side),
        )
        return mirrored(self, strip)

    def _draw_figure(self, painter: QPainter, figure: int, in_a_star: bool) -> None:
        theme, side = self._theme, self._card.height()
        room = QRectF(mirrored(self, QRect(self._card.x(), self._card.y(), side, side)))
        if in_a_star:
            draw_star(painter, room.center(), side * 0.85, True, theme)
        else:
            colours = [colour for least, colour in _LAYERS if figure >= least] or [theme.slot]
            for layer, colour in reversed(list(enumerate(colours))):
                size, foot = side * (0.54 + 0.085 * layer), room.bottom() - side * (0.13 - 0.017 * layer)
                draw_flame(painter, QRectF(room.center().x() - size / 2, foot - size, size, size), colour)
        digits = number(figure)
        painter.setFont(font(round(side * (0.26 if len(digits) < 3 else 0.18)), heavy=True))
        painter.setPen(QColor(_DARK_INK if figure or in_a_star else theme.text))
        room.setTop(room.top() + side * (0.07 if in_a_star else 0.36))
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter, digits)

    def _draw_way_to_the_goal(self, painter: QPainter, done: int, goal: int) -> None:
        theme, bar = self._theme, self._beside_the_flame(0.61, 0.08)
        steps = goal if goal <= _MOST_STEPS else 1
        width, radius = bar.width() / steps, bar.height() / 2
        for step in range(steps):
            place = steps - 1 - step if self.isRightToLeft() else step
            room = QRectF(bar.x() + place * width, bar.y(), width - min(radius, width / 5), bar.height())
            rounded(painter, room, radius, theme.slot, theme.edge if theme is CONTRAST else "")
            filled = min(1, done * steps / goal - step)
            if filled > 0:
                empty = room.width() * (1 - filled)
                room.adjust(*((empty, 0, 0, 0) if self.isRightToLeft() else (0, 0, -empty, 0)))
                rounded(painter, room, radius, theme.hit)
