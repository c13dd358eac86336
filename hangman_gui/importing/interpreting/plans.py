"""Whole readings of one table or text, scored against each other on a sample."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hangman_gui.importing.formats.document import Row, Table
from hangman_gui.importing.headers import Role, recognised, role_of
from hangman_gui.importing.interpreting import evidence
from hangman_gui.importing.interpreting.columns import Candidates, Columns, names_of
from hangman_gui.importing.interpreting.cuts import SPREADSHEET, Cut
from hangman_gui.importing.interpreting.entries import Entries, begin_with_topics, entries_of
from hangman_gui.importing.interpreting.tops import Top, propose_tops
from hangman_gui.words.limits import MOST_CHARACTERS, MOST_COLUMNS
from hangman_gui.words.read_options import EVERY_COLUMN, NEWLINE, NO_SEPARATOR, ReadOptions
from hangman_gui.words.reasons import Doubt, Question
from hangman_gui.words.tidying import tidy

CLOSE = 0.12
"""A reading that scores within this of the best is a doubt."""

# Readings that differ in a smaller share of their entries are one and the same, unless over the header.
_DIFFERENT = 0.1


class Plan(NamedTuple):
    """`cut` is None for a table that came in fields. `sample` is what the plan makes of the sample."""

    score: float
    cut: Cut | None
    top: Top
    columns: Columns
    sample: Entries

    @property
    def separator(self) -> str | None:
        return self.cut.separator if self.cut else None


def body_of(table: Table, top: Top) -> list[Row]:
    """Several tables in one text each have the header."""
    rows = table.rows[top.start :]
    if not top.header:
        return rows
    header = top.header.fields
    return [row for row in rows if row.fields != header]


def propose(table: Table, cut: Cut | None, itemised: bool, options: ReadOptions) -> Iterator[Plan]:
    """`table` is the sample. With a cut, it is what that cut made of the sample."""
    tabular = cut is None or cut.separator in SPREADSHEET
    one_a_line = itemised or bool(cut and cut.as_words) or not (tabular or _divided(table.rows) > 0.5)
    for top, top_score in propose_tops(table, options.header, one_a_line):
        body = [_shortened(row) for row in body_of(table, top)]
        header = top.header.fields if top.header else table.header or ()
        names = names_of(header, body)
        # Known names show that the cut is right.
        score = top_score + (0.3 if top.header and recognised(names) > 1 else 0)
        fits: dict[bool, float] = {}
        for columns, columns_score in _arrangements(names, body, top, cut, options, table.header is None):
            sample, _ = entries_of(body, columns, literal=False)
            # Playing another column leaves the rows as they were cut, so it fits as the first choice does.
            all_words = columns.word == EVERY_COLUMN
            if all_words not in fits:
                fits[all_words] = evidence.wordlike(sample.words[:500]) if body else 1
                if cut:
                    divided = _divided(body or table.rows, under_headings=all_words)
                    fits[all_words] += cut.score(divided) + evidence.for_clues(sample.clues)
            yield Plan(score + columns_score + fits[all_words], cut, top, columns, sample)


def _arrangements(
    names: tuple[str, ...], body: list[Row], top: Top, cut: Cut | None, options: ReadOptions, unnamed: bool
) -> Iterator[tuple[Columns, float]]:
    every_field, as_words = Columns(names, EVERY_COLUMN), cut.as_words if cut else None
    chosen = options.word_column or options.clue_column
    if options.word_column == EVERY_COLUMN or (as_words and not chosen):
        yield every_field, 0
        return
    tabular = cut is None or cut.separator in SPREADSHEET
    for columns, score in Candidates(names, body).propose(options.word_column, options.clue_column, tabular):
        yield columns, score + (evidence.IMPLAUSIBLE if as_words else 0)
    if as_words is None and unnamed and body and not chosen and len(names) > 1:
        yield every_field, _for_every_field(names, body, top, cut)


def _for_every_field(names: tuple[str, ...], body: list[Row], top: Top, cut: Cut | None) -> float:
    if top.by_category:
        return 0.3
    given = list(filter(None, names))
    if not given and len(names) > 3 and begin_with_topics(body):
        return 0.3 - evidence.unlike_columns([row._replace(fields=row.fields[1:]) for row in body])
    score = evidence.for_every_field(body, cut.separator if cut else None)
    if len(given) == 1 and role_of(given[0]) is Role.WORD:  # One name over all the columns
        return score + 0.22
    return evidence.IMPLAUSIBLE if recognised(given) or (given and len(body) == 1) else score


def _divided(rows: Sequence[Row], under_headings: bool = False) -> float:
    wide = [len(row.fields) > 1 for row in rows]
    if under_headings:
        wide = [this or below for this, below in zip(wide, [*wide[1:], len(wide) > 1], strict=True)]
    return evidence.share(bool, wide)


def _shortened(row: Row) -> Row:
    return row._replace(fields=[field[:MOST_CHARACTERS] for field in row.fields[:MOST_COLUMNS]])


def best_of(plans: Sequence[Plan]) -> tuple[Plan, list[Doubt]]:
    """The best, and a doubt for the best of the rest that comes close and reads the list differently."""
    best, *rest = sorted(plans, key=lambda plan: -plan.score)
    doubts = (_doubt(best, plan) for plan in rest if plan.score > best.score - CLOSE)
    return best, [doubt for doubt in doubts if doubt][:1]


def _doubt(best: Plan, other: Plan) -> Doubt | None:
    ours, theirs = ({*map(tidy, plan.sample.words)} for plan in (best, other))
    if not theirs or not ours:
        return None
    example = next((word for word in best.sample.words if tidy(word) not in theirs), best.sample.words[0])
    all_words, word = other.columns.word == EVERY_COLUMN, other.columns.word
    if other.separator == best.separator and word == best.columns.word:
        header = best.top.header or other.top.header
        if not header or bool(best.top.header) == bool(other.top.header):
            return None
        question = Question.HEADER if other.top.header else Question.NO_HEADER
        return Doubt(question, ReadOptions(header=bool(other.top.header)), ", ".join(header.filled()[:10]))
    # Where the entries begin is the header's question.
    first = max(best.sample.lines[0], other.sample.lines[0])
    ours, theirs = (
        {tidy(word) for line, word in zip(plan.sample.lines, plan.sample.words, strict=True) if line >= first}
        for plan in (best, other)
    )
    if len(ours ^ theirs) <= _DIFFERENT * len(ours | theirs):
        return None
    separator = None if other.separator == best.separator else other.separator
    if all_words:
        return Doubt(Question.ALL_WORDS, ReadOptions(word_column=word, separator=separator), example)
    if separator is None and best.columns.word == EVERY_COLUMN:
        return Doubt(
            Question.WORDS_AND_CLUES, ReadOptions(word_column=word, separator=other.separator), example
        )
    if separator is None:
        example = next(filter(None, other.sample.words), "")
        swapped = ReadOptions(word_column=word, clue_column=other.columns.clue)
        return Doubt(Question.OTHER_WORD_COLUMN, swapped, example)
    question = Question.CLUES_BELOW if separator == NEWLINE else Question.OTHER_SEPARATOR
    if not any(other.sample.clues):
        if not any(best.sample.clues) and best.columns.word != EVERY_COLUMN:
            return None
        question, separator = Question.WHOLE_LINES, NO_SEPARATOR
    # A space divides rows of words too, so naming it is not enough.
    options = ReadOptions(separator=separator, word_column=word if separator == " " else None)
    return Doubt(question, options, example)
