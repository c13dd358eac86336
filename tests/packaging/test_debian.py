import os
import subprocess

import pytest

from hangman_gui.game.homework_files import homework_bytes
from tests.game.test_homework import WEEK
from tests.machine import need
from tests.packaging.conftest import DIST, only_on

pytestmark = only_on("linux")


@pytest.fixture
def package():
    need("dpkg-deb")
    (found,) = DIST.glob("release/*.deb")
    return found


def test_the_sizes(package):
    files = [path for path in (DIST / "hangman-gui").rglob("*") if not path.is_symlink()]
    assert sum(path.stat().st_size for path in files) <= 150e6
    assert [path.stat().st_size <= 42e6 for path in (package, *DIST.glob("release/*.tar.xz"))] == [True, True]


def test_the_folder_has_nothing_that_linux_supplies_or_never_loads():
    names = {path.name.partition(".")[0] for path in (DIST / "hangman-gui").rglob("*.so*")}
    assert "QtTextToSpeech" in names
    assert names & {"libstdc++", "libgcc_s", "QtMultimedia", "QtNetwork"} == set()


def test_lintian_finds_no_error(package):
    need("lintian")
    done = subprocess.run(["lintian", "--fail-on", "error", package], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_desktop_opens_our_files_and_no_common_ones(package, tmp_path, write):
    need("desktop-file-validate", "update-desktop-database", "update-mime-database", "gio")
    subprocess.run(["dpkg-deb", "--extract", package, tmp_path], check=True)
    share = tmp_path / "usr/share"
    subprocess.run(["desktop-file-validate", share / "applications/hangman-gui.desktop"], check=True)
    subprocess.run(["update-desktop-database", share / "applications"], check=True)
    subprocess.run(["update-mime-database", share / "mime"], check=True, capture_output=True)
    claimed = {
        line.split("=")[0] for line in (share / "applications/mimeinfo.cache").read_text().splitlines()[1:]
    }

    def type_of(name, content):
        command = ["gio", "info", "--attributes", "standard::content-type", write(content, name)]
        environment = {**os.environ, "XDG_DATA_DIRS": f"{share}:/usr/share"}
        return subprocess.check_output(command, env=environment, text=True).split()[-1]

    ours = {
        type_of("week.hangman", homework_bytes(WEEK)),
        type_of("Ann.hangman-result", "Hangman result 1\n"),
        type_of("animals.kvtml", "<?xml version='1.0'?><kvtml/>"),
    }
    assert (claimed, len(ours)) == (ours, 3)
    assert type_of("words.txt", "otter\n") not in claimed
