import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.qt import controller
from hangman_gui.storage.database import FILE_NAME
from hangman_gui.words.word_list import Entry
from tests.desktop.screen import wait_for
from tests.storage.stores import EVERY_ROUND, install, rows_of


@pytest.fixture
def lock(home):
    def take():
        other = sqlite3.connect(home / FILE_NAME, isolation_level=None)
        other.execute("BEGIN IMMEDIATE")
        return closing(other)

    return take


def test_the_warning_lasts_as_long_as_the_lock_and_goes_without_a_move(play, lock, qtbot, start):
    player = play(word="tact")
    with lock():
        player.type("t")
        assert (player["progress"].text(), player["dismiss_button"].isVisible()) == ("T _ _ T", False)
        qtbot.wait(700)
        assert player["notice"].text().startswith("Not saving: another program")
    qtbot.waitUntil(lambda: not player["notice"].isVisible())
    assert (start().snapshot.view.guessed, player["message"].text()) == ("t", "Yes! T is in the word.")


def test_trouble_that_a_dialog_meets_is_told_without_a_move(play, lock, qtbot):
    player = play()
    with lock():
        player.game.library.save(None, "Mine", ENGLISH, [Entry("otter")])
        qtbot.waitUntil(player["notice"].isVisible)


def test_closing_asks_while_work_waits(play, lock):
    player = play()
    with lock():
        player.type("e")
        player.window.close()
        player.choose("cancel")
        assert player.window.isVisible()
        player.window.close()
        player.choose("confirm")
        assert not player.window.isVisible()


def test_a_home_that_can_never_be_written_does_not_stop_play_or_closing(play, home):
    home.write_text("a file is in the way")
    player = play(word="at")
    player.type("at")
    assert ("cannot save" in player["notice"].text(), player.game.snapshot.view.won) == (True, True)
    assert player.window.close()


@pytest.mark.parametrize("left", [0, 1])
def test_a_damaged_list_does_not_overwrite_its_backup(play, home, write, monkeypatch, qtbot, left):
    player, backup = play(), write("otter\nheron\nnewt", "backup.csv")
    player.game.library.save(None, "Mine", ENGLISH, [Entry("otter"), Entry("heron"), Entry("newt")])
    player["my_lists_action"].trigger()
    rows_of(home, f"DELETE FROM entries WHERE position >= {left}")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(backup), ""))
    player.choose("export")
    assert ("lost 2 words" if left else "nothing was written") in player["said"].text()
    assert backup.read_text() == "otter\nheron\nnewt"
    qtbot.waitUntil(lambda: f"“Mine” lost {3 - left} words." in player["notice"].text())
    player.choose("ok")
    player.choose("close")
    player.click("dismiss_button")
    assert not player["notice"].isVisible()


def test_the_window_waits_for_an_older_one_and_goes_on_by_itself(play, home, qtbot):
    install(EVERY_ROUND, home)
    with closing(sqlite3.connect(home / FILE_NAME)) as older:
        older.execute("SELECT * FROM lists").fetchall()
        player = play(word="at")
        player.type("at")
        assert "an older Hangman is open" in player["notice"].text()
    qtbot.waitUntil(lambda: not player["notice"].isVisible())
    assert rows_of(home, "SELECT result FROM rounds WHERE word = 'at'") == [("won",)]


def test_backups_go_on_during_play(play, home, qtbot, monkeypatch):
    monkeypatch.setattr(controller, "_BACKUP_MS", 300)
    player = play(word="at")
    player.window.controller.check_store()
    monkeypatch.setattr(controller, "_BACKUP_MS", 3_600_000)  # So that the next backup is the last.
    wait_for((home / "backups/backup-1.sqlite3").exists)  # Outside the event loop, so the timer cannot fire.
    player.type("a")
    qtbot.waitUntil(lambda: [each.name for each in (home / "backups").iterdir()] == ["backup-2.sqlite3"])
