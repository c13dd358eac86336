"""The questions that a way to play answers about one of its rounds, with the usual answers."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Generic, TypeVar, cast

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.engine.round import Round
from hangman_gui.game.dealer import honest_deal
from hangman_gui.game.events import GaveUp, Remark
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.statuses import MatchScore, NextStep, Offer
from hangman_gui.model.origins import Lap, Origin
from hangman_gui.model.played import Played
from hangman_gui.model.preferences import Clues
from hangman_gui.model.terms import Terms
from hangman_gui.words.shipped.catalogue import ALL, clue_is_the_question
from hangman_gui.words.word_list import Entry

ItsOrigin = TypeVar("ItsOrigin", bound=Origin, covariant=True)

USUAL_OFFERS = frozenset(
    {Offer.NEW_WORD_BUTTON, Offer.RULES, Offer.DAILY_BUTTON, Offer.DUE_BUTTON, Offer.STUDY_BUTTONS}
)


class NothingToDeal(Exception):
    """A way's `deal` raises this if the chosen list has no word that suits it."""


class Leave(Enum):
    """A way's answer when it has no round of its own to show."""

    FOR_THE_CHOSEN_LIST = auto()


ToShow = Played | Leave
"""What a command puts on the screen: a round, or the next word of the player's chosen list."""


class Way(Generic[ItsOrigin]):
    """A way to play, as seen from one of its rounds. It lives for one command.

    A subclass overrides only the answers that differ from the usual ones.
    """

    counts_in_statistics = True
    shows_what_is_known = False
    """Whether its results count in a teacher's report, and decide which words come back in practice."""

    def __init__(self, sitting: Sitting, played: Played) -> None:
        self.sitting, self.played = sitting, played
        self.origin = cast(ItsOrigin, played.origin)

    # What the window shows.

    def status(self) -> object:
        """What `text/ways.py` puts into words. An origin that holds a secret needs a status of its own."""
        return self.origin

    @property
    def entry(self) -> Entry:
        """The word, with the clue that is shown for it."""
        return self.played.entry

    @property
    def offers(self) -> frozenset[Offer]:
        return USUAL_OFFERS

    @property
    def next_step(self) -> NextStep:
        return NextStep.NEXT_WORD

    @property
    def lap(self) -> Lap | None:
        return None

    @property
    def scoreboard(self) -> MatchScore | None:
        return None

    @property
    def leads_with_the_clue(self) -> bool:
        """Whether the clue is the question, as a translation is, and not a help."""
        return clue_is_the_question(self.origin.list_id, self.sitting.clue_language)

    @property
    def clues(self) -> Clues:
        """When the clue shows. A way whose results are compared does not leave that to the player."""
        return self.sitting.preferences.clues

    @property
    def clues_left(self) -> int | None:
        """How many more clues may be asked for, or None for no limit."""
        return None

    @property
    def may_look_through(self) -> bool:
        """Whether Spell it may show the whole list, because the test has not begun."""
        return False

    @property
    def coach_list(self) -> str:
        """The words that the coach is told of: the round's list, or else the largest of its language."""
        language = self.played.round.alphabet.language
        return self.origin.list_id or (ALL if language == ENGLISH else language.code)

    # What becomes of a round that is left.

    @property
    def waits(self) -> bool:
        """Whether it is worth going back to, because the player has put something into it."""
        return self.played.under_way

    @property
    def new_word_gives_up(self) -> bool:
        """Whether `new_word` would count the round as a loss, which the window has to say first."""
        return self.played.under_way

    @property
    def opens_the_game(self) -> bool:
        """Whether the next start shows it, if it was the last on the screen."""
        return not self.played.finished

    def left_for(self, following: Played) -> None:
        """Called once another round has taken its place on the screen."""
        if self.waits:
            self.sitting.events.append(Remark.PARKED)

    # What commands do.

    def move(self, move: Callable[[Round], Round]) -> Played:
        """Makes a move, and saves it."""
        # Evil mode chose its word to be missed, so that says nothing about the player.
        assessed = self.shows_what_is_known and not self.played.terms.evil
        counted = self.counts_in_statistics and not self.played.terms.spell
        return self.sitting.move(self.played, move, counted, assessed)

    def guess(self, move: Callable[[Round], Round]) -> Played:
        """Makes a move of hangman. Spell it takes none."""
        return self.played if self.played.terms.spell else self.move(move)

    def new_word(self) -> ToShow:
        """New word, and Enter after a round. Leaving a round that is under way is giving it up."""
        if self.played.under_way:
            self.sitting.events.append(GaveUp(self.move(Round.resign).entry.word))
        else:
            self.sitting.rounds.discard(self.played.id)
        return Leave.FOR_THE_CHOSEN_LIST

    def end(self) -> ToShow:
        """Ends whatever the round is a part of, such as a match, for good."""
        return Leave.FOR_THE_CHOSEN_LIST

    def resume(self) -> Played:
        return self.sitting.take_up(self.played)

    def with_help(self, allowed: bool) -> Played:
        return self.played.with_help(allowed)

    def terms_changed(self) -> ToShow:
        """The player has chosen other rules."""
        if self.played.finished:
            return self.new_word()
        self.sitting.events.append(Remark.FROM_NEXT_WORD)
        return self.played

    def clues_changed(self) -> Played:
        """The player has chosen another language for the clues."""
        return self.played

    def lists_changed(self) -> ToShow:
        """A list has been renamed or deleted."""
        return self.played

    def _wait_in(self, next_round: Played, shown: Played) -> None:
        """For a way that is left between two rounds. The next start still opens with the one `shown`."""
        if not next_round.finished:  # Else another window has played it.
            self.sitting.take_up(shown)
            self.sitting.events.append(Remark.PARKED)

    def _under_new_terms(self, terms: Terms) -> Played:
        """The same word dealt again, if no move has been made and its keys stay the same."""
        played, terms = self.played, terms._replace(difficulty=self.played.terms.difficulty)
        if played.untouched and terms.strict == played.terms.strict:
            deal = honest_deal(terms, played.entry, played.round.alphabet)
            return self.sitting.begin(played.origin, deal, played.id)
        if not played.finished:
            self.sitting.events.append(Remark.FROM_NEXT_WORD)
        return played
