"""Loading Qt."""

import builtins
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

VOICE_PROCESS = "HANGMAN_VOICE_PROCESS"
"""With this in its environment, the game's program is the process that speaks."""


def load_qt() -> None:
    """Raises ImportError if the system lacks one of Qt's libraries."""
    import PySide6.QtWidgets  # noqa: F401

    restore_plain_imports()


@contextmanager
def fonts_found_meanwhile() -> Iterator[None]:
    """Has another core read Linux's list of fonts, which Qt would wait for. It comes after `load_qt`.

    The block must not change the environment, which fontconfig reads.
    """
    finder = threading.Thread(target=_find_the_fonts)
    finder.start()
    try:
        yield
    finally:
        finder.join()


def _find_the_fonts() -> None:
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL("libfontconfig.so.1").FcInit()  # Qt has loaded the library.


def restore_plain_imports() -> None:
    """PySide's import hook reads every module's source, for a `from __feature__ import` that we never use."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
