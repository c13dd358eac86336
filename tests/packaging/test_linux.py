import os
import subprocess

import pytest

from hangman_gui.game.homework_files import homework_bytes
from tests.desktop.monkey import let_loose
from tests.desktop.portal import Session
from tests.desktop.screen import A_LETTER, Screen, latest, stored, wait_for, wait_for_moves
from tests.desktop.test_portal import open_a_list_in_the_desktops_dialog
from tests.desktop.test_sound import hear_every_effect, play_with_no_sound_server, type_words_at_speed
from tests.desktop.test_speech import hear_the_word
from tests.game.test_homework import WEEK
from tests.packaging.conftest import only_on
from tests.packaging.samples import APPLE, APPLE_RED, LISTS, WORD

pytestmark = only_on("linux")


def test_a_round_by_mouse_and_dead_key_across_a_restart(programs, screen, home):
    screen.run("setxkbmap", "fr")
    game = screen.launch([programs.gui, "--word", "bâtê", "--language", "fr", "--strict-accents"])
    window = screen.xdotool("getwindowfocus")
    wait_for(lambda: "_NET_WM_ICON(CARDINAL)" in screen.run("xprop", "-id", window).stdout)
    screen.click(*A_LETTER)
    wait_for_moves(home, 1)
    screen.xdotool("key", "dead_circumflex", "e", "b")
    assert wait_for_moves(home, 3)[2:] == "+ê+b"
    game.kill()
    wait_for(lambda: not screen.xdotool("search", "--name", "^Hangman$"))

    screen.launch([programs.gui])
    screen.xdotool("key", "t")
    wait_for_moves(home, 4)
    screen.xdotool("key", "dead_circumflex", "a")
    assert wait_for_moves(home, 5)[2:] == "+ê+b+t+â"
    assert latest(home, "result") == ("won",)


def test_every_dialog_loads(programs, screen, home):
    screen.launch([programs.gui, "--word", "at"])
    screen.xdotool("type", "at")
    titles = {"ctrl+r": "Review", "ctrl+i": "Statistics", "ctrl+t": "Play together", "ctrl+v": "Word list"}
    for key, title in (
        titles | {"ctrl+shift+l": "My lists", "F1": "How to play", "ctrl+l": "What to play"}
    ).items():
        screen.xdotool("key", key)
        screen.wait_for_window(title)
        screen.xdotool("sleep", 0.7, "key", "Escape")
        screen.wait_for_window()
    assert not (home / "errors.log").exists()


def test_the_desktops_file_dialog(programs, screen, write, tmp_path):
    open_a_list_in_the_desktops_dialog(Session(screen, tmp_path), [programs.gui], write(APPLE))


@pytest.mark.parametrize("name", LISTS)
def test_every_format(programs, screen, home, write, name):
    screen.launch([programs.gui, write(LISTS[name], name)])
    assert stored(home, "SELECT word FROM entries ORDER BY position") == (WORD,)


def test_a_picture_is_drawn(programs, write, tmp_path):
    with Screen("1280x900", "-fbdir", tmp_path) as screen:
        screen.launch([programs.gui, write(APPLE)])
        red = APPLE_RED.to_bytes(3, "little")
        wait_for(lambda: (tmp_path / "Xvfb_screen0").read_bytes().count(red) > 1000)


def test_a_translation_with_its_own_words_and_shortcuts(programs, screen, home, monkeypatch):
    screen.run("setxkbmap", "ru")
    monkeypatch.setenv("LANGUAGE", "ru")
    screen.launch([programs.gui])
    screen.xdotool("key", "ctrl+Cyrillic_pe")
    wait_for(lambda: stored(home, "SELECT language FROM rounds WHERE result = 'lost'") == ("ru",))
    screen.xdotool("key", "F1")
    screen.wait_for_window("Как играть")
    assert not (home / "errors.log").exists()


def test_sound(programs, screen, home, tmp_path):
    hear_every_effect(screen, [programs.gui], home, tmp_path)


def test_fast_typing(programs, screen, home, tmp_path):
    words = 500 if os.environ.get("HANGMAN_TEST_LONG") else 30
    type_words_at_speed(screen, [programs.gui], home, tmp_path, words)


@pytest.mark.skipif(not os.environ.get("HANGMAN_TEST_LONG"), reason="runs with HANGMAN_TEST_LONG=1")
def test_a_monkey_breaks_nothing(programs, screen, menus, home, tmp_path):
    let_loose(screen, [programs.gui], menus, home, tmp_path, int(os.environ.get("HANGMAN_TEST_SEED", "2")))


def test_silence(programs, screen, home, tmp_path):
    play_with_no_sound_server(screen, [programs.gui], home, tmp_path)


def test_speech(programs, screen, tmp_path):
    hear_the_word(screen, [programs.gui], tmp_path)


def test_homework_by_argument_reaches_the_report(programs, screen, home, write, tmp_path):
    path = write(homework_bytes(WEEK), "week.hangman")
    screen.launch([programs.gui, path, "--player", "Ann"])
    screen.xdotool("key", "ctrl+g")
    wait_for(lambda: latest(home, "result") == ("lost",))
    assert "Ann\tWeek 1\t" in subprocess.check_output([programs.cli, "report"], text=True)
    screen.xdotool("key", "ctrl+shift+r")
    screen.wait_for_window("Report")
    screen.xdotool("sleep", 1, "key", "alt+p")
    screen.wait_for_window("Print")
    screen.xdotool("sleep", 0.5, "key", "alt+s")
    screen.wait_for_window("Export")
    screen.xdotool("sleep", 0.7, "type", f"{tmp_path}/out.pdf")
    screen.xdotool("key", "Return")
    wait_for((tmp_path / "out.pdf").exists)
    assert "Week 1" in subprocess.check_output(["pdftotext", tmp_path / "out.pdf", "-"], text=True)
