"""The panel that says how hard the game is, and what the board says before a costly press."""

import pytest
from PySide6.QtCore import QObject, Qt

from hangman_gui.engine.rules import CLASSIC, GENTLE
from hangman_gui.game.game import Game
from hangman_gui.model.preferences import Clues
from hangman_gui.model.terms import Terms
from hangman_gui.words.difficulty import Difficulty
from tests.game.test_homework import WEEK


def opened(player):
    player["how_hard_action"].trigger()
    return player.dialog()


def part(panel, name):
    return panel.findChild(QObject, name)


def test_the_panel_sets_rules_words_clues_and_help(play, qtbot):
    player = play()
    player.click("rules_button")
    panel = player.dialog()
    for name in ("rules_gentle", "help_on"):
        qtbot.keyClick(part(panel, name), Qt.Key.Key_Space)
    qtbot.keyClick(part(panel, "difficulty"), Qt.Key.Key_End)
    qtbot.keyClick(part(panel, "clues"), Qt.Key.Key_Home)
    assert player.choose("play") is None
    shown = player.game.snapshot
    assert (shown.terms, shown.preferences.clues) == (Terms(GENTLE, False, Difficulty.HARD), Clues.ALWAYS)


def test_own_rules_that_are_cancelled_leave_the_tick_where_it_was(play):
    player = play(rules=CLASSIC)
    panel = opened(player)
    part(panel, "rules_custom").click()
    assert player.choose("cancel") is panel
    assert (part(panel, "rules_classic").isChecked(), part(panel, "help_on").isEnabled()) == (True, False)


def test_difficulty_is_offered_only_where_it_changes_something(play, write):
    def offered(**request):
        player = play(**request)
        shown = part(opened(player), "difficulty").isVisible()
        player.choose("play")
        return shown

    requests = {"source": "everyday"}, {"evil": True}, {"word": "cat"}, {"source": str(write("one two"))}
    assert [offered(**each) for each in requests] == [True, False, False, False]


def test_homework_keeps_its_rules_out_of_the_panel(play):
    player = play()
    player.window.controller.run(Game.start_homework, WEEK, "Ann")
    panel = opened(player)
    assert not any(part(panel, name).isVisible() for name in ("rules_gentle", "help_on", "evil_on"))


def test_for_children_is_one_click_away_and_leaves_no_link_to_the_web(play, write):
    player = play()
    player.click("rules_button")
    panel = player.dialog()
    part(panel, "for_children").click()
    assert part(panel, "rules_gentle").isChecked()
    player.choose("play")
    assert (player["rules_button"].text(), player["letter_a"].text()) == ("For children", "a")
    assert player["scene_flower_action"].isChecked()
    player.window.controller.run(Game.choose_list, "all")
    player["give_up_action"].trigger()
    assert (player["look_up_button"].isVisible(), player["look_up_action"].isEnabled()) == (False, False)
    player["for_children_action"].trigger()
    assert (player["list_button"].text(), player["letter_a"].text()) == ("English · Everyday words", "A")


def test_new_word_says_give_up_once_it_would_lose_the_round(play):
    player = play(word="tact")
    button, action = player["new_button"], player["new_game_action"]
    assert (button.text(), action.text()) == ("New word", "&New word")
    player.type("t")
    assert (button.text(), action.text()[:7]) == ("Give up", "Give up")
    player.click("new_button")
    assert (player["message"].text().startswith("You gave up"), button.text()) == (True, "New word")
    player["daily_action"].trigger()
    player.type("q")
    assert button.text() == "New word"


@pytest.mark.parametrize(("misses", "warns"), [("bdfghj", False), ("bdfghjk", True), ("bdfghjkl", False)])
def test_help_says_when_it_would_end_the_round(play, misses, warns):
    player = play(word="tact")
    player.type(misses)
    assert ["end the round" in player[name].text() for name in ("help_button", "help_action")] == [warns] * 2
    player.type("!")
    assert player.game.snapshot.view.over == warns


def test_a_vowel_shows_its_cost_only_once_it_is_paid(play):
    player = play(word="tact")

    def has_a_figure(key):
        picture = player[f"letter_{key}"].grab().toImage()
        across, down = picture.width() * 2 // 5, picture.height() // 3
        corners = [
            *range(across),
            *(() if player[f"letter_{key}"].outcome else range(across, picture.width())),
        ]
        reds = (picture.pixelColor(x, y) for x in corners for y in range(down))
        return any(each.red() - each.green() > 80 for each in reds)

    assert not has_a_figure("e")
    player.type("eb")
    assert (has_a_figure("e"), has_a_figure("b")) == (True, False)
