"""Which parts of a document are the list: not a sheet of instructions, nor the prose around a table."""

from typing import NamedTuple

from hangman_gui.importing.formats.document import Document, Row, Table
from hangman_gui.importing.headers import is_about_a_workbook, recognised
from hangman_gui.importing.interpreting.evidence import share, wordlike
from hangman_gui.importing.interpreting.outline import WRITTEN
from hangman_gui.importing.interpreting.parts import Part, table_part, text_part
from hangman_gui.importing.interpreting.plans import CLOSE
from hangman_gui.words.limits import Progress, unwatched
from hangman_gui.words.read_options import EVERY_SHEET, ReadOptions
from hangman_gui.words.reasons import Cause, Doubt, ListError, Question, Reason
from hangman_gui.words.tidying import Skip, excerpt, tidy

# A sheet that looks less like a list than the best one, by this much, is left out.
_BEHIND = 0.38


class Chosen(NamedTuple):
    parts: list[Part]
    skipped: list[Skip]
    doubts: list[Doubt]


def choose_parts(document: Document, suffix: str, options: ReadOptions, progress: Progress) -> Chosen:
    tables = _named_sheets([table for table in document.tables if table.rows], options.sheet)
    chosen = Chosen([], [], [])
    for done, table in enumerate(tables):
        if not document.lines:
            progress(done / len(tables))
        chosen.parts.append(_part(table, options, document.literal))
    if len(tables) > 1 and tables[0].sheet and options.sheet is None:
        chosen = _without_other_matter(chosen.parts)
    chosen.skipped.extend(skip for table in document.tables if not table.rows for skip in table.skipped)
    if document.lines:
        text = text_part(document.lines, document.headings, suffix, options, progress)
        if isinstance(text, Part):
            _add_text(chosen, text, everything=options.sheet == EVERY_SHEET)
        else:
            chosen.skipped.extend(text)
    return chosen


def _named_sheets(tables: list[Table], name: str | None) -> list[Table]:
    if name is None or name == EVERY_SHEET:
        return tables
    if not any(table.sheet for table in tables):
        raise ListError(Cause.NO_SHEETS)
    found = [table for table in tables if table.sheet == name] or [
        table for table in tables if tidy(table.sheet).casefold() == tidy(name).casefold()
    ]
    if not found:
        names = ", ".join(excerpt(table.sheet) for table in tables[:20])
        raise ListError(Cause.NO_SUCH_SHEET, detail=names)
    return found


def _part(table: Table, options: ReadOptions, literal: bool) -> Part:
    """Whole lines, such as `cat - a pet`, may have been typed into a single column."""
    rows = table.rows
    typed = options.separator or share(lambda row: WRITTEN.search(row.fields[0]), rows[:200]) > 0.5
    if typed and not literal and len(table.header or ()) < 2 and all(len(row.fields) == 1 for row in rows):
        part = text_part([row.fields[0].replace("\n", " ") for row in rows], {}, "", options, unwatched)
        if isinstance(part, Part):
            part.table.sheet = table.sheet
            part.table.rows = [
                Row(rows[line - 1].line, fields, category or rows[line - 1].category)
                for line, fields, category in part.table.rows
            ]
            return part
    return table_part(table, options)


def _like_a_list(part: Part) -> float:
    """Its words look like words, its rows are alike, and it has a header and no telling name."""
    sample, rows = part.plan.sample, part.table.rows[part.plan.top.start :][:200]
    clued = share(bool, sample.clues)
    return (
        wordlike(sample.words)
        - 0.3 * share(lambda word: word.rstrip().endswith((".", ":")), sample.words)
        - 0.3 * min(clued, 1 - clued)
        - 0.15 * (len(rows) < 3)
        + 0.1 * (recognised(part.plan.columns.names) > 1)
        - 0.45 * is_about_a_workbook(part.table.sheet)
    )


def _without_other_matter(parts: list[Part]) -> Chosen:
    scores = list(map(_like_a_list, parts))
    best = max(scores)
    chosen = Chosen([], [], [])
    for part, score in zip(parts, scores, strict=True):
        sheet = part.table.sheet
        if score > best - _BEHIND:
            chosen.parts.append(part)
            if score < best - _BEHIND + CLOSE:
                alone = ReadOptions(sheet=parts[scores.index(best)].table.sheet)
                chosen.doubts.append(Doubt(Question.ONE_SHEET, alone, sheet))
        else:
            chosen.skipped.append(
                Skip.of(1, sheet, Reason(Cause.UNUSED_SHEET, detail=Reason(Cause.NOT_WORDS)))
            )
            chosen.doubts.append(Doubt(Question.EVERY_SHEET, ReadOptions(sheet=EVERY_SHEET), sheet))
    return chosen


def _add_text(chosen: Chosen, text: Part, everything: bool) -> None:
    """Beside tables, text is part of the list if it has words with clues, or many more words than they."""
    sample, rows = text.plan.sample, text.table.rows
    wordy = len(rows) > 2 and wordlike(sample.words) > 0.85
    outweighs = len(rows) > 2 * sum(len(part.table.rows) for part in chosen.parts)
    if everything or not chosen.parts or (wordy and (outweighs or share(bool, sample.clues) > 0.8)):
        chosen.parts.append(text)
        chosen.parts.sort(key=lambda part: part.table.rows[0].line)
        return
    chosen.skipped.extend(text.table.skipped)
    chosen.skipped.extend(
        Skip.of(row.line, " ".join(row.filled()), Reason(Cause.OUTSIDE_TABLE)) for row in rows
    )
    if wordy:
        chosen.doubts.append(Doubt(Question.TEXT_TOO, ReadOptions(sheet=EVERY_SHEET), sample.words[0]))
