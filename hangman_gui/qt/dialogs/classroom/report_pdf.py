"""A report on paper, in greys, within the area that A4 and Letter share."""

from math import ceil

from PySide6.QtCore import QBuffer, QIODevice, QLineF, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen

from hangman_gui.model.report import Report
from hangman_gui.qt.dialogs.classroom.report_table import legend, mark, share_found
from hangman_gui.qt.theme import font
from hangman_gui.qt.ui_language import system_locale
from hangman_gui.text.names import player_name
from hangman_gui.text.translation import tr
from hangman_gui.words.limits import Progress

# In points. A4's width and Letter's height, less margins that any printer can keep.
_SHORT_SIDE, _LONG_SIDE, _MARGIN = 515, 712, 40
_TITLE, _NAMES, _ROW, _FOOT = 42, 96, 17, 20
_WORDS, _TOTAL, _NARROWEST, _WIDEST = 130, 36, 15.5, 44
_LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "PH", "VE")
_START = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter


def as_pdf(report: Report, title: str, period: str, progress: Progress) -> bytes:
    """Players who do not fit across the page get further pages. Any thread may call it."""
    upright = _WORDS + _TOTAL + 1.5 * _NARROWEST * len(report.players) <= _SHORT_SIDE
    width, height = (_SHORT_SIDE, _LONG_SIDE) if upright else (_LONG_SIDE, _SHORT_SIDE)
    bands = ceil(len(report.players) / ((width - _WORDS - _TOTAL) // _NARROWEST))
    across, down = ceil(len(report.players) / bands), (height - _TITLE - _NAMES - _FOOT) // _ROW
    pages = [
        (report.players[left : left + across], report.words[top : top + down])
        for left in range(0, len(report.players), across)
        for top in range(0, len(report.words), down)
    ]

    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    letter = QLocale.territoryToCode(system_locale().territory()) in _LETTER_COUNTRIES
    size = QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    turned = QPageLayout.Orientation.Portrait if upright else QPageLayout.Orientation.Landscape
    writer.setPageLayout(QPageLayout(size, turned, QMarginsF(*[_MARGIN] * 4)))
    writer.setTitle(title)
    with QPainter(writer) as painter:
        painter.scale(writer.resolution() / 72, writer.resolution() / 72)
        for number, (players, words) in enumerate(pages, 1):
            progress(number / len(pages))
            if number > 1:
                writer.newPage()
            _text(painter, QRectF(0, 0, width, 24), title, 17, heavy=True)
            _text(painter, QRectF(0, 24, width, 14), period, 10)
            _grid(painter, report, players, words, min(_WIDEST, (width - _WORDS - _TOTAL) / across))
            _text(painter, QRectF(0, height - 14, width - 100, 14), legend(), 9)
            page = tr("Page {number} of {total}", number=number, total=len(pages))
            _text(painter, QRectF(width - 90, height - 14, 90, 14), page, 9)
    return bytes(buffer.data().data())


def _grid(painter: QPainter, report: Report, players: list[str], words: list[str], step: float) -> None:
    top, left = _TITLE + _NAMES, _WORDS + _TOTAL
    right, bottom = left + step * len(players), top + _ROW * len(words)
    _text(painter, QRectF(3, top - _ROW, _WORDS - 6, _ROW), tr("Word"), 10, heavy=True)
    columns: list[tuple[float, float, str]] = [(_WORDS, _TOTAL, tr("Found"))]
    columns += [(left + place * step, step, player_name(name)) for place, name in enumerate(players)]
    for x, width, heading in columns:
        painter.save()
        painter.translate(x, top)
        painter.rotate(-90)
        _text(painter, QRectF(4, 0, _NAMES - 6, width), heading, 10, heavy=True)
        painter.restore()
    for row, word in enumerate(words):
        y = top + row * _ROW
        _text(painter, QRectF(3, y, _WORDS - 6, _ROW), word, 10)
        _text(painter, QRectF(_WORDS, y, _TOTAL, _ROW), share_found(report.totals[word]), 9, centred=True)
        for place, player in enumerate(players):
            if tally := report.tallies[word].get(player):
                field = QRectF(left + place * step, y, step, _ROW)
                if not tally.flawless:
                    painter.fillRect(field, QColor("#E8E8E8" if tally.found else "#BDBDBD"))
                _text(painter, field, mark(tally), 10, centred=True)
    painter.setPen(QPen(QColor("#808080"), 0.4))
    for row in range(len(words) + 1):
        painter.drawLine(QLineF(0, top + row * _ROW, right, top + row * _ROW))
    for x in (*(x for x, _, _ in columns), right):
        painter.drawLine(QLineF(x, _TITLE, x, bottom))


def _text(
    painter: QPainter, room: QRectF, text: str, size: int, heavy: bool = False, centred: bool = False
) -> None:
    """Made smaller, and at last cut short, to fit its room."""
    painter.setPen(QColor("black"))
    for pixels in range(size, size * 6 // 10 - 1, -1):
        unhinted = QFont(font(pixels, heavy))  # Hinting at these sizes would space the letters unevenly.
        unhinted.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        painter.setFont(unhinted)
        if painter.fontMetrics().horizontalAdvance(text) < room.width():
            break
    else:
        text = (
            text
            if centred
            else painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
        )
    painter.drawText(
        room, (Qt.AlignmentFlag.AlignCenter if centred else _START) | Qt.TextFlag.TextDontClip, text
    )
