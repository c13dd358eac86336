"""A match, a word a turn: two players who set words for each other, or teams that are dealt them."""

import json
from dataclasses import dataclass, replace
from typing import Self

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.game.dealer import Dealer, honest_deal
from hangman_gui.game.events import MatchOver, Remark
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.statuses import MatchScore, NextStep, Offer
from hangman_gui.game.ways.way import Leave, ToShow, Way
from hangman_gui.model.origins import Columns, Contest, Origin, text_in
from hangman_gui.model.played import Played, Result, new_id
from hangman_gui.words.shipped.catalogue import EVERYDAY, built_in, clue_is_the_question
from hangman_gui.words.word_list import Entry

_DECK = "teams"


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
        """The side whose turn it is. Of two players, the first begins by setting a word."""
        first = 0 if self.contest.list else 1
        return (first + self.turn - 1) % len(self.contest.names)

    def columns(self) -> Columns:
        contest = self.contest._asdict() | {"names": json.dumps(self.contest.names)}
        return {"match_id": self.id, "turn": self.turn, **contest}

    @classmethod
    def from_columns(cls, row: Columns) -> Self:
        first, second, *others = map(text_in, json.loads(row["names"]))
        list_id = row["list"] and text_in(row["list"])
        contest = Contest((first, second, *others), int(row["target"]), int(row["seconds"]), list_id)
        return cls(text_in(row["match_id"]), contest, int(row["turn"]))


class MatchWay(Way[Match]):
    counts_in_statistics = False

    def __init__(self, sitting: Sitting, played: Played) -> None:
        super().__init__(sitting, played)
        self.contest = self.origin.contest
        self.may_be_dictated = bool(self.contest.list)  # A word that a player set is a secret.

    @property
    def offers(self) -> frozenset[Offer]:
        return frozenset({Offer.NEW_WORD_BUTTON, Offer.RULES, Offer.END_MATCH})

    @property
    def scoreboard(self) -> MatchScore:
        return self.status()

    def status(self) -> MatchScore:
        """The first to reach the target wins, once all have had as many turns and nobody is level."""
        sides = range(len(self.contest.names))
        found = [
            each.origin.guesser
            for each in self.sitting.rounds.of_match(self.origin.id)
            if each.result is Result.WON and isinstance(each.origin, Match)
        ]
        wins = tuple(map(found.count, sides))
        all_have_played = self.played.finished and self.origin.turn % len(sides) == 0
        decided = all_have_played and 0 < self.contest.target <= max(wins) and wins.count(max(wins)) == 1
        return MatchScore(self.contest, wins, self.origin.guesser, wins.index(max(wins)) if decided else None)

    @property
    def next_step(self) -> NextStep:
        if self.status().winner is not None:
            return NextStep.NEXT_WORD
        return NextStep.NEXT_TEAM if self.contest.list else NextStep.SWAP

    @property
    def waits(self) -> bool:
        return not self.played.finished  # The score rests on it, even before its first move.

    @property
    def opens_the_game(self) -> bool:
        return self.played.result is not Result.SKIPPED

    @property
    def leads_with_the_clue(self) -> bool:
        return clue_is_the_question(self.origin.list_id, self.sitting.clue_language)

    @property
    def new_word_gives_up(self) -> bool:
        return False

    def new_word(self) -> ToShow:
        """A turn is never given up for someone else."""
        return self._next_team() if self._goes_on_by_itself else Leave.FOR_THE_CHOSEN_LIST

    def terms_changed(self) -> ToShow:
        return self._under_new_terms(self.sitting.choices.terms)

    def end(self) -> ToShow:
        """A skipped turn marks the end, so that the match does not wait."""
        last = self._next_team() if self._goes_on_by_itself else self.played
        if not last.finished:
            self.sitting.rounds.save(last.skipped(self.sitting.now()))
        return Leave.FOR_THE_CHOSEN_LIST

    def left_for(self, following: Played) -> None:
        """A match waits in its unfinished turn. Between turns only teams can be dealt one."""
        if isinstance(following.origin, Match) and following.origin.id == self.origin.id:
            return
        if self._goes_on_by_itself:
            self._next_team()
            self.sitting.take_up(following)
            self.sitting.events.append(Remark.PARKED)
        elif self.played.finished:
            self.sitting.events.append(MatchOver(self.status()))
        super().left_for(following)

    @property
    def _goes_on_by_itself(self) -> bool:
        turns = self.sitting.rounds.of_match(self.origin.id)
        ended = any(each.result is Result.SKIPPED for each in turns)
        return self.played.finished and self.next_step is NextStep.NEXT_TEAM and not ended

    def _next_team(self) -> Played:
        """Another window may have dealt it already."""
        for played in self.sitting.rounds.in_play():
            if isinstance(played.origin, Match) and played.origin.id == self.origin.id:
                return self.sitting.take_up(played)
        return _deal(self.sitting, replace(self.origin, turn=self.origin.turn + 1), None)


def deal_first(sitting: Sitting, contest: Contest, entry: Entry | None = None) -> Played:
    """Starts a match. Two players give the first word, and teams none."""
    return _deal(sitting, Match(new_id(), contest, 1), entry)


def deal_next(sitting: Sitting, before: Played, entry: Entry) -> Played:
    """The next turn of two players. Another window may have taken the match away, by deleting its player."""
    if not isinstance(before.origin, Match):
        return before
    return _deal(sitting, replace(before.origin, turn=before.origin.turn + 1), entry)


def _deal(sitting: Sitting, origin: Match, entry: Entry | None) -> Played:
    terms = sitting.choices.terms._replace(evil=False)
    if entry:
        alphabet = Alphabet.for_secret(entry.word, strict=terms.strict)
        return sitting.begin(origin, honest_deal(terms, entry, alphabet))
    word_list = sitting.open_list(origin.contest.list or "")
    if word_list is None:
        sitting.events.append(Remark.LIST_GONE)
    dealer = Dealer(word_list or built_in(EVERYDAY), terms)
    place = dealer.word_list.id, f"{_DECK} {dealer.terms.difficulty.value}"
    position, deck = dealer.draw(sitting.deck(*place))
    sitting.keep_deck(*place, deck)
    return sitting.begin(origin, dealer.at(position))
