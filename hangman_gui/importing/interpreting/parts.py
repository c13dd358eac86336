"""Rows of fields read into entries, whether they came as a table or were cut from a text."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from hangman_gui.engine.languages import spread
from hangman_gui.engine.letters import has_letter
from hangman_gui.importing.formats.document import Row, Table
from hangman_gui.importing.headers import mentions_a_name, recognised
from hangman_gui.importing.interpreting.columns import Candidates, Columns, names_of
from hangman_gui.importing.interpreting.entries import Entries, entries_of
from hangman_gui.importing.interpreting.grids import holds_only_words, side_by_side
from hangman_gui.importing.interpreting.headings import under_headings
from hangman_gui.importing.interpreting.tops import Top, find_top
from hangman_gui.importing.interpreting.traits import COMMAS, length, most
from hangman_gui.words.limits import MOST_CHARACTERS, MOST_COLUMNS
from hangman_gui.words.read_options import (
    EVERY_COLUMN,
    NEWLINE,
    NO_COLUMN,
    ReadOptions,
)
from hangman_gui.words.reasons import Cause, Doubt, ListError, Question, Reason
from hangman_gui.words.tidying import Skip

SAMPLED_AT_THE_TOP = 180
SAMPLED_BELOW = 120


@dataclass
class Part:
    """What was read from one table or text, and how.

    `sample` has some of the rows that gave the entries, and `source` gives a line as the file has it.
    `separator` and `header` are None where the format leaves no such choice.
    """

    entries: Entries
    skipped: list[Skip]
    doubts: list[Doubt]
    columns: Columns
    sample: list[Row]
    source: Callable[[int], str]
    header: bool | None
    sheet: str = ""
    separator: str | None = None
    title: str = ""


class Setting(NamedTuple):
    """What is known of some rows beyond what they hold.

    `separator` is the one that cut them from a text. A `tabular` file is of a kind that often has a header.
    `itemised` rows had numbers or bullets. `literal` fields are taken as they stand.
    """

    separator: str | None = None
    tabular: bool = True
    itemised: bool = False
    only_words: bool = False
    literal: bool = False


def parts_of(table: Table, options: ReadOptions, setting: Setting) -> list[Part]:
    """Most often one. Raises ListError if there is only a header, or no column that the player named."""
    if options.are_one_a_line:
        options = options._replace(clue_column=NO_COLUMN)
    settled = options.word_column or options.clue_column is not None or setting.only_words
    return [_part(each, options, setting) for each in ([table] if settled else side_by_side(table))]


def _part(table: Table, options: ReadOptions, setting: Setting) -> Part:
    top = _top(table, options, setting)
    may_have_headings = table.header is None and not (setting.itemised or options.are_one_a_line)
    rows, others, doubts = _body(table, top, options.header, may_have_headings)
    if not rows:
        raise ListError(Cause.ONLY_A_HEADER)
    if top.header and top.header.filled() == [rows[0].category]:  # It has proved to be the first heading.
        top = Top(top.start - 1)
    if top.unsure and (top.header or rows[0].line == table.rows[top.start].line):
        question = Question.NO_HEADER if top.header else Question.HEADER
        names = ", ".join((top.header or rows[0]).filled()[:10])
        doubts.append(Doubt(question, ReadOptions(header=not top.header), names))
    # The one heading of a text, above its header, is its title.
    if setting.separator and top.header and top.header.category == rows[-1].category != "":
        rows = [Row(row.line, row.fields) for row in rows]

    sample = list(map(_trimmed, rows[:SAMPLED_AT_THE_TOP] + spread(rows[SAMPLED_AT_THE_TOP:], SAMPLED_BELOW)))
    columns = _columns(table, top, sample, options, setting)
    highest = max(columns.word, columns.clue)
    if highest > len(columns.names) and highest > (width := len(names_of(columns.names, rows))):
        raise ListError(Cause.NO_SUCH_COLUMN, highest, str(width))
    entries, skipped = entries_of(rows, columns, setting.literal)

    if top.header and columns.word != EVERY_COLUMN and not _is_plainly_a_header(top.header):
        others.append(top.header)
    for row in others:
        cause = Cause.TITLE if row.line <= rows[0].line else Cause.NOT_AN_ITEM
        skipped.append(Skip.of(row.line, " ".join(row.filled()), Reason(cause)))
    skipped += [*table.skipped, *_unused_columns(rows, columns)]
    header = bool(top.header) if table.header is None else None
    source = partial(line_of_table, table.rows)
    return Part(entries, skipped, doubts, columns, sample, source, header, table.sheet)


def _top(table: Table, options: ReadOptions, setting: Setting) -> Top:
    starts_with_words = setting.only_words and len(table.rows[0].fields) > 1 and not options.header
    if options.are_one_a_line or starts_with_words:
        return Top(0)
    top = find_top(table, options.header, setting.tabular)
    if setting.itemised and not options.header and not (top.header and _is_plainly_a_header(top.header)):
        return Top(0)  # What has a number or a bullet is an entry.
    return top


def _is_plainly_a_header(row: Row) -> bool:
    names = row.filled()[:MOST_COLUMNS]
    return recognised(names) > 1 or (len(names) > 1 and any(map(mentions_a_name, names)))


def _columns(table: Table, top: Top, sample: list[Row], options: ReadOptions, setting: Setting) -> Columns:
    names = names_of(top.header.fields if top.header else table.header or (), sample)
    chosen = options.word_column or options.clue_column is not None
    may_be_a_grid = not chosen and table.header is None and len(names) > 1 and setting.separator != NEWLINE
    if options.word_column == EVERY_COLUMN or (
        may_be_a_grid and (setting.only_words or holds_only_words(names, sample, _is_typed(sample, setting)))
    ):
        return Columns(names, EVERY_COLUMN)
    return Candidates(names, sample).choose(options.word_column, options.clue_column)


def _is_typed(sample: list[Row], setting: Setting) -> bool:
    """Whether the fields were parted by commas as a person types them, and no program does."""
    if not setting.separator or not COMMAS.fullmatch(setting.separator):
        return False
    wide = [row for row in sample if len(row.fields) > 1]
    return (
        len(sample) == 1
        or not setting.separator.isascii()
        or most(lambda row: row.fields[1][:1] == " ", wide)
    )


def _body(
    table: Table, top: Top, wanted: bool | None, guess: bool
) -> tuple[list[Row], list[Row], list[Doubt]]:
    """The rows that hold entries, those that are titles or remarks, and any doubt about headings."""
    rows, above = table.rows[top.start :], table.rows[: top.start]
    if top.header:  # Several tables in one text each have the header.
        header = top.header.fields
        rows = [row for row in rows if row.fields != header]
    if guess and len(rows) > 3 and _is_a_remark(rows[-1], rows[-100:-1]):
        rows, above = rows[:-1], [rows[-1], *above]
    # The last title may be the first heading.
    last_above = table.rows[: top.start][-1:]
    for lead in ((last_above, []) if wanted else ([], last_above)) if guess else ():
        if found := under_headings(lead + rows, wanted):
            grouped, idle, sure = found
            doubt = Doubt(Question.NO_HEADER, ReadOptions(header=False), grouped[0].category)
            titles = [row for row in above if row is not top.header and row not in lead]
            return grouped, titles + idle, [] if sure else [doubt]
    return rows, [row for row in above if row is not top.header], []


def _is_a_remark(row: Row, others: list[Row]) -> bool:
    """Whether a last row is a lone sentence under words, or a lone phrase set apart from a full table."""
    text, *rest = row.filled()
    if rest or text[0].islower() or length(text) < 2:
        return False
    if row.line > others[-1].line + 1 and all(len(other.filled()) > 1 for other in others):
        return True
    shorter = all(length(other.filled()[0]) < length(text) - 1 for other in others)
    return shorter and length(text) > 3 and text.endswith((".", "!"))


def _unused_columns(rows: Sequence[Row], columns: Columns) -> Iterator[Skip]:
    """Each column of text that gave nothing is reported once."""
    for number in columns.unused():
        fields = ((row.line, row.fields[number - 1]) for row in rows if len(row.fields) >= number)
        if found := next((each for each in fields if has_letter(each[1])), None):
            yield Skip.of(*found, Reason(Cause.UNUSED_COLUMN, number))


def _trimmed(row: Row) -> Row:
    return row._replace(fields=[field[:MOST_CHARACTERS] for field in row.fields[:MOST_COLUMNS]])


def line_of_table(rows: list[Row], line: int) -> str:
    place = bisect_left(rows, line, key=lambda row: row.line)
    return " | ".join(rows[place].filled()[:MOST_COLUMNS]) if place < len(rows) else ""
