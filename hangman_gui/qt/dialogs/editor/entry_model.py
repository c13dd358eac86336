"""The entries of a list that is being edited, with a history of the changes."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor

from hangman_gui.importing.oddities import Habits
from hangman_gui.importing.origins import Origins
from hangman_gui.importing.pipeline import Reading
from hangman_gui.qt.theme import Theme
from hangman_gui.text.escaping import isolated, tooltip
from hangman_gui.text.list_faults import oddity_wording
from hangman_gui.text.translation import tr
from hangman_gui.words.reasons import Oddity, Question
from hangman_gui.words.word_list import Entry

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_Role = Qt.ItemDataRole
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

SOURCE = len(Entry._fields)
"""The last column, which shows the line that each entry was read from."""


class Change(NamedTuple):
    """From `row` on, the entries `old` gave way to `new`. `column` is where the player was."""

    row: int
    column: int
    old: list[Entry]
    new: list[Entry]


class EntryModel(QAbstractTableModel):
    """The rows of the editor's table. They end with an empty one, for the next word."""

    edited = Signal()

    def __init__(self, parent: QObject, theme: Theme) -> None:
        super().__init__(parent)
        self._theme = theme
        self._origins: list[Origins] = []
        # The word that was read, for each that the player has typed over one.
        self._as_read: dict[str, str] = {}
        self._habits = Habits(())
        self._doubted: set[Entry] = set()
        self.entries: list[Entry] = []
        self.done: list[Change] = []
        self.undone: list[Change] = []

    def start_with(self, entries: list[Entry]) -> None:
        self.beginResetModel()
        self.entries, self.done, self.undone = entries, [], []
        self.endResetModel()

    def trace(self, reading: Reading, beside_others: bool) -> None:
        """Takes in where the words of a reading came from, once they are in the table."""
        self._origins = [reading.origins, *self._origins] if beside_others else [reading.origins]
        odd = {
            each for doubt in reading.doubts if doubt.question is Question.ODD_ENTRY for each in doubt.entries
        }
        self._doubted = odd | self._doubted if beside_others else odd
        self._habits = Habits(self.entries)
        self.dataChanged.emit(self.index(0, SOURCE), self.index(len(self.entries), SOURCE))

    def odd_row(self, rows: Iterable[int]) -> int | None:
        """The first of these rows that looks unlike the rest."""
        return next((row for row in rows if self._oddity(self.entries[row])), None)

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
            self.dataChanged.emit(self.index(start, 0), self.index(start + len(new) - 1, SOURCE))
        self.edited.emit()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries) + 1

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else SOURCE + 1

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return (tr("Word"), tr("Clue"), tr("Topic"), tr("Note"), tr("Read from"))[section]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _READ_ONLY if index.column() == SOURCE else _READ_ONLY | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | QColor | None:
        if index.isValid() and index.row() < len(self.entries):
            entry = self.entries[index.row()]
            if index.column() == SOURCE:
                return self._about_the_source(entry, role)
            if role == _Role.AccessibleDescriptionRole and (oddity := self._oddity(entry)):
                return oddity_wording(oddity)
        if role not in (_Role.DisplayRole, _Role.EditRole) or not index.isValid():
            return None
        if index.row() < len(self.entries):
            return self.entries[index.row()][index.column()]
        return tr("+ Add a word") if role == _Role.DisplayRole and index.column() == 0 else ""

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        row, column = index.row(), index.column()
        if role != _Role.EditRole or column == SOURCE or value == self.data(index, role):
            return False
        entry = self.entries[row] if row < len(self.entries) else Entry("")
        if column == 0 and entry.word:
            self._as_read[str(value)] = self._as_read.get(entry.word, entry.word)
        self.change(row, row + 1, [with_field(entry, column, str(value))], column)
        return True

    def _oddity(self, entry: Entry) -> Oddity | None:
        return self._habits.broken_by(entry) or (Oddity.DOUBTED if entry in self._doubted else None)

    def _about_the_source(self, entry: Entry, role: int) -> str | QColor | None:
        oddity = self._oddity(entry)
        match role:
            case _Role.DisplayRole:
                return f"! {self._source(entry)}" if oddity else self._source(entry)
            case _Role.ToolTipRole | _Role.AccessibleTextRole:
                text = f"{oddity_wording(oddity)} {self._source(entry)}" if oddity else self._source(entry)
                return tooltip(text) if text and role == _Role.ToolTipRole else text
            case _Role.BackgroundRole if oddity:
                return QColor(self._theme.gold)
            case _Role.ForegroundRole:
                return QColor(self._theme.on_gold if oddity else self._theme.muted)
        return None

    def _source(self, entry: Entry) -> str:
        """The number and the text of an entry's line, or nothing for a word that was typed in."""
        word = self._as_read.get(entry.word, entry.word)
        found = next((line for origins in self._origins if (line := origins.of(word))), None)
        return f"[{found[0]}] {isolated(found[1])}" if found else ""


def with_field(entry: Entry, column: int, text: str) -> Entry:
    return Entry._make((*entry[:column], text, *entry[column + 1 :]))
