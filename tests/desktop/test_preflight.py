import os
import subprocess
import sys

import pytest

from hangman_gui.bundled import bundled
from hangman_gui.qt.startup.preflight import explain_import_error


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_line():
    gone = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in gone}
    command = [sys.executable, "-m", "hangman_gui"]
    done = subprocess.run(
        command, env=environment, cwd=bundled(""), capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ],
)
def test_a_missing_library_names_its_package(library, package):
    said = explain_import_error(ImportError(f"{library}: cannot open shared object file"))
    assert f"sudo apt install {package}" in said
