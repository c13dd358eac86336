"""Stars, the run and the daily word, in the window."""

from PySide6.QtCore import Qt

from tests.playing import secret


def test_the_clues_price_shows_before_it_is_paid(play):
    player = play()
    assert (player["stars"].property("count"), player["clue_button"].text()) == (3, "Clue: −2 ★")
    player["clue_action"].trigger()
    assert (player["stars"].property("count"), player.dialog()) == (1, None)
    assert player.board.clue.text() == player.game.played.entry.clue
    player.click_letters(set(secret(player.game)))
    assert (player["stars"].property("count"), player["stars"].accessibleName()) == (1, "1 star")


def test_a_run_goes_on_to_its_card_and_enter_starts_another(play):
    player = play()
    player["run_action"].trigger()
    player.click_letters(set(secret(player.game)))
    player["new_game_action"].trigger()
    assert (player["status"].text(), player["end_card"].isVisible()) == ("Word 2", False)
    player["give_up_action"].trigger()
    assert (
        player["end_card"].accessibleName() == "The run is over. 1 word, 3 stars. Your best run on this list!"
    )
    player.press(Qt.Key.Key_Return)
    assert (player["status"].text(), player["letter_a"].isVisible()) == ("Word 1  ·  Best 1", True)


def test_a_past_day_is_played_from_the_calendar_by_keyboard(play, qtbot):
    player = play()
    player["calendar_action"].trigger()
    calendar = player.dialog()
    qtbot.keyClick(calendar.table, Qt.Key.Key_Up)
    qtbot.keyClick(calendar.table, Qt.Key.Key_Return)
    assert player["list_button"].text() == "Daily word no. 445"
    player.click_letters(set(secret(player.game)))
    assert player["end_card_goal"].text() == "An earlier day does not count toward the streak."


def test_a_calendar_that_is_open_at_midnight_offers_the_new_day(play, clock):
    player = play()
    player["calendar_action"].trigger()
    clock.wait(days=1)
    player.window.controller.refresh()
    player.choose("play")
    assert player["list_button"].text() == "Daily word no. 453"


def test_a_run_is_offered_after_three_wins_in_a_row(play):
    player, offered = play(), []
    for _ in range(3):
        player["new_game_action"].trigger()
        player.click_letters(set(secret(player.game)))
        offered.append(player["run_button"].isVisible())
    assert offered == [False, False, True]
    player.click("run_button")
    assert player["status"].text() == "Word 1"


def test_the_sound_button_stays_put_through_a_run(play, qtbot):
    player = play()
    player["run_action"].trigger()
    qtbot.wait(1)
    place = player["sound_button"].geometry()
    player.click_letters(set(secret(player.game)))
    qtbot.wait(1)
    assert (player["new_button"].isVisible(), player["sound_button"].geometry()) == (False, place)


def test_the_first_message_says_what_a_vowel_costs(play):
    player = play()
    assert player["message"].text() == "Type a letter. A wrong vowel costs 2."
    player["rules_classic_action"].trigger()
    assert "vowel" not in player["message"].text()
