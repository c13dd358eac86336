"""Against real speech-dispatcher and espeak-ng, on a private sound server."""

import statistics
import subprocess
import sys
import wave
from array import array

import pytest

from hangman_gui.bundled import bundled
from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.qt.audio.speech import Speech
from tests.desktop.screen import latest, running, wait_for
from tests.desktop.speaker import RATE, voices

GAME = [sys.executable, "-m", "hangman_gui"]
WORD = "information"
_FRAME = RATE // 50


def outline(samples):
    """The loudness of each 20 ms, from the first sound on, for one second.

    On a busy machine the voice falls behind, and the sound server fills each gap with zeros. They would
    shift all that follows, so they are left out.
    """
    samples = [value for value in samples if value]
    start = next(place for place, value in enumerate(samples) if abs(value) > 200)
    return [sum(map(abs, samples[at : at + _FRAME])) for at in range(start, start + RATE, _FRAME)]


def voice_of(samples, folder):
    def likeness(code):
        subprocess.run(["espeak-ng", "-v", code, "-w", folder / "reference.wav", WORD], check=True)
        with wave.open(str(folder / "reference.wav")) as file:
            return statistics.correlation(outline(samples), outline(array("h", file.readframes(10**6))))

    return max(["en-us", "fr", "de"], key=likeness)


def hear_the_word(screen, game, folder):
    with voices(folder) as (speaker, environment):
        for code, voice in (("fr", "fr"), ("en", "en-us")):
            home = folder / code
            command = [*game, "--word", WORD, "--language", code]
            everything = screen.environment() | environment | {"HANGMAN_HOME": str(home)}
            with running(command, env=everything, cwd=bundled("")):
                screen.wait_for_window()
                screen.xdotool("key", "ctrl+m", "ctrl+g", "ctrl+y")
                assert voice_of(speaker.next_sound(), folder) == voice
            wait_for(lambda: not screen.xdotool("search", "--name", "^Hangman$"))


def test_the_word_is_said_in_its_own_language(screen, tmp_path):
    hear_the_word(screen, GAME, tmp_path)


def test_spell_it_says_the_word_first_and_takes_it_from_real_keys(screen, home, tmp_path):
    with voices(tmp_path) as (speaker, environment):
        command = [*GAME, "--word", WORD, "--language", "de", "--spell"]
        with running(command, env=screen.environment() | environment, cwd=bundled("")):
            screen.wait_for_window()
            assert voice_of(speaker.next_sound(), tmp_path) == "de"
            screen.xdotool("type", "informatoin")
            screen.xdotool("key", "Return")
            assert wait_for(lambda: latest(home, "wrote")[0]) == "informatoin"


@pytest.mark.parametrize("code", ["und", "zh"])
def test_a_language_with_no_voice_stays_silent_and_says_how_to_get_one(
    qtbot, qapp, tmp_path, monkeypatch, code
):
    with voices(tmp_path) as (speaker, environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        speech = Speech(qapp)
        with qtbot.waitSignal(speech.failed, timeout=60_000) as failure:
            speech.say(WORD, LANGUAGES[code])
        assert not speaker.next_sound(seconds=1)
        speech.stop()
    assert failure.args[0].startswith("This computer has no voice for this language")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have an engine")
def test_with_no_engine_it_says_what_to_install(qtbot, qapp):
    speech = Speech(qapp)
    with qtbot.waitSignal(speech.failed, timeout=60_000) as failure:
        speech.say(WORD, LANGUAGES["en"])
    assert failure.args[0].startswith("This computer cannot speak yet. Install speech-dispatcher")
