"""What can go wrong with the store, in the terms in which the player is told of it."""

from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Trouble(Enum):
    """Why the game cannot write to its file."""

    LOCKED = auto()
    OLDER_WINDOW = auto()
    CANNOT_WRITE = auto()
    NEWER = auto()


class NotSaving(NamedTuple):
    """The state of a game that plays on in memory.

    `holds_a_list` tells that a list which the player made is among what waits to be saved.
    """

    trouble: Trouble
    path: Path
    holds_a_list: bool

    @property
    def is_worth_a_question(self) -> bool:
        """Whether to ask before closing. Where the game can never save, that would only be in the way."""
        return self.holds_a_list or self.trouble in (Trouble.LOCKED, Trouble.OLDER_WINDOW)


class Part(Enum):
    """A kind of thing that the store holds."""

    LISTS = auto()
    ROUNDS = auto()
    PLAYERS = auto()
    HOMEWORK = auto()
    RESULTS = auto()
    SETTINGS = auto()


class Loss(NamedTuple):
    """How many words, or handed-in answers, one list has lost."""

    title: str
    number: int


class Repair(NamedTuple):
    """What became of a damaged store."""

    old_file: Path | None
    """Where the damaged file is kept. None if it was empty or missing."""
    backup_time: datetime | None = None
    """When the backup that filled the holes was made. None if there was no good one."""
    lost_words: tuple[Loss, ...] = ()
    lost_answers: tuple[Loss, ...] = ()
    lost_rounds: int = 0
    lost_names: int = 0
    nameless_lists: int = 0
    in_doubt: frozenset[Part] = frozenset()
    """The parts with losses that cannot be counted. With a backup, only later changes are in doubt."""


class KeptBoth(NamedTuple):
    """The news that a list was saved in two versions.

    Two windows edited one list while this one could not save. The other's version became a new list.
    """

    title: str
    other_title: str


StoreNews = Repair | KeptBoth
