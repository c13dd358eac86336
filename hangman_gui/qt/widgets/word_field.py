"""The field in which a whole word is written, for Solve and for Spell it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from hangman_gui.qt.theme import Theme, font
from hangman_gui.words.limits import MOST_CHARACTERS

_COMMIT_MS = 150


class WordField(QLineEdit):
    """A text field whose letters grow with it, and that knows what an input method is still composing."""

    composed = Signal()
    preedit = ""
    awaits_commit = False
    """Whether the preedit has gone without a commit. Fcitx sends that only after the key that caused it."""

    def __init__(self, parent: QWidget, name: str, spoken: str) -> None:
        super().__init__(parent, maxLength=MOST_CHARACTERS, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setInputMethodHints(Qt.InputMethodHint.ImhNoPredictiveText)

    def show_theme(self, theme: Theme) -> None:
        self.setStyleSheet(
            f"""QLineEdit {{ background: {theme.surface}; color: {theme.text}; border-radius: 8px;
                border: 2px solid {theme.muted}; }} QLineEdit:focus {{ border-color: {theme.accent}; }}"""
        )

    def erase(self) -> None:
        if self.preedit:
            self.replace_text(self.whole_text())
        self.backspace()

    def once_composed(self, action: Callable[[], None]) -> None:
        if self.awaits_commit:
            QTimer.singleShot(_COMMIT_MS, self, action)
        else:
            action()

    def whole_text(self) -> str:
        text = self.text().encode("utf-16-le")
        cut = 2 * self.cursorPosition()  # Qt counts in UTF-16.
        return text[:cut].decode("utf-16-le") + self.preedit + text[cut:].decode("utf-16-le")

    def replace_text(self, text: str) -> None:
        """Ends any composing too, which would else go on from letters that are no longer there."""
        if self.preedit:
            QGuiApplication.inputMethod().reset()
            self.inputMethodEvent(QInputMethodEvent())
        self.awaits_commit = False
        self.setText(text)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        was_composing = bool(self.preedit) or self.awaits_commit
        self.preedit = event.preeditString()
        self.awaits_commit = was_composing and not (self.preedit or event.commitString())
        super().inputMethodEvent(event)
        self.composed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFont(font(round(self.height() * 0.5), heavy=True))
