import re
import subprocess
from unicodedata import normalize

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QPageRanges
from PySide6.QtWidgets import QApplication, QFileDialog

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.worksheet import exercises, picked
from hangman_gui.qt.paper import sheets
from hangman_gui.qt.paper.document import as_pdf
from hangman_gui.words.limits import unwatched
from hangman_gui.words.shipped.catalogue import built_in
from hangman_gui.words.word_list import Entry, word_list
from tests.machine import need, need_fonts_for


@pytest.fixture(autouse=True)
def _poppler(qapp):
    need("pdftotext", "pdfinfo")  # Poppler has both. Git for Windows has another pdftotext, alone.


def text_of(path):
    return normalize("NFKC", subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8"))


def places_in(path):
    """Each word of a PDF, with its left, top, right and bottom."""
    boxes = subprocess.check_output(["pdftotext", "-bbox", path, "-"], encoding="utf-8")
    found = re.findall(r'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*)</word>', boxes)
    return [(word, *map(float, edges)) for *edges, word in found]


def all_sheets(listed, entries):
    made = exercises(listed, entries)
    look = sheets.look_cover_write(listed.title, [each.word for each in entries])
    return look, sheets.worksheet(listed.title, made), sheets.answer_key(listed.title, made)


@pytest.mark.parametrize(("count", "pages"), [(10, [1, 1, 1]), (60, [5, 6, 1])])
def test_every_word_is_on_its_sheets_and_none_on_the_worksheet(write, count, pages):
    entries = [Entry(f"otter{a}{b}", f"An otter{a}{b} swims.") for a in "bcdfgh" for b in "aeiouklmnp"][
        :count
    ]
    documents = all_sheets(word_list("mine:x", "<b>Week</b>", ENGLISH, entries), entries)
    texts = [text_of(write(as_pdf(each, unwatched), "out.pdf")) for each in documents]
    assert [text.count("\f") for text in texts] == pages == [text.count("<b>Week</b>") for text in texts]
    assert [sum(each.word in text for each in entries) for text in texts] == [count, 0, count]
    assert [text.count("Name") for text in texts] == [*pages[:2], 0]


def test_the_longest_entries_stay_within_a4_and_letter(write):
    entries = [Entry("w" * 200, "x" * 1000), Entry("wide " * 39 + "end", "long clue " * 100), Entry("a")] * 4
    for document in all_sheets(word_list("mine:x", "W" * 100, ENGLISH, entries), entries):
        _, lefts, _, rights, bottoms = zip(
            *places_in(write(as_pdf(document, unwatched), "out.pdf")), strict=True
        )
        assert (min(lefts) > 30, max(rights) < 612 - 30, max(bottoms) < 792 - 30) == (True, True, True)


@pytest.mark.parametrize(("name", "from_the_right"), [("ar-animals", True), ("en-animals", False)])
def test_rows_run_as_the_words_do(write, name, from_the_right):
    need_fonts_for("قطة")
    listed = built_in(name)
    for document in all_sheets(listed, picked(listed, 10)):
        places = places_in(write(as_pdf(document, unwatched), "out.pdf"))
        assert [left > 300 for word, left, *_ in places if word == "10"] == [from_the_right]


def test_print_offers_each_sheet_and_saves_the_one_shown(play, write, monkeypatch, tmp_path):
    player = play(source=str(write("otter\tswims\nheron\twades")))
    player["print_action"].trigger()
    dialog = player.dialog()
    assert (dialog.count.isVisible(), dialog.others.isVisible()) == (False, False)
    dialog.sheet.setCurrentIndex(1)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    assert "Saved as" in player.choose("pdf").note.text()
    assert ("wades" in text_of(tmp_path / "out.pdf"), "heron" in text_of(tmp_path / "out.pdf")) == (
        True,
        False,
    )


@pytest.mark.skipif("sys.platform != 'linux'", reason="Elsewhere the dialog is the system's own.")
def test_the_pages_asked_for_in_the_print_dialog_are_printed(play, tmp_path):
    def answer():
        asking = QApplication.activeModalWidget()
        asking.done(1)
        asking.printer().setOutputFileName(str(tmp_path / "out.pdf"))
        asking.printer().setPageRanges(QPageRanges.fromString("2-3"))

    player = play()
    player["print_action"].trigger()
    player.dialog().count.setCurrentIndex(player.dialog().count.findData(60))
    QTimer.singleShot(0, answer)
    assert player.choose("print").note.text() == "The pages were sent to the printer."
    assert re.findall(r"Page (\d) of 5", text_of(tmp_path / "out.pdf")) == ["2", "3"]
