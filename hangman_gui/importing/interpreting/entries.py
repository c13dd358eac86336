"""A table's entries, once it is known which column is which. Whole columns at a time, for speed."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, count
from typing import NamedTuple

from hangman_gui.engine.languages import spread
from hangman_gui.importing.export import unguarded
from hangman_gui.importing.formats.delimited import DITTO_MARKS
from hangman_gui.importing.formats.document import Row
from hangman_gui.importing.formats.markup import HTML, without_html
from hangman_gui.importing.interpreting.columns import Columns
from hangman_gui.importing.interpreting.grids import begin_with_topics
from hangman_gui.importing.interpreting.markers import NUMBERED
from hangman_gui.importing.interpreting.traits import most, share
from hangman_gui.importing.notes import may_hold_a_note, split_clue, split_forms, split_word
from hangman_gui.words.limits import check_entries
from hangman_gui.words.read_options import EVERY_COLUMN
from hangman_gui.words.reasons import Cause, Reason
from hangman_gui.words.tidying import Skip

_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"}
_LINE_BREAK = re.compile(r"(?<=.)<br ?/?>", re.IGNORECASE)
_FULL_STOP = re.compile(r"\w{3}\.\s*$")
_SEVERAL_PARTS = re.compile(r"[ /]\S")
_QUOTED = re.compile(r"\s*+'.+'[\s,]*+")


class Entries(NamedTuple):
    """One list for each part of an entry, all of one length."""

    lines: list[int]
    words: list[str]
    clues: list[str]
    categories: list[str]
    notes: list[str]


def entries_of(rows: Sequence[Row], columns: Columns, literal: bool) -> tuple[Entries, list[Skip]]:
    if columns.word == EVERY_COLUMN:
        rows = list(_one_word_a_row(rows, columns))
        columns = Columns(columns.names, 1)
    clean = list if literal else _cleaned
    words = _column(rows, columns.word)
    skipped: list[Skip] = []
    if not literal and not _ERRORS.isdisjoint(words):
        pairs = list(zip(rows, words, strict=True))
        reason = Reason(Cause.SPREADSHEET_ERROR)
        skipped = [Skip.of(row.line, word, reason) for row, word in pairs if word in _ERRORS]
        rows = [row for row, word in pairs if word not in _ERRORS]
        words = _column(rows, columns.word)
    words, clues = clean(words), clean(_column(rows, columns.clue))
    categories = [row.category for row in rows]
    if columns.category:
        own = clean(_column(rows, columns.category))
        categories = [text or heading for text, heading in zip(own, categories, strict=True)]
    notes = [""] * len(rows)
    if not literal:
        if len(words) > 1 and most(NUMBERED.match, words[:200]):
            words = [word[found.end() :] if (found := NUMBERED.match(word)) else word for word in words]
        for place in compress(count(), map(may_hold_a_note, words)):
            words[place], notes[place] = split_word(words[place])
        for place in compress(count(), map(_SEVERAL_PARTS.search, words)):
            if clues[place]:  # With no clue, the rest may be one, or more words to play.
                words[place], forms = split_forms(words[place])
                notes[place] = f"{forms} {notes[place]}".strip()
        # Only a list's habit is a note. One clue in many that starts so may mean just that.
        if share(lambda clue: split_clue(clue)[1], list(filter(None, spread(clues, 100)))) > 0.5:
            for place, clue in enumerate(clues):
                clues[place], note = split_clue(clue)
                notes[place] = f"{notes[place]} {note}".strip()
        clues, categories = _with_dittos(clues), _with_dittos(categories)
    for number in columns.notes:
        notes = [
            note if not literal and more.strip() in ("", word) else f"{note} {more}" if note else more
            for word, note, more in zip(words, notes, clean(_column(rows, number)), strict=True)
        ]
    return Entries([row.line for row in rows], words, clues, categories, notes), skipped


def _one_word_a_row(rows: Sequence[Row], columns: Columns) -> Iterator[Row]:
    """Each field as a row of its own, under the topic that its column's name or its row's start gives."""
    topics = columns.names if sum(map(bool, columns.names)) > 1 else ()
    unused = {number - 1 for number in columns.unused()}
    by_row = not topics and all(len(row.fields) > 1 for row in rows) and begin_with_topics(rows)
    found = 0
    for row in rows:
        heading, *fields = row.fields if by_row else (row.category, *row.fields)
        if len(fields) > 2 and _FULL_STOP.search(fields[-1][-20:]):  # A row may end as a sentence does.
            fields[-1] = fields[-1].rstrip().removesuffix(".")
        for number, field in enumerate(fields):
            if field.strip() and number not in unused:
                check_entries(found := found + 1)
                topic = topics[number] if number < len(topics) else ""
                yield Row(row.line, (field,), topic or heading)


def _column(rows: Sequence[Row], number: int) -> list[str]:
    if number < 1:
        return [""] * len(rows)
    return [row.fields[number - 1] if len(row.fields) >= number else "" for row in rows]


def _cleaned(fields: list[str]) -> list[str]:
    """Without what spreadsheets and web pages leave behind. A stray tag stays: it may be the subject."""
    text = "".join(fields)
    if "'" in text:
        quoted = all(_QUOTED.fullmatch(field) for field in fields)  # As in a program's list
        fields = [field.strip(", \t")[1:-1] if quoted else unguarded(field) for field in fields]
    if "#" in text:
        fields = ["" if field in _ERRORS else field for field in fields]
    if len(fields) > 2 and share(HTML.search, fields[:200]) > 0.5:
        return [without_html(field) or field for field in fields]
    return [_LINE_BREAK.sub(" ", field) for field in fields] if "<" in text else fields


def _with_dittos(fields: list[str]) -> list[str]:
    if not DITTO_MARKS.isdisjoint(map(str.strip, set(fields))):
        for place in range(1, len(fields)):
            if len(fields[place]) < 9 and fields[place].strip() in DITTO_MARKS:
                fields[place] = fields[place - 1]
    return fields
