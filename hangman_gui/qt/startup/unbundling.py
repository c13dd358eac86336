"""Keeping a build's own libraries from the programs that it starts."""

import os
import sys


def unbundle_environment() -> None:
    """Undoes what PyInstaller set, once Qt has found its plugins. From source it does nothing.

    A browser or speech-dispatcher would otherwise load the build's libraries in place of its own.
    """
    if not getattr(sys, "frozen", False):
        return
    os.environ.pop("QT_PLUGIN_PATH", None)
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
