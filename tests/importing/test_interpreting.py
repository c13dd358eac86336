import re
from itertools import product

import pytest

from hangman_gui.importing.pipeline import read_file
from hangman_gui.words.read_options import EVERY_COLUMN, ONE_A_LINE, ReadOptions
from hangman_gui.words.reasons import Question
from tests.importing.reading import causes, read, rows
from tests.words.refusals import refused

SURE = [
    ("Ulme,elm\nSport,\nEfeu,ivy\nAal,eel", ["Ulme/elm", "Sport", "Efeu/ivy", "Aal/eel"]),
    ("Spur\tclue", ["Spur/clue"]),
    (
        "Column1,Column2,Column3\nWords,,\nelm,oak,yew\nash,fir,box",
        ["elm", "oak", "yew", "ash", "fir", "box"],
    ),
    (
        "word,clue\n#tbt,old photo\nmeme,a joke\nvlog,a diary",
        ["#tbt/old photo", "meme/a joke", "vlog/a diary"],
    ),
    ("# word,clue\nelm,tree\nivy,climber", ["elm/tree", "ivy/climber"]),
    ("English,German\nelm,Ulme\nivy,Efeu", ["elm/Ulme", "ivy/Efeu"]),
    ("elm\tвяз\nivy\tплющ", ["elm/вяз", "ivy/плющ"]),
    (
        "It climbs walls.,ivy\nIt grows from acorns.,oak",
        ["ivy/It climbs walls.", "oak/It grows from acorns."],
    ),
    ("red oak\nwild rose\nsweet pea\nbay tree", ["red oak", "wild rose", "sweet pea", "bay tree"]),
    ("1 elm\n2 ivy\n3 oak", ["elm", "ivy", "oak"]),
    ("Autumn test - part 2\nDate: ____\n\n1. elm\n2. ivy\n3. oak", ["elm", "ivy", "oak"]),
    ("/*\nMine, do not edit\n*/\n2\nelm@Ulme\nivy@Efeu\noak@Eiche", ["elm/Ulme", "ivy/Efeu", "oak/Eiche"]),
    ("Made for the club in 2019.\nhttps://example.org\nelm\nivy\noak\nyew", ["elm", "ivy", "oak", "yew"]),
    ("A\nash\nB\nbay\nbox\nE\nelm\neel", ["ash", "bay", "box", "elm", "eel"]),
    ("Ulme = elm<br>tree\nEfeu = ivy", ["Ulme/elm tree", "Efeu/ivy"]),
    ("<b>elm</b>,Ulme\n<b>ivy</b>,Efeu\n<i>oak</i>,Eiche", ["elm/Ulme", "ivy/Efeu", "oak/Eiche"]),
    (
        'word;clue;topic\nelm;tall;Trees\noak;old;"\nyew;dark;"',
        ["elm/tall/Trees", "oak/old/Trees", "yew/dark/Trees"],
    ),
    ('word,clue\nelm,"tall, and\nrare, now"\noak,old', ["elm/tall, and rare, now", "oak/old"]),
    ("Word: elm\nHint: tall\n\nWord: oak\nHint: old\nand wide", ["elm/tall", "oak/old and wide"]),
    ("Q: Tall?\nA: elm\nQ: Old?\nA: oak", ["elm/Tall?", "oak/Old?"]),
    ("Country,Capital\nPeru,Lima\nMali,Bamako", ["Peru/Lima", "Mali/Bamako"]),
    (
        "Unit 1,\nUlme,elm\nEfeu,ivy\nUnit 2,\nAal,eel\nHai,shark",
        ["Ulme/elm/Unit 1", "Efeu/ivy/Unit 1", "Aal/eel/Unit 2", "Hai/shark/Unit 2"],
    ),
    (
        "Animals,eel,asp,cod\nFruits,fig,date,lime",
        ["eel//Animals", "asp//Animals", "cod//Animals", "fig//Fruits", "date//Fruits", "lime//Fruits"],
    ),
    (
        "elm,tall;oak,old; very wide;yew,dark;ash,pale",
        ["elm/tall", "oak/old; very wide", "yew/dark", "ash/pale"],
    ),
    (
        "elm\n/ɛlm/\nUlme\nyew\n/juː/\nEibe\nash\n/æʃ/\nEsche\noak\n/əʊk/\nEiche\nfig\n/fɪɡ/\nFeige",
        ["elm/Ulme///ɛlm", "yew/Eibe///juː", "ash/Esche///æʃ", "oak/Eiche///əʊk", "fig/Feige///fɪɡ"],
    ),
    ("elm\ne\u200dlm\n\u3164\noak", ["elm", "oak"]),
    (
        "Ada Lovelace\nMary Anning\nLise Meitner\nEmmy Noether",
        ["Ada Lovelace", "Mary Anning", "Lise Meitner", "Emmy Noether"],
    ),
]


@pytest.mark.parametrize(("text", "expected"), SURE)
def test_a_plain_shape_is_read_with_no_doubt(write, text, expected):
    reading = read(write(text))
    assert (rows(reading), reading.doubts) == (expected, [])


DOUBTED = [
    (
        "out on a limb,exposed\nup a gum tree,stuck",
        Question.OTHER_WORD_COLUMN,
        "out on a limb/exposed",
        "exposed/out on a limb",
    ),
    ("elm,oak,yew\nash,fir,box", Question.WORDS_AND_CLUES, "elm", "elm/oak"),
    ("ulme,efeu,eibe\nbirke,tanne,linde", Question.ALL_WORDS, "ulme/efeu", "ulme"),
    ("elm\toak\nash\tfir\nyew\tbox", Question.ALL_WORDS, "elm/oak", "elm"),
    ("ulme elm\nefeu ivy\neibe yew", Question.OTHER_SEPARATOR, "ulme elm", "ulme/elm"),
    ("Alien: Covenant\nJaws\nHeat\nRocky", Question.OTHER_SEPARATOR, "Alien: Covenant", "Alien/Covenant"),
    ("elm\ntall\n\nivy\ngreen\n\noak\nold", Question.CLUES_BELOW, "elm", "elm/tall"),
    ("Baum,Sinn\nulme,elm\nefeu,ivy\neibe,yew", Question.NO_HEADER, "ulme/elm", "Baum/Sinn"),
    (
        "source,target\nolmo,elm\nhiedra,ivy\ntejo,yew\nroble,oak",
        Question.HEADER,
        "source/target",
        "olmo/elm",
    ),
    ("ice cream", Question.ONE_PHRASE, "ice", "ice cream"),
    ("word\nelm\nivy", Question.HEADER, "word", "elm"),
    ("Wald\nUlme\nEibe\nEfeu\n\nTeich\nAal\nHecht", Question.HEADINGS, "Wald", "Ulme//Wald"),
    (
        "12 monkeys,a film\n4 seasons,music\n9 lives,luck",
        Question.NUMBERED,
        "12 monkeys/a film",
        "monkeys/a film",
    ),
    ("- ash\n- fir\n// elm\n// oak\n// yew", Question.MUCH_LEFT_OUT, "ash", "ash"),
    (
        "wilt to droop for want of a drink\nbloom to come into flower in the spring",
        Question.SENTENCES,
        "wilt to droop for want of a drink",
        "wilt/to droop for want of a drink",
    ),
    ('word,clue\nelm,"tall\nnail,2"\noak,old', Question.JOINED_LINES, 'elm/"tall', "elm/tall nail,2"),
    (
        "- ash\n- fir\n- box\n\n|Word|Clue|\n|-|-|\n|elm|tall|\n|oak|old|",
        Question.TEXT_TOO,
        "elm/tall",
        "ash",
    ),
]


@pytest.mark.parametrize(("text", "question", "first", "other"), DOUBTED)
def test_a_doubt_offers_the_options_that_mend_it(write, text, question, first, other):
    path = write(text)
    reading = read(path)
    assert (rows(reading)[0], [doubt.question for doubt in reading.doubts]) == (first, [question])
    again = read_file(path, reading.doubts[0].other)
    assert (rows(again)[0], again.doubts) == (other, [])


@pytest.mark.parametrize("separator", [" ", "\n"])
def test_a_translation_is_told_by_its_english(write, separator):
    pairs = ["ulme elm", "efeu ivy", "eiche oak", "eibe yew", "esche ash", "tanne fir", "birke birch"]
    reading = read(write("\n".join(pairs).replace(" ", separator)))
    assert (rows(reading), reading.doubts) == ([pair.replace(" ", "/") for pair in pairs], [])


def test_rows_of_words_are_not_phrases(write):
    text = "Alder Beech Cedar Hazel Holly\nLarch Maple Rowan Aspen Birch\nElder Olive Plane Lilac Ebony"
    assert len(read(write(text)).entries) == 15
    assert len(read(write("out on a limb\nup the wrong tree\nturn over a leaf")).entries) == 3


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("a,b - c\nd,e - f", {"separator": ","}, ["a/b - c", "d/e - f"]),
        ("a,b - c\nd,e - f", {"separator": "dash"}, ["a,b/c", "d,e/f"]),
        ("a,b - c\nd,e - f", {"separator": "none"}, ["a,b - c", "d,e - f"]),
        ("elm is tall\noak is old", {"separator": " is "}, ["elm/tall", "oak/old"]),
        ("elm\nulme\noak\neiche", {"separator": "newline"}, ["elm/ulme", "oak/eiche"]),
        ("elm,oak\nash,fir", {"word_column": EVERY_COLUMN}, ["elm", "oak", "ash", "fir"]),
        (
            "elm oak\nash, fir; yew,\nbox,bay",
            {"separator": " ", "word_column": EVERY_COLUMN},
            ["elm", "oak", "ash", "fir", "yew", "box", "bay"],
        ),
        ("word,clue\nelm,tall", {"header": False}, ["word/clue", "elm/tall"]),
        ("ash,pale\nelm,tall", {"header": True}, ["elm/tall"]),
    ],
)
def test_an_option_overrules_the_reader(write, text, options, expected):
    assert rows(read(write(text), **options)) == expected


def test_an_option_that_the_format_has_no_use_for_is_refused(write):
    with refused("no separator to choose"):
        read(write('{"elm": "tall"}'), separator=",")
    with refused("no sheets"):
        read(write("elm"), sheet="One")


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("orme (m.) - elm\nhaie (f.) - hedge", "orme/elm//m."),
        ('Wort,Bedeutung\n"die Ulme, -n",elm', "die Ulme/elm//-n"),
        ("der Ahorn, -e\ndie Ulme, -n", "der Ahorn///-e"),
        ("der Wipfel, - - top\ndie Ulme, -n - elm", "der Wipfel/top//-"),
        ("fern [fɜːn] n. 蕨\nbloom [bluːm] v. 开花，盛开", "fern/蕨//[fɜːn] n."),
        ("wilt (v) to droop\nlush (adj) green", "wilt/to droop//v"),
        ("orme,n.,elm\npousser,verb,to grow", "orme/elm//n."),
        ("die,Ulme,elm\nder,Efeu,ivy", "Ulme/elm//die"),
        ("树,shù,tree\n花,huā,flower", "树/tree//shù"),
        ("树,shù\n花,huā", "树/shù"),
        ("咲[さ]く,to bloom\n森[もり],forest", "咲く/to bloom//さく"),
        ("word,gender,meaning,ipa\norme,m,elm,ɔʁm", "orme/elm//m ɔʁm"),
        ("bark (tree) - Rinde\nbark (dog) - bellen", "bark (tree)/Rinde"),
        ("wilt - (verb) droop\nelm - a tree\noak - a tree", "wilt/(verb) droop"),
    ],
)
def test_what_is_not_to_be_guessed_becomes_a_note(write, text, first):
    assert rows(read(write(text)))[0] == first


def test_every_field_has_a_limit_and_the_word_is_kept(write):
    long = "x" * 200_000
    reading = read(write(f"word,clue,topic,note\nelm,{long},{long},{long}"))
    assert list(map(len, reading.entries[0])) == [3, 1000, 200, 300]
    assert causes(reading) == ["LONG_CLUE", "LONG_TOPIC", "LONG_NOTE"]


@pytest.mark.parametrize(
    ("words", "code"), [("mänty kuusi koivu pähkinä lehmus", "fi"), ("Bär Löwe Käfer Hund Katze", "de")]
)
def test_finnish_is_told_from_german(write, words, code):
    assert read_file(write(words.replace(" ", "\n")), ReadOptions()).language.code == code


def test_a_long_list_is_tidied_in_every_batch(write):
    words = [f"w{number}" for number in range(5000)]
    words[1500], words[2500], words[3500] = "W7", "e\u0301  e", "42"
    reading = read(write("\n".join(words)))
    assert [(skip.line, skip.text) for skip in reading.skipped] == [(1501, "W7"), (3501, "42")]
    assert reading.entries[2499].word == "é e"


PLAIN = [
    "date\nfern\nlesson\nmoss\nreed\nrush",
    "the name of you number was",
    "shape, name, late, date, whale",
    "title,author,year",
    "Week 1\nWeek 2",
    "Apollo 11\nApollo 12\nApollo 13",
    "well-known\nx-ray\nmother-in-law\nT-shirt\nfree-range",
    "salt & pepper\nfish & chips\nbread & butter",
    "1. FC Köln\nHamburg\nBremen\nMainz",
    "out on a limb\nup the wrong tree\nturn over a new leaf\nnip it in the bud",
    "Korea, South\nCongo (Brazzaville)\nSt. Lucia\nGuinea-Bissau\nPeru\nMali",
]


@pytest.mark.parametrize("text", PLAIN)
def test_one_local_sign_does_not_outweigh_the_plain_reading(write, text):
    words = text.split("\n") if "\n" in text else text.replace(",", " ").split()
    reading = read(write(text))
    assert (rows(reading), reading.skipped) == (words, [])


BORNE_OUT = [
    ("elm - 1. a tree 2. its wood\nivy - a climber", ["elm/1. a tree 2. its wood", "ivy/a climber"]),
    ("1-elm-вяз\n2-ivy-плющ\n3-oak-дуб", ["elm/вяз", "ivy/плющ", "oak/дуб"]),
    ("1&ELM&It is tall.\n2&IVY&It climbs.", ["ELM/It is tall.", "IVY/It climbs."]),
    ("elm § Ulme\nivy § Efeu", ["elm/Ulme", "ivy/Efeu"]),
    (
        "Ulme\t\t\telm\nRosskastanie\tchestnut\nHolunder\t\telder",
        ["Ulme/elm", "Rosskastanie/chestnut", "Holunder/elder"],
    ),
    ("Ulme ..... elm\nEfeu ..... ivy", ["Ulme/elm", "Efeu/ivy"]),
    (
        "1. elm - It is tall.\n2. ivy\n3. oak (It has acorns.)\n4. yew: It is dark.\n5. ash. It has keys.",
        ["elm/It is tall.", "ivy", "oak/It has acorns.", "yew/It is dark.", "ash/It has keys."],
    ),
    ("elm\nivy 常春藤\noak\nyew 紫杉\nash", ["elm", "ivy/常春藤", "oak", "yew/紫杉", "ash"]),
    ("1. elm - Ulme   3. oak - Eiche\n2. ivy - Efeu", ["elm/Ulme", "oak/Eiche", "ivy/Efeu"]),
    ("Ulme:orme;Efeu:lierre;Eibe:if", ["Ulme/orme", "Efeu/lierre", "Eibe/if"]),
    ("EN,DE,,EN,FR\nelm,Ulme,,oak,chêne\nivy,Efeu,,yew,if", ["elm/Ulme", "ivy/Efeu", "oak/chêne", "yew/if"]),
    ("Kiefer\tpine\nEfeu\tivy\nKiefer\tjaw\nKiefer\tPine", ["Kiefer/pine; jaw", "Efeu/ivy"]),
    (
        "wilt: to droop\nExample: Roses wilt.\nbud: a young shoot\nExample: A bud opens.",
        ["wilt/to droop", "bud/a young shoot"],
    ),
    ("elm - a tall\n  tree\nivy - a climber", ["elm/a tall tree", "ivy/a climber"]),
    (
        "TREES\nelm\noak\nFERNS\nbracken\nroyal",
        ["elm//TREES", "oak//TREES", "bracken//FERNS", "royal//FERNS"],
    ),
    (
        "Lesson 1: Woods\nelm - Ulme\nLesson 2: Walls\nivy - Efeu",
        ["elm/Ulme/Lesson 1: Woods", "ivy/Efeu/Lesson 2: Walls"],
    ),
    (
        "grow,grew,grown,wachsen\nfall,fell,fallen,stürzen\ndig,dug,dug,graben",
        ["grow/wachsen", "fall/stürzen", "dig/graben"],
    ),
    ("dig (dug, dug),graben\nsow,säen", ["dig (dug, dug)/graben", "sow/säen"]),
    (
        "English,German,elm,Ulme\nEnglish,German,ivy,Efeu\nEnglish,French,yew,if\nEnglish,German,oak,Eiche",
        ["elm/Ulme", "ivy/Efeu", "yew/if", "oak/Eiche"],
    ),
    ("Class 4 - trees\nfor Tuesday 9th\n\nelm\nivy\noak\nyew", ["elm", "ivy", "oak", "yew"]),
    (
        "1. elm: Ulme\n2. ivy: Efeu\n3. oak:Eiche\n4. yew: Eibe\n\nNote: write each twice",
        ["elm/Ulme", "ivy/Efeu", "oak/Eiche", "yew/Eibe"],
    ),
    ("elm\nivy\noak\nyew\n\nred oak\nash", ["elm", "ivy", "oak", "yew", "red oak", "ash"]),
    (
        "1. elm\n2. ivy\n3. oak\n\nBonus words: fir, box, ash",
        ["elm", "ivy", "oak", "fir//Bonus words", "box//Bonus words", "ash//Bonus words"],
    ),
    ("What climbs walls? ivy\nWhat has acorns? oak", ["ivy/What climbs walls?", "oak/What has acorns?"]),
    ("🌳 Ulme - elm\n🌿 Efeu - ivy", ["Ulme/elm", "Efeu/ivy"]),
    (
        "elm;Ulme\nivy;Efeu\noak;Eiche\nyew;Eibe\n\nIs it tall?;Ist er hoch?",
        ["elm/Ulme", "ivy/Efeu", "oak/Eiche", "yew/Eibe", "Is it tall?/Ist er hoch?"],
    ),
    ("elm\nivy\nash, bay, box\noak\nyew", ["elm", "ivy", "ash", "bay", "box", "oak", "yew"]),
    ("#elm\n#ivy\n#oak", ["elm", "ivy", "oak"]),
    ("Word: cat\nClue: a pet", ["cat/a pet"]),
    ("Q: Tall?\nA: elm", ["elm/Tall?"]),
    ("question: Frage\nanswer: Antwort", ["question/Frage", "answer/Antwort"]),
    ("Animals: cat, dog", ["cat//Animals", "dog//Animals"]),
    ("Animals: cat, dog\nFruit: fig, pear", ["cat//Animals", "dog//Animals", "fig//Fruit", "pear//Fruit"]),
    ("Big: large, huge", ["Big/large, huge"]),
]


@pytest.mark.parametrize(("text", "expected"), BORNE_OUT)
def test_a_shape_that_most_lines_bear_out(write, text, expected):
    reading = read(write(text))
    assert (rows(reading), reading.doubts) == (expected, [])


@pytest.mark.parametrize(
    ("written", "word", "note"),
    [
        ("der Baum, die Bäume", "der Baum", "die Bäume"),
        ("der Park, -s/-e", "der Park", "-s/-e"),
        ("das Beet, - e", "das Beet", "- e"),
        ("das Laub (nur Sg.)", "das Laub", "nur Sg."),
        ("auf|blühen, ist aufgeblüht", "aufblühen", "ist aufgeblüht"),
        ("warten (auf + Akk.)", "warten", "auf + Akk."),
        ("late(ly)", "late", "ly"),
        ("säen, pflanzen", "säen, pflanzen", ""),
    ],
)
def test_a_textbooks_forms_are_notes(write, written, word, note):
    assert read(write(f"{written}\tmeaning")).entries == [(word, "meaning", "", note)]


def test_one_word_a_line_guesses_nothing(write):
    text = "Tree words\nWeek 1\n1. elm - tall\n2. oak, old\nLearn them all by heart."
    expected = ["Tree words", "Week 1", "elm - tall", "oak, old", "Learn them all by heart."]
    assert rows(read_file(write(text), ONE_A_LINE)) == expected
    assert rows(read_file(write('{"elm": "tall"}'), ONE_A_LINE)) == ["elm"]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("ねこ いぬ さる うし くま", "cp932"), ("niño árbol perro", "cp1252"), ("élève", "cp1252")],
)
def test_a_code_page_that_is_guessed_wrong_is_doubted(write, words, encoding):
    path = write(words.replace(" ", "\r\n").encode(encoding))
    first = read(path)
    mended = read_file(path, first.doubts[0].other) if first.doubts else first
    assert rows(mended) == words.split()


@pytest.mark.parametrize(
    "words", ["elm,ivy,oak,yew,ash", "red oak,ivy,bay,yew,ash,fir", "elm,ivy,oak,yew,May"]
)
def test_a_stray_blank_line_loses_no_word(write, words):
    words = words.split(",")
    for place in range(1, len(words)):
        assert rows(read(write("\n".join([*words[:place], "", *words[place:]])))) == words


def test_words_added_under_a_numbered_list_are_kept(write):
    reading = read(write("1. elm\n2. ivy\n3. oak\n4. yew\n\nWednesday\nFebruary"))
    assert rows(reading) == ["elm", "ivy", "oak", "yew", "Wednesday", "February"]


@pytest.mark.parametrize(
    "text",
    [
        "London\n\nParis\nRome\nBerlin\nMadrid",
        "New York\n\nParis\nRome\nBerlin\nMadrid",
        "Spelling bee\nScience fair\nSports day\nBook week",
        "their, there, they're\nto, too, two\nhear, here",
    ],
)
def test_text_that_is_left_out_but_like_the_words_is_doubted(write, text):
    assert sorted(_with_what_is_offered(write(text))) == sorted(filter(None, re.split(", |\n", text)))


def _with_what_is_offered(path):
    reading = read(path)
    (doubt,) = reading.doubts
    if doubt.question is Question.LEFT_OUT:
        return rows(reading._replace(entries=[*reading.entries, *doubt.entries]))
    return rows(read_file(path, doubt.other))


def test_a_signature_under_a_numbered_list_is_left_out(write):
    reading = read(write("1. elm\n2. ivy\n3. oak\n4. yew\n\nGood luck!\nMum"))
    assert rows(reading) == ["elm", "ivy", "oak", "yew"]


def test_an_address_over_a_numbered_list_is_no_topic(write):
    reading = read(write("https://example.org/trees\n\n1. elm\n2. ivy\n3. oak"))
    assert (rows(reading), len(reading.skipped)) == (["elm", "ivy", "oak"], 1)


@pytest.mark.parametrize("separator", ["\t", ",", ";", "|", " - "])
@pytest.mark.parametrize("others", [[], ["elm/tall", "oak/old", "yew/dark"]])
def test_a_row_whose_word_is_a_phrase_is_not_prose(write, separator, others):
    entries = [*others, "A bird in the hand/Be glad of what you have."]
    text = "\n".join(["word/clue", *entries]).replace("/", separator)
    assert rows(read(write(text))) == entries


def test_commas_do_not_divide_the_rows_of_a_table_with_tabs(write):
    reading = read(write("elm\ttall, rare\tTrees\nivy\tgreen, glossy\tClimbers"))
    assert [entry[:2] for entry in reading.entries] == [("elm", "tall, rare"), ("ivy", "green, glossy")]


@pytest.mark.parametrize(
    ("words", "layout"),
    [
        *product(
            ("France\nSpain\nItaly\nPeru", "cat\ndog\nhen\nfox"),
            ("{phrase}\n\n{words}", "{words}\n\n{phrase}"),
        ),
        ("elm - tall\nivy - green\noak - old\nyew - dark", "{words}\n\n{phrase}"),
    ],
)
@pytest.mark.parametrize(
    "phrase",
    [
        *("United States of America", "Mr. Smith", "Good morning!", "Apollo 13", "turn over a new leaf"),
        "A bird in the hand is worth two in the bush, as the old folk of the village say.",
    ],
)
def test_a_phrase_at_the_edge_of_a_list_is_kept_or_offered(write, words, layout, phrase):
    path = write(layout.format(phrase=phrase, words=words))
    found = rows(read(path)) if phrase in rows(read(path)) else _with_what_is_offered(path)
    assert sorted(found) == sorted([phrase, *words.replace(" - ", "/").split("\n")])


@pytest.mark.parametrize("entry", ["Apollo 13 - a film", "fir - lives 500 years", "Good morning! - Hallo"])
def test_an_entry_with_its_clue_is_kept_at_either_edge(write, entry):
    others = "elm - tall\nivy - green\noak - old\nyew - dark"
    for text in (f"{entry}\n\n{others}", f"{others}\n\n{entry}"):
        assert entry.replace(" - ", "/") in rows(read(write(text)))
