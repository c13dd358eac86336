import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QFont, QFontDatabase

from hangman_gui.bundled import bundled
from hangman_gui.qt import fonts
from hangman_gui.qt.theme import font
from hangman_gui.qt.widgets import fitted_label
from tests.machine import lacking, need_fonts_for

with_fontconfig = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has fontconfig")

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
window.add_commands()
print(window.board.notices.label.text())
window.board.notices.dismiss.click()
window.menus.new_word.trigger()
print(window.board.notices.label.text())
"""

MEASURE = """
from PySide6.QtGui import QGuiApplication
from hangman_gui.qt.theme import text_width

application = QGuiApplication([])
print(text_width("The quick brown fox jumps over the lazy dog", 15, False))
"""


def printed(write, settings, *program):
    """By a program that has none of the system's fonts, and these settings for its own."""
    fontconfig = {"FONTCONFIG_FILE": str(write(f"<fontconfig>{settings}</fontconfig>", "fonts.conf"))}
    command = [sys.executable, "-c", *program]
    return subprocess.check_output(command, env=os.environ | fontconfig, cwd=bundled(""), text=True)


@with_fontconfig
def test_text_is_as_wide_whatever_the_systems_hinting(write):
    setting = '<match><edit name="hintstyle"><const>{}</const></edit></match>'
    slight, full = (printed(write, setting.format(style), MEASURE) for style in ("hintslight", "hintfull"))
    assert slight == full


@with_fontconfig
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
    first, second = printed(write, "", PLAY, write(words)).splitlines()
    assert f"({package} on Debian or Ubuntu)" in first if package else first == ""
    assert second == ""


@pytest.mark.parametrize("word", ["学校", "किताब", "학교", "λόγος"])
def test_with_a_font_nothing_is_said(play, qapp, word):
    need_fonts_for(word)
    assert not play(word=word)["notice"].isVisible()


def test_english_asks_qt_about_no_letter(play, monkeypatch):
    monkeypatch.delattr(fonts, "QFontMetrics")
    assert not play()["notice"].isVisible()


def test_a_font_with_tall_lines_does_not_cut_a_short_label(qtbot, monkeypatch):
    tall, text = "Noto Sans Arabic", "بقيت ١٠ فرص"
    if tall not in QFontDatabase.families():
        lacking(tall)

    def font_with_that_fallback(*wanted):
        made = QFont(font(*wanted))
        made.setFamilies([made.family(), tall])
        return made

    monkeypatch.setattr(fitted_label, "font", font_with_that_fallback)
    label = fitted_label.FittedLabel(None, "guesses_left")
    qtbot.addWidget(label)
    label.resize(200, 18)
    label.show_text(text, "black")
    assert label.fitted()[0] == text
