"""The buttons under the word: Help while a round is on, and what to do next once it is over."""

from PySide6.QtWidgets import QWidget

from hangman_gui.engine.view import View
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.game.statuses import InList, Offer, Stage
from hangman_gui.model.lists import is_mine
from hangman_gui.qt.theme import Theme
from hangman_gui.qt.widgets.announcing import announcer
from hangman_gui.qt.widgets.button import Button, Tone
from hangman_gui.text.escaping import tooltip
from hangman_gui.text.rounds import help_hint, help_offer
from hangman_gui.text.translation import language_in_use, tr
from hangman_gui.text.ways import next_step_label

_WINS_BEFORE_A_RUN = 3


class ButtonRow:
    """The row's buttons, and which of them show."""

    def __init__(self, board: QWidget) -> None:
        self.help = Button(board, "help_button")
        self.solve = Button(board, "solve_button", tr("Solve"))
        self.check = Button(board, "check_button", tr("Check (Enter)"))
        self.space = Button(board, "space_button", tr("Space"))
        self.erase = Button(board, "erase_letter_button", tr("Erase"))
        self.next = Button(board, "next_button")
        self.copy = Button(board, "copy_button", tr("Copy result"))
        self.calendar = Button(board, "calendar_button", tr("Calendar"))
        self.say = Button(board, "say_button", tr("Say it"))
        self.review = Button(board, "review_button", tr("Review"))
        self.run = Button(board, "run_button", tr("Try a run"))
        self.look_up = Button(board, "look_up_button", tr("Look up"))
        self.look = Button(board, "look_through_button", tr("Look at the words first"))
        self.check.set_tone(Tone.PRIMARY)
        self.all = (
            self.help,
            self.solve,
            self.check,
            self.space,
            self.erase,
            self.next,
            self.copy,
            self.calendar,
            self.say,
            self.review,
            self.run,
            self.look_up,
            self.look,
        )
        self.next.set_tone(Tone.PRIMARY)
        self.solve.setToolTip(tr("Enter the whole word"))
        self.look_up.setToolTip(tr("Open this word in Wiktionary, in your browser"))

    def show_snapshot(self, snapshot: Snapshot, theme: Theme, solving: bool, has_a_voice: bool) -> None:
        view = snapshot.view
        is_writing = snapshot.spelling is not None and snapshot.spelling.stage is not Stage.DONE
        self.say.set_label(tr("Hear it again") if is_writing else tr("Say it"))
        if is_writing:
            shown = [self.check, self.space, self.erase]
            if has_a_voice:
                shown.append(self.say)
            if Offer.LOOK_THROUGH in snapshot.offers:
                shown.append(self.look)
        elif view.over:
            shown = [self.next, *self._after_a_round(snapshot)]
        else:
            shown = [] if solving else self._during_a_round(snapshot)
        self.help.set_label(help_offer(view))
        self.help.set_tone(_help_tone(view))
        hint = help_hint(snapshot)
        self.help.setToolTip(tooltip(hint))
        announcer(self.help).describe(self.help, hint)
        self.next.set_label(next_step_label(snapshot.next_step))
        for button in self.all:
            button.theme = theme
            button.show_if(button in shown)

    def _during_a_round(self, snapshot: Snapshot) -> list[Button]:
        offered = {
            self.help: snapshot.view.rules.help_cost is not None,
            self.solve: True,
        }
        return [button for button, applies in offered.items() if applies]

    def _after_a_round(self, snapshot: Snapshot) -> list[Button]:
        """At most two beside the way on. The Game menu has the rest."""
        offered = {self.copy: Offer.COPY_RESULT, self.calendar: Offer.CALENDAR_BUTTON}
        buttons = [button for button, offer in offered.items() if offer in snapshot.offers]
        if Offer.STUDY_BUTTONS in snapshot.offers:
            if _is_learning(snapshot):
                buttons.append(self.say)
            elif _wants_a_challenge(snapshot):
                buttons.append(self.run)
            elif not (snapshot.clue or snapshot.preferences.for_children):
                buttons.append(self.look_up)
            if snapshot.view.moves and not snapshot.preferences.for_children:
                buttons.append(self.review)
        return buttons[:2]


def _help_tone(view: View) -> Tone:
    if not view.can_help:
        return Tone.DIMMED
    return Tone.WARNING if view.rules.help_cost == view.guesses_left else Tone.PLAIN


def _wants_a_challenge(snapshot: Snapshot) -> bool:
    """Whether the player keeps winning, on a list that has no end to play for."""
    is_endless = isinstance(snapshot.status, InList) and snapshot.lap is None
    return is_endless and snapshot.streak >= _WINS_BEFORE_A_RUN and not snapshot.preferences.for_children


def _is_learning(snapshot: Snapshot) -> bool:
    is_foreign = snapshot.view.alphabet.language.code != language_in_use()
    return snapshot.terms.spell or is_foreign or is_mine(snapshot.list_id)
