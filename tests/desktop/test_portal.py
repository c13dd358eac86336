"""The desktop's file dialog, with a real portal, a broken one and none."""

import signal
import sys
from pathlib import Path

import pytest

from hangman_gui.bundled import bundled
from hangman_gui.qt.theme import CONTRAST, DARK
from tests.desktop.portal import Session, uses_the_portal
from tests.desktop.screen import Screen, latest, wait_for

GAME = [sys.executable, "-m", "hangman_gui"]


@pytest.fixture(autouse=True)
def _in_the_project(monkeypatch):
    monkeypatch.chdir(bundled(""))


@pytest.fixture
def session(screen, tmp_path):
    return Session(screen, tmp_path)


def answer(screen, path):
    screen.xdotool("sleep", 0.5, "key", "ctrl+a", "type", path)
    screen.xdotool("sleep", 0.5, "key", "Return")


def open_a_list_in_the_desktops_dialog(session, game, path):
    session.start_portal()
    session.play_with_the_portal(game)
    session.screen.xdotool("key", "ctrl+o")
    assert session.whose_dialog("Open a list") == "desktop"
    session.screen.xdotool("sleep", 0.5, "key", "ctrl+l")
    answer(session.screen, path)
    session.screen.wait_for_window("Word list")


def test_a_list_is_opened(session, home, write):
    open_a_list_in_the_desktops_dialog(session, GAME, write("otter\n", "week 1 #2 100%.txt"))
    wait_for(lambda: session.screen.xdotool("key", "alt+s") or latest(home, "word") == ("otter",))


def test_saving_adds_the_suffix_and_replaces_nothing_unasked(session, screen, write):
    old = write(b"last week's", "Mrs. Lee 1.2.pdf")
    session.start_portal()
    session.play_with_the_portal([*GAME, write("otter\nnewt\n")])
    screen.xdotool("key", "ctrl+p")
    screen.wait_for_window("Print")
    screen.xdotool("sleep", 0.5, "key", "alt+s")

    def save_as(path):
        assert session.whose_dialog("Export") == "desktop"
        answer(screen, path)

    save_as(old.with_suffix(""))
    screen.wait_for_window("Hangman")  # The game's question.
    screen.xdotool("key", "Escape")
    save_as(old)
    screen.wait_for_window("")  # The desktop's question.
    screen.xdotool("key", "Escape")
    save_as(old.with_name("Mrs. Lee 1.3"))
    wait_for(old.with_name("Mrs. Lee 1.3.pdf").exists)
    assert old.read_bytes() == b"last week's"


@pytest.mark.parametrize("fault", ["no bus", "no portal", "no file chooser", "front", "gtk", "own theme"])
def test_otherwise_the_game_starts_without_the_portal_and_has_qts_dialog(session, screen, fault):
    if fault == "no bus":
        session.environment["DBUS_SESSION_BUS_ADDRESS"] = "unix:path=/nonexistent"
    elif fault != "no portal":
        session.start_portal(["Settings"] if fault == "no file chooser" else ["FileChooser", "Settings"])
    if fault == "own theme":
        session.environment["QT_QPA_PLATFORMTHEME"] = "generic"
    elif fault in ("front", "gtk"):  # That half of the portal hangs.
        getattr(session, fault).send_signal(signal.SIGSTOP)
        screen.callback(getattr(session, fault).send_signal, signal.SIGCONT)
    session.environment["XDG_CURRENT_DESKTOP"] = "LXQt"  # On GNOME, pip's Qt would load GTK itself.
    assert not uses_the_portal(session.play(GAME))
    screen.xdotool("key", "ctrl+o")
    assert session.whose_dialog("Open a list") == "game"


@pytest.mark.parametrize(
    ("setting", "theme"),
    [("interface]\ncolor-scheme='prefer-dark'", DARK), ("a11y/interface]\nhigh-contrast=true", CONTRAST)],
    ids=["dark", "contrast"],
)
def test_the_game_follows_the_desktops_colours(tmp_path, setting, theme):
    with Screen("1280x900", "-fbdir", tmp_path) as screen:
        session = Session(screen, tmp_path, f"[org/gnome/desktop/{setting}\n")
        session.start_portal()
        (session.play_with_the_portal if theme is DARK else session.play)(GAME)
        colour = bytes.fromhex(theme.accent[1:])[::-1]
        wait_for(lambda: Path(tmp_path, "Xvfb_screen0").read_bytes().count(colour) > 100)
