"""How much a list may hold, and how a long import reports its progress."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from hangman_gui.words.reasons import Cause, ListError

MOST_BYTES = 64 * 1024 * 1024
MOST_ENTRIES = 2_000_000
MOST_FIELDS = 10 * MOST_ENTRIES
MOST_CELLS = 200
# Marks can be piled on one cell without end, so characters have a limit of their own.
MOST_CHARACTERS = 10 * MOST_CELLS
LONGEST_CLUE = 1000
LONGEST_TOPIC = 200
LONGEST_NOTE = 300
MOST_COLUMNS = 100
MOST_TABLES = 2000
MOST_NESTING = 20
# Office files spend several elements on each level of their content.
MOST_XML_NESTING = 5 * MOST_NESTING
# Fields that have a format and no content are dropped as a sheet is unpacked, and count only toward this.
MOST_BYTES_WITH_BLANKS = 16 * MOST_BYTES

Progress = Callable[[float], None]
"""Told how much is done, from 0 to 1. It cancels the work by raising an exception."""

Item = TypeVar("Item")


def unwatched(_done: float) -> None:
    """The progress of work that nobody waits on."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    return lambda done: progress(start + (end - start) * done)


def paced(items: Sequence[Item], progress: Progress) -> Iterator[Item]:
    for start in range(0, len(items), 2000):
        progress(start / len(items))
        yield from items[start : start + 2000]


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise ListError(Cause.TOO_LARGE, MOST_BYTES >> 20)


def check_entries(count: int) -> None:
    if count > MOST_ENTRIES:
        raise ListError(Cause.TOO_MANY_ENTRIES, MOST_ENTRIES)


def check_table_fields(count: int) -> None:
    if count > MOST_FIELDS:
        raise ListError(Cause.TOO_MANY_FIELDS, MOST_FIELDS)


def check_tables(count: int) -> None:
    if count > MOST_TABLES:
        raise ListError(Cause.TOO_MANY_TABLES, MOST_TABLES)


def too_deep(most: int = MOST_NESTING) -> ListError:
    return ListError(Cause.TOO_DEEP, most)


def in_bulk(work: Callable[[], Item]) -> Item:
    """Runs work on a whole list, and refuses the list if memory runs out."""
    try:
        return work()
    except MemoryError:
        pass  # Until this block ends, the traceback holds on to all that memory.
    raise ListError(Cause.OUT_OF_MEMORY)
