"""The two version-1 stores were written by release 1, and are never regenerated.

version-1-every-round.json is what release 1 itself read back from the second.
"""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime

import pytest

from hangman_gui.bundled import bundled
from hangman_gui.engine import CLASSIC
from hangman_gui.engine.languages import ENGLISH, LANGUAGES
from hangman_gui.engine.rules import RULE_SETS
from hangman_gui.game.shelves import Group
from hangman_gui.game.statistics import statistics
from hangman_gui.game.statuses import MatchScore
from hangman_gui.game.ways import ORIGIN_TYPES, daily
from hangman_gui.model.origins import Contest
from hangman_gui.model.played import FIRST_PLAYER, League
from hangman_gui.model.preferences import Clues, KeyOrder, Palette, Preferences
from hangman_gui.storage import schema
from hangman_gui.storage.database import FILE_NAME, Database
from hangman_gui.storage.rounds import Rounds
from hangman_gui.words.word_list import Entry
from tests.playing import choose, secret, win
from tests.storage.stores import EVERY_ROUND, contents, install, rows_of

EXPECTED = json.loads(EVERY_ROUND.with_suffix(".json").read_text("utf-8"))
COPY = f"before-format-{schema.LATEST}.sqlite3"


def test_everything_in_the_first_opens(start, home, clock):
    install(EVERY_ROUND.with_name("version-1.sqlite3"), home)
    clock.now = datetime(2026, 12, 25, 12, tzinfo=UTC)
    game = start()
    assert (len(game.snapshot.events), game.snapshot.not_saving) == (1, None)
    assert game.snapshot.preferences == Preferences(palette=Palette.DARK, scene="snowman")
    assert [(each.entry.word, each.score) for each in game.queries.records()[-1:]] == [("tact", 31)]

    (info,) = game.library.mine()
    assert list(game.library.open(info.id).entries) == [
        Entry("élève", "pupil", "School"),
        Entry("cœur", "heart"),
        Entry("ça va ?", "how are you?"),
    ]
    snapshot = game.snapshot
    assert (*snapshot.status.lap[1:], snapshot.view.guesses_left) == (2, 3, 6)
    win(game)
    game.new_word()
    assert (
        len({each.entry.word for each in game.queries.lap_results(snapshot.status.lap)[:2]} | {secret(game)})
        == 3
    )

    game.start(daily.deal)
    assert game.snapshot.view.won
    game.choose_list("everyday")
    choose(game, evil=True)
    assert game.snapshot.view.guessed == "e"
    assert len(game.played.round.rivals.words) > 100


def test_every_round_reads_as_release_1_read_it(home):
    install(EVERY_ROUND, home)
    with closing(Database(home)) as database:
        for round_id, expected in EXPECTED["rounds"].items():
            played = Rounds(database, FIRST_PLAYER, ORIGIN_TYPES).get(round_id)
            view, entry = played.round.view, played.entry
            assert expected == [
                *(
                    entry.word,
                    view.spaced(),
                    view.guessed,
                    played.round.guesses_left,
                    view.score,
                    view.rules.name,
                ),
                *(view.rules.help_cost, view.alphabet.keys, played.result.value, entry.clue),
            ]
            assert (played.started_at, played.finished_at) == (None, None)


def test_settings_statistics_and_waiting_rounds_carry_over(start, home):
    install(EVERY_ROUND, home)
    game = start()
    assert (game.snapshot.round_id, game.snapshot.choices.terms.rules) == (EXPECTED["on screen"], CLASSIC)
    assert game.snapshot.preferences == Preferences(
        clues=Clues.ASKED,
        palette=Palette.CONTRAST,
        scene="flower",
        key_order=KeyOrder.AZERTY,
        animate=False,
    )
    for name, expected in EXPECTED["statistics"].items():
        league = League(RULE_SETS[name.split()[0]], name.endswith("True"))
        found = statistics([each for each in game.queries.records() if each.league == league])
        assert [found.played, found.won, found.streak, found.best_streak] == expected
    results = [each.result.value for each in game.queries.lap_results(game.snapshot.status.lap)]
    assert results == ["skipped", "lost", "won", ""]

    waiting = game.queries.waiting()
    assert [each.round_id for each in waiting] == EXPECTED["waiting"]
    assert MatchScore(Contest(("Ann", "Bo")), (0, 1), guesser=1, turn=3) in [each.status for each in waiting]
    for each in waiting:
        game.resume(each.round_id)
        assert (game.snapshot.round_id, game.snapshot.view) == (each.round_id, each.view)
        game.give_up() if each.terms.evil else win(game)


def test_a_deck_goes_on_where_release_1_left_it(start, home):
    install(EVERY_ROUND, home)
    game = start()
    seen = {each.entry.word for each in game.queries.lap_results(game.snapshot.status.lap)[:3]}
    for _ in range(3):
        seen.add(win(game))
        game.new_word()
    assert (len(seen), game.snapshot.status.lap.place) == (6, 1)


def test_the_old_file_is_kept_and_the_new_one_is_like_a_fresh_one(home, tmp_path):
    install(EVERY_ROUND, home)
    before = contents(home / FILE_NAME)
    for folder in (home, tmp_path / "fresh"):
        Database(folder).close()
    assert sorted(each.name for each in home.iterdir()) == [COPY, FILE_NAME]
    assert contents(home / COPY) == before
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert rows_of(home, query) == rows_of(tmp_path / "fresh", query)


def test_a_failed_migration_changes_nothing(home, monkeypatch):
    install(EVERY_ROUND, home)
    before, latest = contents(home / FILE_NAME), schema.FORMATS[2]
    monkeypatch.setitem(schema.FORMATS, 2, latest._replace(upgrade=(*latest.upgrade, "NONSENSE")))
    with pytest.raises(sqlite3.OperationalError):
        Database(home)
    assert (contents(home / FILE_NAME), [each.name for each in home.iterdir()]) == (before, [FILE_NAME])


MIGRATOR = """
import os, sqlite3, sys
from hangman_gui.home import home
from hangman_gui.storage.database import Database

def connect(*arguments, plain=sqlite3.connect, **options):
    connection = plain(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")  # So that half-done work reaches the disk.
    if "memory" not in arguments[0]:
        connection.set_trace_callback(die_in_time)
    return connection

def die_in_time(statement, seen=[]):
    if not statement.startswith(("SELECT", "--")):
        seen.append(statement)
    if len(seen) == int(sys.argv[1]):
        os._exit(9)

sqlite3.connect = connect
Database(home()).close()
"""


def test_a_kill_at_any_statement_of_the_migration_loses_nothing(home):
    install(EVERY_ROUND, home)
    old = contents(home / FILE_NAME)
    Database(home).close()
    new = contents(home / FILE_NAME)
    for statement in range(1, 200):
        install(EVERY_ROUND, home)
        done = subprocess.run([sys.executable, "-c", MIGRATOR, str(statement)], cwd=bundled(""))
        assert contents(home / FILE_NAME) in (old, new)
        Database(home).close()
        assert (contents(home / FILE_NAME), contents(home / COPY)) == (new, old)
        if done.returncode == 0:
            break
    assert 30 < statement < 199


def test_it_all_belongs_to_the_first_player(start, home):
    install(EVERY_ROUND, home)
    game = start(player="Ann")
    assert (game.queries.records(), game.queries.waiting(), len(game.library.mine())) == ([], [], 3)
    game.switch_to(FIRST_PLAYER)
    assert game.snapshot.round_id == EXPECTED["on screen"]
    (card, *_) = game.queries.shelves(ENGLISH)[Group.DUE]
    assert (card.title, card.due) == ("Week 1", 2)


def test_a_round_under_the_old_letter_rules_keeps_them(start, home):
    install(EVERY_ROUND, home)
    hindi = (
        f"language = 'hi', keys = '{LANGUAGES['hi'].keys}', word = 'गाय', moves = '-आ+ग', rules = 'standard'"
    )
    rows_of(home, f"UPDATE rounds SET {hindi} WHERE id = '{EXPECTED['on screen']}'")
    game = start()
    assert (game.snapshot.view.spaced(), game.snapshot.view.guesses_left) == ("गा _", 8)
    game.guess("य")
    assert start().queries.records()[0].score == 8 + 4 * 2 + 3 * 2
