"""A store after heavy use. It needs Debian's wfrench."""

import sys
from contextlib import closing
from pathlib import Path

from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from tests.playing import win

FRENCH = "/usr/share/dict/french"


def make_history(home):
    if not Path(FRENCH).exists():
        sys.exit("This benchmark needs a long list: sudo apt install wfrench")
    with closing(Game(home, Request())) as game:
        for number in range(10_000):
            win(game) if number % 50 else game.give_up()
            game.new_word()
    Game(home, Request(source=FRENCH)).close()
