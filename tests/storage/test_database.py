import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.model.preferences import Palette
from hangman_gui.model.saving import Trouble
from hangman_gui.storage import connections, file, schema, shares
from hangman_gui.storage.database import FILE_NAME, Database
from hangman_gui.words.word_list import Entry
from tests.playing import prefer, secret, win
from tests.storage.stores import EVERY_ROUND, contents, install, repairs, rows_of, trouble


def test_a_newer_file_is_left_untouched(start, used, home):
    rows_of(home, "PRAGMA user_version = 99")
    before = used.read_bytes()
    game = start()
    win(game)
    game.refresh()
    assert trouble(game) is Trouble.NEWER
    game.close()
    assert (used.read_bytes(), list(home.iterdir())) == (before, [used])


def test_a_newer_format_that_is_still_in_the_log_is_not_taken_for_damage(start, used):
    with closing(sqlite3.connect(used, isolation_level=None)) as newer:
        newer.execute("PRAGMA user_version = 99")
        game = start()
        assert (trouble(game), repairs(game)) == (Trouble.NEWER, [])


@pytest.mark.parametrize("pragma", ["query_only = 1", "max_page_count = 1"])
def test_play_goes_on_when_the_disk_fills_and_is_saved_once_there_is_room(start, used, pragma):
    game = start()
    game._database._connection.execute(f"PRAGMA {pragma}")
    for _ in range(60):
        win(game)
        game.new_word()
    assert (trouble(game), len(game.queries.records())) == (Trouble.CANNOT_WRITE, 61)
    game.refresh()
    assert (trouble(game), len(start().queries.records())) == (None, 61)


def test_a_read_only_store_still_resumes(start, used, monkeypatch):
    def read_only(target, patience):
        return connections.connect(f"{used.as_uri()}?mode=ro", patience)

    monkeypatch.setattr(file, "connect", read_only)
    game = start()
    assert game.snapshot.view.guessed == "e"
    win(game)
    game.refresh()
    assert (trouble(game), len(game.queries.records())) == (Trouble.CANNOT_WRITE, 2)


def test_a_home_that_cannot_be_made_yet(start, home):
    home.write_text("a file is in the way")
    game = start()
    win(game)
    assert trouble(game) is Trouble.CANNOT_WRITE
    home.unlink()
    game.close()
    assert len(start().queries.records()) == 1


@pytest.mark.parametrize("on_a_share", [False, True])
@pytest.mark.parametrize("from_the_start", [False, True])
def test_all_that_is_done_under_anothers_lock_is_saved_after_it(
    start, home, monkeypatch, on_a_share, from_the_start
):
    monkeypatch.setattr(file, "is_on_a_share", lambda _: on_a_share)
    install(EVERY_ROUND, home)
    game = start()
    if from_the_start:
        game.close()
        game = None
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        game = game or start()
        win(game)
        before = len(game.queries.records())
        game.choose_list(game.library.save(None, "Later", ENGLISH, [Entry("otter")]))
        game.guess("o")
        prefer(game, scene="snowman")
        game.refresh()
        assert (trouble(game), game.snapshot.not_saving.holds_a_list) == (Trouble.LOCKED, True)
        assert (len(game.library.mine()), before > 30) == (4, True)
    game.refresh()
    again = start()
    assert (trouble(game), len(again.library.mine()), len(again.queries.records())) == (None, 4, before)
    assert (again.snapshot.view.spaced(), again.snapshot.preferences.scene) == ("O _ _ _ _", "snowman")


def test_a_backlog_undoes_nothing_that_another_window_finished(start, home):
    late = start(word="cat")
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for letter in "zxqj":  # More moves than the win takes, so that only its result protects it.
            late.guess(letter)
    win(start())
    late.refresh()
    late.guess("y")
    assert (late.snapshot.view.won, len(late.queries.records())) == (True, 1)


@pytest.mark.parametrize("typo", ["SELECT wrod FROM rounds", "SELECT * FROM ronuds", "SELEKT 1"])
def test_a_fault_in_our_own_sql_does_not_blame_the_file(used, home, typo):
    with closing(Database(home)) as store:
        with pytest.raises(sqlite3.OperationalError):
            store.read(typo)
        assert (store.news, store.not_saving) == ([], None)
    assert list(home.iterdir()) == [used]


@pytest.mark.parametrize(
    "change",
    [
        "moves = '+q-'",
        "rules = '[]'",
        "keys = ''",
        "word = '1'",
        "kind = 'match'",
        "clue = x'00'",
        "lap = 'x'",
    ],
)
def test_a_row_that_makes_no_sense_is_passed_over_and_kept(start, used, home, change):
    rows_of(home, f"UPDATE rounds SET {change} WHERE result = ''")
    rows_of(home, "INSERT INTO settings VALUES ('', 'scene', '7')")
    game = start()
    assert (game.snapshot.view.guessed, game.snapshot.preferences.scene) == ("", "gallows")
    win(game)
    assert (repairs(game), rows_of(home, "SELECT count(*) FROM rounds")) == ([], [(3,)])


def test_two_windows_share_a_round_and_count_it_once(start):
    one = start(word="cat")
    one.guess("c")
    other = start()
    other.guess("a")
    one.guess("t")
    other.guess("t")
    assert one.snapshot.view.won
    assert other.snapshot.view.won
    assert len(one.queries.records()) == 1


def test_two_windows_keep_each_others_settings_and_rounds(start):
    one, other = start(word="cat"), start(word="dog")
    prefer(one, scene="flower")
    prefer(other, palette=Palette.DARK)
    one.guess("c")
    other.guess("d")
    assert secret(start()) == "dog"
    win(other)
    third = start()
    preferences = third.snapshot.preferences
    assert (secret(third), preferences.scene, preferences.palette) == ("cat", "flower", Palette.DARK)


def test_on_a_share_there_is_no_log_and_two_windows_still_play(start, home, monkeypatch):
    monkeypatch.setattr(file, "is_on_a_share", lambda _: True)
    install(EVERY_ROUND, home)
    one, other = start(word="cat"), start(word="dog")
    win(one)
    win(other)
    assert (trouble(one), trouble(other), rows_of(home, "PRAGMA journal_mode")) == (None, None, [("delete",)])
    assert not list(home.glob("*-wal")) + list(home.glob("*-shm"))


def test_a_local_folder_has_a_log(used, home):
    assert rows_of(home, "PRAGMA journal_mode") == [("wal",)]


LINUX = "/dev/sda1 / ext4 rw 0 0\nsrv:/h /home nfs4 rw 0 0\n/dev/sdb /home/usb\\040disk vfat rw 0 0\n"
MAC = "/dev/disk3s1 on / (apfs, local)\n//ann@srv/h on /home (smbfs)\n/dev/disk4 on /home/usb disk (msdos)\n"


@pytest.mark.parametrize("mounts", [shares.linux_mounts(LINUX), shares.mac_mounts(MAC)])
def test_a_share_is_told_by_the_nearest_mount(mounts):
    folders = "/home/ann/Hangman", "/home/usb disk/Hangman", "/homely"
    assert [shares.is_remote(PurePosixPath(each), mounts) for each in folders] == [True, False, False]


@pytest.mark.parametrize(
    ("path", "uri", "unc"),
    [
        (r"\\server\homes\ann\h.db", "file:////server/homes/ann/h.db", True),
        (r"C:\Users\100% #1\h.db", "file:///C:/Users/100%25 %231/h.db", False),
    ],
)
def test_windows_paths(path, uri, unc):
    assert (connections.uri_of(PureWindowsPath(path)), shares.is_unc(PureWindowsPath(path))) == (uri, unc)


def test_sqlite_opens_a_path_with_two_slashes_and_the_signs_of_a_uri(tmp_path):
    home = tmp_path / "é 100%41 #1"
    install(EVERY_ROUND, home)
    before = contents(home / FILE_NAME)
    with closing(Database(type(home)("/" + str(home)) if home.root == "/" else home)) as store:
        assert (store.not_saving, store.read("SELECT count(*) FROM lists")) == (None, [(3,)])
        assert store.back_up() is None  # This reads the file through a URI.
    assert contents(home / f"before-format-{schema.LATEST}.sqlite3") == before


def test_a_backlog_takes_no_moves_from_another_window(start, home):
    late = start(word="planets")
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        late.guess("z")
    ahead = start()
    for letter in "pla":
        ahead.guess(letter)
    late.refresh()
    assert start().snapshot.view.guessed == "pla"


def test_under_an_exclusive_lock_what_is_still_in_the_log_is_seen(start, used, home):
    with closing(sqlite3.connect(used, isolation_level=None)) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("""INSERT INTO settings VALUES ('', 'scene', '"flower"')""")
        game = start()
        assert (trouble(game), game.snapshot.preferences.scene) == (Trouble.LOCKED, "flower")
