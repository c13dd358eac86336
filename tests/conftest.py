import os
import sys
from contextlib import ExitStack, closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest
from hypothesis import settings

from hangman_gui import garbage
from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.qt.startup.preflight import explain_import_error

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # Offscreen, Qt does not ask Windows for its fonts.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
os.environ["LANGUAGE"] = "en_US"
# No test may make a noise on the machine's own speakers.
os.environ["PULSE_SERVER"] = os.environ["PIPEWIRE_REMOTE"] = "unix:/nonexistent"
os.environ |= {"SPEECHD_ADDRESS": "unix_socket:/nonexistent", "SPEECHD_CMD": "/bin/false"}
# Nor may one reach its printers.
os.environ["CUPS_SERVER"] = "/nonexistent"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")
garbage.take_over()


@pytest.fixture(autouse=True)
def _collect_garbage():
    """As the window does when it is idle."""
    yield
    garbage.collect_if_due()


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    """Where Qt cannot load at all, as on some servers, the game's own advice takes a traceback's place."""
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        raise pytest.UsageError(explain_import_error(error)) from None


@pytest.fixture(scope="session")
def qapp_args():
    return ["tests", "-style", "fusion"]


@pytest.fixture(scope="session")
def qapp_cls():
    from hangman_gui.qt.app import Application

    return Application


@pytest.fixture(scope="session")
def qapp(qapp):
    if sys.platform == "win32":
        from PySide6.QtGui import QFontDatabase

        # Qt passes over the collections in its font folder, which hold the East Asian and Indic fonts.
        for collection in Path(os.environ["QT_QPA_FONTDIR"]).glob("*.ttc"):
            QFontDatabase.addApplicationFont(str(collection))
    return qapp


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HANGMAN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


class Clock:
    def __init__(self):
        self.now = datetime(2027, 3, 28, 9, 30, tzinfo=timezone(timedelta(hours=2)))

    def __call__(self):
        return self.now

    def wait(self, **time):
        self.now += timedelta(**time)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start(home, clock):
    """Starts the game as a new process would, with these command-line options."""
    with ExitStack() as games:
        yield lambda elsewhere=None, system_language="en", **request: games.enter_context(
            closing(Game(elsewhere or home, Request(**request), clock, system_language))
        )


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def menus(start, tmp_path, qapp):
    """The keys that reach each action of the menus, for the monkey."""
    import shiboken6

    from hangman_gui.qt.controller import Controller
    from hangman_gui.qt.main_window import MainWindow
    from tests.desktop.monkey import menu_paths

    window = MainWindow(Controller(start(tmp_path / "another home")))
    window.add_commands()
    paths = menu_paths(window)
    shiboken6.delete(window)  # At once, or its timers would fire in a later test.
    return paths
