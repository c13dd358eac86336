"""How large the board's main parts are, for a board of any size.

Each measure only grows with the board's width and with its height, so that a bigger window never makes
anything smaller. Room that is left over stays empty. An upright board keeps the measures of a wide one, and
only moves the drawing above the word, so nothing jumps where one shape gives way to the other.
"""

from typing import NamedTuple

# In pixels at a scale of 1.
_WIDE_WIDTH, _UPRIGHT_WIDTH = 820, 520
_UPRIGHT_SCENE = 300
_GAP, _BAR, _STATUS = 13, 48, 22
_ROWS_OF_TEXT, _WORD = 222, 140
_LENT_TO_A_LONG_WORD = 35

_LOWEST_LINE = 16
_FILLED = 0.96
_WIDEST = 1.95
# Past the usual size, the rest grows more slowly than the word, which a classroom's back row has to read.
_SLOWER = 0.7
_USUAL_WIDTH = 940


class Measures(NamedTuple):
    """In pixels. `middle` is the height of the column that holds the word, and `column` is its width."""

    upright: bool
    unit: float
    """The scale of the rows of text and buttons."""
    gap: int
    width: int
    bar: int
    status: int
    middle: int
    column: int
    scene: int
    keys: int


def row_scale(text_scale: float) -> float:
    """How much a row grows with the text size. Its text grows more, into the room that the row has spare."""
    return float(text_scale**0.5)


def measure(
    width: int, height: int, *, text_scale: float, key_count: int, long_word: bool, strips: float
) -> Measures:
    """`strips` is the height of the notice and the scoreboard, at a scale of 1."""
    rows = row_scale(text_scale)
    lent = _LENT_TO_A_LONG_WORD if long_word and key_count <= 44 else 0
    # The keys' letters are the largest text, so larger text takes its room from them.
    keys = (190 - lent) / max(1, rows**0.5) if key_count <= 44 else 250 if key_count <= 70 else 285
    around = 3 * _GAP + keys + rows * (strips + _BAR + _STATUS)
    needed = around + rows * (_ROWS_OF_TEXT + _WORD) + lent
    wide_scale = min(width / _WIDE_WIDTH, height / needed)
    upright_scale = min(width / _UPRIGHT_WIDTH, height / (needed + _UPRIGHT_SCENE))
    upright, scale = upright_scale > wide_scale, max(wide_scale, upright_scale)
    slower = min(scale, 1 + (scale - 1) * _SLOWER)

    status = _STATUS * slower * rows
    filled = min(width * _FILLED, height * _WIDEST)
    shared = _WIDE_WIDTH * scale * _FILLED if upright else filled
    scene_share = (0.26 if long_word else 0.33) / max(1, rows)
    scene = scene_share * min(shared, (shared + _USUAL_WIDTH) / 2)
    return Measures(
        upright=upright,
        unit=slower * rows,
        gap=int(_GAP * slower),
        width=int(filled),
        bar=int(_BAR * slower * rows),
        status=int(max(status, _LOWEST_LINE)),
        middle=int(needed * scale - around * slower - max(0, _LOWEST_LINE - status)),
        column=int(min(filled, 0.98 * shared - scene)),
        scene=int(scene),
        keys=int(keys * slower),
    )
