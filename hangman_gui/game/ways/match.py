"""Playing together: sides take a word each in turn, from a list or set by the side before them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import spread
from hangman_gui.engine.letters import cells
from hangman_gui.engine.rules import GENTLE, STANDARD
from hangman_gui.game.dealer import Dealer, honest_deal
from hangman_gui.game.events import MatchOver, Remark
from hangman_gui.game.match_scoring import Turn, score_of
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.statuses import MatchScore, NextStep, Offer
from hangman_gui.game.ways.way import Leave, ToShow, Way
from hangman_gui.model.origins import Columns, Contest, Origin, text_in
from hangman_gui.model.played import Played, Result, new_id
from hangman_gui.model.preferences import Clues
from hangman_gui.model.terms import Terms
from hangman_gui.words.deck import Deck
from hangman_gui.words.difficulty import Difficulty
from hangman_gui.words.shipped.catalogue import EVERYDAY, list_for, short_list
from hangman_gui.words.word_list import Entry

SHORT_WORD = 5
"""The most letters in a word for a side with a handicap."""

_DECK = "teams"
_SAMPLE = 200


@dataclass(frozen=True)
class Match(Origin):
    """One turn of a match. Turns count from 1."""

    kind = "match"
    id: str
    contest: Contest
    turn: int

    @property
    def list_id(self) -> str:
        return self.contest.list or ""

    @property
    def guesser(self) -> int:
        return self.contest.guesser_at(self.turn)

    @property
    def is_easier(self) -> bool:
        return self.guesser in self.contest.easier

    @property
    def faces_an_easier_side(self) -> bool:
        """Such a side gets neither gentle rules nor free clues, which would undo the handicap."""
        return bool(self.contest.easier) and not self.is_easier

    def columns(self) -> Columns:
        contest = self.contest
        return {
            "match_id": self.id,
            "turn": self.turn,
            "names": json.dumps(contest.names),
            "target": contest.target,
            "seconds": contest.seconds,
            "list": contest.list,
            "details": json.dumps({"words_each": contest.words_each, "easier": contest.easier}),
        }

    @classmethod
    def from_columns(cls, row: Columns) -> Self:
        first, second, *others = map(text_in, json.loads(row["names"]))
        details = dict(json.loads(row["details"] or "{}"))
        contest = Contest(
            names=(first, second, *others),
            target=int(row["target"]),
            seconds=int(row["seconds"]),
            list=row["list"] and text_in(row["list"]),
            words_each=int(details.get("words_each", 0)),
            easier=tuple(map(int, details.get("easier", ()))),
        )
        return cls(text_in(row["match_id"]), contest, int(row["turn"]))


class MatchWay(Way[Match]):
    counts_in_statistics = False

    def __init__(self, sitting: Sitting, played: Played) -> None:
        super().__init__(sitting, played)
        self.contest = self.origin.contest

    @property
    def clues(self) -> Clues:
        if not self.contest.easier:
            return super().clues
        return Clues.ALWAYS if self.origin.is_easier else Clues.USUAL

    @property
    def offers(self) -> frozenset[Offer]:
        # With a handicap the sides' rules differ, and the panel could show only one of them.
        offers = frozenset(() if self.contest.easier else {Offer.RULES})
        if self.status().winners:
            return offers | {Offer.NEW_WORD_BUTTON}
        offers |= {Offer.END_MATCH}
        # Between turns, the button would only repeat what Enter does.
        return offers if self.played.finished else offers | {Offer.NEW_WORD_BUTTON}

    @property
    def scoreboard(self) -> MatchScore:
        return self.status()

    def status(self) -> MatchScore:
        finished = [
            Turn(each.origin.guesser, each.stars, each.guesses_left if each.stars else 0)
            for each in self.sitting.rounds.of_match(self.origin.id)
            if each.result in (Result.WON, Result.LOST) and isinstance(each.origin, Match)
        ]
        return score_of(self.contest, finished, self.origin.turn, self.origin.guesser)

    @property
    def next_step(self) -> NextStep:
        if self.status().winners:
            return NextStep.REMATCH
        return NextStep.NEXT_TURN if self.contest.list else NextStep.SET_A_WORD

    @property
    def waits(self) -> bool:
        """A score or a word that was set is worth keeping, even before the turn's first move."""
        if self.origin.turn == 1 and self.contest.list:
            return self.played.under_way
        return not self.played.finished

    @property
    def opens_the_game(self) -> bool:
        return self.played.result is not Result.SKIPPED

    @property
    def new_word_gives_up(self) -> bool:
        return False

    def new_word(self) -> ToShow:
        """A turn is never given up for someone else."""
        return self.next_turn() if self._goes_on_by_itself else Leave.FOR_THE_CHOSEN_LIST

    def terms_changed(self) -> ToShow:
        return self._under_new_terms(_terms_for(self.sitting, self.origin))

    def end(self) -> ToShow:
        """A skipped turn marks the end, so that the match does not wait."""
        last = self.next_turn() if self._goes_on_by_itself else self.played
        if not last.finished:
            self.sitting.rounds.save(last.skipped(self.sitting.now()))
        return Leave.FOR_THE_CHOSEN_LIST

    def left_for(self, following: Played) -> None:
        """A match waits in its unfinished turn. Between turns, only a list can deal one."""
        if isinstance(following.origin, Match) and following.origin.id == self.origin.id:
            return
        if self._goes_on_by_itself:
            self._wait_in(self.next_turn(), following)
        elif not self.played.finished and not self.waits:
            self.sitting.rounds.discard(self.played.id)
        elif self.played.finished and not isinstance(following.origin, Match):
            self.sitting.events.append(MatchOver(self.status()))
        super().left_for(following)

    @property
    def _goes_on_by_itself(self) -> bool:
        turns = self.sitting.rounds.of_match(self.origin.id)
        ended = any(each.result is Result.SKIPPED for each in turns)
        return self.played.finished and self.next_step is NextStep.NEXT_TURN and not ended

    def next_turn(self, entry: Entry | None = None) -> Played:
        """Another window may have dealt it already, or played on."""
        latest = self.sitting.rounds.last_of_match(self.origin.id)
        if latest and latest.id != self.played.id:
            return self.sitting.take_up(latest)
        return _deal(self.sitting, replace(self.origin, turn=self.origin.turn + 1), entry)


def deal_first(sitting: Sitting, contest: Contest, entry: Entry | None = None) -> Played:
    """Starts a match. Without a list, the first word has to be given."""
    return _deal(sitting, Match(new_id(), contest, 1), entry)


def deal_next(sitting: Sitting, before: Played, entry: Entry) -> Played:
    """The turn of a word that was set. The match may have gone with a player who was deleted meanwhile."""
    if not isinstance(before.origin, Match):
        return before
    return MatchWay(sitting, before).next_turn(entry)


def _terms_for(sitting: Sitting, turn: Match) -> Terms:
    terms = sitting.choices.terms._replace(evil=False, spell=False)
    if turn.is_easier:
        return terms._replace(rules=GENTLE, help=True, difficulty=Difficulty.ANY)
    if turn.faces_an_easier_side and terms.rules == GENTLE:
        return terms._replace(rules=STANDARD)
    return terms


def _deal(sitting: Sitting, origin: Match, entry: Entry | None) -> Played:
    terms = _terms_for(sitting, origin)
    if entry:
        alphabet = Alphabet.for_secret(entry.word, strict=terms.strict)
        return sitting.begin(origin, honest_deal(terms, entry, alphabet))
    word_list = sitting.open_list(origin.contest.list or "")
    if word_list is None:
        sitting.events.append(Remark.LIST_GONE)
    word_list = word_list or sitting.library.built_in(EVERYDAY)
    language = word_list.language.code
    if origin.is_easier and word_list.id == list_for(language):
        word_list = sitting.open_list(short_list(language)) or word_list  # These all have a picture.
    dealer = Dealer(word_list, terms)
    place = dealer.word_list.id, f"{_DECK} {dealer.terms.difficulty.value}"
    deck, entries = sitting.deck(*place), dealer.word_list.entries
    if origin.is_easier:
        position, deck = _draw_a_short_word(deck, entries)
    else:
        position, deck = dealer.draw(deck)
    sitting.keep_deck(*place, deck)
    return sitting.begin(origin, dealer.at(position))


def _draw_a_short_word(deck: Deck, entries: Sequence[Entry]) -> tuple[int, Deck]:
    """In a list that has few short words, one of its shortest third."""
    lengths = sorted(len(cells(entry.word)) for entry in spread(entries, _SAMPLE))
    longest = max(SHORT_WORD, lengths[(len(lengths) - 1) // 3])
    return deck.draw(len(entries), lambda position: len(cells(entries[position].word)) <= longest)
