"""One player's game: the round on the screen, and every command that changes it or leaves it."""

from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_gui.engine.round import Round
from hangman_gui.game import asking, children, homework, spelling
from hangman_gui.game.events import Ending, Remark
from hangman_gui.game.library import Library
from hangman_gui.game.opening import arrival, as_asked, as_left
from hangman_gui.game.request import Request
from hangman_gui.game.showing import snapshot_of
from hangman_gui.game.sitting import Clock, Sitting
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.game.ways import ORIGIN_TYPES, from_list, match, practice, way_of
from hangman_gui.game.ways.way import Leave, NothingToDeal, ToShow, Way
from hangman_gui.model.homework import Homework
from hangman_gui.model.origins import Contest, Origin
from hangman_gui.model.played import Played, PlayerId, Result, RoundId
from hangman_gui.model.players import FIRST_NAME
from hangman_gui.model.preferences import Preferences
from hangman_gui.model.terms import Terms
from hangman_gui.storage.database import Database
from hangman_gui.storage.players import Players
from hangman_gui.storage.store import Store
from hangman_gui.words.limits import MOST_CHARACTERS
from hangman_gui.words.shipped.regional import Spelling
from hangman_gui.words.sounds import word_meant
from hangman_gui.words.tidying import tidy
from hangman_gui.words.word_list import Entry

if TYPE_CHECKING:
    from hangman_gui.game.classroom import Classroom
    from hangman_gui.game.queries import Queries

Opener = Callable[[Sitting], Played]
"""Gives the round to begin with, which it may deal or find waiting."""


def local_time() -> datetime:
    return datetime.now().astimezone()


class Game:
    """One player's game: the round on the screen, and the commands that change it.

    Each command is one transaction, and leaves a new `snapshot`.
    Raises ListError if the request names a list that cannot be read, and BadName for its player.
    """

    _sitting: Sitting
    played: Played
    """The round on the screen, secret and all. A front end sees only `snapshot`."""
    snapshot: Snapshot

    def __init__(
        self,
        folder: Path,
        request: Request,
        now: Clock = local_time,
        system_language: str = "en",
        spelling: Spelling = Spelling.AS_WRITTEN,
    ) -> None:
        self._database, self._request, self._now = Database(folder), request, now
        self._system_language = system_language
        self._news_told = 0
        self.library = Library(self._database, spelling)
        try:
            adopted = None if request.source is None else self.library.adopt(request.source, request.options)
            self._seat(lambda: self._named(request.player), lambda sitting: as_asked(sitting, adopted))
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._database.close()

    @cached_property
    def classroom(self) -> "Classroom":
        """This and the queries load when they are first wanted, to spare the start."""
        from hangman_gui.game.classroom import Classroom

        return Classroom(self._database, self.library)

    @property
    def queries(self) -> "Queries":
        from hangman_gui.game.queries import Queries

        return Queries(self._sitting, self.played)

    def guess(self, text: str) -> None:
        self._command(lambda way: way.guess(lambda state: state.guess(text)))

    def help(self) -> None:
        self._command(lambda way: way.guess(lambda state: state.help(way.sitting.random.randrange)))

    def solve(self, text: str) -> None:
        attempt = tidy(text[:MOST_CHARACTERS])
        self._command(lambda way: way.guess(lambda state: state.solve(word_meant(attempt, state))))

    def write(self, text: str) -> None:
        """An attempt in Spell it."""
        self._command(lambda way: spelling.write(way, text))

    def ask_for_the_clue(self) -> None:
        self._command(asking.ask_for_the_clue)

    def give_up(self) -> None:
        self._command(lambda way: spelling.give_up(way) if way.played.terms.spell else way.move(Round.resign))

    def new_word(self) -> None:
        self._command(spelling.unless_uncorrected)

    def resume(self, round_id: RoundId) -> None:
        def step(way: Way[Origin]) -> Played:
            return way_of(way.sitting, way.sitting.rounds.get(round_id) or way.played).resume()

        self._command(step)

    def start(self, deal: Opener) -> None:
        """Leaves the round on the screen for the one that a way to play deals, such as `daily.deal`."""

        def step(way: Way[Origin]) -> Played:
            dealt = deal(way.sitting)
            if dealt.id == way.played.id:  # It is on the screen already, but asking gets an answer.
                way.sitting.events.append(arrival(dealt))
            return dealt

        self._command(step)

    def start_match(self, contest: Contest, entry: Entry | None = None) -> None:
        self.start(lambda sitting: match.deal_first(sitting, contest, entry))

    def next_turn(self, entry: Entry) -> None:
        self._command(lambda way: match.deal_next(way.sitting, way.played, entry))

    def end_match(self) -> None:
        self._command(lambda way: way.end())

    def time_up(self) -> None:
        def step(way: Way[Origin]) -> Played:
            if not way.played.finished:
                way.sitting.events.append(Remark.TIME_UP)
            return way.move(Round.resign)

        self._command(step)

    def practise(self, list_id: str) -> None:
        def step(way: Way[Origin]) -> Played:
            way.sitting.choose(way.sitting.choices._replace(list=list_id))
            return practice.begin(way.sitting, way.played)

        self._command(step)

    def switch_to(self, player: PlayerId) -> None:
        self._seat(lambda: player, as_left)

    def start_homework(self, work: Homework, pupil: str) -> None:
        """Raises BadName. On a computer where nobody has played yet, the pupil is the first player."""

        def who() -> PlayerId:
            first, *others = self.classroom.players()
            if not others and first.name == FIRST_NAME and not self._sitting.rounds.any_finished():
                self.classroom.rename(first, pupil)
            return self._named(pupil)

        self._seat(who, lambda sitting: homework.begin(sitting, work))

    def replay_missed(self) -> None:
        self._command(lambda way: from_list.deal_missed(way.sitting, way.played))

    def choose_list(self, list_id: str) -> None:
        def deal(sitting: Sitting) -> Played:
            sitting.choose(sitting.choices._replace(list=list_id))
            return from_list.deal(sitting)

        self.start(deal)

    def choose_terms(self, terms: Terms) -> None:
        def step(way: Way[Origin]) -> ToShow:
            choices, wanted = way.sitting.choices, terms
            # The caller began from the snapshot, and another window may have set Allow Help since.
            if terms.help == self.snapshot.choices.terms.help:
                wanted = terms._replace(help=choices.terms.help)
            way.sitting.choose(choices._replace(terms=wanted))
            return way.terms_changed()

        self._command(step)

    def allow_help(self, allowed: bool) -> None:
        """Unlike the other terms, this applies at once, to every unfinished round."""

        def step(way: Way[Origin]) -> Played:
            choices = way.sitting.choices
            way.sitting.choose(choices._replace(terms=choices.terms._replace(help=allowed)))
            way.sitting.rounds.allow_help(allowed)
            return way.with_help(allowed)

        self._command(step)

    def prefer(self, preferences: Preferences) -> None:
        def step(way: Way[Origin]) -> ToShow:
            sitting, clues_were_in = way.sitting, way.sitting.clue_language
            if homework.keeps_its_look(sitting, way.played, preferences):
                sitting.events.append(Remark.SET_BY_HOMEWORK)
            clue_waited = asking.clue_waits(way)
            sitting.prefer(preferences)
            played = way.played if sitting.clue_language == clues_were_in else way.clues_changed()
            return asking.charge_if_uncovered(way_of(sitting, played)) if clue_waited else played

        self._command(step)

    def suit_children(self, on: bool, language: str | None = None) -> None:
        """Turns For children on or off. A round that is under way waits."""

        def deal(sitting: Sitting) -> Played:
            if on:
                children.turn_on(sitting, language)
            else:
                children.turn_off(sitting)
            return from_list.deal(sitting)

        self.start(deal)

    def rename_list(self, list_id: str, title: str) -> None:
        self.library.rename(list_id, title)
        self._command(lambda way: way.lists_changed())

    def delete_list(self, list_id: str) -> None:
        self.library.delete(list_id)
        self._command(lambda way: way.lists_changed())

    def reset_statistics(self) -> None:
        def step(way: Way[Origin]) -> Played:
            way.sitting.rounds.reset_statistics()
            return way.played

        self._command(step)

    def watch_saving(self, changed: Callable[[], None]) -> None:
        """`changed` is called, on any thread, when `refresh` would have something to tell."""
        self._database.changed = changed

    def check_store(self) -> None:
        """Backs the store up, or repairs it. Slow, and safe on any thread."""
        self._database.check()

    def back_up(self) -> None:
        """For the end, when no repair could be told of any more."""
        self._database.back_up()

    def refresh(self) -> None:
        """Saves what waits if that has become possible, and brings the snapshot up to the present."""
        self._database.catch_up()
        if self._still_seated():
            self._run(lambda: (self._sitting.draft(), self.played), writes=False)

    def _named(self, name: str | None) -> PlayerId:
        return (Players(self._database).last() if name is None else self.classroom.player_named(name)).id

    def _seat(self, who: Callable[[], PlayerId], opening: Opener) -> None:
        """Hands the game to a player. The command line's options hold for each of them."""

        def work() -> tuple[Sitting, Played]:
            store = Store(self._database, who(), ORIGIN_TYPES)
            store.players.make_last(store.player)
            sitting = Sitting(store, self.library, self._request, self._now, self._system_language)
            played = opening(sitting)
            sitting.events.insert(0, arrival(played))
            return sitting, played

        self._run(work)

    def _command(self, step: Callable[[Way[Origin]], ToShow]) -> None:
        """Runs a step on the latest state of the round on the screen, and shows the round that it gives."""

        def work() -> tuple[Sitting, Played]:
            sitting = self._sitting.draft()
            before = _as_stored(sitting, self.played)
            try:
                after = step(way_of(sitting, before))
            except NothingToDeal:
                sitting.events.append(Remark.NOTHING_TO_DEAL)
                after = before
            if after is Leave.FOR_THE_CHOSEN_LIST:
                after = from_list.deal(sitting)
            if after.id != before.id:
                sitting.events.insert(0, arrival(after))
                way_of(sitting, sitting.rounds.get(before.id) or before).left_for(after)
            elif after.terms.rules != before.terms.rules:  # The same word was dealt again.
                sitting.events.insert(0, arrival(after))
            elif after.finished and not self.played.finished:
                sitting.events.append(Ending.WON if after.result is Result.WON else Ending.LOST)
            return sitting, after

        if self._still_seated():
            self._run(work)

    def _still_seated(self) -> bool:
        """If the player has been deleted, here or in another window, the game goes to another."""
        if self._sitting.player.name:
            return True
        self._seat(lambda: self._named(None), as_left)
        return False

    def _run(self, work: Callable[[], tuple[Sitting, Played]], writes: bool = True) -> None:
        def attempt() -> tuple[Sitting, Played, Snapshot]:
            sitting, played = work()
            return sitting, played, snapshot_of(sitting, played)

        self._sitting, self.played, snapshot = self._database.atomically(attempt, writes)
        news = self._database.news[self._news_told :]
        self._news_told += len(news)
        self.snapshot = snapshot._replace(
            events=(*snapshot.events, *news), not_saving=self._database.not_saving
        )


def _as_stored(sitting: Sitting, mine: Played) -> Played:
    """Another window may be playing the same round. That it skipped the word there does not end it here."""
    stored = None if mine.finished else sitting.rounds.changed_from(mine)
    if stored is None or stored.result is Result.SKIPPED:
        return mine
    ahead = len(stored.round.moves) - len(mine.round.moves)
    if stored.finished or ahead > 0 or (ahead == 0 and stored.round.moves != mine.round.moves):
        return sitting.take_up(stored)
    mine = mine._replace(clue_asked=mine.clue_asked or stored.clue_asked)
    return mine if stored.terms.help == mine.terms.help else mine.with_help(stored.terms.help)
