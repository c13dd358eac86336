"""The widgets on the board."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hangman_gui.qt.widgets.button import Button
from hangman_gui.qt.widgets.button_row import ButtonRow
from hangman_gui.qt.widgets.clue_label import ClueLabel
from hangman_gui.qt.widgets.end_card import EndCard
from hangman_gui.qt.widgets.fitted_label import FittedLabel
from hangman_gui.qt.widgets.hearts import Hearts
from hangman_gui.qt.widgets.keyboard import Keyboard
from hangman_gui.qt.widgets.message_label import MessageLabel
from hangman_gui.qt.widgets.notice_strip import NoticeStrip
from hangman_gui.qt.widgets.scene_view import SceneView
from hangman_gui.qt.widgets.scoreboard import Scoreboard
from hangman_gui.qt.widgets.solve_bar import SolveBar
from hangman_gui.qt.widgets.sound_button import SoundButton
from hangman_gui.qt.widgets.stars import Stars
from hangman_gui.qt.widgets.word_label import WordLabel
from hangman_gui.text.translation import tr

if TYPE_CHECKING:
    from hangman_gui.qt.widgets.spelling_sheet import SpellingSheet


class BoardParts(QWidget):
    """The board's widgets, in their tab order. `Board` fills them, and `BoardLayout` places them."""

    def __init__(self) -> None:
        super().__init__()
        self.notices = NoticeStrip(self)
        self.menu_button = Button(self, "menu_button", tr("Menu"), opens_menu=True)
        self.player_button = Button(self, "player_button", opens_menu=True)
        self.list_button = Button(self, "list_button", opens_menu=True)
        self.rules_button = Button(self, "rules_button", opens_menu=True)
        self.status = FittedLabel(self, "status", heavy=True)
        self.due_button = Button(self, "due_button")
        self.daily_button = Button(self, "daily_button", tr("Daily word"))
        self.new_button = Button(self, "new_button", tr("New word"))
        self.sound_button = SoundButton(self)
        self.scoreboard = Scoreboard(self)
        self.scene = SceneView(self)
        self.stars = Stars(self)
        self.hearts = Hearts(self)
        self.guesses_left = FittedLabel(self, "guesses_left", heavy=True)
        self.topic = FittedLabel(self, "topic", heavy=True)
        self.word = WordLabel(self)
        self.clue = ClueLabel(self)
        self.clue_button = Button(self, "clue_button")
        self.message = MessageLabel(self)
        self.solve_bar = SolveBar(self)
        self.buttons = ButtonRow(self)
        self.keyboard = Keyboard(self)
        self.sheet: SpellingSheet | None = None
        """It is made when it is first wanted, to spare the start."""
        self.end_card = EndCard(self)

        self.status.setAlignment(Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter)
        self.guesses_left.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)

    @property
    def guessing_parts(self) -> tuple[QWidget, ...]:
        """What the sheet of Spell it takes the place of."""
        return self.scene, self.stars, self.hearts, self.guesses_left, self.word

    @property
    def top_buttons(self) -> tuple[Button, ...]:
        return (
            self.menu_button,
            self.player_button,
            self.list_button,
            self.rules_button,
            self.due_button,
            self.daily_button,
            self.new_button,
            self.sound_button,  # Last, so that Give up never comes to stand where it stood.
        )
