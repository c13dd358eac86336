"""One player's game: the round on the screen, and every command that changes it or leaves it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from hangman_gui.engine.languages import Language
from hangman_gui.engine.review import Review, review
from hangman_gui.engine.round import Round
from hangman_gui.game import homework as assigned
from hangman_gui.game.classroom import Classroom
from hangman_gui.game.events import Ending, Note
from hangman_gui.game.library import Library
from hangman_gui.game.opening import arrival, as_asked, as_left
from hangman_gui.game.request import Request
from hangman_gui.game.reversing import other_way
from hangman_gui.game.shelves import Shelves, shelves
from hangman_gui.game.showing import snapshot_of
from hangman_gui.game.sitting import Clock, Sitting
from hangman_gui.game.snapshot import Snapshot, Waiting
from hangman_gui.game.ways import daily, from_list, match, practice, way_of
from hangman_gui.game.ways.way import Way
from hangman_gui.model.homework import HandIn, Homework
from hangman_gui.model.origins import Contest, Lap
from hangman_gui.model.played import Played, PlayerId, Record, Result, RoundId
from hangman_gui.model.players import FIRST_NAME
from hangman_gui.model.preferences import Preferences
from hangman_gui.model.terms import Terms
from hangman_gui.storage.database import Database
from hangman_gui.storage.players import Players
from hangman_gui.storage.store import Store
from hangman_gui.words.limits import MOST_CHARACTERS
from hangman_gui.words.tidying import tidy
from hangman_gui.words.word_list import Entry


def local_time() -> datetime:
    return datetime.now().astimezone()


class Game:
    """Raises ListError if the request names a list that cannot be read, and BadName for its player."""

    _sitting: Sitting
    played: Played
    """The round on the screen, secret and all. A front end sees only `snapshot`."""
    snapshot: Snapshot

    def __init__(
        self, folder: Path, request: Request, now: Clock = local_time, system_language: str = "en"
    ) -> None:
        self._database, self._request, self._now = Database(folder), request, now
        self._system_language = system_language
        self._news_told = 0
        self.library = Library(self._database)
        self.classroom = Classroom(self._database, self.library)
        try:
            adopted = None if request.source is None else self.library.adopt(request.source, request.options)
            self._seat(lambda: self._named(request.player), lambda sitting: as_asked(sitting, adopted))
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._database.close()

    def guess(self, text: str) -> None:
        self._command(lambda way: way.move(lambda state: state.guess(text)))

    def help(self) -> None:
        self._command(lambda way: way.move(lambda state: state.help(way.sitting.random.randrange)))

    def solve(self, text: str) -> None:
        attempt = tidy(text[:MOST_CHARACTERS])
        self._command(lambda way: way.move(lambda state: state.solve(attempt)))

    def give_up(self) -> None:
        self._command(lambda way: way.move(Round.resign))

    def new_word(self) -> None:
        self._command(lambda way: way.new_word())

    def resume(self, round_id: RoundId) -> None:
        def step(way: Way) -> Played:
            return way_of(way.sitting, way.sitting.rounds.get(round_id) or way.played).resume()

        self._command(step)

    def play_daily(self) -> None:
        self._command(lambda way: daily.deal(way.sitting))

    def start_match(self, contest: Contest, entry: Entry | None = None) -> None:
        self._command(lambda way: match.deal_first(way.sitting, contest, entry))

    def next_turn(self, entry: Entry) -> None:
        self._command(lambda way: match.deal_next(way.sitting, way.played, entry))

    def end_match(self) -> None:
        self._command(lambda way: way.end())

    def time_up(self) -> None:
        def step(way: Way) -> Played:
            way.sitting.events += [Note.TIME_UP] * (not way.played.finished)
            return way.move(Round.resign)

        self._command(step)

    def practise(self, list_id: str) -> None:
        def step(way: Way) -> Played:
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

        self._seat(who, lambda sitting: assigned.begin(sitting, work))

    def replay_missed(self) -> None:
        self._command(lambda way: from_list.deal_missed(way.sitting, way.played))

    def choose_list(self, list_id: str) -> None:
        self._command(lambda way: way.sitting.choose(way.sitting.choices._replace(list=list_id)))

    def choose_terms(self, terms: Terms) -> None:
        def step(way: Way) -> Played | None:
            way.sitting.choose(way.sitting.choices._replace(terms=terms))
            return way.terms_changed()

        self._command(step)

    def allow_help(self, allowed: bool) -> None:
        """Unlike the other terms, this applies at once, to every unfinished round."""

        def step(way: Way) -> Played:
            choices = way.sitting.choices
            way.sitting.choose(choices._replace(terms=choices.terms._replace(help=allowed)))
            way.sitting.rounds.allow_help(allowed)
            return way.with_help(allowed)

        self._command(step)

    def prefer(self, preferences: Preferences) -> None:
        def step(way: Way) -> Played | None:
            sitting, clues_were_in = way.sitting, way.sitting.clue_language
            sitting.store.settings.save_preferences(sitting.preferences, preferences)
            sitting.preferences = preferences
            return way.played if sitting.clue_language == clues_were_in else way.clues_changed()

        self._command(step)

    def lists_changed(self) -> None:
        """Catches up after a list was renamed or deleted."""
        self._command(lambda way: way.lists_changed())

    def reset_statistics(self) -> None:
        def step(way: Way) -> Played:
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

    def waiting(self) -> list[Waiting]:
        """The other rounds that are worth going back to, the latest first."""
        ways = (way_of(self._sitting, each) for each in self._sitting.rounds.in_play())
        return [
            Waiting(way.played.id, way.played.round.view, way.played.terms, way.standing())
            for way in ways
            if way.waits and way.played.id != self.played.id
        ]

    def lap_results(self, lap: Lap) -> list[Record]:
        return from_list.results(self._sitting, lap)

    def records(self) -> list[Record]:
        return self._sitting.rounds.counted()

    def daily_results(self) -> dict[date, Result]:
        return self._sitting.rounds.days()

    def shelves(self, language: Language) -> Shelves:
        return shelves(self._sitting, language)

    def hand_in(self, list_id: str) -> HandIn | None:
        return assigned.hand_in(self._sitting, list_id)

    def can_reverse(self, list_id: str) -> bool:
        return self._sitting.open_list(other_way(list_id)) is not None

    def homework(self, terms: Terms) -> Homework | None:
        """The chosen list, with its clues as the teacher sees them. None if it has gone."""
        return assigned.of_the_chosen_list(self._sitting, terms)

    def reviewer(self) -> Callable[[], Review]:
        """The slow work of reviewing the finished round, which any thread may do."""
        list_id = way_of(self._sitting, self.played).coach_list
        # With Help's cost in the rules, letters bought before it was turned off are paid for.
        finished = replace(self.played.round, rules=self.played.terms.rules)
        return lambda: review(finished, found.words() if (found := self._sitting.open_list(list_id)) else [])

    def _named(self, name: str | None) -> PlayerId:
        return (Players(self._database).last() if name is None else self.classroom.player_named(name)).id

    def _seat(self, who: Callable[[], PlayerId], opening: Callable[[Sitting], Played]) -> None:
        """Hands the game to a player. The command line's options hold for each of them."""

        def work() -> tuple[Sitting, Played]:
            store = Store(self._database, who())
            store.players.make_last(store.player)
            sitting = Sitting(store, self.library, self._request, self._now, self._system_language)
            played = opening(sitting)
            sitting.events.insert(0, arrival(played))
            return sitting, played

        self._run(work)

    def _command(self, step: Callable[[Way], Played | None]) -> None:
        """A step gives the round to show next, or None for the next word of the chosen list."""

        def work() -> tuple[Sitting, Played]:
            sitting = self._sitting.draft()
            before = _as_stored(sitting, self.played)
            after = step(way_of(sitting, before))
            if after is None:
                after = from_list.deal(sitting)
            if after.id != before.id:
                sitting.events.insert(0, arrival(after))
                way_of(sitting, sitting.rounds.get(before.id) or before).left_for(after)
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
    return mine if stored.terms.help == mine.terms.help else mine.with_help(stored.terms.help)
