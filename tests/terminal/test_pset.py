"""The example games of the problem set. Each turn is: guesses left, what is typed, and the reply."""

import random
import subprocess
import sys
from string import ascii_lowercase

import pytest

from hangman_gui import pset
from hangman_gui.bundled import bundled

GOOD = "Good guess: "
WRONG = "Oops! That letter is not in my word: "
AGAIN = "Oops! You've already guessed that letter: "
INVALID = "Oops! That is not a valid letter. Please input a letter from the alphabet: "
WON = "Congratulations, you won!\nYour total score for this game is: "

GAMES = {
    "invalid input": ("tact", False, None, [
        (10, "a", GOOD + "*a**"), (10, "b", WRONG + "*a**"), (9, "2", INVALID + "*a**"),
        (9, "foo", INVALID + "*a**"), (9, "+", INVALID + "*a**"), (9, "!", INVALID + "*a**"),
    ]),
    "a vowel twice": ("tact", False, None, [
        (10, "a", GOOD + "*a**"), (10, "s", WRONG + "*a**"), (9, "t", GOOD + "ta*t"),
        (9, "e", WRONG + "ta*t"), (7, "e", AGAIN + "ta*t"),
    ]),
    "help runs out": ("racecar", True, None, [
        (10, "!", "Letter revealed: r\nr*****r"), (7, "!", "Letter revealed: a\nra***ar"),
        (4, "!", "Letter revealed: e\nra*e*ar"), (1, "!", "Oops! Not enough guesses left: ra*e*ar"),
    ]),
    "dolphin": ("dolphin", False, WON + "54", [
        (10, "d", GOOD + "d******"), (10, "e", WRONG + "d******"), (8, "f", WRONG + "d******"),
        (7, "j", WRONG + "d******"), (6, "k", WRONG + "d******"), (5, "o", GOOD + "do*****"),
        (5, "l", GOOD + "dol****"), (5, "p", GOOD + "dolp***"), (5, "h", GOOD + "dolph**"),
        (5, "i", GOOD + "dolphi*"), (5, "n", GOOD + "dolphin"),
    ]),
    "a loss": ("else", False, "Sorry, you ran out of guesses. The word was else.", [
        (10, "e", GOOD + "e**e"), (10, "a", WRONG + "e**e"), (8, "b", WRONG + "e**e"),
        (7, "c", WRONG + "e**e"), (6, "d", WRONG + "e**e"), (5, "o", WRONG + "e**e"),
        (3, "u", WRONG + "e**e"), (1, "i", WRONG + "e**e"),
    ]),
    "a win": ("tact", False, WON + "31", [
        (10, "a", GOOD + "*a**"), (10, "a", AGAIN + "*a**"), (10, "s", WRONG + "*a**"),
        (9, "+", INVALID + "*a**"), (9, "t", GOOD + "ta*t"), (9, "e", WRONG + "ta*t"),
        (7, "c", GOOD + "tact"),
    ]),
    "a win with help": ("racecar", True, WON + "41", [
        (10, "r", GOOD + "r*****r"), (10, "!", "Letter revealed: c\nr*c*c*r"),
        (7, "!", "Letter revealed: a\nrac*car"), (4, "e", GOOD + "racecar"),
    ]),
}  # fmt: skip
RANDOM_PICKS = {"help runs out": [0, 0, 1], "a win with help": [1, 0]}


class BareOutput:
    text = ""

    def write(self, text):
        self.text += text

    def flush(self):
        pass


@pytest.mark.parametrize("name", GAMES)
def test_example_game(name, monkeypatch):
    word, with_help, ending, turns = GAMES[name]
    output, typed, picks = BareOutput(), [text for _, text, _ in turns], list(RANDOM_PICKS.get(name, ()))

    def answer(prompt):
        if not typed:
            raise EOFError
        output.write(f"{prompt}{typed[0]}\n")
        return typed.pop(0)

    monkeypatch.setattr("builtins.input", answer)
    monkeypatch.setattr(random, "randint", lambda low, high: picks.pop(0))
    monkeypatch.setattr(sys, "stdout", output)
    if ending:
        pset.hangman(word, with_help)
    else:
        with pytest.raises(EOFError):
            pset.hangman(word, with_help)

    expected = [f"Welcome to Hangman!\nI am thinking of a word that is {len(word)} letters long.\n"]
    available = ascii_lowercase
    for left, text, reply in turns:
        expected.append(
            f"You {'currently ' * with_help}have {left} guess{'es' * (left != 1)} left.\n"
            f"Available letters: {available}\nPlease guess a letter: {text}\n{reply}\n"
        )
        available = available.replace(reply[17] if reply.startswith("Letter") else text, "")
    *played, last = output.text.split("--------------\n")
    assert played == expected
    assert not ending or last == ending + "\n"


def test_the_helpers():
    assert pset.get_word_progress("apple", ["e", "p", "p", "k"]) == "*pp*e"
    assert pset.get_word_progress("", ["a"]) == ""
    assert pset.has_player_won("", [])
    assert pset.has_player_won("noon", ["n", "o", "o"])
    assert not pset.has_player_won("noon", ["n"])
    assert pset.get_available_letters(["a", "z", "a"]) == ascii_lowercase[1:-1]
    words = pset.load_words()
    assert pset.choose_word(words) in words


def test_importing_it_prints_nothing_stores_nothing_and_loads_no_qt(home):
    code = "import sys, hangman_gui.pset; sys.exit('PySide6' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, cwd=bundled(""), input=b"")
    assert (done.returncode, done.stdout, done.stderr, home.exists()) == (0, b"", b"", False)
