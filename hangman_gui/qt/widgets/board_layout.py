"""How the board's room is shared out. Everything is a share of it, so no text can ask for more."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from hangman_gui.qt.painting.shapes import mirrored
from hangman_gui.qt.widgets.board_parts import BoardParts
from hangman_gui.qt.widgets.button import Button
from hangman_gui.qt.widgets.fitted_label import FittedLabel
from hangman_gui.text.ways import streak

_WIDEST = 1.95
# A longer word takes room from the drawing and the keys.
_LONG_WORD = 24
_BESIDE_A_LONG_WORD = 0.78
_LONG_NOTICE = 100
_PROJECTED = 0.7
# Such a clue is a word or two, and can be large.
_SHORT_CLUE = range(1, 22)


class BoardLayout(QLayout):
    """Places the board's parts. It works from left to right, and mirrors each place as it hands it out."""

    def __init__(self, board: BoardParts) -> None:
        super().__init__(board)
        self._board = board
        self._items: list[QLayoutItem] = []
        self._arranged_for: object = None
        self._streak = streak(10)
        self._unit = 1.0
        """1 in a window of 960 by 660."""
        self.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        for child in board.children():
            if isinstance(child, QWidget):
                self.addWidget(child)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    # Qt expects None past the end, which the stubs of PySide 6.9 do not allow.
    def takeAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override, unused-ignore]
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def sizeHint(self) -> QSize:
        return QSize(960, 660)

    def minimumSize(self) -> QSize:
        return QSize(0, 0)

    def setGeometry(self, area: QRect) -> None:
        """Qt asks again whenever a label's text changes, which is seldom a reason to move anything."""
        super().setGeometry(area)
        board = self._board
        wanted = (
            QRect(area),
            (board.layoutDirection(), board.window().isFullScreen(), board.scoreboard.isHidden()),
            len(board.notices.label.text()) > _LONG_NOTICE,
            [
                (each, each.text())
                for each in board.children()
                if isinstance(each, Button) and not each.isHidden()
            ],
            (board.notices.isHidden(), board.topic.isHidden(), board.clue.isHidden(), board.status.text()),
            (len(board.clue.text()) in _SHORT_CLUE, bool(board.clue.emoji)),
            (board.word.length > _LONG_WORD, board.keyboard.arrangement),
        )
        if wanted != self._arranged_for:
            self._arranged_for = wanted
            self._share_out(area.size())

    def _share_out(self, size: QSize) -> None:
        board = self._board
        upright = size.height() > size.width() * 1.05
        # On a projector the word is what the back row has to read, so all else gives way.
        projected = board.window().isFullScreen()
        unit = min(size.width() / (720 if upright else 900), size.height() / 660)
        self._unit = unit = unit * (_PROJECTED if projected else 1)
        gap = round(14 * unit)
        width = min(size.width() - 3 * gap, round(size.height() * _WIDEST))
        rest = QRect((size.width() - width) // 2, gap, width, size.height() - 2 * gap)

        if not board.notices.isHidden():
            tall = len(board.notices.label.text()) > _LONG_NOTICE
            self._place_notice(_from_top(rest, (92 if tall else 54) * unit, gap // 2))
        self._place_bar(rest, gap)
        if not board.scoreboard.isHidden():
            self._place(board.scoreboard, _from_top(rest, max(30, 46 * unit), gap))
        key_count = len(board.keyboard.keys)
        key_share = 0.37 if key_count <= 44 else 0.42 if key_count <= 70 else 0.46
        if key_count <= 44 and (projected or board.word.length > _LONG_WORD):
            key_share *= _PROJECTED if projected else _BESIDE_A_LONG_WORD
        most = round(min(rest.height() * key_share, width * (0.36 if key_count <= 44 else 0.5)))
        middle = _from_top(rest, rest.height() - board.keyboard.height_needed(QSize(width, most)) - gap, gap)
        self._place(board.keyboard, rest)
        self._place(board.end_card, rest)

        if upright:
            scene = _from_top(middle, min(middle.height() * 0.46, width * 0.8), gap)
            inset = max(0, (width - round(scene.height() * 1.6)) // 2)
            scene.adjust(inset, 0, -inset, 0)
        else:
            share = 0.2 if projected else 0.38 if board.word.length <= _LONG_WORD else 0.26
            scene_width = round(min(middle.height() * 1.08, width * share))
            scene_height = min(middle.height(), round(scene_width * 1.25))
            scene = QRect(
                middle.x(), middle.y() + (middle.height() - scene_height) // 2, scene_width, scene_height
            )
            middle.setLeft(scene.right() + round(1.5 * gap))
        self._place(board.scene, scene)
        self._place(board.stars, _from_top(scene, min(scene.width(), scene.height()) * 0.26, 0))
        self._place_round(middle)

    def _place_notice(self, room: QRect) -> None:
        strip, gap, side = self._board.notices, round(8 * self._unit), round(43 * self._unit)
        self._place(strip, room)
        taken = 0 if strip.dismiss.isHidden() else 2 * side
        self._place(
            strip.dismiss, QRect(room.right() - 2 * side - gap, room.center().y() - side // 2, 2 * side, side)
        )
        self._place_text(strip.label, room.adjusted(2 * gap, 0, -taken - 2 * gap, 0), 17)

    def _place_bar(self, rest: QRect, gap: int) -> None:
        """The status stands between the buttons if there is room, and else on a line of its own."""
        board, small = self._board, round(4 * self._unit)
        bar = _from_top(rest, max(34, 48 * self._unit), 0)
        buttons = [button for button in board.top_buttons if not button.isHidden()]
        widths = _capped(
            [button.width_for(bar.height()) for button in buttons], bar.width() - small * len(buttons)
        )
        spare, x = bar.width() - sum(widths) - small * (len(buttons) - 1), bar.x()
        board.status.set_largest(18 * self._unit)
        last_on_the_left = board.list_button if board.rules_button.isHidden() else board.rules_button
        for button, width in zip(buttons, widths, strict=True):
            self._place(button, QRect(x, bar.y(), width, bar.height()))
            x += width + small
            if button is last_on_the_left:
                status = QRect(x, bar.y(), max(0, spare - 3 * small), bar.height())
                x += spare
        # With room for a streak before there is one, so that a first win moves nothing.
        if max(board.status.one_line_width(), board.status.width_of(self._streak)) * 0.85 > status.width():
            status = _from_top(rest, 26 * self._unit, 0).adjusted(small, 0, -small, 0)
            gap //= 3
        self._place(board.status, status)
        _from_top(rest, 0, gap)

    def _place_round(self, room: QRect) -> None:
        board, unit, height = self._board, self._unit, room.height()
        row = max(34, min(52 * unit, height * 0.16))
        self._place_lives(_from_top(room, min(40 * unit, height * 0.11), 0))
        topic = 0 if board.topic.isHidden() else min(40 * unit, height * 0.1)
        self._place_text(board.topic, _from_top(room, topic, 0), 23)
        clue, message = 0.0, max(30, min(56 * unit, height * 0.13))
        if not (board.clue.isHidden() and board.clue_button.isHidden()):
            clue = min(110 * unit, height * (0.18 if board.word.length <= _LONG_WORD else 0.14))
        if board.clue.emoji:
            clue = height * 0.29
        self._place(board.word, _from_top(room, room.height() - clue - message - row, 0))
        clue_room = _from_top(room, clue, 0)
        largest = 42 if len(board.clue.text()) in _SHORT_CLUE else 36 if board.window().isFullScreen() else 27
        self._place_text(board.clue, clue_room, largest)
        inset = max(0, round((clue - max(30, row * 0.85)) / 2))
        self._place_row([board.clue_button], clue_room.adjusted(0, inset, 0, -inset))
        self._place_text(board.message, _from_top(room, message, 0), 22)
        self._place_row([button for button in board.buttons.all if not button.isHidden()], room)
        if board.solve_bar.is_open:
            self._place_solve_bar(room)

    def _place_solve_bar(self, room: QRect) -> None:
        bar, inset = self._board.solve_bar, round(room.height() * 0.06)
        taken = min(sum(button.width_for(room.height()) for button in bar.buttons), room.width() * 6 // 10)
        self._place(bar.field, room.adjusted(0, inset, -taken - inset, -inset))
        room.setLeft(room.right() + 1 - taken)
        self._place_row(bar.buttons, room)

    def _place_lives(self, room: QRect) -> None:
        gap = round(8 * self._unit)
        hearts = round(min(room.height() * 7.2, room.width() * 0.52))
        self._board.guesses_left.set_largest(hearts / 14)
        x = room.x() + max(0, room.width() - hearts - gap - self._board.guesses_left.one_line_width()) // 2
        self._place(self._board.hearts, QRect(x, room.y(), hearts, room.height()))
        room.setLeft(x + hearts + gap)
        self._place(self._board.guesses_left, room)

    def _place_row(self, buttons: Sequence[Button], room: QRect) -> None:
        height = room.height()
        while height > 26 and sum(button.width_for(height) for button in buttons) > room.width():
            height -= 2
        widths = _capped([button.width_for(height) for button in buttons], room.width())
        x = room.x() + (room.width() - sum(widths)) // 2
        for button, width in zip(buttons, widths, strict=True):
            self._place(button, QRect(x, room.y() + (room.height() - height) // 2, width, height))
            x += width

    def _place_text(self, label: FittedLabel, room: QRect, largest: float) -> None:
        label.set_largest(largest * self._unit)
        self._place(label, room)

    def _place(self, widget: QWidget, room: QRect) -> None:
        widget.setGeometry(mirrored(self._board, room))


def _capped(widths: list[int], room: int) -> list[int]:
    """Where they do not all fit, each gives a little, and then the widest give the rest."""
    usual = sum(min(width, room * 0.45) for width in widths)
    if usual > room:
        widths = [int(width * max(0.8, room / usual)) for width in widths]
    most = max(widths, default=0)
    while most > 1 and sum(min(width, most) for width in widths) > room:
        most -= 1 + most // 100
    return [min(width, most) for width in widths]


def _from_top(rest: QRect, height: float, gap: int) -> QRect:
    """Cuts a strip off the top of `rest`."""
    strip = QRect(rest.x(), rest.y(), rest.width(), round(height))
    rest.setTop(rest.y() + strip.height() + gap)
    return strip
