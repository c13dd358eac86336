"""Korean, which the window reveals letter by letter."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_gui import pset
from hangman_gui.engine import Coach, Round, hangul
from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.engine.review import review
from hangman_gui.engine.rules import GENTLE, STANDARD
from hangman_gui.game.dealer import made_evil
from tests.playing import played

KOREAN = Alphabet.for_list("", LANGUAGES["ko"])
WORDS = ["달", "딸", "닭", "말", "물", "곰", "과", "각", "강", "나", "안"]


def in_the_window(word, rules=STANDARD):
    return Round(word, rules, list_alphabet=KOREAN)


@pytest.mark.parametrize(
    ("word", "keys", "shown", "letters"),
    [
        ("한국", "ㅎ", "ㅎ _", "ㅎ__"),
        ("한국", "ㅏ", "ㅏ _", "_ㅏ_"),
        ("한국", "ㅎㅏ", "하 _", "ㅎㅏ_"),
        ("한국", "ㅎㄴ", "ㅎㄴ _", "ㅎ_ㄴ"),
        ("국", "ㄱ", "ㄱㄱ", "ㄱ_ㄱ"),
        ("딸", "ㄷ", "ㄸ", "ㄸ__"),
        ("닭", "ㄷㅏㄹ", "달", "ㄷㅏㄹ_"),
        ("과", "ㄱㅗ", "고", "ㄱㅗ_"),
    ],
)
def test_a_key_reveals_only_its_own_letter(word, keys, shown, letters):
    view = played(in_the_window(word), keys).view
    assert (view.spaced(), view.partly[0].letters, view.won, view.guesses_left) == (shown, letters, False, 10)


def test_the_word_is_won_with_its_last_letter():
    state = played(in_the_window("한국"), "ㅎㅏㄴㄱ")
    assert (state.view.spaced(), state.won) == ("한 ㄱㄱ", False)
    assert state.guess("ㅜ").score == 10 + 4 * 5 + 3 * 2


def test_the_python_interface_reveals_whole_syllables():
    assert Round("한국").guess("ㅎ").progress == pset.get_word_progress("한국", ["ㅎ"]) == "한*"
    assert Coach(["한국", "한글", "학교"]).suggest("한*", "ㅎㅡ") in "ㄱㅜ"


def test_help_never_sells_a_letter_that_shows():
    state = played(in_the_window("한"), "ㅎㅏ")
    assert state.help(lambda count: 0).won


def test_the_first_letter_is_given_even_in_a_word_of_one_syllable():
    assert in_the_window("달", GENTLE).view.spaced() == "ㄷ"


def test_every_syllable_comes_apart_and_joins_again():
    every = "".join(map(chr, range(ord("가"), ord("힣") + 1)))
    assert hangul.joined(hangul.letters_of(every)) == every
    assert KOREAN.keys_in(hangul.letters_of(every)) == KOREAN.keys_in(every) == set(KOREAN.keys)


def test_the_coach_counts_the_words_that_fit_a_part_of_a_syllable():
    finished = played(in_the_window("말"), "ㅏㄹㅁ")
    assert [step.fitting for step in review(finished, WORDS).steps] == [11, 6, 3]


@given(st.sampled_from(WORDS), st.text("ㄱㄴㄷㄹㅁㅇㅏㅗㅜ!", max_size=10))
def test_evil_mode_never_takes_back_what_it_has_shown(word, moves):
    states = [made_evil(in_the_window(word), WORDS)]
    for move in moves:
        states.append(states[-1].help(lambda _: 0) if move == "!" else states[-1].guess(move))
    for state in states:
        honest = in_the_window(states[-1].word).replay(state.moves)
        assert (honest.pattern, honest.partly) == (state.pattern, state.partly)
