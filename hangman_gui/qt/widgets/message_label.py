"""The line under the word. When it names a lost word, the letters that were missing stand out."""

from PySide6.QtWidgets import QWidget

from hangman_gui.engine.letters import cells
from hangman_gui.engine.view import View
from hangman_gui.qt.theme import LIGHT, Theme
from hangman_gui.qt.widgets.marked_label import MarkedLabel, Run


class MessageLabel(MarkedLabel):
    """The label that says what the last move did."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "message", heavy=True)
        self._lost: View | None = None
        self._theme = LIGHT

    def mark_the_word(self, view: View, theme: Theme) -> None:
        self._lost, self._theme = view if view.over and not view.won else None, theme

    def runs(self, text: str) -> list[Run]:
        view, theme = self._lost, self._theme
        # The word comes last, after a sentence that may hold it too: The word was “the”.
        if view is None or not view.word or (at := text.rfind(view.word)) < 0:
            return []
        row = zip(cells(view.word), view.pattern, strict=True)
        return [Run(text[:at]), *(Run(cell, theme.text if shown else theme.accent) for cell, shown in row)]
