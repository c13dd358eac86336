"""The keys that repeat the round to a screen reader."""

from PySide6.QtCore import QObject

from hangman_gui.qt.controller import Controller
from hangman_gui.qt.menus import Menus
from hangman_gui.qt.widgets.announcing import announcer
from hangman_gui.qt.widgets.board import Board
from hangman_gui.text import narration


class RepeatCommands(QObject):
    """The handlers of those keys. They cost nothing, and give away nothing that the screen hides."""

    def __init__(self, board: Board, controller: Controller, menus: Menus) -> None:
        super().__init__(board)
        self._board, self._controller, self._menus = board, controller, menus
        menus.repeat_word.triggered.connect(self._word)
        menus.repeat_misses.triggered.connect(self._misses)
        menus.repeat_clue.triggered.connect(self._clue)
        menus.repeat_standing.triggered.connect(self._standing)

    def _word(self) -> None:
        if word := narration.word(self._controller.snapshot):
            announcer(self._board).say(word)
        else:  # Spell it has no letters to read, so the game's voice says it.
            self._menus.say.trigger()

    def _misses(self) -> None:
        announcer(self._board).say(narration.misses(self._controller.snapshot))

    def _clue(self) -> None:
        announcer(self._board).say(narration.topic_and_clue(self._controller.snapshot))

    def _standing(self) -> None:
        time_left = self._board.scoreboard.accessibleDescription()
        announcer(self._board).say(narration.standing(self._controller.snapshot, time_left))
