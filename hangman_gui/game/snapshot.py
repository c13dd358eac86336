"""All that the window shows, as one frozen value."""

from enum import Enum, auto
from typing import NamedTuple

from hangman_gui.engine.view import View
from hangman_gui.storage.settings import Settings


class Note(Enum):
    """What has happened besides a move."""

    RESUMED = auto()
    PARKED = auto()
    FROM_NEXT_WORD = auto()
    GAVE_UP = auto()
    LIST_GONE = auto()


class Duel(NamedTuple):
    names: tuple[str, str]
    wins: tuple[int, int]
    guesser: int


class Snapshot(NamedTuple):
    """It holds no secret until the round is over. `total` is 0 except in a short list."""

    round_id: str
    view: View
    settings: Settings
    kind: str
    list_title: str
    evil: bool
    clue: str
    category: str
    number: int
    total: int
    day: str
    duel: Duel | None
    streak: int
    note: Note | None
    given_up_word: str

    @property
    def ends_the_list(self) -> bool:
        return self.view.over and 0 < self.total == self.number
