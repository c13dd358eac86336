"""A report as a grid: the players' totals, then a row for each word, with a column for each player."""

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
from hangman_gui.model.report import Report, Tally, Total
from hangman_gui.qt.region import csv_separator
from hangman_gui.qt.theme import Theme
from hangman_gui.text import reports
from hangman_gui.text.escaping import isolated, tooltip
from hangman_gui.text.names import player_name
from hangman_gui.text.translation import tr

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_Role = Qt.ItemDataRole
_LONGEST_HEADING = 24
_LONGEST_TOOLTIP = 1000


class ReportModel(QAbstractTableModel):
    """The totals come first, so that they are in sight however long the list is."""

    def __init__(self, parent: QObject, report: Report, theme: Theme) -> None:
        super().__init__(parent)
        self.report, self._theme = report, theme
        self.headings = [reports.share_heading(report), *map(player_name, report.players)]
        self._totals = reports.totals_shown(report)
        self._rows = [*self._totals, *report.words] if report.words else []

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() or not self._rows else len(self.headings)

    def longest_field(self, column: int) -> str:
        """Enough to size a column by, without asking for each of its fields."""
        if column == 0:
            return ""
        player = self.report.players[column - 1]
        tallies = {row[player] for row in self.report.tallies.values() if player in row}
        return max([reports.right_of_all(self.report.by_player[player]), *map(_field, tallies)], key=len)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        texts = self.headings if orientation == Qt.Orientation.Horizontal else self._rows
        text = texts[section] if 0 <= section < len(texts) else ""
        if role == _Role.DisplayRole:
            shown = _shortened(text)
            return shown.replace(" ", "\n", 1) if texts is self.headings else shown  # More names then fit.
        return tooltip(text) if role == _Role.ToolTipRole and len(text) > _LONGEST_HEADING else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if not index.isValid():
            return None
        player = self.report.players[index.column() - 1] if index.column() else None
        if index.row() < len(self._totals):
            return self._of_a_total(self.report.by_player.get(player or ""), index.row(), role)
        word = self._rows[index.row()]
        if player is None:
            return reports.share_found(self.report.totals[word]) if role == _Role.DisplayRole else None
        tally = self.report.tallies[word].get(player)
        return self._of_a_tally(tally, role) if tally else None

    def _of_a_total(self, total: Total | None, row: int, role: int) -> object:
        if role == _Role.BackgroundRole:
            return QColor(self._theme.slot)
        if total is None or role not in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return None
        if row > 0:
            return reports.wrong_guesses(total.tally)
        return reports.right_of_all(total) if role == _Role.DisplayRole else reports.right_in_words(total)

    def _of_a_tally(self, tally: Tally, role: int) -> object:
        # Only what needs the teacher's eye is filled.
        theme = self._theme
        fill, colour = (theme.gold, theme.on_gold) if tally.found else (theme.miss, theme.on_fill)
        match role:
            case _Role.DisplayRole:
                return _field(tally)
            case _Role.AccessibleTextRole:
                return reports.in_words(tally, self.report.test)
            case _Role.ToolTipRole:
                return tooltip(reports.in_words(tally, self.report.test)[:_LONGEST_TOOLTIP])
            case _Role.BackgroundRole if not tally.came_easily:
                return QColor(fill)
            case _Role.ForegroundRole:
                return QColor(theme.hit if tally.came_easily else colour)
        return None


def _field(tally: Tally) -> str:
    if not tally.wrote:
        return reports.mark(tally)
    return f"{reports.mark(tally)} {isolated(_shortened(reports.spellings(tally.wrote)))}"


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_HEADING else text[: _LONGEST_HEADING - 1] + "…"


def as_csv(report: Report) -> bytes:
    """Excel needs the byte order mark to read UTF-8."""
    return _delimited(_rows(report), csv_separator()).encode("utf-8-sig")


def as_clipboard(report: Report) -> QMimeData:
    rows, data = _rows(report), _empty_mime_data()
    data.setText(_delimited(rows, "\t"))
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
    """The words, and then the totals. Those who have not handed in have a column that says so."""
    counts = [tr("Played"), reports.share_heading(report)]
    if not report.test:
        counts += tr("With Help"), tr("Wrong guesses")
    rows = [[tr("Word"), *counts, *map(player_name, [*report.players, *report.absent])]]
    for word in report.words:
        tallies = map(report.tallies[word].get, report.players)
        total = report.totals[word]
        numbers = str(total.played), str(total.found), str(total.helped), _misses(total)
        results = (reports.in_words(each, report.test) if each else "" for each in tallies)
        rows.append([word, *numbers[: len(counts)], *results])
    totals, blanks = [report.by_player[name] for name in report.players], ["" for _ in counts]
    rows.append(
        [
            tr("Words right"),
            *blanks,
            *map(reports.right_in_words, totals),
            *(tr("nothing yet") for _ in report.absent),
        ]
    )
    if not report.test:
        rows.append([tr("Wrong guesses"), *blanks, *(_misses(each.tally) for each in totals)])
    return [[*map(guarded, row), *("" for _ in rows[0][len(row) :])] for row in rows]


def _misses(tally: Tally) -> str:
    """A plain number that a spreadsheet can add up, unless an old result file leaves some unknown."""
    return reports.wrong_guesses(tally) if tally.untold else str(tally.misses)


def _delimited(rows: list[list[str]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(
        text, delimiter=separator, quoting=csv.QUOTE_MINIMAL if separator == "\t" else csv.QUOTE_ALL
    ).writerows(rows)
    return text.getvalue()
