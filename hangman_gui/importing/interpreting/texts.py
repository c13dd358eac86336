"""A text read into entries: undressed, cut into fields, and then read as any table is."""

import re
from collections.abc import Sequence
from functools import partial

from hangman_gui.engine.languages import spread
from hangman_gui.importing.formats.delimited import Records
from hangman_gui.importing.formats.document import Row, Table, as_row
from hangman_gui.importing.interpreting import asides, edges, nesting
from hangman_gui.importing.interpreting.cuts import (
    WHOLE_LINES,
    Cut,
    Fields,
    choose_cut,
    stray_marks,
    with_strays,
)
from hangman_gui.importing.interpreting.outline import Outline, outline
from hangman_gui.importing.interpreting.parts import (
    SAMPLED_AT_THE_TOP,
    SAMPLED_BELOW,
    Part,
    Setting,
    line_of_table,
    parts_of,
)
from hangman_gui.importing.interpreting.separators import marks_in
from hangman_gui.importing.interpreting.traits import most, share
from hangman_gui.words.limits import MOST_CHARACTERS, Progress, check_entries, stage, unwatched
from hangman_gui.words.read_options import (
    BRACKET,
    DASH,
    NEWLINE,
    NO_SEPARATOR,
    NUMBER,
    ReadOptions,
)
from hangman_gui.words.reasons import Cause, Doubt, Reason
from hangman_gui.words.tidying import Skip

# Lines are sampled in runs that keep groups of two and of three whole.
_RUN = 6
_DELIMITED = (".csv", ".tsv")
_TABULAR = (*_DELIMITED, ".xlsx")
_ALL_IN_BRACKETS = re.compile(r"\s*[(（]([^()]*)[)）]\s*")


def text_parts(
    lines: list[str], headings: dict[int, str], suffix: str, options: ReadOptions, progress: Progress
) -> tuple[list[Part], list[Skip]]:
    """The parts of a text, most often one, and its dressing that was left out."""
    source = partial(_line_of_text, lines)
    if declared := re.fullmatch(r'"?sep=(.)"?[,; ]*', lines[0], re.IGNORECASE):  # Excel's way of naming it
        lines, options = ["", *lines[1:]], options._replace(separator=options.separator or declared[1])
    written = _undressed(lines, headings, options, stage(progress, 0, 0.4))
    table, cut, doubts = _as_a_table(written, suffix, options, stage(progress, 0.4, 1))
    check_entries(len(table.rows) - 1)
    if not table.rows:
        return [], written.skipped
    only_words = cut.only_words or written.only_words
    parts = parts_of(table, options, Setting(cut.separator, suffix in _TABULAR, written.itemised, only_words))
    parts[0].doubts += doubts
    divided = any(len(row.fields) > 1 for row in table.rows)
    title = written.title or (written.headings[min(written.headings)] if written.headings else "")
    for part in parts:
        part.source, part.title = source, title
        part.separator = options.separator or (cut.separator if divided else NO_SEPARATOR)
        if cut.separator == BRACKET:
            clues = part.entries.clues
            clues[:] = [found[1] if (found := _ALL_IN_BRACKETS.fullmatch(clue)) else clue for clue in clues]
    # A format that marks its headings may have them over its tables.
    idle = [] if headings else _headings_over_nothing(written.headings, table.rows, title)
    return parts, written.skipped + idle


def holds_lines(table: Table, options: ReadOptions) -> bool:
    """Whether whole lines, such as `1. cat - a pet`, may have been typed into a table's single column."""
    if len(table.header or ()) > 1 or any(len(row.fields) > 1 for row in table.rows):
        return False
    marked = share(lambda row: re.search(r"\d|\t|[-–—=:] ", row.fields[0][:200]), table.rows[:200])
    typed_freely = table.header is None and not table.marks_a_header
    return bool(options.separator) or marked > (0 if typed_freely else 0.5)


def column_parts(table: Table, options: ReadOptions) -> list[Part]:
    """The parts of a table of one column, read as a text. A gap between its rows is one blank line."""
    lines: list[str] = []
    origins: list[Row] = []
    for row in table.rows:
        if origins and row.line > origins[-1].line + 1:
            lines.append("")
            origins.append(row)
        lines.append(row.fields[0].replace("\n", " "))
        origins.append(row)
    parts, skipped = text_parts(lines, {}, ".xlsx" if table.header is None else "", options, unwatched)
    if not parts:
        return parts_of(table, options, Setting())
    parts[0].skipped += skipped
    for part in parts:
        entries = part.entries
        rows = [origins[line - 1] for line in entries.lines]
        topics = zip(entries.categories, rows, strict=True)
        entries.categories[:] = [own or row.category for own, row in topics]
        entries.lines[:] = [row.line for row in rows]
        part.skipped = [skip._replace(line=origins[skip.line - 1].line) for skip in part.skipped]
        part.sheet, part.source = table.sheet, partial(line_of_table, table.rows)
    parts[0].skipped += table.skipped
    return parts


def _as_a_table(
    written: Outline, suffix: str, options: ReadOptions, progress: Progress
) -> tuple[Table, Cut, list[Doubt]]:
    items, places = _items(written, options)
    sample = [_shortened(items[place]) for place in _sampled_places(items)]
    if not sample:
        return Table(), WHOLE_LINES, []
    if options.separator == NUMBER and not most(lambda line: NUMBER in marks_in(line), sample):
        options = options._replace(separator=None)  # The numbers were in front, and are gone.
    cut = choose_cut(sample, suffix, written.itemised or len(items) > len(written.lines), options)
    split = fields = cut.split(items, progress)
    exact = suffix in _DELIMITED or options.separator not in (None, DASH)
    if not exact and not cut.only_words and cut.separator != NEWLINE:
        fields = with_strays(split, stray_marks(cut, list(filter(str.strip, sample))))
    table = Table(_rows(fields, places, written.headings))
    return table, cut, split.doubts if isinstance(split, Records) else []


def _undressed(
    lines: list[str], headings: dict[int, str], options: ReadOptions, progress: Progress
) -> Outline:
    found = outline(lines, headings, options.separator == NUMBER, progress)
    if not options.are_one_a_line:
        nesting.take_labelled_lines(found)
        nesting.pair_headings_with_text(found)
        asides.skip_preamble(found)
        if options.separator in (None, ","):
            asides.find_named_runs(found)
        asides.find_units(found)
        nesting.take_nested_lines(found)
        asides.skip_prose(found)
        edges.skip_edges(found)
        asides.skip_initials(found)
    return found


def _items(written: Outline, options: ReadOptions) -> tuple[list[str], Sequence[int]]:
    """The texts that are one entry each, and the place of each. Most often they are the lines."""
    several = written.several or _cards(written.lines, options)
    if not several:
        return written.lines, range(len(written.lines))
    placed = [
        (item, place) for place, line in enumerate(written.lines) for item in several.get(place, [line])
    ]
    return [item for item, _ in placed], [place for _, place in placed]


def _cards(lines: list[str], options: ReadOptions) -> dict[int, list[str]]:
    """Pairs in a row, as in Quizlet's `cat,Katze;dog,Hund`, or in `cat - Katze, dog - Hund`."""
    places = [place for place, line in enumerate(lines[:50]) if line.strip()]
    if not 0 < len(places) < 10 or any(map(str.strip, lines[50:])) or options.separator == NO_SEPARATOR:
        return {}
    tabs = {lines[place].count("\t") for place in places}
    if len(places) > 1 and len(tabs) == 1 and tabs != {0}:  # A table, whose fields may hold any mark
        return {}
    for between in ";|,":
        for inner in ("\t", " - ", " – ", "=", ":", ",", " ("):
            if inner == between or options.separator == between or (inner == "," and len(places) > 1):
                continue
            check_entries(sum(lines[place].count(between) for place in places))
            pieces = [piece for place in places for piece in lines[place].split(between) if piece.strip()]
            if len(pieces) >= 2 * len(places) and share(lambda piece: inner in piece.strip(), pieces) > 0.7:  # noqa: B023
                return {place: _joined_up(lines[place], between, inner) for place in places}
    return {}


def _joined_up(line: str, between: str, inner: str) -> list[str]:
    """A piece that is not a pair is the rest of the clue before it."""
    cards: list[list[str]] = []
    for piece in line.split(between):
        if inner in piece or not cards:
            cards.append([piece.lstrip()])
        elif piece.strip():
            cards[-1].append(piece)
    return [between.join(card) for card in cards]


def _rows(split: Fields, places: Sequence[int], headings: dict[int, str]) -> list[Row]:
    """The rows that hold something, each with the heading above it."""
    rows, category = [], ""
    ahead = sorted(headings, reverse=True)
    for item, fields in split:
        place = places[item]
        while ahead and ahead[-1] <= place:
            category = headings[ahead.pop()]
        if fields and (fields[0].strip() or any(map(str.strip, fields))):
            rows.append(as_row((place + 1, fields, category)))
    return rows


def _headings_over_nothing(headings: dict[int, str], rows: list[Row], title: str) -> list[Skip]:
    used = {row.category for row in rows} | {title} if headings else set()
    return [
        Skip.of(place + 1, text, Reason(Cause.TITLE)) for place, text in headings.items() if text not in used
    ]


def _sampled_places(lines: list[str]) -> list[int]:
    """The top, with enough blank lines to show its shape, then runs of lines from all over the rest."""
    places = [place for place, line in enumerate(lines) if line and not line.isspace()]
    top = {each for place in places[:SAMPLED_AT_THE_TOP] for each in range(max(0, place - 3), place + 1)}
    starts = spread(range(SAMPLED_AT_THE_TOP, len(places), _RUN), SAMPLED_BELOW // _RUN)
    return sorted(top) + [place for start in starts for place in places[start : start + _RUN]]


def _shortened(line: str) -> str:
    """The start of a line. A quote that it leaves open is closed, or it would run on into the next."""
    if len(line) <= MOST_CHARACTERS:
        return line
    start = line[:MOST_CHARACTERS]
    return start + '"' * (start.count('"') % 2)


def _line_of_text(lines: list[str], line: int) -> str:
    return lines[line - 1]
