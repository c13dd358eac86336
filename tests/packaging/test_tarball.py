"""The .tar.xz, installed for one user."""

import os
import shutil
import subprocess

import pytest

from hangman_gui.game.homework_files import homework_bytes
from tests.desktop.screen import wait_for
from tests.game.test_homework import WEEK
from tests.machine import need
from tests.packaging.conftest import DIST, only_on

pytestmark = only_on("linux")


@pytest.fixture(scope="module")
def download(tmp_path_factory):
    folder = tmp_path_factory.mktemp("download") / "My downloads"
    folder.mkdir()
    subprocess.run(["tar", "-xf", *DIST.glob("release/*.tar.xz"), "-C", folder], check=True)
    return folder / "hangman-gui"


@pytest.fixture
def user(tmp_path, monkeypatch):
    """A home folder whose name needs every kind of quoting."""
    folder = tmp_path / 'Zoë\'s "own" $HOME & `co` \\n'
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "HANGMAN_HOME"):
        monkeypatch.delenv(name, raising=False)
    return folder


def run(*command):
    return subprocess.run(command, capture_output=True, text=True)


def files_in(folder):
    return {path for path in folder.rglob("*") if not path.is_dir()}


def test_homework_opens_with_the_download_gone_and_uninstalling_leaves_the_data(
    download, user, screen, write, tmp_path
):
    need("desktop-file-validate", "update-desktop-database", "update-mime-database", "gio")
    share = user / ".local/share"
    copy = shutil.copytree(download, tmp_path / "a copy", symlinks=True, copy_function=os.link)
    assert run(copy / "install.sh").returncode == 0
    shutil.rmtree(copy)
    assert run("desktop-file-validate", share / "applications/hangman-gui.desktop").stdout == ""
    assert (share / "icons/hicolor/256x256/apps/hangman-gui.png").is_file()
    assert "Best next letter" in run(user / ".local/bin/hangman-cli", "solve", "_a__").stdout

    homework = write(homework_bytes(WEEK), "week 1.hangman")
    subprocess.run(["gio", "open", homework], env=screen.environment(), check=True)
    screen.wait_for_window("Homework")
    screen.xdotool("sleep", 0.5, "key", "Escape")
    screen.wait_for_window()
    screen.xdotool("key", "alt+F4")
    wait_for(lambda: not screen.xdotool("search", "--name", "^Hangman$"))

    assert run(share / "hangman-gui/uninstall.sh").returncode == 0
    assert (share / "Hangman/hangman.sqlite3").is_file()
    others = files_in(user) - files_in(share / "Hangman")
    assert [path for path in others if "hangman" in path.name] == []
    assert "hangman" not in (share / "mime/globs2").read_text()
    assert "hangman" not in (share / "applications/mimeinfo.cache").read_text()


def test_an_upgrade_replaces_the_old_version_and_no_other_program(download, user, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(user / "my data"))
    program, pips = user / "my data/hangman-gui", user / ".local/bin/hangman-cli"
    pips.parent.mkdir(parents=True)
    pips.write_text("pip's")
    assert "another program" in run(download / "install.sh").stdout
    (program / "old.so").touch()
    assert (run(download / "install.sh").returncode, (program / "old.so").exists()) == (0, False)
    assert (run(program / "install.sh").returncode, (program / "hangman-gui").exists()) == (0, True)
    assert run(download / "uninstall.sh").returncode == 0
    assert (files_in(pips.parent), pips.read_text(), program.exists()) == ({pips}, "pip's", False)


@pytest.mark.parametrize(
    ("command", "data", "reason"),
    [
        ("install.sh", "data", "holds something else"),
        ("install.sh", "100%", "cannot start a program"),
        ("install.sh --help", "new", "takes no options"),
        ("uninstall.sh", "data", "is not installed"),
        ("uninstall.sh --help", "data", "takes no options"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(download, user, monkeypatch, command, data, reason):
    essay = user / "data/hangman-gui/essay.txt"
    essay.parent.mkdir(parents=True)
    essay.touch()
    monkeypatch.setenv("XDG_DATA_HOME", str(user / data))
    script, *options = command.split()
    done = run(download / script, *options)
    assert (done.returncode, reason in done.stderr, files_in(user)) == (1, True, {essay})
