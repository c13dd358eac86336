"""Events in the orders that real input methods send them. tests/desktop has the real ones."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.words.read_options import ReadOptions


def send(player, *steps):
    """Each step is a preedit, or a commit if it ends with a full stop."""
    for step in steps:
        event = QInputMethodEvent("" if step.endswith(".") else step, [])
        event.setCommitString(step[:-1] if step.endswith(".") else "")
        QApplication.sendEvent(player.window.focusWidget(), event)


@pytest.mark.parametrize(
    ("code", "word", "steps", "guessed"),
    [
        ("ko", "한국어", ["ㅎ", "하", "한", "", "하.", "나"], "ㅎㅏㄴ"),
        ("ko", "한국어", ["ㄱ", "고", "과", "과."], "ㄱㅗㅏ"),
        ("ko", "한국어", ["한."], "ㅎㅏㄴ"),
        ("vi", "sân", ["a"], ""),
        ("vi", "sân", ["a", "â", "", "s"], "âs"),
        ("vi", "sân", ["a", "an", "an ."], "an"),
        ("vi", "sân", ["d", "d ."], "d"),
        ("ja", "きって", ["k", "き", "", "t", "っt", "って"], "きつて"),
        ("zh", "学校", ["x", "xue"], ""),
        ("hi", "खाना", ["क्", "ख्", "ख."], "ख"),
    ],
)
def test_each_letter_is_taken_once_when_it_is_settled(play, code, word, steps, guessed):
    player = play(word=word, options=ReadOptions(language=LANGUAGES[code]))
    send(player, *steps)
    assert player.game.snapshot.view.guessed == guessed


def test_a_letter_that_waits_is_shown_until_it_is_taken_back(play):
    player = play(word="sân", options=ReadOptions(language=LANGUAGES["vi"]))
    send(player, "a")
    assert player["message"].text() == "a… Go on, or press Space."
    send(player, "")
    assert player["message"].text() == ""


def test_a_letter_of_the_last_round_can_start_the_next(play, write):
    player = play(source=str(write("가나\n가다")))
    send(player, "ㄱ", "")
    player["new_game_action"].trigger()
    send(player, "ㄱ")
    assert player.game.snapshot.view.guessed == "ㄱ"


def test_try_takes_the_syllable_that_is_being_composed(play):
    player = play(word="한국")
    player["solve_action"].trigger()
    send(player, "한.", "국")
    player.click("try_button")
    assert player.game.snapshot.view.won


def test_enter_waits_for_a_commit_that_follows_it(play):
    player = play(word="한국")
    player["solve_action"].trigger()
    send(player, "한.", "국", "")
    player.press(Qt.Key.Key_Return)
    send(player, "국.")
    player.qtbot.waitUntil(lambda: player.game.snapshot.view.won)
