import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLineEdit

from tests.playing import secret


def set_up(player, **choices):
    player["together_action"].trigger()
    dialog = player.dialog()
    for name, value in choices.items():
        box = getattr(dialog, name)
        box.setCurrentIndex(box.count() - 1 if value is None else box.findData(value))
    dialog.names[1].setText("Owls")
    return player.choose("play")


def test_a_handicap_takes_the_adults_off_the_childrens_list(play):
    player = play()
    player["for_children_action"].trigger()
    player["together_action"].trigger()
    dialog = player.dialog()
    assert dialog.words.currentText() == "Short words"
    dialog.easier[1].click()
    assert dialog.words.currentText() == "Everyday words"


def test_sides_set_words_and_a_slip_gets_a_second_look(play):
    player = play()
    dialog = set_up(player, words=None)
    assert dialog.secret.echoMode() == QLineEdit.EchoMode.Password
    dialog.secret.setText("123")
    assert "No letter" in player.choose("play").problem.text()
    dialog.secret.setText("Ice aeg")
    assert player.choose("play").note.text().startswith("Check the spelling")
    assert player.choose("play") is None
    assert (player["progress"].text(), player["message"].text()) == (
        "_ _ _   _ _ _",
        "Owls, your turn to guess.",
    )
    player.type("iceag")
    assert player["scoreboard"].text() == "Player 1: 0  ·  Owls: 3"
    player.press(Qt.Key.Key_Return)
    assert player.dialog().findChild(QLabel, "heading").text() == "Owls, set a word for Player 1"
    player.dialog().secret.setText("otter")
    assert (player.choose("play"), player["status"].text()) == (None, "Turn 2 of 6")


def test_the_winner_is_celebrated_and_a_rematch_keeps_the_names(play):
    player = play()
    set_up(player, count=3, words_each=1)
    player["give_up_action"].trigger()
    player.click("next_button")
    player.type(secret(player.game))
    cheering = player["gallows"].accessibleName()
    player.click("next_button")
    player["give_up_action"].trigger()
    assert (player["end_card_result"].text(), player["gallows"].accessibleName()) == (
        "Owls won the match!",
        cheering,
    )
    assert player["message"].text().endswith(f"“{secret(player.game)}”")
    player.click("next_button")
    assert player["scoreboard"].text() == "Player 1: 0  ·  Owls: 0  ·  Player 3: 0"
    player["together_action"].trigger()
    assert (player.dialog().names[1].text(), player.dialog().count.currentData()) == ("Owls", 3)


def test_the_timer_stands_still_behind_a_dialog_and_while_minimised(play):
    player = play()
    set_up(player, timer=180)
    timer = player.window.turn_timer
    player["statistics_action"].trigger()
    timer.spend(10**6)
    player.choose("close")
    player.window.showMinimized()
    timer.spend(10**6)
    player.window.showNormal()
    assert not player.game.snapshot.view.over
    timer.spend(90_000)
    assert re.fullmatch(r"[89]\d seconds left", player["scoreboard"].accessibleDescription())
    timer.spend(90_000)
    assert player["message"].text().startswith("Time is up.")
