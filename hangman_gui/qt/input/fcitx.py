"""Reaching Fcitx, a Linux input method that PySide6 has no plugin for."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager


def through_ibus(environment: Mapping[str, str]) -> dict[str, str]:
    """The variables that make Qt talk to Fcitx 5 as if it were IBus. Empty for a desktop without Fcitx."""
    asked = {name: environment.get(name, "") for name in ("QT_IM_MODULE", "QT_IM_MODULES")}
    changed = {name: re.sub("fcitx5?", "ibus", value) for name, value in asked.items() if "fcitx" in value}
    # With no module named, Qt reaches any input method on Wayland, and none on X11.
    by_default_on_x11 = not any(asked.values()) and not environment.get("WAYLAND_DISPLAY")
    if by_default_on_x11 and "fcitx" in environment.get("XMODIFIERS", ""):
        changed = {"QT_IM_MODULE": "ibus"}
    return changed | {"IBUS_USE_PORTAL": "1"} if changed else {}


@contextmanager
def fcitx_reached() -> Iterator[None]:
    """Sets those variables only while Qt starts: a browser that the game opens must not get them."""
    changed = through_ibus(os.environ) if sys.platform == "linux" else {}
    before = {name: os.environ[name] for name in changed if name in os.environ}
    os.environ.update(changed)
    try:
        yield
    finally:
        for name in changed:
            del os.environ[name]
        os.environ.update(before)
