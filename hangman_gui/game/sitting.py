"""What a command may change, and the steps that every way to play is made of."""

from collections.abc import Callable
from copy import copy
from datetime import datetime
from random import Random

from hangman_gui.engine.round import Round
from hangman_gui.game.dealer import Deal, made_evil, new_deck
from hangman_gui.game.events import Event, Remark
from hangman_gui.game.library import Library
from hangman_gui.game.recall import Recall
from hangman_gui.game.request import Request
from hangman_gui.game.reversing import open_either_way
from hangman_gui.model.origins import Origin
from hangman_gui.model.played import Played, RoundId, new_id
from hangman_gui.model.players import Player
from hangman_gui.model.preferences import Preferences
from hangman_gui.model.terms import Choices, Terms
from hangman_gui.storage.store import Store
from hangman_gui.words.deck import Deck
from hangman_gui.words.shipped.catalogue import EVERYDAY, has_translated_clues, list_for
from hangman_gui.words.word_list import WordList

Clock = Callable[[], datetime]
"""The local time, with its zone."""


class Sitting:
    """One player's time at the game: their part of the store, their choices, and the randomness.

    A transaction may run twice, so each run works on a `draft`, which the game takes on afterwards.
    """

    def __init__(
        self, store: Store, library: Library, request: Request, now: Clock, system_language: str
    ) -> None:
        self.store, self.rounds, self.library = store, store.rounds, library
        self.request, self.now = request, now
        self.recall = Recall(store.attempts, library.spelling)
        self.preferences, self._system_language = store.settings.preferences(), system_language
        self.choices = store.settings.choices(Choices(list_for(self.language) or EVERYDAY))
        self._stored_help = self.choices.terms.help
        self.random = Random(request.seed)
        self.events: list[Event] = []
        # With a seed, decks start afresh under a name of their own and are not saved.
        self.seeded_run = "" if request.seed is None else new_id()
        self._seeded_decks: dict[tuple[str, str], Deck] = {}
        self._asked_list: str | None = None

    def draft(self) -> "Sitting":
        draft = copy(self)
        draft.random, draft.events, draft._seeded_decks = copy(self.random), [], dict(self._seeded_decks)
        draft._follow_allow_help()
        return draft

    def _follow_allow_help(self) -> None:
        """Allow Help holds at once in every window, so a change that another has made is taken over."""
        if (allowed := self.store.settings.allows_help()) != self._stored_help:
            self._stored_help = allowed
            self.choices = self.choices._replace(terms=self.choices.terms._replace(help=allowed))

    def take_options(self) -> None:
        """The command line's options last for this run, so they are not saved."""
        if self.request.options.language:
            listed = self.word_list()
            self._asked_list = self.request.list_instead_of(listed.id, listed.language)
        self.choices = Choices(
            self._asked_list or self.choices.list, self.request.applied_to(self.choices.terms)
        )

    def choose(self, choices: Choices) -> None:
        self.store.settings.save_choices(self.choices, choices)
        self.choices = choices

    def prefer(self, preferences: Preferences) -> None:
        self.store.settings.save_preferences(self.preferences, preferences)
        self.preferences = preferences

    @property
    def player(self) -> Player:
        """One that another window has deleted has no name."""
        everyone = self.store.players.all()
        return next(
            (each for each in everyone if each.id == self.store.player), Player(self.store.player, "")
        )

    @property
    def language(self) -> str:
        return self.preferences.language or self._system_language

    @property
    def clue_language(self) -> str:
        return self.request.clue_language or self.preferences.clue_language or self.language

    def terms_for(self, list_id: str) -> Terms:
        assignment = self.store.class_records.assignment(list_id)
        return assignment.terms if assignment else self.choices.terms

    def open_list(self, list_id: str) -> WordList | None:
        if has_translated_clues(list_id):
            return self.library.built_in(list_id, self.clue_language)
        return open_either_way(self.library, list_id)

    def word_list(self) -> WordList:
        """The player's chosen list, or the everyday words if that has gone."""
        found = self.open_list(self.choices.list)
        if found is None:
            self.events.append(Remark.LIST_GONE)
            if not self.store.database.not_saving:  # Else the list may only be out of reach.
                self.choose(self.choices._replace(list=EVERYDAY))
            return self.library.built_in(EVERYDAY)
        language = self.request.options.language
        return found._replace(language=language) if language and found.id == self._asked_list else found

    def deck(self, list_id: str, name: str) -> Deck:
        if self.request.seed is None:
            return self.store.decks.get(list_id, name) or new_deck()
        return self._seeded_decks.get((list_id, name)) or Deck(self.request.seed)

    def has_deck(self, list_id: str, name: str) -> bool:
        """Editing a list's words does away with its decks."""
        return self.request.seed is not None or self.store.decks.get(list_id, name) is not None

    def keep_deck(self, list_id: str, name: str, deck: Deck) -> None:
        if self.request.seed is None:
            self.store.decks.save(list_id, name, deck)
        else:
            self._seeded_decks[list_id, name] = deck

    def begin(self, origin: Origin, deal: Deal, in_place_of: RoundId | None = None) -> Played:
        """Saves a deal as a new round."""
        if not origin.may_be_spelt:
            deal = deal._replace(terms=deal.terms._replace(spell=False))
        played = Played(
            in_place_of or RoundId(new_id()), self.store.player, origin, *deal, started_at=self.now()
        )
        self.rounds.save(played)
        return played

    def take_up(self, played: Played) -> Played:
        """A stored round, ready to be played on. It becomes the one that the next start opens with."""
        if played.finished:
            return played
        if played != self.rounds.latest():  # A first write waits for the disk, which would slow the start.
            self.rounds.save(played)
        if not played.terms.evil:
            return played
        return played._replace(round=made_evil(played.round, self.rounds.rivals(played.id)))

    def move(self, played: Played, move: Callable[[Round], Round], counted: bool, assessed: bool) -> Played:
        """Makes a move and saves it. The two flags say where the round counts, if this finishes it."""
        if played.finished:
            return played
        after = played.after(move(played.round), self.now())
        if after.finished or after.round.moves != played.round.moves:
            self.rounds.save(after, counted and after.finished, assessed and after.finished)
        if after.round.last:
            self.events.append(after.round.last)
        return after
