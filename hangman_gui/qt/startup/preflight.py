"""One line that says what to do when Qt cannot start. It loads no Qt itself, since that is what failed."""

import os
import re
import sys
from pathlib import Path

_NO_DISPLAY = "there is no display to open a window on; start it from a desktop, or use `hangman-cli play`"
_NEEDED = (
    *("libEGL.so.1", "libGL.so.1", "libdbus-1.so.3", "libfontconfig.so.1", "libglib-2.0.so.0"),
    *("libxcb-cursor.so.0", "libxcb-icccm.so.4", "libxcb-keysyms.so.1", "libxcb-randr.so.0"),
    *("libxcb-shape.so.0", "libxkbcommon-x11.so.0"),
)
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
    error = _load_error(str(plugins / "platforms" / "libqxcb.so"))
    return explain_import_error(error) if error else _NO_DISPLAY


def _install(library: str) -> str:
    """Names all that is missing at once, since the loader stops at the first."""
    missing = list(dict.fromkeys([library, *(name for name in _NEEDED if _load_error(name))]))
    packages = " ".join(dict.fromkeys(map(_package, missing)))
    return f"Qt needs {', '.join(missing)}; on Debian or Ubuntu run: sudo apt install {packages}"


def _package(library: str) -> str:
    # Debian names a package after its library: libxcb-cursor.so.0 is in libxcb-cursor0.
    name, _, version = library.lower().partition(".so.")
    return _PACKAGES.get(library) or name + ("-" if name[-1].isdigit() else "") + version


def _load_error(library: str) -> OSError | None:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError as error:
        return error
    return None
