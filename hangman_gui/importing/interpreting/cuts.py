"""How the lines of a text are cut into fields. They stay whole unless most of them bear out another way."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from statistics import median
from typing import NamedTuple

from hangman_gui.importing.formats.delimited import Records, split_outside_brackets
from hangman_gui.importing.formats.document import Row
from hangman_gui.importing.headers import recognised
from hangman_gui.importing.interpreting import stacked
from hangman_gui.importing.interpreting.grids import are_alike
from hangman_gui.importing.interpreting.separators import (
    AFTER_THE_FIRST_WORD,
    BETWEEN_WORDS,
    SPREADSHEET,
    WITH_AN_ASIDE,
    WRITTEN,
    borne_out,
    in_some_lines,
    pattern_of,
)
from hangman_gui.importing.interpreting.traits import (
    BEYOND_CHANCE,
    COMMAS,
    difference,
    is_a_row_of_words,
    is_a_run,
    is_short,
    length,
    most,
    nearly_all,
    share,
)
from hangman_gui.importing.notes import is_ending, is_sound_of, is_word_class, split_word
from hangman_gui.words.limits import MOST_FIELDS, Progress, check_table_fields, paced
from hangman_gui.words.read_options import (
    BRACKET,
    DASH,
    EVERY_COLUMN,
    NEWLINE,
    NO_SEPARATOR,
    NUMBER,
    SCRIPT,
    SPACES,
    ReadOptions,
)

Fields = Iterable[tuple[int, list[str]]]
"""The index of each row's first line, and its fields."""

_USUAL = {".csv": ",", ".tsv": "\t"}
# What else divides a line that lacks the mark of the others, in a list where most words have a clue.
_STRAY = re.compile(r"[,;] ?| ?\| ?| / | [-–](?=\w{3})|–| {2,}+|(?<=[^\W\d]):(?=[^\W\d])")
_BEFORE_A_SENTENCE = re.compile(r"(?<=\w\w)\. (?=\S++ \S++ )")


class Cut(NamedTuple):
    """One way to cut lines. With `only_words`, every field that it gives is a word."""

    separator: str
    split: Callable[[list[str], Progress], Fields]
    only_words: bool = False


WHOLE_LINES = Cut(NO_SEPARATOR, lambda lines, progress: enumerate([line] for line in paced(lines, progress)))


def choose_cut(sample: list[str], suffix: str, itemised: bool, options: ReadOptions) -> Cut:
    """The cut that the player named, or else the first that the sample bears out."""
    lines = [line for line in sample if line.strip()]
    if options.separator == NO_SEPARATOR:
        return WHOLE_LINES
    if options.separator == NEWLINE:
        return Cut(NEWLINE, stacked.grouping(sample)[1])
    if options.separator in (None, ":") and (records := stacked.labelled(lines)):
        return Cut(":", records)
    if options.separator:
        return _at(options.separator, lines, options)

    if not itemised and suffix not in _USUAL and (wrapped := _wrapped_rows(lines)):
        return wrapped
    separator = borne_out(lines, _USUAL.get(suffix))
    marked = separator in ("\t", "|") or suffix in _USUAL or share(WRITTEN.search, lines) > 0.3
    if not itemised and not marked and (separator or not _are_rows_of_words(lines)):
        sureness, groups = stacked.grouping(sample)
        # A mark in clues alone is in at most two lines of three.
        if sureness >= BEYOND_CHANCE and not (separator and share(pattern_of(separator).search, lines) > 0.7):
            return Cut(NEWLINE, groups)
    if separator:
        return _at(separator, lines, options)
    if suffix in _USUAL and any(_USUAL[suffix] in line or '"' in line for line in lines):
        return _at(_USUAL[suffix], lines, options)
    if separator := in_some_lines(lines):
        return _at(separator, lines, options)
    if (not itemised and _are_rows_of_words(lines)) or _start_with_their_word(lines):
        return _at(" ", lines, options)
    return _at(",", lines, options) if nearly_all(re.compile('"[^"]+"').fullmatch, lines) else WHOLE_LINES


def with_strays(rows: Fields, marks: tuple[re.Pattern[str], ...]) -> Iterator[tuple[int, list[str]]]:
    """People mix their ways within a file, so a line that the cut left whole is tried at other `marks`."""
    for place, fields in rows:
        if len(fields) != 1 or fields[0].isalpha():
            yield place, fields
            continue
        line = fields[0].strip()
        words = split_outside_brackets(COMMAS, line, MOST_FIELDS) if COMMAS.search(line) else []
        fewest = 4 if marks or not all(length(word) == 1 for word in words) else 3
        if is_a_run(words, fewest) and not WRITTEN.search(line):
            yield from ((place, [word]) for word in words)
        else:
            yield place, _word_and_clue(line, marks) if marks else fields


def _word_and_clue(line: str, marks: tuple[re.Pattern[str], ...]) -> list[str]:
    word, note = split_word(line)
    for mark in marks:
        fields = split_outside_brackets(mark, line, 1)
        if len(fields) > 1 and fields[0] and mark.search(word):
            return fields
    is_a_label = note and not (
        note.isascii() and note.isalpha() and len(note) > 1 and not is_word_class(note)
    )
    aside = None if is_a_label else WITH_AN_ASIDE.fullmatch(line)
    return list(aside.groups()) if aside else [line]


def stray_marks(cut: Cut, lines: list[str]) -> tuple[re.Pattern[str], ...]:
    """What `with_strays` may try. Everyday marks divide only where most lines have a clue."""
    if cut.separator == NO_SEPARATOR:
        return ()
    sure = (pattern_of(cut.separator), WRITTEN, _BEFORE_A_SENTENCE)
    clued = share(lambda line: any(mark.search(line) for mark in sure), lines)
    marked = share(lambda line: any(mark.search(line) for mark in (*sure, _STRAY)), lines)
    if clued > 0.5 or (clued >= 0.25 and marked > 0.75):
        return WRITTEN, _BEFORE_A_SENTENCE, _STRAY, pattern_of(SCRIPT)
    return WRITTEN, _BEFORE_A_SENTENCE


def _wrapped_rows(lines: list[str]) -> Cut | None:
    """The cut for full rows that have most of the words, where headings and ends of rows are most lines."""
    full = [line for line in lines if is_a_row_of_words(line, 4)]
    if not 1 < len(full) <= len(lines) / 2 or not (separator := borne_out(full)):
        return None
    pattern = pattern_of(separator)
    rows = [pattern.split(line.strip()) for line in full]
    widths = [len(pattern.split(line.strip())) for line in lines]
    # Beside pairs, rows of several lengths are words with their synonyms.
    ragged = 2 in widths and len(set(map(len, rows))) > 1
    if ragged or 2 * sum(map(len, rows)) <= sum(widths) or not _are_runs(rows, 5):
        return None
    return Cut(separator, partial(_split, pattern, 0), only_words=True)


def _are_rows_of_words(lines: list[str]) -> bool:
    """Whether spaces divide words. Phrases are shorter, have stops and repeat their small words."""
    rows = [line.split() for line in lines]
    words = [word for row in rows for word in row]
    if len(rows) == 1:
        return len(words) > 1
    widths = [len(row) for row in rows if len(row) > 1]
    if 2 * len(widths) < len(rows) and sum(widths) < 0.8 * len(words):
        return False
    repeats = 1 - len(set(words)) / len(words)
    if median(widths) < 4 or share(lambda word: word[-1] in ".?!,", words) > 0.03 or repeats > 0.15:
        return False
    even = len(set(widths[:-1])) == 1 and len(widths) > 2
    small = share(lambda word: (len(word) < 3 and word.islower()) or word.lower() == "the", words)
    return (small < 0.03 and repeats < 0.05) or ((even or median(widths) >= 8) and repeats < 0.03)


def _start_with_their_word(lines: list[str]) -> bool:
    """Whether a single space divides word from clue, and the two sides differ too much to be one phrase."""
    pairs = [pair for line in lines if len(pair := AFTER_THE_FIRST_WORD.split(line.strip(), 1)) > 1]
    words, clues = _first_and_second(pairs)
    if len(pairs) < max(3, 0.9 * len(lines)) or len(set(words)) < 0.85 * len(pairs):
        return False
    if nearly_all(str.isupper, words) and not any(map(str.isupper, clues)):
        return len(pairs) > 3 and most(lambda word: len(word) > 3, words)
    if not nearly_all(lambda clue: length(clue) < 3, clues):
        return False
    # Any phrase may start with a capital, and any first word is shorter than the rest.
    firsts, lasts = ([text.split()[-1].lower() for text in side] for side in (words, clues))
    return difference(firsts, lasts) >= BEYOND_CHANCE


def _at(separator: str, lines: list[str], options: ReadOptions) -> Cut:
    """The cut at a separator. It divides a line once, unless the lines are a table or rows of words."""
    if separator in SPREADSHEET:
        return Cut(separator, partial(_records, separator, options.join_lines))
    pattern = pattern_of(separator)
    rows = [pattern.split(line.strip()) for line in lines]
    once, throughout = (
        Cut(separator, partial(_split, pattern, 1)),
        Cut(separator, partial(_split, pattern, 0)),
    )
    if separator == " ":
        if options.word_column == EVERY_COLUMN or (not options.word_column and _are_rows_of_words(lines)):
            return Cut(" ", partial(_split, BETWEEN_WORDS, 0), only_words=True)
        columns_named = (options.word_column or 1) > 1 or options.clue_column
        return throughout if columns_named else Cut(" ", partial(_split, AFTER_THE_FIRST_WORD, 1))
    if separator in (BRACKET, SCRIPT, NUMBER, ". ", "? "):
        return once
    if len(rows) == 1 and is_a_run(rows[0]):
        return throughout._replace(only_words=True)
    if _are_runs(rows, 4 if separator == DASH else 3) or options.word_column == EVERY_COLUMN:
        return throughout
    if separator == SPACES:
        return throughout if most(lambda row: len(row) > 2, rows) else once
    return throughout if _is_a_table(rows) and (separator != DASH or _has_more_than_a_clue(rows)) else once


def _are_runs(rows: list[list[str]], fewest: int) -> bool:
    """Whether the rows hold nothing but words, and at least one holds `fewest`."""
    wide = [row for row in rows if len(row) > 1]
    in_runs = sum(len(row) for row in wide if is_a_run(row))
    if in_runs <= 0.6 * sum(map(len, wide)) or max(map(len, wide)) < fewest:
        return False
    return are_alike([Row(0, row) for row in wide], 0, 1)


def _first_and_second(rows: list[list[str]]) -> tuple[list[str], list[str]]:
    pairs = [row for row in rows if len(row) > 1]
    return [row[0].strip() for row in pairs], [row[1].strip() for row in pairs]


def _is_a_table(rows: list[list[str]]) -> bool:
    """A mark divides a line once, unless it divides all lines alike."""
    width, count = Counter(map(len, rows)).most_common(1)[0]
    return width > 2 and count >= 0.75 * len(rows)


def _has_more_than_a_clue(rows: list[list[str]]) -> bool:
    """As `elm - noun - a tree` has. In `elm - a tree - it is tall`, all the rest is the clue."""
    pairs = list(zip(*_first_and_second(rows), strict=True))
    return recognised(rows[0]) > 2 or most(lambda pair: is_word_class(pair[1]) or is_sound_of(*pair), pairs)


def _split(pattern: re.Pattern[str], most_cuts: int, lines: list[str], progress: Progress) -> Fields:
    count = 0
    for place, line in enumerate(paced(lines, progress)):
        if line.isalpha() and pattern is WRITTEN:
            yield place, [line]
            continue
        fields = pattern.split(line.strip(), maxsplit=most_cuts or MOST_FIELDS)
        if "(" in fields[0] and pattern is not pattern_of(BRACKET):
            fields = split_outside_brackets(pattern, line.strip(), most_cuts or MOST_FIELDS)
        if not most_cuts:
            check_table_fields(count := count + len(fields))
        if '"' in line:
            fields = [each.strip()[1:-1] if re.fullmatch(' *"[^"]+" *', each) else each for each in fields]
        yield place, fields


def _records(separator: str, join_lines: bool | None, lines: list[str], progress: Progress) -> Fields:
    check_table_fields(sum(line.count(separator) for line in lines))
    if separator == "|":  # A table that is drawn with bars has them at both ends too.
        lines = [line.strip()[1:-1] if re.fullmatch(r"\s*+\|.*\|\s*+", line) else line for line in lines]
    records = Records(lines, separator, join_lines, progress)
    sample = [fields for _, fields in islice(Records(lines, separator, join_lines), 200) if len(fields) > 1]
    if separator == "\t" and _are_aligned(sample):
        records.mend = _without_gaps
    elif separator in ",;" and _have_one_clue(sample, separator):
        records.mend = partial(_word_and_rest, separator)
    return records


def _are_aligned(rows: list[list[str]]) -> bool:
    """Whether tabs only line the fields up: then more columns are in use than any one row fills."""
    used = [[column for column, field in enumerate(row) if field.strip()] for row in rows]
    widest = max(map(len, used), default=0)
    return len({column for row in used for column in row}) > widest and most(
        lambda row: len(row) == widest, used
    )


def _without_gaps(fields: list[str]) -> list[str]:
    return [field for field in fields if field.strip()]


def _have_one_clue(rows: list[list[str]], separator: str) -> bool:
    """Whether further commas are part of the clue, as in `abate,to lessen, to reduce`."""
    if not rows or recognised(rows[0]) > 2:
        return False
    if not most(lambda row: row[1].startswith(" "), rows):
        return most(lambda row: len(_word_and_rest(separator, row)) == 2, rows)
    if _is_a_table(rows) and not most(lambda row: is_ending(row[1]) or not is_short(row[1]), rows):
        return False
    pairs = share(lambda row: len(row) == 2 or is_ending(row[1]), rows[:-1] or rows)
    return pairs >= 0.4 or difference(*_first_and_second(rows)) >= BEYOND_CHANCE


def _word_and_rest(separator: str, fields: list[str]) -> list[str]:
    if len(fields) > 2 and is_ending(fields[1]):
        fields = [separator.join(fields[:2]), *fields[2:]]
    if len(fields) > 2 and fields[0] and all(field[:1] == " " and field.strip() for field in fields[2:]):
        return [fields[0], separator.join(fields[1:])]
    return fields
