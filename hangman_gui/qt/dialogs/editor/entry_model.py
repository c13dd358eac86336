"""The entries of a list that is being edited, with a history of the changes."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from hangman_gui.text.translation import tr
from hangman_gui.words.word_list import Entry

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_Role = Qt.ItemDataRole
_EDITABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable


class Change(NamedTuple):
    """From `row` on, the entries `old` gave way to `new`. `column` is where the player was."""

    row: int
    column: int
    old: list[Entry]
    new: list[Entry]


class EntryModel(QAbstractTableModel):
    """It ends with an empty row, for the next word."""

    edited = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self.done: list[Change] = []
        self.undone: list[Change] = []

    def start_with(self, entries: list[Entry]) -> None:
        self.beginResetModel()
        self.entries, self.done, self.undone = entries, [], []
        self.endResetModel()

    def change(self, start: int, end: int, new: list[Entry], column: int = 0) -> None:
        """Puts `new` in place of the rows from `start` up to `end`, as one step of the history."""
        old = self.entries[start:end]
        if old != new:
            self.done.append(Change(start, column, old, new))
            self.undone.clear()
            self._swap(start, len(old), new)

    def undo(self) -> Change | None:
        if not self.done:
            return None
        self.undone.append(change := self.done.pop())
        self._swap(change.row, len(change.new), change.old)
        return change

    def redo(self) -> Change | None:
        if not self.undone:
            return None
        self.done.append(change := self.undone.pop())
        self._swap(change.row, len(change.old), change.new)
        return change

    def _swap(self, start: int, count: int, new: list[Entry]) -> None:
        if len(new) == count:
            self.entries[start : start + count] = new
        elif start == len(self.entries):  # The empty row becomes the first of these, and keeps its editor.
            self.beginInsertRows(_TOP, start + 1, start + len(new))
            self.entries += new
            self.endInsertRows()
        else:
            self.beginResetModel()
            self.entries[start : start + count] = new
            self.endResetModel()
        if new:
            self.dataChanged.emit(
                self.index(start, 0), self.index(start + len(new) - 1, len(Entry._fields) - 1)
            )
        self.edited.emit()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries) + 1

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(Entry._fields)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return (tr("Word"), tr("Clue"), tr("Topic"), tr("Note"))[section]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role not in (_Role.DisplayRole, _Role.EditRole) or not index.isValid():
            return None
        if index.row() < len(self.entries):
            return self.entries[index.row()][index.column()]
        return tr("+ Add a word") if role == _Role.DisplayRole and index.column() == 0 else ""

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        row, column = index.row(), index.column()
        if role != _Role.EditRole or value == self.data(index, role):
            return False
        entry = self.entries[row] if row < len(self.entries) else Entry("")
        self.change(row, row + 1, [with_field(entry, column, str(value))], column)
        return True


def with_field(entry: Entry, column: int, text: str) -> Entry:
    return Entry._make((*entry[:column], text, *entry[column + 1 :]))
