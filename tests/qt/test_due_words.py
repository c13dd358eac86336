"""The button that says how many words are due."""

from hangman_gui.game.game import Game
from hangman_gui.game.statuses import Purpose


def test_it_appears_once_counted_and_starts_the_practice(play, start, write, clock, qtbot):
    game = start(source=str(write("otter\nbadger\nweasel\n")))
    for _ in range(2):
        game.give_up()
        game.new_word()
    game.choose_list("everyday")
    clock.wait(minutes=10)
    player = play()
    assert not player["due_button"].isVisible()
    player.window.due_words.start()
    qtbot.waitUntil(player["due_button"].isVisible)
    assert player["due_button"].text() == "2 words to practise"

    player.click("due_button")
    assert (player.game.snapshot.status.purpose, player["due_button"].isVisible()) == (
        Purpose.PRACTICE,
        False,
    )


def test_it_never_shows_another_players_words(play, start, write, clock, qtbot):
    bo = start(player="Bo").snapshot.player
    start(source=str(write("otter\nbadger\n")), player="Ann").give_up()
    clock.wait(minutes=10)
    player = play()
    player.window.due_words.start()
    qtbot.waitUntil(player["due_button"].isVisible)
    player.window.controller.run(Game.switch_to, bo.id)
    assert not player["due_button"].isVisible()
