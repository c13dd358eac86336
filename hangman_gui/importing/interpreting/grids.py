"""Tables that are not one entry a row: grids of nothing but words, and tables side by side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from hangman_gui.engine.letters import has_letter
from hangman_gui.importing.formats.document import Row, Table
from hangman_gui.importing.headers import Role, recognised, role_of
from hangman_gui.importing.interpreting.markers import NUMBERED
from hangman_gui.importing.interpreting.tops import column
from hangman_gui.importing.interpreting.traits import (
    BEYOND_CHANCE,
    SUSPICIOUS,
    difference,
    is_english,
    is_short,
    most,
    nearly_all,
    share,
)
from hangman_gui.importing.titles import is_topic, is_unit

_MOST_COMPARED = 12


def are_alike(rows: Sequence[Row], one: int, other: int) -> bool:
    """Whether two columns, counted from 0, could be parts of one list of words.

    They cannot if their kinds differ, if one repeats itself, or if one holds other forms of the first.
    """
    first, second = column(rows, one), column(rows, other)
    if not all(most(has_letter, fields) and share(is_short, fields) > 0.7 for fields in (first, second)):
        return False
    if any(len(fields) > 3 and len(set(fields)) < 0.7 * len(fields) for fields in (first, second)):
        return False
    pairs = [
        (row.fields[one].strip(), row.fields[other].strip())
        for row in rows
        if len(row.fields) > max(one, other)
    ]
    start = 1 if len({word[:1].lower() for word in first}) > 2 else 2
    enough = most if len(pairs) > 4 else nearly_all
    related = enough(lambda pair: pair[0][:start].lower() == pair[1][:start].lower() != "", pairs)
    in_order = first == sorted(first) and len(first) > 4 and all(a <= b for a, b in pairs if b)
    return (in_order or not related) and difference(first, second) < (
        SUSPICIOUS if len(rows) < 3 else BEYOND_CHANCE
    )


def holds_only_words(names: Sequence[str], rows: Sequence[Row], typed: bool) -> bool:
    """Whether every field is a word. `typed` rows have a space after each comma, as no program's have."""
    given = [name for name in names if name]
    if len(rows) == 1 and not given:
        return len(rows[0].filled()) >= (2 if typed else 3) and share(is_short, rows[0].filled()[:100]) > 0.6
    fields = [field for row in rows for field in row.filled()[:100]]
    if nearly_all(NUMBERED.match, fields) and len(fields) > len(rows):
        return True
    if not given and begin_with_topics(rows):
        return len(names) > 3 and _all_alike([row._replace(fields=row.fields[1:]) for row in rows])
    topics = len(given) > 1 and most(lambda name: is_topic(name) or is_unit(name), given)
    if topics:
        return nearly_all(is_short, fields)
    if len(given) == 1 and role_of(given[0]) is Role.WORD:  # One name over all the columns
        return len(names) > 2 and _all_alike(rows)
    wide = [row for row in rows if len(row.filled()) > 1]
    widths = [len(row.filled()) for row in wide]
    if recognised(given) or not wide or not _all_alike(wide):
        return False
    if given:
        return len(given) > 2 or all(name[-1] in "sS" for name in given)
    if share(lambda width: width > 2, widths[:-1] or widths) < 0.7:
        return False
    ragged = len({len(row.fields) for row in wide}) > 1
    headed = len(wide) < len(rows) or rows[0].category != rows[-1].category
    if max(widths) > 4 or nearly_all(is_english, fields):
        return True
    if typed:
        return ragged or headed or max(widths) > 3 or not wide[0].fields[-1].strip()
    return max(widths) > 3 and (ragged or headed)


def begin_with_topics(rows: Sequence[Row]) -> bool:
    """As in `Animals,cat,dog,hen`, where the same topic does not come again."""
    firsts = [row.fields[0] for row in rows[:100]]
    return 1 < len(firsts) == len(set(firsts)) and most(lambda name: is_topic(name) or is_unit(name), firsts)


def side_by_side(table: Table) -> list[Table]:
    """The tables that stand beside each other in one, which most often is just that one."""
    rows = table.rows[:100]
    width = max(len(row.fields) for row in rows)
    if table.header is not None or not 4 <= width <= 60 or len(rows) < 3:
        return [table]
    spans = _under_repeated_names(rows) or _between_gaps(rows, width) or _in_pairs(rows, width)
    tables: list[Table] = []
    for span in spans:
        cut = (Row(row.line, row.fields[span.start : span.stop], row.category) for row in table.rows)
        tables.append(
            replace(table, rows=[row for row in cut if row.filled()], skipped=[] if tables else table.skipped)
        )
    return [each for each in tables if each.rows] or [table]


def _all_alike(rows: Sequence[Row]) -> bool:
    width = min(_MOST_COMPARED, max(len(row.fields) for row in rows))
    columns = [(number, column(rows, number)) for number in range(width)]
    full = [number for number, fields in columns if most(has_letter, fields) and 2 * len(fields) >= len(rows)]
    # Among many columns, one may differ by chance.
    return len(full) > 1 and share(lambda other: are_alike(rows, full[0], other), full[1:]) > 0.75


def _under_repeated_names(rows: Sequence[Row]) -> list[range]:
    for row in rows[:5]:
        names = [field.strip().lower() for field in row.fields]
        first = next(filter(None, names))
        starts = [place for place, name in enumerate(names) if name == first]
        if len(starts) > 1 and starts[1] > starts[0] + 1 and recognised(names) > 3:
            ends = [*starts[1:], max(len(each.fields) for each in rows)]
            return [range(start, end) for start, end in zip([0, *starts[1:]], ends, strict=True)]
    return []


def _between_gaps(rows: Sequence[Row], width: int) -> list[range]:
    """Groups of columns of one width, with an empty column between."""
    groups = groupby(range(width), key=lambda number: bool(column(rows, number)))
    spans = [list(numbers) for filled, numbers in groups if filled]
    if len(spans) < 2 or len({len(span) for span in spans}) > 1 or len(spans[0]) < 2:
        return []
    short = {most(is_short, column(rows, span[0])) for span in spans}
    full = all(4 * len(column(rows, span[0])) > len(rows) for span in spans)
    return [range(span[0], span[-1] + 1) for span in spans] if short == {True} and full else []


def _in_pairs(rows: Sequence[Row], width: int) -> list[range]:
    """Word, clue, word, clue, or number, word, number, word."""
    if width % 2 or any(recognised(row.fields) > 1 for row in rows[:3]):
        return []
    columns = [column(rows, number) for number in range(width)]
    words = 0 if most(has_letter, columns[0]) else 1
    more_words = all(are_alike(rows, words, other) for other in range(words + 2, width, 2))
    repeats = all(difference(columns[other % 2], columns[other]) == 0 for other in range(2, width))
    unlike = difference(columns[0], columns[1]) >= BEYOND_CHANCE
    return (
        [range(start, start + 2) for start in range(0, width, 2)] if more_words and repeats and unlike else []
    )
