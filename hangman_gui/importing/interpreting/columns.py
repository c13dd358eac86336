"""Which column of a table holds the word, which the clue, the category and the notes."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from statistics import fmean
from typing import NamedTuple

from hangman_gui.engine.languages import Language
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
from hangman_gui.importing.interpreting.tops import column
from hangman_gui.importing.interpreting.traits import is_foreign, is_sentence, most, nearly_all, share
from hangman_gui.importing.notes import is_article, is_ending, is_sound_of, is_word_class
from hangman_gui.importing.titles import is_topic
from hangman_gui.words.limits import LONGEST_TOPIC, MOST_COLUMNS
from hangman_gui.words.read_options import EVERY_COLUMN, NO_COLUMN
from hangman_gui.words.tidying import excerpt


class Columns(NamedTuple):
    """Which column holds what, counted from 1.

    With `word` at EVERY_COLUMN, every field is a word under its column's name.
    """

    names: tuple[str, ...]
    word: int
    clue: int = NO_COLUMN
    category: int = NO_COLUMN
    notes: tuple[int, ...] = ()

    def unused(self) -> list[int]:
        if self.word == EVERY_COLUMN:
            return [n for n, name in enumerate(self.names, 1) if role_of(name) in (Role.UNUSED, Role.NOTE)]
        used = (self.word, self.clue, self.category, *self.notes)
        return [number for number in range(1, len(self.names) + 1) if number not in used]

    def language(self) -> Language | None:
        name = self.names[self.word - 1] if 0 < self.word <= len(self.names) else ""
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
        self._unused = list(takewhile(self._says_nothing, list(self._roles)[:-1]))
        # A column that is named for the words stays so even when empty, or its clues would be played instead.
        self._wordy = [
            number
            for number, role in self._roles.items()
            if role in (Role.WORD, Role.LANGUAGE) or share(has_letter, self._fields[number]) >= 0.5
        ]

    def choose(self, word: int | None, clue: int | None) -> Columns:
        """The columns to read. `word` and `clue` are the player's choices, if any."""
        usual = self._usual(word, clue)
        if word or clue is not None or not usual.clue or recognised(self._names):
            return usual
        # An idiom with a one-word meaning looks much like a definition before its word, but is shorter.
        words, clues = self._fields[usual.word], self._fields[usual.clue]
        explains = _length(words) > 6 or most(lambda text: is_sentence(text) and text[-1] in ".?", words)
        short = _length(clues) < 1.7 and not most(is_foreign, clues)
        if explains and short and 1 < len(words) < 2 * len(clues):
            return self._usual(usual.clue, usual.word)
        return usual

    def _usual(self, word: int | None, clue: int | None) -> Columns:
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
        texts = [number for number in texts if not self._misspells(number, word)]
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
        """Whether a column holds other forms or spellings of the words, which would give them away."""
        pairs = self._beside(word, number)
        same_start = share(lambda pair: pair[0][:1] == pair[1][:1], pairs) > 0.7
        varied = len({text[:1] for text, _ in pairs}) > 1 and self._roles[number] is None
        return (same_start and varied) or share(lambda pair: pair[0] == pair[1], pairs) > 0.25

    def _misspells(self, number: int, word: int) -> bool:
        """Whether a column with an unknown name holds near copies of the words, such as misspellings."""
        if not self._names[number - 1] or self._roles[number] is not None:
            return False
        pairs = [(text[:50], other[:50].split(";")[0]) for text, other in self._beside(word, number) if other]
        return share(lambda pair: SequenceMatcher(None, *pair).ratio() > 0.75, pairs) > 0.85

    def _beside(self, word: int, number: int) -> list[tuple[str, str]]:
        rows = [row.fields for row in self._sample[:50] if len(row.fields) >= max(word, number)]
        return [(fields[word - 1].strip(), fields[number - 1].strip()) for fields in rows]

    def _holds_word_classes(self, number: int) -> bool:
        return (
            share(
                lambda field: is_word_class(field) or is_article(field) or is_ending(field),
                self._fields[number],
            )
            > 0.6
        )

    def _repeats(self, number: int) -> bool:
        fields = self._fields[number]
        # One name over one value is a remark, not a choice of topics.
        remark = len(set(fields)) == 2 and fields.count(fields[0]) == 1
        topics = len(set(fields)) < len(fields) and nearly_all(is_topic, fields)
        return topics or (len(fields) >= max(6, 3 * len(set(fields))) and not remark)

    def _says_nothing(self, number: int) -> bool:
        """Whether a column never changes, as a bullet does not, or only names the language of each row."""
        fields = self._fields[number]
        languages = nearly_all(language_named, fields) and 2 * len(set(fields)) <= len(fields)
        return len(fields) > 2 and (len(set(fields)) == 1 or languages)


def _length(fields: Sequence[str]) -> float:
    return fmean(len(field.split()) for field in fields) if fields else 0


def _is_number(field: str) -> bool:
    return bool(re.fullmatch(r"[\d.,)%-]+", field))
