"""Plays, tests or builds Hangman in a private environment, which it makes on first use.

python run.py [LIST] [OPTIONS]     open the game
python run.py cli ...              the terminal commands
python run.py test [PYTEST ARGS]   lint, types, import contracts and tests
python run.py test --quick         the same, with only the core tests
python run.py build                the executables and their packages, in dist/

The environment is .venv, or the folder that HANGMAN_VENV names.
"""

import os
import platform
import re
import subprocess
import sys
from pathlib import Path

# Before any annotation is evaluated. To get this far, the whole file keeps to Python 3.6's syntax.
if tuple(sys.version_info) < (3, 11):
    sys.exit("run.py: Hangman needs Python 3.11 or later")

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("HANGMAN_VENV") or ROOT / ".venv").absolute()
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
PINS = ROOT / "resources" / "packaging" / "pins.txt"
QUICK_TESTS = [
    *(f"tests/engine/test_{name}.py" for name in ("round", "solve", "letters", "coach", "evil")),
    *(f"tests/game/test_{name}.py" for name in ("game", "ways", "stars")),
    *(
        "tests/importing/test_formats.py",
        "tests/qt/test_play.py",
        "tests/qt/test_menus.py",
        "tests/qt/scenes",
    ),
]

# The last Python 3.x that PySide takes, for each version that pyproject.toml or the pins can lead to.
NEWEST_PYTHON = {"6.9": 13, "6.11": 14, "6.12": 15}
_PROBE = (
    "import sys, sysconfig;"
    "print(sys.version_info[1], sys.maxsize > 2**32 and not sysconfig.get_config_var('Py_GIL_DISABLED'))"
)


def describe(python: str) -> tuple[int, bool]:
    """Its minor version, and whether it is the usual build: 64-bit, and not free-threaded."""
    minor, usual = subprocess.check_output([python, "-I", "-c", _PROBE]).split()[-2:]
    return int(minor), usual == b"True"


def obstacle(python: str, for_development: bool) -> str | None:
    """Why there is no Qt for this Python on this system, and what to do about it."""
    qt, which = "6.12", "Qt"
    if platform.system() == "Darwin":
        darwin = int(platform.release().partition(".")[0])  # Some Pythons take any new macOS for 10.16.
        if darwin < 21:
            return "Hangman needs macOS 12 or later; update macOS"
        if for_development:
            qt, which = "6.9", "the Qt that tests and builds use on macOS"
        elif darwin < 25:
            qt, which = "6.9" if darwin < 24 else "6.11", f"the Qt that runs on macOS {darwin - 9}"
    minor, usual = describe(python)
    cure = f"Python 3.{NEWEST_PYTHON[qt]} and run this with it"
    if minor > NEWEST_PYTHON[qt]:
        return f"Python 3.{minor} is too new for {which}; install {cure}"
    if not usual:
        return f"Qt is not made for a 32-bit or free-threaded Python; install the usual 64-bit {cure}"
    return None


def explain(complaint: str, for_development: bool) -> str:
    """Asked only once pip has failed, since a later Qt may take a Python that is too new today."""
    known = obstacle(PYTHON, for_development)
    if known:
        return known
    print(complaint, end="", file=sys.stderr)
    # With no connection, pip finds no versions either.
    unsuited = re.search("a different python|ResolutionImpossible", complaint, re.IGNORECASE)
    if unsuited and not re.search("Retrying|connection", complaint, re.IGNORECASE):
        return (
            f"a library named above has no version for Python 3.{describe(PYTHON)[0]} on this system; "
            f"delete {ENVIRONMENT} and run this with another Python"
        )
    return "the libraries could not be installed; check the connection and run it again"


def make_environment() -> None:
    """Makes it afresh, in a folder that is new, empty or an environment already."""
    if any(ENVIRONMENT.glob("*")) and not (ENVIRONMENT / "pyvenv.cfg").exists():
        sys.exit(f"run.py: {ENVIRONMENT} holds other files, which an environment would replace; move them")
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)]):
        sys.exit("run.py: Python could not make an environment; on Debian or Ubuntu, install python3-venv")


def prepare(for_development: bool) -> None:
    """Only tests and builds use the pins, which may be too old for a player's newer Python."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + (project["optional-dependencies"]["dev"] if for_development else [])
    stamp = ENVIRONMENT / ("development.txt" if for_development else "play.txt")
    state = "\n".join([*wanted, PINS.read_text("utf-8") if for_development else ""])
    made = Path(PYTHON).exists() and any(PROGRAMS.glob("pip*"))
    if made and stamp.exists() and stamp.read_text("utf-8") == state:
        return
    # Whoever was told to come back with another Python must not meet the old one's environment.
    if not made or (obstacle(PYTHON, for_development) and not obstacle(sys.executable, for_development)):
        make_environment()
    print("Installing what Hangman needs. This happens once.", file=sys.stderr)
    pins = ["--constraint", str(PINS)] if for_development else []
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pins, *wanted]
    pip = subprocess.run(install, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if pip.returncode:
        sys.exit(f"run.py: {explain(pip.stdout + pip.stderr, for_development)}")
    stamp.write_text(state, "utf-8")


def main(arguments: list[str]) -> int:
    command, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    prepare(for_development=command in ("test", "build"))
    if command == "test":
        steps = [
            [PYTHON, "-m", "ruff", "check"],
            [PYTHON, "-m", "ruff", "format", "--check"],
            [PYTHON, "-m", "mypy"],
            [str(PROGRAMS / "lint-imports")],
            [PYTHON, "-m", "pytest", *(QUICK_TESTS if rest == ["--quick"] else rest)],
        ]
    elif command == "build":
        steps = [
            [PYTHON, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "build.spec"],
            [PYTHON, "-m", "resources.packaging.package"],
        ]
    else:  # From the player's own folder, so that a relative LIST is found.
        module = ["hangman_gui.terminal", *rest] if command == "cli" else ["hangman_gui", *arguments]
        return subprocess.call([PYTHON, "-P", "-m", *module], env={**os.environ, "PYTHONPATH": str(ROOT)})
    return next(filter(None, (subprocess.call(step, cwd=ROOT) for step in steps)), 0)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
