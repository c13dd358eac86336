"""All that the window shows, as frozen values. None holds a secret until its round is over."""

from typing import NamedTuple

from hangman_gui.engine.view import View
from hangman_gui.game.events import Event
from hangman_gui.game.statuses import MatchScore, NextStep, Offer, Spelling, Today
from hangman_gui.model.origins import Lap
from hangman_gui.model.played import RoundId
from hangman_gui.model.players import Player
from hangman_gui.model.preferences import Preferences
from hangman_gui.model.saving import NotSaving
from hangman_gui.model.terms import Choices, Terms


class Snapshot(NamedTuple):
    """The game at one moment. Every widget draws from this, and none asks which way is being played."""

    # The round.
    round_id: RoundId
    view: View
    # The player's own, or the one that homework sets.
    scene: str
    terms: Terms
    clue: str
    note: str
    clue_on_request: bool
    clue_asked: bool
    category: str
    stars: int
    # The word, once it may be spoken. Only in Spell it is that before the round is over.
    to_say: str
    spelling: Spelling | None

    # The answers of its way to play. `Way` explains each.
    status: object
    list_id: str
    lap: Lap | None
    scoreboard: MatchScore | None
    offers: frozenset[Offer]
    next_step: NextStep
    new_word_gives_up: bool
    clues_left: int | None

    # The player. `choices` are for the next round.
    streak: int
    today: Today
    player: Player
    has_company: bool
    choices: Choices
    preferences: Preferences

    # What led here from the last snapshot.
    events: tuple[Event, ...]
    not_saving: NotSaving | None = None


class Waiting(NamedTuple):
    """An unfinished round that is not on the screen."""

    round_id: RoundId
    view: View
    terms: Terms
    status: object
