import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QWidget

from hangman_gui.engine.languages import ENGLISH, LANGUAGES
from hangman_gui.qt.dialogs.editor import list_editor
from hangman_gui.qt.dialogs.editor.entry_model import SOURCE, EntryModel
from hangman_gui.text.list_faults import doubt_wording
from hangman_gui.words.read_options import EVERY_COLUMN, ReadOptions
from hangman_gui.words.reasons import Doubt, Question
from hangman_gui.words.word_list import Entry
from tests.importing.test_formats import workbook
from tests.machine import need_fonts_for
from tests.qt.test_lists import pick, saved
from tests.qt.test_translation import clipped, missed, speak  # noqa: F401 - a fixture
from tests.test_catalogues import SHIPPED

CONTROL = Qt.KeyboardModifier.ControlModifier
TREES = [Entry("elm", "tall"), Entry("oak"), Entry("yew")]


def words(editor):
    return [entry.word for entry in editor.table.rows.entries]


def activate(player, editor):
    editor.activateWindow()
    editor.table.setFocus()
    player.qtbot.waitUntil(editor.table.hasFocus)


def press(player, key, modifiers=Qt.KeyboardModifier.NoModifier):
    player.qtbot.keyClick(QApplication.focusWidget(), key, modifiers)
    return player.dialog()


@pytest.fixture
def player(play):
    return play()


@pytest.fixture
def editor(player):
    player.game.library.save(None, "Trees", ENGLISH, TREES)
    player["my_lists_action"].trigger()
    editor = player.choose("edit")
    activate(player, editor)
    return editor


def test_one_click_takes_the_other_reading(player):
    editor = player.paste("ulme,efeu,eibe\nbirke,tanne,linde")
    assert (words(editor), editor.doubt.isVisible()) == (["ulme", "birke"], True)
    assert editor.doubt.other.accessibleDescription() == editor.doubt.sentence.text() != ""
    player.choose("other_reading")
    assert (len(words(editor)), editor.doubt.isVisible()) == (6, False)
    assert editor.choices.word_column.currentData() == EVERY_COLUMN


def test_doubted_entries_are_marked_and_left_out_one_by_one(player):
    editor = player.paste("Thanks\nelm\noak\nyew\nash\nfir\nbox\nBring a pencil\nMr Alder")
    assert [row for row, text in enumerate(sources(editor)) if text.startswith("!")] == [0, 7, 8]
    player.choose("next_doubt")
    assert "Bring a pencil" in editor.doubt.sentence.text()
    player.choose("other_reading")
    assert (words(editor)[-2:], "Mr Alder" in editor.doubt.sentence.text()) == (["box", "Mr Alder"], True)
    editor.table.rows.change(0, 1, [])
    player.choose("other_reading")
    assert (words(editor), editor.doubt.isVisible()) == (["elm", "oak", "yew", "ash", "fir", "box"], False)
    assert words(player.choose("undo"))[-1] == "Mr Alder"


def test_a_line_that_was_left_out_is_added_with_one_click(player):
    editor = player.paste("elm - tall\nivy - green\noak - old\nyew - dark\n\nturn over a new leaf")
    assert (len(words(editor)), editor.why.isVisible()) == (4, True)
    player.choose("other_reading")
    assert editor.table.rows.entries[3:] == [Entry("yew", "dark"), Entry("turn over a new leaf")]
    assert (editor.doubt.isVisible(), editor.why.isVisible()) == (False, False)


@pytest.mark.parametrize("word", ["der Rosskastanienblütenhonig", "Ei"])
def test_the_preview_has_room_for_its_words_and_its_last_row(player, word):
    table = player.paste(f"word,clue,topic,note\n{word},honey,Food,m.\ndie Ulme,elm,Trees,f.").table
    assert table.columnWidth(0) >= table.sizeHintForColumn(0)
    assert table.horizontalHeader().length() <= table.viewport().width()


def sources(editor):
    rows = editor.table.rows
    shown = (rows.data(rows.index(row, SOURCE)) for row in range(len(rows.entries)))
    return [re.sub("[\u2066-\u2069]", "", text) for text in shown]


def test_each_entry_shows_its_line_through_edits(player):
    editor = player.paste("Trees:\n1. elm - tall\n\n2. oak - old\n3. yew - dark")
    assert sources(editor) == ["[2] 1. elm - tall", "[4] 2. oak - old", "[5] 3. yew - dark"]
    rows = editor.table.rows
    rows.setData(rows.index(1, 0), "red oak")
    rows.change(0, 1, [])
    rows.setData(rows.index(2, 0), "ash")
    assert sources(editor) == ["[4] 2. oak - old", "[5] 3. yew - dark", ""]
    assert not rows.setData(rows.index(0, SOURCE), "typed")


def test_a_stored_list_has_no_lines_to_show(editor):
    assert (editor.table.isColumnHidden(SOURCE), editor.choices.plain.isVisible()) == (True, False)


def test_odd_rows_are_marked_and_found_until_they_are_mended(player):
    editor = player.paste("elm\noak\nyew\nsee page 12\nash\nfir\nbox\nвяз")
    rows = editor.table.rows
    assert [row for row, text in enumerate(sources(editor)) if text.startswith("!")] == [3, 7]
    assert "digits" in rows.data(rows.index(3, 0), Qt.ItemDataRole.AccessibleDescriptionRole)
    assert [player.choose("odd").table.currentIndex().row() for _ in range(3)] == [3, 7, 3]
    rows.setData(rows.index(3, 0), "pine")
    rows.change(7, 8, [])
    assert not editor.odd.isVisible()


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("Tree words\nelm - tall\noak - old", ["Tree words", "elm - tall", "oak - old"]),
        ("word,clue", ["word,clue"]),
    ],
)
def test_one_word_a_line_is_one_click_away_even_after_a_refusal(player, text, plainly):
    assert words(player.paste(text)) != plainly
    assert words(player.choose("one_a_line")) == plainly


def test_another_choice_ends_the_plain_reading(player):
    player.paste("Tree words\nelm - tall\noak - old")
    editor = player.choose("one_a_line")
    pick(editor.choices.separator, "dash")
    assert words(player.dialog()) == ["elm", "oak"]


def test_separator_and_header_can_be_chosen(player):
    editor = player.paste("word,clue\nelm~a,tall\noak~b,old")
    pick(editor.choices.header, False)
    assert words(player.dialog()) == ["word", "elm~a", "oak~b"]
    pick(editor.choices.separator, "")
    player.dialog().findChild(QLineEdit).setText("~")
    assert words(player.choose("confirm")) == ["word,clue", "elm", "oak"]
    assert editor.choices.separator.currentText() == "~"


def test_a_sheet_can_be_chosen(player, write):
    player.window.list_commands.preview(write(workbook(A=[["elm"]], B=[["eel"]]), "a.xlsx"))
    editor = player.dialog()
    assert (words(editor), editor.choices.separator.isVisible()) == (["elm", "eel"], False)
    pick(editor.choices.sheet, "B")
    assert words(player.dialog()) == ["eel"]


def test_the_keyboard_reaches_every_picker_and_keeps_its_place(player):
    editor = player.paste("word\nelm\noak")
    activate(player, editor)
    editor.name.setFocus()
    reached = []
    for _ in range(8):
        press(player, Qt.Key.Key_Tab)
        reached.append(QApplication.focusWidget().objectName())
    pickers = ["language", "one_a_line", "word_column", "clue_column", "separator", "header"]
    assert reached == [*pickers, "other_reading", "entries"]
    editor.choices.header.setFocus()
    press(player, Qt.Key.Key_Up)
    assert (words(editor), editor.choices.header.hasFocus()) == (["elm", "oak"], True)


@pytest.mark.parametrize("by_key", [True, False])
def test_lines_pasted_into_a_word_become_rows(player, editor, by_key):
    QApplication.clipboard().setText("ash\tpale\nfir\tgreen\n")
    editor.table.go_to(0)
    press(player, Qt.Key.Key_F2)
    if by_key:
        press(player, Qt.Key.Key_V, CONTROL)
    else:
        QApplication.focusWidget().paste()
    assert player.dialog().table.rows.entries == [
        TREES[0],
        Entry("ash", "pale"),
        Entry("fir", "green"),
        *TREES[1:],
    ]


@pytest.mark.parametrize(("row", "clues"), [(1, ["tall", "old", "dark"]), (2, ["tall", "", "old dark"])])
def test_lines_pasted_into_a_clue_fill_down_where_there_is_room(player, editor, row, clues):
    QApplication.clipboard().setText("old\ndark")
    editor.table.go_to(row, 1)
    press(player, Qt.Key.Key_F2)
    press(player, Qt.Key.Key_V, CONTROL)
    editor.table.finish_editing()
    assert [entry.clue for entry in editor.table.rows.entries] == clues


def test_added_words_can_be_read_the_other_way(player, editor):
    QApplication.clipboard().setText("ash,fir,box\nbay,fig,gum")
    assert words(player.choose("paste"))[3:] == ["ash", "fir", "box", "bay", "fig", "gum"]
    assert words(player.choose("other_reading"))[3:] == ["ash", "bay"]
    assert player.choose("undo").table.rows.entries == TREES


def replace_all(player, editor):
    QApplication.clipboard().setText("ash\nfir")
    press(player, Qt.Key.Key_A, CONTROL)
    press(player, Qt.Key.Key_Delete)
    press(player, Qt.Key.Key_V, CONTROL)
    assert words(editor) == ["ash", "fir"]


@pytest.mark.parametrize(
    "change",
    [
        lambda _, editor: editor.name.setText("Wood"),
        lambda _, editor: pick(editor.choices.language, "cy"),
        replace_all,
    ],
)
def test_escape_asks_before_it_loses_anything(player, editor, change):
    change(player, editor)
    assert press(player, Qt.Key.Key_Escape).objectName() == "message_dialog"


def test_escape_does_not_ask_when_nothing_has_changed(player, editor):
    assert press(player, Qt.Key.Key_Escape) is editor.parent()


def test_every_change_can_be_undone_and_redone(player, editor):
    states = [list(TREES)]
    editor.table.rows.setData(editor.table.rows.index(3, 3), "n.")
    states.append([*TREES, Entry("", note="n.")])
    editor.table.go_to(0, 1)
    press(player, Qt.Key.Key_Delete)
    states += [[Entry("elm"), *states[-1][1:]], []]
    replace_all(player, editor)
    for state in reversed(states):
        assert press(player, Qt.Key.Key_Z, CONTROL).table.rows.entries == state
    assert not editor.undo.isEnabled()
    for state in states[1:]:
        assert player.choose("redo").table.rows.entries == state


@pytest.mark.parametrize(
    ("answer", "kept"),
    [("keep_both", {"Trees": "ash", "Trees (2)": "fir"}), ("replace", {"Trees": "fir"})],
)
def test_another_windows_change_is_not_overwritten_unasked(player, editor, start, answer, kept):
    other = start().library
    other.save(other.mine()[0].id, "Trees", ENGLISH, [Entry("ash"), *TREES[1:]])
    editor.table.rows.setData(editor.table.rows.index(0, 0), "fir")
    assert player.choose("save").objectName() == "conflict_dialog"
    assert saved(player)["Trees"][0].word == "ash"
    assert player.choose(answer) is None
    assert {title: entries[0].word for title, entries in saved(player).items()} == kept


def test_selecting_everything_does_not_visit_every_row(play, monkeypatch):
    visited, flags = set(), EntryModel.flags
    monkeypatch.setattr(
        EntryModel, "flags", lambda model, index: visited.add(index.row()) or flags(model, index)
    )
    player = play()
    editor = player.paste("\n".join(f"w{number}" for number in range(3000)))
    activate(player, editor)
    press(player, Qt.Key.Key_A, CONTROL)
    editor.grab()
    assert editor.table.selectionModel().isSelected(editor.table.rows.index(2999, 0))
    assert len(visited) < 100


def test_running_out_of_memory_is_said(player, monkeypatch):
    monkeypatch.setattr(list_editor, "read_string", lambda *_: bytearray(2**60))
    assert "not enough memory" in player.paste("elm").problem.text()


def tour(player, write):
    """Stops at every state of the editor that the main tour does not."""
    advice = [["Впишите по одному слову в каждую строку."]]
    book = workbook(
        Слова=[["вяз", "дуб", "тис"], ["ель", "бук", "ива"], ["граб", "клён", "липа"]], Ещё=advice * 2
    )
    player.window.list_commands.preview(write(book, "урок.xlsx"))
    editor = player.dialog()
    yield
    before = editor.doubt.sentence.text()
    assert player.choose("next_doubt").doubt.sentence.text() != before
    editor.reject()
    player.window.list_commands.preview(write("вяз,дуб,тис\nель,бук,ива", "урок.txt"))
    editor = player.dialog()
    for question in Question:
        editor.doubt.show_doubts(
            [Doubt(question, ReadOptions(encoding="cp1251", separator=";"), "вяз " * 7)] * 2
        )
        yield
    pick(editor.choices.separator, "")
    yield
    player.choose("cancel")
    assert player.choose("save") is None
    player["my_lists_action"].trigger()
    player.choose("edit")
    player.game.library.rename(player.game.snapshot.choices.list, "другой")
    assert player.choose("save").objectName() == "conflict_dialog"
    yield


@pytest.mark.parametrize("code", ["de", "ar"])
def test_no_text_is_missed_or_clipped_in_the_smallest_window(speak, play, write, code):  # noqa: F811
    speak(code)
    player = play(source=str(write("вяз", "один.txt")))
    player.window.resize(640, 480)
    faults = set()
    for _ in tour(player, write):
        # Five pickers in a row have no room for made-up padding. Real translations are tried below.
        faults |= {*missed(player), *clipped(player, but=QComboBox)}
        windows = [
            each for each in player.window.findChildren(QWidget) if each.isWindow() and each.isVisible()
        ]
        faults |= {str(each.size()) for each in windows if each.width() > 640 or each.height() > 480}
    assert sorted(fault[:120] for fault in faults) == []


@pytest.mark.parametrize("code", SHIPPED)
def test_no_shipped_translation_is_clipped_in_the_smallest_window(system_language, play, write, code):
    need_fonts_for(LANGUAGES[code].native_name)
    system_language(code)
    player = play(source=str(write("вяз", "один.txt")))
    player.window.resize(640, 480)
    assert sorted({fault[:120] for _ in tour(player, write) for fault in clipped(player)}) == []


def test_every_doubt_is_a_message(speak):  # noqa: F811
    speak("de")
    other = ReadOptions(encoding="8", separator="\t")
    assert [
        each for each in Question if re.search("[A-Za-z]", "".join(doubt_wording(Doubt(each, other))))
    ] == []
