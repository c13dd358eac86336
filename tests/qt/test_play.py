import re

import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, Qt
from PySide6.QtGui import QAction, QInputMethodEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from hangman_gui.engine import CLASSIC
from hangman_gui.engine.languages import OTHER
from hangman_gui.game.game import Game
from hangman_gui.qt import main_window
from hangman_gui.qt.scenes import SCENES
from hangman_gui.words.read_options import ReadOptions
from tests.playing import secret
from tests.qt.conftest import NO_MODIFIER

Key = Qt.Key


def test_a_round_won_by_clicking(play):
    player = play(word="tact")
    assert isinstance(player["progress"], QLabel)
    assert (
        sum(each.objectName().startswith("letter_") for each in player.window.findChildren(QAbstractButton))
        == 26
    )
    player.click_letters("ase")
    assert (player["progress"].text(), player["guesses_left"].text()) == ("_ A _ _", "7 guesses left")
    assert player["message"].text() == "No E. A wrong vowel costs 2."
    assert (player["letter_a"].accessibleName(), player["letter_s"].accessibleName()) == (
        "A, in the word",
        "S, not in the word",
    )
    player.click_letters("tc")
    assert (player["progress"].text(), player["message"].text()) == ("T A C T", "You won! Score 31")
    assert player.dialog() is None


def test_a_round_lost_by_typing_then_enter_deals_the_next(play):
    player = play(word="tact", rules=CLASSIC)
    player.type("aBdefghijkl")
    assert (player["message"].text(), player["guesses_left"].text()) == (
        "Out of guesses. The word was “tact”",
        "0 guesses left",
    )
    player.type("tc!")
    assert (player["progress"].text(), len(player.game.queries.records())) == ("_ A _ _", 1)
    player.press(Key.Key_Return)
    player.press(Key.Key_Return)
    assert (player["guesses_left"].text(), player.game.snapshot.view.moves) == ("10 guesses left", ())


@pytest.mark.parametrize("scene", SCENES)
def test_each_lost_guess_changes_the_drawing(play, scene):
    player = play(word="a")
    player["animate_on_action"].trigger()
    player[f"scene_{scene}_action"].trigger()
    pictures = [player["gallows"].grab().toImage()]
    for steps, letter in enumerate("bcdfghjklm", 1):
        player.type(letter)
        assert f"{steps} of" in player["gallows"].accessibleDescription()
        assert player["gallows"].grab().toImage() not in pictures
        pictures.append(player["gallows"].grab().toImage())


def test_help_by_button_menu_and_key_then_a_reason(play):
    player = play(word="planets")
    assert "3" in player["help_button"].text()
    player.click("help_button")
    player["help_action"].trigger()
    player.type("!")
    assert (player["progress"].text().count("_"), player["guesses_left"].text()) == (4, "1 guess left")
    assert not player["help_action"].isEnabled()
    player.click("help_button")
    assert player["message"].text() == "Help costs 3 guesses, and you have only 1."


@pytest.mark.parametrize(
    ("options", "reason"), [({"no_help": True}, "Help is off"), ({"rules": CLASSIC}, "no Help")]
)
def test_help_that_cannot_be_had_says_why(play, options, reason):
    player = play(**options)
    player.type("!")
    assert reason in player["message"].text()
    assert player["guesses_left"].text() == "10 guesses left"


def test_stray_held_and_shortcut_keys_cost_nothing(play):
    player = play(word="tact")
    player.type("1 +\t\x08")
    player.type("z!", held=True)
    player.type("z", Qt.KeyboardModifier.ControlModifier)
    player.type("z", Qt.KeyboardModifier.MetaModifier)
    player.type("ж")
    assert "not in this alphabet" in player["message"].text()
    assert player.game.snapshot.view.moves == ()


def test_no_shortcut_takes_a_plain_letter_or_repeats(play):
    actions = [each for each in play().window.findChildren(QAction) if each.shortcuts()]
    keys = [key.toString() for each in actions for key in each.shortcuts()]
    assert len(keys) == len(set(keys)) > 10
    assert min(map(len, keys)) > 1
    assert not any(each.autoRepeat() for each in actions)


def test_typing_and_composing_work_wherever_the_focus_is(play):
    player = play(word="élève")
    for name, letter in (("letter_q", "ê"), ("new_button", "l")):
        player[name].setFocus()
        event = QInputMethodEvent()
        event.setCommitString(letter)
        QApplication.sendEvent(player[name], event)
    player.type("z")
    assert (player["progress"].text(), player.game.snapshot.view.guessed) == ("É L È _ E", "elz")


def test_arrows_and_space_play_and_the_focus_stays(play):
    player = play(word="b")
    player.press(Key.Key_Right)
    player.press(Key.Key_Space, " ")
    player.press(Key.Key_Space, " ")
    assert (player.game.snapshot.view.guessed, player["letter_a"].hasFocus()) == ("a", True)
    player.press(Key.Key_Right)
    player.press(Key.Key_Space, " ")
    assert player.game.snapshot.view.won


def test_enter_after_every_letter_does_not_skip_the_result(play, monkeypatch):
    monkeypatch.setattr(main_window, "ENTER_PAUSE_MS", 10**6)
    player = play(word="at")
    for letter in "at":
        player.type(letter)
        player.press(Key.Key_Return)
    assert player.game.snapshot.view.won


def test_a_double_click_on_next_word_does_not_buy_help(play):
    player = play(word="a")
    player.type("a")
    player.click("next_button")
    # The second half of a double click, as a window system sends it to whatever is now under the pointer.
    button, left = player["help_button"], Qt.MouseButton.LeftButton
    centre = button.rect().center().toPointF()
    for kind, held in (
        (QEvent.Type.MouseButtonDblClick, left),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        QApplication.sendEvent(button, QMouseEvent(kind, centre, centre, left, held, NO_MODIFIER))
    assert player["guesses_left"].text() == "10 guesses left"
    player.click("help_button")
    assert player["guesses_left"].text() == "7 guesses left"


@pytest.mark.parametrize(
    "word", ["aujourd’hui ?", "Straße", "שלום", "പൂച്ച", "किताब", "학교", "がっこう", "学校"]
)
def test_any_script_is_won_with_the_mouse(play, write, word):
    player = play(source=str(write(f"{word}\tclue")))
    player.click_letters(player.game.snapshot.view.alphabet.keys_in(word))
    assert player["message"].text().startswith("You won!")


def test_a_clue_on_request_is_free_and_stays_text(play, write):
    player = play(source=str(write("otter\t<b>swims</b> & dives")))
    assert player["clue"].text()
    player["clues_asked_action"].trigger()
    assert player["clue"].text() == ""
    player.type("?")
    assert (player["clue"].text(), player["guesses_left"].text()) == (
        "<b>swims</b> & dives",
        "10 guesses left",
    )
    assert player["clue"].textFormat() == Qt.TextFormat.PlainText


def test_the_secret_is_in_no_widget_until_the_end(play, write):
    player = play(source=str(write("xylophone\tYou hit its bars.")))

    def shows_the_secret():
        return any("xylophone" in re.sub(r"\W", "", text).lower() for text in player.texts())

    player.type("qo?!")
    player.window.menus.game_menu.aboutToShow.emit()
    assert not shows_the_secret()
    player["give_up_action"].trigger()
    assert shows_the_secret()


def test_no_animation_runs_at_rest_or_when_turned_off(play, qtbot):
    player = play(word="tact")

    def running():
        return [each for each in player.window.findChildren(QAbstractAnimation) if each.state().value]

    player.type("az")
    assert running()
    qtbot.waitUntil(lambda: not running())
    player["animate_on_action"].trigger()
    player.type("tx")
    assert not running()


def test_enter_presses_a_focused_letter_but_not_in_the_word_that_it_just_dealt(play, monkeypatch):
    monkeypatch.setattr(main_window, "ENTER_PAUSE_MS", 0)
    player = play(word="a")
    player["letter_a"].setFocus()
    player.press(Key.Key_Return)
    assert player.game.snapshot.view.won
    player.qtbot.wait(5)
    for _ in range(3):
        player.press(Key.Key_Return)
    assert (player.game.snapshot.view.over, player.game.snapshot.view.moves) == (False, ())


def test_a_held_key_that_qt_does_not_flag_still_counts_once(play):
    player = play(word="planets")
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, time in ((press, 100), (release, 700), (press, 700), (release, 740), (press, 900)):
        event = QKeyEvent(kind, Key.Key_Exclam, Qt.KeyboardModifier.NoModifier, "!")
        event.setTimestamp(time)
        QApplication.sendEvent(player.board, event)
    assert player["guesses_left"].text() == "4 guesses left"


def test_giving_up_looks_like_a_loss(play):
    player = play(word="ça va ?")
    player["give_up_action"].trigger()
    assert player["message"].text() == "You gave up. The word was “ça va ?”"
    assert (player["guesses_left"].text(), "10 of" in player["gallows"].accessibleName()) == (
        "0 guesses left",
        True,
    )


@pytest.mark.parametrize("order", ["qwerty", "azerty", "qwertz"])
def test_a_keyboard_layout_suits_a_list_with_few_letters(play, write, order):
    player = play(source=str(write("bad")), options=ReadOptions(language=OTHER))
    player[f"key_order_{order}_action"].trigger()
    assert len({key.y() for key in player.board.keyboard.keys.values()}) == 2 + (order == "azerty")
    player.click_letters("bad")
    assert player["progress"].text() == "B A D"


def test_an_everyday_word_shows_its_topic_keeps_its_clue_and_ends_with_it(play):
    player = play()
    for asks in (True, False):
        entry = player.game.played.entry
        assert (player["topic"].text(), player["clue"].text()) == (f"Topic: {entry.category}", "")
        player.click("clue_button") if asks else player["give_up_action"].trigger()
        assert (player["clue"].text(), player["clue_button"].isVisible()) == (entry.clue, False)
        player["new_game_action"].trigger()


def test_the_message_tells_missed_letters_from_found_ones(play):
    player = play(word="the")
    player.type("h")
    player["give_up_action"].trigger()
    label = player["message"]
    before, *letters = label.runs(label.text())
    assert before.text.endswith("The word was “")
    assert [(each.text, each.colour == player.board.theme.accent) for each in letters] == [
        ("t", True),
        ("h", False),
        ("e", True),
    ]
    assert player["progress"].accessibleDescription() == "Letters not found: T, E"


def test_allow_help_is_not_offered_under_rules_that_have_none(play):
    action = play(rules=CLASSIC)["help_on_action"]
    assert (action.isEnabled(), action.isChecked()) == (False, False)


def test_a_key_that_another_language_capitalises_differently_is_renamed(play):
    player = play()
    player.window.controller.run(Game.choose_list, "tr")
    assert [player[f"letter_{key}"].accessibleName() for key in "iı"] == ["İ", "I"]


def test_evil_mode_ends_with_the_words_that_it_dodged_through(play, write):
    player = play(source=str(write("bat cat hat mat rat dog")), word="cat", evil=True)
    player.type("c")
    second = secret(player.game)
    player.type(second[0])
    assert player["clue"].text() == ""
    player["give_up_action"].trigger()
    assert player["clue"].text() == f"It dodged through: cat, {second}"


def test_a_doubt_about_the_command_lines_list_is_shown(play, write):
    player = play(source=str(write("opiskella\nkysymys\nviikko\najatella\nhuomenna\nilta".title())))
    assert "Finnish" in player["notice"].text()
