import csv
import io
import re
import subprocess
from dataclasses import replace
from unicodedata import normalize

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QPlainTextEdit

from hangman_gui import __main__ as gui
from hangman_gui.engine import CLASSIC, STANDARD
from hangman_gui.engine.languages import ENGLISH
from hangman_gui.engine.rules import GENTLE
from hangman_gui.game.game import Game
from hangman_gui.game.homework_files import homework_bytes
from hangman_gui.model.origins import Contest
from hangman_gui.model.report import Line, Tally, report_of
from hangman_gui.qt.paper.document import as_pdf
from hangman_gui.qt.paper.report import report_on_paper
from hangman_gui.words.limits import unwatched
from hangman_gui.words.shipped.catalogue import built_in
from hangman_gui.words.word_list import Entry
from tests.game.test_homework import WEEK
from tests.machine import need, need_fonts_for
from tests.playing import secret, win

pytestmark = pytest.mark.filterwarnings(
    "ignore:.*QDragEnterEvent"
)  # The newer form is missing from older Qt.


def pick(box, data):
    box.setCurrentIndex(box.findData(data))
    box.activated.emit(box.currentIndex())


def drop(widget, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(widget, QDragEnterEvent(QPointF(9, 9).toPoint(), *how))
    QApplication.sendEvent(widget, QDropEvent(QPointF(9, 9), *how))


def grid(dialog, first=2):
    """The report's rows, after its two of totals."""
    model = dialog.table.model()
    return {
        model.headerData(row, Qt.Orientation.Vertical): [
            model.index(row, n).data() for n in range(model.columnCount())
        ]
        for row in range(first, model.rowCount())
    }


@pytest.fixture
def save_as(monkeypatch, tmp_path):
    def answer(name):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / name), ""))
        return tmp_path / name

    return answer


def test_a_solo_player_sees_nothing_of_it(play):
    player = play()
    assert not any(player[name].isVisible() for name in ("player_button", "scoreboard", "say_button"))
    assert not any(player[f"{name}_action"].isVisible() for name in ("end_match", "save_results"))


def test_custom_rules_are_remembered_and_have_their_own_statistics(play):
    player = play(word="tact")
    player["rules_custom_action"].trigger()
    form = player.dialog().form
    pick(form.base, "classic")
    pick(form.guesses, 4)
    pick(form.help_cost, 2)
    form.first_letter.click()
    player.choose("play")
    assert (player["progress"].text(), player["guesses_left"].text()) == ("T _ _ T", "4 guesses left")
    assert (player["rules_button"].text(), player["rules_standard_action"].isChecked()) == ("Custom", False)
    player.type("ac")
    player = play()
    assert player.game.snapshot.terms.rules == replace(CLASSIC, guesses=4, help_cost=2, first_letter=True)
    player["statistics_action"].trigger()
    dialog = player.dialog()
    assert (
        dialog.rules.currentText()
        == "Classic · 4 guesses · vowels cost 1 · Help costs 2 · first letter given"
    )
    assert dialog.figures[0].text() == "1"
    dialog.rules.setCurrentIndex(1)
    assert dialog.figures[0].text() == "0"


@pytest.mark.parametrize("guesses", [3, 12, 26])
def test_every_miss_changes_the_drawing_and_only_the_last_completes_it(play, guesses):
    player = play(word="я", rules=replace(STANDARD, guesses=guesses, vowel_cost=1))
    player["animate_on_action"].trigger()
    pictures = []
    for letter in "абвгдежзийклмнопрстуфхцчшщ"[:guesses]:
        assert "10 of" not in player["gallows"].accessibleName()
        player.type(letter)
        assert player["gallows"].grab().toImage() not in pictures
        pictures.append(player["gallows"].grab().toImage())
    assert "10 of" in player["gallows"].accessibleName()


@pytest.mark.parametrize(
    ("word", "shown"), [("Paris", "P a r i s"), ("PARIS", "p a r i s"), ("paris", "p a r i s")]
)
def test_lower_case_keeps_a_names_capital(play, word, shown):
    player = play(word=word)
    player["lower_case_on_action"].trigger()
    player.type("PARIS")
    assert (player["progress"].text(), player["letter_p"].text()) == (shown, "p")


def test_a_class_is_pasted_and_a_player_is_two_clicks_away(play, qtbot):
    player = play()
    player["players_action"].trigger()
    player.choose("add").findChild(QPlainTextEdit).setPlainText("Ann\nR&D <b>\nann")
    assert player.choose("confirm").note.text() == "3 players were added."
    player.choose("add").findChild(QPlainTextEdit).setPlainText("ann")
    assert player.choose("confirm").note.text() == "0 players were added.\nann: Another player has that name."
    player.choose("close")
    player.click("player_button")
    menu = player.window.menus.player_menu
    action = next(each for each in menu.actions() if each.text() == "R&&D <b>")
    qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    assert player["player_button"].accessibleName() == "Player: R&D <b>"


def test_rename_and_a_delete_that_asks_first(play):
    player = play(player="Ann")
    player["players_action"].trigger()
    name = player.choose("rename").findChild(QLineEdit)
    name.setText("player 1")
    assert player.choose("confirm").isAncestorOf(name)
    name.setText("Anna")
    player.choose("confirm")
    player.choose("delete")
    player.choose("cancel")
    assert player["player_button"].text() == "Anna"
    player.choose("delete")
    player.choose("confirm")
    assert (player["player_button"].isVisible(), player["delete"].isEnabled()) == (False, False)


def test_homework_goes_to_a_pupil_and_the_results_come_back(play, write, save_as, tmp_path):
    teacher = play(source=str(write("otter\tswims\nheron\twades", "Week 1.txt")), rules=GENTLE)
    teacher["save_homework_action"].trigger()
    assert "no security" in teacher.dialog().note.text()
    save_as("week")
    teacher.choose("save")
    teacher.choose("close")

    pupil = play(elsewhere=tmp_path / "pupil")
    drop(pupil.window, tmp_path / "week.hangman")
    assert pupil.choose("start").problem.text() == "A name has 1 to 40 characters."
    pupil.dialog().name.setText("Ann")
    assert pupil.choose("start") is None
    assert (pupil["list_button"].text(), pupil["rules_button"].text()) == ("Homework · Week 1", "Gentle")
    for _ in range(2):
        pupil.type("otter") if secret(pupil.game) == "otter" else pupil["give_up_action"].trigger()
        pupil.click("next_button")
    results = save_as("ann.hangman-result")
    assert "Send this file" in pupil.choose("save").note.text()

    teacher["report_action"].trigger()
    cut = write(results.read_bytes()[:60], "bo.hangman-result")
    drop(teacher.dialog(), results, results, cut, tmp_path / "week.hangman")
    dialog = teacher.choose("confirm")
    assert grid(dialog) == {"heron": ["0%", "×"], "otter": ["100%", "✓"]}
    assert dialog.note.text() == (
        "1 result file was added. 1 held nothing new. bo.hangman-result is incomplete, or has been changed."
        " Ask for it to be sent again. week.hangman is the homework itself, not a pupil's results."
    )
    dialog.forget.trigger()
    assert grid(teacher.choose("confirm")) == {}


def test_a_bad_homework_argument_gets_one_line(write, capsys):
    assert gui.main([str(write("Hangman homework 7\n", "week.hangman"))]) == 2
    assert "week.hangman comes from a newer version" in capsys.readouterr().err


def test_the_report_by_period_and_its_text_stays_text(play, start, clock, save_as):
    game = start(player="=Ann <b>")
    game.choose_list(game.library.save(None, "@Week", ENGLISH, [Entry("+otter")]))
    game.give_up()
    clock.wait(days=10)
    game.new_word()
    game.help()
    win(game)
    player = play()
    player["report_action"].trigger()
    assert grid(player.dialog()) == {"+otter": ["50%", "1/2!"]}
    path = save_as("out.csv")
    player.choose("csv")
    player.choose("copy")
    expected = [
        ["Word", "Played", "Found", "With Help", "Wrong guesses", "'=Ann <b>"],
        ["'+otter", "2", "1", "1", "0", "1 of 2, 1 with Help"],
        ["Words right", "", "", "", "", "0 of 1"],
        ["Wrong guesses", "", "", "", "", "0"],
    ]
    copied = QApplication.clipboard().mimeData()
    assert list(csv.reader(io.StringIO(path.read_text("utf-8-sig")))) == expected
    assert list(csv.reader(io.StringIO(copied.text()), "excel-tab")) == expected
    assert "=Ann &lt;b&gt;" in copied.html()
    pick(player.dialog().period, 7)
    assert grid(player.dialog()) == {"+otter": ["100%", "!"]}
    path = save_as("out.pdf")
    player.choose("print_report")
    player.choose("pdf")
    assert path.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(("players", "pages"), [(3, 2), (35, 3), (60, 6)])
def test_the_pdf_has_every_name_and_word_within_both_papers(qapp, write, players, pages):
    need("pdftotext", "pdfinfo")  # Poppler has both. Git for Windows has another pdftotext, alone.
    need_fonts_for("学生")
    names = ["<b>Ann</b>", "Мария", "学生", *(f"Pupil{number:02}" for number in range(players - 3))]
    words = built_in("everyday-animals").words()[:45]
    report = report_of(Line(name, "", word, Tally(1, 1)) for name in names for word in words)
    path = write(as_pdf(report_on_paper(report, "<i>Week", "All time"), unwatched), "out.pdf")
    text = normalize("NFKC", subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8"))
    assert [each for each in (*names, *words, "<i>Week") if each not in text] == []
    assert text.count("\f") == pages
    boxes = subprocess.check_output(["pdftotext", "-bbox", path, "-"], encoding="utf-8")
    reach = sorted(max(map(float, re.findall(f'{axis}Max="([\\d.]+)"', boxes))) for axis in "xy")
    assert (reach[0] < 595 - 30, reach[1] < 792 - 30) == (True, True)


def test_a_timer_runs_by_itself(play, qtbot):
    player = play()
    player.window.controller.run(Game.start_match, Contest(("A", "B"), seconds=1, list="everyday"))
    qtbot.waitUntil(lambda: player.game.snapshot.view.over)


@pytest.mark.parametrize("size", [(800, 600), (1024, 768), (1920, 1080)])
def test_on_a_projector_the_word_is_largest_and_20_results_fit(play, write, qtbot, size):
    entries = built_in("everyday-animals").entries[:20]
    player = play(
        source=str(write("word\tclue\n" + "\n".join(f"{each.word}\t{each.clue}" for each in entries)))
    )
    player.window.resize(*size)
    qtbot.waitUntil(lambda: player.board.width() == size[0])
    for _ in entries:
        tiles, scene = player["progress"].boxes().values(), player["gallows"]
        assert min(box.height for box in tiles) > player["letter_a"].height() or len(tiles) > 9
        assert player["progress"].width() * player["progress"].height() > scene.width() * scene.height()
        player["give_up_action"].trigger()
        player.click("next_button")
    dialog = player.dialog()
    QApplication.processEvents()
    assert [(table.rowCount(), table.verticalScrollBar().maximum()) for table in dialog.tables] == [
        (10, 0)
    ] * 2
    assert dialog.size().boundedTo(player.window.size()) == dialog.size()


def test_practice_starts_from_the_picker(play, write, clock):
    player = play(source=str(write("otter")))
    player["give_up_action"].trigger()
    clock.wait(hours=1)
    player.click("list_button")
    card = player["way_practice"]
    assert "1 word to practise" in card.accessibleDescription()
    card.click()
    assert player["list_button"].text() == "Practice · list"
    player.type("otter")
    player.click("next_button")
    player.choose("practise")
    assert player["message"].text().startswith("No word of this list is due")


def test_the_other_way_round_is_offered_only_for_pairs(play, write):
    player = play()
    player.window.menus.words_menu.aboutToShow.emit()
    assert not player["reverse_action"].isVisible()
    player = play(source=str(write("chat\tcat")))
    player.window.menus.words_menu.aboutToShow.emit()
    player["reverse_action"].trigger()
    assert (player["clue"].text(), secret(player.game), player["reverse_action"].isChecked()) == (
        "chat",
        "cat",
        True,
    )


def test_homework_asks_the_name_of_each_child(play, write):
    player, path = play(player="Ann"), write(homework_bytes(WEEK), "week.hangman")
    drop(player.window, path)
    assert player.dialog().name.selectedText() == "Ann"


def test_new_word_between_two_players_turns_swaps(play):
    player = play()
    player.window.controller.run(Game.start_match, Contest(("Ann", "Bo")), Entry("a"))
    assert player["new_button"].text() == "Leave match"
    player.type("a")
    player["new_game_action"].trigger()
    assert player.dialog().findChild(QLabel, "heading").text() == "Bo, set a word for Ann"


def test_full_screen_keeps_the_menus_within_reach(play):
    player = play()
    assert not player["menu_button"].isVisible()
    player["full_screen_action"].trigger()
    player.click("menu_button")
    menu = QApplication.activePopupWidget()
    assert [each.text() for each in menu.actions()] == ["&Game", "&Words", "&View", "&Help"]
    menu.close()
