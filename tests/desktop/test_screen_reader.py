"""The game played blind, by what Orca says. A last key in each test gives any echo time to show."""

import time

import pytest

from hangman_gui.qt.input.keystrokes import ENTER_PAUSE_MS
from tests.desktop.orca import Orca
from tests.desktop.speaker import voices

KEYS = "F2 to F5 repeat the word, the wrong letters, the clue and the guesses left."


@pytest.fixture
def orca(screen):
    with Orca(screen) as reader:
        reader.switch_on()
        yield reader


def go_on(orca, *hear):
    time.sleep(ENTER_PAUSE_MS / 1000)  # The game ignores an Enter that follows another too closely.
    orca.press("Return", *hear)


def test_a_round_is_played_and_any_part_of_it_is_repeated(orca):
    orca.launch("--word", "tact", hear=f"Type a letter, or click one. 4 letters. 10 guesses left. {KEYS}")
    orca.press("a", "Yes! A is in the word. blank, A, blank, blank. 10 guesses left.")
    orca.press("s", "No S in this word. blank, A, blank, blank. 9 guesses left.")
    orca.press("F2", "4 letters. blank, A, blank, blank.")
    orca.press("F2", "4 letters. blank, A, blank, blank.")
    orca.press("F4", "This word has no clue.")
    orca.move("shift+Tab", "Z ")
    orca.press("space", "Z, not in the word", "blank, A, blank, blank. 8 guesses left.")
    orca.press("F3", "Wrong tries: S, Z.")
    orca.press("F5", "8 guesses left. 3 stars to be won.")
    orca.press("ctrl+Return", "A wrong one costs 2 guesses. 4 letters. blank, A, blank, blank.")
    assert "tact" not in orca.speech()
    orca.enter("tact", "You won! Score 32. The word was tact. 3 stars. Next word (Enter).")
    orca.press("ctrl+y", "This computer cannot speak")
    orca.press("F2", "t, a, c, t.")
    assert "No Z" not in orca.speech()
    assert orca.said_too_often() == []


def test_a_run_goes_from_word_to_word_and_to_its_end(orca, write):
    orca.launch("--seed", 1, write("cat: a pet\nact: part of a play\n"), hear=KEYS)
    orca.press("ctrl+u", "Word 1. Your guesses carry over", "Clue: a pet. 3 letters. 10 guesses left.")
    orca.press("F4", "Clue: a pet.")
    orca.press("c", "C, blank, blank.")
    orca.press("a", "C, A, blank.")
    orca.press("t", "Found! The word was cat. 3 stars. Next word (Enter).")
    orca.press("Return", "Word 2. Type a letter, or click one. Clue: part of a play. 3 letters.")
    orca.press("ctrl+g", "The word was “act”. The run is over. 1 word, 3 stars.", "New run (Enter).")
    orca.press("F2", "a, c, t.")
    assert orca.said_too_often() == []


def test_spell_it_spells_out_a_mistake_and_gives_the_results(orca, write, tmp_path):
    words = write("friend: a pal\nhouse: a home\n")
    with voices(tmp_path) as (_, environment):
        first = "1 of 2. Listen, then write the word. Clue: a home."
        orca.launch("--spell", "--seed", 1, words, hear=first, environment=environment)
        assert "house" not in orca.speech()
        orca.enter("hows", "Not quite.", "You wrote: h, o, w, s. It is spelt: h, o, u, s, e.")
        orca.enter("house", "That is how it is written: “house”. Next word (Enter).")
        go_on(orca, "2 of 2. Listen, then write the word. Clue: a pal.")
        orca.enter("friend", "Right! It is “friend”. See results (Enter).")
        go_on(orca, "You spelt 1 of 2 right")
        orca.move("Escape", "Game.")
        orca.press("F4", "Clue: a pal.")
    assert orca.said_too_often() == []


def test_a_match_is_set_up_and_played_to_its_winner(orca):
    orca.launch("--seed", 1, hear=KEYS)
    orca.press("ctrl+t", "Take turns. The most stars win.", "Player 1 text")
    orca.move("Tab Tab Tab Tab", "Everyday words")
    orca.move("End", "We set them for each other")
    orca.move("Tab", "Words each")
    orca.press("Home Return", "Player 1, set a word for Player 2")
    orca.press("Return", "Type a word first.")
    orca.enter("zoo", "Turn 1 of 2. Player 2, your turn to guess. 3 letters. 10 guesses left.")
    orca.press("F5", "Player 1: 0, Player 2: 0.")
    orca.press("o", "blank, O, O.")
    assert "zoo" not in orca.speech()
    orca.press("z", "3 stars for Player 2! The word was zoo. Player 1: 0, Player 2: 3.")
    orca.press("Return", "Player 2, set a word for Player 1")
    orca.enter("dog", "Turn 2 of 2. Player 1, your turn to guess.")
    orca.press("ctrl+g", "The match is over. Player 2 won the match! Player 1: 0, Player 2: 3.")
    orca.press("F2", "d, o, g.")
    assert orca.said_too_often() == []


def test_the_picker_the_guide_review_and_statistics_are_read(orca):
    orca.launch("--seed", 1, hear=KEYS)
    orca.press("ctrl+l", "What to play dialog", "Search lists, topics and languages")
    assert "the same for everyone" not in orca.speech()
    orca.press("Tab Tab", "One word a day, the same for everyone.")
    orca.move("Escape", "Game.")

    orca.press("F1", "Find the hidden word before your guesses run out.")
    orca.press("ctrl+End Up Up", "F5 Screen reader: the guesses left and the score")
    orca.move("Escape", "Game.")

    orca.press("e", "blank, blank, blank, E, blank.")
    orca.press("ctrl+g", "The word was “power”.")
    orca.press("ctrl+r", "You gave up with 4 letters to go.", "The coach would have won")
    orca.move("Tab", "Moves")
    orca.press("Right", "blank, blank, blank, blank, blank.", "E, right")
    assert "_" not in orca.speech()
    orca.move("Escape", "Game.")

    orca.press("ctrl+i", "Played: 1. Won: 0. Stars: 0. Streak: 0.", "Best streak: 0")
    orca.press("Tab Tab", "Lost: 1")
    assert orca.said_too_often() == []
