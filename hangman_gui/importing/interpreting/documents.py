"""Which parts of a document are the list: not a sheet of instructions, nor the prose around a table."""

from typing import NamedTuple

from hangman_gui.engine.letters import has_letter
from hangman_gui.importing.formats.document import Document, Table
from hangman_gui.importing.interpreting.parts import Part, Setting, parts_of
from hangman_gui.importing.interpreting.texts import column_parts, holds_lines, text_parts
from hangman_gui.importing.interpreting.traits import is_sentence, is_short, most, nearly_all, share
from hangman_gui.importing.titles import is_about_a_workbook
from hangman_gui.words.limits import Progress, check_entries
from hangman_gui.words.read_options import EVERY_SHEET, ONE_A_LINE, ReadOptions
from hangman_gui.words.reasons import Cause, Doubt, ListError, Question, Reason
from hangman_gui.words.tidying import Skip, excerpt, tidy


class Chosen(NamedTuple):
    """The parts that are the list, and what was left out beside them."""

    parts: list[Part]
    skipped: list[Skip]
    doubts: list[Doubt]


def choose_parts(document: Document, suffix: str, options: ReadOptions, progress: Progress) -> Chosen:
    """Raises ListError if no part can be read."""
    tables = _named_sheets([table for table in document.tables if table.rows], options.sheet)
    chosen, errors = Chosen([], [], []), []
    for done, table in enumerate(tables):
        if not document.lines:
            progress(done / len(tables))
        try:
            chosen.parts.extend(_table_parts(table, options, document.literal))
        except ListError as error:
            if error.reason.cause not in (Cause.ONLY_A_HEADER, Cause.NO_SUCH_COLUMN):
                raise
            errors.append(error)
            name = table.sheet or " ".join(table.rows[0].filled())
            chosen.skipped.append(
                Skip.of(table.rows[0].line, name, Reason(Cause.UNUSED_SHEET, detail=error.reason))
            )
        check_entries(_count(chosen.parts))
    if len(tables) > 1 and tables[0].sheet and options.sheet is None:
        _leave_out_other_matter(chosen)
    chosen.skipped.extend(skip for table in document.tables if not table.rows for skip in table.skipped)
    if any(document.lines) or (document.lines and not tables):
        try:
            text, dressing = text_parts(document.lines, document.headings, suffix, options, progress)
        except ListError as error:
            if not chosen.parts or error.reason.cause not in (Cause.ONLY_A_HEADER, Cause.NO_SUCH_COLUMN):
                raise
            text, dressing = text_parts(document.lines, document.headings, suffix, ONE_A_LINE, progress)
        chosen.skipped.extend(dressing)
        _add_text(chosen, text, everything=options.sheet == EVERY_SHEET)
    if errors and not chosen.parts:
        raise errors[0]
    check_entries(_count(chosen.parts))
    return chosen


def _table_parts(table: Table, options: ReadOptions, literal: bool) -> list[Part]:
    if not literal and holds_lines(table, options):
        return column_parts(table, options)
    return parts_of(table, options, Setting(literal=literal))


def _count(parts: list[Part]) -> int:
    return sum(len(part.entries.words) for part in parts)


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


def _holds_words(part: Part) -> bool:
    """Sentences count too where each has a clue, as in a phrase book."""
    words, clues = part.entries.words[:200], part.entries.clues[:200]
    lettered = list(filter(has_letter, words))
    short = most(lambda word: not is_sentence(word) and not word.endswith(":"), lettered)
    return short or (len(words) > 3 and nearly_all(bool, clues) and most(has_letter, words))


def _leave_out_other_matter(chosen: Chosen) -> None:
    """Sheets that hold no words, or whose name says that they are about the others."""
    lists = [part for part in chosen.parts if _holds_words(part) and not is_about_a_workbook(part.sheet)]
    if not lists:
        return
    kept = set(map(id, lists))
    for part in chosen.parts:
        if id(part) in kept:
            continue
        reason = Reason(Cause.UNUSED_SHEET, detail=Reason(Cause.NOT_WORDS))
        chosen.skipped.append(Skip.of(1, part.sheet, reason))
        words = part.entries.words
        if is_about_a_workbook(part.sheet):
            may_be_wanted = len(words) > 3 and nearly_all(is_short, words[:200])
        else:
            may_be_wanted = 2 * len(words) > _count(lists)
        if may_be_wanted:
            chosen.doubts.append(Doubt(Question.EVERY_SHEET, ReadOptions(sheet=EVERY_SHEET), part.sheet))
    chosen.parts[:] = lists


def _add_text(chosen: Chosen, text: list[Part], everything: bool) -> None:
    """Beside tables, text is part of the list if it has words with clues, or many more words than they."""
    if not text:
        return
    words, clues = text[0].entries.words[:200], text[0].entries.clues[:200]
    wordy = len(words) > 2 and text[0].separator != " " and share(is_short, words) > 0.75
    outweighs = _count(text) > 2 * _count(chosen.parts)
    if everything or not chosen.parts or (wordy and (outweighs or share(bool, clues) > 0.8)):
        chosen.parts.extend(text)
        chosen.parts.sort(key=lambda part: part.sample[0].line)
        return
    for part in text:
        chosen.skipped.extend(part.skipped)
        lines = dict.fromkeys(part.entries.lines)
        chosen.skipped.extend(Skip.of(line, part.source(line), Reason(Cause.OUTSIDE_TABLE)) for line in lines)
    if wordy:
        chosen.doubts.append(Doubt(Question.TEXT_TOO, ReadOptions(sheet=EVERY_SHEET), words[0]))
