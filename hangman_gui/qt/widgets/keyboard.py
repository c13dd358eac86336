"""The letter buttons, in rows that fill the room they are given."""

from math import ceil

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.letters import is_right_to_left
from hangman_gui.engine.view import Outcome, View, miss_cost
from hangman_gui.model.preferences import KeyOrder
from hangman_gui.qt.theme import Theme
from hangman_gui.qt.widgets.arrows import neighbour
from hangman_gui.qt.widgets.letter_key import LetterKey
from hangman_gui.text.translation import tr
from hangman_gui.words.shipped.romanised import spellings

_LAYOUTS = {
    KeyOrder.QWERTY: ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    KeyOrder.AZERTY: ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    KeyOrder.QWERTZ: ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
}
_WIDEST_KEY = 1.3
_TALLEST_KEY = 1.15


class Keyboard(QWidget):
    """The on-screen keyboard: a button for each key of the round's alphabet."""

    pressed = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Letters"))
        self.keys: dict[str, LetterKey] = {}
        self._alphabet: Alphabet | None = None
        self._order = KeyOrder.ALPHABET

    @property
    def arrangement(self) -> object:
        """A value that changes whenever `height_needed` may."""
        return self._alphabet, self._order

    def show_view(self, view: View, order: KeyOrder, theme: Theme) -> None:
        if (view.alphabet, order) != (self._alphabet, self._order):
            self._alphabet, self._order = view.alphabet, order
            self._make_keys(view.alphabet)
            self._arrange()
        outcomes = {move.key: move.outcome for move in view.moves} | {view.given: Outcome.HIT}
        for key, button in self.keys.items():
            button.theme = theme
            button.show_state(view.face(key), outcomes.get(key), miss_cost(key, view.rules, view.alphabet))

    def height_needed(self, room: QSize) -> int:
        rows = self._rows(room)
        return len(rows) * _key_size(rows, room).height() if rows else room.height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if board := self.parentWidget():
            QApplication.sendEvent(board, event)

    def step_focus(self, event: QKeyEvent) -> bool:
        """Moves the focus as an arrow key says. From anywhere else, an arrow goes to the first key."""
        if target := neighbour([self.keys[key] for row in self._rows(self.size()) for key in row], event):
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
        layout = _LAYOUTS.get(self._order, ())
        if layout and sum(key.isascii() for key in keys) > len(keys) / 3:
            extras = "".join(key for key in keys if not key.isascii())
            rows = ["".join(key for key in row if key in keys) for row in layout]
            if len(extras) <= 4:
                rows[-1] += extras
            else:
                rows += _in_rows(extras, ceil(len(extras) / max(12, len(extras) / 3)))
            return [row for row in rows if row]  # A list of no known language has only its own letters.

        def key_side(row_count: int) -> float:
            return min(room.width() / max(1, ceil(len(keys) / row_count)), room.height() / row_count)

        return _in_rows(keys, max(range(1, 9), key=key_side))

    def _arrange(self) -> None:
        if not self.keys:
            return
        rows = self._rows(self.size())
        size = _key_size(rows, self.size())
        width, height = size.width(), size.height()
        top = (self.height() - height * len(rows)) // 2
        before = None
        for number, row in enumerate(rows):
            left = (self.width() - width * len(row)) // 2
            for place, key in enumerate(row):
                column = len(row) - 1 - place if is_right_to_left(rows[0][0]) else place
                self.keys[key].setGeometry(QRect(left + column * width, top + number * height, width, height))
                if before:
                    self.setTabOrder(before, self.keys[key])
                before = self.keys[key]


def _key_size(rows: list[str], room: QSize) -> QSize:
    width = room.width() // max(map(len, rows))
    height = min(room.height() // len(rows), round(width * _TALLEST_KEY))
    return QSize(min(width, round(height * _WIDEST_KEY)), height)


def _in_rows(keys: str, count: int) -> list[str]:
    length = max(1, ceil(len(keys) / count))
    return [keys[start : start + length] for start in range(0, len(keys), length)]
