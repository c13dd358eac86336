import os
import subprocess
import sys

import pytest

from hangman_gui.bundled import bundled
from hangman_gui.qt import fonts
from tests.machine import need_fonts_for

# Prints the notice, dismisses it, and prints the next word's.
PLAY = """
import sys
from PySide6.QtWidgets import QApplication
from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.home import home
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.main_window import MainWindow

application = QApplication([])
window = MainWindow(Controller(Game(home(), Request(source=sys.argv[1]))))
print(window.board.notices.label.text())
window.board.notices.dismiss.click()
window.menus.new_word.trigger()
print(window.board.notices.label.text())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only fontconfig can hide the system's fonts")
@pytest.mark.parametrize(
    ("words", "package"),
    [
        ("学校\n学生", "fonts-noto-cjk"),
        ("किताब\nपानी", "fonts-noto-core"),
        ("word\tclue\nschool\t학교\npupil\t학생", "fonts-noto-cjk"),
        ("кошка\nсобака", None),
        ("girafe\t🦒\nélan\t🫎", None),
    ],
    ids=["Chinese", "Hindi", "Korean clues", "Russian", "pictures"],
)
def test_with_no_font_for_a_list_the_player_is_told_once_what_to_install(write, words, package):
    no_fonts = {"FONTCONFIG_FILE": str(write("<fontconfig/>", "fonts.conf"))}
    command = [sys.executable, "-c", PLAY, write(words)]
    said = subprocess.check_output(command, env=os.environ | no_fonts, cwd=bundled(""), text=True)
    first, second = said.splitlines()
    assert f"({package} on Debian or Ubuntu)" in first if package else first == ""
    assert second == ""


@pytest.mark.parametrize("word", ["学校", "किताब", "학교", "λόγος"])
def test_with_a_font_nothing_is_said(play, qapp, word):
    need_fonts_for(word)
    assert not play(word=word)["notice"].isVisible()


def test_english_asks_qt_about_no_letter(play, monkeypatch):
    monkeypatch.delattr(fonts, "QFontMetrics")
    assert not play()["notice"].isVisible()
