import os
import re
import subprocess

import pytest

from hangman_gui.game.homework_files import homework_bytes
from hangman_gui.qt.startup.loading import VOICE_PROCESS
from tests.desktop.screen import latest, running, stored, wait_for
from tests.game.test_homework import WEEK
from tests.packaging import windows
from tests.packaging.conftest import DIST, only_on
from tests.packaging.samples import APPLE, APPLE_RED, LISTS, WORD
from tests.packaging.windows import ALT, CTRL, ENTER, ESCAPE, F1, SHIFT, playing, press, wait_for_window

pytestmark = only_on("win32")


def test_a_list_with_an_awkward_name_is_won_across_a_restart(programs, home, write):
    with playing(programs.gui, write("élève\tpupil", "liste d'été.txt")):
        press("e")
        wait_for(lambda: latest(home, "moves") == ("+e",))
    with playing(programs.gui):
        windows.type_text("lv")
        wait_for(lambda: latest(home, "result") == ("won",))
    assert latest(home, "score") == (37,)


@pytest.mark.parametrize("name", LISTS)
def test_every_format(programs, home, write, name):
    with playing(programs.gui, write(LISTS[name], name)):
        assert stored(home, "SELECT word FROM entries ORDER BY position") == (WORD,)


def test_a_picture_is_drawn_and_sound_loads(programs, home, write):
    with playing(programs.gui, write(APPLE)) as window:
        wait_for(lambda: windows.shows_colour(window, APPLE_RED))
        press("a")
        wait_for(lambda: "qtmultimedia.pyd" in windows.libraries_of(window))
    assert not (home / "errors.log").exists()


def test_a_translation(programs, home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    with playing(programs.gui):
        press(F1)
        wait_for_window("Как играть")
        press(ESCAPE)
        wait_for_window()
    assert latest(home, "language") == ("ru",)


def test_the_process_that_speaks_answers_and_has_its_engine(programs):
    """Whether a word is heard depends on the machine's voices."""
    environment = {**os.environ, VOICE_PROCESS: "1", "QT_DEBUG_PLUGINS": "1", "QT_FORCE_STDERR_LOGGING": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with running([programs.gui], env=environment, **pipes) as voice:
        said = voice.communicate(b"und word\n", timeout=120)[0].decode(errors="replace")
    assert re.search(r'qtexttospeech_\w+\.dll" loaded library', said)
    if not windows.is_wine():  # There, Qt's engine crashes as it starts, in any program.
        assert {"no voice", "no engine"} & set(said.splitlines())


def test_homework_reaches_the_report_and_its_pdf(programs, home, write, tmp_path):
    with playing(programs.gui, write(homework_bytes(WEEK), "week.hangman"), "--player", "Ann"):
        press(CTRL, "g")
        wait_for(lambda: latest(home, "result") == ("lost",))
        press(CTRL, SHIFT, "r")
        wait_for_window("Report")
        press(ALT, "p")
        wait_for_window("Print")
        press(ALT, "s")
        wait_for_window("Export")
        windows.type_text(str(tmp_path / "out.pdf"))
        press(ENTER)
        pdf = wait_for(lambda: next(tmp_path.glob("out*.pdf"), None))
        windows.close(wait_for_window("Print"))
        windows.close(wait_for_window("Report"))
    assert b"/FontFile" in pdf.read_bytes()


def test_the_sizes():
    (installer,) = DIST.glob("release/*-setup.exe")
    assert installer.stat().st_size <= 28e6
    assert (DIST / "Hangman.exe").stat().st_size <= 36e6
