"""Which Qt each system gets, and what run.py says when there is none."""

import ast
import subprocess
import sys
import tomllib
from importlib.metadata import metadata
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

import run

SOURCE = Path(run.__file__)
DEPENDENCIES = tomllib.loads((run.ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
PINS = [line for line in run.PINS.read_text("utf-8").splitlines() if not line.startswith("#")]
DARWIN = {11: "20.6.0", 12: "21.6.0", 13: "22.6.0", 14: "23.6.0", 15: "24.6.0", 26: "25.1.0", 27: "27.0.0"}
# Read from the Mac wheels: the newest macOS that a binary declares, and Requires-Python.
WHEELS = {
    "6.8.3": (12, "<3.14"),
    "6.9.3": (12, "<3.14"),
    "6.10.0": (15, "<3.14"),
    "6.10.3": (15, "<3.15"),
    "6.11.3": (15, "<3.15"),
    "6.12.1": (26, "<3.16"),
}
NO_VERSION = "ERROR: No matching distribution found for PySide6-Addons\n"
OTHER_PYTHON = "ERROR: Ignored the following versions that require a different python version: 9\n"
CONFLICT = "ERROR: ResolutionImpossible: for help visit pip's documentation\n"
OFFLINE = "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'\n"


def mac(version):
    release = DARWIN[version]
    kernel = f"Darwin Kernel Version {release}: Mon Jul 22 21:23:24 PDT 2024; root:xnu-11417.24.21~1/RELEASE"
    return {"sys_platform": "darwin", "platform_release": release, "platform_version": kernel}


LINUX = {"sys_platform": "linux", "platform_release": "6.8.0-51-generic", "platform_version": "#52~22.04.1"}
WINDOWS = {"sys_platform": "win32", "platform_release": "2025Server", "platform_version": "10.0.26100"}


def chosen(lines, system, minor, name="PySide6-Essentials"):
    """The version that pip would take."""
    asked = [each for each in map(Requirement, lines) if each.name == name]
    limits = [each.specifier for each in asked if not each.marker or each.marker.evaluate(system)]
    possible = [version for version, (_, python) in WHEELS.items() if f"3.{minor}" in SpecifierSet(python)]
    return next((each for each in reversed(possible) if all(each in limit for limit in limits)), None)


class Computer:
    """A system on which run.py starts no real process. Pythons are as `run.describe` gives them."""

    def __init__(self, monkeypatch, folder):
        self.system, self.running, self.installed = LINUX, (11, True), None
        self.complaint, self.environments = None, 0
        monkeypatch.setattr(run, "ENVIRONMENT", folder)
        monkeypatch.setattr(run, "PROGRAMS", folder)
        monkeypatch.setattr(run, "PYTHON", str(folder / "python"))
        monkeypatch.setattr(run, "describe", self._describe)
        monkeypatch.setattr(run, "make_environment", self._make)
        monkeypatch.setattr(run.subprocess, "run", self._pip)
        monkeypatch.setattr(run.platform, "system", lambda: self.system["sys_platform"].title())
        monkeypatch.setattr(run.platform, "release", lambda: self.system["platform_release"])

    def prepare(self, minor, for_development=False, usual=True):
        """The line that run.py ends with, if any."""
        self.running = minor, usual
        try:
            run.prepare(for_development)
        except SystemExit as stop:
            return stop.code
        return None

    def _describe(self, python):
        return self.installed if python == run.PYTHON else self.running

    def _make(self):
        self.installed = self.running
        self.environments += 1
        for name in ("python", "pip"):
            (run.PROGRAMS / name).touch()

    def _pip(self, command, **_options):
        minor, usual = self.installed
        lines = DEPENDENCIES + (PINS if "--constraint" in command else [])
        found = usual and self.system != mac(11) and chosen(lines, self.system, minor)
        complaint = self.complaint if self.complaint is not None else "" if found else NO_VERSION
        return subprocess.CompletedProcess(command, int(bool(complaint)), "", complaint)


@pytest.fixture
def computer(monkeypatch, tmp_path):
    return Computer(monkeypatch, tmp_path)


@pytest.mark.parametrize("name", ["PySide6-Addons", "PySide6-Essentials"])
@pytest.mark.parametrize("version", [12, 13, 14, 15, 26, 27])
def test_a_mac_gets_the_newest_qt_that_runs_on_it(version, name):
    runs = [each for each, (oldest, _) in WHEELS.items() if oldest <= version]
    assert chosen(DEPENDENCIES, mac(version), 11, name) == runs[-1]


@pytest.mark.parametrize("system", [LINUX, WINDOWS])
def test_other_systems_get_the_newest_qt(system):
    assert chosen(DEPENDENCIES, system, 11) == "6.12.1"


def test_no_marker_compares_the_kernel_as_a_version():
    assert not [line for line in DEPENDENCIES + PINS if "platform_release" in line]


def test_the_mac_build_runs_on_macos_12_wherever_it_is_made():
    assert WHEELS[chosen(DEPENDENCIES + PINS, mac(26), 11)][0] == 12


def test_the_newest_python_is_that_of_the_installed_qt():
    qt = metadata("PySide6-Essentials")
    newest, pythons = (
        run.NEWEST_PYTHON[".".join(qt["Version"].split(".")[:2])],
        SpecifierSet(qt["Requires-Python"]),
    )
    assert f"3.{newest}" in pythons
    assert f"3.{newest + 1}" not in pythons


@pytest.mark.parametrize("for_development", [False, True])
@pytest.mark.parametrize("system", [LINUX, WINDOWS, *map(mac, [12, 13, 14, 15, 26, 27])])
def test_a_python_that_is_too_new_is_named_with_one_that_works(computer, capsys, system, for_development):
    computer.system = system
    lines = DEPENDENCIES + (PINS if for_development else [])
    newest = max(minor for minor in range(11, 20) if chosen(lines, system, minor))
    said = computer.prepare(newest + 1, for_development)
    assert said.startswith(f"run.py: Python 3.{newest + 1} is too new for ")
    assert said.endswith(f"; install Python 3.{newest} and run this with it")
    assert "ERROR" not in capsys.readouterr().err
    assert computer.prepare(newest, for_development) is None


def test_the_line_names_the_macos_that_holds_qt_back(computer):
    computer.system = mac(14)
    assert "too new for the Qt that runs on macOS 14;" in computer.prepare(14)


def test_a_mac_that_is_too_old_is_told_so(computer):
    computer.system = mac(11)
    assert computer.prepare(11) == "run.py: Hangman needs macOS 12 or later; update macOS"


def test_an_unusual_build_of_python_is_named(computer):
    assert "32-bit or free-threaded" in computer.prepare(13, usual=False)
    assert computer.prepare(13) is None


def test_a_later_qt_may_take_a_later_python(computer):
    computer.complaint = ""
    assert computer.prepare(19) is None


@pytest.mark.parametrize("minor", [12, 19])
def test_an_environment_that_suits_is_kept_under_another_python(computer, minor):
    computer.prepare(11)
    assert computer.prepare(minor, for_development=True) is None
    assert computer.environments == 1


@pytest.mark.parametrize("complaint", [OTHER_PYTHON + NO_VERSION, CONFLICT])
def test_a_library_that_has_left_this_python_behind_is_not_blamed_on_the_connection(
    computer, capsys, complaint
):
    computer.complaint = complaint
    assert "has no version for Python 3.11 on this system" in computer.prepare(11)
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize("complaint", [OFFLINE + NO_VERSION, OFFLINE + CONFLICT])
def test_a_lost_connection_is(computer, complaint):
    computer.complaint = complaint
    assert "check the connection" in computer.prepare(11)


def test_a_real_python_is_described():
    assert run.describe(sys.executable) == (sys.version_info.minor, True)


def test_an_old_python_gets_as_far_as_its_message():
    tree = ast.parse(SOURCE.read_text("utf-8"), feature_version=(3, 6))
    first = next(node for node in tree.body[1:] if not isinstance(node, ast.Import | ast.ImportFrom))
    assert "needs Python 3.11" in ast.unparse(first)
    script = f"import runpy, sys; sys.version_info = (3, 10); runpy.run_path({str(SOURCE)!r})"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (1, "run.py: Hangman needs Python 3.11 or later\n")


def test_a_folder_of_other_files_is_not_emptied_for_an_environment(monkeypatch, write):
    essay = write("mine", "essay.txt")
    monkeypatch.setattr(run, "ENVIRONMENT", essay.parent)
    with pytest.raises(SystemExit, match="holds other files"):
        run.make_environment()
    assert essay.read_text() == "mine"


def test_the_workflow_tests_the_oldest_and_the_newest_python_with_the_history():
    jobs = yaml.safe_load((run.ROOT / ".github/workflows/build.yml").read_text("utf-8"))["jobs"]
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pythons = {each["python"] for each in jobs["test"]["strategy"]["matrix"]["include"]}
    assert pythons == {project["requires-python"].removeprefix(">="), f"3.{max(run.NEWEST_PYTHON.values())}"}
    for name in jobs["release"]["needs"]:
        (checkout,) = (step for step in jobs[name]["steps"] if "checkout" in step.get("uses", ""))
        assert checkout["with"]["fetch-depth"] == 0
