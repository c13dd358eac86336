import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QTextEdit

from hangman_gui.game.game import Game
from hangman_gui.game.ways import daily
from hangman_gui.qt.app import errors_logged
from tests.playing import secret, win


def rows(table):
    return [
        [table.item(row, column).text() for column in range(table.columnCount())]
        for row in range(table.rowCount())
    ]


def test_how_to_play_lists_the_keys_and_about_gives_credit(play):
    player = play()
    player["how_to_play_action"].trigger()
    guide = player.dialog().findChild(QTextEdit).toPlainText()
    assert all(each.iconText() in guide for each in player.window.menus.with_shortcuts)
    player.choose("close")
    player["about_action"].trigger()
    about = player.dialog().findChild(QTextEdit).toPlainText()
    assert all(name in about for name in ("6.100L", "Ravindran", "SCOWL", "Unicode", "LESSER GENERAL"))


def test_statistics_and_a_reset_that_asks_first(play):
    player = play(word="tact")
    player.type("setac")
    player["statistics_action"].trigger()
    dialog = player.dialog()
    assert [each.text() for each in dialog.figures] == ["1", "1", "3", "1", "1"]
    assert ([bar.name for bar in dialog.chart.bars if bar.height], dialog.best.text()) == (
        ["7"],
        "Best scores: 31 (tact)",
    )
    dialog.rules.setCurrentIndex(1)
    assert dialog.figures[0].text() == "0"
    player.choose("reset")
    player.choose("cancel")
    assert len(player.game.queries.records()) == 1
    player.choose("reset")
    player.choose("confirm")
    assert (player.game.queries.records(), player["status"].text()) == ([], "")


def test_review(play, write):
    player = play(source=str(write("cat hat bat dog")), seed=1)
    assert not player["review_action"].isEnabled()
    player.type("z" + secret(player.game))
    player.click("review_button")
    dialog = player.dialog()
    assert rows(dialog.table)[0][:4] == ["_ _ _", "4", "Z, wrong", "0%"]
    assert dialog.summary.text() == "You found the word after 1 wrong try."
    assert "The coach would have won" in dialog.verdict.text()


def test_review_of_a_word_that_the_coach_does_not_know(play):
    player = play(word="a b")
    player.type("ab")
    player.click("review_button")
    dialog = player.dialog()
    assert "letter frequency" in dialog.verdict.text()
    assert not dialog.chart.isVisible()


def test_the_daily_result_gives_nothing_away(play):
    player = play()
    player["daily_action"].trigger()
    word = secret(player.game)
    player.type(word)
    player.click("copy_button")
    assert (
        QApplication.clipboard().text()
        == f"Hangman #452 ★★★\n{'🟩' * len(set(word))}\nWon with 10 guesses left"
    )


def test_the_end_of_a_list_offers_the_missed_words(play, write):
    player = play(source=str(write("cat\tpurrs\ndog\tbarks")))
    missed = secret(player.game)
    player["give_up_action"].trigger()
    player.click("next_button")
    player.type(secret(player.game))
    player.click("next_button")
    assert [row[::2] for row in rows(player.dialog().tables[0])] == [
        [missed, "× Missed"],
        [secret(player.game), "✓ Found"],
    ]
    player.choose("missed")
    assert secret(player.game) == missed
    assert player["status"].text().startswith("1 of 1")


def test_a_word_is_looked_up_only_on_a_click(play, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()) or True)
    player = play(word="tact")
    player.type("tac")
    assert opened == []
    player.click("look_up_button")
    assert opened == ["https://en.wiktionary.org/w/index.php?search=tact#English"]


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_shown_even_without_a_console(play, qtbot, home, monkeypatch):
    player = play()
    monkeypatch.setattr(sys, "stderr", None)
    with errors_logged(home):
        QTimer.singleShot(0, lambda: 1 / 0)
        qtbot.waitUntil(lambda: player.dialog() is not None)
    assert str(home / "errors.log") in player["said"].text()
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


@pytest.mark.parametrize(
    "name",
    [
        "how_to_play",
        "about",
        "statistics",
        "together",
        "paste",
        "my_lists",
        "review",
        "calendar",
        "choose_list",
        *("players", "report", "rules_custom", "save_homework"),
    ],
)
def test_every_dialog_fits_the_smallest_window(play, name):
    player = play(word="at")
    player.type("at")
    player.window.resize(640, 480)
    QApplication.clipboard().setText("word,clue\ncat,pet\ncat,pet")
    player[f"{name}_action"].trigger()
    size = player.dialog().grab().size()
    assert (size.width() <= 640, size.height() <= 480) == (True, True)


def test_an_unfinished_round_is_picked_up_from_the_game_menu(play):
    player = play(word="tact")
    player.type("t")
    player["daily_action"].trigger()
    player.window.menus.game_menu.aboutToShow.emit()
    (action,) = player.window.menus.unfinished_menu.actions()
    assert action.text() == "Chosen word · Standard · T _ _ T"
    action.trigger()
    assert player["progress"].text() == "T _ _ T"


def test_statistics_list_the_words_whose_last_round_was_missed(play, start):
    for word, won in (("otter", False), ("heron", False), ("otter", True), ("newt", False)):
        game = start(word=word)
        win(game) if won else game.give_up()
    player = play()
    player["statistics_action"].trigger()
    assert [row[0] for row in rows(player.dialog().missed)] == ["newt", "heron"]


def test_the_daily_word_is_in_sight_until_played_and_again_after_midnight(play, clock):
    player = play()
    player.type(secret(player.game))
    player.click("daily_button")
    assert (player["daily_button"].isVisible(), player["status"].text()) == (False, "")
    assert player["topic"].text().startswith("Topic")
    player.type(secret(player.game))
    assert player["status"].text() == "Next daily word in 14 h 30 min"
    assert (
        player["end_card"].accessibleName() == "Daily word no. 452. 1 day in a row. Next milestone: 3 days."
    )
    player["new_game_action"].trigger()
    assert (player["daily_button"].isVisible(), player["status"].text()) == (False, "Streak 2")
    clock.wait(hours=15)
    player.window.controller._timer.timeout.emit()
    assert player["daily_button"].isVisible()


def test_the_calendar_shows_each_days_result_and_both_streaks(play, start, clock):
    for result in "www-wlww":
        if result != "-":
            game = start()
            game.start(daily.deal)
            win(game) if result == "w" else game.give_up()
        clock.wait(days=1)
    player = play()
    player["calendar_action"].trigger()
    dialog = player.dialog()

    def marked():
        return [
            text.replace("\n", " ").replace("★★★", "✓")
            for row in rows(dialog.table)
            for text in row
            if "\n" in text
        ]

    assert [each.text() for each in dialog.figures] == ["2", "3", "6", "7"]
    assert (dialog.month.text(), marked()) == ("April 2027", ["1 ✓", "2 ×", "3 ✓", "4 ✓", "5 ?"])
    dialog.earlier.click()
    assert marked() == ["28 ✓", "29 ✓", "30 ✓"]
    assert dialog.table.horizontalHeaderItem(rows(dialog.table)[0].index("1")).text() == "Mon"
    dialog.later.click()
    player.choose("play")
    assert player["list_button"].text() == "Daily word no. 460"


@pytest.mark.parametrize(("at_first", "steps"), [(100, 0), (200, 0), (100, 5)])
def test_a_played_day_shows_its_stars_in_the_smallest_window(play, qtbot, at_first, steps):
    player = play()
    controller = player.window.controller
    controller.run(Game.start, daily.deal)
    controller.run(Game.solve, secret(player.game))
    controller.run(Game.prefer, controller.snapshot.preferences._replace(text_size=at_first))
    player.window.resize(640, 480)
    player["calendar_action"].trigger()
    table = player.dialog().table
    for _ in range(steps):
        player["larger_text_action"].trigger()
    day = table.currentItem()
    number, stars = day.text().split("\n")

    def drawn(mark):
        day.setText(f"{number}\n{mark}")
        return table.viewport().grab(table.visualItemRect(day)).toImage()

    # A line that does not fit is left out, and a mark that is too wide loses its end.
    assert stars == "★★★"
    qtbot.waitUntil(lambda: drawn("★★★") != drawn("★★☆"))
    assert table.viewport().rect().contains(table.visualItemRect(day))
