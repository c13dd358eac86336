"""Signals in, one signal out."""

from datetime import date

from PySide6.QtCore import QObject, Signal

from hangman_gui.game.game import Game
from hangman_gui.storage.settings import Value
from hangman_gui.words.word_list import Entry


class Controller(QObject):
    changed = Signal(object)
    troubled = Signal(object)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.snapshot = game.snapshot()
        self._notices_told = 0

    def publish(self) -> None:
        self.snapshot = self.game.snapshot()
        self.changed.emit(self.snapshot)
        for notice in self.game.database.notices[self._notices_told :]:
            self._notices_told += 1
            self.troubled.emit(notice)

    def guess(self, text: str) -> None:
        if not self.snapshot.view.over:
            self.game.guess(text)
            self.publish()

    def help(self) -> None:
        if not self.snapshot.view.over:
            self.game.help()
            self.publish()

    def give_up(self) -> None:
        self.game.give_up()
        self.publish()

    def new_word(self) -> None:
        self.game.new_word()
        self.publish()

    def change(self, name: str, value: Value) -> None:
        self.game.change(name, value)
        self.publish()

    def lists_changed(self) -> None:
        self.game.lists_changed()
        self.publish()

    def play_daily(self) -> None:
        self.game.play_daily(date.today())
        self.publish()

    def play_duel(self, entry: Entry, names: tuple[str, str], continuing: bool) -> None:
        self.game.play_duel(entry, names, continuing)
        self.publish()

    def resume(self, round_id: str) -> None:
        self.game.resume(round_id)
        self.publish()

    def replay_missed(self) -> None:
        self.game.replay_missed()
        self.publish()

    def reset_statistics(self) -> None:
        self.game.reset_statistics()
        self.publish()
