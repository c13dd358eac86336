"""What stands above and below a list: a greeting, a date, a reminder, a signature.

No wording tells these, in every language. They are small blocks, set apart, and unlike the list's own lines.
"""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from hangman_gui.importing.interpreting.outline import SAMPLE, Outline
from hangman_gui.importing.interpreting.separators import WRITTEN, borne_out, pattern_of
from hangman_gui.importing.interpreting.traits import (
    is_a_row_of_words,
    is_capitalised,
    is_short,
    length,
    most,
    share,
)
from hangman_gui.importing.titles import is_title, is_topic
from hangman_gui.words.limits import MOST_CHARACTERS
from hangman_gui.words.reasons import Cause

_LARGEST_EDGE = 3
_MOST_EDGES = 5
_STOP = re.compile(r"[.!?。！।]\W*$")


def skip_edges(found: Outline) -> None:
    count = len(found.lines)
    top = list(_blocks(found, range(min(count, SAMPLE))))
    bottom = list(_blocks(found, range(max(0, count - SAMPLE), count)))
    body = [place for block in top if _is_body(found, block) for place in block]
    above = list(takewhile(lambda block: not _is_body(found, block), top))
    below = list(takewhile(lambda block: not _is_body(found, block), reversed(bottom)))
    # A list may be all in small blocks.
    if not body or not 0 < len(above) + len(below) <= _MOST_EDGES:
        return
    shape = _Shape(found, body)
    for block in above:
        under_a_title = not found.opens_block(block[0]) and block[0] - 1 not in found.headings
        if (under_a_title or shape.rejects(block[0])) and not any(map(shape.accepts, block)):
            # The last line may be the first of several headings, which only the rows can show.
            may_head = block is above[-1] and _may_be_a_heading(found.lines[block[-1]])
            _skip(found, block[:-1] if may_head else block, Cause.TITLE)
    for first, *rest in below:
        if all(map(shape.is_one_more_word, (first, *rest))):
            break
        if not shape.rejects(first) or not all(
            shape.rejects(place) or shape.is_a_name(place) for place in rest
        ):
            break
        _skip(found, [first, *rest], Cause.NOT_AN_ITEM)


def _may_be_a_heading(line: str) -> bool:
    marked = re.search(r"[\d(]|,$", line) or WRITTEN.search(line) or _STOP.search(line)
    return is_topic(line) or (is_short(line) and not marked)


class _Shape:
    """What the lines of a list's body have in common."""

    def __init__(self, found: Outline, body: list[int]) -> None:
        self._found = found
        lines = [self._text(place) for place in body]
        self._items = {*found.items[:SAMPLE], *found.items[-SAMPLE:]}
        self._itemised = most(self._items.__contains__, body)
        separator = borne_out(lines)
        self._mark = pattern_of(separator) if separator else WRITTEN
        self._divided = share(self._mark.search, lines) > 0.85
        self._marks = {mark[0].strip() for line in lines if (mark := self._mark.search(line))}
        words = [self._word(line) for line in lines]
        self._longest = max(map(length, words))
        self._has_digits = share(re.compile(r"\d").search, lines) > 0.15
        self._has_stops = any(map(_STOP.search, words))
        self._has_capitals = any(map(is_capitalised, words))

    def rejects(self, place: int) -> bool:
        """Whether a line is unlike all of them."""
        line = self._text(place)
        word = self._word(line)
        if place in self._found.several:
            return False
        headed = any(place - above in self._found.headings for above in (1, 2, 3))
        if self._itemised and place not in self._items and not headed and not line.islower():
            return True
        numbered = bool(re.search(r"\d", line)) and not self._has_digits
        if self._divided and self._has_the_mark(line):  # Phrases may follow words, and a date is no entry.
            return numbered and not headed and not self._has_a_number_in_passing(line)
        if numbered or (_STOP.search(word) and not self._has_stops):
            return True
        if self._divided and not self._mark.search(line):
            return length(line) > 1 or not line.isalpha()
        new_capital = is_capitalised(word) and not self._has_capitals
        return length(word) > self._longest and (new_capital or length(word) > 3)

    def accepts(self, place: int) -> bool:
        """Whether a line is like them in all ways, down to the mark before its clue."""
        line = self._text(place)
        same = self._has_the_mark(line) if self._mark.search(line) else not self._divided
        return same and not self.rejects(place)

    def is_one_more_word(self, place: int) -> bool:
        """Whether a line is a bare word, as they are. It need not have their number or bullet."""
        return self._text(place).isalpha() and length(self._text(place)) == 1 and not self._divided

    def is_a_name(self, place: int) -> bool:
        line = self._text(place)
        return length(line) > 1 and line.istitle() and not self._mark.search(line)

    def _has_a_number_in_passing(self, line: str) -> bool:
        """As `Apollo 13 - a film` has. A title or a date would have capitals on both sides."""
        word, clue = self._mark.split(line, maxsplit=1)
        return not is_topic(word) and not is_title(word) and (word.islower() or clue.strip()[:1].islower())

    def _has_the_mark(self, line: str) -> bool:
        mark = self._mark.search(line)
        return mark is not None and mark[0].strip() in self._marks and line[mark.start() :] != ","

    def _text(self, place: int) -> str:
        return self._found.several.get(place, [self._found.lines[place]])[0].strip()[:MOST_CHARACTERS]

    def _word(self, line: str) -> str:
        return self._mark.split(line, maxsplit=1)[0].partition(" (")[0]


def _blocks(found: Outline, places: range) -> Iterator[list[int]]:
    """The lines that are still there, parted where the source has a blank one."""
    for filled, block in groupby(places, key=lambda place: bool(found.source[place].strip())):
        if filled and (left := found.left(list(block))):
            yield left


def _is_body(found: Outline, block: list[int]) -> bool:
    in_rows = (place in found.several or is_a_row_of_words(found.lines[place], 5) for place in block)
    has_items = len(block) > 1 and set(block) <= {*found.items[:SAMPLE], *found.items[-SAMPLE:]}
    return len(block) > _LARGEST_EDGE or has_items or any(in_rows)


def _skip(found: Outline, block: list[int], cause: Cause) -> None:
    for place in block:
        found.skip(place, cause)
