"""Upgrading while earlier releases really run, each in a process of its own."""

import io
import os
import subprocess
import sys
import zipfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from hangman_gui.model.saving import Trouble
from hangman_gui.storage import file, schema
from hangman_gui.storage.database import FILE_NAME, Database
from tests.playing import win
from tests.storage.stores import EVERY_ROUND, contents, install, repairs, rows_of, trouble

RELEASES = {1: "d96db8a", 2: "d4b6a78"}
"""The commit that released each earlier format."""
COPY = f"before-format-{schema.LATEST}"

# Starts a game, then plays the word on each line of its input and answers whether it is saving.
OLD_WINDOW = """
import sqlite3, sys
from pathlib import Path

def connect(target, timeout=5, plain=sqlite3.connect, **options):
    return plain(target, timeout=timeout, **options)

sqlite3.connect = connect  # Release 2 gives the timeout by position, which Python 3.15 refuses.
from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.storage import database

release, home, word, on_a_share = sys.argv[1:]
if release == "1":
    store = database.Database(Path(home))
    game = Game(store, Request(word=word))
    is_saving = lambda: not store.notices
else:
    from hangman_gui.storage import file
    file.is_on_a_share = lambda _: on_a_share == "True"
    game = Game(Path(home), Request(word=word))
    store = game._database
    is_saving = lambda: not (store.not_saving or store.repairs)
print(is_saving(), flush=True)
for line in sys.stdin:
    for letter in line.strip():
        game.guess(letter)
    print(is_saving(), flush=True)
store.close()
"""


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    """An earlier release's format, and the folder of its source."""
    command = ["git", "archive", "--format=zip", RELEASES[request.param]]
    try:
        archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        give_up = pytest.fail if os.environ.get("HANGMAN_TEST_EVERYTHING") else pytest.skip
        give_up("needs git and the project's history")
    folder = tmp_path_factory.mktemp("release")
    with zipfile.ZipFile(io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    return request.param, folder


class OldWindow:
    def __init__(self, release, home, word, on_a_share):
        version, folder = release
        command = [sys.executable, "-c", OLD_WINDOW, str(version), str(home), word, str(on_a_share)]
        self._process = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._listen()

    def type(self, letters):
        print(letters, file=self._process.stdin, flush=True)
        self._listen()

    def close(self):
        if self._process.returncode is None:
            self._process.communicate(timeout=60)
        assert self._process.returncode == 0

    def _listen(self):
        self.is_saving = {"True\n": True, "False\n": False}[self._process.stdout.readline()]


@pytest.fixture
def old_window(release, home):
    with ExitStack() as windows:
        yield lambda word, on_a_share=False: windows.enter_context(
            closing(OldWindow(release, home, word, on_a_share))
        )


def words_won(game):
    return [each.entry.word for each in game.queries.records() if each.entry.word in ("cat", "dog", "hen")]


@pytest.mark.parametrize("well_used", [False, True])
def test_the_upgrade_waits_for_an_old_window_and_loses_nothing_of_either(
    release, old_window, start, home, well_used
):
    if well_used:
        install(EVERY_ROUND, home)
    old = old_window("cat")
    old.type("c")
    game = start(word="dog")
    win(game)
    game.refresh()
    assert (trouble(game), game.snapshot.not_saving.is_worth_a_question) == (Trouble.OLDER_WINDOW, True)

    old.type("at")
    assert (old.is_saving, rows_of(home, "PRAGMA user_version")) == (True, [(release[0],)])
    old.close()
    as_it_left = contents(home / FILE_NAME)
    game.refresh()
    assert (trouble(game), repairs(game), words_won(start())) == (None, [], ["dog", "cat"])
    assert [contents(each) for each in home.glob(f"{COPY}*")] == [as_it_left]
    assert len(game.library.mine()) == (3 if well_used else 0)


@pytest.mark.parametrize("new_one_is_open", [False, True])
def test_an_old_release_started_later_changes_nothing(old_window, start, home, new_one_is_open):
    install(EVERY_ROUND, home)
    game = start(word="dog")
    win(game)
    game.check_store()
    if not new_one_is_open:
        game.close()
    before = {each: contents(each) for each in home.rglob("*.sqlite3")}
    old = old_window("cat")
    old.type("cat")
    assert not old.is_saving
    old.close()
    assert {each: contents(each) for each in home.rglob("*.sqlite3")} == before


def test_on_a_share_an_old_window_destroys_nothing(old_window, start, home, monkeypatch):
    """There, release 2 holds no lock between moves, so it cannot be waited for."""
    monkeypatch.setattr(file, "is_on_a_share", lambda _: True)
    install(EVERY_ROUND, home)
    old = old_window("cat", on_a_share=True)
    old.type("cat")
    game = start(word="dog")
    win(game)
    old.type("z")
    assert old.is_saving == (trouble(game) is Trouble.OLDER_WINDOW)
    old.close()
    game.refresh()
    assert (trouble(game), words_won(start()), list(home.glob("damaged*"))) == (None, ["dog", "cat"], [])


def test_an_old_release_that_begins_an_emptied_store_again_costs_no_backup(old_window, start, home):
    game = start(word="dog")
    win(game)
    game.check_store()
    game.close()
    backed_up = contents(home / FILE_NAME)
    (home / FILE_NAME).write_bytes(b"")
    old_window("cat").close()
    start().check_store()
    assert contents(home / "backups/kept-backup-1.sqlite3") == backed_up


def test_a_second_upgrade_keeps_the_first_ones_copy(home):
    install(EVERY_ROUND, home)
    first = contents(home / FILE_NAME)
    Database(home).close()
    (home / FILE_NAME).write_bytes(EVERY_ROUND.with_name("version-1.sqlite3").read_bytes())
    second = contents(home / FILE_NAME)
    Database(home).close()
    assert [contents(home / f"{COPY}{number}.sqlite3") for number in ("", "-2")] == [first, second]
