"""Real input methods, under a real IBus on a private bus."""

import subprocess
import sys
from pathlib import Path

import pytest

from hangman_gui.bundled import bundled
from tests.desktop.screen import latest, running, wait_for
from tests.machine import need

ENGINES = {
    "hangul": "/usr/libexec/ibus-engine-hangul",
    "Unikey": "/usr/libexec/ibus-engine-unikey",
    "xkb:fr::fra": "/usr/libexec/ibus-engine-simple",
}
# IBus's Korean engine starts in Latin letters unless its settings say otherwise.
SETTINGS = "[org/freedesktop/ibus/engine/hangul]\ninitial-input-mode='hangul'\n"


class Typist:
    """A desktop session with IBus, and the game in it."""

    def __init__(self, screen, home, folder):
        need("dbus-daemon", "ibus-daemon", "ibus")
        self.screen, self.home = screen, home
        settings = Path(folder, "config", "glib-2.0", "settings", "keyfile")
        settings.parent.mkdir(parents=True)
        settings.write_text(SETTINGS)
        self.environment = screen.environment() | {
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder / "config"),
            "XDG_CACHE_HOME": str(folder / "cache"),
            "GSETTINGS_BACKEND": "keyfile",
            "QT_IM_MODULE": "ibus",
        }
        bus = self._start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE, text=True)
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self._start("ibus-daemon", "--panel=disable", "--emoji-extension=disable")

    def play(self, engine, *options):
        need(ENGINES[engine])
        wait_for(lambda: self._switch_to(engine))
        self._start(sys.executable, "-m", "hangman_gui", *options, cwd=bundled(""))
        self.screen.wait_for_window()
        self.keys("shift", "shift", "shift")  # IBus needs a moment to follow the focus.

    def keys(self, *keys):
        """At a person's pace: an input method answers from another process."""
        self.screen.xdotool("key", "--delay", 400, *keys)

    def expect(self, moves):
        wait_for(lambda: len(latest(self.home, "moves")[0]) >= len(moves), seconds=15)
        assert latest(self.home, "moves") == (moves,)

    def _switch_to(self, engine):
        """Whether that worked. It fails until the daemon is up."""
        options = {"env": self.environment, "capture_output": True, "text": True}
        subprocess.run(["ibus", "engine", engine], **options)
        return subprocess.run(["ibus", "engine"], **options).stdout.strip() == engine

    def _start(self, *command, **options):
        return self.screen.enter_context(running(command, env=self.environment, **options))


@pytest.fixture
def typist(screen, home, tmp_path):
    return Typist(screen, home, tmp_path)


def test_each_korean_letter_is_a_guess_at_once(typist):
    typist.play("hangul", "--word", "한국 딸기")
    typist.keys("g")
    typist.expect("+ㅎ")
    typist.keys("k", "a", "shift+e")
    typist.expect("+ㅎ+ㅏ-ㅁ+ㄷ")
    typist.screen.xdotool("type", "--delay", 1, "snrlf")  # Too fast for each letter to start afresh.
    typist.expect("+ㅎ+ㅏ-ㅁ+ㄷ+ㄴ+ㅜ+ㄱ+ㅣ+ㄹ")


def test_korean_is_solved_and_a_wrong_word_leaves_no_letter_behind(typist):
    typist.play("hangul", "--word", "딸")
    typist.keys("k", "ctrl+Return", "e", "k", "f", "Return")
    typist.expect("+ㅏ?달\n")
    typist.keys("ctrl+Return", "shift+e", "k", "f", "Return")
    typist.expect("+ㅏ?달\n=딸\n")


def test_a_vietnamese_letter_waits_only_if_it_may_become_another(typist):
    typist.play("Unikey", "--word", "sân đình", "--language", "vi")
    typist.keys("n")
    typist.expect("+n")
    typist.keys("a", "a", "s", "d", "d", "i", "r", "o", "space")
    typist.expect("+n+â+s+đ+i-r-o")


def test_a_vietnamese_word_is_solved_with_its_tones(typist):
    typist.play("Unikey", "--word", "khỏe", "--language", "vi", "--strict-accents")
    typist.keys("ctrl+Return", *"khoer", "Return")
    wait_for(lambda: latest(typist.home, "result") == ("won",), seconds=15)


def test_dead_keys_and_compose_still_make_one_guess(typist):
    typist.play("xkb:fr::fra", "--word", "fête cœur", "--language", "fr", "--strict-accents")
    typist.screen.run("setxkbmap", "fr", "-option", "compose:menu")
    typist.keys("f", "dead_circumflex", "e", "Multi_key", "o", "e", "t")
    typist.expect("+f+ê+œ+t")


def test_spell_it_takes_a_word_whose_last_syllable_is_still_composed(typist):
    typist.play("hangul", "--word", "학교", "--spell")
    typist.keys(*"gkrry", "Return")
    assert wait_for(lambda: latest(typist.home, "result")[0], seconds=15) == "won"
