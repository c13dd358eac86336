"""The sheets for a list. Their headings run as the window's language does, and their rows as the words do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from hangman_gui.engine.letters import has_letter
from hangman_gui.game.clues import HIDDEN
from hangman_gui.game.worksheet import Exercise
from hangman_gui.qt.paper.document import FOOT, LONG_SIDE, SHORT_SIDE, Document
from hangman_gui.qt.paper.pen import FAINT, GREY, Pen, Place, height_of, runs_backwards, width_of
from hangman_gui.text.translation import number, tr

# In points.
_HEAD = 92
_BODY = LONG_SIDE - _HEAD - FOOT
_NUMBER, _PICTURE, _TICK = 28, 54, 34
_WORD_SIZE, _CLUE_SIZE = 22, 14
_BOX, _NARROWEST_BOX, _BETWEEN_BOXES, _BETWEEN_ROWS = 30, 20, 3, 9
_BOX_OF_A_LONG_WORD, _BEFORE_THE_LINE, _SHORTEST_LINE, _HANDWRITING = 24, 16, 140, 18
_TALLEST_CLUE, _MOST_SPARE = 120, 14
_COLUMN_HEADS, _KEY_ROW = 22, 20


class _Row(NamedTuple):
    """One row of a sheet. `draw` is given the pen and the room, which may be taller than `height`."""

    height: float
    draw: Callable[[Pen, QRectF], None]


def look_cover_write(title: str, words: Sequence[str]) -> Document:
    """Each word, a line to fold the page on, and two places to write it, or one where words are long."""
    widest = max(width_of(word, _WORD_SIZE, heavy=True) for word in words)
    fold = _NUMBER + min(max(widest + 16, 120), 230)
    tries = 2 if widest < 135 else 1
    step = (SHORT_SIDE - fold) / tries

    def draw_row(place: int, word: str, pen: Pen, room: QRectF) -> None:
        top, height = room.top(), room.height()
        _number(pen, place, top, height)
        pen.text(QRectF(_NUMBER, top + 2, fold - _NUMBER - 8, height - 4), word, _WORD_SIZE, heavy=True)
        for left in (fold + each * step for each in range(tries)):
            pen.line(left + 10, room.bottom() - 12, left + step - _TICK - 6, room.bottom() - 12)
            pen.box(QRectF(left + step - _TICK + 8, room.bottom() - 30, 18, 18))
        pen.line(0, room.bottom(), fold, room.bottom(), 0.3)
        pen.line(fold, top, fold, room.bottom(), 1, dashed=True)

    def draw_heads(pen: Pen, room: QRectF) -> None:
        top, height = room.top(), room.height()
        pen.text(QRectF(_NUMBER, top, fold - _NUMBER - 8, height), tr("Look, then cover"), 12, colour=GREY)
        for each, text in enumerate((tr("Write"), tr("Write it again"))[:tries]):
            left = fold + each * step
            pen.text(QRectF(left + 10, top, step - _TICK - 26, height), text, 12, colour=GREY)
            pen.text(
                QRectF(left + step - _TICK - 14, top, _TICK + 14, height),
                tr("Check"),
                12,
                Place.END,
                colour=GREY,
            )

    rows = [_Row(47, partial(draw_row, *each)) for each in enumerate(words, 1)]
    how = tr("Look at a word and say it. Cover it, write it, and then check it. Tick the box if it is right.")
    return _sheet(title, how, words, rows, _Row(_COLUMN_HEADS, draw_heads))


def worksheet(title: str, exercises: Sequence[Exercise]) -> Document:
    indent = _NUMBER + (_PICTURE if any(each.picture for each in exercises) else 0)
    rows = [_exercise_row(place, each, indent) for place, each in enumerate(exercises, 1)]
    how = tr("Fill in the missing letters. Then write the whole word on the line.")
    return _sheet(title, how, [each.word for each in exercises], rows)


def answer_key(title: str, exercises: Sequence[Exercise]) -> Document:
    """Each word, and then the letters of its gaps. Short words stand in two columns."""
    columns = 2 if len(exercises) > _BODY // _KEY_ROW else 1
    if any(width_of(each.word, _CLUE_SIZE, heavy=True) > 170 for each in exercises):
        columns = 1
    step, per_column = SHORT_SIDE / columns, min(_BODY // _KEY_ROW, ceil(len(exercises) / columns))
    word_room = min(max(width_of(each.word, _CLUE_SIZE, heavy=True) for each in exercises) + 20, step * 0.6)
    backwards = _run_backwards([each.word for each in exercises])

    def draw_page(first: int, pen: Pen) -> None:
        pen.text(QRectF(0, 0, SHORT_SIDE, 30), title, 22, heavy=True)
        pen.text(QRectF(0, 34, SHORT_SIDE, 20), tr("Answer key: each word, and its missing letters"), 13)
        pen = replace(pen, mirrored=backwards)
        for place, each in enumerate(exercises[first : first + columns * per_column]):
            left, top = place // per_column * step, _HEAD - 20 + place % per_column * _KEY_ROW
            _number(pen, first + place + 1, top, _KEY_ROW, left)
            pen.text(QRectF(left + _NUMBER, top, word_room, _KEY_ROW), each.word, _CLUE_SIZE, heavy=True)
            left, missing = (
                left + _NUMBER + word_room,
                "  ".join(each.cells[gap] for gap in sorted(each.gaps)),
            )
            pen.text(
                QRectF(left, top, step - _NUMBER - word_room - 8, _KEY_ROW), missing, _CLUE_SIZE, colour=GREY
            )

    firsts = range(0, len(exercises), columns * per_column)
    return Document(title, [partial(draw_page, first) for first in firsts])


def _exercise_row(place: int, exercise: Exercise, indent: float) -> _Row:
    """The clue, and under it the word's boxes. The line to write on follows them, or goes below."""
    across = SHORT_SIDE - indent
    clue = exercise.clue.replace(HIDDEN, "_" * 10)
    clue_height = min(height_of(clue, _CLUE_SIZE, across), _TALLEST_CLUE) if clue else 0
    line = min(max(width_of(exercise.word, _HANDWRITING), _SHORTEST_LINE), across)
    side = min(_BOX, (across - line - _BEFORE_THE_LINE) // len(exercise.cells) - _BETWEEN_BOXES)
    if side < _NARROWEST_BOX:
        side = _BOX_OF_A_LONG_WORD
    boxes = _boxes(exercise, side, across)
    line_start, line_top = boxes[-1].right() + _BEFORE_THE_LINE, boxes[-1].top()
    if across - line_start < line * 0.9:
        line_start, line_top = 0, boxes[-1].bottom()
    height = clue_height + line_top + _BOX

    def draw(pen: Pen, room: QRectF) -> None:
        top = room.center().y() - height / 2
        _number(pen, place, top + clue_height, _BOX)
        if exercise.picture:
            pen.picture(QRectF(_NUMBER, room.center().y() - 22, 44, 44), exercise.picture)
        pen.text(QRectF(indent, top, across, clue_height), clue, _CLUE_SIZE)
        top += clue_height
        # A word that runs against the rest of its list still starts where its own script does.
        against = runs_backwards(exercise.word) != pen.mirrored
        reach = max(box.right() for box in boxes)
        for at, (cell, box) in enumerate(zip(exercise.cells, boxes, strict=True)):
            box = box.translated(indent + (reach - box.right() - box.left() if against else 0), top)
            if at in exercise.gaps:
                pen.box(box, 1.3)
            else:
                if has_letter(cell):  # A faint box shows where one word of a phrase ends.
                    pen.box(box, 0.5, FAINT)
                pen.text(box, cell, round(side * 0.74), Place.MIDDLE, heavy=True)
        pen.line(indent + line_start, top + line_top + _BOX, SHORT_SIDE, top + line_top + _BOX)

    return _Row(max(height, _PICTURE - 10 if exercise.picture else 0) + _BETWEEN_ROWS, draw)


def _boxes(exercise: Exercise, side: float, across: float) -> list[QRectF]:
    """A place for each cell. A line breaks at a space where it can."""
    widths = [
        max(side, width_of(cell, round(side * 0.74), heavy=True) + 4) if has_letter(cell) else side * 0.7
        for cell in exercise.cells
    ]
    boxes: list[QRectF] = []
    left, top = 0.0, 0.0
    for at, width in enumerate(widths):
        needed = width
        if at and exercise.cells[at - 1] == " ":
            end = [*exercise.cells, " "].index(" ", at)
            needed = min(across, sum(widths[at:end]) + _BETWEEN_BOXES * (end - at - 1))
        if left and left + needed > across:
            left, top = 0, top + _BOX + _BETWEEN_BOXES
        boxes.append(QRectF(left, top, width, _BOX))
        left += width + _BETWEEN_BOXES
    return boxes


def _sheet(
    title: str, how: str, words: Sequence[str], rows: list[_Row], heads: _Row | None = None
) -> Document:
    """Pages of rows, each with a line for the name, since loose pages get mixed up."""
    backwards, body = _run_backwards(words), _BODY - (heads.height if heads else 0)
    pages = _in_pages(rows, body)
    spare = min(_MOST_SPARE, *((body - sum(row.height for row in page)) / len(page) for page in pages))

    def draw_page(page: list[_Row], pen: Pen) -> None:
        # Translators: at the top of a sheet, where the pupil writes their own name and the date.
        for text, left, right in ((tr("Name"), 0, 330), (tr("Date"), 350, SHORT_SIDE)):
            width = min(width_of(text, 13) + 2, 90)
            pen.text(QRectF(left, 4, width, 20), text, 13)
            pen.line(left + width + 6, 21, right, 21)
        pen.text(QRectF(0, 32, SHORT_SIDE, 30), title, 22, heavy=True)
        pen.text(QRectF(0, 62, SHORT_SIDE, 26), how, 12)
        pen, top = replace(pen, mirrored=backwards), float(_HEAD)
        if heads:
            heads.draw(pen, QRectF(0, top, SHORT_SIDE, heads.height))
            top += heads.height
        for row in page:
            row.draw(pen, QRectF(0, top, SHORT_SIDE, row.height + spare))
            top += row.height + spare

    return Document(title, [partial(draw_page, page) for page in pages])


def _in_pages(rows: list[_Row], body: float) -> list[list[_Row]]:
    """As few pages as will do, filled evenly, so that no word is left alone on the last."""

    def filled_to(limit: float) -> list[list[_Row]]:
        pages: list[list[_Row]] = []
        used = 0.0
        for row in rows:
            if not pages or used + row.height > limit:
                pages.append([])
                used = 0
            pages[-1].append(row)
            used += row.height
        return pages

    fewest, limit = len(filled_to(body)), body
    while limit > body / 2 and len(filled_to(limit - 10)) == fewest:
        limit -= 10
    return filled_to(limit)


def _number(pen: Pen, place: int, top: float, height: float, left: float = 0) -> None:
    pen.text(QRectF(left, top, _NUMBER - 4, height), number(place), 12, colour=GREY)


def _run_backwards(words: Sequence[str]) -> bool:
    return 2 * sum(map(runs_backwards, words)) > len(words)
