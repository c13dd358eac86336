import pytest

from hangman_gui.storage import database
from hangman_gui.storage.database import FILE_NAME
from tests.playing import win


@pytest.fixture(autouse=True)
def _no_rest(monkeypatch):
    monkeypatch.setattr(database, "_REST", 0)


@pytest.fixture
def used(start, home):
    """A store with one win, and a round in play."""
    game = start(word="cat")
    win(game)
    game.new_word()
    game.guess("e")
    game.close()
    return home / FILE_NAME
