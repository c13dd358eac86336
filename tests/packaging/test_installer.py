import ctypes
import os
import subprocess
from pathlib import Path

import pytest

from hangman_gui import __version__
from hangman_gui.game.homework_files import homework_bytes
from tests.desktop.screen import latest, running, stored, wait_for
from tests.game.test_homework import WEEK
from tests.machine import lacking
from tests.packaging import windows
from tests.packaging.conftest import DIST, only_on
from tests.storage.stores import EVERY_ROUND, install

pytestmark = only_on("win32")
LISTED = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Hangman"
STILL_OPEN, NEEDS_ADMINISTRATOR, OLD_WINDOWS = 3, 740, 1150
ME, EVERYONE = "HKEY_CURRENT_USER", "HKEY_LOCAL_MACHINE"


def registered(key, name="", whose=ME):
    import winreg

    try:
        with winreg.OpenKey(getattr(winreg, whose), key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def double_click(path):
    if windows.is_wine():  # Its shell does not read a user's own file types, so this does as Explorer would.
        kind = registered(rf"Software\Classes\{path.suffix}")
        command = registered(rf"Software\Classes\{kind}\shell\open\command").replace("%1", str(path))
        assert ctypes.windll.kernel32.WinExec(command.encode("mbcs"), 1) > 31
    else:
        os.startfile(path)


def installer():
    (found,) = DIST.glob("release/*-setup.exe")
    return found


def run_the_installer(options="", call=subprocess.call):
    return call(f'"{installer()}" /S {options}')


def folders():
    """Where it is installed for me, and for everyone."""
    names = (registered(LISTED, "InstallLocation", whose) for whose in (ME, EVERYONE))
    return tuple(name and Path(name) for name in names)


def shortcut(whose):
    data = os.environ["APPDATA" if whose == ME else "PROGRAMDATA"]
    return Path(data, "Microsoft/Windows/Start Menu/Programs/Hangman.lnk")


def uninstall(whose=ME):
    if command := registered(LISTED, "QuietUninstallString", whose):
        subprocess.call(command)
        wait_for(lambda: not registered(LISTED, "DisplayName", whose))


@pytest.fixture(autouse=True)
def _nothing_installed():
    if any(folders()):
        pytest.skip("it would take the place of the Hangman that is installed")
    yield
    uninstall(ME)
    uninstall(EVERYONE)


@pytest.fixture
def _administrator():
    if not ctypes.windll.shell32.IsUserAnAdmin():
        lacking("an administrator")


@pytest.fixture
def installed(tmp_path):
    folder = tmp_path / "Jeux d'été"
    assert run_the_installer(f"/D={folder}") == 0
    return folder


def test_over_release_1s_data_it_plays_opens_homework_and_leaves_the_data(installed, home, write):
    install(EVERY_ROUND, home)
    (before,) = stored(home, "SELECT count(*) FROM rounds")
    os.startfile(shortcut(ME))
    window = windows.wait_for_window()
    moves = latest(home, "moves")
    windows.press("q")
    wait_for(lambda: latest(home, "moves") != moves)
    windows.close(window)

    double_click(write(homework_bytes(WEEK), "semaine d'été.hangman"))
    windows.wait_for_window("Homework")
    windows.type_text("Ann")
    windows.press(windows.ENTER)
    wait_for(lambda: latest(home, "list")[0].startswith("mine:homework"))
    windows.close(windows.wait_for_window())

    wait_for(lambda: run_the_installer() == 0)  # Once the game's process has gone too.
    uninstall()
    wait_for(lambda: not installed.exists())
    assert (shortcut(ME).exists(), registered(r"Software\Classes\.hangman")) == (False, None)
    assert stored(home, "SELECT count(*) FROM rounds") == (before + 1,)


def test_an_upgrade_finds_the_folder_waits_for_the_game_and_touches_only_its_own(installed):
    old, other = installed / "_internal/old.dll", installed / "notes.txt"
    for each in (old, other):
        each.write_text("kept?")
    with windows.playing(installed / "Hangman.exe"):
        assert (run_the_installer(), old.exists()) == (STILL_OPEN, True)
    assert (run_the_installer(), old.exists()) == (0, False)
    uninstall()
    assert list(installed.iterdir()) == [other]


def test_it_upgrades_an_earlier_release_in_place(tmp_path, home):
    if not (earlier := os.environ.get("HANGMAN_EARLIER_INSTALLER")):
        lacking("an earlier release's installer, named by HANGMAN_EARLIER_INSTALLER")
    folder = tmp_path / "Old games"
    assert subprocess.call(f'"{earlier}" /S /D={folder}') == 0
    assert registered(LISTED, "DisplayVersion") != __version__
    with windows.playing(folder / "Hangman.exe", "--word", "tact"):
        windows.press("t")
        wait_for(lambda: latest(home, "moves") == ("+t",))
    assert run_the_installer() == 0
    assert (folders(), registered(LISTED, "DisplayVersion")) == ((folder, None), __version__)
    with windows.playing(folder / "Hangman.exe"):
        windows.type_text("ac")
        wait_for(lambda: latest(home, "word, result") == ("tact", "won"))
    uninstall()
    wait_for(lambda: not folder.exists())


@pytest.mark.usefixtures("_administrator")
def test_for_everyone_it_takes_the_place_of_my_copy_and_is_upgraded_and_removed(installed, write):
    folder = Path(os.environ["PROGRAMFILES"], "Hangman")
    assert run_the_installer("/AllUsers") == 0
    assert (folders(), installed.exists()) == ((None, folder), False)
    assert (shortcut(ME).exists(), shortcut(EVERYONE).exists()) == (False, True)
    os.startfile(write(homework_bytes(WEEK), "week 1.hangman"))
    windows.close(windows.wait_for_window("Homework"))
    windows.close(windows.wait_for_window())

    (folder / "_internal/old.dll").touch()
    wait_for(lambda: run_the_installer() == 0)
    assert (folders(), (folder / "_internal/old.dll").exists()) == ((None, folder), False)
    # With _?= it runs in place, and so can give its status.
    refused = windows.call_as_an_ordinary_user(f'"{folder}/uninstall.exe" /S _?={folder}')
    assert (refused, (folder / "Hangman.exe").exists()) == (NEEDS_ADMINISTRATOR, True)
    uninstall(EVERYONE)
    wait_for(lambda: not folder.exists())
    assert not shortcut(EVERYONE).exists()
    assert not registered(r"Software\Classes\.hangman", whose=EVERYONE)


@pytest.mark.usefixtures("_administrator")
def test_my_copy_comes_and_goes_beside_everyones(tmp_path):
    mine, everyones = tmp_path / "my games", tmp_path / "our games"
    assert run_the_installer(f"/allusers /D={everyones}") == 0
    assert run_the_installer(f"/CurrentUser /D={mine}") == 0
    assert folders() == (mine, everyones)
    uninstall(ME)
    assert (folders(), shortcut(EVERYONE).exists()) == ((None, everyones), True)


def test_only_an_administrator_installs_for_everyone():
    status = run_the_installer("/AllUsers", windows.call_as_an_ordinary_user)
    assert (status, folders()) == (NEEDS_ADMINISTRATOR, (None, None))


@pytest.mark.usefixtures("_administrator")
def test_everyone_is_chosen_by_keyboard():
    with running([installer()]) as setup:
        windows.wait_for_window("Hangman Setup")
        windows.press(windows.DOWN)

        def finished():
            windows.press(windows.ENTER)
            return setup.poll() is not None

        wait_for(finished, 180)
    assert folders() == (None, Path(os.environ["PROGRAMFILES"], "Hangman"))


def test_an_older_windows_is_refused():
    import winreg

    if not windows.is_wine():
        pytest.skip("only Wine can pass for an older Windows")
    settings = rf"Software\Wine\AppDefaults\{installer().name}"
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, settings) as key:
        winreg.SetValueEx(key, "Version", 0, winreg.REG_SZ, "win81")
    try:
        assert (run_the_installer(), folders()) == (OLD_WINDOWS, (None, None))
    finally:
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, settings)
