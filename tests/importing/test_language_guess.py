import pytest

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.importing.language_guess import language_of
from hangman_gui.importing.pipeline import read_string
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.reasons import Question


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("pöytä hyvä kesä", "fi"),
        ("Mädchen Tür schön", "de"),
        ("häst kött söndag mjölk", "sv"),
        ("perché città caffè lunedì", "it"),
        ("pájaro lápiz árbol día", "es"),
        ("школа вчитель зошит вчора тиждень читати гарний", "uk"),
        ("школа учитель тетрадь вчера", "ru"),
        ("kissa koira talo auto kirja tuoli", "fi"),
        ("ragnatela sgabello cucchiaio ghiacciolo scoiattolo marciapiede pipistrello", "it"),
        ("tyrannosaurus triceratops stegosaurus velociraptor", "en"),
        ("pizza pasta lasagna spaghetti ravioli risotto gelato espresso", "en"),
    ],
)
def test_a_language_is_told_by_more_than_its_accents(words, code):
    assert language_of(words.split()) == (LANGUAGES[code], None)


def test_a_doubt_where_the_keys_would_differ():
    text = "\n".join(["opiskella", "kysymys", "viikko", "ajatella", "huomenna", "ilta"]).title()
    (doubt,) = (reading := read_string(text, ReadOptions())).doubts
    assert (reading.language.code, doubt.question, doubt.other.language.code) == (
        "en",
        Question.OTHER_LANGUAGE,
        "fi",
    )
    assert read_string(text, doubt.other).doubts == []
