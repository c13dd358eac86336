import os
import subprocess
import sys
from pathlib import Path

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
    *("qt.audio", "qt.commands", "qt.dialogs", "qt.menus", "qt.paper", "qt.widgets.word_field"),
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


HOMEWORK = str(Path(__file__).parents[2] / "storage" / "version-2.hangman")
# Has the system send something with the first frame. Prints whether drops are taken, and any dialog.
EARLY = """
import os
from PySide6.QtGui import QCloseEvent, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QDialog
from hangman_gui.__main__ import main
from hangman_gui.qt.main_window import MainWindow

def show(window):
    del MainWindow.show
    window.show()
    print(window.acceptDrops())
    {sending}
    def run(application):
        dialogs = [type(each).__name__ for each in window.findChildren(QDialog)]
        print(window.acceptDrops(), *dialogs, flush=True)
        os._exit(0)
    QApplication.exec = run

MainWindow.show = show
main([])
"""


@pytest.mark.parametrize(
    ("sending", "dialogs"),
    [
        (f"QApplication.sendEvent(QApplication.instance(), QFileOpenEvent({HOMEWORK!r}))", ["PupilDialog"]),
        ("window.closeEvent(QCloseEvent())", []),
    ],
    ids=["a double-clicked file on macOS", "logging out"],
)
def test_what_the_system_sends_before_the_commands_exist_is_not_lost(home, sending, dialogs):
    script = EARLY.format(sending=sending)
    said = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=30).split()
    assert (said, (home / "errors.log").exists()) == (["False", "True", *dialogs], False)


# Prints when the commands load, which is after the first frame, and when the drawing is painted.
PAINTS = """
import os
from hangman_gui.__main__ import main
from hangman_gui.qt.main_window import MainWindow
from hangman_gui.qt.widgets.scene_view import SceneView

add_commands = MainWindow.add_commands
MainWindow.add_commands = lambda window: (print("commands"), add_commands(window))
SceneView.paintEvent = lambda *_: (print("drawing", flush=True), os._exit(0))
main([])
"""


def test_the_drawing_follows_the_first_frame(home):
    said = subprocess.check_output([sys.executable, "-c", PAINTS], text=True, timeout=30)
    assert said.split() == ["commands", "drawing"]
