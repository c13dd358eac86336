"""A report as a grid: a row for each word, then its total and a column for each player."""

import csv
import io
from html import escape

from PySide6.QtCore import (
    QAbstractTableModel,
    QMimeData,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QStringListModel,
    Qt,
)
from PySide6.QtGui import QColor

from hangman_gui.importing.export import guarded
from hangman_gui.model.report import Report, Tally
from hangman_gui.qt.theme import Theme
from hangman_gui.text.escaping import tooltip
from hangman_gui.text.names import player_name
from hangman_gui.text.translation import number, tr, trn

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_Role = Qt.ItemDataRole
_LONGEST_HEADING = 24


def legend() -> str:
    return tr("✓ found  ·  ! found with Help  ·  × missed  ·  2/3: found in 2 of 3 rounds")


def mark(tally: Tally) -> str:
    if tally.played == 1:
        return "!" if tally.helped else "✓" if tally.found else "×"
    return f"{number(tally.found)}/{number(tally.played)}{'!' if tally.helped else ''}"


def in_words(tally: Tally) -> str:
    """For a screen reader, and for a spreadsheet, which would take 2/3 for a date."""
    if tally.played == 1:
        return tr("found with Help") if tally.helped else tr("found") if tally.found else tr("missed")
    if tally.helped:
        return trn(
            "{found} of {played}, {count} with Help",
            "{found} of {played}, {count} with Help",
            tally.helped,
            found=tally.found,
            played=tally.played,
        )
    return tr("{number} of {total}", number=tally.found, total=tally.played)


def share_found(tally: Tally) -> str:
    return tr("{number}%", number=100 * tally.found // tally.played)


class ReportModel(QAbstractTableModel):
    def __init__(self, parent: QObject, report: Report, theme: Theme) -> None:
        super().__init__(parent)
        self.report, self._theme = report, theme
        self.headings = [tr("Found"), *map(player_name, report.players)]

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.report.words)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() or not self.report.words else len(self.headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        texts = self.headings if orientation == Qt.Orientation.Horizontal else self.report.words
        text = texts[section] if 0 <= section < len(texts) else ""
        if role == _Role.DisplayRole:
            shown = text if len(text) <= _LONGEST_HEADING else text[: _LONGEST_HEADING - 1] + "…"
            return shown.replace(" ", "\n", 1) if texts is self.headings else shown  # More names then fit.
        return tooltip(text) if role == _Role.ToolTipRole and len(text) > _LONGEST_HEADING else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if not index.isValid():
            return None
        word, theme = self.report.words[index.row()], self._theme
        if index.column() == 0:
            return share_found(self.report.totals[word]) if role == _Role.DisplayRole else None
        tally = self.report.tallies[word].get(self.report.players[index.column() - 1])
        if tally is None:
            return None
        # Only what needs the teacher's eye is filled.
        fill, colour = (theme.gold, theme.on_gold) if tally.found else (theme.miss, theme.on_fill)
        match role:
            case _Role.DisplayRole:
                return mark(tally)
            case _Role.AccessibleTextRole | _Role.ToolTipRole:
                return in_words(tally)
            case _Role.BackgroundRole if not tally.flawless:
                return QColor(fill)
            case _Role.ForegroundRole:
                return QColor(theme.hit if tally.flawless else colour)
        return None


def as_csv(report: Report) -> bytes:
    """Excel needs the byte order mark to read UTF-8."""
    return _delimited(_rows(report), "excel").encode("utf-8-sig")


def as_clipboard(report: Report) -> QMimeData:
    rows, data = _rows(report), _empty_mime_data()
    data.setText(_delimited(rows, "excel-tab"))
    lines = ("".join(f"<td>{escape(field)}</td>" for field in row) for row in rows)
    data.setHtml(f'<meta charset="utf-8"><table border="1"><tr>{"</tr><tr>".join(lines)}</tr></table>')
    return data


def _empty_mime_data() -> QMimeData:
    """Made by Qt. The clipboard can outlast Python, and then crashes as it frees one that Python made."""
    model = QStringListModel([""])
    data = model.mimeData([model.index(0)])
    data.clear()
    return data


def _rows(report: Report) -> list[list[str]]:
    rows = [[tr("Word"), tr("Played"), tr("Found"), tr("With Help"), *map(player_name, report.players)]]
    for word in report.words:
        tallies = map(report.tallies[word].get, report.players)
        rows.append(
            [word, *map(str, report.totals[word]), *(in_words(each) if each else "" for each in tallies)]
        )
    return [[guarded(field) for field in row] for row in rows]


def _delimited(rows: list[list[str]], dialect: str) -> str:
    text = io.StringIO()
    csv.writer(text, dialect, quoting=csv.QUOTE_ALL if dialect == "excel" else csv.QUOTE_MINIMAL).writerows(
        rows
    )
    return text.getvalue()
