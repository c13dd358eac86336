"""The player's lists: play, make, edit, rename, export and delete."""

from pathlib import Path

from PySide6.QtCore import QSize, Slot
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QWidget,
)

from hangman_gui.game.game import Game
from hangman_gui.game.library import LONGEST_TITLE
from hangman_gui.importing.export import as_csv
from hangman_gui.model.lists import ListInfo
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, fill_table, label, read_only_table, side_buttons
from hangman_gui.qt.dialogs.editor.list_editor import ListEditor
from hangman_gui.qt.dialogs.messages import confirm, message
from hangman_gui.qt.dialogs.saving_files import ask_where, write_whole
from hangman_gui.qt.region import csv_separator
from hangman_gui.text.translation import number, tr, tr_name, trn
from hangman_gui.words.limits import MOST_BYTES


class MyListsDialog(Dialog):
    """The dialog that manages the players' own lists."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("My lists"), QSize(640, 460))
        self._controller, self._library = controller, controller.library
        self._lists: list[ListInfo] = []
        self.table = read_only_table(
            (tr("Word list"), tr("Language"), tr("Words")), tr("My lists"), self.unit
        )
        for column in (1, 2):
            self.table.horizontalHeader().setSectionResizeMode(
                column, QHeaderView.ResizeMode.ResizeToContents
            )
        self.table.doubleClicked.connect(self._play)
        self.note = label(name="muted")

        play = self.add_button(tr("&Play"), "play", ButtonRole.AcceptRole, self._play, default=True)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole)
        side, (_, *others) = side_buttons(
            ("new", tr("&New…"), self._new),
            ("edit", tr("&Edit…"), self._edit),
            ("rename", tr("&Rename…"), self._ask_for_a_name),
            ("export", tr("E&xport…"), self._export),
            ("delete", tr("&Delete…"), self._ask_to_delete),
        )
        self._need_a_list = [play, *others]
        both = QHBoxLayout()
        both.addWidget(self.table, 1)
        both.addLayout(side)
        self.body.addWidget(label(tr("My lists"), "heading"))
        self.body.addLayout(both, 1)
        self.body.addWidget(self.note)
        self._refresh(controller.snapshot.choices.list)

    @property
    def _chosen(self) -> ListInfo:
        return self._lists[max(0, self.table.currentRow())]

    def _refresh(self, list_id: str = "") -> None:
        self._lists = self._library.mine()
        fill_table(
            self.table, [(info.title, tr_name(info.language.name), _size(info)) for info in self._lists]
        )
        # In a right-to-left language, selectRow does nothing until the table has been laid out.
        self.table.setCurrentCell(next((n for n, info in enumerate(self._lists) if info.id == list_id), 0), 0)
        self.note.setText(
            "" if self._lists else tr("None yet. Make a new one, or paste a list into the game.")
        )
        for button in self._need_a_list:
            button.setEnabled(bool(self._lists))

    def _play(self) -> None:
        self.accept()
        self._controller.run(Game.choose_list, self._chosen.id)

    def _new(self) -> ListEditor:
        editor = ListEditor(self, self._controller)
        editor.accepted.connect(self.accept)
        editor.open()
        return editor

    def _edit(self) -> None:
        if self._library.title_of(self._chosen.id) is None:  # Deleted in another window
            self._refresh()
        else:
            self._new().edit(self._chosen.id)

    def _ask_for_a_name(self) -> None:
        dialog = Dialog(self, tr("Rename"))
        dialog.setMinimumWidth(round(380 * self.unit))
        self._name = QLineEdit(self._chosen.title, maxLength=LONGEST_TITLE)
        self._name.setAccessibleName(tr("Name of the list"))
        self._name.selectAll()
        dialog.body.addWidget(self._name)
        dialog.add_button(tr("Rename"), "confirm", ButtonRole.AcceptRole, dialog.accept, default=True)
        dialog.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)
        dialog.accepted.connect(self._rename)
        self._name.setFocus()
        dialog.open()

    @Slot()
    def _rename(self) -> None:
        self._controller.run(Game.rename_list, self._chosen.id, self._name.text().strip() or tr("My list"))
        self._refresh(self._chosen.id)

    def _export(self) -> None:
        info = self._chosen
        path = ask_where(self, tr("Export"), info.title, tr("CSV files"), ".csv")
        if path is None:
            return
        data = self._exported(info.id, path)
        self._refresh(info.id)
        if isinstance(data, str):
            message(self, data).open()
        elif write_whole(self, path, data):
            self.note.setText(tr("Exported to {path}", path=path))

    def _exported(self, list_id: str, path: Path) -> bytes | str:
        """The file's contents, or else why it must not be written."""
        contents = self._library.contents(list_id)
        if contents is None:
            return tr("This list can no longer be read, so nothing was written.")
        info, entries = contents
        if info.lost and path.exists():
            return trn(
                "This list lost {count} word to damage, and {path} may have it. Choose another name.",
                "This list lost {count} words to damage, and {path} may have them. Choose another name.",
                info.lost,
                path=path,
            )
        data = as_csv(entries, info.language, csv_separator())
        if len(data) > MOST_BYTES:
            return tr(
                "The file would be over {size} MB, which the game cannot open, so nothing was written.",
                size=MOST_BYTES >> 20,
            )
        return data

    def _ask_to_delete(self) -> None:
        question = tr("Delete “{title}”? This cannot be undone.", title=self._chosen.title)
        confirm(self, question, tr("&Delete"), self._delete)

    @Slot()
    def _delete(self) -> None:
        self._controller.run(Game.delete_list, self._chosen.id)
        self._refresh()


def _size(info: ListInfo) -> str:
    if info.lost:
        return trn("{size} ({count} lost)", "{size} ({count} lost)", info.lost, size=info.size)
    return number(info.size)
