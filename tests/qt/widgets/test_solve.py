from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from hangman_gui.qt import main_window
from tests.qt.test_dialogs import rows

Key = Qt.Key


def solve(player, text):
    player["solve_action"].trigger()
    player.type(text)
    player.press(Key.Key_Return)


def test_by_keyboard_and_a_second_enter_leaves_the_result(play, monkeypatch):
    monkeypatch.setattr(main_window, "ENTER_PAUSE_MS", 10**6)
    player = play(word="ça va ?")
    solve(player, "ca va!")
    player.press(Key.Key_Return)
    assert (player["message"].text(), player["solve_field"].isVisible()) == ("You won! Score 34", False)


def test_by_mouse_alone(play):
    player = play(word="tact")
    player.click("letter_t", "solve_button")
    player.click_letters("tax")
    player.click("erase_button")
    player.click_letters("ct")
    assert player.game.snapshot.view.guessed == "t"
    player.click("try_button")
    assert player["progress"].text() == "T A C T"


def test_by_input_method_wherever_the_focus_is(play):
    player = play(word="学校")
    player["solve_action"].trigger()
    for name, text in (("solve_field", "学"), ("try_button", "校")):
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(player[name], event)
    player.press(Key.Key_Return)
    assert player.game.snapshot.view.won


def test_a_free_try_stays_to_be_mended_and_a_wrong_one_goes_back_to_letters(play):
    player = play(word="tact")
    solve(player, "tac")
    assert (player["message"].text(), player["solve_field"].text()) == (
        "The word has 4 letters. That try was free.",
        "tac",
    )
    solve(player, "k")
    assert player["message"].text() == "It is not “tack”. That cost 2 guesses."
    player.type("a")
    assert (player["progress"].text(), player["guesses_left"].text()) == ("_ A _ _", "8 guesses left")


def test_escape_cancels_for_free(play):
    player = play(word="tact")
    player["solve_action"].trigger()
    player.type("z")
    player.press(Key.Key_Escape)
    player.type("t")
    assert (player.game.snapshot.view.guessed, player["solve_button"].isVisible()) == ("t", True)


def test_attempts_survive_a_restart_and_show_in_review(play, write):
    solve(play(source=str(write("cat hat bat dog")), word="cat"), "h=a?t")
    player = play()
    solve(player, "hat")
    assert (player["message"].text(), player["guesses_left"].text()) == (
        "You have already tried “hat”.",
        "8 guesses left",
    )
    player["solve_field"].clear()
    solve(player, "cat")
    player.click("review_button")
    assert [row[2] for row in rows(player.dialog().table)] == ["H=A?T, wrong", "CAT, solved"]


def test_tab_goes_from_the_field_to_its_own_buttons(play):
    player = play()
    player["solve_action"].trigger()
    order = []
    for _ in range(3):
        player.window.focusNextChild()
        order.append(player.window.focusWidget().objectName())
    assert order == ["erase_button", "try_button", "cancel_solve_button"]
