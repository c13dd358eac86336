"""What a Linux software centre shows."""

import subprocess
from xml.etree.ElementTree import fromstring

import pytest

from hangman_gui import __version__
from hangman_gui.bundled import bundled
from resources.packaging import desktop
from tests.machine import need
from tests.packaging.conftest import only_on

pytestmark = only_on("linux")
HOME = "https://example.org/hangman"


@pytest.fixture
def _published(monkeypatch):
    monkeypatch.setenv("HANGMAN_HOMEPAGE", HOME)
    monkeypatch.setenv("HANGMAN_IMAGES_URL", f"{HOME}/docs/images")


def test_the_newest_release_is_this_version():
    assert fromstring(desktop.metainfo()).find("releases/release").get("version") == __version__


def test_no_address_is_made_up(monkeypatch):
    for name in ("HANGMAN_HOMEPAGE", "HANGMAN_IMAGES_URL"):
        monkeypatch.delenv(name, raising=False)
    assert "://" not in desktop.metainfo()


@pytest.mark.usefixtures("_published")
def test_every_screenshot_is_in_the_project():
    names = [image.text.removeprefix(f"{HOME}/") for image in fromstring(desktop.metainfo()).iter("image")]
    assert {bundled(name).is_file() for name in names} == {True}


@pytest.mark.usefixtures("_published")
def test_it_is_valid(write):
    need("appstreamcli")
    path = write(desktop.metainfo(), "app.hangman_gui.hangman.metainfo.xml")
    done = subprocess.run(["appstreamcli", "validate", "--no-net", path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
