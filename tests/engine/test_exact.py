"""What counts as the right spelling, and where a wrong one differs."""

import unicodedata

import pytest

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.exact import difference, is_spelt_right
from hangman_gui.engine.languages import LANGUAGES


@pytest.mark.parametrize(
    ("code", "answer", "attempt"),
    [
        ("en", "London", "lONDON"),
        ("en", "ice cream", " ice \u00a0cream "),
        ("en", "don’t", "don't"),
        ("en", "don't", "don´t"),
        ("fr", "l’élève", unicodedata.normalize("NFD", "L' élève")),
        ("de", "Straße", "STRASSE"),
        ("el", "λόγος", "ΛΟΓΟΣ"),
        ("tr", "ışık", "IŞIK"),
        ("ml", "അവന്\u200d", "അവൻ"),
        ("fa", "لاک\u200cپشت", "لاک پشت"),
        ("ro", "școală", "şcoală"),
        ("ko", "학교", unicodedata.normalize("NFD", "학교")),
    ],
)
def test_what_is_forgiven(code, answer, attempt):
    assert is_spelt_right(attempt, answer, Alphabet(LANGUAGES[code]))


@pytest.mark.parametrize(
    ("code", "answer", "attempt"),
    [
        ("en", "friend", "freind"),
        ("en", "a lot", "alot"),
        ("en", "don't", "dont"),
        ("en", "well-known", "well known"),
        ("fr", "élève", "eleve"),
        ("fr", "cœur", "coeur"),
        ("de", "Straße", "Strasse"),
        ("el", "λόγος", "λογος"),
        ("tr", "ışık", "işik"),
        ("ml", "അവന്\u200d", "അവന്"),
        ("ru", "ёж", "еж"),
        ("he", "מלך", "מלכ"),
        ("ja", "カメラ", "かめら"),
        ("hi", "किताब", "कीताब"),
    ],
)
def test_what_is_not(code, answer, attempt):
    assert not is_spelt_right(attempt, answer, Alphabet(LANGUAGES[code]))


@pytest.mark.parametrize(
    ("attempt", "answer", "marked"),
    [
        ("Neccesary", "necessary", ("Nec[c]esary", "nece[s]sary")),
        ("eleve", "élève", ("[e]l[e]ve", "[é]l[è]ve")),
        ("alot", "a lot", ("alot", "a[ ]lot")),
        ("die Hund", "der Hund", ("d[i]e Hund", "de[r] Hund")),
    ],
)
def test_only_the_letters_that_differ_are_marked(attempt, answer, marked):
    rows = difference(attempt, answer, Alphabet())
    assert tuple("".join(f"[{cell}]" if differs else cell for cell, differs in row) for row in rows) == marked
