import ctypes
import subprocess
from contextlib import contextmanager

from tests.desktop.screen import latest, running, wait_for
from tests.packaging.conftest import GUI, only_on

pytestmark = only_on("win32")
WM_CLOSE, WM_CHAR = 0x10, 0x102


@contextmanager
def playing(*arguments):
    windows = ctypes.windll.user32
    with running([GUI, *arguments], stdin=subprocess.DEVNULL) as game:
        window = wait_for(lambda: windows.FindWindowW(None, "Hangman"))
        wait_for(lambda: windows.IsWindowVisible(window))
        try:
            yield lambda text: [windows.PostMessageW(window, WM_CHAR, ord(char), 0) for char in text]
        finally:
            windows.PostMessageW(window, WM_CLOSE, 0, 0)
        assert game.wait(60) == 0


def test_a_list_with_an_awkward_name_is_won_across_a_restart(home, write):
    with playing(write("élève\tpupil".encode("cp1252"), "liste d'été.txt")) as type_in:
        type_in("é")
        wait_for(lambda: latest(home, "moves") == ("+e",))
    with playing() as type_in:
        type_in("lv")
        wait_for(lambda: latest(home, "result") == ("won",))
    assert latest(home, "score") == (37,)


def test_the_size():
    assert GUI.stat().st_size <= 32e6
