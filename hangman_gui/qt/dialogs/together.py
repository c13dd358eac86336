"""Setting up a match for two to six people or teams."""

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from hangman_gui.game.game import Game
from hangman_gui.model.origins import Contest
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, combo_box, form, label
from hangman_gui.qt.dialogs.secret_word import SecretWordDialog
from hangman_gui.text.names import list_name
from hangman_gui.text.translation import number, tr, trn
from hangman_gui.words.shipped.catalogue import is_short, list_for
from hangman_gui.words.tidying import tidy

_LONGEST_NAME = 16
_MOST_SIDES = 6
_WORDS_EACH = (1, 2, 3, 4, 5, 7, 10)
_SECONDS = (20, 30, 45, 60, 90, 120, 180)
_FIRST_MATCH = Contest(("", ""), words_each=3, list="any")


class TogetherDialog(Dialog):
    """The dialog that sets up a match. It starts with the names and settings of the player's last match."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Play together"))
        self._board, self._controller = parent, controller
        self.setMinimumWidth(round(560 * self.unit))
        counts = [(number(each), each) for each in range(2, _MOST_SIDES + 1)]
        self.count = combo_box("count", tr("People or teams"), counts)
        self.names: list[QLineEdit] = []
        self.easier: list[QCheckBox] = []
        sides = QGridLayout()
        for side in range(_MOST_SIDES):
            self._add_side(side, sides)
        lists = [(list_name(*each), each[0]) for each in controller.queries.lists_for_a_match()]
        self.words = combo_box("words", tr("Words"), [*lists, (tr("We set them for each other"), None)])
        self.words_each = combo_box("words_each", tr("Words each"), [(number(n), n) for n in _WORDS_EACH])
        times = [(trn("{count} second", "{count} seconds", each), each) for each in _SECONDS]
        self.timer = combo_box("timer", tr("Time for a turn"), [(tr("No timer"), 0), *times])

        self.body.addWidget(label(tr("Take turns. The most stars win."), "heading"))
        self.body.addLayout(form(self.count))
        self.body.addLayout(sides)
        self.body.addWidget(
            label(
                tr("Easier means short words, the clue or picture, 12 guesses and the first letter."), "muted"
            )
        )
        self.body.addLayout(form(self.words, self.words_each, self.timer))
        self.add_button(tr("Play"), "play", ButtonRole.AcceptRole, self._play, default=True)
        self.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)
        self.count.currentIndexChanged.connect(self._show_sides)
        self._fill_in(controller.queries.last_contest() or _FIRST_MATCH)
        self.names[0].setFocus()

    def _add_side(self, side: int, grid: QGridLayout) -> None:
        usual_name = tr("Player {number}", number=side + 1)
        name, easier = QLineEdit(placeholderText=usual_name, maxLength=_LONGEST_NAME), QCheckBox(tr("Easier"))
        name.setAccessibleName(usual_name)
        easier.setAccessibleName(tr("Easier for {name}", name=usual_name))
        easier.toggled.connect(self._leave_the_childrens_list)
        row, column = divmod(side, 2)
        grid.addWidget(name, row, 2 * column)
        grid.addWidget(easier, row, 2 * column + 1)
        self.names.append(name)
        self.easier.append(easier)

    def _leave_the_childrens_list(self, easier: bool) -> None:
        """On that list the adults would get the same short words as the side that has it easier."""
        if easier and is_short(self.words.currentData() or ""):
            language = self.words.currentData().partition("-")[0]
            self.words.setCurrentIndex(max(0, self.words.findData(list_for(language))))

    def _fill_in(self, contest: Contest) -> None:
        for side, (field, name) in enumerate(zip(self.names, contest.names, strict=False)):
            field.setText("" if name == field.placeholderText() else name)
            self.easier[side].setChecked(side in contest.easier)
        for box, value in (
            (self.count, len(contest.names)),
            (self.words_each, contest.words_each or _FIRST_MATCH.words_each),
            (self.timer, contest.seconds),
        ):
            box.setCurrentIndex(max(0, box.findData(value)))
        if not contest.list:
            self.words.setCurrentIndex(self.words.count() - 1)
        self._show_sides()

    def _show_sides(self) -> None:
        for side, widgets in enumerate(zip(self.names, self.easier, strict=True)):
            for widget in widgets:
                widget.setVisible(side < self.count.currentData())

    def _play(self) -> None:
        sides = range(self.count.currentData())
        contest = Contest(
            names=tuple(
                tidy(self.names[side].text()) or self.names[side].placeholderText() for side in sides
            ),
            seconds=self.timer.currentData(),
            list=self.words.currentData(),
            words_each=self.words_each.currentData(),
            easier=tuple(side for side in sides if self.easier[side].isChecked()),
        )
        self.accept()
        start_match(self._board, self._controller, contest)


def start_match(board: QWidget, controller: Controller, contest: Contest) -> None:
    """At once with a list, and otherwise when the first word has been set."""
    if contest.list:
        controller.run(Game.start_match, contest)
    else:
        SecretWordDialog(board, controller, contest, turn=1).open()
