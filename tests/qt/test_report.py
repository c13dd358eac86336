import csv
import io
import re
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFileDialog

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.engine.rules import GENTLE, STANDARD
from hangman_gui.game.game import Game
from hangman_gui.game.homework_files import read, result_bytes
from hangman_gui.importing.export import as_csv as list_as_csv
from hangman_gui.model.homework import Look
from hangman_gui.model.lists import as_a_test
from hangman_gui.model.report import Line, Tally, report_of
from hangman_gui.model.terms import Choices, Terms
from hangman_gui.qt import region
from hangman_gui.qt.dialogs.classroom.print_list import PrintListDialog
from hangman_gui.qt.dialogs.classroom.report_table import as_csv
from hangman_gui.qt.paper.document import as_pdf
from hangman_gui.qt.paper.report import report_on_paper
from hangman_gui.words.limits import unwatched
from hangman_gui.words.word_list import Entry
from tests.game.test_reports import answered
from tests.machine import need, need_fonts_for
from tests.playing import secret
from tests.qt.test_class import drop, grid, pick, save_as  # noqa: F401
from tests.qt.test_paper import places_in, text_of

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")
WORDS = [Entry("otter", "swims"), Entry("heron", "wades", "Birds")]


@pytest.fixture
def teacher(start, play):
    game = start()
    game.choose_list(game.library.save("mine:1", "Week", ENGLISH, WORDS))
    game.classroom.add_players(["Ann Lee", "Ann Roy", "Bo"], Choices())
    return play()


@pytest.fixture
def region_of(monkeypatch, qapp):
    return lambda name: monkeypatch.setattr(region, "system_locale", lambda: QLocale(name))


def test_the_teacher_is_asked_about_namesakes_and_then_finishes_the_week(teacher, write):
    sent = (
        answered("Ann", "a" * 24, "heron", found=False, wrote="<b>herun"),
        answered("ann", "b" * 24, misses=9),
    )
    drop(teacher.window, *(write(result_bytes(each), f"{n}.hangman-result") for n, each in enumerate(sent)))
    asking = teacher.dialog()
    assert [box.currentText() for box in asking.boxes] == ["Decide later", "Decide later"]
    for sender, box in zip(asking.senders, asking.boxes, strict=True):
        box.setCurrentText({"0.hangman-result": "Ann Lee", "1.hangman-result": "Ann Roy"}[sender.file])
    report = teacher.choose("confirm")
    assert grid(report, first=0) == {
        "Words right": [None, "0/2", "1/2"],
        "Wrong guesses": [None, "0", "9"],
        "heron": ["0%", "× <b>herun", None],
        "otter": ["100%", None, "9"],
    }
    header = report.table.horizontalHeader()
    assert header.height() >= 2 * header.fontMetrics().height()
    assert report.absent.text() == "Nothing yet from 1 pupil: Bo"

    teacher.choose("missed")
    report.give.trigger()
    assert teacher.choose("confirm").note.text() == "3 pupils now have Week: missed words."
    teacher.game.switch_to(teacher.game.classroom.player_named("Bo").id)
    assert teacher.game.library.contents(teacher.game.snapshot.list_id)[1] == WORDS[1:]


def test_the_missed_words_are_printed_and_sent_home_from_the_report(teacher, write, save_as, qtbot):  # noqa: F811
    sent = answered("Bo", "a" * 24, "heron", found=False, wrote="herun")
    drop(teacher.window, write(result_bytes(sent), "bo.hangman-result"))
    report = teacher.dialog()
    teacher.choose("missed")
    qtbot.waitUntil(report.print.isEnabled)
    assert isinstance(teacher.choose("print_report"), PrintListDialog)
    teacher.choose("close")
    report.send.trigger()
    path = save_as("missed.hangman")
    teacher.choose("save")
    assert [entry.word for entry in read(path).entries] == ["heron"]


def test_the_same_words_as_homework_and_as_a_test_keep_their_files_and_reports_apart(
    teacher, play, tmp_path, monkeypatch
):
    need("pdftotext")
    folder = tmp_path / "shared"
    folder.mkdir()
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *asked: (str(folder / Path(asked[2]).name), "")
    )
    for spell in (False, True):
        teacher["save_homework_action"].trigger()
        pick(teacher.dialog().task, spell)
        teacher.choose("save")
        teacher.choose("close")
    pupil = play(elsewhere=tmp_path / "pupil")
    for name, heading in (("Week", "Homework · Week"), ("Spelling test · Week", "Spelling test · Week (2)")):
        pupil.window.class_commands.open([folder / f"{name}.hangman"], "Bo")
        assert pupil["list_button"].text() == heading
        for _ in WORDS:
            word = secret(pupil.game)
            pupil.game.solve(word)
            pupil.game.write(word.replace("heron", "herun"))
            pupil.game.write(word)
            if not pupil.game.snapshot.lap.ends:
                pupil.game.new_word()
        pupil["save_results_action"].trigger()

    assert "“Spelling test · Week”" in (folder / "Spelling test · Week - Bo.hangman-result").read_text(
        "utf-8"
    )
    drop(
        teacher.window,
        folder / "Week - Bo.hangman-result",
        folder / "Spelling test · Week - Bo.hangman-result",
    )
    teacher.choose("close")
    teacher["report_action"].trigger()
    report = teacher.dialog()
    assert (report.lists.currentText(), report.table.model().headings) == (
        "Spelling test · Week",
        ["Spelt right", "Bo"],
    )
    assert grid(report, first=0) == {
        "Words right": [None, "1/2"],
        "heron": ["0%", "× herun"],
        "otter": ["100%", "✓"],
    }
    (path := folder / "out.pdf").write_bytes(as_pdf(report_on_paper(report.report, "Week", ""), unwatched))
    for text in (report.legend.text(), as_csv(report.report).decode(), text_of(path)):
        assert not re.search("found|guess|help", text, re.IGNORECASE)
    pick(report.lists, "mine:1")
    assert grid(teacher.dialog()) == {"heron": ["100%", "✓"], "otter": ["100%", "✓"]}
    pick(report.lists, as_a_test("mine:1"))
    teacher.dialog()
    teacher.choose("missed")
    assert teacher.game.library.contents(teacher.game.snapshot.choices.list)[1] == WORDS[1:]
    assert report.lists.currentText() == "Week: missed words"


def test_the_homework_dialog_opens_as_it_was_last_saved(teacher, play, save_as):  # noqa: F811
    for spell in (True, False):
        teacher["save_homework_action"].trigger()
        dialog = teacher.dialog()
        assert dialog.task.currentData() != spell
        pick(dialog.task, spell)
        save_as("week.hangman")
        assert "Saved as" in teacher.choose("save").note.text()
        pick(dialog.task, not spell)
        assert "Saved as" not in dialog.note.text()
        teacher.choose("close")
        teacher = play()


def test_homework_has_a_set_of_rules_or_the_teachers_own(teacher, save_as):  # noqa: F811
    own, path = replace(STANDARD, guesses=4), save_as("week.hangman")
    teacher.window.controller.run(Game.choose_terms, Terms(own))
    teacher["save_homework_action"].trigger()
    teacher.choose("save")
    assert read(path).assignment.terms.rules == own
    teacher.dialog().rules.setCurrentText("Gentle")
    teacher.choose("save")
    assert read(path).assignment.terms.rules == GENTLE


def test_homework_is_saved_as_it_was_set_up_and_names_no_pupil(teacher, save_as):  # noqa: F811
    teacher["scene_flower_action"].trigger()
    teacher["save_homework_action"].trigger()
    dialog = teacher.dialog()
    dialog.lower_case.click()
    pick(dialog.task, True)
    path = save_as("week.hangman")
    teacher.choose("save")
    assignment = read(path).assignment
    assert (assignment.look, assignment.terms.spell, dialog.rules.isVisible()) == (
        Look("flower", True),
        True,
        False,
    )
    assert "This is homework" in path.read_text("utf-8")
    assert "Ann" not in repr(read(path).assignment)


def test_500_players_are_in_short_menus_in_their_order(play):
    player, names = play(), [f"Pupil {number}" for number in range(1, 500)]
    player.game.classroom.add_players(names, Choices())
    menu = player.window.menus.player_menu
    for _ in range(2):
        menu.aboutToShow.emit()
    groups = [each.actions() for each in player.window.class_commands._submenus]
    assert [action.text() for group in groups for action in group] == ["Player 1", *names]
    assert max(map(len, [menu.actions(), *groups])) < 30
    groups[-1][-1].trigger()
    assert player.game.snapshot.player.name == "Pupil 499"


@pytest.mark.parametrize(
    ("locale", "names"),
    [
        ("pl_PL", ["ala", "Lena", "Łukasz", "Uczeń 2", "Uczeń 10", "Zofia"]),
        ("sv_SE", ["Zara", "Åsa"]),
        ("C", ["Åsa", "B 2", "B 10"]),
    ],
)
def test_names_sort_as_the_region_has_them(region_of, locale, names):
    region_of(locale)
    assert region.collated(reversed(names)) == names


@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows has a setting for it.")
@pytest.mark.parametrize(
    ("locale", "separator"), [("en_GB", ","), ("de_DE", ";"), ("de_CH", ";"), ("es_MX", ",")]
)
def test_a_csv_has_the_regions_separator_and_spellings_stay_text(region_of, locale, separator):
    region_of(locale)
    report = report_of([Line("=Ann", "", "otter", Tally(1, wrote=('=a;"b",c',)))], everyone=["=Ann", "@Bo"])
    rows = list(csv.reader(io.StringIO(as_csv(report).decode("utf-8-sig")), delimiter=separator))
    assert [row[-2:] for row in rows[:3]] == [
        ["'=Ann", "'@Bo"],
        ['missed · wrote =a;"b",c', ""],
        ["0 of 1", "nothing yet"],
    ]


def test_a_csv_does_not_call_unknown_wrong_guesses_none(region_of):
    region_of("en_GB")
    report = report_of([Line("Ann", "", "otter", Tally(1, 1, untold=1))])
    assert "?" in as_csv(report).decode().splitlines()[1]


def test_a_list_exported_with_semicolons_reads_back(start, write):
    entries = [Entry("otter", "swims, dives; eats", "=Mammals"), Entry("heron")]
    game = start(source=str(write(list_as_csv(entries, ENGLISH, ";"), "week.csv")))
    assert game.library.contents(game.snapshot.list_id)[1] == entries


@pytest.mark.parametrize(("language", "from_the_right"), [("en", False), ("ar", True)])
def test_the_pdf_runs_as_the_window_does_and_says_what_was_written(
    system_language, write, language, from_the_right
):
    need("pdftotext", "pdfinfo")
    need_fonts_for("قطة")
    system_language(language)
    report = report_of([Line("Ann", "", "otter", Tally(1, wrote=("<i>oter",)))], everyone=["Ann", "Bo"])
    path = write(as_pdf(report_on_paper(report, "Week", ""), unwatched), "out.pdf")
    assert ("<i>oter" in text_of(path), "Bo" in text_of(path)) == (True, True)
    assert next(left > 300 for word, left, *_ in places_in(path) if word == "otter") == from_the_right
