"""The check of a reading by its result: entries that are unlike the rest, and text that was left out."""

import pytest

from hangman_gui.importing.pipeline import read_string
from hangman_gui.words.read_options import ONE_A_LINE, ReadOptions
from hangman_gui.words.reasons import Question
from tests.importing.reading import rows

TREES = "elm\nivy\noak\nyew\nash\nfir\nbox"
CLUED = "elm - tall\nivy - green\noak - old\nyew - dark\nash - pale"
TABLE = "| German | English |\n|-|-|\n| Ulme | elm |\n| Efeu | ivy |\n| Eibe | yew |\n"


def doubted(text, suffix="", options=None):
    doubts = read_string(text, options or ReadOptions(), suffix=suffix).doubts
    return {doubt.question: [entry.word for entry in doubt.entries] for doubt in doubts}


@pytest.mark.parametrize(
    ("text", "odd"),
    [
        (f"{TREES}\nBring a pencil\nMr Alder", ["Bring a pencil", "Mr Alder"]),
        (f"{TREES}\nThanks", ["Thanks"]),
        (f"{TREES}\nspring 2", ["spring 2"]),
        (f"{TREES}\nспасибо", ["спасибо"]),
        (f"{TREES}\n\nHarder\nlarch\nrowan", ["Harder"]),
        (f"{TREES}\nBitte jeden Tag üben\nlarch\nrowan", ["Bitte jeden Tag üben"]),
        (f"{TREES}\nlarch *\nrowan\naspen (hard\nbay", ["larch *", "aspen (hard"]),
        (f"{TREES}\n[3/4/26, 9:15] Ada: bay\nrowan", ["[3/4/26, 9:15] Ada"]),
        (f"{TREES}\nPage 2\nlarch\nrowan", ["Page 2"]),
        ("elm.png = orme\nyew.png = if\nash.png = frêne", ["elm.png", "yew.png", "ash.png"]),
        (f"author - Ada Alder\n{CLUED}", ["author"]),
        (f"# Trees\n{CLUED}\n# To do\nread it\nsay it\n# More\nfir - green", ["read it", "say it"]),
        (f"Botany - trees\n{CLUED}\nSee you soon", ["Botany", "See you soon"]),
        (f"{CLUED}\nfir (green) ель\nbox - low", ["fir (green) ель"]),
        (f"{CLUED}\nfir - **green\nbox - low", ["fir"]),
        ('{"a": ["orme", "if", "houx", "buis"], "b": ["вяз", "тис"]}', ["вяз", "тис"]),
        (f"{TABLE}\n| Person | Ending |\n|-|-|\n| ich | -e |\n| wir | -en |", ["ich", "wir"]),
    ],
)
def test_an_entry_that_is_unlike_the_rest_is_doubted(text, odd):
    assert doubted(text) == {Question.ODD_ENTRY: odd}


@pytest.mark.parametrize(
    "text",
    [
        f"{TREES}\nred oak",
        f"{TREES}\nWednesday",
        f"{TREES}\nTree of Life\nSt. Lucia\nbay",
        f"{CLUED}\nfir",
        f"{CLUED}\nas old as the hills - ancient",
        f"Please learn these before Friday.\n\n{TREES}",
        "Good morning!\nHow are you?\nSee you later\nThanks\nWhat time is it?",
        "Up\nJaws\nThe Lord of the Rings\nToy Story 3\nBack to the Future\nShrek",
    ],
)
def test_ordinary_variety_is_not_doubted(text):
    assert doubted(text) == {}


def test_what_the_player_has_chosen_is_not_doubted():
    assert doubted(f"{TREES}\nBring a pencil", options=ONE_A_LINE) == {}


def test_an_entry_in_the_prose_around_a_table_is_offered():
    text = f"Here are some trees of the wood.\n\n{TABLE}\nOne more is worth knowing.\n\n- Eiche - oak"
    (doubt,) = read_string(text, ReadOptions(), suffix=".md").doubts
    assert (doubt.question, doubt.entries) == (Question.LEFT_OUT, (("Eiche", "oak", "", ""),))


def test_many_values_that_were_taken_for_settings_are_offered():
    text = '[{"q": "orme", "a": ["elm"]}, {"q": "if", "a": ["yew"]}, {"q": "houx", "a": ["holly"]}]'
    assert doubted(text) == {Question.LEFT_OUT: ["orme", "if", "houx"]}


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ('("orme", "elm (tree)"),\n("if", "yew"),\n("houx", "holly"),', ".txt"),
        ("('orme', 'elm (tree)')\n('if', 'yew')\n('houx', 'holly')\n", ""),
        ('PAIRS = [\n  ("orme", "elm (tree)"),\n  ("if", "yew"),\n  ("houx", "holly",),\n]', ".py"),
        ('"orme": "elm (tree)",\n"if": "yew",\n"houx": "holly"', ""),
        ("w1: {a: orme, b: elm (tree)}\nw2: {a: if, b: yew}\nw3: {a: houx, b: holly}", ".yaml"),
        ("orme: {b: elm (tree), c: 1}\nif: {b: yew, c: 2}\nhoux: {b: holly, c: 1}", ".yaml"),
        ("orme: [elm (tree)]\nif: [yew]\nhoux: [holly]", ".yaml"),
        ("- {fr: orme, en: [elm (tree)]}\n- {fr: if, en: [yew]}\n- {fr: houx, en: [holly]}", ".yaml"),
    ],
)
def test_pairs_as_programs_write_them(text, suffix):
    reading = read_string(text, ReadOptions(), suffix=suffix)
    assert (rows(reading), reading.doubts) == (["orme/elm (tree)", "if/yew", "houx/holly"], [])


def test_rows_whose_words_are_in_another_column_are_doubted():
    text = "word,clue,other\norme,elm,\nif,yew,\n,hedge,haie\n,moss,mousse"
    assert read_string(text, ReadOptions()).doubts[0][:3] == (
        Question.OTHER_WORD_COLUMN,
        ReadOptions(word_column=3),
        "haie",
    )


def test_a_last_word_without_its_sentence_does_not_shift_the_others():
    text = "elm\nIt grew by the gate.\nivy\nIt climbs the wall.\n"
    text += "oak\nIt has many acorns.\nash\nIt has keys.\nfir\nIt has cones.\nyew"
    assert rows(read_string(text, ReadOptions()))[::5] == ["elm/It grew by the gate.", "yew"]


def test_wide_rows_in_json_are_a_table():
    text = '[["orme", "m", "elm", 5], ["haie", "f", "hedge", 7], ["houx", "m", "holly", 2]]'
    assert rows(read_string(text, ReadOptions())) == ["orme/elm//m", "haie/hedge//f", "houx/holly//m"]


def test_text_that_only_starts_as_a_program_does_is_read_as_text():
    text = '"elm": "tall",\nivy: green\noak: old'
    assert rows(read_string(text, ReadOptions()))[1:] == ["ivy/green", "oak/old"]


def test_short_phrases_under_a_bullet_are_not_its_clue():
    text = "- Hi\n  - Hola\n  - Muy buenos días\n  - Buenas\n- Bye\n  - Adiós\n  - Hasta la vista\n  - Chao"
    assert rows(read_string(text, ReadOptions()))[:2] == ["Hola//Hi", "Muy buenos días//Hi"]


@pytest.mark.parametrize(
    "title",
    ["Botany 4: Woods\nNative Kinds", "HSK 3 - Lesson 9", "Sprawdzian – wtorek 5.10", "درس ۲ - درختان"],
)
def test_a_title_set_apart_above_words_with_clues_is_reported_and_not_doubted(title):
    reading = read_string(f"{title}\n\n{CLUED}", ReadOptions())
    assert (len(reading.entries), reading.doubts) == (5, [])
    assert [skip.text for skip in reading.skipped] == title.split("\n")


def test_a_small_phrase_above_words_with_clues_is_kept_or_offered():
    reading = read_string(f"turn over a new leaf\n\n{CLUED}", ReadOptions())
    offered = [entry for doubt in reading.doubts for entry in doubt.entries]
    assert "turn over a new leaf" in [entry.word for entry in (*reading.entries, *offered)]


def test_a_message_around_a_row_of_words_is_left_out():
    text = "Hello all,\n\nPlease learn these for Monday.\n\nelm, ivy, oak, yew, ash, fir\n\n"
    reading = read_string(f"{text}Enjoy your holiday!\nMs. Alder", ReadOptions())
    assert (rows(reading), reading.doubts) == (["elm", "ivy", "oak", "yew", "ash", "fir"], [])


@pytest.mark.parametrize("between", [": ", "\n"])
def test_headings_over_rows_of_words(between):
    text = f"box A{between}elm, ivy, oak, yew\nbox B{between}ash, fir, bay, fig, may"
    assert rows(read_string(text, ReadOptions()))[3:5] == ["yew//box A", "ash//box B"]


def test_bare_values_beside_settings_are_settings():
    text = "game:\n  lives: 6\nspeech:\n  voice: low\ntrees:\n  - elm\n  - ivy"
    assert rows(read_string(text, ReadOptions(), suffix=".yaml")) == ["elm//trees", "ivy//trees"]


@pytest.mark.parametrize(
    ("written", "word", "note"),
    [
        ("coeden (coedennau)", "coeden", "coedennau"),
        ("to grow / grew / grown", "to grow", "grew / grown"),
        ("sink sank sunk", "sink", "sank sunk"),
        ("go, went, gone", "go", "went, gone"),
        ("seek/sought/sought", "seek", "sought/sought"),
        ("come came come", "come", "came come"),
        *((each, each, "") for each in ("bark (tree)", "go to town", "hand and hand", "big / large / huge")),
    ],
)
def test_the_forms_of_a_word_with_a_clue_are_its_note(written, word, note):
    entry = read_string(f"{CLUED}\n{written} - a clue", ReadOptions()).entries[-1]
    assert entry == (word, "a clue", "", note)
