"""What is stored of wrong guesses and of Spell it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hangman_gui.storage import schema
from hangman_gui.storage.database import FILE_NAME
from tests.storage.stores import install

VERSION_2 = Path(__file__).parent / "version-2.sqlite3"


@pytest.fixture
def format_2(home):
    install(VERSION_2, home)
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        yield connection


@pytest.mark.parametrize(
    ("moves", "misses"),
    [
        ("", 0),
        ("+a!b", 0),
        ("-z+a-ж", 2),
        ("?is-it-me?\n-q=jack-in-a-box?\n", 2),
        ("-a?cut short", 2),
    ],
)
def test_the_upgrade_counts_wrong_guesses(format_2, moves, misses):
    format_2.execute("UPDATE rounds SET moves = ?", (moves,))
    schema.upgrade(format_2)
    assert format_2.execute("SELECT DISTINCT misses, spell, wrote FROM rounds").fetchall() == [
        (misses, 0, "")
    ]


def test_every_player_who_had_dictation_has_spell_it(start, home):
    install(VERSION_2, home)
    game = start()
    chosen = []
    for player in game.classroom.players():
        game.switch_to(player.id)
        chosen.append(game.snapshot.choices.terms.spell)
    assert set(chosen) == {True}


@pytest.mark.parametrize(("dictation", "settings"), [("true", [("first", "true")]), ("false", [])])
def test_so_has_a_player_who_never_gave_a_name(format_2, dictation, settings):
    format_2.execute("DELETE FROM players")
    format_2.execute("UPDATE settings SET value = ? WHERE name = 'dictation'", (dictation,))
    schema.upgrade(format_2)
    assert format_2.execute("SELECT player, value FROM settings WHERE name = 'spell'").fetchall() == settings


def test_a_round_stores_its_wrong_guesses(start, home):
    game = start(word="cat")
    for key in "czz":
        game.guess(key)
    game.solve("cot")
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        assert connection.execute("SELECT misses FROM rounds").fetchall() == [(2,)]
