"""The sound effects as samples, and how many may sound together."""

import wave
from enum import Enum
from functools import cache

from hangman_gui.bundled import bundled

# Every effect is 16-bit mono at this rate.
RATE = 22_050
BYTES_A_SECOND = 2 * RATE


class Effect(Enum):
    """A sound, by the name of its file in resources/sounds."""

    HIT = "hit"
    MISS = "miss"
    HELP = "help"
    WIN = "win"
    LOSS = "loss"

    def fits_beside(self, sounding: int) -> bool:
        """Keys that come faster than the ear can follow go unheard, so that a round's end finds room."""
        return sounding < (5 if self in (Effect.WIN, Effect.LOSS) else 3)


@cache
def samples(effect: Effect) -> bytes:
    with wave.open(str(bundled(f"resources/sounds/{effect.value}.wav"))) as file:
        return bytes(file.readframes(file.getnframes()))
