import sys

from tests.desktop.screen import latest, wait_for

# Types as soon as the window has the focus, while the game has yet to paint it.
TYPE_AHEAD = """
import subprocess
from hangman_gui.__main__ import main
from hangman_gui.qt.main_window import MainWindow

def show(window):
    del MainWindow.show
    window.show()
    while subprocess.getoutput("xdotool getwindowfocus getwindowname") != "Hangman":
        pass
    subprocess.run(["xdotool", "key", "t", "ctrl+g", "sleep", "0.3"])

MainWindow.show = show
main(["--word", "otter"])
"""


def test_keys_before_the_first_frame_are_not_lost(screen, home):
    screen.launch([sys.executable, "-c", TYPE_AHEAD])
    wait_for(lambda: latest(home, "result") == ("lost",), seconds=20)
    assert latest(home, "moves")[0].startswith("+t")
    assert not (home / "errors.log").exists()
