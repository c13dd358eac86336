"""An editable table of entries, of any length."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from hangman_gui.engine.languages import spread
from hangman_gui.importing.pipeline import Reading
from hangman_gui.qt.dialogs.dialog import style_table
from hangman_gui.qt.dialogs.editor.entry_model import SOURCE, Change, EntryModel, Index, with_field
from hangman_gui.qt.theme import Theme
from hangman_gui.text.translation import tr
from hangman_gui.words.limits import MOST_BYTES
from hangman_gui.words.word_list import Entry

_Key = QKeySequence.StandardKey
_MANY_ROWS = 500


class _FieldEditor(QLineEdit):
    """It holds one line, and hands on any text of several."""

    lines_pasted = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, frame=False, maxLength=MOST_BYTES)
        self.textEdited.connect(self._catch_lines)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(_Key.Paste) and _has_lines(text := QGuiApplication.clipboard().text()):
            self.lines_pasted.emit(text)
        else:
            super().keyPressEvent(event)

    def _catch_lines(self, text: str) -> None:
        """The menu, the middle button and a drop paste with no key to catch."""
        if _has_lines(text):
            self.undo()
            kept = self.text()
            before = kept[: self.selectionStart() if self.hasSelectedText() else self.cursorPosition()]
            after = kept[len(before) + len(self.selectedText()) :]
            self.lines_pasted.emit(text.removeprefix(before).removesuffix(after))


class _FieldDelegate(QStyledItemDelegate):
    lines_pasted = Signal(str)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = _FieldEditor(parent)
        editor.setAccessibleName((tr("Word"), tr("Clue"), tr("Topic"), tr("Note"))[index.column()])
        editor.lines_pasted.connect(self.lines_pasted)
        return editor


class EntryTable(QTableView):
    """The editor's table.

    `words_pasted` has text that is to be read as a list, and the row at which its words belong.
    """

    paste_asked = Signal()
    words_pasted = Signal(str, int)

    def __init__(self, theme: Theme, unit: float) -> None:
        super().__init__()
        self.rows = EntryModel(self, theme)
        self.setModel(self.rows)
        self.setObjectName("entries")
        style_table(self, tr("Words"), unit)
        # A header asks whether its whole column is selected, which calls into Python for every row.
        header = self.horizontalHeader()
        header.setSelectionModel(QItemSelectionModel(self.rows, self))
        header.setSectionsClickable(False)
        header.setSectionResizeMode(SOURCE, QHeaderView.ResizeMode.Fixed)
        self.hideColumn(SOURCE)
        self.rows.edited.connect(self._share_out_width)
        delegate = _FieldDelegate(self)
        delegate.lines_pasted.connect(self._paste_lines)
        self.setItemDelegate(delegate)
        triggers = QAbstractItemView.EditTrigger
        self.setEditTriggers(
            triggers.AnyKeyPressed
            | triggers.DoubleClicked
            | triggers.SelectedClicked
            | triggers.EditKeyPressed
        )
        self.clicked.connect(self._edit_new_row)

    def trace(self, reading: Reading, beside_others: bool = False) -> None:
        """Shows the line that each word of a reading came from, and marks the rows that look odd."""
        self.rows.trace(reading, beside_others)
        self.showColumn(SOURCE)
        self._share_out_width()

    def go_to_an_odd_row(self) -> None:
        """Goes to the next marked row, and after the last to the first."""
        self.finish_editing()
        count = len(self.rows.entries)
        start = min(count, self.currentIndex().row() + 1)
        row = self.rows.odd_row(chain(range(start, count), range(start)))
        if row is not None:
            self.setFocus()
            self.go_to(row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out_width()

    def _share_out_width(self) -> None:
        """Beside the source lines there is little room. Words and short columns get what they need."""
        if self.isColumnHidden(SOURCE):
            return
        header, sample = self.horizontalHeader(), spread(self.rows.entries, _MANY_ROWS)
        room = self.viewport().width()
        needs = [self._width_of(column, sample) for column in range(SOURCE)]
        needs[0] = min(needs[0], room // 2)
        wide = [column for column in range(1, SOURCE) if needs[column] > room // 6] or [1]
        for column, width in enumerate(needs):
            if column in wide:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
                header.resizeSection(column, width)
                room -= width
        header.resizeSection(SOURCE, room // (len(wide) + 1))

    def _width_of(self, column: int, entries: Sequence[Entry]) -> int:
        texts = sorted((entry[column] for entry in entries), key=len)[-20:]
        texts.append("" if column else tr("+ Add a word"))
        widest = max(self.fontMetrics().horizontalAdvance(text[:100] + "MM") for text in texts)
        return max(widest, self.horizontalHeader().sectionSizeHint(column) * 5 // 4)

    def remove_selected(self) -> None:
        self.finish_editing()
        if blocks := self._selected_blocks():
            entries, start = self.rows.entries, blocks[0][0].start
            kept, end = [], start
            for rows, _ in blocks:
                kept += entries[end : rows.start]
                end = max(end, rows.stop)
            self.rows.change(start, end, kept)
            self.go_to(start)

    def undo(self) -> None:
        self.finish_editing()
        self._show(self.rows.undo())

    def redo(self) -> None:
        self.finish_editing()
        self._show(self.rows.redo())

    def go_to(self, row: int, column: int = 0) -> None:
        self.setCurrentIndex(self.rows.index(min(row, len(self.rows.entries)), column))

    def finish_editing(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(_Key.Paste):
            text = QGuiApplication.clipboard().text()
            if not self._fill_down(text):
                self.paste_asked.emit()
        elif event.matches(_Key.Delete):
            self._delete()
        else:
            super().keyPressEvent(event)
            if self.state() == QAbstractItemView.State.EditingState:
                event.accept()  # The Enter that ends a field must not also save the list.

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        # For a screen reader, Qt lists every field that has changed, only to name the first.
        if any(
            sum(each.at(n).height() for n in range(each.size())) > _MANY_ROWS
            for each in (selected, deselected)
        ):
            self.viewport().update()
        else:
            super().selectionChanged(selected, deselected)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            row = self.currentIndex().row() + 1
            self.go_to(row, 0 if row >= len(self.rows.entries) else self.currentIndex().column())

    def _show(self, change: Change | None) -> None:
        if change:
            self.go_to(change.row, change.column)

    def _selected_blocks(self) -> list[tuple[range, range]]:
        """The rows and the columns of each, from the top down, less the empty row at the end."""
        selection, count = self.selectionModel().selection(), len(self.rows.entries)
        blocks = [
            (
                range(each.top(), min(count, each.bottom() + 1)),
                range(each.left(), min(SOURCE, each.right() + 1)),
            )
            for each in map(selection.at, range(selection.size()))
        ]
        return sorted((block for block in blocks if block[0]), key=lambda block: block[0].start)

    def _delete(self) -> None:
        """Deleting a word takes its row. Deleting a clue, a topic or a note only clears it."""
        blocks = self._selected_blocks()
        if not blocks or any(0 in columns for _, columns in blocks):
            self.remove_selected()
            return
        start, end = blocks[0][0].start, max(rows.stop for rows, _ in blocks)
        cleared = self.rows.entries[start:end]
        for rows, columns in blocks:
            for column in columns:
                for row in rows:
                    if cleared[row - start][column]:
                        cleared[row - start] = with_field(cleared[row - start], column, "")
        self.rows.change(start, end, cleared, self.currentIndex().column())

    def _paste_lines(self, text: str) -> None:
        """Lines in place of a word are a list. Elsewhere they fill empty fields, or else make one field."""
        index = self.currentIndex()
        if index.column() == 0:
            self.finish_editing()
            self.words_pasted.emit(text, min(index.row() + 1, len(self.rows.entries)))
        elif not self._fill_down(text) and isinstance(editor := self.indexWidget(index), QLineEdit):
            editor.insert(" ".join(text.split()))

    def _fill_down(self, text: str) -> bool:
        """One line to a row from the current field down, if there are words there and nothing to lose."""
        row, column = self.currentIndex().row(), self.currentIndex().column()
        lines = text.rstrip().splitlines()
        entries = self.rows.entries[row : row + len(lines)]
        if not 0 < column < SOURCE or "\t" in text or not 0 < len(lines) == len(entries):
            return False
        if any(entry[column] for entry in entries[1:]):
            return False
        self.finish_editing()
        filled = [with_field(entry, column, line) for entry, line in zip(entries, lines, strict=True)]
        self.rows.change(row, row + len(lines), filled, column)
        return True

    def _edit_new_row(self, index: QModelIndex) -> None:
        if index.row() == len(self.rows.entries) and self.state() != QAbstractItemView.State.EditingState:
            self.edit(index)


def _has_lines(text: str) -> bool:
    return len(text.strip()[:100_000].splitlines()) > 1
