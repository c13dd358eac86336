"""Repair where there is no backup. test_backups.py has the rest."""

import random
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.game.ways import daily
from hangman_gui.model.saving import Part
from hangman_gui.storage import repairing, salvage, schema
from hangman_gui.storage.database import FILE_NAME, Database
from hangman_gui.words.word_list import Entry
from tests.playing import win
from tests.storage.stores import (
    EVERY_ROUND,
    PAGE,
    contents,
    install,
    repairs,
    root_page,
    rows_of,
    wipe,
    wiped,
)


@pytest.fixture(params=schema.FORMATS)
def whole(request, home):
    """The bytes of a well-used store of each format, and its rows in the latest."""
    install(EVERY_ROUND, home)
    with closing(sqlite3.connect(home / FILE_NAME)) as store, store:
        store.execute("BEGIN")
        schema.upgrade(store, request.param)
    data = (home / FILE_NAME).read_bytes()
    Database(home).close()
    return data, contents(home / FILE_NAME)


def use_everything(home):
    """What a player would do sooner or later. Returns the repairs that were told."""
    with closing(Game(home, Request())) as game:
        told = repairs(game)
        for info in game.library.mine():
            game.library.contents(info.id)
        game.queries.records()
        game.queries.waiting()
        for command in (game.give_up, game.new_word, lambda: game.start(daily.deal)):
            command()
            told += repairs(game)
        assert game.snapshot.not_saving is None
        return told


def test_whatever_one_page_takes_with_it_is_told(whole, home):
    data, before = whole
    words = {row[2] for row in before["entries"]}
    for page in range(1, len(data) // PAGE + 1):
        install(wiped(data, page), home)
        store, repair, _ = salvage.salvage(home / FILE_NAME)
        with closing(store):
            after = {table: set(store.execute(f"SELECT * FROM {table}")) for table in before}
        lost_words = words - {row[2] for row in after["entries"]}
        lost_rounds = before["rounds"] - after["rounds"]
        told_words = sum(each.number for each in repair.lost_words)
        assert Part.LISTS in repair.in_doubt or told_words == len(lost_words), page
        assert Part.ROUNDS in repair.in_doubt or repair.lost_rounds == len(lost_rounds), page
        assert Part.SETTINGS in repair.in_doubt or after["settings"] == before["settings"], page
        assert after["rounds"] <= before["rounds"], page


def test_rows_on_both_sides_of_a_bad_page_are_read(whole, home):
    data, before = whole
    pages = [data[start : start + PAGE] for start in range(0, len(data), PAGE)]
    ids = {row[0].encode() for row in before["rounds"]}
    table_leaves = [number for number, page in enumerate(pages, 1) if page[0] == 0x0D]
    costs = []
    for number in table_leaves:
        install(wiped(data, number), home)
        store, repair, _ = salvage.salvage(home / FILE_NAME)
        with closing(store):
            lost = ids - {each.encode() for (each,) in store.execute("SELECT id FROM rounds")}
        if Part.ROUNDS not in repair.in_doubt:  # Else the page held the tables' definitions.
            assert all(each in pages[number - 1] for each in lost), number
            costs.append(len(lost))
    assert sum(costs) == len(ids) > max(costs)


def test_the_game_plays_on_whichever_page_is_lost(whole, home):
    for page in range(1, len(whole[0]) // PAGE + 1):
        install(wiped(whole[0], page), home)
        told = use_everything(home)
        assert len(told) == len(list(home.glob("damaged-*.sqlite3"))) <= 1, page
        assert use_everything(home) == [], page


def test_words_outlive_the_row_of_their_list(whole, home, start):
    install(whole[0], home)
    wipe(home, "lists")
    (repair,) = use_everything(home)
    found = [(info.title, info.language.code, info.size) for info in start().library.mine()]
    assert (repair.nameless_lists, found[1:]) == (2, [("Week 1", "fr", 6), ("wren, heron, robin…", "en", 3)])


def test_a_flipped_bit_in_one_definition_costs_no_other_table(whole, home):
    data, before = whole
    chance = random.Random(1)
    start = data.index(b"CREATE TABLE rivals")
    for bit in (7, 7, 7, 0, 1, 5):
        at = start + chance.randrange(60)
        install(data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :], home)
        Database(home).close()
        assert contents(home / FILE_NAME) | {"rivals": before["rivals"]} == before
    install(data.replace(b"PRIMARY KEY, words", b"PRIMARY KEY, wnrds"), home)  # SQLite sees no fault in this.
    Database(home).close()
    assert set(rows_of(home, "SELECT round, words FROM rivals")) == before["rivals"]


def test_no_flipped_bit_stops_the_game(whole, home):
    data, chance = whole[0], random.Random(2)
    used = [at for at in range(100, len(data)) if data[at]]
    for at in chance.sample(used, 40):
        install(data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :], home)
        assert len(use_everything(home)) <= 1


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
    game = start(word="dog")
    (repair,) = repairs(game)
    assert repair.old_file.read_bytes() == damaged
    win(game)
    assert start().queries.records()[0].entry.word == "dog"


def test_what_is_still_in_the_log_is_carried_over_and_what_was_deleted_is_not(start, home, tmp_path):
    game = start()
    game._database._connection.execute("PRAGMA secure_delete = OFF")
    gone = game.library.save(None, "Gone", ENGLISH, [Entry(f"word{n}") for n in range(3000)])
    game.library.save(None, "Kept", ENGLISH, [Entry("otter")])
    game.library.delete(gone)
    shutil.copytree(home, tmp_path / "crashed", ignore=shutil.ignore_patterns("*-shm"))
    store, _, _ = salvage.salvage(tmp_path / "crashed" / FILE_NAME)
    with closing(store):
        assert store.execute("SELECT word FROM entries").fetchall() == [("otter",)]


def test_damage_that_cannot_be_set_aside_is_played_from_memory(start, used, monkeypatch):
    def no_room(*_):
        raise OSError

    wipe(used.parent, "settings")
    damaged = used.read_bytes()
    monkeypatch.setattr(repairing, "written_beside", no_room)
    game = start()
    win(game)
    game.refresh()
    assert (bool(game.snapshot.not_saving), len(game.queries.records()), used.read_bytes()) == (
        True,
        2,
        damaged,
    )
    monkeypatch.undo()
    game.close()
    assert (len(start().queries.records()), len(list(used.parent.glob("damaged-*")))) == (2, 1)


def test_damage_during_play_keeps_the_round(start, home):
    game = start(word="cat")
    game.guess("c")
    rows_of(home, "DROP TABLE rounds")
    game.guess("a")
    assert len(repairs(game)) == 1
    assert start().snapshot.view.spaced() == "C A _"


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be replaced there")
def test_a_second_window_joins_the_new_file_after_damage(start, home):
    one, other = start(word="cat"), start(word="dog")
    rows_of(home, "DROP TABLE rounds")
    for game, word in ((one, "cat"), (other, "dog")):
        for letter in word:
            game.guess(letter)
    assert [each.entry.word for each in start().queries.records()] == ["dog", "cat"]
    assert len(list(home.glob("damaged-*.sqlite3"))) == 1


def test_a_cut_file_gives_only_words_that_were_in_it(whole, home):
    data, before = whole
    inside_a_word = data.index(b"robin") + 3
    for size in (inside_a_word, *random.Random(3).sample(range(len(data)), 25)):
        install(data[:size], home)
        store, _, _ = salvage.salvage(home / FILE_NAME)
        with closing(store):
            assert set(store.execute("SELECT word, clue FROM entries")) <= {
                row[2:4] for row in before["entries"]
            }


def test_damage_that_raises_no_error_is_found_by_the_check(start, home):
    game = start()
    list_id = game.library.save(None, "Mine", ENGLISH, [Entry("otter")])
    game.close()
    data = (home / FILE_NAME).read_bytes()
    at = data.index(list_id.encode(), (root_page(home, "sqlite_autoindex_lists_1") - 1) * PAGE)
    install(data[:at] + b"x" + data[at + 1 :], home)
    game = start()
    assert game.library.open(list_id) is None
    game.check_store()
    game.refresh()
    assert (len(repairs(game)), game.library.open(list_id).words()) == (1, ["otter"])


def test_two_windows_that_meet_the_same_damage_repair_it_once(home):
    def save_a_list(title):
        with closing(Game(home, Request())) as game:
            game.library.save(None, title, ENGLISH, [Entry("otter")])
            while game.snapshot.not_saving:
                game.refresh()

    for _ in range(5):
        install(EVERY_ROUND, home)
        wipe(home, "settings")
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(save_a_list, "AB"))
        assert (rows_of(home, "SELECT count(*) FROM lists"), len(list(home.glob("damaged-*.sqlite3")))) == (
            [(5,)],
            1,
        )


def test_a_row_that_no_check_faults_and_the_upgrade_refuses_leads_to_repair(home, start):
    install(EVERY_ROUND, home)
    rounds = rows_of(home, "SELECT count(*) FROM rounds")
    rows_of(home, "INSERT INTO settings VALUES ('clues', 'true')")  # The upgrade renames show_clues to this.
    assert rows_of(home, "PRAGMA integrity_check") == [("ok",)]
    game = start()
    assert (len(repairs(game)), game.snapshot.not_saving, len(game.library.mine())) == (1, None, 3)
    assert rows_of(home, "SELECT count(*) FROM rounds") == rounds


def test_players_who_lose_their_names_keep_their_rounds(start, home):
    for name in ("Ann", "Bo"):
        game = start(player=name)
        win(game)
        game.close()
    rows_of(home, "DROP TABLE players")
    game = start()
    assert [each.name for each in game.classroom.players()] == ["? 1", "? 2"]
    assert (len(game.queries.records()), repairs(game)[0].lost_names) == (1, 2)
