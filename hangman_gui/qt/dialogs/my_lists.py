"""The player's lists: play, make, edit, rename, export and delete."""

import re
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QSize
from PySide6.QtWidgets import (
    QFileDialog,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, fill_table, label, read_only_table
from hangman_gui.qt.dialogs.list_editor import ListEditor
from hangman_gui.qt.dialogs.messages import confirm, message
from hangman_gui.qt.wording import tr
from hangman_gui.storage.lists import ListInfo
from hangman_gui.words.export import as_csv


class MyListsDialog(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("My lists"), QSize(640, 460))
        self._controller, self._library = controller, controller.game.library
        self._lists: list[ListInfo] = []
        self.table = read_only_table((tr("Name"), tr("Language"), tr("Words")), tr("My lists"), self.unit)
        for column in (1, 2):
            self.table.horizontalHeader().setSectionResizeMode(
                column, QHeaderView.ResizeMode.ResizeToContents
            )
        self.table.doubleClicked.connect(self._play)
        self.note = label(name="muted")

        side = QVBoxLayout()
        self._need_a_list = [
            self.add_button(tr("&Play"), "play", ButtonRole.AcceptRole, self._play, default=True)
        ]
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole)
        for name, text, slot in (
            ("new", tr("&New…"), self._new),
            ("edit", tr("&Edit…"), self._edit),
            ("rename", tr("&Rename…"), self._ask_for_a_name),
            ("export", tr("E&xport…"), self._export),
            ("delete", tr("&Delete…"), self._ask_to_delete),
        ):
            button = QPushButton(text, autoDefault=False)
            button.setObjectName(name)
            button.clicked.connect(slot)
            side.addWidget(button)
            self._need_a_list += [button] if name != "new" else []
        side.addStretch()
        both = QHBoxLayout()
        both.addWidget(self.table, 1)
        both.addLayout(side)
        self.body.addWidget(label(tr("My lists"), "heading"))
        self.body.addLayout(both, 1)
        self.body.addWidget(self.note)
        self._refresh(controller.snapshot.settings.list)

    @property
    def _chosen(self) -> ListInfo:
        return self._lists[max(0, self.table.currentRow())]

    def _refresh(self, key: str = "") -> None:
        self._lists = self._library.mine()
        fill_table(self.table, [(info.title, info.language.name, f"{info.size:,}") for info in self._lists])
        self.table.selectRow(next((row for row, info in enumerate(self._lists) if info.key == key), 0))
        self.note.setText(
            "" if self._lists else tr("None yet. Make a new one, or paste a list into the game.")
        )
        for button in self._need_a_list:
            button.setEnabled(bool(self._lists))

    def _play(self) -> None:
        self.accept()
        self._controller.change("list", self._chosen.key)

    def _new(self) -> ListEditor:
        editor = ListEditor(self, self._controller)
        editor.accepted.connect(self.accept)
        editor.open()
        return editor

    def _edit(self) -> None:
        if word_list := self._library.open(self._chosen.key):
            self._new().edit(word_list)

    def _ask_for_a_name(self) -> None:
        dialog = Dialog(self, tr("Rename"))
        dialog.setMinimumWidth(round(380 * self.unit))
        self._name = QLineEdit(self._chosen.title, maxLength=100)
        self._name.setAccessibleName(tr("Name of the list"))
        self._name.selectAll()
        dialog.body.addWidget(self._name)
        dialog.add_button(tr("Rename"), "confirm", ButtonRole.AcceptRole, dialog.accept, default=True)
        dialog.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)
        dialog.accepted.connect(self._rename)
        self._name.setFocus()
        dialog.open()

    def _rename(self) -> None:
        self._library.rename(self._chosen.key, self._name.text())
        self._controller.lists_changed()
        self._refresh(self._chosen.key)

    def _export(self) -> None:
        info = self._chosen
        suggested = Path.home() / (re.sub(r'[<>:"/\\|?*]', "_", info.title) + ".csv")
        path, _ = QFileDialog.getSaveFileName(self, tr("Export"), str(suggested), tr("CSV files (*.csv)"))
        if not path or not (word_list := self._library.open(info.key)):
            return
        if not Path(path).suffix and not Path(f"{path}.csv").exists():
            path += ".csv"
        file = QSaveFile(path)  # A failed write leaves any older file whole.
        if (
            file.open(QIODevice.OpenModeFlag.WriteOnly)
            and file.write(as_csv(word_list.entries, info.language))
            and file.commit()
        ):
            self.note.setText(tr("Exported to {path}").format(path=path))
        else:
            message(
                self, tr("{path} could not be written: {reason}").format(path=path, reason=file.errorString())
            ).open()

    def _ask_to_delete(self) -> None:
        question = tr("Delete “{title}”? This cannot be undone.").format(title=self._chosen.title)
        confirm(self, question, tr("&Delete"), self._delete)

    def _delete(self) -> None:
        self._library.delete(self._chosen.key)
        self._controller.lists_changed()
        self._refresh()
