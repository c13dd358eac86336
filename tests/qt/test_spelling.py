"""Spell it in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.game import Game
from hangman_gui.launch import _request
from hangman_gui.model.terms import Terms
from hangman_gui.options.exits import UsageError
from hangman_gui.qt.audio.speech import Speech
from hangman_gui.words.word_list import Entry
from tests.playing import secret

WEEK = "word,clue\nfriend,My friend is kind\nbecause,I ran because I was late\n"


@pytest.fixture(autouse=True)
def said(monkeypatch):
    """tests/desktop listens to the real voice."""
    texts = []
    monkeypatch.setattr(Speech, "say", lambda self, text, language: texts.append(text))
    return texts


def enter(player, text=""):
    player.type(text)
    player.press(Qt.Key.Key_Return)


def test_a_wrong_spelling_is_shown_and_corrected_by_keyboard_alone(play):
    player = play(word="friend", spell=True)
    assert (player.window.focusWidget(), player["progress"].text()) == (player["spell_field"], "")
    assert not [text for text in player.texts() if "friend" in text.lower()]
    assert not any(player[name].isVisible() for name in ("gallows", "stars", "guesses_left", "help_button"))
    enter(player, "freind")
    assert (player["attempt"].text(), player["answer"].text()) == ("freind", "friend")
    assert "f, r, i, e, n, d" in player.window.board.sheet.answer.accessibleName()
    enter(player)
    player["new_game_action"].trigger()
    assert (secret(player.game), player["next_button"].isVisible()) == ("friend", False)
    enter(player, "friend")
    enter(player)  # A second Enter does not skip the result.
    assert (player["next_button"].isVisible(), player["spell_field"].isVisible()) == (True, False)
    player.click("next_button")
    assert (player.window.focusWidget(), player["spell_field"].text()) == (player["spell_field"], "")


def test_by_mouse_alone(play, write):
    player = play(source=str(write("l’été\n")), spell=True)
    player.click_letters("l'éx")
    player.click("erase_letter_button", "space_button", "erase_letter_button")
    player.click_letters("té")
    player.click("check_button")
    assert player["message"].text().startswith("Right!")


def test_what_an_input_method_is_still_composing_counts(play):
    player = play(word="학교", spell=True)
    player["say_button"].setFocus()
    committed = QInputMethodEvent()
    committed.setCommitString("학")
    for event in (committed, QInputMethodEvent("교", [])):
        QApplication.sendEvent(player.window.focusWidget(), event)
    enter(player)
    assert player.game.snapshot.view.won


def test_typing_goes_to_the_field_from_a_button_and_enter_presses_a_focused_key(play):
    player = play(word="why?", spell=True)
    player["letter_w"].setFocus()
    enter(player)
    enter(player, "hy?")
    assert player.game.snapshot.view.won


def test_it_is_said_at_the_deal_and_again_on_request(play, write, said, qtbot):
    player = play(source=str(write(WEEK, "week.csv")), spell=True)
    qtbot.waitUntil(lambda: len(said) == 1)
    player.click("say_button")
    qtbot.keyClick(player.window.windowHandle(), Qt.Key.Key_Y, Qt.KeyboardModifier.ControlModifier)
    assert said == [player.game.snapshot.to_say] * 3


def test_with_no_voice_the_clue_is_the_question_and_the_advice_comes_once(play, write, monkeypatch, qtbot):
    tries = []
    monkeypatch.setattr(
        Speech, "say", lambda self, *asked: (tries.append(asked), self.failed.emit("Get one."))
    )
    player = play(source=str(write(WEEK, "week.csv")), spell=True)
    qtbot.waitUntil(lambda: bool(tries))
    assert not player["say_button"].isVisible()
    enter(player, secret(player.game))
    player.click("next_button")
    qtbot.wait(300)
    assert (player["message"].text(), len(tries)) == ("Write the word for this clue.", 1)


def test_the_look_through_says_each_word_and_then_starts_the_test(play, write, said, qtbot):
    player = play(source=str(write(WEEK, "week.csv")), spell=True)
    player.click("look_through_button")
    qtbot.waitUntil(lambda: said[-1:] == ["friend"])
    qtbot.keyClick(player.dialog().table, Qt.Key.Key_Down)
    qtbot.waitUntil(lambda: said[-1] == "because")
    player.choose("start")
    qtbot.waitUntil(lambda: said[-1] == player.game.snapshot.to_say)
    assert player.window.focusWidget() is player["spell_field"]


def test_the_results_show_what_was_written_as_text(play, write):
    player = play(source=str(write(WEEK, "week.csv")), spell=True)
    enter(player, "<b>x</b>")
    for _ in range(2):
        enter(player, secret(player.game))
        player.click("next_button")
    assert player.dialog().heading.text() == "You spelt 1 of 2 right"
    assert "<b>x</b>" in player.dialog().tables[0].item(0, 2).text()


def test_turning_it_off_brings_hangman_back(play):
    player = play()
    for _ in range(2):
        player["spell_on_action"].trigger()
    player.type("e")
    assert (player["gallows"].isVisible(), player["spell_field"].isVisible()) == (True, False)
    assert (player.game.snapshot.view.guessed, "".join(sorted(player.board.keyboard.keys))) == (
        "e",
        ENGLISH.keys,
    )


def test_the_option():
    assert _request(["--spell"]).spell
    with pytest.raises(UsageError, match="together"):
        _request(["--spell", "--evil"])


@pytest.mark.parametrize("is_a_test", [False, True])
def test_the_menu_ticks_spell_it_as_the_homework_has_it(play, is_a_test):
    player = play(spell=not is_a_test)
    run = player.window.controller.run
    run(Game.choose_list, player.game.library.save(None, "Week", ENGLISH, [Entry("otter")]))
    run(Game.start_homework, player.game.queries.homework(Terms(spell=is_a_test)), "Ann")
    action = player["spell_on_action"]
    assert action.isChecked() == is_a_test
    action.trigger()
    assert (action.isChecked(), "teacher" in player["message"].text()) == (is_a_test, True)
