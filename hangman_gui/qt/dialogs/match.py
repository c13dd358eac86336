"""Setting up a match: two players who set words for each other, or teams on the chosen list."""

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from hangman_gui.game.game import Game
from hangman_gui.game.statuses import MatchScore
from hangman_gui.model.origins import Contest
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, combo_box, form, label
from hangman_gui.text.escaping import isolated
from hangman_gui.text.list_faults import explain
from hangman_gui.text.translation import number, tr, trn
from hangman_gui.words.limits import MOST_CHARACTERS
from hangman_gui.words.tidying import fault, tidy
from hangman_gui.words.word_list import Entry

_LONGEST_NAME = 16
_MOST_TEAMS = 6
_TARGETS = (1, 2, 3, 4, 5, 7, 10, 15, 20)
_SECONDS = (20, 30, 45, 60, 90, 120, 180)


class _MatchSetUp(Dialog):
    def __init__(self, parent: QWidget, controller: Controller, title: str) -> None:
        super().__init__(parent, title)
        self._controller = controller
        self.setMinimumWidth(round(480 * self.unit))
        self.names: list[QLineEdit] = []
        targets = [(number(each), each) for each in _TARGETS]
        self.target = combo_box("target", tr("Words to win"), [*targets, (tr("No limit"), 0)])
        self.target.setCurrentIndex(self.target.findData(3))
        times = [(trn("{count} second", "{count} seconds", each), each) for each in _SECONDS]
        self.timer = combo_box("timer", tr("Time for a turn"), [(tr("No timer"), 0), *times])
        self.add_button(tr("Play"), "play", ButtonRole.AcceptRole, self._play, default=True)
        self.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)

    def _add_name(self, placeholder: str, spoken: str) -> None:
        self.names.append(QLineEdit(placeholderText=placeholder, maxLength=_LONGEST_NAME))
        self.names[-1].setAccessibleName(spoken)

    def _contest(self, sides: int, list_id: str | None) -> Contest:
        names = tuple(tidy(name.text()) or name.placeholderText() for name in self.names[:sides])
        return Contest(names, self.target.currentData(), self.timer.currentData(), list_id)

    def _play(self) -> None:
        raise NotImplementedError


class TeamsDialog(_MatchSetUp):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, tr("Teams"))
        self.count = combo_box("count", tr("Teams"), [(number(n), n) for n in range(2, _MOST_TEAMS + 1)])
        grid = QGridLayout()
        for place in range(_MOST_TEAMS):
            self._add_name(*[tr("Team {number}", number=place + 1)] * 2)
            grid.addWidget(self.names[-1], *divmod(place, 2))
        self.body.addWidget(label(tr("Teams take turns, a word each"), "heading"))
        self.body.addLayout(form(self.count))
        self.body.addLayout(grid)
        self.body.addLayout(form(self.target, self.timer))
        self.body.addWidget(label(tr("The words come from the list that you have chosen."), "muted"))
        self.count.currentIndexChanged.connect(self._show_names)
        self._show_names()
        self.count.setFocus()

    def _show_names(self) -> None:
        for place, name in enumerate(self.names):
            name.setVisible(place < self.count.currentData())

    def _play(self) -> None:
        self.accept()
        self._controller.run(
            Game.start_match, self._contest(self.count.currentData(), self._controller.snapshot.choices.list)
        )


class MatchDialog(_MatchSetUp):
    """With `before`, the players swap. Without it, a new match begins."""

    def __init__(self, parent: QWidget, controller: Controller, before: MatchScore | None) -> None:
        super().__init__(parent, controller, tr("Two players"))
        self._before = before
        self.secret = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=MOST_CHARACTERS)
        self.secret.setAccessibleName(tr("Word or phrase"))
        self.clue = QLineEdit(placeholderText=tr("Optional"), maxLength=MOST_CHARACTERS)
        self.clue.setAccessibleName(tr("Clue"))
        self.problem = label(name="problem")
        show = QCheckBox(tr("&Show what I type"))
        show.toggled.connect(self._unmask)

        if before:
            guessed, set_it = before.contest.names[before.guesser], before.contest.names[1 - before.guesser]
            heading = tr(
                "{setter}, set a word for {guesser}", setter=isolated(guessed), guesser=isolated(set_it)
            )
            fields = form(self.secret, self.clue)
        else:
            heading = tr("One sets a word, the other guesses")
            self._add_name(tr("Player {number}", number=1), tr("Sets first"))
            self._add_name(tr("Player {number}", number=2), tr("Guesses first"))
            fields = form(*self.names, self.secret, self.clue, self.target, self.timer)
        fields.insertRow(len(self.names) + 1, "", show)
        self.body.addWidget(label(heading, "heading"))
        self.body.addLayout(fields)
        self.body.addWidget(self.problem)
        self.setTabOrder(self.secret, show)
        # The masked field has the focus, so that a word typed at once is never seen.
        self.secret.setFocus()

    def _unmask(self, shown: bool) -> None:
        self.secret.setEchoMode(QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password)

    def _play(self) -> None:
        entry = Entry(tidy(self.secret.text()), tidy(self.clue.text()))
        if reason := fault(entry.word):
            unplayable = tr("That cannot be played: {reason}", reason=explain(reason))
            self.problem.setText(unplayable if entry.word else tr("Type a word first."))
            self.secret.setFocus()
            return
        self.accept()
        if self._before:
            self._controller.run(Game.next_turn, entry)
        else:
            self._controller.run(Game.start_match, self._contest(2, None), entry)
