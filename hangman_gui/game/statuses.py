"""What a way to play tells the window about a round. None of it gives the word away."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from hangman_gui.model.origins import Contest, Lap


class Offer(Enum):
    """A command that only some ways to play have. The window shows it if the way offers it."""

    NEW_WORD_BUTTON = auto()
    RULES = auto()
    DIFFICULTY = auto()
    DAILY_BUTTON = auto()
    DUE_BUTTON = auto()
    # After a round, the buttons that say, look up and review its word.
    STUDY_BUTTONS = auto()
    COPY_RESULT = auto()
    CALENDAR_BUTTON = auto()
    END_MATCH = auto()
    SAVE_RESULTS = auto()
    PRACTISE_MORE = auto()
    LOOK_THROUGH = auto()


class NextStep(Enum):
    """What Enter leads to once the round is over."""

    NEXT_WORD = auto()
    LAP_RESULTS = auto()
    NEW_RUN = auto()
    SET_A_WORD = auto()
    NEXT_TURN = auto()
    REMATCH = auto()


class Purpose(Enum):
    """Why a list is being played."""

    PLAY = auto()
    PRACTICE = auto()
    HOMEWORK = auto()


class InList(NamedTuple):
    """The status of a word from a list."""

    list: str
    title: str
    lap: Lap | None
    purpose: Purpose


class MatchScore(NamedTuple):
    """The status of a match. Sides are places in the contest's names, and it has `winners` once it is over.

    `tie_break` says that guesses left decided it, or that a match to a target is in extra turns.
    """

    contest: Contest
    points: tuple[int, ...]
    guesser: int
    turn: int
    winners: tuple[int, ...] = ()
    tie_break: bool = False


class RunScore(NamedTuple):
    """The status of a run, at its word of this `number`. `best` is the player's best before this run."""

    list: str
    title: str
    number: int
    found: int
    stars: int
    best: int
    guesses_back: int
    is_over: bool
    found_all: bool


class Today(NamedTuple):
    """How things stand with the daily word, whatever round is on the screen."""

    day: date
    played: bool
    streak: int
    minutes_to_next: int


class Stage(Enum):
    """How far a round of Spell it has got."""

    ASKED = auto()
    CORRECTING = auto()
    DONE = auto()


class Spelling(NamedTuple):
    """A round of Spell it. It has no `answer` while the word is asked for."""

    stage: Stage
    with_article: bool
    answer: str = ""
    attempt: str = ""
    """The latest wrong one, while it is being corrected."""
