"""Where the keys go after a dialog, which only a real window manager can show."""

import sys

from hangman_gui.bundled import bundled
from tests.desktop.screen import latest, wait_for

GAME = [sys.executable, "-m", "hangman_gui"]


def test_the_game_has_the_keys_after_an_edit_is_discarded(screen, home):
    """The question and the editor close at once. Losing the focus then is a race, so this is repeated."""
    screen.launch([*GAME, "--word", "abcdefghijklmnopqrstuvwxyz"], cwd=bundled(""))
    game = screen.xdotool("getwindowfocus")
    for letter in "abcdefghijkl":
        screen.xdotool("key", "ctrl+v")
        screen.wait_for_window("Word list")
        screen.xdotool("key", "x", "Escape")
        screen.wait_for_window("Hangman")
        screen.xdotool("key", "alt+d")
        wait_for(lambda: not screen.xdotool("search", "--onlyvisible", "--name", "^Word list$"))
        wait_for(lambda: screen.xdotool("getwindowfocus") == game, seconds=10)
        screen.xdotool("key", letter)
        wait_for(lambda letter=letter: latest(home, "moves")[0].endswith(letter), seconds=10)
