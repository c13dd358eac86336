"""Where each cell of a word goes."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil, log
from typing import NamedTuple

from hangman_gui.engine.letters import Cell, has_letter
from hangman_gui.engine.view import Pattern

_LINE = 1.14
_SPACE = 0.7
_PUNCTUATION = 0.42
_DIGIT = 0.7
# A word is broken across lines only if its letters would otherwise be smaller than this share of the tallest.
_READABLE = 0.3
_STEP = 0.98
_HOOK = 0.45


class Box(NamedTuple):
    """A rectangle, in pixels."""

    x: float
    y: float
    width: float
    height: float


def lay_out(
    pattern: Pattern, room: Box, tallest: float, letter: float, right_to_left: bool
) -> dict[int, Box]:
    """A box for each cell but the spaces. `letter` is a letter's width as a share of its height."""
    widths = [_width(cell, letter) for cell in pattern]
    words = _unbreakable(pattern)

    def largest(most: float, break_words: bool) -> tuple[float, list[list[int]]]:
        # The same heights are tried in any room, so more room never gives a smaller one.
        height = _STEP ** ceil(log(max(1, min(most, room.height)), _STEP))
        while True:
            lines = _wrap(
                words, pattern, widths, room.width / height - (2 * _HOOK if break_words else 0), break_words
            )
            if height < 1 or (lines and (len(lines) - 1) * height * _LINE + height <= room.height):
                return height, lines
            height *= _STEP

    height, lines = largest(tallest, break_words=False)
    lines = _evened(lines, words, pattern, widths)
    if height < _READABLE * tallest:
        broken = largest(_READABLE * tallest, break_words=True)
        if height < broken[0]:
            height, lines = broken

    boxes = {}
    y = room.y + (room.height - (len(lines) - 1) * height * _LINE - height) / 2
    for line in lines:
        x = room.x + (room.width - height * sum(widths[place] for place in line)) / 2
        for place in _mirrored(line, pattern) if right_to_left else line:
            if pattern[place] != " ":
                boxes[place] = Box(x, y, widths[place] * height, height)
            x += widths[place] * height
        y += height * _LINE
    return boxes


def broken_after(pattern: Pattern, boxes: dict[int, Box]) -> list[int]:
    """The cells that end a line in the middle of a word."""
    return [
        place
        for place, box in boxes.items()
        if place + 1 in boxes and boxes[place + 1].y != box.y and pattern[place] != "-"
    ]


def joined_runs(row: Sequence[Cell], boxes: dict[int, Box]) -> list[list[int]]:
    """The places of the letters that stand side by side in one word. Any other cell is a run by itself."""
    runs: list[list[int]] = []
    for place in sorted(boxes):
        follows = place - 1 in boxes and boxes[place - 1].y == boxes[place].y
        if follows and has_letter(row[place - 1]) and has_letter(row[place]):
            runs[-1].append(place)
        else:
            runs.append([place])
    return runs


def _width(cell: str | None, letter: float) -> float:
    if cell is None or has_letter(cell):
        return letter
    if cell == " ":
        return _SPACE
    return _PUNCTUATION if cell in "'’-.,!?:;()" else _DIGIT


def _unbreakable(pattern: Pattern) -> list[list[int]]:
    """Runs of cells, each with the space or hyphen that ends it."""
    words: list[list[int]] = [[]]
    for place, cell in enumerate(pattern):
        words[-1].append(place)
        if cell in (" ", "-") and place + 1 < len(pattern) and pattern[place + 1] not in ("?", "!", ":", " "):
            words.append([])
    return words


def _wrap(
    words: list[list[int]], pattern: Pattern, widths: Sequence[float], room: float, break_words: bool
) -> list[list[int]]:
    """The places of the cells on each line. There are no lines if the words do not fit."""

    def trimmed(line: list[int]) -> list[int]:
        return line[:-1] if line and pattern[line[-1]] == " " else line

    def length(line: list[int]) -> float:
        return sum(widths[place] for place in trimmed(line))

    lines: list[list[int]] = [[]]
    for word in words:
        if room <= 0:
            return []
        pieces = max(1, ceil(length(word) / room)) if break_words else 1
        size = ceil(len(word) / pieces)
        for start in range(0, len(word), size):
            piece = word[start : start + size]
            if length(piece) > room:
                return []
            if length(lines[-1] + piece) > room:
                lines.append([])
            lines[-1] += piece
    return [trimmed(line) for line in lines]


def _evened(
    lines: list[list[int]], words: list[list[int]], pattern: Pattern, widths: Sequence[float]
) -> list[list[int]]:
    """As many lines, of about one length, so that no short word is left alone on the last."""
    while len(lines) > 1:
        longest = max(sum(widths[place] for place in line) for line in lines)
        narrower = _wrap(words, pattern, widths, longest - 0.01, break_words=False)
        if len(narrower) != len(lines):
            break
        lines = narrower
    return lines


def _mirrored(line: list[int], pattern: Pattern) -> list[int]:
    """A line in right-to-left order, in which numbers still run left to right."""
    runs = groupby(reversed(line), key=lambda place: (pattern[place] or "").isdigit())
    return [place for digits, run in runs for place in (sorted(run) if digits else run)]
