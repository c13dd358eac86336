"""The letter buttons, in rows that fill the room they are given."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.view import Outcome, View, miss_cost
from hangman_gui.model.preferences import KeyOrder
from hangman_gui.qt.theme import Theme
from hangman_gui.qt.widgets.arrows import neighbour
from hangman_gui.qt.widgets.key_rows import GAP, rows_of, start_on_the_right
from hangman_gui.qt.widgets.letter_key import LetterKey
from hangman_gui.text.translation import tr
from hangman_gui.words.shipped.romanised import spellings

_WIDEST_KEY = 1.3
_TALLEST_KEY = 1.05


class Keyboard(QWidget):
    """The on-screen keyboard: a button for each key of the round's alphabet."""

    pressed = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Letters"))
        self.keys: dict[str, LetterKey] = {}
        self._alphabet: Alphabet | None = None
        self._order = KeyOrder.ALPHABET

    def show_view(self, view: View, order: KeyOrder, theme: Theme) -> None:
        if (view.alphabet, order) != (self._alphabet, self._order):
            self._alphabet, self._order = view.alphabet, order
            self._make_keys(view.alphabet)
            self._arrange()
        outcomes = {move.key: move.outcome for move in view.moves} | {view.given: Outcome.HIT}
        for key, button in self.keys.items():
            button.theme = theme
            cost = miss_cost(key, view.rules, view.alphabet)
            button.show_state(view.face(key), outcomes.get(key), cost)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if board := self.parentWidget():
            QApplication.sendEvent(board, event)

    def step_focus(self, event: QKeyEvent) -> bool:
        """Moves the focus as an arrow key says. From anywhere else, an arrow goes to the first key."""
        in_order = "".join(self._rows(self.size())).replace(GAP, "")
        if target := neighbour([self.keys[key] for key in in_order], event):
            target.setFocus(Qt.FocusReason.TabFocusReason)
        return target is not None

    def _make_keys(self, alphabet: Alphabet) -> None:
        for key in set(self.keys).difference(alphabet.keys):
            gone = self.keys.pop(key)
            if gone.hasFocus() and (board := self.parentWidget()):
                board.setFocus()
            gone.setParent(None)
            gone.deleteLater()
        for key in alphabet.keys:
            if key not in self.keys:
                self.keys[key] = LetterKey(self, key)
                self.keys[key].clicked.connect(self._clicked)
                self.keys[key].show()
            self.keys[key].sound = (
                spellings("zh").get(key, ("",))[0] if alphabet.language.code == "zh" else ""
            )

    def _clicked(self) -> None:
        if isinstance(button := self.sender(), LetterKey):
            self.pressed.emit(button.key)

    def _rows(self, room: QSize) -> list[str]:
        keys = self._alphabet.keys if self._alphabet else ""
        return rows_of(keys, self._order, room.width(), room.height())

    def _arrange(self) -> None:
        if not self._alphabet:
            return
        rows = self._rows(self.size())
        size = _key_size(rows, self.size())
        width, height = size.width(), size.height()
        top = (self.height() - height * len(rows)) // 2
        before, from_the_right = None, start_on_the_right(self._alphabet.keys)
        for number, row in enumerate(rows):
            left = (self.width() - width * len(row)) // 2
            for place, key in enumerate(row):
                if key == GAP:
                    continue
                column = len(row) - 1 - place if from_the_right else place
                self.keys[key].setGeometry(QRect(left + column * width, top + number * height, width, height))
                if before:
                    self.setTabOrder(before, self.keys[key])
                before = self.keys[key]


def _key_size(rows: list[str], room: QSize) -> QSize:
    width = room.width() // max(map(len, rows))
    height = min(room.height() // len(rows), round(width * _TALLEST_KEY))
    return QSize(min(width, round(height * _WIDEST_KEY)), height)
