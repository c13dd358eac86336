import os
import subprocess
import sys

import pytest

# Starts the game, and prints the modules that are loaded when the word is first painted.
START = """
import os, sys
from hangman_gui.__main__ import main
from hangman_gui.qt.widgets.word_label import WordLabel

def paint(*_):
    print(*sys.modules, flush=True)
    os._exit(0)

WordLabel.paintEvent = paint
main([])
"""
OURS_THAT_WAIT = (
    *("game.classroom", "game.queries", "importing", "options.play", "terminal"),
    *("qt.audio", "qt.commands", "qt.dialogs", "qt.menus", "qt.paper"),
)
OTHERS_THAT_WAIT = {"chardet", "csv", "difflib", "fsrs", "hashlib", "html", "regex", "subprocess", "wave"}
MOST_OF_OURS = 190


@pytest.mark.parametrize("start", ["first", "later"])
def test_the_first_frame_waits_for_little(tmp_path, start):
    environment = {**os.environ, "HANGMAN_HOME": str(tmp_path), "LANGUAGE": "en"}
    for _ in range(1 if start == "first" else 2):
        loaded = subprocess.check_output([sys.executable, "-c", START], env=environment, text=True).split()
    ours = [name.removeprefix("hangman_gui.") for name in loaded if name.startswith("hangman_gui.")]
    assert [name for name in ours if name.startswith(OURS_THAT_WAIT)] == []
    assert OTHERS_THAT_WAIT.intersection(loaded) == set()
    assert {name for name in loaded if name.startswith("PySide6.Qt")} == {
        f"PySide6.Qt{name}" for name in ("Core", "Gui", "Widgets")
    }
    assert 0 < len(ours) <= MOST_OF_OURS
