"""What a test may need of the machine: programs, libraries and fonts.

Without them the test skips and says why. With HANGMAN_TEST_EVERYTHING set it fails instead, so that the
full run cannot pass by skipping.
"""

import ctypes
import os
import shutil
import sys

import pytest


def lacking(what):
    """Ends a test that cannot run without this."""
    if os.environ.get("HANGMAN_TEST_EVERYTHING"):
        pytest.fail(f"needs {what}")
    pytest.skip(f"needs {what}")


def need(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        lacking(", ".join(missing))


def need_libraries(*names):
    """Those of Linux. Elsewhere Qt brings all that it needs."""
    if sys.platform == "linux":
        for name in names:
            try:
                ctypes.CDLL(name)
            except OSError:
                lacking(name)


def need_fonts_for(text):
    """The test must have a Qt application already."""
    from hangman_gui.qt.fonts import letters_without_a_font

    if missing := letters_without_a_font(text):
        lacking(f"a font with {''.join(sorted(missing)[:5])}")
