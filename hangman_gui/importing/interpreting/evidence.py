"""How well a reading fits. Words that look like words score 1, and the rest adds to that or takes away."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from statistics import fmean, median
from typing import TypeVar

from hangman_gui.bundled import bundled
from hangman_gui.engine.letters import has_letter
from hangman_gui.importing.formats.document import Row
from hangman_gui.importing.notes import is_ending, is_phonetic, is_word_class

Item = TypeVar("Item")

IMPLAUSIBLE = -1.0

# What is left in a word by a cut in the wrong place, and how much each takes away.
_LEFTOVERS = [
    (re.compile(r"\t|\|| [-–—=]+>? |[=→—：]|: |([/:#*~@$%^&+_<>\\])\1"), 0.7),
    (re.compile(r"[,;，、،](?:\S|$)"), 0.5),
    (re.compile(r"[,;] "), 0.25),
    (re.compile(r".[/:#*~@^+<>\\\[]|\S  +\S|\s\d+[.)]?(?:\s|$)"), 0.2),
]
_IN_A_CLUE = re.compile(r"\t|\|| [-–—=] ")
_NOT_LATIN = re.compile("[^\0-\u036f\u1e00-\u2bff\U0001f000-\U0001ffff\ufe0f]")


def share(holds: Callable[[Item], object], items: Sequence[Item]) -> float:
    return sum(1 for item in items if holds(item)) / len(items) if items else 0


def is_foreign(text: str) -> bool:
    """Whether it has letters of a script other than Latin."""
    return bool(_NOT_LATIN.search(text))


def wordlike(words: Sequence[str]) -> float:
    return fmean(map(_wordlike, words)) if words else IMPLAUSIBLE


def _wordlike(word: str) -> float:
    word = word[:200].strip()
    if word.isalpha():
        return 1
    if not has_letter(word):
        return 0.3
    leftover = next((cost for pattern, cost in _LEFTOVERS if pattern.search(word)), 0)
    return max(0, 1 - leftover - min(0.5, 0.07 * max(0, len(word.split()) - 3)))


def for_clues(clues: Sequence[str]) -> float:
    """A surer separator inside the clues suggests that the cut came too early, as does a bare ending."""
    return -0.15 * share(_IN_A_CLUE.search, clues) - 0.8 * share(is_ending, clues)


def is_a_run(fields: Sequence[str]) -> bool:
    return len(fields) > 2 and all(len(field.split()) <= 2 for field in fields)


def for_every_field(rows: Sequence[Row], separator: str | None) -> float:
    """That every field is a word, against that the rows hold a word and its clue."""
    wide = [row for row in rows if len(row.fields) > 1]
    fields = [field for row in wide for field in row.filled()[:100]]
    wordy = share(lambda field: len(field.split()) > 2, fields)
    if len(rows) == 1:
        fewest = {None: 4, ",": 2, ";": 2}.get(separator, 3)
        return 0.3 - wordy if len(fields) >= fewest else IMPLAUSIBLE
    widths = [len(row.fields) for row in wide]
    if not wide or min(widths[:-1] or widths) < 3:
        return IMPLAUSIBLE
    # A spreadsheet pads its rows to one length and puts no space after a comma; a person does neither.
    typed = share(lambda row: row.fields[1].startswith(" "), wide) > 0.5 and separator == ","
    headed = len(wide) < len(rows) or rows[0].category != rows[-1].category
    signs = (
        0.25 * (len(set(widths)) > 1 and (typed or min(widths[:-1]) > 3)),
        0.25 * (typed and (widths[0] > 3 or headed)),
        0.25 * (typed and not wide[0].fields[-1].strip()),
    )
    if typed and widths[0] > 3:  # Over a few such lines, columns differ by chance.
        return -0.08 + sum(signs) - wordy - 0.8 * min(1, len(wide) / 10) * unlike_columns(wide, by_case=False)
    return -0.08 + sum(signs) - 2 * wordy - 0.8 * unlike_columns(wide, by_case=not typed)


def unlike_columns(rows: Sequence[Row], by_case: bool = True) -> float:
    """From 0 where all columns hold the same kind of thing, to 1 where two plainly do not."""
    width = min(8, max(len(row.fields) for row in rows))
    columns = [
        [text for row in rows if (text := "".join(row.fields[n : n + 1]).strip())] for n in range(width)
    ]
    columns = [fields for fields in columns if 2 * len(fields) >= len(rows)]
    if len(columns) < 2:
        return 1
    repeats = [1 - len(set(fields)) / len(fields) for fields in columns]
    traits = (*_TRAITS, is_word_class, has_letter, _is_accented, *((_is_capitalised,) if by_case else ()))
    return max(_contrast(columns, traits), max(repeats) - min(repeats)) ** 2


def for_rows_of_words(rows: list[list[str]]) -> float:
    """That spaces divide words, against that each line is a phrase. Phrases have short words and stops."""
    words = [word for row in rows for word in row[:100]]
    if any(re.search(r"[,;:|=/]|^[-–—]$", word) for word in words):
        return IMPLAUSIBLE
    if len(rows) == 1:
        return 0.1 if len(words) > 1 else IMPLAUSIBLE
    widths = [len(row) for row in rows]
    repeats = 1 - len(set(words)) / len(words)
    if median(widths) >= 10 and repeats < 0.05:  # Sentences of this length would repeat their small words.
        return 0
    if median(widths) < 3 or repeats > 0.15 or share(lambda w: len(w) < 3 or w[-1] in ".?!", words) > 0.06:
        return IMPLAUSIBLE
    return -0.25 + 0.17 * (len(set(widths[:-1])) == 1 and len(rows) > 2) + 0.1 * min(2, median(widths) - 3)


def for_word_then_clue(rows: list[list[str]]) -> float:
    """That a space divides word from clue. Names have two capitals, and articles repeat."""
    pairs = [row for row in rows if len(row) == 2]
    if len(pairs) < max(4, 0.9 * len(rows)) or len({first for first, _ in pairs}) < 0.9 * len(pairs):
        return IMPLAUSIBLE
    if share(lambda row: all(map(_is_capitalised, row)), pairs) > 0.8:
        return IMPLAUSIBLE
    return -0.08 + 0.25 * _contrast(list(zip(*pairs, strict=True)), (_is_english,)) ** 2


def for_groups(lines: list[str], places: list[int], size: int) -> float:
    """That every `size` lines are one entry: they are set apart in blocks, or differ in kind by turns."""
    groups = [places[start : start + size] for start in range(0, len(places[:120]) - size + 1, size)]
    if len(groups) < 3:
        return IMPLAUSIBLE
    turns = [[lines[group[turn]].strip() for group in groups] for turn in range(size)]
    if share(lambda line: is_a_run(line.split(",")), turns[-1]) > 0.5:
        return IMPLAUSIBLE
    in_blocks = all(
        after[0] - group[-1] > group[1] - group[0] == group[-1] - group[-2]
        for group, after in pairwise(groups)
    )
    words, clues = (fmean(len(line.split()) for line in turns[turn]) for turn in (0, -1))
    longer = share(
        lambda pair: len(pair[1].split()) > len(pair[0].split()), list(zip(turns[0], turns[-1], strict=True))
    )
    contrast = max(_contrast(turns, (*_TRAITS, _is_capitalised, str.isupper)), longer * (clues > 2 * words))
    # A few groups may differ by chance, and many cannot.
    beyond_chance = min(1, contrast * min(1.35, 0.68 + 0.05 * len(groups)))
    return -0.25 + 0.45 * beyond_chance**3 + 0.17 * in_blocks


def _contrast(groups: Sequence[Sequence[str]], traits: Sequence[Callable[[str], object]]) -> float:
    shares = ([share(trait, group) for group in groups] for trait in traits)
    return max(max(each) - min(each) for each in shares)


def _is_capitalised(text: str) -> bool:
    return text[:1].isupper()


def _is_accented(text: str) -> bool:
    return not text.isascii()


def _is_several_words(text: str) -> bool:
    return " " in text


def _is_english(text: str) -> bool:
    """Many lists translate into English or from it, in letters that tell nothing."""
    return _english_words().issuperset(text.lower().split(None, 8)[:8])


@cache
def _english_words() -> frozenset[str]:
    return frozenset(bundled("words.txt").read_text("utf-8").split())


_TRAITS = (is_foreign, is_phonetic, _is_several_words, _is_english)
