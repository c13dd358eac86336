"""A label in which some letters stand out. They stay joined to the others, as Arabic needs."""

from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from hangman_gui.qt.widgets.fitted_label import FittedLabel


class Run(NamedTuple):
    """A stretch of a label's text. One with no `colour` looks as usual."""

    text: str
    colour: str = ""
    fill: str = ""


class MarkedLabel(FittedLabel):
    """A subclass says with `runs` how its text looks."""

    def runs(self, text: str) -> list[Run]:
        """The text that is about to be drawn, in stretches from its start. With none, it all looks alike."""
        raise NotImplementedError

    def draw(self, painter: QPainter, text: str, flags: int) -> None:
        runs = self.runs(text)
        if not runs:
            super().draw(painter, text, flags)
            return
        from PySide6.QtGui import QTextLayout, QTextOption  # Slow to load.

        option = QTextOption(self.alignment() & Qt.AlignmentFlag.AlignHorizontal_Mask)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(self.layoutDirection())
        layout, height = QTextLayout(text, painter.font()), 0.0
        layout.setTextOption(option)
        layout.setFormats(_formats(runs))
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.width())
            line.setPosition(QPointF(0, height))
            height += line.height()
        layout.endLayout()
        layout.draw(painter, QPointF(0, (self.height() - height) / 2))


def _formats(runs: list[Run]) -> list[Any]:
    from PySide6.QtGui import QTextCharFormat, QTextLayout

    formats, start = [], 0
    for text, colour, fill in runs:
        look = QTextCharFormat()
        if colour:
            look.setForeground(QColor(colour))
        if fill:
            look.setBackground(QColor(fill))
        mark: Any = QTextLayout.FormatRange()  # The stubs of PySide 6.9, which Macs use, lack its fields.
        length = len(text.encode("utf-16-le", "replace")) // 2  # As Qt counts.
        mark.start, mark.length, mark.format = start, length, look
        formats.append(mark)
        start += length
    return formats
