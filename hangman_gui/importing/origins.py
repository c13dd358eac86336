"""Where in its file each entry stood, and which entries look unlike the rest, for the preview."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property

from hangman_gui.engine.languages import spread
from hangman_gui.importing.interpreting.traits import is_foreign, length, share
from hangman_gui.words.reasons import Oddity
from hangman_gui.words.tidying import excerpt
from hangman_gui.words.word_list import Entry

_RARE = 0.15
_SIGNS = re.compile(r"[\d!-&(-,./:-@\[-`{-~–—→：，]| - ")


class Origins:
    """The line that each word of one reading came from."""

    def __init__(self) -> None:
        self._entries: list[Entry] = []
        self._lines: list[int] = []
        self._starts: list[int] = []
        self._sources: list[Callable[[int], str]] = []

    def add(self, entries: Sequence[Entry], lines: Sequence[int], source: Callable[[int], str]) -> None:
        """Takes in the entries of one table or text. `source` gives its lines by their numbers."""
        self._starts.append(len(self._entries))
        self._sources.append(source)
        self._entries += entries
        self._lines += lines

    def of(self, word: str) -> tuple[int, str] | None:
        """The number of a word's line, and its text from a little before the word."""
        place = self._places.get(word)
        if place is None:
            return None
        line = self._lines[place]
        text = self._sources[bisect_right(self._starts, place) - 1](line)
        start = text.find(word) - 10
        return line, excerpt(text if start < 30 else "…" + text[start : start + 200], 200)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {entry.word: place for place, entry in enumerate(self._entries)}


class Habits:
    """What nearly all the entries of a list have in common."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        sample = spread(entries, 300)
        foreign = share(lambda entry: is_foreign(entry.word), sample) > 0.5
        usual = sorted(length(entry.word) for entry in sample)[len(sample) * 3 // 4] if sample else 0
        tests: dict[Oddity, Callable[[Entry], object]] = {
            Oddity.SIGNS: lambda entry: _SIGNS.search(entry.word),
            Oddity.LONG: lambda entry: length(entry.word) > max(usual + 1, 2 * usual),
            Oddity.OTHER_SCRIPT: lambda entry: is_foreign(entry.word) != foreign,
            Oddity.NO_CLUE: lambda entry: not entry.clue,
            Oddity.CLUE: lambda entry: entry.clue,
        }
        rare = max(_RARE, 1 / len(sample)) if len(sample) > 3 else -1
        self._tests = {oddity: test for oddity, test in tests.items() if share(test, sample) <= rare}

    def broken_by(self, entry: Entry) -> Oddity | None:
        return next((oddity for oddity, test in self._tests.items() if test(entry)), None)
