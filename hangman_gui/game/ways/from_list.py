"""Words dealt from a list. A short list is played in laps, each ending with its results."""

from hangman_gui.engine.round import Round
from hangman_gui.game.dealer import Dealer, new_deck
from hangman_gui.game.events import GaveUp, Note
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.standings import InList, Purpose, Sequel
from hangman_gui.game.ways.way import Way
from hangman_gui.model.origins import FromList, Lap
from hangman_gui.model.played import Played, Record, Result
from hangman_gui.words.shipped.catalogue import is_everyday


class ListWay(Way):
    def __init__(self, sitting: Sitting, played: Played, origin: FromList) -> None:
        super().__init__(sitting, played)
        self.origin = origin

    def standing(self) -> InList:
        origin, found = self.origin, self.sitting.open_list(self.origin.list)
        graded = found is not None and Dealer(found, self.played.terms).grades and not self._is_homework
        purpose = Purpose.HOMEWORK if self._is_homework else Purpose.PLAY
        return InList(origin.list, found.title if found else origin.title, origin.lap, graded, purpose)

    @property
    def sequel(self) -> Sequel:
        return Sequel.LAP_RESULTS if self.origin.lap and self.origin.lap.ends else Sequel.NEXT_WORD

    @property
    def opens_the_game(self) -> bool:
        return not self.played.finished or self._has_results

    @property
    def leads_with_the_clue(self) -> bool:
        return not is_everyday(self.origin.list)

    @property
    def coach_list(self) -> str:
        return self.origin.list

    def new_word(self) -> Played | None:
        """In a lap an untouched word counts as skipped. The last word stays, as the results come next."""
        if self._is_homework and self.played.untouched:  # Else the hard words could be kept from the teacher.
            return self._given_up()
        if self.origin.lap and self.played.untouched:
            skipped = self.played.skipped(self.sitting.now())
            self.sitting.rounds.save(skipped)
            return skipped if self._has_results else None
        return self._given_up() if self.played.under_way else super().new_word()

    def _given_up(self) -> Played | None:
        lost = self.move(Round.resign)
        if self._has_results:
            return lost
        self.sitting.events.append(GaveUp(lost.entry.word))
        return None

    def terms_changed(self) -> Played | None:
        """A round that is under way and no longer suits them waits, and comes back with them."""
        return self._as_set() if self._is_homework else None

    def with_help(self, allowed: bool) -> Played:
        return self._as_set() if self._is_homework else super().with_help(allowed)

    def clues_changed(self) -> Played:
        played, found, position = self.played, self.sitting.open_list(self.origin.list), self.origin.position
        if played.terms.evil or found is None or position >= len(found.entries):
            return played
        entry = found.entries[position]
        return (
            self.sitting.take_up(played._replace(entry=entry)) if entry.word == played.entry.word else played
        )

    def lists_changed(self) -> Played | None:
        return None if self.played.untouched else self.played

    def resume(self) -> Played:
        """The words that follow come from the same deck. The rules stay the player's."""
        sitting, choices = self.sitting, self.sitting.choices
        if sitting.open_list(self.origin.list):
            terms = choices.terms
            if self.standing().graded:
                terms = terms._replace(difficulty=self.played.terms.difficulty)
            sitting.choose(choices._replace(list=self.origin.list, terms=terms))
        return super().resume()

    def _as_set(self) -> Played:
        self.sitting.events.append(Note.SET_BY_HOMEWORK)
        return self.played

    @property
    def _is_homework(self) -> bool:
        return self.sitting.store.class_records.assignment(self.origin.list) is not None

    @property
    def _has_results(self) -> bool:
        return (
            self.origin.lap is not None
            and self.origin.lap.ends
            and (self.origin.lap.size > 1 or self._is_homework)
        )


def deal(sitting: Sitting) -> Played:
    """The round that was left waiting under the player's choices, or else the deck's next word."""
    dealer = _dealer(sitting)
    word_list, terms, deck_name = dealer.word_list, dealer.terms, _deck_name(sitting, dealer)

    def outlived_edits(played: Played, origin: FromList) -> bool:
        return (
            sitting.has_deck(word_list.id, deck_name)
            and origin.position < len(word_list.entries)
            and word_list.entries[origin.position].word == played.entry.word
        )

    waiting = _in_deck(sitting, dealer)
    for played, origin in waiting:
        suits = played.terms._replace(help=terms.help) == terms
        if played.under_way and suits and (terms.evil or outlived_edits(played, origin)):
            return sitting.take_up(played.with_help(terms.help))
    for played, origin in waiting:
        if played.untouched:
            sitting.rounds.discard(played.id)
            if outlived_edits(played, origin):
                again = origin._replace(title=word_list.title)
                return sitting.begin(again, dealer.at(origin.position), played.id)

    position, deck = dealer.draw(sitting.deck(word_list.id, deck_name))
    sitting.keep_deck(word_list.id, deck_name, deck)
    size = deck.size(len(word_list.entries))
    laps, place = divmod(deck.dealt - 1, size)
    lap = Lap(f"{word_list.id}/{deck_name}/{deck.seed}/{laps}", place + 1, size)
    origin = FromList(
        word_list.id, word_list.title, deck_name, position, lap if dealer.works_through else None
    )
    return sitting.begin(origin, dealer.at(position))


def results(sitting: Sitting, lap: Lap) -> list[Record]:
    """A round that is still in play keeps its word to itself."""
    return [
        each._replace(entry=each.entry._replace(word="")) if each.result is Result.IN_PLAY else each
        for each in sitting.rounds.of_lap(lap.id)
    ]


def deal_missed(sitting: Sitting, last: Played) -> Played:
    """Starts a lap of just the words that were missed in the one that this round ends."""
    dealer, origin = _dealer(sitting), last.origin
    if not (isinstance(origin, FromList) and origin.lap and origin.list == dealer.word_list.id):
        return deal(sitting)  # The list has gone.
    missed = {
        each.entry.word
        for each in results(sitting, origin.lap)
        if each.result in (Result.LOST, Result.SKIPPED)
    }
    only = tuple(position for position, word in enumerate(dealer.word_list.words()) if word in missed)
    for played, _ in _in_deck(sitting, dealer):
        sitting.rounds.discard(played.id)
    sitting.keep_deck(dealer.word_list.id, _deck_name(sitting, dealer), new_deck()._replace(only=only))
    return deal(sitting)


def ends_a_lap(played: Played) -> bool:
    origin = played.origin
    return played.finished and isinstance(origin, FromList) and origin.lap is not None and origin.lap.ends


def _dealer(sitting: Sitting) -> Dealer:
    word_list = sitting.word_list()
    return Dealer(word_list, sitting.terms_for(word_list.id))


def _deck_name(sitting: Sitting, dealer: Dealer) -> str:
    parts = dealer.terms.difficulty.value, "evil" if dealer.terms.evil else "", sitting.seeded_run
    return " ".join(filter(None, parts))


def _in_deck(sitting: Sitting, dealer: Dealer) -> list[tuple[Played, FromList]]:
    wanted = dealer.word_list.id, _deck_name(sitting, dealer)
    return [
        (played, origin)
        for played in sitting.rounds.in_play()
        if isinstance(origin := played.origin, FromList) and (origin.list, origin.deck) == wanted
    ]
