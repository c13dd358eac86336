"""What makes an entry playable, whether it was read from a file or typed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import count, islice
from typing import NamedTuple

from hangman_gui.engine.languages import Language
from hangman_gui.engine.letters import cells, has_letter, is_letter, lower
from hangman_gui.words.limits import LONGEST_CLUE, LONGEST_NOTE, LONGEST_TOPIC, MOST_CELLS, MOST_CHARACTERS
from hangman_gui.words.reasons import Cause, Reason
from hangman_gui.words.word_list import Entry

# Blanks that Unicode counts as letters, marks or symbols.
_FILLERS = "\u034f\u115f\u1160\u2800\u3164\uffa0"
_has_no_filler = frozenset(_FILLERS).isdisjoint
# Controls, soft hyphens and direction marks. These patterns are left uncompiled: most starts never need them.
_INVISIBLE = (
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
    f"{_FILLERS}]"
)
# The two joiners are part of spelling in Indic scripts and Persian, and mean nothing in European ones.
_IDLE_JOINERS = "(?<![^\0-\u058f\u1e00-\u1fff])[\u200c\u200d]+"
_UNDECODED = "[\ud800-\udfff\ufffd]"

_TEXT_LIMITS = (
    (LONGEST_CLUE, Cause.LONG_CLUE),
    (LONGEST_TOPIC, Cause.LONG_TOPIC),
    (LONGEST_NOTE, Cause.LONG_NOTE),
)
_as_entry = partial(tuple.__new__, Entry)  # Unlike Entry(...), this runs no Python.
BATCH = 1000


class Skip(NamedTuple):
    """Something in a list that will not be played. In JSON, `line` counts entries."""

    line: int
    text: str
    reason: Reason

    @classmethod
    def of(cls, line: int, text: str, reason: Reason) -> "Skip":
        return cls(line, excerpt(text), reason)


def excerpt(text: str, longest: int = 60) -> str:
    """The start of a piece of a list, fit to be quoted in a message."""
    shown = _storable(text[:200])
    return shown if len(shown) <= longest else shown[: longest - 1] + "…"


def tidy(text: str) -> str:
    """Composed text on one line, with single spaces and nothing invisible."""
    if text.isascii() and text.isalnum():
        return text
    if text.isprintable() and _has_no_filler(text):
        return _composed(" ".join(text.split()) if " " in text else text)
    text = _composed(" ".join(re.sub(_INVISIBLE, "", text).split()))
    text, joiners = re.subn(_IDLE_JOINERS, "", text)
    return tidy(text) if joiners else text


def _composed(text: str) -> str:
    """Only as far as any field is kept, since sorting a pile of marks takes quadratic time."""
    return unicodedata.normalize("NFC", text[: 2 * MOST_CHARACTERS]) + text[2 * MOST_CHARACTERS :]


def fault(word: str) -> Reason | None:
    """Why a tidy word cannot be played, if it cannot."""
    if not word:
        return Reason(Cause.NO_WORD)
    if len(word) > MOST_CELLS and (len(word) > MOST_CHARACTERS or len(cells(word)) > MOST_CELLS):
        return Reason(Cause.TOO_LONG, MOST_CELLS)
    if "\ufffd" in word or (not word.isprintable() and re.search(_UNDECODED, word)):
        return Reason(Cause.UNDECODED)
    return None if has_letter(word) else Reason(Cause.NO_LETTER)


def playable(numbered: Iterable[tuple[int, Entry]], language: Language) -> tuple[list[Entry], list[Skip]]:
    """The entries that can be played, each word once with all its clues, and what was left out."""
    sieve, rest = Sieve(language), iter(numbered)
    while batch := list(islice(rest, BATCH)):
        lines, entries = zip(*batch, strict=True)
        sieve.add(lines, *zip(*entries, strict=True))
    return sieve.entries, sieve.skipped


class Sieve:
    """Sorts entries into those that can be played and those that are left out.

    They come in batches, as columns: most batches need no tidying, which is quick to see for a whole column.
    """

    def __init__(self, language: Language) -> None:
        self.entries: list[Entry] = []
        self.lines: list[int] = []
        self.skipped: list[Skip] = []
        self._dotless_i = language.dotless_i
        self._places: dict[str, int] = {}
        self._once = lru_cache(maxsize=256)(_storable)  # One long heading may stand over a million words.

    def add(self, lines: Sequence[int], words: Sequence[str], *texts: Sequence[str]) -> None:
        """`texts` are the clues, the categories and the notes."""
        sound = _are_tidy(words, MOST_CELLS) and all(words) and all(map(is_letter, {w[0] for w in words}))
        if not sound:
            words = [tidy(word)[: MOST_CHARACTERS + 1] for word in words]
        columns = [
            column if _are_tidy(column, longest) else self._within(longest, cause, lines, column)
            for column, (longest, cause) in zip(texts, _TEXT_LIMITS, strict=True)
        ]
        folded = lower("\n".join(words), self._dotless_i).split("\n")
        entries = map(_as_entry, zip(words, *columns, strict=True))
        seen = self._places
        if sound and len(set(folded)) == len(folded) and seen.keys().isdisjoint(folded):
            seen.update(zip(folded, count(len(self.entries))))
            self.lines += lines
            self.entries += entries
            return
        for line, key, entry in zip(lines, folded, entries, strict=True):
            if key in seen:
                merged = self._merge(seen[key], entry)
                reason = None if merged else Reason(Cause.DUPLICATE, self.lines[seen[key]])
            elif not (reason := None if sound else fault(entry.word)):
                seen[key] = len(self.entries)
                self.entries.append(entry)
                self.lines.append(line)
            if reason:
                self.skipped.append(Skip.of(line, entry.word or entry.clue or entry.category, reason))

    def _merge(self, place: int, again: Entry) -> bool:
        """Gives an earlier entry the clue and note of its duplicate, if that clue is new and fits."""
        first = self.entries[place]
        clue, note = _joined(first.clue, again.clue), _joined(first.note, again.note)
        if clue == first.clue or len(clue) > LONGEST_CLUE or len(note) > LONGEST_NOTE:
            return False
        self.entries[place] = first._replace(clue=clue, note=note)
        return True

    def _within(self, longest: int, cause: Cause, lines: Sequence[int], column: Sequence[str]) -> list[str]:
        """A word is worth keeping even if its clue is not, so only the excess is left out."""
        texts = [self._once(text) if len(text) > longest else _storable(text) for text in column]
        for place, text in enumerate(texts):
            if len(text) > longest:
                excess = "…" + text[longest - 1 : longest + 200]
                self.skipped.append(Skip.of(lines[place], excess, Reason(cause, longest)))
                texts[place] = text[: longest - 1] + "…"
        return texts


def _joined(first: str, second: str) -> str:
    if not second or f"; {second.lower()}; " in f"; {first.lower()}; ":
        return first
    return f"{first}; {second}" if first else second


def _are_tidy(texts: Sequence[str], longest: int) -> bool:
    if not any(texts):
        return True
    if max(map(len, texts)) > longest:
        return False
    joined = f" {' '.join(filter(None, texts))} "
    return (
        joined.isprintable()
        and "  " not in joined
        and not any(char in joined for char in _FILLERS + "\ufffd")
        and unicodedata.is_normalized("NFC", joined)
    )


def _storable(text: str) -> str:
    text = tidy(text)
    return text if text.isprintable() else re.sub(_UNDECODED, "\ufffd", text)
