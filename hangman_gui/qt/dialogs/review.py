"""A finished round beside what the coach would have done."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from hangman_gui.engine.review import Review, Step, Why
from hangman_gui.engine.view import Outcome, View
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.bar_chart import Bar, BarChart
from hangman_gui.qt.dialogs.dialog import (
    ButtonRole,
    Dialog,
    caption_of,
    fill_table,
    label,
    read_only_table,
    speak_column_as,
)
from hangman_gui.qt.task import Task
from hangman_gui.text.narration import sentences
from hangman_gui.text.rounds import spoken_word
from hangman_gui.text.translation import number, tr, trn

_MARKS = {Why.CHEAPER_MISS: "*", Why.TELLS_MORE: "**", Why.LOOKS_AHEAD: "***"}


class ReviewDialog(Dialog):
    """The dialog that sets each move of a finished round beside the coach's."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Review"), QSize(720, 620))
        self._evil = controller.snapshot.terms.evil
        self.verdict = label(tr("The coach is thinking…"))
        self.verdict.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.verdict.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chart_title = tr("Words that still fitted before each move")
        self.chart = BarChart(chart_title, self.theme, self.unit)
        headers = (
            tr("You saw"),
            tr("Words fitting"),
            tr("Your move"),
            tr("Its chance"),
            tr("Coach's letter"),
        )
        self.table = read_only_table(headers, tr("Moves"), self.unit)
        for column in range(1, len(headers)):
            self.table.horizontalHeader().setSectionResizeMode(
                column, QHeaderView.ResizeMode.ResizeToContents
            )
        self._caption = caption_of(chart_title, self.chart)
        self.summary = label(name="heading")
        self.body.addWidget(self.summary)
        self.body.addWidget(self._caption)
        self.body.addWidget(self.chart, 1)
        self.body.addWidget(self.table, 3)
        self.body.addWidget(self.verdict)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole, default=True)

        self.summary.setText(_summary(controller.snapshot.view))
        # A screen reader then says both once, and the verdict whenever it comes.
        self.summary.setBuddy(self.verdict)
        self.setTabOrder(self.verdict, self.table)
        self.verdict.setFocus()
        work = controller.queries.reviewer()
        task = Task(lambda _progress: work())
        task.finished.connect(self._show)
        task.start()

    def _show(self, review: Review) -> None:
        upper = review.player.alphabet.upper
        colours = {
            Outcome.HIT: self.theme.hit,
            Outcome.MISS: self.theme.miss,
            Outcome.REVEALED: self.theme.gold,
            Outcome.SOLVED: self.theme.hit,
            Outcome.WRONG_WORD: self.theme.miss,
        }
        marks = {
            Outcome.HIT: "",
            Outcome.MISS: "×",
            Outcome.REVEALED: "!",
            Outcome.SOLVED: "✓",
            Outcome.WRONG_WORD: "×",
        }
        self.chart.show_bars(
            [
                Bar(
                    upper(step.move.key) + marks[step.move.outcome],
                    number(step.fitting),
                    step.fitting,
                    colours[step.move.outcome],
                )
                for step in review.steps
            ]
        )
        for widget in (self._caption, self.chart):
            widget.setVisible(any(step.fitting for step in review.steps))
        fill_table(self.table, [_row(step) for step in review.steps])
        speak_column_as(self.table, 0, [spoken_word(step.before) for step in review.steps])
        reasons = _reasons()
        speak_column_as(
            self.table,
            4,
            [sentences(_coachs_letter(step), reasons[step.why] if step.why else "") for step in review.steps],
        )
        verdict = [_verdict(review.coach)]
        if any(not step.fitting for step in review.steps):
            verdict.append(tr("Where no word that it knows fitted, it went by letter frequency."))
        if self._evil:
            verdict.append(tr("It played the final word, with no dodging."))
        self.verdict.setText("\n".join([*_footnotes(review), " ".join(verdict)]))
        self.verdict.setAccessibleName(" ".join(verdict))


def _summary(view: View) -> str:
    wrong = sum(move.outcome in (Outcome.MISS, Outcome.WRONG_WORD) for move in view.moves)
    hidden = view.pattern.count(None)
    if view.gave_up:
        return trn(
            "You gave up with {count} letter to go.", "You gave up with {count} letters to go.", hidden
        )
    if not view.won:
        return trn(
            "You ran out of guesses with {count} letter to go.",
            "You ran out of guesses with {count} letters to go.",
            hidden,
        )
    if wrong:
        return trn(
            "You found the word after {count} wrong try.",
            "You found the word after {count} wrong tries.",
            wrong,
        )
    return tr("You found the word without one wrong try.")


def _row(step: Step) -> list[str]:
    upper = step.before.alphabet.upper
    letter = upper(step.move.key or step.move.attempt[:24])
    moves = {
        Outcome.HIT: tr("{letter}, right", letter=letter),
        Outcome.MISS: tr("{letter}, wrong", letter=letter),
        Outcome.REVEALED: tr("{letter}, by Help", letter=letter),
        Outcome.SOLVED: tr("{word}, solved", word=letter),
        Outcome.WRONG_WORD: tr("{word}, wrong", word=letter),
    }
    coach = _coachs_letter(step)
    if step.why:
        coach += f"  {_MARKS[step.why]}"
    chance = "" if step.move.outcome is Outcome.REVEALED else _percent(step.chance)
    return [
        step.before.spaced(),
        number(step.fitting),
        moves[step.move.outcome],
        chance,
        coach,
    ]


def _coachs_letter(step: Step) -> str:
    chance = f"  ({_percent(step.coach_chance)})" if step.fitting else ""
    return step.before.alphabet.upper(step.coach_key) + chance


def _reasons() -> dict[Why, str]:
    """Why the coach took a letter with a lower chance than the player's."""
    return {
        Why.CHEAPER_MISS: tr("Less likely than yours, but a miss would have cost less."),
        Why.TELLS_MORE: tr("Less likely than yours, but it would have ruled out more words."),
        Why.LOOKS_AHEAD: tr(
            "Less likely than yours, but the coach plans for the whole word, not one letter."
        ),
    }


def _footnotes(review: Review) -> list[str]:
    given = {step.why for step in review.steps}
    return [f"{_MARKS[why]} {text}" for why, text in _reasons().items() if why in given]


def _percent(chance: float | None) -> str:
    """Only a certainty reads as 0% or 100%."""
    if chance is None:
        return "–"
    return tr("{number}%", number=round(100 * (chance if chance in (0, 1) else min(0.99, max(0.01, chance)))))


def _verdict(coach: View) -> str:
    letters = " ".join(coach.alphabet.upper(coach.guessed))
    if coach.won:
        return trn(
            "The coach would have won with {count} guess left, by trying {letters}.",
            "The coach would have won with {count} guesses left, by trying {letters}.",
            coach.guesses_left,
            letters=letters,
        )
    return tr("The coach would have lost this one, by trying {letters}.", letters=letters)
