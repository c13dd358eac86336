import os

import pytest
from hypothesis import settings

from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.storage.database import Database

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HANGMAN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def open_database(home):
    opened = []

    def open_one():
        opened.append(Database(home))
        return opened[-1]

    yield open_one
    for database in opened:
        database.close()


@pytest.fixture
def start(open_database):
    """Starts the game as a new process would, with these command-line options."""
    return lambda **request: Game(open_database(), Request(**request))


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file
