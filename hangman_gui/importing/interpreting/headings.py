"""Headings that nothing marks but that they are unlike the rows under them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hangman_gui.importing.formats.document import Row
from hangman_gui.importing.interpreting.traits import is_capitalised, is_foreign, length, most, share
from hangman_gui.importing.titles import is_topic, is_unit

_SAMPLE = 300
Test = Callable[[Sequence[Row], int], bool]
"""Whether the row at a place is a heading."""


class Grouped(NamedTuple):
    """`rows` have their headings as their categories, and `idle` headings have nothing under them."""

    rows: list[Row]
    idle: list[Row]
    sure: bool


def under_headings(rows: list[Row], wanted: bool | None) -> Grouped | None:
    """The rows under their headings, if they have any.

    The first row must be a heading, and so must at least one more. `wanted` is the player's word on it.
    """
    sample = rows[:_SAMPLE]
    if len(rows) < 4 or len(rows[0].filled()) > 1 or rows[0].category != rows[-1].category:
        return None
    tests = [(_opens_block, True)] if wanted and in_blocks(sample) else _tests(sample)
    for test, sure in tests:
        places = [place for place in range(len(sample)) if _is_lone(sample[place]) and test(sample, place)]
        if (sure or wanted is not False) and _head_groups(places, sample):
            return _grouped(rows, test, sure or bool(wanted))
    return None


def in_blocks(rows: Sequence[Row]) -> bool:
    """Whether blank lines part the rows into blocks, each of which starts as a heading might."""
    places = [place for place in range(len(rows)) if _opens_block(rows, place)]
    possible = all(_is_lone(rows[place]) and not _text(rows[place])[:1].islower() for place in places)
    return possible and 1 < len(places) <= len(rows) / 3 and len({row.category for row in rows}) == 1


def _tests(sample: list[Row]) -> Iterator[tuple[Test, bool]]:
    """What may set headings apart in these rows, and whether that is a sure sign."""
    openers = [_text(row) for place, row in enumerate(sample) if _opens_block(sample, place)]
    others = [_text(row) for place, row in enumerate(sample) if not _opens_block(sample, place)]
    words = [_text(row) for row in sample if not _is_lone(row)]
    wide = 2 * len(words) >= len(sample)
    spaced = 2 * len(openers) < len(sample)

    def alone_in_its_block(rows: Sequence[Row], place: int) -> bool:
        return _opens_block(rows, place) and _opens_block(rows, place + 1)

    def named(rows: Sequence[Row], place: int) -> bool:
        text = _text(rows[place])
        return is_unit(text) or (is_capitalised(text) and is_topic(text))

    if spaced or wide:
        yield alone_in_its_block, True
    if spaced and (wide or most(is_topic, openers) or _stand_out(openers, others)):
        yield _opens_block, True
    if wide and most(lambda row: len(row.filled()) > 3, [row for row in sample if not _is_lone(row)]):
        yield (lambda rows, place: place + 1 < len(rows) and not _is_lone(rows[place + 1])), True
    if share(lambda row: _text(row).isupper(), sample) < 0.34:
        yield (lambda rows, place: _text(rows[place]).isupper() and len(_text(rows[place])) > 3), True
    if wide or share(lambda row: is_capitalised(_text(row)), sample) < 0.34:
        yield named, True
    if len(words) >= 0.75 * len(sample):
        yield (lambda rows, place: not _text(rows[place])[:1].islower()), False


def _stand_out(headings: list[str], words: list[str]) -> bool:
    """Whether they all have a trait that hardly any of the words has."""
    traits: tuple[Callable[[str], bool], ...] = (
        str.isupper,
        is_capitalised,
        lambda text: is_capitalised(text) and not text.isupper(),
        lambda text: is_capitalised(text) and length(text) > 1,
        lambda text: is_capitalised(text) and not is_foreign(text),
    )
    return any(all(map(trait, headings)) and share(trait, words) <= 0.15 for trait in traits)


def _head_groups(places: list[int], sample: list[Row]) -> bool:
    """Whether these rows are short, start the list, and have other rows under them."""
    if len(places) < 2 or places[0] > 0 or any(length(_text(sample[place])) > 8 for place in places):
        return False
    if _text(sample[0])[0].islower() and all(is_capitalised(_text(sample[place])) for place in places[1:]):
        return False  # The first is a word, and its heading stands above these rows.
    sizes = [end - start - 1 for start, end in pairwise([*places, len(sample)])]
    return share(bool, sizes) > 0.7 and len(places) <= len(sample) / 2


def _grouped(rows: list[Row], test: Test, sure: bool) -> Grouped:
    grouped = Grouped([], [], sure)
    heading, waiting = "", None
    for place, row in enumerate(rows):
        if place + 1 < len(rows) and _is_lone(row) and test(rows, place):
            if waiting:
                grouped.idle.append(waiting)
            heading, waiting = _text(row), row
        else:
            grouped.rows.append(Row(row.line, row.fields, heading))
            waiting = None
    return grouped


def _opens_block(rows: Sequence[Row], place: int) -> bool:
    return place == 0 or (place < len(rows) and rows[place].line > rows[place - 1].line + 1)


def _is_lone(row: Row) -> bool:
    return len(row.fields) == 1 or len(row.filled()) == 1


def _text(row: Row) -> str:
    return row.filled()[0]
