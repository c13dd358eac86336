"""The window's one way to the game: commands in, snapshots out."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from hangman_gui.engine.languages import Language
from hangman_gui.engine.review import Review
from hangman_gui.game.classroom import Classroom
from hangman_gui.game.game import Game
from hangman_gui.game.library import Library
from hangman_gui.game.shelves import Shelves
from hangman_gui.game.snapshot import Snapshot, Waiting
from hangman_gui.model.homework import HandIn, Homework
from hangman_gui.model.origins import Contest, Lap
from hangman_gui.model.played import PlayerId, Record, Result, RoundId
from hangman_gui.model.preferences import Preferences
from hangman_gui.model.terms import Terms
from hangman_gui.words.word_list import Entry

_RETRY_MS = 500
# Often enough for the time to the next daily word, which is in minutes.
_CLOCK_MS = 20_000
_BACKUP_MS = 10 * 60_000


class Controller(QObject):
    changed = Signal(object)
    _saving_changed = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.refresh)
        # A dialog or a worker can meet trouble too, and the player should not have to move to hear of it.
        self._saving_changed.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        game.watch_saving(self._saving_changed.emit)

    @property
    def snapshot(self) -> Snapshot:
        return self._game.snapshot

    @property
    def library(self) -> Library:
        return self._game.library

    @property
    def classroom(self) -> Classroom:
        return self._game.classroom

    def publish(self) -> None:
        self._schedule()
        self.changed.emit(self.snapshot)

    def refresh(self) -> None:
        before = self.snapshot
        self._game.refresh()
        if self.snapshot != before._replace(events=()):
            self.publish()
        else:
            self._schedule()

    def check_store(self) -> None:
        """Backs the store up in the background, now and then at intervals."""
        from hangman_gui.qt.task import Task

        Task(lambda _progress: self._game.check_store()).start()
        QTimer.singleShot(_BACKUP_MS, self, self.check_store)

    def guess(self, text: str) -> None:
        if not self.snapshot.view.over:
            self._game.guess(text)
            self.publish()

    def help(self) -> None:
        if not self.snapshot.view.over:
            self._game.help()
            self.publish()

    def solve(self, text: str) -> None:
        self._game.solve(text)
        self.publish()

    def give_up(self) -> None:
        self._game.give_up()
        self.publish()

    def new_word(self) -> None:
        self._game.new_word()
        self.publish()

    def resume(self, round_id: RoundId) -> None:
        self._game.resume(round_id)
        self.publish()

    def play_daily(self) -> None:
        self._game.play_daily()
        self.publish()

    def start_match(self, contest: Contest, entry: Entry | None = None) -> None:
        self._game.start_match(contest, entry)
        self.publish()

    def next_turn(self, entry: Entry) -> None:
        self._game.next_turn(entry)
        self.publish()

    def end_match(self) -> None:
        self._game.end_match()
        self.publish()

    def time_up(self) -> None:
        self._game.time_up()
        self.publish()

    def practise(self, list_id: str) -> None:
        self._game.practise(list_id)
        self.publish()

    def switch_to(self, player: PlayerId) -> None:
        self._game.switch_to(player)
        self.publish()

    def start_homework(self, homework: Homework, pupil: str) -> None:
        self._game.start_homework(homework, pupil)
        self.publish()

    def replay_missed(self) -> None:
        self._game.replay_missed()
        self.publish()

    def choose_list(self, list_id: str) -> None:
        self._game.choose_list(list_id)
        self.publish()

    def choose_terms(self, terms: Terms) -> None:
        self._game.choose_terms(terms)
        self.publish()

    def allow_help(self, allowed: bool) -> None:
        self._game.allow_help(allowed)
        self.publish()

    def prefer(self, preferences: Preferences) -> None:
        self._game.prefer(preferences)
        self.publish()

    def lists_changed(self) -> None:
        self._game.lists_changed()
        self.publish()

    def reset_statistics(self) -> None:
        self._game.reset_statistics()
        self.publish()

    def waiting(self) -> list[Waiting]:
        return self._game.waiting()

    def lap_results(self, lap: Lap) -> list[Record]:
        return self._game.lap_results(lap)

    def records(self) -> list[Record]:
        return self._game.records()

    def daily_results(self) -> dict[date, Result]:
        return self._game.daily_results()

    def shelves(self, language: Language) -> Shelves:
        return self._game.shelves(language)

    def homework(self, terms: Terms) -> Homework | None:
        return self._game.homework(terms)

    def hand_in(self, list_id: str) -> HandIn | None:
        return self._game.hand_in(list_id)

    def can_reverse(self, list_id: str) -> bool:
        return self._game.can_reverse(list_id)

    def reviewer(self) -> Callable[[], Review]:
        return self._game.reviewer()

    def _schedule(self) -> None:
        wait = _RETRY_MS if self.snapshot.not_saving else _CLOCK_MS
        if not 0 <= self._timer.remainingTime() <= wait:
            self._timer.start(wait)
