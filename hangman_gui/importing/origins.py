"""Where in its file each entry stood, for the preview."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property

from hangman_gui.words.tidying import excerpt
from hangman_gui.words.word_list import Entry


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
