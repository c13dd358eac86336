"""How the board's room is shared out. `board_measures` gives the sizes, so no text can ask for more."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from hangman_gui.game.statuses import Stage
from hangman_gui.qt.painting.shapes import mirrored
from hangman_gui.qt.theme import text_scale
from hangman_gui.qt.widgets.board_measures import Measures, measure, row_scale
from hangman_gui.qt.widgets.board_parts import BoardParts
from hangman_gui.qt.widgets.button import Button
from hangman_gui.qt.widgets.fitted_label import FittedLabel
from hangman_gui.text.ways import streak

if TYPE_CHECKING:
    from hangman_gui.qt.widgets.spelling_sheet import SpellingSheet

# A longer word takes room from the drawing and the keys.
_LONG_WORD = 18
_LONG_NOTICE = 100
_BETWEEN_STRIPS = 8
_LOWEST_BUTTON = 26
_TWO_SMALL_LINES = 30
# In heights. A longer label is made smaller, so that it does not shrink the other buttons.
_WIDEST_BUTTON = 9
# Such a clue is a word or two, and can be large.
_SHORT_CLUE = range(1, 22)


class BoardLayout(QLayout):
    """The layout of the board's parts. It works from left to right, and mirrors each place afterwards."""

    def __init__(self, board: BoardParts) -> None:
        super().__init__(board)
        self._board = board
        self._items: list[QLayoutItem] = []
        self._arranged_for: object = None
        self._streak = streak(10)
        self._unit = 1.0
        """The scale of the rows: 1 in a window of 960 by 660, at the usual text size."""
        self._type_unit = 1.0
        """The scale of the text in them."""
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
            (board.layoutDirection(), text_scale(), board.scoreboard.isHidden()),
            len(board.notices.label.text()) > _LONG_NOTICE,
            [
                (each, each.text())
                for each in board.children()
                if isinstance(each, Button) and not each.isHidden()
            ],
            (board.notices.isHidden(), board.topic.isHidden(), board.clue.isHidden(), board.status.text()),
            (len(board.clue.text()) in _SHORT_CLUE, bool(board.clue.emoji)),
            (board.word.length > _LONG_WORD, len(board.keyboard.keys)),
            board.sheet and (board.sheet.isHidden(), board.sheet.stage),
        )
        if wanted != self._arranged_for:
            self._arranged_for = wanted
            self._share_out(area.size())

    def _share_out(self, size: QSize) -> None:
        board = self._board
        notice = 120 if len(board.notices.label.text()) > _LONG_NOTICE else 54
        strips = [(board.notices, notice + _BETWEEN_STRIPS), (board.scoreboard, 46 + _BETWEEN_STRIPS)]
        sizes = measure(
            size.width(),
            size.height(),
            text_scale=text_scale(),
            key_count=len(board.keyboard.keys),
            long_word=board.word.length > _LONG_WORD,
            strips=sum(height for strip, height in strips if not strip.isHidden()),
        )
        self._unit = unit = sizes.unit
        self._type_unit = unit * row_scale(text_scale())
        gap, between = sizes.gap, int(_BETWEEN_STRIPS * unit)
        rest = QRect((size.width() - sizes.width) // 2, gap, sizes.width, size.height() - 2 * gap)

        if not board.notices.isHidden():
            self._place_notice(_from_top(rest, notice * unit, between))
        self._place_bar(_from_top(rest, sizes.bar, 0), _from_top(rest, sizes.status, 0))
        if not board.scoreboard.isHidden():
            self._place(board.scoreboard, _from_top(rest, 46 * unit, between))
        middle = _from_top(rest, rest.height() - sizes.keys - gap, gap)
        if board.sheet and not board.sheet.isHidden():
            self._place_spelling(board.sheet, middle)
        else:
            self._place_middle(middle, sizes)
        self._place(board.keyboard, rest)
        self._place(board.end_card, rest)

    def _place_middle(self, room: QRect, sizes: Measures) -> None:
        """The drawing, and beside or under it the word's column."""
        column = QRect(0, 0, sizes.column, sizes.middle)
        if sizes.upright:
            side = min(sizes.scene, sizes.middle)
            scene = QRect(0, 0, min(room.width(), round(side * 1.6)), side)
            spare = max(0, room.height() - side - sizes.middle)
            scene.moveCenter(_from_top(room, side + spare // 2, 0).center())
            column.moveCenter(room.center())
        else:
            scene = QRect(0, 0, sizes.scene, min(sizes.middle, round(sizes.scene * 1.12)))
            for part in (scene, column):
                part.moveCenter(room.center())
            scene.moveLeft(room.left())
            column.moveRight(room.right())
        self._place(self._board.scene, scene)
        self._place(self._board.stars, _from_top(scene, min(scene.width(), scene.height()) * 0.26, 0))
        self._place_round(column)

    def _place_notice(self, room: QRect) -> None:
        strip, gap, side = self._board.notices, round(8 * self._unit), round(43 * self._unit)
        self._place(strip, room)
        width = max(2 * side, strip.dismiss.width_for(side))
        taken = 0 if strip.dismiss.isHidden() else width
        self._place(
            strip.dismiss, QRect(room.right() - width - gap, room.center().y() - side // 2, width, side)
        )
        self._place_text(strip.label, room.adjusted(2 * gap, 0, -taken - 2 * gap, 0), 17)

    def _place_bar(self, bar: QRect, line_under: QRect) -> None:
        """The status stands between the buttons if there is room, and else on the line under them."""
        board, small = self._board, bar.width() // 220
        buttons = [button for button in board.top_buttons if not button.isHidden()]
        room = bar.width() - small * len(buttons)
        height = _height_to_fit(buttons, bar.height(), room)
        widths = _capped(_widths(buttons, height), room)
        spare, x = bar.width() - sum(widths) - small * (len(buttons) - 1), bar.x()
        board.status.set_largest(line_under.height() * 0.72)
        last_on_the_left = board.list_button if board.rules_button.isHidden() else board.rules_button
        for button, width in zip(buttons, widths, strict=True):
            self._place(button, QRect(x, bar.y() + (bar.height() - height) // 2, width, height))
            x += width + small
            if button is last_on_the_left:
                status = QRect(x, bar.y(), max(0, spare - 3 * small), bar.height())
                x += spare
        # With room for a streak before there is one, so that a first win moves nothing.
        if max(board.status.one_line_width(), board.status.width_of(self._streak)) + 2 > status.width():
            status = line_under.adjusted(small, 0, -small, 0)
        self._place(board.status, status)

    def _place_round(self, room: QRect) -> None:
        """The word gets the height that the other rows leave."""
        board, unit = self._board, self._unit
        row, message = 50 * unit, max(_TWO_SMALL_LINES, 44 * unit)
        topic = 0 if board.topic.isHidden() else 32 * unit
        clue = 0 if board.clue.isHidden() and board.clue_button.isHidden() else 60 * unit
        if board.clue.emoji:
            clue += (room.height() - 162 * unit - clue) * 0.25
        word = room.height() - 36 * unit - topic - clue - message - row
        self._place_lives(_from_top(room, 36 * unit, 0))
        self._place_text(board.topic, _from_top(room, topic, 0), 23)
        self._place(board.word, _from_top(room, word, 0))
        clue_room = _from_top(room, clue, 0)
        self._place_text(board.clue, clue_room, 42 if len(board.clue.text()) in _SHORT_CLUE else 27)
        inset = max(0, round((clue - max(30, row * 0.85)) / 2))
        self._place_row([board.clue_button], clue_room.adjusted(0, inset, 0, -inset))
        self._place_text(board.message, _from_top(room, message, 0), 22)
        self._place_row([button for button in board.buttons.all if not button.isHidden()], room)
        if board.solve_bar.is_open:
            self._place_solve_bar(room)

    def _place_spelling(self, sheet: "SpellingSheet", room: QRect) -> None:
        """The clue, the message, the sheet and the buttons, one under the other in the middle."""
        board, unit, height = self._board, self._unit, room.height()
        row, message = 50 * unit, max(_TWO_SMALL_LINES, 44 * unit)
        topic = 0 if board.topic.isHidden() else 32 * unit
        is_tall = sheet.stage is Stage.CORRECTING
        paper = min(230 * unit, height * 0.52) if is_tall else min(100 * unit, height * 0.25)
        gap = round(height * 0.025)
        spare = height - row - message - topic - paper - gap
        clue = 0 if board.clue.isHidden() else min(spare, (190 if board.clue.emoji else 120) * unit)
        _from_top(room, (spare - clue) / 2, 0)
        self._place_text(board.topic, _from_top(room, topic, 0), 21)
        self._place_text(
            board.clue, _from_top(room, clue, 0), 42 if len(board.clue.text()) in _SHORT_CLUE else 32
        )
        self._place_text(board.message, _from_top(room, message, 0), 24)
        inset = max(0, round((room.width() - 760 * unit) / 2))
        self._place(sheet, _from_top(room, paper, gap).adjusted(inset, 0, -inset, 0))
        self._place_row([each for each in board.buttons.all if not each.isHidden()], _from_top(room, row, 0))

    def _place_solve_bar(self, room: QRect) -> None:
        bar, inset = self._board.solve_bar, round(room.height() * 0.06)
        taken = min(sum(button.width_for(room.height()) for button in bar.buttons), room.width() * 6 // 10)
        self._place(bar.field, room.adjusted(0, inset, -taken - inset, -inset))
        room.setLeft(room.right() + 1 - taken)
        self._place_row(bar.buttons, room)

    def _place_lives(self, room: QRect) -> None:
        gap = room.width() // 70
        hearts = round(min(room.height() * 7.6, room.width() * 0.52))
        self._board.guesses_left.set_largest(min(20 * self._type_unit, room.width() / 22))
        x = room.x() + max(0, room.width() - hearts - gap - self._board.guesses_left.one_line_width()) // 2
        self._place(self._board.hearts, QRect(x, room.y(), hearts, room.height()))
        room.setLeft(x + hearts + gap)
        self._place(self._board.guesses_left, room)

    def _place_row(self, buttons: Sequence[Button], room: QRect) -> None:
        height = _height_to_fit(buttons, room.height(), room.width())
        widths = _capped(_widths(buttons, height), room.width())
        x = room.x() + (room.width() - sum(widths)) // 2
        for button, width in zip(buttons, widths, strict=True):
            self._place(button, QRect(x, room.y() + (room.height() - height) // 2, width, height))
            x += width

    def _place_text(self, label: FittedLabel, room: QRect, largest: float) -> None:
        label.set_largest(largest * self._type_unit)
        self._place(label, room)

    def _place(self, widget: QWidget, room: QRect) -> None:
        widget.setGeometry(mirrored(self._board, room))


def _height_to_fit(buttons: Sequence[Button], height: int, room: int) -> int:
    """Buttons that do not fit side by side become smaller together."""
    while height > _LOWEST_BUTTON and sum(_widths(buttons, height)) > room:
        height -= 1
    return height


def _widths(buttons: Sequence[Button], height: int) -> list[int]:
    return [min(button.width_for(height), _WIDEST_BUTTON * height) for button in buttons]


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
