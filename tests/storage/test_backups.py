"""Backups: how they rotate, and how little damage costs once there is one."""

import os
import random
import shutil
import time
from contextlib import closing
from datetime import UTC, datetime

import pytest

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.model.homework import Answer, HandIn
from hangman_gui.model.lists import as_a_test
from hangman_gui.model.saving import Loss, Part
from hangman_gui.model.terms import Choices
from hangman_gui.storage import backups, file
from hangman_gui.storage.database import FILE_NAME, Database
from hangman_gui.words.word_list import Entry
from tests.playing import win
from tests.storage.stores import EVERY_ROUND, PAGE, contents, install, repairs, rows_of, wipe, wiped

WORDS = [Entry(f"word{number}", f"clue {number}") for number in range(400)]
DAY = 24 * 3600


def hand_in(game, list_id, pupil):
    when = datetime(2027, 1, 1, tzinfo=UTC)
    answers = [Answer(f"{pupil}{number}", "otter", True, False, when) for number in range(60)]
    game.classroom.take_in(HandIn(list_id, "Spelling", pupil, answers))


def names_in(home):
    return [each.name for each in backups.rotating_backups(home / FILE_NAME)]


@pytest.fixture
def teacher(start, home):
    """A game with something in every table, just backed up, and the id of its list."""
    install(EVERY_ROUND, home)
    game = start()
    (copy,) = home.glob("before-format-*")
    copy.unlink()
    list_id = game.library.save(None, "Spelling", ENGLISH, WORDS)
    game.classroom.add_players(["Ann", "Bo", "Cy"], Choices(list_id))
    game.choose_list(list_id)
    game.start_homework(game.queries.homework(game.snapshot.choices.terms), "Ann")
    win(game)
    for pupil in ("Dee", "Eve"):
        hand_in(game, list_id, pupil)
    game.check_store()
    return game, list_id


def each_page_damaged(home, spoil=wiped):
    """For each page in turn, opens and checks the store with that page damaged. Yields its rows and news."""
    whole = home.with_name("whole")
    shutil.copytree(home, whole)
    data = (whole / FILE_NAME).read_bytes()
    for page in range(1, len(data) // PAGE + 1):
        shutil.rmtree(home)
        shutil.copytree(whole, home)
        (home / FILE_NAME).write_bytes(spoil(data, page))
        with closing(Database(home)) as database:
            database.check()
            assert database.not_saving is None, page
        yield page, contents(home / FILE_NAME), database.news


def scrambled(data, page):
    return data[: (page - 1) * PAGE] + random.Random(page).randbytes(PAGE) + data[page * PAGE :]


@pytest.mark.parametrize("spoil", [wiped, scrambled])
def test_no_page_costs_anything_that_the_backup_has(teacher, home, spoil):
    teacher[0].close()
    before = contents(home / FILE_NAME)
    for page, after, _ in each_page_damaged(home, spoil):
        assert after == before, page


def test_any_page_costs_at_most_what_changed_since_the_backup(teacher, home):
    game, list_id = teacher
    backed_up = contents(home / "backups" / names_in(home)[0])
    edited = [Entry("otter"), *WORDS[:50], *WORDS[200:]]
    game.library.save(list_id, "Spelling", ENGLISH, edited)
    game.library.delete(next(info.id for info in game.library.mine() if info.title == "Many"))
    game.classroom.delete(game.classroom.player_named("Bo"))
    game.classroom.delete(game.classroom.player_named("Dee"))
    hand_in(game, list_id, "Fay")
    game.new_word()
    win(game)
    game.close()
    latest = contents(home / FILE_NAME)

    def without_positions(rows):
        # Mending a list numbers its words afresh, so its size changes and its decks start again.
        return rows | {
            "entries": {(row[0], *row[2:]) for row in rows["entries"]},
            "lists": {row[:2] for row in rows["lists"]},
            "decks": set(),
        }

    backed_up, latest = without_positions(backed_up), without_positions(latest)
    costly_pages = reviving_pages = pages = 0
    for page, after, news in each_page_damaged(home):
        after, pages = without_positions(after), page
        for table in latest:
            assert backed_up[table] & latest[table] <= after[table], (page, table)
        if any(latest[table] - after[table] for table in latest):
            costly_pages += 1
            assert news[0].in_doubt or news[0].lost_answers or news[0].lost_words or news[0].lost_rounds, page
        if any(after[table] - latest[table] for table in latest):
            reviving_pages += 1
            assert news[0].in_doubt, page
    assert 0 < reviving_pages < pages / 5
    assert 0 < costly_pages < pages / 4


@pytest.mark.parametrize("table", ["players", "lists", "handed_in", "rounds"])
def test_what_was_deleted_stays_deleted_though_its_table_is_lost(teacher, home, start, table):
    game, list_id = teacher
    game.classroom.delete(game.classroom.player_named("Ann"))
    game.classroom.forget_handed_in(list_id)
    game.library.delete(list_id)
    game.close()
    before = contents(home / FILE_NAME)
    wipe(home, table)
    with closing(Database(home)) as database:
        database.check()
    assert (len(database.news), contents(home / FILE_NAME)) == (1, before)


def test_words_deleted_from_a_list_stay_deleted_when_other_words_come_back(teacher, home, start):
    game, list_id = teacher
    game.library.save(list_id, "Spelling", ENGLISH, WORDS[20:])
    game.close()
    rows_of(home, f"DELETE FROM entries WHERE list = '{list_id}' AND position BETWEEN 100 AND 200")
    info, entries = start().library.contents(list_id)
    assert (entries, info.lost) == (WORDS[20:], 0)


def test_lost_names_and_results_are_counted(teacher, home, start):
    game, list_id = teacher
    hand_in(game, list_id, "Fay")
    game.classroom.player_named("Gus")
    game.close()
    wipe(home, "handed_in")
    wipe(home, "players")
    again = start()
    (repair,) = repairs(again)
    assert (repair.lost_answers, repair.lost_names) == ((Loss("Spelling", 60),), 1)
    assert (repair.in_doubt, again.classroom.handed_in(list_id)) == ({Part.RESULTS, Part.PLAYERS}, 120)


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_a_store_that_is_empty_or_missing_is_restored(teacher, home, lose):
    teacher[0].close()
    before = contents(home / FILE_NAME)
    lose(home / FILE_NAME)
    with closing(Database(home)) as database:
        (repair,) = database.news
    assert (repair.old_file, repair.in_doubt, contents(home / FILE_NAME)) == (None, set(Part), before)
    assert abs(repair.backup_time.timestamp() - time.time()) < 3600


def test_an_empty_store_is_noticed_without_a_backup(used, start):
    used.write_bytes(b"")
    (repair,) = repairs(start())
    assert (repair.backup_time, repair.in_doubt) == (None, set(Part))


def test_a_store_emptied_during_play_is_restored(teacher, home, start):
    game, list_id = teacher
    game.close()
    game = start()
    (home / FILE_NAME).write_bytes(b"")
    game.check_store()
    game.refresh()
    assert (len(repairs(game)), start().classroom.handed_in(list_id)) == (1, 120)


def test_a_damaged_backup_gives_way_to_the_one_before(teacher, home, start):
    game, list_id = teacher
    os.utime(home / "backups/backup-1.sqlite3", (0, time.time() - 2 * DAY))
    hand_in(game, list_id, "Fay")
    game.check_store()
    game.close()
    newest = home / "backups/backup-2.sqlite3"
    newest.write_bytes(wiped(newest.read_bytes(), 1))
    (home / FILE_NAME).write_bytes(b"")
    assert start().classroom.handed_in(list_id) == 120


@pytest.mark.parametrize(
    "damage",
    [
        lambda home: wipe(home, "handed_in"),
        lambda home: rows_of(home, "DELETE FROM entries WHERE position = 7"),
        lambda home: rows_of(home, "UPDATE players SET name = CAST(x'41ff' AS TEXT)"),
        lambda home: rows_of(home, "UPDATE entries SET word = x'41' WHERE position = 7"),
    ],
)
def test_a_damaged_store_is_never_backed_up(teacher, home, damage):
    teacher[0].close()
    damage(home)
    with closing(Database(home)) as database:
        assert database.back_up() is not None
    assert names_in(home) == ["backup-1.sqlite3"]


@pytest.mark.parametrize("on_a_share", [False, True])
def test_starting_makes_none_and_nor_does_an_idle_game(start, home, monkeypatch, on_a_share):
    for module in (file, backups):
        monkeypatch.setattr(module, "is_on_a_share", lambda _: on_a_share)
    game = start()
    assert names_in(home) == []
    game.check_store()
    game.check_store()
    assert names_in(home) == ["backup-1.sqlite3"]
    game.guess("e")
    game.back_up()
    assert names_in(home) == ["backup-2.sqlite3"]
    assert contents(home / "backups/backup-2.sqlite3") == contents(home / FILE_NAME)


@pytest.mark.parametrize(("room_for", "kept"), [(9, [5, 3, 2]), (2, [5, 3]), (0, [5])])
def test_they_are_bounded_in_days_and_in_size(used, home, monkeypatch, room_for, kept):
    monkeypatch.setattr(backups, "MOST_BYTES", room_for * used.stat().st_size)
    for days_ago in (6, 4, 2, 0, 0):
        backups.back_up(used)
        os.utime(backups.rotating_backups(used)[0], (0, time.time() - days_ago * DAY))
    assert sorted(each.name for each in (home / "backups").iterdir()) == [
        f"backup-{number}.sqlite3" for number in sorted(kept)
    ]


def test_a_backup_that_cannot_be_written_does_not_disturb_play(start, home):
    game = start()
    (home / "backups").write_text("a file is in the way")
    game.check_store()
    game.refresh()
    assert (repairs(game), game.snapshot.not_saving) == ([], None)


def test_a_deleted_players_rows_are_not_restored(teacher, home):
    """Nothing is left to say which rounds were deleted, but the players' own table is whole."""
    game, _ = teacher
    game.classroom.delete(game.classroom.player_named("Ann"))
    game.close()
    before = contents(home / FILE_NAME)
    for name in ("rounds", "sqlite_autoindex_rounds_1", "decks", "settings"):
        wipe(home, name)
    with closing(Database(home)) as database:
        database.check()
    after = contents(home / FILE_NAME)
    assert [after[table] - before[table] for table in ("players", "rounds", "decks")] == [set()] * 3
    assert {row[0] for row in after["settings"]} == {row[0] for row in before["settings"]}


def test_repairing_an_older_store_costs_no_backup_of_a_later_format(teacher, home):
    teacher[0].close()
    later = (home / "backups/backup-1.sqlite3").read_bytes()
    shutil.copyfile(EVERY_ROUND, home / FILE_NAME)
    wipe(home, "rounds")
    with closing(Database(home)) as database:
        database.check()
    assert len(database.news) == 1
    assert later in [each.read_bytes() for each in (home / "backups").iterdir()]


def test_a_backup_that_could_not_be_read_during_a_repair_is_kept(teacher, home, monkeypatch):
    """A virus scanner or a program that syncs the folder may have it open."""
    teacher[0].close()
    only_copy = (home / "backups/backup-1.sqlite3").read_bytes()
    (home / FILE_NAME).write_bytes(b"")

    def refuse(path):
        raise PermissionError(path)

    with monkeypatch.context() as patch:
        patch.setattr(backups, "without_locks", refuse)
        database = Database(home)
    with closing(database):
        database.check()
    assert only_copy in [each.read_bytes() for each in (home / "backups").iterdir()]


def test_a_backup_with_one_bad_page_outlives_the_store_that_it_could_not_restore(teacher, home):
    teacher[0].close()
    backup = home / "backups/backup-1.sqlite3"
    nearly_whole = wiped(backup.read_bytes(), backup.stat().st_size // PAGE)
    backup.write_bytes(nearly_whole)
    (home / FILE_NAME).write_bytes(b"")
    with closing(Database(home)) as database:
        database.check()
    assert nearly_whole in [each.read_bytes() for each in (home / "backups").iterdir()]


def test_a_test_that_lost_all_its_answers_is_named_by_its_list(teacher, home, start):
    game, list_id = teacher
    hand_in(game, as_a_test(list_id), "Fay")
    game.close()
    wipe(home, "handed_in")
    wipe(home, "players")  # Which the start reads.
    (repair,) = repairs(start())
    assert repair.lost_answers == (Loss("Spelling", 60),)
