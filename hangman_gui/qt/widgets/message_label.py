"""The line under the word. When it names a lost word, the letters that were missing stand out."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from hangman_gui.engine.letters import cells
from hangman_gui.engine.view import View
from hangman_gui.qt.theme import LIGHT, Theme
from hangman_gui.qt.widgets.fitted_label import FittedLabel

if TYPE_CHECKING:
    from PySide6.QtGui import QTextLayout


class MessageLabel(FittedLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "message", heavy=True)
        self._lost: View | None = None
        self._theme = LIGHT

    def mark_the_word(self, view: View, theme: Theme) -> None:
        self._lost, self._theme = view if view.over and not view.won else None, theme

    def draw(self, painter: QPainter, text: str, flags: int) -> None:
        marks = self._marks(text)
        if not marks:
            super().draw(painter, text, flags)
            return
        from PySide6.QtGui import QTextLayout, QTextOption  # Slow to load.

        option = QTextOption(Qt.AlignmentFlag.AlignHCenter)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(self.layoutDirection())
        layout, height = QTextLayout(text, painter.font()), 0.0
        layout.setTextOption(option)
        layout.setFormats(marks)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.width())
            line.setPosition(QPointF(0, height))
            height += line.height()
        layout.endLayout()
        layout.draw(painter, QPointF(0, (self.height() - height) / 2))

    def _marks(self, text: str) -> list["QTextLayout.FormatRange"]:
        view = self._lost
        # The word comes last, after a sentence that may hold it too: The word was “the”.
        if view is None or not view.word or (at := text.rfind(view.word)) < 0:
            return []
        from PySide6.QtGui import QTextCharFormat, QTextLayout

        marks, start = [], _length(text[:at])
        for cell, shown in zip(cells(view.word), view.pattern, strict=True):
            look = QTextCharFormat()
            look.setForeground(QColor(self._theme.text if shown else self._theme.accent))
            mark: Any = QTextLayout.FormatRange()  # The stubs of PySide 6.9, which Macs use, lack its fields.
            mark.start, mark.length, mark.format = start, _length(cell), look
            marks.append(mark)
            start += mark.length
        return marks


def _length(text: str) -> int:
    """As Qt counts."""
    return len(text.encode("utf-16-le", "replace")) // 2
