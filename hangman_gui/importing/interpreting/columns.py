"""Which column of a table holds the word, which the clue, the category and the notes."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from statistics import fmean
from typing import NamedTuple

from hangman_gui.engine.languages import ENGLISH, Language
from hangman_gui.engine.letters import has_letter
from hangman_gui.importing.formats.document import Row
from hangman_gui.importing.headers import (
    Role,
    is_placeholder,
    language_named,
    mentions_a_clue,
    recognised,
    role_of,
)
from hangman_gui.importing.interpreting.evidence import is_foreign, share
from hangman_gui.importing.interpreting.tops import column
from hangman_gui.importing.notes import is_article, is_sound_of, is_word_class
from hangman_gui.words.limits import LONGEST_TOPIC, MOST_COLUMNS
from hangman_gui.words.read_options import NO_COLUMN
from hangman_gui.words.tidying import excerpt

# Which of two good columns is to be played is never sure.
_SLIGHTLY = 0.08


class Columns(NamedTuple):
    """Columns count from 1. With `word` at EVERY_COLUMN, every field is a word under its column's name."""

    names: tuple[str, ...]
    word: int
    clue: int = NO_COLUMN
    category: int = NO_COLUMN
    notes: tuple[int, ...] = ()

    def language(self) -> Language | None:
        name = self.names[self.word - 1] if self.word > 0 else ""
        return language_named(name, codes=all(len(each) == 2 for each in self.names if each))


def names_of(header: Sequence[str], rows: Sequence[Row]) -> tuple[str, ...]:
    """One for each column, empty where it has none."""
    width = min(MOST_COLUMNS, max([len(header), *(len(row.fields) for row in rows)]))
    names = ["" if is_placeholder(name) else excerpt(name, LONGEST_TOPIC) for name in header[:width]]
    return (*names, *[""] * (width - len(names)))


class Candidates:
    """What the name and the fields of each column say of it."""

    def __init__(self, names: tuple[str, ...], sample: Sequence[Row]) -> None:
        self._names, self._sample = names, sample
        self._roles = {number: role_of(name) for number, name in enumerate(names, 1)}
        self._fields = {number: column(sample, number - 1) for number in self._roles}
        # A first column that never changes, such as a bullet, holds neither words nor clues.
        self._unused = list(takewhile(self._is_constant, list(self._roles)[:-1]))
        # A column that is named for the words stays so even when empty, or its clues would be played instead.
        self._wordy = [
            number
            for number, role in self._roles.items()
            if role in (Role.WORD, Role.LANGUAGE) or share(has_letter, self._fields[number]) >= 0.5
        ]

    def propose(self, word: int | None, clue: int | None, tabular: bool) -> Iterator[tuple[Columns, float]]:
        """The usual columns, then any others, with their scores. `word` and `clue` are the player's."""
        usual = self.choose(word, clue)
        yield usual, 0
        if word or clue is not None or self._roles.get(usual.word) is Role.WORD:
            return
        # People put either language first, and learn the one that is not English.
        languages = [number for number in self._roles if self._roles[number] is Role.LANGUAGE]
        others = [n for n in languages if n != usual.word and language_named(self._names[n - 1]) != ENGLISH]
        if others and (len(languages) > 2 or usual.language() in (ENGLISH, None)):
            yield self.choose(others[0], None), -_SLIGHTLY
        elif usual.clue and not recognised(self._names):
            words, clues = self._fields[usual.word], self._fields[usual.clue]
            foreign = share(is_foreign, words), share(is_foreign, clues)
            if _length(words) > 3.5 and 0 < _length(clues) < 1.7 and foreign[1] < 0.5:  # Definitions first
                # An idiom with a one-word meaning looks much the same, but is shorter.
                sentences = len(words) > 1 and _length(words) > 6
                yield self.choose(usual.clue, usual.word), _SLIGHTLY if sentences else -_SLIGHTLY
            elif tabular and foreign[0] < 0.2 and foreign[1] > 0.8:
                yield self.choose(usual.clue, usual.word), -_SLIGHTLY

    def choose(self, word: int | None, clue: int | None) -> Columns:
        names, named = self._names, any(self._names)
        free = [number for number in self._wordy if number not in (word, clue, *self._unused)]
        free = [number for number in free if named or not self._holds_word_classes(number)] or free
        category = self._first(
            [number for number in self._roles if number not in (word, clue)], Role.CATEGORY
        )
        if not named and len(free) > 1 and not word and self._repeats(free[0]) and not self._repeats(free[1]):
            category = free[0]
        free = [number for number in free if number != category]
        if not word:
            # Of "name" and "word", the second is surer.
            surest = sorted(free, key=lambda number: names[number - 1].lower() in ("name", "text"))
            open_to_it = [
                number for number in free if self._roles[number] in (Role.LANGUAGE, Role.SOUND, None)
            ]
            word = self._first(surest, Role.WORD) or next(iter(open_to_it or free), 1)
        others = [number for number in self._roles if number not in (word, clue, category, *self._unused)]
        notes = [number for number in others if self._holds_notes(number, word)]
        if clue is None:
            clue = self._clue(word, others, notes)
        notes = [number for number in notes if number != clue]
        if not category and not named and clue:
            later = [number for number in self._wordy if number > max(word, clue) and number not in notes]
            category = next(filter(self._repeats, later), NO_COLUMN)
        return Columns(names, word, clue, category, tuple(notes))

    def _clue(self, word: int, others: list[int], notes: list[int]) -> int:
        # A column of pictures has no letters, and makes good clues.
        texts = [n for n in others if n not in notes and not all(map(_is_number, self._fields[n]))]
        texts.sort(key=lambda number: (self._echoes(number, word), number < word, abs(number - word)))
        return (
            self._first(others, Role.CLUE)
            or next((number for number in others if mentions_a_clue(self._names[number - 1])), NO_COLUMN)
            or self._first(texts, Role.LANGUAGE, None, Role.WORD)
            or self._first(notes, None, Role.SOUND)  # Better than no clue
        )

    def _first(self, among: Sequence[int], *wanted: Role | None) -> int:
        return next((number for role in wanted for number in among if self._roles[number] is role), NO_COLUMN)

    def _holds_notes(self, number: int, word: int) -> bool:
        if self._roles[number] is not None:
            return self._roles[number] in (Role.NOTE, Role.SOUND)
        sounds = share(lambda pair: is_sound_of(*pair), self._beside(word, number))
        return sounds > 0.5 or self._holds_word_classes(number)

    def _echoes(self, number: int, word: int) -> bool:
        """Another form or spelling of the words, which is often the very same, would give them away."""
        return share(lambda pair: pair[0] == pair[1], self._beside(word, number)) > 0.25

    def _beside(self, word: int, number: int) -> list[tuple[str, str]]:
        rows = [row.fields for row in self._sample[:50] if len(row.fields) >= max(word, number)]
        return [(fields[word - 1].strip(), fields[number - 1].strip()) for fields in rows]

    def _holds_word_classes(self, number: int) -> bool:
        return share(lambda field: is_word_class(field) or is_article(field), self._fields[number]) > 0.6

    def _repeats(self, number: int) -> bool:
        fields = self._fields[number]
        # One name over one value is a remark, not a choice of topics.
        remark = len(set(fields)) == 2 and fields.count(fields[0]) == 1
        return len(fields) >= max(6, 3 * len(set(fields))) and not remark

    def _is_constant(self, number: int) -> bool:
        return len(self._fields[number]) > 2 and len(set(self._fields[number])) == 1


def _length(fields: Sequence[str]) -> float:
    return fmean(len(field.split()) for field in fields) if fields else 0


def _is_number(field: str) -> bool:
    return bool(re.fullmatch(r"[\d.,)%-]+", field))
