"""One player's game: the round on the screen, and every way to leave it for another."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from random import Random

from hangman_gui.engine.round import Round
from hangman_gui.game.dealer import Dealer
from hangman_gui.game.library import Library
from hangman_gui.game.opening import made_evil, rules_named
from hangman_gui.game.request import Request
from hangman_gui.game.resuming import settings_of, to_resume
from hangman_gui.game.snapshot import Duel, Note, Snapshot
from hangman_gui.storage.database import Database
from hangman_gui.storage.rounds import Rounds
from hangman_gui.storage.saved_round import Kind, Result, SavedRound
from hangman_gui.storage.settings import Value, load_settings, save_settings
from hangman_gui.words.built_in import EVERYDAY, built_in
from hangman_gui.words.tidying import Skip
from hangman_gui.words.word_list import Entry, WordList

_SHAPE_THE_ROUND = {"list", "rules", "difficulty", "evil", "strict"}


class Game:
    """Raises ListError if the request names a list that cannot be read."""

    _saved: SavedRound
    _round: Round

    def __init__(self, database: Database, request: Request) -> None:
        self.database = database
        self.library = Library(database)
        self.rounds = Rounds(database)
        self.settings = self._own_settings = load_settings(database).changed(request.settings())
        self.skipped: list[Skip] = []
        self._request = request
        self._dealer = Dealer(database, request.seed)
        self._random = Random(request.seed)
        self._list_title = ""
        self._note: Note | None = None
        self._given_up_word = ""
        self._streak = 0
        if request.source is not None:
            key, self.skipped = self.library.adopt(request.source, request.options)
            self._set({"list": key})
        self._show(self._first_round)

    @property
    def saved(self) -> SavedRound:
        """The round as it is stored, secret and all."""
        return self._saved

    def snapshot(self) -> Snapshot:
        saved = self._saved
        return Snapshot(
            round_id=saved.id,
            view=self._round.view,
            settings=self.settings,
            kind=saved.kind,
            list_title=self._list_title if saved.list == self.settings.list else saved.title,
            evil=bool(saved.evil),
            clue=saved.clue,
            category=saved.category,
            number=saved.number,
            total=saved.total,
            day=saved.series if saved.kind == Kind.DAILY else "",
            duel=self._duel() if saved.kind == Kind.DUEL else None,
            streak=self._streak,
            note=self._note,
            given_up_word=self._given_up_word,
        )

    def guess(self, text: str) -> None:
        self._move(lambda state: state.guess(text))

    def help(self) -> None:
        self._move(lambda state: state.help(self._random.randrange))

    def give_up(self) -> None:
        self._move(Round.resign)

    def new_word(self) -> None:
        """Leaving a started round is giving it up, but the day's one try and a match are kept."""
        was = self._saved
        if was.waits and was.kind in (Kind.DAILY, Kind.DUEL):
            self._leave_for(self._from_list)
            return
        if was.started:
            self.give_up()
        elif was.total and not was.result:
            self._show(self._skipped)
        left = self._saved
        if not was.result and left.result and left.number == left.total > 1:
            return  # The list's results come next.

        def next_round() -> SavedRound:
            if left.kind != Kind.DAILY:
                self.rounds.discard(left)
            return self._from_list()

        self.settings = self._own_settings
        self._show(next_round)
        if was.started and left.result == Result.LOST:
            self._note, self._given_up_word = Note.GAVE_UP, left.word

    def waiting(self) -> list[SavedRound]:
        """The other rounds that are worth going back to, the latest first."""
        return [each for each in self.rounds.in_play() if each.waits and each.id != self._saved.id]

    def resume(self, round_id: str) -> None:
        self._leave_for(lambda: self._resume(self.rounds.get(round_id) or self._saved))

    def change(self, name: str, value: Value) -> None:
        """A started round that no longer suits the settings waits, and comes back with them."""
        self._set({name: value})
        left = self._saved
        if name == "help":
            self._move(lambda state: replace(state, rules=rules_named(left.rules, bool(value)), last=None))
        elif name in _SHAPE_THE_ROUND:
            if left.kind == Kind.LIST or name == "list" or left.result:
                self._leave_for(self._from_list)
            elif left.kind == Kind.WORD and not left.started:
                self._show(lambda: self._given(left.word))
            else:
                self._note = Note.FROM_NEXT_WORD

    def lists_changed(self) -> None:
        """Catches up after the list in play was edited, renamed or deleted."""
        if self._saved.kind == Kind.LIST and not self._saved.moves and not self._saved.result:
            self._show(self._from_list)
        else:
            self._word_list()
            self._note = None

    def play_daily(self, day: date) -> None:
        self._leave_for(lambda: self._dealer.daily(day, self.settings))

    def play_duel(self, entry: Entry, names: tuple[str, str], continuing: bool) -> None:
        before = self._saved if continuing else None
        self._leave_for(lambda: self._dealer.duel(entry, names, before, self.settings))

    def list_results(self) -> list[SavedRound]:
        """This pass through a short list. It may hold a round still in play, whose word is secret."""
        return self.rounds.of_series(self._saved.series)

    def replay_missed(self) -> None:
        missed = {
            saved.word for saved in self.list_results() if saved.result in (Result.LOST, Result.SKIPPED)
        }

        def next_round() -> SavedRound:
            word_list = self._word_list()
            only = tuple(position for position, word in enumerate(word_list.words()) if word in missed)
            if word_list.key == self._saved.list:
                self._dealer.restart(word_list, self.settings, only)
            return self._from_list()

        self._show(next_round)

    def reset_statistics(self) -> None:
        self.rounds.reset_statistics()
        self._streak = 0

    def _set(self, changes: dict[str, Value]) -> None:
        self.settings = self.settings.changed(changes)
        self._own_settings = (
            self.settings if _SHAPE_THE_ROUND & set(changes) else self._own_settings.changed(changes)
        )
        save_settings(self.database, changes)

    def _first_round(self) -> SavedRound:
        if self._request.word is not None:
            return self._given(self._request.word)
        if self._request != Request():
            return self._from_list()
        saved = to_resume(self.rounds)
        return self._resume(saved) if saved else self._from_list()

    def _resume(self, saved: SavedRound) -> SavedRound:
        """Until the next word the settings are the round's, which may have been started with options."""
        self.settings = settings_of(saved, self._own_settings, self.library)
        self._word_list()
        if not saved.result and saved != self.rounds.latest():  # A first write waits for the disk.
            self.rounds.save(saved)  # It is the latest again.
        return saved

    def _skipped(self) -> SavedRound:
        saved = self.rounds.get(self._saved.id) or self._saved
        if not saved.moves and not saved.result:
            saved = saved._replace(result=Result.SKIPPED)
            self.rounds.save(saved)
        return saved

    def _word_list(self) -> WordList:
        found = self.library.open(self.settings.list)
        if found is None:
            self._note = Note.LIST_GONE
            self._set({"list": EVERYDAY})
            found = built_in(EVERYDAY)
        self._list_title = found.title
        language = self._request.options.language
        return found._replace(language=language) if language and found.key == self._request.source else found

    def _from_list(self) -> SavedRound:
        return self._dealer.from_list(self._word_list(), self.settings)

    def _given(self, word: str) -> SavedRound:
        for saved in self.rounds.in_play():
            if saved.kind == Kind.WORD:
                self.rounds.discard(saved)
        language, listed = self._request.options.language, self._request.source is not None
        return self._dealer.given(word, self.settings, self._word_list(), language, listed)

    def _leave_for(self, next_round: Callable[[], SavedRound]) -> None:
        left = self._saved
        self._show(next_round)
        if left.waits and self._saved.id != left.id and not self._note:
            self._note = Note.PARKED

    def _show(self, choose: Callable[[], SavedRound]) -> None:
        def work() -> tuple[SavedRound, Round]:
            saved = choose()
            while (state := self._restored(saved)) is None:
                self.rounds.save(saved._replace(result=Result.UNREADABLE))
                saved = self._from_list()
            return saved, state

        self._note = None
        self._saved, self._round = self.database.atomically(work)
        self._note = self._note or (Note.RESUMED if self._saved.started else None)
        self._streak = self.rounds.streak(self._saved.rules, self._saved.evil)

    def _restored(self, saved: SavedRound) -> Round | None:
        try:
            state = saved.replayed()
        except ValueError:
            return None
        return made_evil(state, self.rounds.rivals(saved.id)) if saved.evil and not state.over else state

    def _move(self, move: Callable[[Round], Round]) -> None:
        def work() -> tuple[SavedRound, Round]:
            saved, before = self._saved, self._round
            # Another window may be playing the same round.
            stored = self.rounds.get(saved.id)
            if (
                stored
                and stored != saved
                and stored.result != Result.SKIPPED
                and (theirs := self._restored(stored))
            ):
                saved, before = stored, theirs
            after = move(before)
            updated = saved.after(after)
            if after.rules != before.rules:
                updated = updated._replace(help=self.settings.help)
            if updated != saved and not saved.result:
                self.rounds.save(updated)
                if after.rivals and not stored and not updated.result:  # Another window dropped it.
                    self.rounds.save_rivals(updated.id, after.rivals.words)
                saved = updated
            return saved, after

        self._note, was_over = None, self._round.over
        self._saved, self._round = self.database.atomically(work)
        if self._round.over and not was_over:  # Counting a long history again would delay the last move.
            self._streak = self._streak + 1 if self._round.won else 0

    def _duel(self) -> Duel:
        won = [
            saved.number % 2
            for saved in self.rounds.of_series(self._saved.series)
            if saved.result == Result.WON
        ]
        return Duel(self._saved.names, (won.count(0), won.count(1)), self._saved.number % 2)
