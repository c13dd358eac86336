"""The text size: Ctrl+plus, Ctrl+minus and Ctrl+0.

It is kept in the application's font, from which menus, dialogs and the board all take their scale.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QSize
from PySide6.QtWidgets import QApplication, QMainWindow

from hangman_gui.game.game import Game
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.theme import TEXT_PIXELS, font, text_scale
from hangman_gui.qt.widgets.board import Board
from hangman_gui.qt.widgets.board_measures import row_scale
from hangman_gui.text.translation import tr

if TYPE_CHECKING:
    from hangman_gui.qt.menus import Menus

_USUAL = 100
PERCENTAGES = (85, _USUAL, 115, 130, 150, 175, 200)


def use_text_size(percent: int) -> bool:
    """Returns whether that changed anything."""
    wanted = font(round(TEXT_PIXELS * _nearest(percent) / 100))
    changes = wanted != QApplication.font()
    if changes:
        QApplication.setFont(wanted)
    return changes


class TextSizeCommands(QObject):
    """Steps through the sizes. The window grows with the text, as far as its screen allows."""

    def __init__(self, window: QMainWindow, board: Board, controller: Controller, menus: "Menus") -> None:
        super().__init__(board)
        self._window, self._board, self._controller = window, board, controller
        self._size_given, self._size_at_usual = QSize(), QSize()
        self._place_given, self._place_chosen = QPoint(), QPoint()
        menus.larger_text.triggered.connect(self._larger)
        menus.smaller_text.triggered.connect(self._smaller)
        menus.usual_text.triggered.connect(self._usual)

    def _larger(self) -> None:
        self._step(1)

    def _smaller(self) -> None:
        self._step(-1)

    def _usual(self) -> None:
        self._choose(_USUAL)

    def _step(self, steps: int) -> None:
        place = PERCENTAGES.index(_nearest(self._controller.snapshot.preferences.text_size)) + steps
        self._choose(PERCENTAGES[min(max(place, 0), len(PERCENTAGES) - 1)])

    def _choose(self, percent: int) -> None:
        window, controller = self._window, self._controller
        if window.size() != self._size_given:  # The player has resized it since.
            self._size_at_usual = window.size() * (1 / row_scale(text_scale()))
        if window.pos() != self._place_given:
            self._place_chosen = window.pos()
        controller.run(Game.prefer, controller.snapshot.preferences._replace(text_size=percent))
        if not (window.isMaximized() or window.isFullScreen()):
            self._resize(self._size_at_usual * row_scale(text_scale()))
        self._board.say(tr("Text size {number}%", number=percent))

    def _resize(self, wanted: QSize) -> None:
        window, screen = self._window, self._window.screen().availableGeometry()
        border = window.frameSize() - window.size()
        room = (screen.size() - border).expandedTo(window.size())
        self._size_given = wanted.boundedTo(room).expandedTo(window.minimumSize())
        window.resize(self._size_given)
        free = screen.size() - border - self._size_given
        x = max(screen.x(), min(self._place_chosen.x(), screen.x() + free.width()))
        y = max(screen.y(), min(self._place_chosen.y(), screen.y() + free.height()))
        self._place_given = QPoint(x, y)
        if self._place_given != window.pos():
            window.move(self._place_given)


def _nearest(percent: int) -> int:
    return min(PERCENTAGES, key=lambda each: abs(each - percent))
