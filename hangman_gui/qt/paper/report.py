"""A report on paper, in greys: the grid, and then who has not handed in and what each pupil wrote."""

from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from hangman_gui.model.report import Report
from hangman_gui.qt.paper.document import FOOT, LONG_SIDE, SHORT_SIDE, Document, Page
from hangman_gui.qt.paper.pen import GREY, Pen, Place, height_of
from hangman_gui.text import reports
from hangman_gui.text.escaping import isolated
from hangman_gui.text.names import player_name
from hangman_gui.text.translation import listed, tr

# In points.
_TITLE, _NAMES, _ROW, _LEGEND = 42, 96, 17, 8
_WORDS, _TOTAL, _WIDEST = 130, 36, 44
_NARROWEST, _NARROWEST_FOR_SEVERAL_ROUNDS = 15.5, 26
_NOTE_SIZE, _BEFORE_NOTES = 10, 10
_NAMES_TO_A_NOTE, _SPELLINGS_TO_A_NOTE = 40, 10


class _Note(NamedTuple):
    """A paragraph after the grid."""

    text: str
    heavy: bool = False


def report_on_paper(report: Report, title: str, period: str) -> Document:
    """Players who do not fit across the page get further pages."""
    repeats = any(total.tally.played > total.words for total in report.by_player.values())
    narrowest = _NARROWEST_FOR_SEVERAL_ROUNDS if repeats else _NARROWEST
    upright = _WORDS + _TOTAL + max(1.5 * _NARROWEST, narrowest) * len(report.players) <= SHORT_SIDE
    width, height = (SHORT_SIDE, LONG_SIDE) if upright else (LONG_SIDE, SHORT_SIDE)
    total_rows = len(reports.totals_shown(report))
    floor = height - FOOT - _LEGEND
    bands = ceil(len(report.players) / ((width - _WORDS - _TOTAL) // narrowest))
    across, down = ceil(len(report.players) / bands), (floor - _TITLE - _NAMES) // _ROW - total_rows
    step, legend = min(_WIDEST, (width - _WORDS - _TOTAL) / across), reports.legend(report)

    def draw_grid(players: list[str], words: list[str], pen: Pen) -> None:
        _grid(pen, report, players, words, step)
        pen.text(QRectF(0, height - 22, width - 105, 22), legend, 9)

    def draw_note(note: _Note, room: QRectF, pen: Pen) -> None:
        pen.text(room, note.text, _NOTE_SIZE, heavy=note.heavy)

    def draw_page(parts: list[Page], pen: Pen) -> None:
        pen.text(QRectF(0, 0, width, 24), title, 17, heavy=True)
        pen.text(QRectF(0, 24, width, 14), period, 10, colour=GREY)
        for part in parts:
            part(pen)

    pages: list[list[Page]] = [
        [partial(draw_grid, report.players[left : left + across], report.words[first : first + down])]
        for left in range(0, len(report.players), across)
        for first in range(0, len(report.words), down)
    ]
    last_rows = (len(report.words) - 1) % down + 1 + total_rows
    top: float = _TITLE + _NAMES + last_rows * _ROW + _BEFORE_NOTES
    for note in _notes(report):
        needed = min(height_of(note.text, _NOTE_SIZE, width) + (10 if note.heavy else 3), floor - _TITLE)
        if top + needed + (_ROW if note.heavy else 0) > floor:  # A heading is not left alone at the foot.
            pages.append([])
            top = _TITLE
        pages[-1].append(partial(draw_note, note, QRectF(0, top, width, needed)))
        top += needed
    return Document(title, [partial(draw_page, parts) for parts in pages], upright)


def _notes(report: Report) -> list[_Note]:
    notes = []
    if report.absent:
        notes.append(_Note(tr("Nothing yet from"), heavy=True))
    for first in range(0, len(report.absent), _NAMES_TO_A_NOTE):
        names = report.absent[first : first + _NAMES_TO_A_NOTE]
        notes.append(_Note(listed(isolated(player_name(name)) for name in names)))
    writers = [name for name in report.players if report.by_player[name].tally.wrote]
    if writers:
        notes.append(_Note(tr("What was written"), heavy=True))
    for name in writers:
        wrong = [
            tr(
                "{spellings} for {word}",
                spellings=isolated(reports.spellings(tally.wrote)),
                word=isolated(word),
            )
            for word in report.words
            if (tally := report.tallies[word].get(name)) and tally.wrote
        ]
        for first in range(0, len(wrong), _SPELLINGS_TO_A_NOTE):
            some = "  ·  ".join(wrong[first : first + _SPELLINGS_TO_A_NOTE])
            notes.append(_Note(f"{isolated(player_name(name))}:  {some}"))
    return notes


def _grid(pen: Pen, report: Report, players: list[str], words: list[str], step: float) -> None:
    totals = reports.totals_shown(report)
    total_rows = len(totals)
    top, left, rows = _TITLE + _NAMES, _WORDS + _TOTAL, total_rows + len(words)

    def field(row: int, place: int) -> QRectF:
        return QRectF(left + place * step, top + row * _ROW, step, _ROW)

    pen.upright_text(QRectF(_WORDS, _TITLE, _TOTAL, _NAMES - 4), reports.share_heading(report), 10)
    for place, player in enumerate(players):
        total = report.by_player[player]
        pen.upright_text(QRectF(left + place * step, _TITLE, step, _NAMES - 4), player_name(player), 10)
        pen.figure(field(0, place), reports.right_of_all(total), 9, heavy=True)
        if total_rows > 1:
            pen.figure(field(1, place), reports.wrong_guesses(total.tally), 9, heavy=True)
    for row, text in enumerate((*totals, *words)):
        pen.text(QRectF(3, top + row * _ROW, _WORDS - 6, _ROW), text, 10, heavy=row < total_rows)
    for row, word in enumerate(words, total_rows):
        pen.text(
            QRectF(_WORDS, top + row * _ROW, _TOTAL, _ROW),
            reports.share_found(report.totals[word]),
            9,
            Place.MIDDLE,
        )
        for place, player in enumerate(players):
            if tally := report.tallies[word].get(player):
                if not tally.came_easily:
                    pen.shade(field(row, place), "#E8E8E8" if tally.found else "#BDBDBD")
                pen.figure(field(row, place), reports.mark(tally), 10)
    right, bottom = left + step * len(players), top + _ROW * rows
    for row in range(rows + 1):
        pen.line(0, top + row * _ROW, right, top + row * _ROW, 1.2 if row == total_rows else 0.4)
    for x in (_WORDS, *(left + place * step for place in range(len(players) + 1))):
        pen.line(x, _TITLE, x, bottom, 0.4)
