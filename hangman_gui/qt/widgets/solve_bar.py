"""Where the whole word is entered. It takes the place of the buttons, so the board stays in sight."""

import unicodedata
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from hangman_gui.engine import hangul
from hangman_gui.engine.languages import ENGLISH, Language
from hangman_gui.engine.letters import cells
from hangman_gui.engine.marks import has_marks, marked, with_key
from hangman_gui.engine.view import View
from hangman_gui.qt.theme import Theme, font
from hangman_gui.qt.widgets.button import Button, Tone
from hangman_gui.text.escaping import menu_text
from hangman_gui.text.translation import tr

if TYPE_CHECKING:
    from hangman_gui.qt.widgets.word_field import WordField

# The face of the button that adds a mark. Any other language shows its ka with a vowel sign.
_MARK_FACES = {"ja": "がっ", "ko": "ㄲ", "th": "กิ", "lo": "ກິ"}


class SolveBar(QObject):
    """Solve's text field and its buttons. The board's layout places them."""

    submitted = Signal(str)
    edited = Signal(object)
    """The text so far, or None when the bar is put away."""
    cancelled = Signal()

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.is_open = False
        self._language = ENGLISH
        self._all_buttons = (
            Button(board, "mark_button"),
            Button(board, "erase_button", tr("Erase")),
            Button(board, "try_button", tr("Try")),
            Button(board, "cancel_solve_button", tr("Cancel")),
        )
        self._mark_button, _, try_button, _ = self._all_buttons
        self._mark_button.setAccessibleName(tr("Add a mark to the last letter"))
        self._mark_button.setToolTip(self._mark_button.accessibleName())
        try_button.set_tone(Tone.PRIMARY)
        slots = self._offer_marks, self._erase, self._submit, self._cancel
        for button, slot in zip(self._all_buttons, slots, strict=True):
            button.clicked.connect(slot)
            button.hide()
        self._board = board

    @property
    def buttons(self) -> tuple[Button, ...]:
        """The button for marks is there only in a language that has them."""
        return self._all_buttons if has_marks(self._language) else self._all_buttons[1:]

    @cached_property
    def field(self) -> "WordField":
        """The text field. It is made when it is first wanted, to spare the start."""
        from hangman_gui.qt.widgets.word_field import WordField

        field = WordField(self._board, "solve_field", tr("The whole word"))
        field.textChanged.connect(self._tell_the_text)
        field.composed.connect(self._tell_the_text)
        for before, after in pairwise((self._mark_button, field, *self._all_buttons)):
            QWidget.setTabOrder(before, after)
        return field

    def show_view(self, view: View, theme: Theme) -> None:
        self._language = view.alphabet.language
        for button in self._all_buttons:
            button.theme = theme
        if self.is_open:
            self.field.show_theme(theme)

    def open(self) -> None:
        self.is_open = True
        self._mark_button.set_label(_mark_face(self._language))
        for widget in (self.field, *self.buttons):
            widget.show()
        self.field.setFocus()
        self._tell_the_text()

    def put_away(self) -> None:
        if self.is_open:
            self.is_open = False
            self.field.replace_text("")
            self._board.setFocus()
            for widget in (self.field, *self._all_buttons):
                widget.hide()
            self.edited.emit(None)

    def insert(self, typed: str) -> None:
        """Takes what was typed while one of the buttons had the focus."""
        self.field.insert(typed)
        if hangul.is_hangul(typed[0]):
            self.field.setText(hangul.joined(self.field.text()))

    def press(self, key: str) -> None:
        """Adds an on-screen key to the end of the word."""
        self.field.replace_text(with_key(self.field.whole_text(), key, self._language))

    def key_pressed(self, event: QKeyEvent) -> bool:
        """Whether the key was the bar's. These reach the board from the field, which has no use for them."""
        if not self.is_open:
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.field.once_composed(self._submit)
        elif event.key() == Qt.Key.Key_Escape:
            self.field.once_composed(self._cancel)
        elif event.key() == Qt.Key.Key_Backspace:
            self._erase()
        else:
            return False
        return True

    def _tell_the_text(self) -> None:
        if self.is_open:
            self.edited.emit(self.field.whole_text())

    def _offer_marks(self) -> None:
        menu, text = QMenu(self._mark_button), self.field.whole_text()
        menu.setObjectName("mark_menu")
        menu.setFont(font(max(20, round(self.field.height() * 0.5)), heavy=True))
        for choice in marked(text, self._language):
            menu.addAction(menu_text("".join(cells(choice)[len(cells(text)) - 1 :]))).setData(choice)
        if menu.isEmpty():
            menu.addAction(tr("First enter a letter that takes a mark")).setEnabled(False)
        menu.triggered.connect(self._take_mark)
        menu.aboutToHide.connect(menu.deleteLater)
        self._mark_button.drop_down(menu)

    def _take_mark(self, action: QAction) -> None:
        self.field.replace_text(action.data())

    def _erase(self) -> None:
        self.field.erase()

    def _submit(self) -> None:
        if self.is_open:
            self.submitted.emit(self.field.whole_text())

    def _cancel(self) -> None:
        if self.is_open:
            self.cancelled.emit()


def _mark_face(language: Language) -> str:
    if language.code in _MARK_FACES or not language.marks:
        return _MARK_FACES.get(language.code, "")
    consonant = next(key for key in language.keys if unicodedata.name(key).endswith((" KA", "KAYANNA")))
    return consonant + next(mark for mark in language.marks if "VOWEL SIGN" in unicodedata.name(mark))
