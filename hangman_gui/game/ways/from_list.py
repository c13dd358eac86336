"""Words dealt from a list. A short list is played in laps, each ending with its results."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from hangman_gui.engine.round import Round
from hangman_gui.game.dealer import Dealer, new_deck
from hangman_gui.game.events import GaveUp, Remark
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.statuses import InList, NextStep, Offer, Purpose
from hangman_gui.game.ways.way import USUAL_OFFERS, Leave, ToShow, Way
from hangman_gui.model.lists import is_mine
from hangman_gui.model.origins import Columns, Lap, Origin, text_in
from hangman_gui.model.played import Played, Record, Result
from hangman_gui.words.deck import Deck
from hangman_gui.words.shipped.concepts import picture_of
from hangman_gui.words.shipped.regional import spellings_of
from hangman_gui.words.word_list import Entry, WordList


@dataclass(frozen=True)
class FromList(Origin):
    """A word of a list, by its `position` there and the name of the `deck` that dealt it."""

    kind = "list"
    may_be_spelt = True
    list: str
    title: str
    deck: str
    position: int
    lap: Lap | None = None

    @property
    def list_id(self) -> str:
        return self.list

    @property
    def list_title(self) -> str:
        return self.title

    def columns(self) -> Columns:
        columns = {"list": self.list, "title": self.title, "deck": self.deck, "position": self.position}
        if self.lap:
            columns |= {"lap": self.lap.id, "lap_place": self.lap.place, "lap_size": self.lap.size}
        return columns

    @classmethod
    def from_columns(cls, row: Columns) -> Self:
        lap = Lap(text_in(row["lap"]), int(row["lap_place"]), int(row["lap_size"])) if row["lap"] else None
        texts = text_in(row["list"]), text_in(row["title"]), text_in(row["deck"])
        return cls(*texts, abs(int(row["position"])), lap)


class ListWay(Way[FromList]):
    """Also homework, which is a list that keeps the terms that its teacher set."""

    shows_what_is_known = True

    def status(self) -> InList:
        origin = self.origin
        purpose = Purpose.HOMEWORK if self._is_homework else Purpose.PLAY
        return InList(
            origin.list, self._word_list.title if self._word_list else origin.title, origin.lap, purpose
        )

    @property
    def entry(self) -> Entry:
        """A word of the player's own that has no clue borrows a picture, if there is one."""
        played = self.played
        if played.entry.clue or played.terms.evil or not is_mine(self.origin.list):
            return played.entry
        return played.entry._replace(clue=picture_of(played.entry.word, played.round.alphabet.language.code))

    @property
    def offers(self) -> frozenset[Offer]:
        if self._is_homework:  # The rules are the teacher's, and a stray click must not count as a miss.
            return frozenset({Offer.STUDY_BUTTONS, Offer.SAVE_RESULTS})
        is_graded = self._word_list is not None and Dealer(self._word_list, self.played.terms).grades
        return USUAL_OFFERS | {Offer.DIFFICULTY} if is_graded else USUAL_OFFERS

    @property
    def may_look_through(self) -> bool:
        return self.origin.lap is not None and self.origin.lap.place == 1 and not self.played.finished

    @property
    def lap(self) -> Lap | None:
        return self.origin.lap

    @property
    def next_step(self) -> NextStep:
        return NextStep.LAP_RESULTS if self.origin.lap and self.origin.lap.ends else NextStep.NEXT_WORD

    @property
    def opens_the_game(self) -> bool:
        return not self.played.finished or self._has_results

    @property
    def leads_with_the_clue(self) -> bool:
        if self.entry != self.played.entry and not self.entry.note:  # A borrowed picture is only a help.
            return False
        return super().leads_with_the_clue

    @property
    def new_word_gives_up(self) -> bool:
        # An untouched word of homework is lost too. Else the hard words could be kept from the teacher.
        return self.played.under_way or (self._is_homework and self.played.untouched)

    def new_word(self) -> ToShow:
        """In a lap an untouched word counts as skipped. The last word stays, as the results come next."""
        if self.new_word_gives_up:
            return self._given_up()
        if self.origin.lap and self.played.untouched:
            skipped = self.played.skipped(self.sitting.now())
            self.sitting.rounds.save(skipped)
            return skipped if self._has_results else Leave.FOR_THE_CHOSEN_LIST
        return super().new_word()

    def _given_up(self) -> ToShow:
        lost = self.move(Round.resign)
        if self._has_results:
            return lost
        self.sitting.events.append(GaveUp(lost.entry.word))
        return Leave.FOR_THE_CHOSEN_LIST

    def terms_changed(self) -> ToShow:
        """A round that is under way and no longer suits them waits, and comes back with them."""
        return self._as_set() if self._is_homework else Leave.FOR_THE_CHOSEN_LIST

    def with_help(self, allowed: bool) -> Played:
        return self._as_set() if self._is_homework else super().with_help(allowed)

    def clues_changed(self) -> Played:
        played, found, position = self.played, self._word_list, self.origin.position
        if played.terms.evil or found is None or position >= len(found.entries):
            return played
        entry = found.entries[position]
        return (
            self.sitting.take_up(played._replace(entry=entry)) if entry.word == played.entry.word else played
        )

    def lists_changed(self) -> ToShow:
        return Leave.FOR_THE_CHOSEN_LIST if self.played.untouched else self.played

    def resume(self) -> Played:
        """The words that follow come from the same deck. The rules stay the player's."""
        sitting, choices = self.sitting, self.sitting.choices
        if self._word_list:
            terms = choices.terms
            if Offer.DIFFICULTY in self.offers:
                terms = terms._replace(difficulty=self.played.terms.difficulty)
            sitting.choose(choices._replace(list=self.origin.list, terms=terms))
        return super().resume()

    def _as_set(self) -> Played:
        self.sitting.events.append(Remark.SET_BY_HOMEWORK)
        return self.played

    @cached_property
    def _word_list(self) -> WordList | None:
        return self.sitting.open_list(self.origin.list)

    @cached_property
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
        """Whether the list still has the round's word in the same place."""
        return sitting.has_deck(word_list.id, deck_name) and _stands_at(origin.position, played, word_list)

    waiting = _in_deck(sitting, dealer)
    for played, origin in waiting:
        suits = played.terms._replace(help=terms.help) == terms
        if played.under_way and suits and (terms.evil or outlived_edits(played, origin)):
            return sitting.take_up(played.with_help(terms.help))
    for played, origin in waiting:
        if played.untouched:
            sitting.rounds.discard(played.id)
            if outlived_edits(played, origin):
                again = replace(origin, title=word_list.title)
                return sitting.begin(again, dealer.at(origin.position), played.id)

    position, deck = dealer.draw(_deck(sitting, dealer))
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
        word
        for each in results(sitting, origin.lap)
        if each.result in (Result.LOST, Result.SKIPPED)
        for word in spellings_of(each.entry.word)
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


def _deck(sitting: Sitting, dealer: Dealer) -> Deck:
    """The player's deck. If a new release has changed a built-in list under a lap, a new lap begins."""
    word_list, name = dealer.word_list, _deck_name(sitting, dealer)
    deck = sitting.deck(word_list.id, name)
    last = sitting.rounds.latest_of(word_list.id) if dealer.works_through else None
    if last and isinstance(origin := last.origin, FromList) and origin.lap:
        is_of_this_deck = origin.lap.id.startswith(f"{word_list.id}/{name}/{deck.seed}/")
        is_resized = origin.lap.size != deck.size(len(word_list.entries))
        if is_of_this_deck and (is_resized or not _stands_at(origin.position, last, word_list)):
            return Deck(deck.seed + 1)
    return deck


def _stands_at(position: int, played: Played, word_list: WordList) -> bool:
    """Whether the list has the round's word in this place, in any region's spelling."""
    entries = word_list.entries
    return position < len(entries) and entries[position].word in spellings_of(played.entry.word)


def _deck_name(sitting: Sitting, dealer: Dealer) -> str:
    """Spell it has a deck of its own, so that a test has every word of the list."""
    terms = dealer.terms
    parts = (
        terms.difficulty.value,
        "evil" if terms.evil else "",
        "spell" if terms.spell else "",
        sitting.seeded_run,
    )
    return " ".join(filter(None, parts))


def _in_deck(sitting: Sitting, dealer: Dealer) -> list[tuple[Played, FromList]]:
    wanted = dealer.word_list.id, _deck_name(sitting, dealer)
    return [
        (played, origin)
        for played in sitting.rounds.in_play()
        if isinstance(origin := played.origin, FromList) and (origin.list, origin.deck) == wanted
    ]
