import tempfile
from pathlib import Path

from hypothesis import assume, example, given
from hypothesis import strategies as st

from hangman_gui.engine.languages import ENGLISH, LANGUAGES
from hangman_gui.importing.export import as_csv
from hangman_gui.words.tidying import playable
from hangman_gui.words.word_list import Entry
from tests.importing.reading import read, rows

MEANINGFUL = [
    *"ab é,;\"'=+-@#1.:|[<\n\t\u200d",
    "French",
    "Clue",
    " (m.)",
    "<br>",
    "#N/A",
    "森[もり]",
    "```",
    "〃",
]
field = st.text(max_size=8) | st.lists(st.sampled_from(MEANINGFUL), max_size=4).map("".join)


@given(
    st.lists(st.builds(Entry, field, field, field, field), max_size=8), st.sampled_from([*LANGUAGES.values()])
)
@example([Entry("French"), Entry("German"), Entry("Spanish")], ENGLISH)
@example([Entry("orme (m.)", "n. elm", "A", "orme"), Entry("English", "Clue", '"', "Note")], LANGUAGES["und"])
def test_an_export_reads_back_exactly(typed, language):
    entries, _ = playable(enumerate(typed), language)
    assume(entries)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "list.csv")
        path.write_bytes(as_csv(entries, language))
        reading = read(path)
    assert (reading.entries, reading.language, reading.skipped, reading.doubts) == (entries, language, [], [])


def test_an_export_has_a_byte_order_mark_and_no_formula():
    data = as_csv([Entry("=cmd()", "+1", "@a", "-n")], ENGLISH)
    assert data.decode() == '\ufeff"English","Clue","Category","Note"\r\n"\'=cmd()","\'+1","\'@a","\'-n"\r\n'


def test_an_export_that_a_spreadsheet_saved_again_still_has_its_header(write):
    text = "English;Clue;Category;Note\nFrench;;;'-n\nGerman;;;\nSpanish;;;"
    assert rows(read(write(text, "a.csv"))) == ["French///-n", "German", "Spanish"]


def test_a_clue_of_any_length_that_version_1_0_stored_spoils_no_word(write):
    exported = as_csv([Entry("otter", "x" * 200_000), Entry("newt", "small")], LANGUAGES["en"])
    assert [entry.word for entry in read(write(exported, "list.csv")).entries] == ["otter", "newt"]
