import os

from hangman_gui.bundled import bundled
from tests.desktop.monkey import let_loose
from tests.desktop.test_sound import GAME


def test_a_monkey_breaks_nothing(screen, menus, home, tmp_path, monkeypatch):
    monkeypatch.chdir(bundled(""))
    let_loose(screen, GAME, menus, home, tmp_path, seed=int(os.environ.get("HANGMAN_TEST_SEED", "1")))
