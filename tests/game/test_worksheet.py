import pytest

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.worksheet import exercises, picked
from hangman_gui.words.shipped.catalogue import built_in
from hangman_gui.words.word_list import Entry, word_list


def made_of(*entries):
    return exercises(word_list("mine:x", "", ENGLISH, entries), entries)


def pattern(exercise):
    return "".join("_" if at in exercise.gaps else cell for at, cell in enumerate(exercise.cells))


@pytest.mark.parametrize("name", ["everyday", "ar-first", "hi-first", "ja-first", "zh-first"])
def test_every_word_has_gaps_and_keeps_its_first_letter(name):
    listed = built_in(name)
    for each in exercises(listed, picked(listed, 60)):
        assert each.gaps or (len(each.cells) == 1 and not each.picture)
        assert 0 not in each.gaps or sum(cell[0].isalpha() for cell in each.cells) == 1


def test_no_gap_leaves_two_words_of_the_sheet_possible():
    pairs = [("cat", "cut"), ("pin", "pen"), ("hot", "hop"), ("bed", "beg"), ("sun", "son")]
    made = made_of(*(Entry(word) for pair in pairs for word in pair))
    assert [pattern(each) for each in made[::2]] == ["ca_", "pi_", "h_t", "b_d", "su_"]


def test_a_sentence_loses_its_word_and_punctuation_is_never_a_gap():
    friend, phrase, lone = made_of(Entry("friend", "🐕 My friend barks."), Entry("x-y z", "?"), Entry("a"))
    assert (friend.picture, friend.clue) == ("🐕", "My ___ barks.")
    assert made_of(Entry("friend", "My friend barks."))[0].clue == "My ___ barks."
    assert (pattern(phrase)[1::2], pattern(lone)) == ("- ", "a")


def test_the_same_words_print_again_until_others_are_asked_for():
    listed = built_in("everyday")
    assert picked(listed, 10) == picked(listed, 10) != picked(listed, 10, draw=1)
