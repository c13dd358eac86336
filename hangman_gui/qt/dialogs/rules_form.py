"""Rules of one's own: a set to start from, and four things to change in it."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from hangman_gui.engine.rules import COSTS, GUESSES, RULE_SETS, Rules
from hangman_gui.game.game import Game
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, combo_box, form, label
from hangman_gui.text.names import rules_title
from hangman_gui.text.translation import number, tr


class RulesForm:
    """The fields that make up a set of rules, for any dialog that asks for one."""

    def __init__(self, rules: Rules) -> None:
        sets = [(rules_title(each), name) for name, each in RULE_SETS.items()]
        self.base = combo_box("base", tr("Start from"), sets)
        self.guesses = combo_box("guesses", tr("Guesses"), _numbers(GUESSES))
        self.vowel_cost = combo_box("vowel_cost", tr("A wrong vowel costs"), _numbers(COSTS))
        self.help_cost = combo_box("help_cost", tr("Help costs"), [(tr("No Help"), 0), *_numbers(COSTS)])
        self.first_letter = QCheckBox(tr("Give the &first letter"))
        self.layout: QFormLayout = form(self.base, self.guesses, self.vowel_cost, self.help_cost)
        self.layout.addRow(self.first_letter)
        _select(self.base, rules.name)
        self._show(rules)
        self.base.currentIndexChanged.connect(self._start_again)

    def rules(self) -> Rules:
        return replace(
            RULE_SETS[self.base.currentData()],
            guesses=self.guesses.currentData(),
            vowel_cost=self.vowel_cost.currentData(),
            help_cost=self.help_cost.currentData() or None,
            first_letter=self.first_letter.isChecked(),
        )

    def _start_again(self) -> None:
        self._show(RULE_SETS[self.base.currentData()])

    def _show(self, rules: Rules) -> None:
        _select(self.guesses, rules.guesses)
        _select(self.vowel_cost, rules.vowel_cost)
        _select(self.help_cost, rules.help_cost or 0)
        self.first_letter.setChecked(rules.first_letter)


class RulesDialog(Dialog):
    """The dialog for a player's custom rules."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Custom rules"))
        self._controller = controller
        self.setMinimumWidth(round(420 * self.unit))
        self.form = RulesForm(controller.snapshot.choices.terms.rules)
        self.body.addWidget(label(tr("Custom rules"), "heading"))
        self.body.addLayout(self.form.layout)
        self.body.addWidget(label(tr("Each set of rules has its own scores and streaks."), "muted"))
        self.add_button(tr("Play"), "play", ButtonRole.AcceptRole, self._play, default=True)
        self.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)

    def _play(self) -> None:
        self.accept()
        self._controller.run(
            Game.choose_terms, self._controller.snapshot.choices.terms._replace(rules=self.form.rules())
        )


def _numbers(allowed: range) -> list[tuple[str, object]]:
    return [(number(each), each) for each in allowed]


def _select(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(max(0, box.findData(value)))
