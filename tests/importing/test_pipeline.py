import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.importing.pipeline import read_string
from hangman_gui.text.list_faults import in_passing, refusal_line
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.reasons import Cause, ListError, Reason
from hangman_gui.words.word_list import Entry
from tests.importing.office import archive
from tests.importing.reading import read
from tests.words.refusals import refused

WORDS = [Entry("otter"), Entry("heron"), Entry("newt")]
CLUED = [Entry("chat", "cat"), Entry("pomme de terre", "potato"), Entry("élève", "pupil")]
TOPICS = [Entry("otter", "", "Animals"), Entry("newt", "", "Animals"), Entry("plum", "", "Fruits")]


def table(separator, *above):
    return "\n".join([*above, *(separator.join(entry[:2]) for entry in CLUED)])


@pytest.mark.parametrize(
    "text",
    [
        "otter\nheron\nnewt\n",
        "otter\r\n\r\n  heron \rnewt",
        "otter heron newt",
        "otter, heron, newt",
        "otter;heron;newt;",
        "1. otter\n2) heron\n3. newt",
        "1.- otter\n2、heron\nc. newt",
        "1. otter 2. heron 3. newt",
        "1. otter\t2. heron\n3. newt\t4. newt",
        "o\totter\no\theron\no\tnewt",
        "No.,Word\n1.,otter\n2.,heron\n3.,newt",
        "words = ['otter', 'heron', \"newt\"]",
        "'otter', 'heron', 'newt'",
        "const words = [ // mine\n  'otter', 'heron',\n  'newt',\n];",
        "// from the pond\notter\nheron\nnewt",
        "- [otter](wiki/otter.md)\n- _heron_\n- `newt`",
        '{"1": "otter", "2": "heron", "3": "newt"}',
        "Learn these by Friday.\n- otter\n* **heron**\n• newt",
        "Here you are:\n```\notter\nheron\nnewt\n```",
        "\x1b[32motter\x1b[0m\nher\xadon\nnewt\u200b",
        "3\notter/SM\nheron/S po:noun\nnewt",
        '["otter", "heron", "newt",]',
        '// animals\n{"words": ["otter", "heron", "newt"]}',
        '{"word": "otter"}\n{"word": "heron"}\n{"word": "newt"}',
    ],
)
def test_words_alone(write, text):
    assert read(write(text)).entries == WORDS


@pytest.mark.parametrize(
    "text",
    [
        *(
            table(separator)
            for separator in ("\t", ",", ", ", ";", " | ", " - ", " – ", ": ", " = ", "/////", "::", "   ")
        ),
        *(table(separator) for separator in ("- ", ":", " / ", "，", "/", " ~ ", "#", "<->")),
        "let list = [{word: 'chat', hint: 'cat'}, {word: 'pomme de terre', hint: 'potato'},\n"
        '{word: "élève", hint: "pupil"}];',
        table(",", "French,English"),
        table(",", "Mots nouveaux,Sens"),
        "**chat** - cat\n**pomme de terre** - potato\n**élève** - pupil",
        "1. chat\n   cat\n2. pomme de terre\n   potato\n3. élève\n   pupil",
        '{"word": ["chat", "pomme de terre", "élève"], "hint": ["cat", "potato", "pupil"]}',
        table(";", "sep=;", "Mot;Traduction"),
        table(",", "Week 4,", ",", " WORD , Clue "),
        table(",", "Author:,Class 5", "Date:,1 May", "word,meaning"),
        table("\t", "Words for this week"),
        table(",", "# Exported today", "word,clue"),
        table("\t", "# Source: a book"),
        "clue,word\ncat,chat\npotato,pomme de terre\npupil,élève",
        "1,chat,cat\n2,pomme de terre,potato\n3,élève,pupil",
        ",chat,cat\n,,\n,pomme de terre,potato\n,élève,pupil",
        "| French | English |\n|---|---|\n| chat | cat |\n| pomme de terre | potato |\n| élève | pupil |",
        "1. chat - cat\n2. pomme de terre - potato\n3. élève - pupil",
        "chat,cat;pomme de terre,potato;élève,pupil",
        "#separator:tab\n#html:true\n#guid column:1\n"
        'x\t<b>chat</b>\tcat[sound:a.mp3]\n"y#"\tpomme&nbsp;de<br>terre\t"potato\n"\nz\télève\tpupil',
        '{"chat": "cat", "pomme de terre": "potato", "élève": "pupil"}',
        '[["chat", "cat"], ["pomme de terre", "potato"], ["élève", "pupil"]]',
        '[{"id": 1, "hint": "cat", "word": "chat"}, {"word": "pomme de terre", "hint": "potato"},'
        '{"word": "élève", "hint": "pupil"}]',
    ],
)
def test_words_with_clues(write, text):
    assert read(write(text)).entries == CLUED


@pytest.mark.parametrize(
    "text",
    [
        "# Spelling\n\n## Animals\n\nSome swim, some walk\n\n1. otter\n2. newt\n\n## Fruits\n1. plum",
        "Animals:\notter\nnewt\n\nFruits:\nplum",
        "Animals\n- otter\n- newt\n\nFruits\n- plum",
        "- Animals\n  - otter\n  - newt\n- Fruits\n  - plum",
        "Animals\notter\nnewt\n\nFruits\nplum",
        "[Animals]\notter\nnewt\n[Fruits]\nplum",
        "== Animals ==\notter\nnewt\n--- Fruits ---\nplum",
        "Animals = ['otter', 'newt']  # wet\nFruits = ['plum']",
        "Animals,Fruits\notter,plum\nnewt,",
        "category,word\nAnimals,otter\nAnimals,newt\nFruits,plum",
        '{"Animals": ["otter", "newt"], "Fruits": ["plum"]}',
        '[{"category": "Animals", "words": ["otter", "newt"]}, {"category": "Fruits", "words": ["plum"]}]',
    ],
)
def test_words_with_categories(write, text):
    assert sorted(read(write(text)).entries) == sorted(TOPICS)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Tag\tday\nWoche\tweek\nMonat\tmonth", ["Tag", "Woche", "Monat"]),
        ("Woche,week\nHund,dog", ["Woche", "Hund"]),
        ("Words for week 3\n\ncat\ndog\nhen", ["cat", "dog", "hen"]),
        ("Pets\ncat, dog, hen\n\nWild\nfox, owl, bee", ["cat", "dog", "hen", "fox", "owl", "bee"]),
        ("cat, dog, hen,\nfox, owl, bee", ["cat", "dog", "hen", "fox", "owl", "bee"]),
        ("pomme de terre\n\ncat\n\ndog\n\nhen", ["pomme de terre", "cat", "dog", "hen"]),
        ("한국어\tKorean\n학교\tschool", ["한국어", "학교"]),
        ("word\nsword", ["word", "sword"]),
        ("chat,cat\nchien,dog\nmot,word\nlit,bed", ["chat", "chien", "mot", "lit"]),
        ("word,a unit of written language\ncat,a pet", ["word", "cat"]),
        ("3 little pigs\ncat\ndog", ["3 little pigs", "cat", "dog"]),
        ('"cat,pet\ndog,friend\nhen,bird', ['"cat', "dog", "hen"]),
        ("<b>cat</b>,pet\ndog,friend", ["<b>cat</b>", "dog"]),
        ("cat, dog, hen\ncow, pig, owl, bee\nfox", ["cat", "dog", "hen", "cow", "pig", "owl", "bee", "fox"]),
        ("ant,bee,cat,dog\neel,fox", ["ant", "bee", "cat", "dog", "eel", "fox"]),
        ("well-known\nx-ray\nand/or", ["well-known", "x-ray", "and/or"]),
        ("cat\ndog\n\nhen\nfox\n\nowl\nbee", ["cat", "dog", "hen", "fox", "owl", "bee"]),
        ("Pets: cat, dog, hen\nWild: fox, owl, bee", ["cat", "dog", "hen", "fox", "owl", "bee"]),
    ],
)
def test_entries_that_look_like_something_else_are_kept(write, text, words):
    assert [entry.word for entry in read(write(text)).entries] == words


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("кот cat\nбелый дом white house", Entry("белый дом", "white house")),
        ("cat (a pet)\nhen (lays eggs)", Entry("hen", "lays eggs")),
        ("cat\nit purrs a lot\n\ndog\nit barks\n\nhen\nit lays eggs", Entry("hen", "it lays eggs")),
        ("brisk,quick\nabate,to lessen, to reduce", Entry("abate", "to lessen, to reduce")),
        ("word,clue,category\nchat,cat,Pets\nœuf,egg, Food", Entry("œuf", "egg", "Food")),
    ],
)
def test_where_a_clue_begins_and_ends(write, text, last):
    assert read(write(text)).entries[-1] == last


def test_columns_that_no_header_explains_are_reported(write):
    skipped = read(write("cat\tdog\then\t1\npig\towl\tbee\t2")).skipped
    assert [tuple(skip) for skip in skipped] == [(1, "hen", Reason(Cause.UNUSED_COLUMN, 3))]


def test_kvtml(write):
    reading = read(
        write(
            '<?xml version="1.0"?><!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd"><kvtml version="2.0">'
            "<information><title>Tiere</title></information>"
            "<identifiers><identifier><locale>de</locale></identifier></identifiers><entries>"
            "<entry><translation><text>Hund</text><comment>bellt</comment></translation></entry>"
            "<entry><translation><text>Kuh</text></translation><translation><text>cow</text></translation>"
            "</entry></entries></kvtml>"
        )
    )
    assert reading.entries == [Entry("Hund", "bellt"), Entry("Kuh", "cow")]
    assert (reading.title, reading.language.code) == ("Tiere", "de")


def test_a_workbook_reads_every_sheet_as_a_category(write):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "One"
    for row in (["Week 4"], [], ["French", "English"], ["chat", "cat"], [42, "number"]):
        book.active.append(row)
    book.create_sheet("Two").append(["élève", "pupil"])
    book.save(data)
    reading = read(write(data.getvalue(), "week.XLSX"))
    assert reading.entries == [Entry("chat", "cat", "One"), Entry("élève", "pupil", "Two")]
    assert [skip.line for skip in reading.skipped] == [1, 5]


def test_columns_and_language_can_be_named(write):
    reading = read(write("cat|chat|x\ndog|chien|y"), word_column=2, clue_column=1, language=LANGUAGES["fr"])
    assert (reading.entries[0], reading.language.code) == (Entry("chat", "cat"), "fr")
    with refused("no column 4"):
        read(write("cat|chat|x\ndog|chien|y"), word_column=4)


def test_every_skipped_entry_has_a_line_and_a_reason(write):
    reading = read(write(f"word,clue\ncat,a\nCAT,a\n,c\n123,d\n{'a' * 201},e\n{'b' * 200},f"))
    assert len(reading.entries) == 2
    assert [(skip.line, in_passing(skip.reason)) for skip in reading.skipped] == [
        (3, "duplicate of line 2"),
        (4, "no word"),
        (5, "no letter to guess"),
        (6, "longer than 200 characters"),
    ]


REFUSED = {
    "is empty": lambda: " \n",
    "header but no words": lambda: "word,clue,topic\n",
    "no playable words": lambda: "1\n2\n",
    "line 2: no word": lambda: "French,English\n,cat\n,dog",
    "a PDF": lambda: b"%PDF-1.7",
    "damaged workbook": lambda: archive({"xl/workbook.xml": "<"}),
    "web page": lambda: "<!DOCTYPE html><p>cat",
    "not a text file": lambda: bytes(range(256)) * 4,
    "line 2 is not valid JSON": lambda: '["a",\n b]',
    "XML entities": lambda: '<!DOCTYPE kvtml [<!ENTITY a "b">]><kvtml>&a;</kvtml>',
    "nested more than 20": lambda: "[" * 30 + '"a"' + "]" * 30,
    "nested more": lambda: "[" * 100_000,
    "more than 2,000,000 entries": lambda: "a\n" * 2_000_002,
    "more than 64 MB": lambda: b"a" * (64 * 2**20 + 1),
    "holds more than 64 MB": lambda: archive({"xl/workbook.xml": b"a" * (64 * 2**20 + 1)}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(write, cause):
    with refused(cause):
        read(write(REFUSED[cause]()))


def test_a_long_reading_reports_progress_and_can_be_cancelled():
    seen = []

    def progress(done):
        seen.append(done)
        if done > 0.8:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        read_string("\n".join(f"w{number}" for number in range(20_000)), ReadOptions(), progress)
    assert seen == sorted(seen)
    assert len(seen) > 10


@given(
    st.lists(
        st.sampled_from([*'ab,;|\t\n\n"#-:[]{}1. =*', "word", "clue", "```", "sep=", "#html:true"]),
        max_size=30,
    )
)
def test_any_text_is_read_or_refused_in_words(parts):
    try:
        outcome = read_string("".join(parts), ReadOptions()).entries
    except ListError as error:
        outcome = refusal_line(error)
    assert outcome
