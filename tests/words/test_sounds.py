import pytest

from hangman_gui.engine import Round
from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.engine.view import Outcome
from hangman_gui.words.limits import MOST_CHARACTERS
from hangman_gui.words.shipped.catalogue import built_in
from hangman_gui.words.sounds import shown_so_far, word_meant

CHINESE = Alphabet(LANGUAGES["zh"], keys="学校十是四西安先女儿")
JAPANESE = Alphabet.for_list("", LANGUAGES["ja"])


def solved(alphabet, word, text):
    state = Round(word, list_alphabet=alphabet)
    return state.solve(word_meant(text, state))


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("きって", "kitte"),
        ("キャベツ", "KYABETSU kyabetu"),
        ("まっちゃ", "matcha maccha mattya"),
        ("おんな", "onna onnna on'na"),
        ("きんようび", "kinyoubi kin'youbi kinnyoubi kinyōbi"),
        ("こんにちは", "konnichiha konnichiwa"),
        ("しんぶん", "shinbun shimbun sinnbunn"),
        ("ビール", "bi-ru biiru bīru ビーru"),
        ("フォーク", "fo-ku"),
        ("パーティー", "pa-thi- paatii"),
        ("みかづき", "mikazuki mikaduki"),
    ],
)
def test_romaji_as_input_methods_and_textbooks_have_it(word, typed):
    assert [text for text in typed.split() if not solved(JAPANESE, word, text).won] == []


@pytest.mark.parametrize(("word", "typed"), [("きって", "kite"), ("ビール", "biru"), ("かぎ", "kaki")])
def test_romaji_for_another_word_is_not_right(word, typed):
    assert not solved(JAPANESE, word, typed).won


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("学校", "xuexiao"),
        ("学校", "Xué xiào"),
        ("学校", "xue2xiao4"),
        ("学校", "学xiao"),
        ("十四", "shisi"),
        ("是", "shi"),
        ("西安", "xian"),
        ("先", "xian"),
        ("女儿", "nǚ'ér"),
        ("女儿", "nver"),
    ],
)
def test_pinyin_names_the_word_whatever_else_sounds_like_it(word, typed):
    assert solved(CHINESE, word, typed).won


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [("xianshi", Outcome.WRONG_WORD), ("xuexi", Outcome.WRONG_WORD), ("laoshi", Outcome.AGAINST_THE_BOARD)],
)
def test_wrong_pinyin_costs_what_its_characters_would(typed, outcome):
    assert solved(CHINESE, "学校", typed).last.outcome is outcome


def test_each_first_word_of_chinese_is_solved_by_its_stored_reading():
    words = built_in("zh-first")
    alphabet = words.alphabet()
    for entry in words.entries:
        keys = alphabet._replace(keys=entry.word + alphabet.keys[:30])
        assert solved(keys, entry.word, entry.note).won, entry


@pytest.mark.parametrize("alphabet", [CHINESE, JAPANESE])
@pytest.mark.parametrize("piece", ["shi", "xian", "o", "n", "q"])
def test_the_longest_and_vaguest_text_is_free(alphabet, piece):
    text = (piece * MOST_CHARACTERS)[:MOST_CHARACTERS]
    assert solved(alphabet, alphabet.keys[0], text).guesses_left == 10


def test_the_tiles_leave_off_a_syllable_that_is_not_finished():
    view = Round("きって", list_alphabet=JAPANESE).view
    assert [shown_so_far(text, view) for text in ("k", "kit", "kitt", "kitte")] == ["", "き", "き", "きって"]
