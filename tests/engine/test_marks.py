"""Entering a whole word with the on-screen keys alone."""

import re

import pytest

from hangman_gui.engine import Round, hangul
from hangman_gui.engine.letters import hiragana
from hangman_gui.engine.marks import marked, with_key
from hangman_gui.words.shipped.catalogue import built_in


def one_step_on(text, key, language):
    """Every text that a key, the key pressed twice, a mark, or the key and a mark lead to."""
    pressed = with_key(text, key, language)
    return {pressed, with_key(pressed, key, language), *marked(text, language), *marked(pressed, language)}


@pytest.mark.parametrize("name", ["hi", "mr", "bn", "ta", "te", "ml", "th", "ja", "ko"])
def test_every_built_in_word_can_be_entered_with_the_mouse(name):
    words, stuck = built_in(name), []
    alphabet = words.alphabet()
    for word in words.words():
        text = ""
        for char in hangul.letters_of(re.sub("[ ・\u200c\u200d-]", "", word)):
            wanted = hangul.joined(text + hiragana(char))
            if wanted not in one_step_on(text, alphabet.keys_of(char) or char, words.language):
                stuck.append(word)
            text = wanted
        assert Round(word, list_alphabet=alphabet).solve(text).won
    assert stuck == []


@pytest.mark.parametrize(
    ("name", "keys", "text"),
    [("hi", "कइतआब", "किताब"), ("hi", "कईई", "कई"), ("hi", "आम", "आम"), ("ko", "ㅎㅏㄴㅏ", "하나")],
)
def test_keys_join_as_they_are_pressed(name, keys, text):
    entered = ""
    for key in keys:
        entered = with_key(entered, key, built_in(name).language)
    assert entered == text
