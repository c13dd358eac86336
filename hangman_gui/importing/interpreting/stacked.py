"""Entries that take several lines each: a word over its clue, or `Word:` over `Hint:`."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from hangman_gui.importing.headers import Role, recognised, role_of
from hangman_gui.importing.interpreting.traits import (
    SUSPICIOUS,
    difference,
    is_a_row_of_words,
    is_capitalised,
    is_short,
    length,
    most,
    nearly_all,
)
from hangman_gui.importing.notes import is_phonetic
from hangman_gui.words.limits import LONGEST_CLUE, Progress, paced

Rows = Iterator[tuple[int, list[str]]]
Split = Callable[[list[str], Progress], Rows]

_SHORT_LABELS = {"Q": "Question", "A": "Answer"}


def grouping(sample: list[str]) -> tuple[float, Split]:
    """The best way to take lines in groups, and how sure it is, as a `difference` between their lines."""
    places = [place for place, line in enumerate(sample) if line.strip()]
    choices: list[tuple[float, Split]] = []
    blocks = [[sample[place].strip() for place in block] for block in _blocks(places[:180])]
    if len(blocks) > 2 and nearly_all(lambda block: 1 < len(block) < 6, blocks[1:]):
        groups = [block for block in blocks if len(block) > 1]
        # The lines under a heading are words, and as short as it is.
        if nearly_all(lambda block: len(block) == 2, groups):
            choices.append((SUSPICIOUS + _sureness(groups), _by_blocks))
        elif most(lambda block: not all(map(is_short, block)) or is_phonetic(block[1]), groups):
            choices.append((_sureness(groups), _by_blocks))
    for size, titles in ((2, 0), (2, 1), (3, 0), (3, 1)):
        lines = [sample[place].strip() for place in places[titles:120]]
        groups = [lines[start : start + size] for start in range(0, len(lines) - size + 1, size)]
        exact = (len(places) - titles) % size == 0
        if not titles or (exact and not sample[places[0]].islower()):
            choices.append((_sureness(groups) * (1 if exact else 0.9), partial(_by_count, size, titles)))
    return max(choices, key=lambda choice: choice[0])


def labelled(lines: list[str]) -> Split | None:
    """A way to read `Word: cat` over `Hint: a pet` as a table, if most lines start with such a label."""
    names = [line.partition(":")[0].strip().capitalize() for line in lines if ":" in line]
    labels = list(dict.fromkeys(names))
    header = [_SHORT_LABELS.get(label, label) for label in labels]
    repeated = len(names) > 0.6 * len(lines) and names.count(names[0]) > 1 and len(labels) < 8
    one_record = (
        len(labels) == len(lines) == recognised(header)
        and {Role.WORD, Role.CLUE} <= set(map(role_of, header))
        and all(map(is_capitalised, lines))
    )
    known = one_record or (repeated and recognised(header) > 1)
    return partial(_by_labels, labels, header) if known else None


def _sureness(groups: list[list[str]]) -> float:
    """That each group is a word and what belongs to it. A heading over rows of words is not."""
    if len(groups) < 3 or most(lambda group: any(map(is_a_row_of_words, group)), groups):
        return 0
    words, seconds = [group[0] for group in groups], [group[1] for group in groups]
    if most(lambda word: length(word) > 3 and word[-1].isalpha(), words):
        return 0
    return max(difference(words, seconds), _explain(words, seconds))


def _explain(words: list[str], clues: list[str]) -> float:
    """As `difference`, for lines that are much longer than the word above each, however long that is."""
    longer = nearly_all(lambda pair: length(pair[1]) > length(pair[0]), list(zip(words, clues, strict=True)))
    return 3 * len(words) if longer and sum(map(length, clues)) > 2 * sum(map(length, words)) else 0


def _blocks(places: list[int]) -> Iterator[list[int]]:
    for _, numbered in groupby(enumerate(places), key=lambda each: each[1] - each[0]):
        yield [place for _, place in numbered]


def _by_blocks(lines: list[str], progress: Progress) -> Rows:
    places = [place for place, line in enumerate(paced(lines, progress)) if line.strip()]
    for block in _blocks(places):
        yield block[0], [lines[place] for place in block]


def _by_count(size: int, titles: int, lines: list[str], progress: Progress) -> Rows:
    places = [place for place, line in enumerate(paced(lines, progress)) if line.strip()]
    yield from ((place, [lines[place]]) for place in places[:titles])
    for start in range(titles, len(places), size):
        yield places[start], [lines[place] for place in places[start : start + size]]


def _by_labels(labels: list[str], header: list[str], lines: list[str], progress: Progress) -> Rows:
    rows: list[tuple[int, list[str]]] = []
    column = 0
    for place, line in enumerate(paced(lines, progress)):
        label, colon, text = line.partition(":")
        if colon and label.strip().capitalize() in labels:
            column = labels.index(label.strip().capitalize())
            if not rows or rows[-1][1][column]:
                rows.append((place, [""] * len(labels)))
            rows[-1][1][column] = text
        elif not rows:
            yield place, [line]
        elif line.strip() and len(rows[-1][1][column]) <= LONGEST_CLUE:
            rows[-1][1][column] += f" {line}"
    if rows:
        yield rows[0][0], header
        yield from rows
