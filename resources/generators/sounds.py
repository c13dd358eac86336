"""Writes the sound effects in resources/sounds: python -m resources.generators.sounds

Each is a few notes on a soft marimba: a sine wave with two overtones that die away sooner.
"""

import struct
import wave
from math import exp, pi, sin
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "sounds"
RATE = 22_050
_ATTACK = 0.004
# Each overtone's frequency and loudness beside the note's, and how much sooner it fades.
_PARTIALS = ((1, 1.0, 1), (2, 0.25, 2), (4, 0.1, 4))


class Chime(NamedTuple):
    """One note of an effect. `pitch` is a MIDI number: 60 is middle C. Times are in seconds."""

    pitch: int
    start: float
    length: float


def _run(pitches: tuple[int, ...], step: float, length: float) -> list[Chime]:
    return [Chime(pitch, place * step, length) for place, pitch in enumerate(pitches)]


# A name's notes, and its loudest point. A miss is the quietest: it should not feel like a telling-off.
EFFECTS = {
    "hit": (_run((76, 81), 0.06, 0.2), 0.4),
    "miss": (_run((57, 53), 0.08, 0.2), 0.35),
    "help": (_run((84, 88, 91, 96), 0.045, 0.25), 0.35),
    "win": ([*_run((72, 76, 79), 0.1, 0.3), *(Chime(pitch, 0.32, 0.7) for pitch in (76, 79, 84))], 0.5),
    "loss": ([*_run((67, 64, 62), 0.17, 0.35), Chime(60, 0.51, 0.6)], 0.4),
}


def _sample(note: Chime, time: float) -> float:
    age = time - note.start
    if not 0 <= age < note.length:
        return 0
    frequency, done = 440 * 2 ** ((note.pitch - 69) / 12), age / note.length
    tone = sum(
        loud * exp(-3.5 * fade * done) * sin(2 * pi * frequency * times * age)
        for times, loud, fade in _PARTIALS
    )
    return tone * min(1, age / _ATTACK, 5 * (1 - done))  # A sudden start or end would click.


def samples(name: str) -> list[int]:
    notes, peak = EFFECTS[name]
    count = round(RATE * max(note.start + note.length for note in notes))
    mixed = [sum(_sample(note, place / RATE) for note in notes) for place in range(count)]
    gain = 32767 * peak / max(map(abs, mixed))
    return [round(value * gain) for value in mixed]


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in EFFECTS:
        values = samples(name)
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(values)}h", *values))
