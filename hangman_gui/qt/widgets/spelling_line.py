"""One spelling of a word in large type, with the letters marked in which it differs from another."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from hangman_gui.engine.exact import Marked
from hangman_gui.qt.widgets.marked_label import MarkedLabel, Run


class SpellingLine(MarkedLabel):
    """A spelling, whose marked letters stand on a colour."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, name, heavy=True)
        self._runs: list[Run] = []

    def show_spelling(self, row: Sequence[Marked], colour: str, fill: str, on_fill: str) -> None:
        self._runs = [Run(cell, on_fill, fill) if differs else Run(cell) for cell, differs in row]
        self.show_text("".join(cell for cell, _ in row), colour)
        self.update()

    def runs(self, text: str) -> list[Run]:
        return self._runs
