"""Looking at a store from outside the game."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from hangman_gui.model.saving import Repair
from hangman_gui.storage.database import FILE_NAME

PAGE = 4096
EVERY_ROUND = Path(__file__).with_name("version-1-every-round.sqlite3")


def install(store, home):
    """A home that holds just this file, or these bytes."""
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    (home / FILE_NAME).write_bytes(store if isinstance(store, bytes) else store.read_bytes())


def rows_of(home, query):
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as connection:
        return connection.execute(query).fetchall()


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: set(connection.execute(f"SELECT * FROM {name}")) for (name,) in tables}


def wiped(data, page):
    return data[: (page - 1) * PAGE] + bytes(PAGE) + data[page * PAGE :]


def root_page(home, name):
    return rows_of(home, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")[0][0]


def wipe(home, name):
    """Wipes the first page of a table or an index, through which all its rows are reached."""
    page, path = root_page(home, name), home / FILE_NAME
    path.write_bytes(wiped(path.read_bytes(), page))


def locked(home):
    """Another program's lock on the store, for a `with` block."""
    other = sqlite3.connect(home / FILE_NAME, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    return closing(other)


def trouble(game):
    return game.snapshot.not_saving and game.snapshot.not_saving.trouble


def repairs(game):
    return [event for event in game.snapshot.events if isinstance(event, Repair)]
