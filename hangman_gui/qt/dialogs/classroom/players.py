"""The players: add one or a whole class, rename, delete, and hand the game to one."""

from PySide6.QtCore import QSize, Slot
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPlainTextEdit, QWidget

from hangman_gui.game.game import Game
from hangman_gui.importing.class_list import names_in
from hangman_gui.model.players import LONGEST_NAME, BadName, Player, told_apart
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.classroom.giving import GiveDialog
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, fill_table, label, read_only_table, side_buttons
from hangman_gui.qt.dialogs.messages import confirm
from hangman_gui.qt.region import by_name
from hangman_gui.text.escaping import isolated
from hangman_gui.text.names import list_name, player_name
from hangman_gui.text.notices import name_fault
from hangman_gui.text.translation import tr, trn

_NAMES_SHOWN = 3
_LONGEST_PASTE = 100_000


class PlayersDialog(Dialog):
    """The dialog that adds, renames and deletes players."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Players"), QSize(560, 520))
        self._controller, self._classroom = controller, controller.classroom
        self._players: list[Player] = []
        self.table = read_only_table((tr("Player's name"),), tr("Players"), self.unit)
        self.table.horizontalHeader().hide()
        self.table.doubleClicked.connect(self._play)
        self.note = label(
            tr("Each player has their own rounds, statistics and rules. Lists are shared."), "muted"
        )
        side, (_, _, self._delete_button, self._give_button) = side_buttons(
            ("add", tr("&Add…"), self._ask_for_names),
            ("rename", tr("&Rename…"), self._ask_for_a_name),
            ("delete", tr("&Delete…"), self._ask_to_delete),
            ("give", tr("&Give them my list…"), self._ask_to_give),
        )
        both = QHBoxLayout()
        both.addWidget(self.table, 1)
        both.addLayout(side)
        self.body.addWidget(label(tr("Players"), "heading"))
        self.body.addLayout(both, 1)
        self.body.addWidget(self.note)
        self.add_button(tr("&Play as this player"), "play", ButtonRole.AcceptRole, self._play, default=True)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole)
        self._show(controller.snapshot.player)

    @property
    def _chosen(self) -> Player:
        return self._players[max(0, self.table.currentRow())]

    def _show(self, chosen: Player) -> None:
        self._players = by_name(self._classroom.players())
        fill_table(self.table, [(player_name(each.name),) for each in self._players])
        self.table.selectRow(next((row for row, each in enumerate(self._players) if each.id == chosen.id), 0))
        for button in (self._delete_button, self._give_button):
            button.setEnabled(len(self._players) > 1)

    def _play(self) -> None:
        self.accept()
        self._controller.run(Game.switch_to, self._chosen.id)

    def _ask_to_give(self) -> None:
        listed = self._controller.queries.chosen_list()
        dialog = GiveDialog(self, self._controller, listed.id, list_name(listed.id, listed.title))
        dialog.given.connect(self.note.setText)
        dialog.open()

    def _ask_for_names(self) -> None:
        dialog = Dialog(self, tr("Add players"), QSize(440, 400))
        self._names = QPlainTextEdit(tabChangesFocus=True)
        self._names.setAccessibleName(tr("Names"))
        how = tr(
            "Type a name, or paste a class list with one on each line. They start with your list and rules."
        )
        dialog.body.addWidget(label(how))
        dialog.body.addWidget(self._names)
        self._preview = label(name="muted")
        dialog.body.addWidget(self._preview)
        self._names.textChanged.connect(self._show_the_names_read)
        dialog.add_button(tr("&Add"), "confirm", ButtonRole.AcceptRole, dialog.accept, default=True)
        dialog.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)
        dialog.accepted.connect(self._add)
        self._names.setFocus()
        dialog.open()

    def _names_read(self) -> list[str]:
        return told_apart(names_in(self._names.toPlainText()[:_LONGEST_PASTE]))

    @Slot()
    def _show_the_names_read(self) -> None:
        names = self._names_read()
        first = "  ·  ".join(isolated(name[:LONGEST_NAME]) for name in names[:_NAMES_SHOWN])
        if len(names) > _NAMES_SHOWN:
            first += "  ·  …"
        self._preview.setText(trn("{count} name: {names}", "{count} names: {names}", len(names), names=first))

    @Slot()
    def _add(self) -> None:
        names, choices = self._names_read(), self._controller.snapshot.choices
        added, refused = self._controller.run(lambda game: game.classroom.add_players(names, choices))
        said = [trn("{count} player was added.", "{count} players were added.", len(added))]
        said += [
            f"{isolated(name[:LONGEST_NAME])}: {name_fault(why)}" for name, why in refused[:_NAMES_SHOWN]
        ]
        if others := len(refused[_NAMES_SHOWN:]):
            said.append(trn("{count} more name was left out.", "{count} more names were left out.", others))
        self.note.setText("\n".join(said))
        self._show(added[0] if added else self._chosen)

    def _ask_for_a_name(self) -> None:
        self._renaming = dialog = Dialog(self, tr("Rename"))
        dialog.setMinimumWidth(round(380 * self.unit))
        self._name, self._problem = (
            QLineEdit(player_name(self._chosen.name), maxLength=LONGEST_NAME),
            label(name="problem"),
        )
        self._name.setAccessibleName(tr("Player's name"))
        self._name.selectAll()
        dialog.body.addWidget(self._name)
        dialog.body.addWidget(self._problem)
        dialog.add_button(tr("Rename"), "confirm", ButtonRole.AcceptRole, self._rename, default=True)
        dialog.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)
        self._name.setFocus()
        dialog.open()

    @Slot()
    def _rename(self) -> None:
        try:
            self._controller.run(lambda game: game.classroom.rename(self._chosen, self._name.text()))
        except BadName as bad:
            self._problem.setText(name_fault(bad.fault))
        else:
            self._renaming.accept()
            self._show(self._chosen)

    def _ask_to_delete(self) -> None:
        question = tr(
            "Delete {name}, with all their rounds and homework results? This cannot be undone.",
            name=isolated(player_name(self._chosen.name)),
        )
        confirm(self, question, tr("&Delete"), self._delete)

    @Slot()
    def _delete(self) -> None:
        self._controller.run(lambda game: game.classroom.delete(self._chosen))
        self._show(self._controller.snapshot.player)
