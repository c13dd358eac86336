import json
import sys
from pathlib import Path

from hangman_gui.bundled import bundled
from tests.machine import need


def test_a_round_is_won_through_at_spi_alone(screen, monkeypatch):
    need("dbus-run-session", "/usr/libexec/at-spi-bus-launcher")
    monkeypatch.setenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1")
    monkeypatch.chdir(bundled(""))
    player = "/usr/bin/python3", Path(__file__).with_name("blind_player.py")
    done = screen.run("dbus-run-session", *player, sys.executable, "-m", "hangman_gui", "--word", "tact")
    assert done.returncode == 0, done.stderr
    report = json.loads(next(line for line in done.stdout.splitlines() if line.startswith("{")))

    after_a, after_s, after_t, at_the_end = report["heard"]
    assert {"blank, A, blank, blank", "A, in the word"} <= set(after_a)
    assert {"S, not in the word", "A gallows, with 1 of the scarecrow's 10 parts drawn"} <= set(after_s)
    assert not any("tact" in text.lower().replace(" ", "") for text in after_a + after_s + after_t)
    assert "The word was tact" in at_the_end
    assert report["announced"][-3:] == [
        "No S in this word. blank, A, blank, blank. 9 guesses left",
        "Yes! T is in the word. T, A, blank, T. 9 guesses left",
        "3 stars. You won! Score 33",
    ]
    assert report["unnamed"] == []
