import sqlite3
import sys
from contextlib import closing

import pytest

from hangman_gui.storage import database as module
from hangman_gui.storage import schema
from hangman_gui.storage.database import FILE_NAME, Trouble
from tests.playing import secret, win


def troubles(game):
    return [notice.trouble for notice in game.database.notices]


def run_sql(home, script):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript(script)


@pytest.fixture
def used(start, home):
    """A store with one win, and a round in play."""
    game = start(word="cat")
    win(game)
    game.new_word()
    game.guess("e")
    game.database.close()
    return home / FILE_NAME


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data[:68] + b"else" + data[72:],
    ],
)
def test_a_damaged_file_is_set_aside_whole(start, used, damage):
    damaged = damage(used.read_bytes())
    used.write_bytes(damaged)
    game = start()
    assert troubles(game) == [Trouble.DAMAGED]
    assert game.database.notices[0].path.read_bytes() == damaged
    win(game)
    assert len(start().rounds.records()) == 1


def test_damage_during_play_keeps_the_round(start, home):
    game = start(word="cat")
    game.guess("c")
    run_sql(home, "DROP TABLE rounds")
    game.guess("a")
    assert troubles(game) == [Trouble.DAMAGED]
    assert start().snapshot().view.spaced() == "C A _"


def test_a_newer_file_is_left_untouched(start, used, home):
    run_sql(home, "PRAGMA user_version = 99")
    before = used.read_bytes()
    game = start()
    win(game)
    assert troubles(game) == [Trouble.NEWER]
    assert (used.read_bytes(), list(home.iterdir())) == (before, [used])


@pytest.mark.parametrize("pragma", ["query_only = 1", "max_page_count = 1"])
def test_a_disk_that_fills_or_locks_is_reported_once_and_play_goes_on(start, used, pragma):
    game = start()
    game.database._connection.execute(f"PRAGMA {pragma}")
    for _ in range(60):
        win(game)
        game.new_word()
    assert troubles(game) == [Trouble.CANNOT_SAVE]
    assert len(game.rounds.records()) == 61


def test_a_read_only_store_still_resumes(start, used, monkeypatch):
    connect = module._connect
    monkeypatch.setattr(
        module,
        "_connect",
        lambda to, uri=False: connect(f"{used.as_uri()}?mode=ro", True) if to == used else connect(to, uri),
    )
    game = start()
    assert game.snapshot().view.guessed == "e"
    win(game)
    assert troubles(game) == [Trouble.CANNOT_SAVE]


def test_a_home_that_cannot_be_made(start, home):
    home.write_text("a file is in the way")
    game = start()
    win(game)
    assert troubles(game) == [Trouble.CANNOT_SAVE]


def test_a_migration_keeps_the_data(start, used, monkeypatch):
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, ["ALTER TABLE rounds ADD COLUMN extra"]))
    game = start()
    assert game.database.read("PRAGMA user_version") == [(len(schema.STEPS),)]
    assert (game.snapshot().view.guessed, len(game.rounds.records()), troubles(game)) == ("e", 1, [])


def test_a_failed_migration_changes_nothing(used, monkeypatch):
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, ["DELETE FROM rounds", "NONSENSE"]))
    with closing(sqlite3.connect(used, isolation_level=None)) as connection:
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(connection)
        assert connection.execute("SELECT count(*) FROM rounds").fetchone() == (2,)


@pytest.mark.parametrize(
    "change", ["moves = '+q-'", "rules = 'other'", "keys = ''", "word = '1'", "kind = 'duel'"]
)
def test_a_row_that_makes_no_sense_is_passed_over(start, used, home, change):
    run_sql(home, f"UPDATE rounds SET {change} WHERE result = ''; INSERT INTO settings VALUES ('scene', '7')")
    game = start()
    assert (game.snapshot().view.guessed, game.settings.scene) == ("", "gallows")
    win(game)


def test_two_windows_share_a_round_and_count_it_once(start):
    one = start(word="cat")
    one.guess("c")
    other = start()
    other.guess("a")
    one.guess("t")
    other.guess("t")
    assert one.snapshot().view.won
    assert other.snapshot().view.won
    assert len(one.rounds.records()) == 1


def test_two_windows_keep_each_others_settings_and_rounds(start):
    one, other = start(word="cat"), start(word="dog")
    one.change("scene", "flower")
    other.change("palette", "dark")
    one.guess("c")
    other.guess("d")
    assert secret(start()) == "dog"
    win(other)
    third = start()
    assert (secret(third), third.settings.scene, third.settings.palette) == ("cat", "flower", "dark")


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be renamed there")
def test_a_second_window_joins_the_new_file_after_damage(start, home):
    one, other = start(word="cat"), start(word="dog")
    run_sql(home, "DROP TABLE rounds")
    for game, word in ((one, "cat"), (other, "dog")):
        for letter in word:
            game.guess(letter)
    assert [each.word for each in start().rounds.records()] == ["cat", "dog"]
    assert len(list(home.glob("damaged-*.sqlite3"))) == 1
