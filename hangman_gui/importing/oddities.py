"""Entries that are unlike the rest of their list. Shape tells a greeting in any language."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise, takewhile
from operator import itemgetter

from hangman_gui.engine.languages import spread
from hangman_gui.importing.interpreting.separators import pattern_of
from hangman_gui.importing.interpreting.traits import (
    is_capitalised,
    is_english,
    is_foreign,
    length,
    most,
    share,
)
from hangman_gui.words.read_options import SCRIPT
from hangman_gui.words.reasons import Oddity
from hangman_gui.words.word_list import Entry

Trait = Callable[[Entry], object]
Line = list[Entry]

_RARE = 0.15
_SAMPLE = 300
_LINES_AT_AN_EDGE = 5
_MOST_LOOKED_OVER = 1000
_SIGNS = re.compile(r"[\d!-&(-,./:-@\[-`{-~©–—→、。！：，？،؟\U0001f300-\U0001faff]| - ")
# Phrases have stops, commas, brackets and slashes. These are left over from what was not understood.
_DEBRIS = re.compile(
    r"""[*<=>@\[\]\\^_{|}©→：] | :(?!\ ) | \ \# | \S;\S | \d[/.]\d | [^\W\d]\d\d | ^[,;"] | ,$ | ",
        | \w\w\.[a-z]{2,4}$ | ^[^(]*\) | \([^)]*$""",
    re.VERBOSE,
)
_DEBRIS_IN_A_CLUE = re.compile(r"""^[=>:|,;] | ["'\])}],$ | \*\* | ": | ^\[\ ?[("']""", re.VERBOSE)


class Habits:
    """What nearly all the entries of a list have in common."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        sample = spread(entries, _SAMPLE)
        self._tests = {oddity: test for oddity, test in _oddities(sample).items() if _is_rare(test, sample)}

    def broken_by(self, entry: Entry) -> Oddity | None:
        return next((oddity for oddity, test in self._tests.items() if test(entry)), None)


def strays(entries: Sequence[Entry], lines: Sequence[int]) -> set[Entry]:
    """The entries at the edges that have what none of those between has, as a title or a signature does."""
    sample = spread(entries, _SAMPLE)
    edges = list(_edges(entries, lines))
    widest = max(map(len, edges[0]))
    # Short lines over rows of words
    found = {
        entry for line in takewhile(lambda line: 2 * len(line) <= widest > 4, edges[0]) for entry in line
    }
    for trait in _traits_of_strays(sample):
        ends = {entry for edge in edges for entry in _leading(edge, trait)}
        between = [entry for entry in sample if entry not in ends]
        enough = len(between) > max(2, sum(bool(entry.clue) for entry in ends))
        if ends and enough and share(trait, between) < 0.02:
            found |= ends
    return found


def misfits(entries: Sequence[Entry], headings: set[str]) -> set[Entry]:
    """The entries, anywhere in a list, that look like a remark, a heading or a misread line."""
    sample = spread(entries, _SAMPLE)
    other_script = _oddities(sample)[Oddity.OTHER_SCRIPT]
    traits: list[Trait] = [
        lambda entry: _DEBRIS.search(entry.word) or _DEBRIS_IN_A_CLUE.search(entry.clue),
        lambda entry: entry.word in headings and length(entry.clue) > 5,
    ]
    if share(other_script, sample) > _RARE:  # Words and their translations, taken for one list
        traits.append(other_script)
    if _is_rare(lambda entry: not entry.clue and length(entry.word) > 2, sample):
        traits.append(_is_a_remark)
    if _is_rare(_has_a_number, sample) and share(lambda entry: " " in entry.word, sample) < 0.4:
        traits.append(_has_a_number)
    # Beside topics whose words have clues, one of bare phrases is a lesson's grammar or exercises.
    if explained := {entry.category for entry in entries[:_MOST_LOOKED_OVER] if entry.clue}:
        traits.append(lambda entry: not entry.clue and entry.category not in explained and " " in entry.word)
    if most(lambda entry: entry.clue, sample):
        traits.append(lambda entry: not entry.clue and _is_undivided(entry.word))
    elif _is_rare(lambda entry: entry.note, sample):
        traits.append(lambda entry: len(entry.note) > 4)
    return {
        entry
        for entry in (*entries[:_MOST_LOOKED_OVER], *entries[_MOST_LOOKED_OVER:][-_SAMPLE:])
        if any(trait(entry) for trait in traits)
    }


def _is_rare(trait: Trait, sample: Sequence[Entry]) -> bool:
    return len(sample) > 3 and share(trait, sample) <= max(_RARE, 1 / len(sample))


def _oddities(sample: Sequence[Entry]) -> dict[Oddity, Trait]:
    foreign = most(lambda entry: is_foreign(entry.word), sample)
    usual = sorted(length(entry.word) for entry in sample)[len(sample) * 2 // 3] if sample else 0
    return {
        Oddity.SIGNS: lambda entry: _SIGNS.search(entry.word),
        Oddity.LONG: lambda entry: length(entry.word) > max(usual + 1, 2 * usual),
        Oddity.OTHER_SCRIPT: lambda entry: is_foreign(entry.word) != foreign,
        Oddity.NO_CLUE: lambda entry: not entry.clue,
        Oddity.CLUE: lambda entry: entry.clue,
    }


def _traits_of_strays(sample: Sequence[Entry]) -> Iterator[Trait]:
    """Most of these mean nothing in the middle of a list."""
    oddities = _oddities(sample)
    english = most(lambda entry: is_english(entry.word), sample)
    foreign_clues = most(lambda entry: is_foreign(entry.clue), sample)

    def has_a_needless_capital(entry: Entry) -> bool:
        start = entry.word.split()[0].rstrip(",!:")
        is_a_name = english and start == entry.word and not is_english(start)
        is_a_phrase = bool(entry.clue) and entry.word[-1] in ".?!"
        return start.istitle() and start.isalpha() and len(start) > 1 and not is_a_name and not is_a_phrase

    def is_dressed(entry: Entry) -> bool:
        return is_capitalised(entry.word) or length(entry.word) > 1

    yield has_a_needless_capital
    yield oddities[Oddity.OTHER_SCRIPT]
    yield lambda entry: entry.word.isupper() and len(entry.word) > 3
    yield lambda entry: re.search(r"\d", entry.word)
    yield lambda entry: entry.clue and is_foreign(entry.clue) != foreign_clues
    if most(lambda entry: entry.clue, sample):  # A line with a clue is an entry, however long its word.
        longest = max(len(entry.word) for entry in sample if entry.clue)
        yield lambda entry: not entry.clue and (is_dressed(entry) or len(entry.word) > 1.5 * longest)
        yield lambda entry: is_capitalised(entry.clue) and length(entry.clue) < 4
    else:
        yield lambda entry: entry.clue and is_dressed(entry)
        yield oddities[Oddity.SIGNS]
        yield lambda entry: length(entry.word) > 3 and oddities[Oddity.LONG](entry)
        yield lambda entry: length(entry.word) > 1 and is_capitalised(entry.word)


def _edges(entries: Sequence[Entry], lines: Sequence[int]) -> Iterator[list[Line]]:
    """The first lines, the last ones backwards, and each that follows a gap within one topic."""
    top, bottom = (_by_line(entries[end], lines[end]) for end in (slice(_SAMPLE), slice(-_SAMPLE, None)))
    yield [line for _, line in top[:_LINES_AT_AN_EDGE]]
    yield [line for _, line in bottom[::-1][:_LINES_AT_AN_EDGE]]
    after_gaps = [
        [line]
        for (before, above), (number, line) in pairwise(top)
        if number > before + 1 and line[0].category == above[0].category
    ]
    yield from after_gaps if 3 * len(after_gaps) < len(top) else ()


def _by_line(entries: Sequence[Entry], lines: Sequence[int]) -> list[tuple[int, Line]]:
    groups = groupby(zip(lines, entries, strict=True), key=itemgetter(0))
    return [(number, [entry for _, entry in group]) for number, group in groups]


def _leading(edge: list[Line], trait: Trait) -> list[Entry]:
    return [entry for line in takewhile(lambda line: all(map(trait, line)), edge) for entry in line]


def _is_a_remark(entry: Entry) -> bool:
    """Whether it is written as a sentence is, and not as a set phrase or a name."""
    if entry.clue or length(entry.word) < 3:
        return False
    words = entry.word.split()
    as_prose = not words[-1][-1].isalpha() or any(word.islower() and len(word) > 3 for word in words)
    return length(entry.word) > 5 or (is_capitalised(entry.word) and as_prose)


def _has_a_number(entry: Entry) -> bool:
    return not entry.clue and bool(re.search(r"\b\d+\b", entry.word))


def _is_undivided(word: str) -> bool:
    """Whether a line with no clue may have one in it."""
    return bool(re.search(r"[,;:/(–—]| -|- ", word) or pattern_of(SCRIPT).search(word))
