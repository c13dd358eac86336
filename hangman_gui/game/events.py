"""The events: what a command did. The message, the screen reader and the notices each listen."""

from enum import Enum, auto
from typing import NamedTuple

from hangman_gui.engine.view import Move
from hangman_gui.game.statuses import MatchScore
from hangman_gui.model.saving import StoreNews
from hangman_gui.words.reasons import Doubt
from hangman_gui.words.tidying import Skip


class Ending(Enum):
    """The round has just ended."""

    WON = auto()
    LOST = auto()


class Remark(Enum):
    """Something that the player may be told, and that needs no details."""

    DEALT = auto()
    RESUMED = auto()
    PARKED = auto()
    FROM_NEXT_WORD = auto()
    LIST_GONE = auto()
    SET_BY_HOMEWORK = auto()
    NOTHING_TO_PRACTISE = auto()
    NOTHING_TO_DEAL = auto()
    TIME_UP = auto()
    NOTHING_WRITTEN = auto()
    NOT_YET_RIGHT = auto()
    CORRECTED = auto()
    CLUE_BOUGHT = auto()
    CLUE_IS_SHOWING = auto()
    NO_CLUE = auto()
    NO_CLUES_LEFT = auto()
    RUN_KEEPS_ITS_RULES = auto()


class GaveUp(NamedTuple):
    """The round before this one was left for a new word."""

    word: str


class MatchOver(NamedTuple):
    score: MatchScore


class LeftOut(NamedTuple):
    """Entries of the command line's list that cannot be played."""

    entries: int
    first: Skip


Event = Move | Ending | Remark | GaveUp | MatchOver | LeftOut | Doubt | StoreNews
