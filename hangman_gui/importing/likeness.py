"""How much some words look like each language, by the runs of letters in its built-in words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import log

from hangman_gui.engine.languages import ENGLISH, Language
from hangman_gui.words.shipped.catalogue import EVERYDAY, built_in
from hangman_gui.words.shipped.concepts import FIRST, PICTURES, entries_of, languages_of

# The weight of a letter's own frequency, and of that after one letter and after two.
_WEIGHTS = 0.25, 0.4, 0.35
_UNSEEN = 0.3


class _Model:
    """How often each run of up to three letters occurs in the words of one language."""

    def __init__(self, words: Sequence[str]) -> None:
        self._runs = Counter(run[start:] for run in _runs(words) for start in range(3))
        self._starts = Counter(run[start:-1] for run in _runs(words) for start in range(3))

    def surprise(self, run: str) -> float:
        """A start that was never seen tells nothing, so the shorter ones share its weight."""
        chance = weights = 0.0
        for weight, part in zip(_WEIGHTS, (run[2:], run[1:], run), strict=True):
            if seen := self._starts[part[:-1]]:
                chance += weight * (self._runs[part] or _UNSEEN * (len(part) == 1)) / seen
                weights += weight
        return -log(chance / weights)


def is_modelled(language: Language) -> bool:
    return language.code in languages_of(PICTURES)


def surprise(words: Sequence[str], language: Language) -> float:
    """The lower, the more alike. A difference of 1 makes one language e times as likely as another."""
    return sum(map(_model(language.code).surprise, _runs(words)))


@cache
def known_words(code: str) -> frozenset[str]:
    """In lower case. Pizza and robot tell nothing of a language, so only English has the words it shares."""
    tables = (table for table in (PICTURES, FIRST) if code in languages_of(table))
    words = [entry.word.lower() for table in tables for entry in entries_of(table, code, code)]
    if code == ENGLISH.code:
        return frozenset(words + built_in(EVERYDAY).words()[::2])
    return frozenset(words).difference(entry.word for entry in entries_of(PICTURES, "en", "en"))


@cache
def _model(code: str) -> _Model:
    return _Model(list(known_words(code)))


def _runs(words: Sequence[str]) -> Iterator[str]:
    for word in re.findall(r"[^\s\d!-/:-@’]+", " ".join(words).lower()):
        padded = f"  {word} "
        yield from (padded[at : at + 3] for at in range(len(word) + 1))
