"""One side of a match sets a word for the next."""

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from hangman_gui.game.game import Game
from hangman_gui.game.ways.match import SHORT_WORD
from hangman_gui.model.origins import Contest
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, form, label
from hangman_gui.qt.widgets.announcing import announcer
from hangman_gui.text.escaping import isolated
from hangman_gui.text.list_faults import explain
from hangman_gui.text.translation import tr, trn
from hangman_gui.words.limits import LONGEST_CLUE, MOST_CHARACTERS
from hangman_gui.words.tidying import fault, tidy
from hangman_gui.words.word_list import Entry


class SecretWordDialog(Dialog):
    """The dialog that asks for the word of one `turn`. The first turn's word begins the match."""

    def __init__(self, parent: QWidget, controller: Controller, contest: Contest, turn: int) -> None:
        super().__init__(parent, tr("Play together"))
        self._controller, self._contest, self._turn = controller, contest, turn
        self._doubted = ""
        self.setMinimumWidth(round(480 * self.unit))
        self.secret = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=MOST_CHARACTERS)
        self.secret.setAccessibleName(tr("Word or phrase"))
        self.clue = QLineEdit(placeholderText=tr("Optional"), maxLength=LONGEST_CLUE)
        self.clue.setAccessibleName(tr("Clue"))
        self.note, self.problem = label(name="muted"), label(name="problem")
        show = QCheckBox(tr("&Show what I type"))
        show.toggled.connect(self._unmask)

        guesser = contest.guesser_at(turn)
        names = {"setter": isolated(contest.names[guesser - 1]), "guesser": isolated(contest.names[guesser])}
        if guesser in contest.easier:
            self.note.setText(
                trn(
                    "Choose a short word, of up to {count} letter.",
                    "Choose a short word, of up to {count} letters.",
                    SHORT_WORD,
                )
            )
        fields = form(self.secret, self.clue)
        fields.insertRow(1, "", show)
        self.body.addWidget(label(tr("{setter}, set a word for {guesser}", **names), "heading"))
        self.body.addLayout(fields)
        self.body.addWidget(self.note)
        self.body.addWidget(self.problem)
        self.add_button(tr("Play"), "play", ButtonRole.AcceptRole, self._play, default=True)
        self.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)
        self.setTabOrder(self.secret, show)
        # The masked field has the focus, so that a word typed at once is never seen.
        self.secret.setFocus()

    def _unmask(self, shown: bool) -> None:
        self.secret.setEchoMode(QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password)

    def _play(self) -> None:
        entry = Entry(tidy(self.secret.text()), tidy(self.clue.text()))
        self.problem.clear()
        if reason := fault(entry.word):
            unplayable = tr("That cannot be played: {reason}", reason=explain(reason))
            self._hold(self.problem, unplayable if entry.word else tr("Type a word first."))
        elif entry.word != self._doubted and not self._controller.queries.knows(entry.word):
            self._doubted = entry.word
            self._hold(
                self.note,
                tr("Check the spelling: that is in none of our lists. If it is right, press Play again."),
            )
        else:
            self.accept()
            if self._turn == 1:
                self._controller.run(Game.start_match, self._contest, entry)
            else:
                self._controller.run(Game.next_turn, entry)

    def _hold(self, where: QLabel, text: str) -> None:
        """Stays open, and says why."""
        where.setText(text)
        announcer(self).say(text)
        self.secret.setFocus()
