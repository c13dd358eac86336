"""A small bar chart."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.qt.painting.shapes import painting, rounded
from hangman_gui.qt.theme import Theme, font, text_scale


class Bar(NamedTuple):
    name: str
    figure: str
    height: float
    colour: str
    spoken_name: str = ""


class BarChart(QWidget):
    """A chart of labelled bars."""

    def __init__(self, title: str, theme: Theme, unit: float) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._theme, self._magnification = theme, unit / text_scale()
        self.setAccessibleName(title)
        self.setMinimumHeight(round(90 * unit))

    @property
    def _unit(self) -> float:
        return self._magnification * text_scale()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        spoken = (f"{bar.spoken_name or bar.name}: {bar.figure}" for bar in bars if bar.height)
        self.setAccessibleDescription("; ".join(spoken))
        self.update()

    def name_font(self) -> QFont:
        return font(round(min(14 * self._unit, self.width() / len(self.bars) / 2.8)), heavy=True)

    def places(self) -> list[QRectF]:
        """Side by side, and wider for a bar with a long name."""
        metrics = QFontMetrics(self.name_font())
        even = min(self.width() / len(self.bars), 70 * self._unit)
        wide = [metrics.horizontalAdvance(f" {bar.name} ") for bar in self.bars]
        wide = [width if width > even else 0 for width in wide]
        step = min(even, (self.width() - sum(wide)) / max(1, wide.count(0)))
        widths = [width or step for width in wide]
        lefts = accumulate(widths[:-1], initial=(self.width() - sum(widths)) / 2)
        return [QRectF(left, 0, width, self.height()) for left, width in zip(lefts, widths, strict=True)]

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        places, line = self.places(), 20 * self._unit
        step = min(place.width() for place in places)
        floor, tallest = self.height() - line, max(bar.height for bar in self.bars) or 1
        with painting(self) as painter:
            if self.hasFocus():
                ring = QRectF(self.rect()).adjusted(1, 1, -1, -1)
                rounded(painter, ring, 8 * self._unit, self._theme.window, self._theme.accent)
            painter.setFont(self.name_font())
            for place, bar in zip(places, self.bars, strict=True):
                x = place.center().x() - step / 2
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
