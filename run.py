"""Plays, tests or builds Hangman in a private environment, which it makes on first use.

python run.py [LIST] [OPTIONS]     open the game
python run.py cli ...              the terminal commands
python run.py test [PYTEST ARGS]   lint, types, import contracts and tests
python run.py build                the executables and their packages, in dist/
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
PINS = ROOT / "resources" / "packaging" / "pins.txt"


def prepare(for_development: bool) -> None:
    """Only tests and builds use the pins, which may be too old for a player's newer Python."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + (project["optional-dependencies"]["dev"] if for_development else [])
    stamp = ENVIRONMENT / ("development.txt" if for_development else "play.txt")
    state = "\n".join([*wanted, PINS.read_text("utf-8") if for_development else ""])
    if not Path(PYTHON).exists() or not any(PROGRAMS.glob("pip*")):
        if subprocess.call([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)]):
            sys.exit(
                "run.py: Python could not make an environment; on Debian or Ubuntu, install python3-venv"
            )
    elif stamp.exists() and stamp.read_text("utf-8") == state:
        return
    print("Installing what Hangman needs. This happens once.", file=sys.stderr)
    pins = ["--constraint", str(PINS)] if for_development else []
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pins, *wanted]
    if subprocess.call(install, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("run.py: the libraries could not be installed; check the connection and run it again")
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
            [PYTHON, "-m", "pytest", *rest],
        ]
    elif command == "build":
        steps = [
            [PYTHON, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "build.spec"],
            [PYTHON, "-m", "resources.packaging.package"],
        ]
    else:  # From the player's own folder, so that a relative LIST is found.
        module = ["hangman_gui.terminal", *rest] if command == "cli" else ["hangman_gui", *arguments]
        return subprocess.call([PYTHON, "-P", "-m", *module], env={**os.environ, "PYTHONPATH": str(ROOT)})
    return next((status for step in steps if (status := subprocess.call(step, cwd=ROOT))), 0)


if __name__ == "__main__":
    if tuple(sys.version_info) < (3, 11):
        sys.exit("run.py: Hangman needs Python 3.11 or later")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
