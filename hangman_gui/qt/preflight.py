"""One line that says what to do when Qt cannot start. It loads no Qt itself, since that is what failed."""

import os
import re
import sys
from pathlib import Path

_NO_DISPLAY = "there is no display to open a window on; start it from a desktop, or use `hangman-cli play`"
_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def explain_import_error(error: Exception) -> str:
    if missing := re.match(r"(lib\S+\.so[.\d]*): cannot open", str(error)):
        return _install(missing[1])
    return f"Qt could not be loaded ({error}); install the game again"


def explain_platform_failure(plugins: Path) -> str:
    """Why Qt found no platform that it could start."""
    if sys.platform != "linux":
        return "Qt could not open a window; install the game again"
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return _NO_DISPLAY
    import ctypes

    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        return explain_import_error(error)
    return _NO_DISPLAY


def _install(library: str) -> str:
    # Debian names a package after its library: libxcb-cursor.so.0 is in libxcb-cursor0.
    name, _, version = library.lower().partition(".so.")
    package = _PACKAGES.get(library) or name + ("-" if name[-1].isdigit() else "") + version
    return f"the system library {library} is missing; on Debian or Ubuntu run: sudo apt install {package}"
