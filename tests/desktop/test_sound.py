import cmath
import math
import os
import random
import signal
import string
import subprocess
import sys
import time
import wave
from array import array
from contextlib import contextmanager
from functools import cache
from itertools import pairwise

import pytest

from hangman_gui.bundled import bundled
from resources.generators import sounds
from tests.desktop.screen import latest, running, stored, wait_for
from tests.desktop.speaker import RATE, Speaker

GAME = [sys.executable, "-m", "hangman_gui"]
# The game with the speaker that it uses on Windows and macOS.
GAME_WITH_QTS_SPEAKER = [
    *(sys.executable, "-c"),
    "import sys, types, hangman_gui.__main__, hangman_gui.qt.audio.sounds as sounds;"
    "sounds.sys = types.SimpleNamespace(platform='win32');"
    "hangman_gui.__main__.main(sys.argv[1:])",
]
with_each_speaker = pytest.mark.parametrize("game", [GAME, GAME_WITH_QTS_SPEAKER], ids=["pulse", "qt"])
PITCHES = sorted({note.pitch for notes, _ in sounds.EFFECTS.values() for note in notes})


@pytest.fixture(autouse=True)
def _in_the_checkout(monkeypatch):
    monkeypatch.chdir(bundled(""))


def notes_in(samples):
    """How loud each of the effects' pitches is, as a vector of length 1."""
    steps = (-2j * math.pi * 440 * 2 ** ((pitch - 69) / 12) / RATE for pitch in PITCHES)
    levels = [abs(sum(value * cmath.exp(step * n) for n, value in enumerate(samples))) for step in steps]
    return [level / math.hypot(*levels) for level in levels]


@cache
def known_effects():
    return {name: notes_in(sounds.samples(name)) for name in sounds.EFFECTS}


def name_of(samples):
    if not samples:
        return "silence"
    heard = notes_in(samples)
    return min(known_effects(), key=lambda name: math.dist(heard, known_effects()[name]))


@contextmanager
def playing(screen, command, address):
    """The game, which must still be running at the end and have printed nothing."""
    environment = {**screen.environment(), "PULSE_SERVER": address}
    with running(command, env=environment, stderr=subprocess.PIPE) as process:
        screen.wait_for_window()
        screen.xdotool("sleep", 0.5)
        yield process
        assert process.poll() is None
        process.terminate()
        assert process.stderr.read() == b""


def heard_after(screen, speaker, *keys, seconds=30):
    screen.xdotool("sleep", 0.3, "key", *keys)
    return name_of(speaker.next_sound(seconds))


def hear_every_effect(screen, game, home, folder):
    with Speaker(folder) as speaker, playing(screen, [*game, "--word", "tact"], speaker.address):
        heard = [heard_after(screen, speaker, key) for key in ("t", "z", "exclam")]
        heard.append(heard_after(screen, speaker, "c" if "!a" in latest(home, "moves")[0] else "a"))
        heard.append(heard_after(screen, speaker, "ctrl+n", "ctrl+g"))
        assert heard == ["hit", "miss", "help", "win", "loss"]
        assert heard_after(screen, speaker, "ctrl+m", "ctrl+n", "e", seconds=1.5) == "silence"
        assert stored(home, "SELECT value FROM settings WHERE name = 'sound'") == ("false",)
        assert heard_after(screen, speaker, "ctrl+m") == "hit"


def type_words_at_speed(screen, game, home, folder, words):
    """15 letters a word, at 8 to 50 a second. The sound must last to the end."""
    chance = random.Random(words)
    finished = "SELECT count(*) FROM rounds WHERE result IN ('won', 'lost')"
    with Speaker(folder) as speaker, playing(screen, [*game, "--seed", 1], speaker.address):
        for word in range(1, words + 1):
            letters = "".join(chance.sample(string.ascii_lowercase, 15))
            screen.xdotool("type", "--delay", 1000 // chance.randint(8, 50), letters)
            screen.xdotool("key", "ctrl+n")
            wait_for(lambda word=word: stored(home, finished) == (word,), seconds=20)
        time.sleep(2)
        speaker.skip_to_the_present()
        assert heard_after(screen, speaker, "ctrl+g") == "loss"


def play_with_no_sound_server(screen, game, home, folder):
    with (folder / "said").open("wb") as said:
        screen.launch([*game, "--word", "tact"], stdout=said, stderr=said)
        screen.xdotool("sleep", 0.5, "type", "--delay", 150, "tzac")
        wait_for(lambda: latest(home, "result") == ("won",))
    assert ((folder / "said").read_text(), (home / "errors.log").exists()) == ("", False)


@with_each_speaker
def test_each_effect_is_heard_and_the_mute_is_remembered(screen, game, home, tmp_path):
    hear_every_effect(screen, game, home, tmp_path)


@with_each_speaker
def test_fast_typing_never_freezes_the_game(screen, game, home, tmp_path):
    type_words_at_speed(screen, game, home, tmp_path, words=30)


@with_each_speaker
def test_sounds_overlap_without_a_click(screen, game, tmp_path):
    def steepest(samples):
        return max(abs(after - before) for before, after in pairwise(samples))

    with Speaker(tmp_path) as speaker, playing(screen, [*game, "--word", "tact"], speaker.address):
        assert heard_after(screen, speaker, "z") == "miss"
        screen.xdotool("type", "--delay", 120, "qxjv")
        heard = speaker.next_sound()
    miss = sounds.samples("miss")
    # One after another they would take four times as long. A sound that is cut off would leave a step.
    assert len(miss) < len(heard) < 3.6 * len(miss)
    assert steepest(heard) < 2 * steepest(miss)


@with_each_speaker
def test_sound_follows_the_device_and_lets_go_of_it_at_rest(screen, game, tmp_path):
    with (
        Speaker(tmp_path, listen_to="second") as speaker,
        playing(screen, [*game, "--word", "tact"], speaker.address),
    ):
        assert heard_after(screen, speaker, "t", seconds=1.5) == "silence"
        speaker.ask("set-default-sink", "second")
        assert heard_after(screen, speaker, "z") == "miss"
        wait_for(lambda: speaker.streams() == 0, seconds=20)


def test_sound_comes_back_with_the_server_however_long_it_was_away(screen, home, tmp_path):
    with playing(screen, [*GAME, "--word", "planet"], f"unix:{tmp_path}/socket"):
        for hit, while_away in (("p", "z"), ("l", "x")):
            with Speaker(tmp_path) as speaker:
                assert heard_after(screen, speaker, hit) == "hit"
            screen.xdotool("key", while_away, "sleep", 4)
        assert latest(home, "moves") == ("+p-z+l-x",)


def test_a_server_that_hangs_does_not_hold_up_the_game(screen, home, tmp_path):
    with Speaker(tmp_path) as speaker, playing(screen, [*GAME, "--word", "planet"], speaker.address):
        os.kill(speaker.server.pid, signal.SIGSTOP)
        try:
            screen.xdotool("type", "--delay", 100, "zplanet")
            wait_for(lambda: latest(home, "result") == ("won",), seconds=15)
        finally:
            os.kill(speaker.server.pid, signal.SIGCONT)


@with_each_speaker
def test_with_no_device_it_plays_on_and_prints_nothing(screen, game, home, tmp_path):
    play_with_no_sound_server(screen, game, home, tmp_path)


def test_with_no_library_it_plays_on_and_prints_nothing(screen, home, tmp_path, monkeypatch):
    (tmp_path / "libpulse.so.0").write_text("not a library")
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path), prepend=":")
    play_with_no_sound_server(screen, GAME, home, tmp_path)


@pytest.mark.parametrize("name", sounds.EFFECTS)
def test_the_files_are_the_generators_and_start_and_end_in_silence(name):
    with wave.open(str(sounds.FOLDER / f"{name}.wav")) as file:
        shipped = array("h", file.readframes(file.getnframes()))
    assert max(abs(a - b) for a, b in zip(shipped, sounds.samples(name), strict=True)) <= 1
    assert (shipped[0], abs(shipped[-1]) < 10, len(shipped) < 1.2 * RATE) == (0, True, True)
