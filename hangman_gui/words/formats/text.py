"""Lists that people write, and tables that spreadsheets and Quizlet save as text."""

import re
from collections.abc import Iterator

from hangman_gui.engine.languages import spread
from hangman_gui.words.formats.delimited import records
from hangman_gui.words.formats.outline import outline
from hangman_gui.words.formats.separators import SPREADSHEET, WRITTEN, Separator, find_separator
from hangman_gui.words.formats.table import Row, Table
from hangman_gui.words.headers import recognised
from hangman_gui.words.limits import Progress, check_entries, check_table_cells, paced, stage

_COMMAS = re.compile("[,，、،]")


def read_text(lines: list[str], suffix: str, progress: Progress, as_columns: bool = False) -> Table:
    """With `as_columns`, the player has named a column, so no row is taken for a run of words."""
    declared = re.fullmatch(r'"?sep=(.)"?[,; ]*', lines[0], re.IGNORECASE)
    lines, headings, skipped, itemised = outline(
        ["", *lines[1:]] if declared else lines, stage(progress, 0, 0.4)
    )
    table = Table(skipped=skipped, title=headings[min(headings)] if headings else "")
    filled = [line for line in lines if line.strip()]
    if not filled:
        return table
    sample = filled if len(filled) <= 400 else [*filled[:200], *spread(filled[200:], 200)]
    separator = declared[1] if declared else find_separator(sample, suffix)
    if isinstance(separator, str):
        check_table_cells(sum(line.count(separator) for line in filled))
    one_line = len(filled) == 1 and not itemised and not as_columns

    category = ""
    for place, cells in _split(lines, separator, stage(progress, 0.4, 1)):
        category = headings.get(place, category)
        if any(map(str.strip, cells)):
            table.rows.append(Row(place + 1, cells, category))
    if as_columns or not table.rows or (len(table.rows[0].cells) > 1 and recognised(table.rows[0].cells) > 1):
        return table

    if separator is WRITTEN and _names_its_categories(table.rows, sample):
        table.rows = [
            Row(row.line, [word], row.cells[0] if len(row.cells) > 1 else row.category)
            for row in table.rows
            for word in _COMMAS.split(row.cells[-1])
            if word.strip()
        ]
    elif one_line:
        row = table.rows[0]
        table.rows = [Row(row.line, cells, row.category) for cells in _one_line(filled[0], separator)]
    elif separator == "," and suffix != ".csv" and _are_runs_of_words(table.rows):
        table.rows = [
            Row(row.line, [word], row.category) for row in table.rows for word in row.cells if word.strip()
        ]
    elif not itemised and (
        len(table.rows[0].cells) > 1 or separator is not WRITTEN or _has_columns(table.rows)
    ):
        return table
    table.header = ()
    return table


def _split(lines: list[str], separator: Separator, progress: Progress) -> Iterator[tuple[int, list[str]]]:
    if separator == "|":  # A Markdown table has bars at both ends too.
        lines = [line.strip()[1:-1] if re.fullmatch(r"\s*\|.*\|\s*", line) else line for line in lines]
    if isinstance(separator, str):
        yield from records(lines, separator, progress)
        return
    for place, line in enumerate(paced(lines, progress)):
        yield place, [line] if line.isalpha() else _without_quotes(separator.split(line.strip(), maxsplit=1))


def _without_quotes(cells: list[str]) -> list[str]:
    return [cell[1:-1] if re.fullmatch('"[^"]+"', cell) else cell for cell in cells]


def _one_line(line: str, separator: Separator) -> list[list[str]]:
    line = line.strip()
    cards = [card for card in line.split(";") if card.strip()]
    for inner in ("\t", ",", " - "):
        if len(cards) > 1 and all(card.count(inner) == 1 for card in cards):  # Quizlet, with ; between cards
            return [card.split(inner) for card in cards]
    if line.count("\t") == 1:
        return [line.split("\t")]
    if isinstance(separator, str) and separator in SPREADSHEET and separator in line:
        words = next(records([line], separator))[1]
    elif not isinstance(separator, str) and separator.search(line) and "  " not in line:
        return [separator.split(line, maxsplit=1)]
    else:
        words = _COMMAS.split(line) if _COMMAS.search(line) else line.split(maxsplit=2_000_001)
    check_entries(len(words))
    return [[word] for word in words if word.strip()]


def _is_short(text: str) -> bool:
    return len(text.split()) <= 2


def _has_columns(rows: list[Row]) -> bool:
    return 2 * sum(len(row.cells) > 1 for row in rows[:50]) > len(rows[:50])


def _names_its_categories(rows: list[Row], sample: list[str]) -> bool:
    """Lines such as `Animals: cat, dog, hen`."""
    runs = [_COMMAS.split(row.cells[-1]) for row in rows[:50]]
    return all(":" in line for line in sample) and all(
        len(run) > 2 and all(map(_is_short, run)) for run in runs
    )


def _are_runs_of_words(rows: list[Row]) -> bool:
    """Lines such as `cat, dog, hen`: under headings, of uneven length, or too wide for a table."""
    rows = rows[:50]
    runs = [[cell for cell in row.cells if cell.strip()] for row in rows]
    widths = [len(run) for run in runs]
    if max(widths) < 3 or any(recognised(row.cells) for row in rows[:1]):
        return False
    if not all(_is_short(cell) and not cell.strip().isdigit() for run in runs for cell in run):
        return False
    spaced = all(cell.startswith(" ") for run in runs for cell in run[1:])
    if not spaced:
        return False
    return (
        len({row.category for row in rows}) > 1
        or (min(widths[:-1] or widths) >= 3 and len(set(widths)) > 1)
        or min(widths) > 4
    )
