"""Giving one list to every player of this computer."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from hangman_gui.game.game import Game
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, label
from hangman_gui.text.escaping import isolated
from hangman_gui.text.translation import tr, trn


class GiveDialog(Dialog):
    """Asks first. `given` carries what to tell the teacher afterwards."""

    given = Signal(str)

    def __init__(self, parent: QWidget, controller: Controller, list_id: str, title: str) -> None:
        super().__init__(parent, tr("Give to the class"))
        self._controller, self._list, self._title = controller, list_id, isolated(title[:60])
        self.setMinimumWidth(round(460 * self.unit))
        question = tr(
            "Every player on this computer goes on with {title}. Their unfinished rounds wait.",
            title=self._title,
        )
        self.introduce(question)
        self.rules = QCheckBox(tr("Give them my &rules too"))
        for widget in (label(tr("Give to the class"), "heading"), label(question), self.rules):
            self.body.addWidget(widget)
        self.add_button(tr("&Give"), "confirm", ButtonRole.AcceptRole, self._give, default=True)
        self.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)

    def _give(self) -> None:
        controller = self._controller
        terms = controller.snapshot.choices.terms if self.rules.isChecked() else None
        controller.run(lambda game: game.classroom.give(self._list, terms))
        if controller.snapshot.choices.list != self._list:
            controller.run(Game.choose_list, self._list)
        count = len(controller.classroom.pupils())
        self.given.emit(
            trn(
                "{count} pupil now has {title}.", "{count} pupils now have {title}.", count, title=self._title
            )
        )
        self.accept()
