"""These tests use what `python run.py build` made."""

import sys

import pytest

from hangman_gui.bundled import bundled
from tests.desktop.conftest import screen  # noqa: F401

DIST = bundled("dist")
GUI, CLI = {
    "win32": (DIST / "Hangman.exe", DIST / "hangman-cli.exe"),
    "darwin": (
        DIST / "Hangman.app/Contents/MacOS/hangman-gui",
        DIST / "Hangman.app/Contents/MacOS/hangman-cli",
    ),
}.get(sys.platform, (DIST / "hangman-gui/hangman-gui", DIST / "hangman-gui/hangman-cli"))


def only_on(platform):
    return pytest.mark.skipif(sys.platform != platform, reason=f"for {platform}")


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("QT_QPA_PLATFORM")
