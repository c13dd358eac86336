"""One table, or the text of a document, read by its best plan."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hangman_gui.engine.languages import spread
from hangman_gui.engine.letters import has_letter
from hangman_gui.importing.formats.delimited import Records
from hangman_gui.importing.formats.document import Row, Table
from hangman_gui.importing.headers import is_topic, recognised
from hangman_gui.importing.interpreting.columns import Columns, names_of
from hangman_gui.importing.interpreting.cuts import propose_cuts, rows_of
from hangman_gui.importing.interpreting.entries import Entries, entries_of
from hangman_gui.importing.interpreting.evidence import share
from hangman_gui.importing.interpreting.outline import outline
from hangman_gui.importing.interpreting.plans import Plan, best_of, body_of, propose
from hangman_gui.words.limits import MOST_CHARACTERS, Progress, check_entries, stage, unwatched
from hangman_gui.words.read_options import EVERY_COLUMN, NO_SEPARATOR, ReadOptions
from hangman_gui.words.reasons import Cause, Doubt, ListError, Reason
from hangman_gui.words.tidying import Skip

_SAMPLED_AT_THE_TOP = 180
_SAMPLED_BELOW = 120
# Lines are sampled in runs that keep groups of two and of three whole.
_RUN = 6


class Part(NamedTuple):
    """`table` has all the rows, and `title` is the first heading."""

    table: Table
    plan: Plan
    doubts: list[Doubt]
    title: str = ""

    def read(self, literal: bool) -> tuple[Entries, list[Skip]]:
        table, top, columns = self.table, self.plan.top, self.plan.columns
        rows = body_of(table, top)
        if not rows:
            raise ListError(Cause.ONLY_A_HEADER)
        highest = max(columns.word, columns.clue)
        if highest > len(columns.names) and highest > (width := len(names_of(columns.names, rows))):
            raise ListError(Cause.NO_SUCH_COLUMN, highest, str(width))
        # The one heading of a text, above its header, is its title.
        if self.plan.cut and top.header and (shared := top.header.category) and rows[-1].category == shared:
            rows = [Row(row.line, row.fields) for row in rows]
        above = [row for row in table.rows[: top.start] if not top.header or row.line != top.header.line]
        if columns.word == 1 and not literal and share(bool, self.plan.sample.clues) > 0.6:
            lead = above[-1:] if not top.header else [top.header] if not recognised(columns.names) else []
            if grouped := _under_headings(lead, rows):
                rows, above = grouped, [row for row in above if row.fields[0] != grouped[0].category]
        entries, skipped = entries_of(rows, columns, literal)
        skipped += [Skip.of(row.line, " ".join(row.filled()), Reason(Cause.TITLE)) for row in above]
        if table.header is None and not any(columns.names) and columns.word != EVERY_COLUMN:
            skipped += _unused_columns(rows, columns)
        return entries, table.skipped + skipped


def table_part(table: Table, options: ReadOptions) -> Part:
    top, rest = table.rows[:_SAMPLED_AT_THE_TOP], table.rows[_SAMPLED_AT_THE_TOP:]
    sample = Table(top + spread(rest, _SAMPLED_BELOW), table.header, marks_a_header=table.marks_a_header)
    return Part(table, *best_of(list(propose(sample, None, False, options))))


def text_part(
    lines: list[str], headings: dict[int, str], suffix: str, options: ReadOptions, progress: Progress
) -> Part | list[Skip]:
    """If the text holds nothing but dressing, just what was left out of it."""
    if declared := re.fullmatch(r'"?sep=(.)"?[,; ]*', lines[0], re.IGNORECASE):  # Excel's way of naming it
        lines, options = ["", *lines[1:]], options._replace(separator=options.separator or declared[1])
    written = outline(lines, headings, stage(progress, 0, 0.4))
    places = _sampled_places(written.lines)
    sample = [_shortened(written.lines[place]) for place in places]
    if not any(map(str.strip, sample)):
        return written.skipped
    plans: list[Plan] = []
    for cut in propose_cuts(sample, suffix, written.itemised, options):
        cut_sample = ((places[n], fields) for n, fields in cut.split(sample, unwatched))
        if rows := rows_of(cut_sample, written.headings):
            plans += propose(Table(rows[: 3 * _SAMPLED_AT_THE_TOP]), cut, written.itemised, options)
    if not plans:
        return written.skipped
    plan, doubts = best_of(plans)
    assert plan.cut
    split = plan.cut.split(written.lines, stage(progress, 0.4, 1))
    table = Table(rows_of(split, written.headings), skipped=written.skipped)
    check_entries(len(table.rows) - 1)
    if isinstance(split, Records):
        doubts += split.doubts
    if options.separator is None and all(len(row.fields) == 1 for row in table.rows):
        plan = plan._replace(cut=plan.cut._replace(separator=NO_SEPARATOR))
    return Part(table, plan, doubts, written.headings[min(written.headings)] if written.headings else "")


def _sampled_places(lines: list[str]) -> list[int]:
    """The top, with enough blank lines to show its shape, then runs of lines from all over the rest."""
    places = [place for place, line in enumerate(lines) if line and not line.isspace()]
    top = {each for place in places[:_SAMPLED_AT_THE_TOP] for each in range(max(0, place - 3), place + 1)}
    starts = spread(range(_SAMPLED_AT_THE_TOP, len(places), _RUN), _SAMPLED_BELOW // _RUN)
    return sorted(top) + [place for start in starts for place in places[start : start + _RUN]]


def _shortened(line: str) -> str:
    """A quote that the cut leaves open would run on into the next line."""
    if len(line) <= MOST_CHARACTERS:
        return line
    start = line[:MOST_CHARACTERS]
    return start + '"' * (start.count('"') % 2)


def _under_headings(above: list[Row], rows: list[Row]) -> list[Row] | None:
    """Among words with clues, a lone `Lesson 2` or `FRUIT` heads those below. The first may be `above`."""

    def is_heading(row: Row) -> bool:
        text = row.fields[0].strip()
        return (
            not any(map(str.strip, row.fields[1:]))
            and text[:1].isupper()
            and (is_topic(text) or (text.isupper() and len(text) > 3 and not shouting))
        )

    shouting = share(lambda row: row.fields[0].isupper(), rows[:100]) > 0.5
    if not any(is_heading(row) for row in rows[:-1] if len(row.fields) < 2 or not row.fields[1]):
        return None
    grouped, heading = [], next((row.fields[0] for row in above if is_heading(row)), "")
    if not heading and not is_heading(rows[0]):  # Then a lone `Sport` is a word that lacks its clue.
        return None
    for row in rows:
        if is_heading(row) and row is not rows[-1]:
            heading = row.fields[0]
        else:
            grouped.append(row._replace(category=heading or row.category))
    return grouped


def _unused_columns(rows: Sequence[Row], columns: Columns) -> Iterator[Skip]:
    """With no header to say what they hold, later columns may be more words, so each is reported once."""
    for number in range(max(columns.word, columns.clue) + 1, len(columns.names) + 1):
        if number != columns.category and number not in columns.notes:
            fields = ((row.line, "".join(row.fields[number - 1 : number])) for row in rows[:500])
            if found := next((each for each in fields if has_letter(each[1])), None):
                yield Skip.of(*found, Reason(Cause.UNUSED_COLUMN, number))
