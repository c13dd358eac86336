"""Where the whole word is entered. It takes the place of the buttons, so the board stays in sight."""

from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from hangman_gui.engine.view import View
from hangman_gui.qt.theme import Theme, font
from hangman_gui.qt.widgets.button import Button, Tone
from hangman_gui.text.rounds import spoken_word
from hangman_gui.text.translation import tr
from hangman_gui.words.limits import MOST_CHARACTERS


class _Field(QLineEdit):
    """A text field whose letters grow with it."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFont(font(round(self.height() * 0.5), heavy=True))


class SolveBar(QObject):
    """Solve's text field and its buttons. The board's layout places them."""

    submitted = Signal(str)
    closed = Signal()

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.is_open = False
        self.buttons = (
            Button(board, "erase_button", tr("Erase")),
            Button(board, "try_button", tr("Try")),
            Button(board, "cancel_solve_button", tr("Cancel")),
        )
        self.buttons[1].set_tone(Tone.PRIMARY)
        for button, slot in zip(self.buttons, (self._erase, self._submit, self._cancel), strict=True):
            button.clicked.connect(slot)
            button.hide()
        self._board = board

    @cached_property
    def field(self) -> QLineEdit:
        """The text field. It is made when it is first wanted, to spare the start."""
        field = _Field(self._board, maxLength=MOST_CHARACTERS, alignment=Qt.AlignmentFlag.AlignCenter)
        field.setObjectName("solve_field")
        field.setAccessibleName(tr("The whole word"))
        field.setInputMethodHints(Qt.InputMethodHint.ImhNoPredictiveText)
        for before, after in pairwise((self.buttons[0], field, *self.buttons)):
            QWidget.setTabOrder(before, after)
        return field

    def show_view(self, view: View, theme: Theme) -> None:
        for button in self.buttons:
            button.theme = theme
        if self.is_open:
            self.field.setAccessibleDescription(spoken_word(view))
            self.field.setStyleSheet(
                f"""QLineEdit {{ background: {theme.surface}; color: {theme.text}; border-radius: 8px;
                    border: 2px solid {theme.muted}; }} QLineEdit:focus {{ border-color: {theme.accent}; }}"""
            )

    def open(self) -> None:
        self.is_open = True
        for widget in (self.field, *self.buttons):
            widget.show()
        self.field.setFocus()

    def put_away(self) -> None:
        if self.is_open:
            self.is_open = False
            self._board.setFocus()
            self.field.clear()
            for widget in (self.field, *self.buttons):
                widget.hide()

    def key_pressed(self, event: QKeyEvent) -> bool:
        """Whether the key was the bar's. These reach the board from the field, which has no use for them."""
        if not self.is_open:
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self._submit()
        elif event.key() == Qt.Key.Key_Escape:
            self._cancel()
        elif event.key() == Qt.Key.Key_Backspace:
            self._erase()
        else:
            return False
        return True

    def _erase(self) -> None:
        self.field.backspace()

    def _submit(self) -> None:
        self.submitted.emit(self.field.text())

    def _cancel(self) -> None:
        self.put_away()
        self.closed.emit()
