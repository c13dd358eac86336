"""Every command that writes a file, through Qt's own file dialog."""

import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QProgressDialog, QPushButton

from hangman_gui.bundled import bundled
from hangman_gui.engine.languages import ENGLISH
from hangman_gui.qt.dialogs.classroom import printing
from hangman_gui.words.word_list import Entry
from tests.game.test_homework import WEEK

OLD = b"last week's"
# The menu action, the buttons in the dialogs that it opens, and the file's suffix.
COMMANDS = {
    "homework": ("save_homework", "save", ".hangman"),
    "results": ("save_results", None, ".hangman-result"),
    "list": ("my_lists", "export", ".csv"),
    "report as CSV": ("report", "csv", ".csv"),
    "report as PDF": ("report", "print_report pdf", ".pdf"),
    "sheet as PDF": ("print", "pdf", ".pdf"),
}


class Typist:
    """Types a name into the file dialog, once, and answers any question about replacing a file."""

    def __init__(self, path, replace):
        self.questions = 0
        self._path, self._replace = path, replace
        self._timers = []
        self._look_soon()

    def stop(self):
        for timer in self._timers:
            timer.stop()

    def _look_soon(self):
        # A timer does not fire again while its slot waits for a dialog, so each look has its own.
        self._timers.append(QTimer(singleShot=True, interval=10, timeout=self._look))
        self._timers[-1].start()

    def _look(self):
        self._look_soon()
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QFileDialog) and self._path:
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(self._path))
            self._path = None
            dialog.accept()
        elif isinstance(dialog, QFileDialog):
            dialog.reject()
        elif isinstance(dialog, QMessageBox):
            self.questions += 1
            answers = QMessageBox.StandardButton
            dialog.button(answers.Yes if self._replace else answers.No).click()
        elif dialog and dialog.objectName() == "message_dialog":
            self.questions += 1
            dialog.findChild(QPushButton, "confirm" if self._replace else "cancel").click()


@pytest.fixture
def player(play, start):
    """With a list of their own, homework, and results."""
    game = start()
    game.library.save(None, "Week", ENGLISH, [Entry("otter")])
    game.start_homework(WEEK, "Ann")
    game.give_up()
    return play()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "files").mkdir()
    return tmp_path / "files"


@pytest.fixture(params=COMMANDS)
def command(request):
    return COMMANDS[request.param]


def save(player, command, path, replace):
    """Returns how often the player was asked whether to replace a file."""
    action, button, _ = command
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    typist = Typist(path, replace)
    player[f"{action}_action"].trigger()
    for name in (button or "").split():
        player.choose(name)
    typist.stop()
    while dialog := player.dialog():
        dialog.reject()
    return typist.questions


@pytest.mark.parametrize("name", ["week1", "Mrs. Lee 1.2"])
def test_saving_twice_under_one_name_makes_one_file_with_the_newer_contents(player, command, folder, name):
    path = folder / f"{name}{command[-1]}"
    assert save(player, command, folder / name, replace=True) == 0
    path.write_bytes(OLD)
    questions = save(player, command, folder / name, replace=True)
    assert (list(folder.iterdir()), path.read_bytes() == OLD, questions) == ([path], False, 1)


@pytest.mark.parametrize("with_suffix", [False, True])
def test_no_file_is_replaced_against_the_players_answer(player, command, folder, with_suffix):
    path = folder / f"week1{command[-1]}"
    path.write_bytes(OLD)
    questions = save(player, command, path if with_suffix else folder / "week1", replace=False)
    assert (list(folder.iterdir()), path.read_bytes(), questions) == ([path], OLD, 1)


def test_the_teacher_is_told_when_a_clue_had_to_be_shortened(play, start, folder, monkeypatch):
    game = start()
    game.choose_list(
        game.library.save(None, "From 1.0", ENGLISH, [Entry("otter", "x" * 1001), Entry("newt")])
    )
    player = play()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(folder / "week"), ""))
    player["save_homework_action"].trigger()
    assert "1 entry was shortened" in player.choose("save").note.text()
    player.choose("close")
    player.window.open_file(folder / "week.hangman")
    assert player.dialog().name.accessibleName() == "What is your name?"


@pytest.mark.parametrize("cancelled", [False, True])
def test_pages_are_drawn_on_the_windows_thread_until_cancelled(player, folder, monkeypatch, cancelled):
    threads, as_pdf = [], printing.as_pdf

    def watched(*given):
        threads.append(threading.current_thread())
        if cancelled:
            player.window.findChild(QProgressDialog).cancel()
        return as_pdf(*given)

    monkeypatch.setattr(printing, "as_pdf", watched)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(folder / "out.pdf"), ""))
    player["print_action"].trigger()
    player.choose("pdf")
    assert (threads, (folder / "out.pdf").exists()) == ([threading.main_thread()], not cancelled)


COPY_AND_QUIT = """
from PySide6.QtWidgets import QApplication
from hangman_gui.model.report import Line, Tally, report_of
from hangman_gui.qt.dialogs.classroom.report_table import as_clipboard

application = QApplication([])
application.clipboard().setMimeData(as_clipboard(report_of([Line("Ann", "", "otter", Tally(1, 1))])))
print(*application.clipboard().mimeData().formats())
"""


def test_the_game_ends_cleanly_with_a_report_on_the_clipboard():
    done = subprocess.run([sys.executable, "-c", COPY_AND_QUIT], cwd=bundled(""), stdout=subprocess.PIPE)
    assert (done.returncode, done.stdout.split()) == (0, [b"text/plain", b"text/html"])


def test_every_file_dialog_opens_in_the_folder_that_was_used_last(player, tmp_path, monkeypatch):
    opened_in, folders = [], [tmp_path / name for name in "abcd"]
    for folder in folders:
        folder.mkdir()

    def answer(kind, folder, action, *buttons):
        def dialog(_parent, _title, start, _kinds):
            opened_in.append(Path(start).parent if kind == "getSaveFileName" else Path(start))
            name = str(folder / "week")
            return [name] if kind == "getOpenFileNames" else name, ""

        monkeypatch.setattr(QFileDialog, kind, dialog)
        player[f"{action}_action"].trigger()
        for name in buttons:
            player.choose(name)
        while shown := player.dialog():
            shown.reject()

    answer("getSaveFileName", folders[0], "save_results")
    answer("getOpenFileName", folders[1], "open")
    answer("getOpenFileNames", folders[2], "report", "add")
    answer("getOpenFileName", folders[3], "open")
    folders[3].rmdir()  # As when a memory stick is pulled out.
    answer("getSaveFileName", folders[1], "save_results")
    assert (opened_in[1:4], opened_in[4].is_dir()) == (folders[:3], True)
