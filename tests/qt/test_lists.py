import sys
import threading

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QTableWidget

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.qt.dialogs.editor import list_editor
from hangman_gui.words.word_list import Entry
from tests.playing import secret

WEEK = "French\tEnglish\nélève\tpupil\ncœur\theart\nélève\tPupil\n"


def pick(box, data):
    box.setCurrentIndex(box.findData(data))
    box.activated.emit(box.currentIndex())


def saved(player):
    library = player.game.library
    return {info.title: list(library.open(info.id).entries) for info in library.mine()}


@pytest.fixture
def my_lists(play):
    player = play()
    player.game.library.save(None, "R&D <b>", ENGLISH, [Entry("otter", "=1+1")])
    player["my_lists_action"].trigger()
    return player


def test_two_pasted_columns_are_played_with_one_more_click(play):
    player = play()
    assert player.paste(WEEK).count.text() == "Words: 2. Left out: 1."
    assert player.choose("save") is None
    assert (player["list_button"].text(), player["status"].text()) == ("French · My list", "1 of 2")
    assert player["clue"].text() == {"élève": "pupil", "cœur": "heart"}[secret(player.game)]


def test_choosing_the_other_column_swaps_word_and_clue(play):
    player = play()
    pick(player.paste(WEEK).choices.word_column, 2)
    editor = player.dialog()
    assert (editor.table.rows.entries[0], editor.choices.chosen_language()) == (
        Entry("pupil", "élève"),
        ENGLISH,
    )


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # The newer form is missing from older Qt.
def test_a_dropped_file_is_previewed_and_its_encoding_can_be_changed(play, write):
    player, data = play(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(write("élève\nforêt".encode("cp1252"), "Semaine é.txt")))])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(player.window, QDragEnterEvent(QPoint(9, 9), *how))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(9, 9), *how))
    editor = player.dialog()
    assert (editor.name.text(), editor.choices.encoding.currentData()) == ("Semaine é", "cp1252")
    pick(editor.choices.encoding, "cp1251")
    assert player.dialog().table.rows.entries[0].word == "йlиve"
    pick(editor.choices.encoding, "utf-8")
    assert "not utf-8" in player.dialog().problem.text()
    assert (editor.choices.encoding.currentData(), len(editor.table.rows.entries)) == ("cp1251", 2)


def test_a_file_sent_by_the_system_is_previewed(play, write, qapp):
    player = play()
    qapp.file_opened.connect(player.window.list_commands.preview)
    qapp.sendEvent(qapp, QFileOpenEvent(str(write("otter"))))
    assert player.dialog().table.rows.entries == [Entry("otter")]


def test_an_unsupported_file_says_the_way_out(play, write, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(write("%PDF-1.7")), ""))
    player = play()
    player["open_action"].trigger()
    assert "PDF; copy the words" in player.dialog().problem.text()


def test_a_long_import_leaves_the_window_alive_and_can_be_cancelled(play, qtbot, monkeypatch):
    def endless(_text, _options, progress):
        while True:
            progress(0.5)
            threading.Event().wait(0.005)

    monkeypatch.setattr(list_editor, "read_string", endless)
    player = play()
    QApplication.clipboard().setText("otter")
    player["paste_action"].trigger()
    editor = player.window.findChild(list_editor.ListEditor)
    qtbot.waitUntil(lambda: editor.progress.value() == 50)
    player.click("cancel")
    assert (player.dialog(), saved(player)) == (None, {})


def test_a_list_typed_from_nothing(my_lists, qtbot):
    editor = my_lists.choose("new")
    editor.activateWindow()
    editor.table.setFocus()
    qtbot.waitUntil(editor.table.hasFocus)
    for word in ("heron", "123", "newt"):
        for char in word:
            qtbot.keyClick(QApplication.focusWidget(), char)
        if word != "newt":
            qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
            qtbot.waitUntil(editor.table.hasFocus)
    faults = my_lists.choose("save").findChild(QTableWidget)
    assert [faults.item(0, column).text() for column in range(3)] == ["2", "123", "No letter to guess"]
    assert my_lists.choose("confirm") is None
    assert saved(my_lists)["My list"] == [Entry("heron"), Entry("newt")]


def test_an_edit_is_saved_and_not_discarded_without_asking(my_lists):
    editor = my_lists.choose("edit")
    editor.table.rows.setData(editor.table.rows.index(0, 0), "stoat")
    assert my_lists.choose("cancel").objectName() == "message_dialog"
    assert my_lists.choose("cancel") is editor
    my_lists.choose("save")
    assert (secret(my_lists.game), list(saved(my_lists))) == ("stoat", ["R&D <b>"])


def test_rename_export_and_delete(my_lists, tmp_path, monkeypatch):
    my_lists.choose("rename").findChild(QLineEdit).setText("Week 2")
    my_lists.choose("confirm")
    assert list(saved(my_lists)) == ["Week 2"]

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    my_lists.choose("export")
    assert '"otter","\'=1+1"' in (tmp_path / "out.csv").read_text("utf-8-sig")

    my_lists.choose("delete")
    assert saved(my_lists)
    my_lists.choose("confirm")
    assert saved(my_lists) == {}


def test_delete_clears_a_clue_but_removes_a_words_row(my_lists, qtbot):
    table = my_lists.choose("edit").table
    for column, left in ((1, [Entry("otter")]), (0, [])):
        table.setCurrentIndex(table.rows.index(0, column))
        qtbot.keyClick(table, Qt.Key.Key_Delete)
        assert table.rows.entries == left


def test_an_empty_clipboard_is_named_as_the_cause(play):
    assert "no text to paste" in play().paste("").problem.text()


def test_the_command_lines_words_are_not_opened_when_macos_sends_them_again(qapp, qtbot, monkeypatch):
    monkeypatch.setattr(sys, "orig_argv", ["hangman-gui", "--evil", "--word", "tact"])
    qapp.expect_echoes()
    with qtbot.assertNotEmitted(qapp.file_opened):
        qapp.sendEvent(qapp, QFileOpenEvent("tact"))
    with qtbot.waitSignal(qapp.file_opened):
        qapp.sendEvent(qapp, QFileOpenEvent("tact"))
