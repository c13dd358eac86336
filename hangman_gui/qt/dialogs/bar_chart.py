"""A small bar chart."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.qt.theme import Theme, font
from hangman_gui.qt.widgets.shapes import painting, rounded


class Bar(NamedTuple):
    name: str
    figure: str
    height: float
    colour: str


class BarChart(QWidget):
    def __init__(self, title: str, theme: Theme, unit: float) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._theme, self._unit = theme, unit
        self.setAccessibleName(title)
        self.setMinimumHeight(round(90 * unit))

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription("; ".join(f"{bar.name}: {bar.figure}" for bar in bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        step = min(self.width() / len(self.bars), 70 * self._unit)
        left, line = (self.width() - step * len(self.bars)) / 2, 20 * self._unit
        floor, tallest = self.height() - line, max(bar.height for bar in self.bars) or 1
        with painting(self) as painter:
            painter.setFont(font(round(min(14 * self._unit, step / 2.8)), heavy=True))
            for place, bar in enumerate(self.bars):
                x = left + place * step
                height = max(3 * self._unit, (floor - line) * bar.height / tallest)
                box = QRectF(x + step * 0.14, floor - height, step * 0.72, height)
                rounded(
                    painter,
                    box,
                    min(5 * self._unit, height / 2),
                    bar.colour if bar.height else self._theme.edge,
                )
                painter.setPen(QColor(self._theme.text))
                centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                painter.drawText(QRectF(x, box.top() - line, step, line), centred, bar.figure)
                painter.setPen(QColor(self._theme.muted))
                painter.drawText(QRectF(x, floor, step, line), centred, bar.name)
