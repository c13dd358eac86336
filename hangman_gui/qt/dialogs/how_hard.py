"""How hard the game is: the rules, the words, the clues and Help, in one panel."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QComboBox, QRadioButton, QVBoxLayout, QWidget

from hangman_gui.game.statuses import Offer
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, combo_box, form, label
from hangman_gui.qt.dialogs.rules_form import RulesDialog
from hangman_gui.qt.menus import Menus
from hangman_gui.text.translation import tr


class HowHardDialog(Dialog):
    """Each control stands for one of the window's actions, so a change takes effect at once."""

    def __init__(self, parent: QWidget, controller: Controller, menus: Menus) -> None:
        super().__init__(parent, tr("How hard"))
        self.setObjectName("how_hard")
        self._controller, self._menus = controller, menus
        self._buttons: dict[QAbstractButton, QAction] = {}
        self._boxes: dict[QComboBox, Sequence[QAction]] = {}

        self.body.addWidget(label(tr("How hard should it be?"), "heading"))
        self.body.addWidget(self._button(QCheckBox(), menus.for_children))
        self._rules = QWidget()
        self._rules.setAccessibleName(tr("Rules"))
        column = QVBoxLayout(self._rules)
        column.setContentsMargins(0, round(8 * self.unit), 0, round(8 * self.unit))
        for action in (*menus.rule_sets, menus.custom_rules):
            column.addWidget(self._button(QRadioButton(), action))
        self.body.addWidget(self._rules)
        self._words = self._box("difficulty", tr("Words"), menus.difficulties)
        self._form = form(self._words, self._box("clues", tr("Clues"), menus.clue_choices))
        self.body.addLayout(self._form)
        self.body.addSpacing(round(6 * self.unit))
        for action in (menus.allow_help, menus.evil, menus.strict):
            self.body.addWidget(self._button(QCheckBox(), action))
        self.body.addStretch()
        self.add_button(tr("Play"), "play", ButtonRole.RejectRole, default=True)

        controller.changed.connect(self._show)
        self._show()

    def _button(self, button: QAbstractButton, action: QAction) -> QAbstractButton:
        button.setObjectName(action.objectName().removesuffix("_action"))
        button.setText(action.text())
        button.clicked.connect(self._clicked)
        self._buttons[button] = action
        return button

    def _box(self, name: str, spoken: str, actions: Sequence[QAction]) -> QComboBox:
        box = combo_box(name, spoken, [(each.text(), each.objectName()) for each in actions])
        box.activated.connect(self._chosen)
        self._boxes[box] = actions
        return box

    def _clicked(self) -> None:
        if not isinstance(button := self.sender(), QAbstractButton):
            return
        if self._buttons[button] is self._menus.custom_rules:
            dialog = RulesDialog(self, self._controller)
            dialog.accepted.connect(self.accept)
            dialog.rejected.connect(self._show)
            dialog.open()
        else:
            self._buttons[button].trigger()

    def _chosen(self, place: int) -> None:
        if isinstance(box := self.sender(), QComboBox):
            self._boxes[box][place].trigger()

    def _show(self) -> None:
        offers = self._controller.snapshot.offers
        for button, action in self._buttons.items():
            button.setChecked(action.isChecked())
            button.setEnabled(action.isEnabled())
            is_a_term = action is not self._menus.for_children
            button.setVisible(action.isVisible() and (Offer.RULES in offers or not is_a_term))
        for box, actions in self._boxes.items():
            box.setCurrentIndex(next((place for place, each in enumerate(actions) if each.isChecked()), 0))
        self._rules.setVisible(Offer.RULES in offers)
        self._form.setRowVisible(self._words, Offer.DIFFICULTY in offers)
