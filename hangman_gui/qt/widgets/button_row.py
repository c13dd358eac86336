"""The buttons under the word: Help while a round is on, and what to do next once it is over."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from hangman_gui.game.snapshot import Snapshot
from hangman_gui.qt.theme import Theme
from hangman_gui.qt.widgets.button import Button
from hangman_gui.qt.wording import tooltip, tr, why_no_help


class ButtonRow:
    def __init__(self, board: QWidget) -> None:
        self.help = Button(board, "help_button")
        self.clue = Button(board, "clue_button", tr("Show clue"))
        self.next = Button(board, "next_button")
        self.copy = Button(board, "copy_button", tr("Copy result"))
        self.review = Button(board, "review_button", tr("Review"))
        self.look_up = Button(board, "look_up_button", tr("Look up"))
        self.next.primary = True
        self.look_up.setToolTip(tr("Open this word in Wiktionary, in your browser"))
        self._board = board
        self._shown: list[Button] = []
        self._room = QRect()

    def show_snapshot(self, snapshot: Snapshot, theme: Theme, clue_is_hidden: bool) -> None:
        view = snapshot.view
        wanted = {
            self.help: not view.over and view.rules.help_cost is not None,
            self.clue: clue_is_hidden,
            self.next: view.over,
            self.copy: view.over and bool(snapshot.day),
            self.review: view.over and bool(view.moves),
            self.look_up: view.over,
        }
        self.help.set_label(tr("Help: a letter for {cost} guesses").format(cost=view.rules.help_cost))
        if self.help.dimmed == view.can_help:
            self.help.dimmed = not view.can_help
            self.help.update()
        hint = tr("Reveals one letter. Its key is !") if view.can_help else why_no_help(view)
        self.help.setToolTip(tooltip(hint))
        self.help.setAccessibleDescription(hint)
        self.next.set_label(_next_label(snapshot))
        for button, shown in wanted.items():
            button.theme = theme
            if button.hasFocus() and not shown:  # Qt would hand the focus to a letter.
                self._board.setFocus()
            button.setVisible(shown)
        self._shown = [button for button, shown in wanted.items() if shown]
        self.place(self._room)

    def place(self, room: QRect) -> None:
        self._room = room
        height = room.height()
        while height > 20 and sum(button.width_for(height) for button in self._shown) > room.width():
            height -= 2
        widths = [button.width_for(height) for button in self._shown]
        x = room.x() + (room.width() - sum(widths)) // 2
        for button, width in zip(self._shown, widths, strict=True):
            button.setGeometry(x, room.y() + (room.height() - height) // 2, width, height)
            x += width


def _next_label(snapshot: Snapshot) -> str:
    if snapshot.duel:
        return tr("Swap (Enter)")
    return tr("See results (Enter)") if snapshot.ends_the_list else tr("Next word (Enter)")
