import datetime
import io

import openpyxl
import pytest
from openpyxl.utils.datetime import MAC_EPOCH

from hangman_gui.importing import pipeline
from hangman_gui.importing.formats import known
from hangman_gui.importing.formats.document import Document, TextFormat
from hangman_gui.importing.pipeline import read_file
from hangman_gui.words import limits
from tests.importing import office
from tests.importing.office import docx_table, ods_field, ods_table, paragraph, xlsx_rows
from tests.importing.reading import causes, read, rows
from tests.words.refusals import refused


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, lines in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for line in lines:
            sheet.append(line)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("names", [office.USUAL, office.STRICT])
def test_excel_escapes_errors_and_merged_ranges(write, names):
    lines = xlsx_rows(
        ["word", "clue", "topic"],
        ["elm_x000D_", "_x005F_x0041_", "Trees"],
        ["#REF!", "gone"],
        ["oak", "#N/A"],
    )
    data = office.xlsx(lines, '<mergeCells><mergeCell ref="C2:C4"/></mergeCells>', names=names)
    found = read(write(data, "a.xlsx"))
    assert (rows(found), causes(found)) == (["elm/_x0041_/Trees", "oak//Trees"], ["SPREADSHEET_ERROR"])


def test_a_shared_string_is_its_runs_less_its_phonetic_guide(write):
    strings = (
        "<x:si><x:r><x:t>森</x:t></x:r><x:r><x:t>林</x:t></x:r><x:rPh><x:t>シンリン</x:t></x:rPh></x:si>"
    )
    data = office.xlsx('<row r="3"><c r="B3" t="s"><v>0</v></c></row>', strings=strings)
    assert rows(read(write(data, "a.xlsx"))) == ["森林"]


def test_dates_and_numbers_read_as_they_show(write):
    data = workbook(one=[["word", "clue"], ["Apollo", datetime.date(1969, 7, 20)], ["dozen", 12]])
    assert rows(read(write(data, "a.xlsx"))) == ["Apollo/1969-07-20", "dozen/12"]


def test_formatted_but_empty_rows_do_not_count_as_size(write, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 50_000)
    blanks = "".join(f'<row r="{n}"><c r="A{n}" s="1"/><c r="B{n}" s="1"/></row>' for n in range(2, 3000))
    assert rows(read(write(office.xlsx(xlsx_rows(["elm"]) + blanks), "a.xlsx"))) == ["elm"]
    with refused("holds more than"):
        read(write(office.xlsx(xlsx_rows(*[["elm"]] * 3000)), "a.xlsx"))


def test_a_sheet_of_instructions_is_left_out_with_a_doubt(write):
    advice = [["Fill in one row for each new word."], ["Do not rename the columns."]]
    trees = [["elm", "tall"], ["oak", "old"], ["yew", "dark"]]
    path = write(workbook(First=advice, Trees=trees, hidden=[["secret"]]), "a.xlsx")
    found = read(path)
    assert (rows(found), found.sheets) == (["elm/tall", "oak/old", "yew/dark"], ("First", "Trees"))
    assert rows(read_file(path, found.doubts[0].other))[1:3] == [
        "Do not rename the columns.//First",
        "elm/tall/Trees",
    ]
    assert len(read(path, sheet="first").entries) == 2
    with refused("choose from First, Trees"):
        read(path, sheet="Other")


def test_lines_typed_into_one_column_are_cut(write):
    assert rows(read(write(workbook(one=[["elm - tall"], ["oak - old"]]), "a.xlsx"))) == [
        "elm/tall",
        "oak/old",
    ]


def test_ods_repeats_spans_comments_and_hidden_sheets(write):
    empty = '<table:table-cell table:number-columns-repeated="16000"/>'
    comment = "<office:annotation><text:p>Check</text:p></office:annotation>"
    shown = ods_table(
        "".join(map(ods_field, ("word", "clue", "topic"))),
        ods_field("bonsai", 'table:number-columns-repeated="2"')
        + ods_field("Trees", 'table:number-rows-spanned="2"'),
        ods_field("red<text:s/><text:span>oak</text:span>")
        + f"<table:table-cell>{comment}</table:table-cell><table:covered-table-cell/>{empty}",
        f'<table:table-row table:number-rows-repeated="1048000">{empty}</table:table-row>',
    )
    hidden = ods_table(ods_field("secret"), attributes='table:name="Two" table:style-name="h"')
    style = '<style:style style:name="h"><style:table-properties table:display="false"/></style:style>'
    found = read(write(office.ods(shown + hidden, style), "a.ods"))
    assert (rows(found), found.sheets) == (["bonsai/bonsai/Trees", "red oak//Trees"], ("One",))


def test_docx_headings_lists_and_tracked_changes(write):
    item = '<w:numPr><w:numId w:val="1"/></w:numPr><w:tabs><w:tab/></w:tabs>'
    body = (
        paragraph("Bäume", '<w:pStyle w:val="berschrift1"/>')
        + paragraph("Learn these for the test.")
        + paragraph("elm</w:t><w:tab/><w:t>tall", item)
        + paragraph("o</w:t></w:r><w:del><w:r><w:t>x</w:t></w:r></w:del><w:r><w:t>ak - old", item)
    )
    styles = '<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>'
    assert rows(read(write(office.docx(body, styles), "a.docx"))) == ["elm/tall/Bäume", "oak/old/Bäume"]


def test_a_docx_table_is_read_without_the_prose_around_it(write):
    table = docx_table(["Topic", "Word"], ["Trees", "elm"], [None, "oak"])
    found = read(write(office.docx(paragraph("Here are this week's words.") + table), "a.docx"))
    assert (rows(found), causes(found)) == (["elm//Trees", "oak//Trees"], ["OUTSIDE_TABLE"])


def cards(*lines, top="#html:false"):
    return "\n".join([top, *lines])


TEXTS = [
    (
        "a.yml",
        "sound:\n  voice: low\n  tries: 3\ntrees: [elm]\nferns: [royal]",
        ["elm//trees", "royal//ferns"],
    ),
    (
        "a.yml",
        "- word: willow\n  pick: [wilow, willo]\n- word: poplar\n  pick: [popler]",
        ["willow", "poplar"],
    ),
    ("a.json", '[{"id": "a", "label": "Trees", "sounds": ["ee"], "words": ["beech"]}]', ["beech//Trees"]),
    ("a.yaml", "- no\n- on\n- null\n- 1e3", ["no", "on", "null", "1e3"]),
    ("a.yml", "a: &t [elm]\nb: [oak]\na: [yew]", ["elm//a", "yew//a", "oak//b"]),
    ("a.yml", "- &t {word: elm, topic: Trees}\n- {<<: *t, word: oak}", ["elm//Trees", "oak//Trees"]),
    ("a.yml", "- elm - tall\n- oak - old", ["elm/tall", "oak/old"]),
    ("a.yml", "elm\noak", ["elm", "oak"]),
    ("a.txt", "- word: elm\n  distractors: [elk]\n- word: oak", ["elm", "oak"]),
    (
        "a.json",
        '{"1": {"german": "Ulme", "english": "elm"}, "2": {"german": "Efeu", "english": "ivy"}}',
        ["Ulme/elm", "Efeu/ivy"],
    ),
    ("a.json", '[{"word": "elm", "meanings": [{"type": "n", "definition": "a tree"}]}]', ["elm/a tree"]),
    (
        "a.md",
        "---\ntags: [x]\n---\n# All\n- [Trees](#trees)\n## Trees\n- **elm**: _tall_\n- `oak`: old",
        ["elm/tall/Trees", "oak/old/Trees"],
    ),
    (
        "a.md",
        "## A\n|Word|Plural|Meaning|\n|-|-|-|\n|<i>orme</i>|ormes|elm \\| tree|\n"
        "## B\n|Meaning|Word|\n|-|-|\n|to grow|**pousser**|",
        ["orme/elm | tree/A/ormes", "pousser/to grow/B"],
    ),
    (
        "a.md",
        "## elm\nA tall tree\n## ivy\nIt climbs walls\n## oak\nIt has acorns",
        ["elm/A tall tree", "ivy/It climbs walls", "oak/It has acorns"],
    ),
    ("a.md", "- elm\n- ivy\n- oak\n- yew\n- ash\n\n```\nmake list\n```", ["elm", "ivy", "oak", "yew", "ash"]),
    (
        "a.txt",
        cards("{{c1::elm}}\ttall", "{{c1::Ivy::a plant}} climbs {{c2::walls}}\t"),
        ["elm/tall", "Ivy/[a plant] climbs walls", "walls/Ivy climbs …"],
    ),
    ("a.txt", cards("お 花[はな]\tflower", "<b>\tbold"), ["お花/flower//おはな", "<b>/bold"]),
    ("a.txt", cards("<ruby>森<rp>(</rp><rt>もり</rt></ruby>\tforest", top="#html:true"), ["森/forest//もり"]),
    (
        "a.txt",
        cards("Trees;elm;tall", "# later", top="# Mine\n#separator: Semicolon\n# too\n#deck column:1"),
        ["elm/tall/Trees"],
    ),
    ("a.txt", cards("id,elm,tall,", top="#separator:tab\n#guid column:1"), ["elm/tall"]),
    (
        "a.kvtml",
        '<kvtml><lesson><desc no="1">Wald</desc></lesson>'
        '<e m="1"><o l="de" p="ˈʊlmə"><conjugation/>Ulme</o><t l="en">elm</t></e></kvtml>',
        ["Ulme/elm/Wald/ˈʊlmə"],
    ),
    (
        "a.kvtml",
        '<kvtml version="2.0"><entries>'
        '<entry id="0"><translation id="1"><text>ivy</text></translation></entry>'
        '<entry id="1"><translation id="1"><text>elm</text></translation>'
        '<translation id="0"><text>Ulme</text></translation></entry></entries>'
        '<lessons><container><name>Wald</name><entry id="1"/></container></lessons>'
        '<wordtypes><container><entry id="1"/></container></wordtypes></kvtml>',
        ["Ulme/elm/Wald"],
    ),
]


@pytest.mark.parametrize(("name", "text", "expected"), TEXTS)
def test_text_formats(write, name, text, expected):
    assert rows(read(write(text, name))) == expected


def test_kvtml_names_its_encoding(write):
    text = '<?xml version="1.0" encoding="ISO-8859-3"?><kvtml><e><o l="eo">ŝipo</o></e></kvtml>'
    found = read(write(text.encode("iso8859-3"), "a.kvtml"))
    assert (rows(found), found.language.code) == (["ŝipo"], "eo")


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [
        ("FORBIDDENWORD x\nNEEDAFFIX y\nONLYINCOMPOUND z", ["A", "Ax", "y", "zA"]),
        ("FLAG long\nFORBIDDENWORD xx\nPSEUDOROOT yy\nONLYINCOMPOUND zz", ["AxxA", "AAxx", "yy", "zz"]),
        ("FLAG num\nFORBIDDENWORD 1\nNEEDAFFIX 2\nONLYINCOMPOUND 3", ["12,31", "7,1", "2", "3"]),
        ("AF 3\nAF A\nAF Ax\nAF y # 3\nFORBIDDENWORD x\nNEEDAFFIX y", ["1", "2", "3", "3"]),
    ],
)
def test_hunspell_follows_its_affix_file(write, affixes, flags):
    write(f"SET ISO8859-15\n{affixes}", "et_EE.aff")
    stems = [f"{stem}/{each}" for stem, each in zip(("šokk", "sokk", "šok", "šoki"), flags, strict=True)]
    found = read(write("\n".join(["5", *stems, "ja\\/või po:conj"]).encode("iso8859-15"), "et_EE.dic"))
    assert (rows(found), found.language.code) == (["šokk", "ja/või"], "et")
    assert causes(found) == ["FORBIDDEN_WORD", "ONLY_A_STEM", "ONLY_A_STEM"]


OLD_OFFICE = b"\xd0\xcf\x11\xe0" + bytes(100)
LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
DEEP_ALIASES = "a0: &a0 [ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(25))
ENDLESS_ROWS = f'<table:table-row table:number-rows-repeated="999999999">{ods_field("a")}</table:table-row>'


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.xls", OLD_OFFICE, "Save As and choose .xlsx"),
        ("a.doc", OLD_OFFICE, "Save As and choose .docx"),
        ("a.xlsx", OLD_OFFICE, "no password"),
        ("a.numbers", office.archive({"Index.zip": ""}), "Export To"),
        ("a.zip", office.archive({"collection.anki21b": ""}), "Notes in Plain Text"),
        ("a.docx", office.docx("<w:p>"), "damaged document"),
        ("a.docx", office.docx("<w:p>" * 200), "nested more than 100"),
        ("a.xlsx", office.xlsx("<a>" * 200), "nested more than 100"),
        ("a.xlsx", office.xlsx('<row><c t="s"><v>7</v></c></row>'), "damaged workbook"),
        ("a.ods", office.ods(ods_table(ENDLESS_ROWS)), "more than 2,000,000 entries"),
        ("a.ods", office.ods(ods_table(ods_field("a")) * 2001), "more than 2,000 sheets"),
        ("a.yaml", "a: [b\nc: d: e", "line 2 is not valid YAML"),
        ("a.yaml", "&a [*a]", "line 1 is not valid YAML"),
        ("a.yaml", "[" * 100_000, "nested more than 20"),
        ("a.yaml", DEEP_ALIASES, "nested more than 20"),
        ("a.yaml", LAUGHS, "more than 2,000,000 entries"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_refusal_says_the_way_out(write, name, content, words):
    with refused(words):
        read(write(content, name))


def test_running_out_of_memory_is_a_refusal(write, monkeypatch):
    monkeypatch.setattr(pipeline, "parse_text", lambda *_: bytearray(2**60))
    with refused("not enough memory"):
        read(write("elm"))


def test_a_workbook_may_count_its_days_from_1904(write):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.epoch = MAC_EPOCH
    book.active.append(["Apollo", datetime.date(1969, 7, 20)])
    book.save(data)
    assert rows(read(write(data.getvalue(), "a.xlsx"), clue_column=2)) == ["Apollo/1969-07-20"]


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf", b"\r\n"])
@pytest.mark.parametrize("header", [b"Hangman homework 1", b"Hangman result 2"])
def test_a_homework_file_is_not_played_as_a_list(write, start, header):
    with refused("homework or result file"):
        read(write(start + header + b"\r\neJyrVsrJLC5R\r\n"))


def test_a_new_format_needs_only_to_be_listed(write, monkeypatch):
    backwards = TextFormat((".rev",), lambda source, _: Document(lines=[each[::-1] for each in source.lines]))
    monkeypatch.setattr(known, "FORMATS", (backwards, *known.FORMATS))
    assert rows(read(write("mle\nkao", "a.rev"))) == ["elm", "oak"]
    assert rows(read(write("mle\nkao", "a.txt"))) == ["mle", "kao"]
    assert {".rev", ".txt", ".xlsx"} <= set(known.suffixes())


@pytest.mark.parametrize("suffix", [".json", ".yaml"])
@pytest.mark.parametrize("inner", ['["elm"]', '{"word": "elm"}'])
def test_twenty_levels_are_read_and_no_more(write, suffix, inner):
    assert rows(read(write("[" * 19 + inner + "]" * 19, f"a{suffix}"))) == ["elm"]
    with refused("nested more than 20"):
        read(write("[" * 20 + inner + "]" * 20, f"a{suffix}"))
