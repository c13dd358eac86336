"""Where a round's word came from. Each way to play, in `game/ways`, has an origin of its own."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, NamedTuple, Self

Columns = Mapping[str, Any]
"""Some of a stored round's columns, by name. docs/storage.md describes them."""


@dataclass(frozen=True)
class Origin:
    """What a way to play has to remember about one of its rounds.

    A subclass's fields are stored as JSON, so numbers and strings need no code. A way whose fields are
    searched for gives them columns of their own, by overriding `columns` and `from_columns`.
    """

    kind: ClassVar[str]
    """The way's name in the store, which must never change."""
    may_be_spelt: ClassVar[bool] = False
    """Whether its words may be dealt for Spell it. Otherwise they are played as hangman regardless."""

    @property
    def list_id(self) -> str:
        """The list that the word was dealt from, or "" for none."""
        return ""

    @property
    def list_title(self) -> str:
        """That list's title at the time, which outlives the list."""
        return ""

    @property
    def guesses_lost(self) -> int:
        """How many of the rules' guesses are gone before the first move."""
        return 0

    def columns(self) -> Columns:
        return {
            "list": self.list_id or None,
            "title": self.list_title or None,
            "details": json.dumps(asdict(self)),
        }

    @classmethod
    def from_columns(cls, row: Columns) -> Self:
        """Raises ValueError, TypeError or LookupError for a row that makes no sense."""
        return cls(**json.loads(row["details"] or "{}"))


OriginTypes = Mapping[str, type[Origin]]
"""Every type of origin, by its `kind`."""


class Lap(NamedTuple):
    """A word's place in one pass through a short list, counted from 1."""

    id: str
    place: int
    size: int

    @property
    def ends(self) -> bool:
        return self.place == self.size


class Contest(NamedTuple):
    """How a match is set up. With no `list` the sides set the words, and 0 `seconds` means no timer.

    `easier` has the sides with a handicap. A match that version 1.1 began has no `words_each`, and goes on
    to a `target` of words found, or without end if that is 0.
    """

    names: tuple[str, ...]
    target: int = 0
    seconds: int = 0
    list: str | None = None
    words_each: int = 0
    easier: tuple[int, ...] = ()

    def again(self) -> "Contest":
        """The set-up for a rematch, which always has an end."""
        return self._replace(target=0, words_each=self.words_each or self.target)

    def guesser_at(self, turn: int) -> int:
        """The side that guesses in a turn, from 1. Without a list, the first begins by setting a word."""
        first = 0 if self.list else 1
        return (first + turn - 1) % len(self.names)


def text_in(value: object) -> str:
    """A column's value, which must be text. SQLite lets a damaged row hold anything."""
    if not isinstance(value, str):
        raise TypeError(value)
    return value
