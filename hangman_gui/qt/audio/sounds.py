"""Which sound goes with what happens in the game. With no device or library, the game plays in silence."""

import sys
from contextlib import suppress
from typing import Protocol

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from hangman_gui.engine.view import Move, Outcome
from hangman_gui.game.events import Ending, Event, Remark
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.qt.audio.effects import Effect
from hangman_gui.qt.controller import Controller

_EFFECTS: dict[Event | Outcome, Effect] = {
    Outcome.HIT: Effect.HIT,
    Outcome.MISS: Effect.MISS,
    Outcome.WRONG_WORD: Effect.MISS,
    Outcome.REVEALED: Effect.HELP,
    Remark.CORRECTED: Effect.HIT,
    Ending.WON: Effect.WIN,
    Ending.LOST: Effect.LOSS,
}
# From the first frame. Loading takes up to 50 ms, which should fall before a player's first key.
_DELAY_MS = 60


class Speaker(Protocol):
    """Something that plays effects on this system."""

    def play(self, effect: Effect) -> None:
        """Starts the effect, over any that still sound, and returns at once."""


class Sounds(QObject):
    """The game's sound effects: it follows the snapshots, and plays an effect for each move."""

    def __init__(self, window: QWidget, controller: Controller) -> None:
        super().__init__(window)
        self._is_on = controller.snapshot.preferences.sound
        self._speaker: Speaker | None = None
        self._has_loaded = False
        controller.changed.connect(self._listen)

    def load_soon(self) -> None:
        QTimer.singleShot(_DELAY_MS, self, self._load)

    def _listen(self, snapshot: Snapshot) -> None:
        """A move that ends the round has only the ending's sound. Turning sound on gives a sample."""
        was_on, self._is_on = self._is_on, snapshot.preferences.sound
        happened = [event.outcome if isinstance(event, Move) else event for event in snapshot.events]
        effects = [_EFFECTS[each] for each in happened if each in _EFFECTS] if was_on else [Effect.HIT]
        if Effect.LOSS in effects and snapshot.scoreboard and snapshot.scoreboard.winners:
            effects = [Effect.WIN]  # The end of a match belongs to its winner.
        if snapshot.spelling and Effect.LOSS in effects:  # A slip of the pen is no hanging.
            effects = [Effect.MISS]
        if self._is_on and effects:
            self._load()
            if self._speaker:
                self._speaker.play(effects[-1])

    def _load(self) -> None:
        if self._has_loaded or not self._is_on:
            return
        self._has_loaded = True
        with suppress(ImportError, OSError):  # The system lacks a library.
            if sys.platform == "linux":
                from hangman_gui.qt.audio.pulse_speaker import PulseSpeaker

                self._speaker = PulseSpeaker()
            else:
                from hangman_gui.qt.audio.qt_speaker import QtSpeaker

                self._speaker = QtSpeaker(self)
