"""What does not apply stays out of sight."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from hangman_gui.game.game import Game
from hangman_gui.game.ways import daily
from hangman_gui.model.origins import Contest
from tests.game.test_homework import WEEK
from tests.playing import secret


def rows(menu):
    menu.aboutToShow.emit()
    return {each.objectName().removesuffix("_action") for each in menu.actions() if each.isVisible()} - {""}


def buttons(player):
    return [
        each.objectName().removesuffix("_button") for each in player.board.buttons.all if each.isVisible()
    ]


def win(player):
    player.click_letters(player.game.snapshot.view.alphabet.keys_in(secret(player.game)))


def test_the_game_menu_has_a_rounds_commands_or_those_of_its_end(play):
    player = play()
    menus, always = (
        player.window.menus,
        {"new_game", "daily", "calendar", "together", "run", "first_players", "statistics", "quit"},
    )
    assert rows(menus.game_menu) - always == {"help", "clue", "solve", "give_up"}
    assert (menus.unfinished_menu.menuAction().isVisible(), menus.strict.isVisible()) == (False, False)
    player.click_letters(secret(player.game)[0])
    assert rows(menus.game_menu) - always == {"help", "clue", "solve"}  # New word now gives up.
    win(player)
    assert rows(menus.game_menu) - always == {"review", "say", "look_up"}
    player.window.controller.run(Game.choose_list, "fr")
    assert menus.strict.isVisible()


@pytest.mark.parametrize(
    ("begin", "expected"),
    [
        (lambda controller: None, ["next", "review"]),
        (lambda controller: controller.run(Game.choose_list, "all"), ["next", "review", "look_up"]),
        (lambda controller: controller.run(Game.choose_list, "fr-first"), ["next", "say", "review"]),
        (lambda controller: controller.run(Game.start, daily.deal), ["next", "copy", "calendar"]),
        (lambda controller: controller.run(Game.start_match, Contest(("A", "B"), list="everyday")), ["next"]),
    ],
)
def test_a_round_ends_with_the_way_on_and_two_more_at_most(play, begin, expected):
    player = play(seed=1)
    begin(player.window.controller)
    win(player)
    assert buttons(player) == expected


def test_homework_offers_no_other_rules_and_no_button_that_skips(play):
    player = play()
    player.window.controller.run(Game.start_homework, WEEK, "Ann")
    offered = player["rules_button"], player["new_button"]
    assert [each.isVisible() for each in offered] == [False] * 2
    player.window.controller.run(Game.choose_list, "everyday")
    assert [each.isVisible() for each in offered] == [True] * 2


def test_a_letter_typed_into_a_menu_is_not_a_guess(play):
    player = play(word="tact")
    bar, menu = player.window.menuBar(), player.window.menus.game_menu
    bar.setActiveAction(menu.menuAction())
    assert menu.isVisible()
    QTest.keyClick(menu, Qt.Key.Key_X)
    menu.close()
    assert player.game.snapshot.view.guessed == ""


@pytest.mark.parametrize("width", range(640, 1100, 40))
def test_a_first_win_moves_neither_drawing_nor_keys(play, system_language, width):
    system_language("es")
    player = play(source="de-first", seed=1)
    player.window.resize(width, 660)
    player.qtbot.wait(1)
    before = player.board.scene.geometry(), player.board.keyboard.geometry()
    win(player)
    assert (player.board.scene.geometry(), player.board.keyboard.geometry()) == before


def test_a_daily_word_of_two_characters_shows_its_picture_and_its_result_names_the_language(play, clock):
    for _ in range(7):
        clock.wait(days=1)
        player = play(system_language="zh")
        player["daily_action"].trigger()
        assert player.board.clue.isVisible() == (len(secret(player.game)) <= 2)
    player["give_up_action"].trigger()
    player["copy_result_action"].trigger()
    assert QApplication.clipboard().text().startswith("Hangman #459 · 中文 ☆☆☆\n")


def test_lower_case_reaches_a_word_that_was_given_up(play, qtbot):
    player = play(word="tact")
    player.window.controller.run(Game.prefer, player.game.snapshot.preferences._replace(animate=False))

    def on_screen():
        qtbot.wait(20)
        room = player.board.word.geometry().translated(player.board.pos())
        return player.window.screen().grabWindow(player.window.winId(), *room.getRect()).toImage()

    player["give_up_action"].trigger()
    player["animate_on_action"].trigger()
    capitals = on_screen()
    player["lower_case_on_action"].trigger()
    assert on_screen() != capitals


# The rows that each menu showed in release 2, to a new player, during a round.
MOST_ROWS = {
    "Game": 12,
    "Words": 8,
    "View": 8,
    "Help": 2,
    "For a class": 4,
    "Scene": 3,
    "Colours": 4,
    "Key order": 4,
}
MOST_ROWS_OF_A_NEW_MENU = 4
MOST_WORDS_ON_THE_FIRST_SCREEN = 29


def visible_rows(menu):
    menu.aboutToShow.emit()
    shown = [each for each in menu.actions() if each.isVisible() and not each.isSeparator()]
    counts = {menu.title().replace("&", ""): len(shown)}
    for each in shown:
        if each.menu() and "🌐" not in each.text():
            counts |= visible_rows(each.menu())
    return counts


def test_no_menu_has_grown(play):
    player = play(seed=1)
    counts = {}
    for each in player.window.menuBar().actions():
        counts |= visible_rows(each.menu())
    assert {
        name: rows for name, rows in counts.items() if rows > MOST_ROWS.get(name, MOST_ROWS_OF_A_NEW_MENU)
    } == {}
    player["give_up_action"].trigger()
    assert visible_rows(player.window.menus.game_menu)["Game"] <= 10


def test_the_first_screen_has_no_more_words_than_it_had(play):
    """With a topic of three words, as when release 2 was counted."""
    board = play(source="everyday", seed=1).board
    board.topic.setText("Topic: Science and space")
    parts = [
        each for each in board.children() if isinstance(each, QLabel | QAbstractButton) and each.isVisible()
    ]
    words = re.findall(r"[^\W\d_]+", " ".join(each.text() for each in parts))
    assert 20 < len(words) <= MOST_WORDS_ON_THE_FIRST_SCREEN


def test_the_key_for_giving_up_works_while_its_row_is_out_of_the_menu(play):
    player = play()
    word = secret(player.game)
    player.click_letters(word[0])
    assert player["give_up_action"] not in player.window.menus.game_menu.actions()
    QTest.keyClick(player.window.focusWidget(), Qt.Key.Key_G, Qt.KeyboardModifier.ControlModifier)
    assert (player.game.snapshot.view.over, secret(player.game)) == (True, word)


def test_the_row_for_giving_up_stays_chosen_while_the_clock_ticks(play):
    player = play()
    menu = player.window.menus.game_menu
    menu.popup(player.window.pos())
    menu.setActiveAction(player["give_up_action"])
    player.window.controller.publish()
    chosen = menu.activeAction()
    menu.close()
    assert chosen is player["give_up_action"]
