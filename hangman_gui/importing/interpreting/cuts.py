"""The ways in which lines of text might be cut into fields."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby, islice
from typing import NamedTuple

from hangman_gui.importing.formats.delimited import Records
from hangman_gui.importing.formats.document import Row, as_row
from hangman_gui.importing.formats.markup import HTML, without_html
from hangman_gui.importing.headers import is_topic, recognised
from hangman_gui.importing.interpreting import evidence
from hangman_gui.importing.interpreting.outline import WRITTEN
from hangman_gui.importing.notes import BEFORE_A_NOTE
from hangman_gui.words.limits import (
    LONGEST_CLUE,
    MOST_FIELDS,
    Progress,
    check_entries,
    check_table_fields,
    paced,
)
from hangman_gui.words.read_options import (
    BRACKET,
    DASH,
    NEWLINE,
    NO_SEPARATOR,
    NUMBER,
    SCRIPT,
    SPACES,
    ReadOptions,
)

Split = Callable[[list[str], Progress], Iterable[tuple[int, list[str]]]]
"""Gives the index of each row's first line, and its fields."""


class Cut(NamedTuple):
    """It scores `odds`, plus `gain` if it divides every line, less `loss` if it divides none.

    `as_words` is true if its fields can only be words, false if they cannot, and None if either may be.
    """

    separator: str
    split: Split
    odds: float = 0
    gain: float = 0
    loss: float = 0
    as_words: bool | None = False

    def score(self, divided: float) -> float:
        return self.odds + self.gain * divided - self.loss * (1 - divided)


# These may repeat in a line, and quotes protect them. The gain and the loss of each:
SPREADSHEET = {"\t": (0.8, 0.2), "|": (0.6, 0.4), ";": (0.5, 0.45), ",": (0.3, 0.45)}
_SUFFIXES = {".csv": ",", ".tsv": "\t"}
# These also occur inside entries, so they count only where nearly every line has one.
_LOOSE = ("- ", ":", "<->", *"/~@#^*+>\\", "，", "、", "،", "\u3000", "–", "…")
_NOT_LATIN = "[^\0-\u036f\u1e00-\u206f]"
_PATTERNS = {
    DASH: WRITTEN,
    SPACES: re.compile(r"(?<=\S) {2,}+(?=\S)"),
    BRACKET: re.compile(rf"{BEFORE_A_NOTE}| (?=\([^()]++\)$)"),
    SCRIPT: re.compile(f"(?<={_NOT_LATIN})[ -](?=[A-Za-z])|(?<=[A-Za-zÀ-ž])[ -](?={_NOT_LATIN})"),
    NUMBER: re.compile(r"(?<=\S)\s++(?:\d{1,3}[.)]\s++(?=\S)|(?=\d++$))"),
}
# Quizlet lets its users make one up, such as ///// or ::
_MADE_UP = re.compile(r"([/|:;#*~@$%^&+=_<>\\-])\1+>?")
_SHORT_LABELS = {"Q": "Question", "A": "Answer"}
_COMMAS = re.compile("[,，、،]")


def propose_cuts(sample: list[str], suffix: str, itemised: bool, options: ReadOptions) -> list[Cut]:
    """Every cut that the sample gives some ground for, or else those with the separator that was named."""
    lines = [line.strip(" ") for line in sample if line.strip()]
    named, dashed = options.separator, evidence.share(WRITTEN.search, lines)
    cuts = [
        *_spreadsheet_cuts(lines, suffix, options),
        *_written_cuts(lines, named),
        *_cuts_at_spaces(lines),
        *_runs_and_records(lines),
        *([] if itemised and named is None else [_down_the_page(sample)]),
        # A dash or colon in only some lines may be part of them, as in a film's title.
        Cut(NO_SEPARATOR, _whole_lines, odds=-0.01 + (dashed if dashed < 0.4 else 0)),
    ]
    if named is None:
        return cuts
    return [cut for cut in cuts if cut.separator == named] or [_at(named, lines)._replace(as_words=None)]


def _spreadsheet_cuts(lines: list[str], suffix: str, options: ReadOptions) -> Iterator[Cut]:
    for separator, (gain, loss) in SPREADSHEET.items():
        usual = _SUFFIXES.get(suffix) == separator
        if usual or options.separator == separator or any(separator in line for line in lines):
            split = partial(_records, separator, options.join_lines)
            gain += 0.3 if suffix in _SUFFIXES else 0
            yield Cut(separator, split, 0.02 * usual, gain, 0 if usual else loss, as_words=None)
    if len(lines) == 1:  # Quizlet, with ; between its cards
        cards = [card for card in lines[0].split(";") if card.strip()]
        for inner in ("\t", ",", " - "):
            if (share := evidence.share(_pattern(inner).search, cards)) > 0.6 and len(cards) > 1:
                yield Cut(inner, partial(_cards, inner), odds=1.5 * share - 0.9, gain=0.5)


def _runs_and_records(lines: list[str]) -> Iterator[Cut]:
    """Lines that start with a name and a colon, where the name is not the word."""
    names = [line.partition(":")[0].strip() for line in lines if ":" in line]
    runs = [_COMMAS.split(line.partition(":")[2]) for line in lines]
    if all(map(evidence.is_a_run, runs)):
        topics = min(map(len, runs)) > 5 or all(name[:1].isupper() or is_topic(name) for name in names)
        yield Cut(",", _named_runs, odds=0.55 if topics else 0.38, as_words=True)
    labels = list(dict.fromkeys(names))
    header = [_SHORT_LABELS.get(label, label) for label in labels]
    if (
        len(names) > 0.6 * len(lines)
        and names.count(names[0]) > 1
        and len(labels) < 8
        and recognised(header) > 1
    ):
        yield Cut(":", partial(_labelled, labels, header), odds=1)


def _written_cuts(lines: list[str], named: str | None) -> Iterator[Cut]:
    made_up = Counter(found[0] for line in lines if (found := _MADE_UP.search(line)))
    for run, count in made_up.most_common(1):
        if 2 * count >= len(lines):
            yield _at(run, lines)._replace(gain=0.7, loss=0.3)
    yield _at(DASH, lines)._replace(gain=0.45)
    lines = [without_html(line) if HTML.search(line) else line for line in lines]  # A tag divides nothing.
    for separator in (SPACES, *_LOOSE, BRACKET, SCRIPT, NUMBER, "-"):
        if separator == named or evidence.share(_pattern(separator).search, lines) >= 0.5:
            cut = _at(separator, lines)
            if separator == SPACES:
                yield cut._replace(gain=0.3, loss=0.3, as_words=None)
            elif separator == "-":  # It is far more often part of a word.
                yield cut._replace(odds=-0.07 if len(lines) > 3 else evidence.IMPLAUSIBLE, loss=0.8)
            elif separator == BRACKET and evidence.share(re.compile(BEFORE_A_NOTE).search, lines) > 0.8:
                yield cut._replace(gain=0.44, loss=0.3)
            elif separator == NUMBER and any(re.search(r"\s\d+[.)]\s", line) for line in lines):
                # A worksheet's columns, as in `1. cat   11. hen`
                yield Cut(NUMBER, partial(_split, _PATTERNS[NUMBER], 0), odds=1, as_words=True)
            elif len(lines) > 1 or separator in "，、،":
                yield cut._replace(gain=0.2, loss=0.8, as_words=None if separator in "，、،" else False)


def _cuts_at_spaces(lines: list[str]) -> Iterator[Cut]:
    rows = [line.split() for line in lines]
    yield Cut(" ", partial(_split, re.compile(r"\s+"), 0), evidence.for_rows_of_words(rows), as_words=True)
    yield Cut(" ", partial(_split, re.compile(r"\s+"), 1), evidence.for_word_then_clue(rows))


def _down_the_page(sample: list[str]) -> Cut:
    """A word on one line and its clue on the next, perhaps with a pronunciation between."""
    places = [place for place, line in enumerate(sample) if line.strip()]
    choices = [(size, title) for size in (2, 3) for title in dict.fromkeys((0, len(places) % size))]
    odds, size, title = max(
        ((evidence.for_groups(sample, places[title:], size), size, title) for size, title in choices),
        key=lambda choice: choice[0],
    )
    return Cut(NEWLINE, partial(_groups, size, title), odds)


def _pattern(separator: str) -> re.Pattern[str]:
    return _PATTERNS.get(separator) or re.compile(rf"(?<=.){re.escape(separator)}")


def _at(separator: str, lines: list[str]) -> Cut:
    """It divides a line once, unless it divides all lines alike: then they are a table."""
    pattern = _pattern(separator)
    counts = Counter(len(pattern.findall(line)) for line in lines)
    regular = separator not in (DASH, BRACKET, SCRIPT) and counts.most_common(1)[0][1] >= 0.75 * len(lines)
    several = regular and (counts.most_common(1)[0][0] > 1 or len(lines) == 1)
    return Cut(separator, partial(_split, pattern, 0 if several else 1))


def _split(
    pattern: re.Pattern[str], most: int, lines: list[str], progress: Progress
) -> Iterator[tuple[int, list[str]]]:
    count = 0
    for place, line in enumerate(paced(lines, progress)):
        if line.isalpha() and pattern is WRITTEN:
            yield place, [line]
            continue
        fields = pattern.split(line.strip(), maxsplit=most or MOST_FIELDS)
        if not most:
            check_table_fields(count := count + len(fields))
        if '"' in line:
            fields = [each.strip()[1:-1] if re.fullmatch(' *"[^"]+" *', each) else each for each in fields]
        yield place, fields


def _whole_lines(lines: list[str], progress: Progress) -> Iterator[tuple[int, list[str]]]:
    return ((place, [line]) for place, line in enumerate(paced(lines, progress)))


def _records(
    separator: str, join_lines: bool | None, lines: list[str], progress: Progress
) -> Iterable[tuple[int, list[str]]]:
    check_table_fields(sum(line.count(separator) for line in lines))
    if separator == "|":  # A table that is drawn with bars has them at both ends too.
        lines = [line.strip()[1:-1] if re.fullmatch(r"\s*+\|.*\|\s*+", line) else line for line in lines]
    records = Records(lines, separator, join_lines, progress)
    if separator == ",":
        sample = islice(Records(lines, ",", join_lines), 200)
        widths = [len(_rejoined(fields)) for _, fields in sample if len(fields) > 1]
        if 2 * sum(width > 2 for width in widths) < len(widths):
            records.mend = _rejoined
    return records


def _rejoined(fields: list[str]) -> list[str]:
    """In `abate,to lessen, to reduce` only the comma with no space after it divides."""
    if (
        len(fields) > 2
        and fields[0]
        and fields[1][:1].strip()
        and all(field[:1] == " " and field.strip() for field in fields[2:])
    ):
        return [fields[0], ",".join(fields[1:])]
    return fields


def _cards(inner: str, lines: list[str], progress: Progress) -> Iterator[tuple[int, list[str]]]:
    """A piece with no separator in it is the rest of a clue that had a semicolon."""
    for place, line in enumerate(lines):
        check_entries(line.count(";"))
        cards: list[list[str]] = []
        for piece in paced(line.split(";"), progress):
            if inner in piece or not cards:
                cards.append([piece])
            elif piece.strip():
                cards[-1].append(piece)
        yield from ((place, ";".join(card).split(inner, 1)) for card in cards)


def _named_runs(lines: list[str], progress: Progress) -> Iterator[tuple[int, list[str]]]:
    """`Animals: cat, dog, hen` as two rows: a heading and its words."""
    check_table_fields(sum(line.count(",") for line in lines))
    for place, line in enumerate(paced(lines, progress)):
        name, _, run = line.rpartition(":")
        yield place, [name]
        yield place, _COMMAS.split(run)


def _labelled(
    labels: list[str], header: list[str], lines: list[str], progress: Progress
) -> Iterator[tuple[int, list[str]]]:
    """`Word: cat` over `Hint: a pet`, as a table with the labels for its header."""
    rows: list[tuple[int, list[str]]] = []
    column = 0
    for place, line in enumerate(paced(lines, progress)):
        label, colon, text = line.partition(":")
        if colon and label.strip() in labels:
            column = labels.index(label.strip())
            if not rows or rows[-1][1][column]:
                rows.append((place, [""] * len(labels)))
            rows[-1][1][column] = text
        elif rows and line.strip() and len(rows[-1][1][column]) <= LONGEST_CLUE:
            rows[-1][1][column] += f" {line}"
    yield from [(rows[0][0], header), *rows] if rows else ()


def _groups(size: int, title: int, lines: list[str], progress: Progress) -> Iterator[tuple[int, list[str]]]:
    places = [place for place, line in enumerate(paced(lines, progress)) if line.strip()]
    for _, numbered in groupby(enumerate(places), key=lambda each: (each[0] - title) // size):
        group = [place for _, place in numbered]
        yield group[0], [lines[place] for place in group]


def rows_of(split: Iterable[tuple[int, list[str]]], headings: dict[int, str]) -> list[Row]:
    """The rows that hold something, each with the heading above it."""
    rows, category = [], ""
    ahead = sorted(headings, reverse=True)
    for place, fields in split:
        while ahead and ahead[-1] <= place:
            category = headings[ahead.pop()]
        if fields and (fields[0].strip() or any(map(str.strip, fields))):
            rows.append(as_row((place + 1, fields, category)))
    return rows
