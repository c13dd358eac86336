"""The questions that a way to play answers about one of its rounds, with the usual answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.engine.round import Round
from hangman_gui.game.dealer import honest_deal
from hangman_gui.game.events import GaveUp, Note
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.standings import Sequel, Standing
from hangman_gui.model.played import Played
from hangman_gui.model.terms import Terms
from hangman_gui.words.shipped.catalogue import ALL


class Way(ABC):
    """Where a method may return None, that asks for the next word of the chosen list."""

    counts = True
    """Whether its rounds are in the statistics."""

    def __init__(self, sitting: Sitting, played: Played) -> None:
        self.sitting, self.played = sitting, played

    @abstractmethod
    def standing(self) -> Standing: ...

    @property
    def sequel(self) -> Sequel:
        return Sequel.NEXT_WORD

    @property
    def waits(self) -> bool:
        """Whether a player has put anything into it that is not yet played out."""
        return self.played.under_way

    @property
    def opens_the_game(self) -> bool:
        """Whether the next start shows it, if it was the last on the screen."""
        return not self.played.finished

    @property
    def leads_with_the_clue(self) -> bool:
        """Whether the clue is the question, as a translation is, and not a help."""
        return True

    @property
    def coach_list(self) -> str:
        """The words that the coach is told of: here, the largest built-in list of the round's language."""
        language = self.played.round.alphabet.language
        return ALL if language == ENGLISH else language.code

    def move(self, move: Callable[[Round], Round]) -> Played:
        return self.sitting.move(self.played, move, self.counts)

    def new_word(self) -> Played | None:
        """Leaving a round that is under way is giving it up."""
        if self.played.under_way:
            self.sitting.events.append(GaveUp(self.move(Round.resign).entry.word))
        else:
            self.sitting.rounds.discard(self.played.id)
        return None

    def terms_changed(self) -> Played | None:
        if self.played.finished:
            return None
        self.sitting.events.append(Note.FROM_NEXT_WORD)
        return self.played

    def _under_new_terms(self, terms: Terms) -> Played:
        """The same word, if no move has been made and its keys stay the same."""
        played, terms = self.played, terms._replace(difficulty=self.played.terms.difficulty)
        if played.untouched and terms.strict == played.terms.strict:
            deal = honest_deal(terms, played.entry, played.round.alphabet)
            return self.sitting.begin(played.origin, deal, played.id)
        if not played.finished:
            self.sitting.events.append(Note.FROM_NEXT_WORD)
        return played

    def with_help(self, allowed: bool) -> Played:
        return self.played.with_help(allowed)

    def end(self) -> None:  # noqa: B027 - only a match has more to end than its round
        """Before it is left for good."""

    def clues_changed(self) -> Played:
        """The language of the clues has changed."""
        return self.played

    def lists_changed(self) -> Played | None:
        return self.played

    def resume(self) -> Played:
        return self.sitting.take_up(self.played)

    def left_for(self, following: Played) -> None:
        """Another round has taken its place on the screen."""
        if self.waits:
            self.sitting.events.append(Note.PARKED)
