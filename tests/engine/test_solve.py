from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_gui.engine import CLASSIC, Round
from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.forms import forms_of
from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.engine.letters import cells
from hangman_gui.engine.view import Outcome
from hangman_gui.game.dealer import made_evil
from tests.playing import played

RIVALS = ["bat", "cat", "hat", "cot", "dog"]


@pytest.mark.parametrize(
    ("word", "attempt"),
    [
        ("élève", "ELEVE"),
        ("ça va ?", "cava"),
        ("ice cream", " ice-cream! "),
        ("cœur", "coeur"),
        ("cœur", "cœur"),
        ("Straße", "strasse"),
        ("Straße", "STRAßE"),
        ("학교", "ㅎㅏㄱㄱㅛ"),
        ("がっこう", "ガッコウ"),
        ("λόγος", "ΛΟΓΟΣ"),
    ],
)
def test_the_word_is_compared_by_the_letter_rules(word, attempt):
    state = Round(word).solve(attempt)
    assert (state.won, state.progress, state.guesses_left) == (True, word, 10)


def test_a_language_keeps_its_own_letters_and_strict_accents_count():
    spanish, strict = Alphabet.for_list("", LANGUAGES["es"]), Alphabet.for_list("", LANGUAGES["fr"], True)
    assert not Round("año", list_alphabet=spanish).solve("ano").won
    assert not Round("été", list_alphabet=strict).solve("ete").won


def round_of(word, code="en", strict=False):
    return Round(word, list_alphabet=Alphabet.for_list(word, LANGUAGES[code], strict))


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    ("code", "word", "other"),
    [
        ("th", "หมู", "หมี"),
        ("th", "ทำ", "ทา"),
        ("ko", "딸", "달"),
        ("ko", "학교", "하꾜"),
        ("ko", "있다", "잇다"),
        ("ja", "ビール", "ビル"),
        ("ja", "かぎ", "かき"),
        ("ja", "パン", "バン"),
        ("ja", "びょういん", "びよういん"),
        ("ja", "人々", "人"),
        ("ta", "பல்", "பல"),
        ("hi", "की", "कई"),
        ("hi", "दिन", "दीन"),
        ("hi", "कर्म", "करम"),
        ("hi", "हंस", "हस"),
        ("ml", "അവൻ", "അവന്"),
        ("km", "ទឹក", "ទូក"),
    ],
)
def test_a_mark_that_is_no_mere_accent_makes_another_word(code, word, other, strict):
    assert not round_of(word, code, strict).solve(other).won
    assert not round_of(other, code, strict).solve(word).won
    assert round_of(word, code, strict).solve(word).won


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    ("code", "word", "attempt"),
    [
        ("de", "Brücke", "Bruecke"),
        ("de", "Öl", "OEL"),
        ("fr", "cœur", "coeur"),
        ("vi", "khỏe", "khoẻ"),
        ("vi", "thuỷ thủ", "thủy thủ"),
        ("ja", "ビール", "ﾋﾞｰﾙ"),
        ("ja", "ビール", "びーる"),
        ("ja", "人々", "人人"),
        ("th", "แมว", "เเมว"),
        ("th", "น้ำ", "น\u0e4d\u0e49า"),
        ("ml", "അവൻ", "അവന്\u200d"),
        ("ml", "എന്റെ", "എൻറെ"),
        ("he", "שָׁלוֹם", "שלום"),
        ("ko", "과일", "ㄱㅗㅏㅇㅣㄹ"),
    ],
)
def test_another_way_to_write_the_same_word_is_right(code, word, attempt, strict):
    assert round_of(word, code, strict).solve(attempt).won


@pytest.mark.parametrize(
    ("code", "word", "attempt"),
    [("th", "ม้า", "มา"), ("hi", "ज़मीन", "जमीन"), ("hi", "चाँद", "चांद"), ("de", "Maße", "Masse")],
)
def test_a_mere_accent_counts_only_with_strict_accents(code, word, attempt):
    assert [round_of(word, code, strict).solve(attempt).won for strict in (False, True)] == [True, False]


def test_a_letter_of_the_language_is_not_spelled_out():
    assert not round_of("häst", "sv").solve("haest").won


@pytest.mark.parametrize(
    ("word", "right", "not_right"),
    [
        ("sofa/couch", ["sofa", "couch", "sofa / couch"], ["sof", "sofac"]),
        ("ice cream / gelato", ["ice cream", "gelato"], ["ice", "cream"]),
        ("to be sick/ill", ["to be sick", "to be ill"], ["to be"]),
        ("(to) run", ["run", "to run"], ["to"]),
        ("colo(u)r", ["color", "colour"], ["colo"]),
        ("(to) wash [oneself]", ["wash", "to wash", "wash oneself"], ["oneself"]),
        ("go (went/gone)", ["go", "go went gone"], ["gone"]),
        ("(to) start/begin", ["start", "to begin", "begin"], ["to"]),
        ("(all)", ["all"], [""]),
        ("amigo/a", ["amigo/a"], ["amigo", "a"]),
        ("km/h", ["kmh"], ["km", "h"]),
        ("소파/의자", ["소파"], ["소"]),
    ],
)
def test_any_one_form_will_do(word, right, not_right):
    assert [each for each in right + not_right if Round(word).solve(each).won] == right


@pytest.mark.parametrize(
    ("state", "attempt", "outcome"),
    [
        (round_of("sofa/couch"), "bench", Outcome.WRONG_WORD),
        (round_of("sofa/couch"), "settee", Outcome.WRONG_LENGTH),
        (round_of("sofa/couch").guess("o"), "bench", Outcome.AGAINST_THE_BOARD),
        (round_of("หมู", "th"), "หมี", Outcome.WRONG_WORD),
        (round_of("หมู", "th").guess("ม"), "หมี", Outcome.AGAINST_THE_BOARD),
        (round_of("ビール", "ja"), "ビル", Outcome.AGAINST_THE_BOARD),
        (round_of("딸", "ko").guess("ㅏ"), "달", Outcome.WRONG_WORD),
        (round_of("딸", "ko").guess("ㅏ"), "다", Outcome.AGAINST_THE_BOARD),
        (round_of("딸", "ko").guess("ㄷ"), "달", Outcome.AGAINST_THE_BOARD),
        (round_of("Brücke", "de").guess("u"), "Kruecke", Outcome.WRONG_WORD),
        (round_of("かぎ", "ja").solve("かき"), "がき", Outcome.WRONG_WORD),
        (round_of("かぎ", "ja").solve("かき"), "カキ", Outcome.REPEATED_WORD),
    ],
)
def test_a_wrong_attempt_costs_only_if_the_board_allows_it(state, attempt, outcome):
    assert state.solve(attempt).last.outcome is outcome


def test_a_pile_of_brackets_and_slashes_has_a_limit():
    word = "(ab)c" * 12
    assert len(forms_of(cells(word), Alphabet())) <= 128
    assert Round(word).solve(word).won


@pytest.mark.parametrize("attempt", ["Tuer", "Tür"])
def test_an_evil_round_that_dodged_a_spelled_out_word_replays(attempt):
    state = made_evil(round_of("Tür", "de"), ["Tür", "Tor"]).solve(attempt).guess("u")
    assert (state.word, round_of("Tor", "de").replay(state.moves).guesses_left) == ("Tor", 6)


def test_solving_scores_as_usual():
    assert played(Round("tact"), "se").solve("tact").score == 31


@pytest.mark.parametrize(("state", "left"), [(Round("tact"), 8), (Round("tact", CLASSIC), 9)])
def test_a_wrong_word_costs_a_vowel_and_reveals_nothing(state, left):
    after = state.solve("tack")
    assert (after.guesses_left, after.progress, after.guessed) == (left, "****", "")


def test_a_wrong_word_with_one_guess_left_loses():
    state = played(Round("tact"), "bdfghjklm").solve("cart")
    assert (state.over, state.won, state.guesses_left) == (True, False, 0)


@pytest.mark.parametrize(
    ("attempt", "outcome"),
    [
        ("", Outcome.WRONG_LENGTH),
        ("tacts", Outcome.WRONG_LENGTH),
        ("tick", Outcome.AGAINST_THE_BOARD),
        ("task", Outcome.AGAINST_THE_BOARD),
        ("mama", Outcome.AGAINST_THE_BOARD),
        ("taжk", Outcome.AGAINST_THE_BOARD),
        ("T-A-C-K", Outcome.REPEATED_WORD),
    ],
)
def test_an_attempt_that_cannot_be_right_is_free(attempt, outcome):
    before = played(Round("tact"), "as").solve("tack")
    after = before.solve(attempt)
    assert (after.last.outcome, replace(after, last=before.last)) == (outcome, before)


def test_in_evil_mode_it_is_wrong_while_another_word_fits():
    state = made_evil(Round("cat"), RIVALS)
    for _ in RIVALS[1:]:
        state = state.solve(state.word)
        assert not state.won
    assert (state.solve(state.word).won, sorted([*state.dodged, state.word])) == (True, sorted(RIVALS))


@given(st.lists(st.sampled_from([*RIVALS, *"abcdot"]), max_size=8))
def test_an_evil_round_never_contradicts_itself(moves):
    state = made_evil(Round("cat"), RIVALS)
    for move in moves:
        state = state.solve(move) if len(move) > 1 else state.guess(move)
    assert Round(state.word).replay(state.moves).progress == state.progress
