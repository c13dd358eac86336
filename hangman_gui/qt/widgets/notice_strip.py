"""A strip above the board, which does not stop play."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.qt.painting.shapes import painting, rounded
from hangman_gui.qt.theme import LIGHT, Theme
from hangman_gui.qt.widgets.button import Button
from hangman_gui.qt.widgets.fitted_label import FittedLabel
from hangman_gui.text.translation import tr


class NoticeStrip(QWidget):
    """A strip above the board, for news and warnings.

    News stays until it is dismissed. A warning stays for as long as it is true.
    """

    changed = Signal()

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.label = FittedLabel(board, "notice")
        self.dismiss = Button(board, "dismiss_button", tr("OK"))
        self.dismiss.clicked.connect(self._dismiss)
        self._board, self._theme = board, LIGHT
        self._news = self.warning = ""
        self._show()

    def show_theme(self, theme: Theme) -> None:
        self._theme = self.dismiss.theme = theme
        self.label.show_text(self.label.text(), theme.on_gold)

    def add_news(self, text: str) -> None:
        if text not in self._news:
            self._news = f"{self._news} {text}".strip()
            self._show()

    def show_warning(self, text: str) -> None:
        if text != self.warning:
            self.warning = text
            self._show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            rounded(
                painter, self.rect().toRectF(), min(self.height() / 4, self.width() / 70), self._theme.gold
            )

    def _dismiss(self) -> None:
        self._board.setFocus()
        self._news = ""
        self._show()

    def _show(self) -> None:
        text = "\n".join(filter(None, (self.warning, self._news)))
        self.label.show_text(text, self._theme.on_gold)
        for widget in (self, self.label):
            widget.setVisible(bool(text))
        self.dismiss.setVisible(bool(self._news))
        self.changed.emit()
