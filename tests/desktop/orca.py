"""A real Orca on a private bus, and what its own log says that it spoke."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from hangman_gui.bundled import bundled
from tests.desktop.screen import running, wait_for
from tests.machine import lacking, need

# Orca runs this file of the user's at its start.
_CUSTOMISATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
"""
_SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{|\[|None|$)", re.MULTILINE | re.DOTALL)


class Orca(ExitStack):
    """A blind player's desktop: keys go in, and speech comes out."""

    def __init__(self, screen):
        need("orca", "dbus-daemon", "pgrep")
        if screen.run("pgrep", "-u", os.getuid(), "-x", "orca").stdout:
            lacking("a user who is not running Orca, since a second one refuses to start")
        super().__init__()
        self._screen, self._awaited = screen, []
        # Short, since it holds sockets.
        self._folder = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self._log = self._folder / "log"
        self._environment = screen.environment() | {"GSETTINGS_BACKEND": "memory"}
        self._environment.pop("AT_SPI_BUS_ADDRESS", None)
        for place in ("HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
            self._environment[place] = str(self._folder)

    def switch_on(self):
        self._log.touch()
        (self._folder / "orca").mkdir()
        (self._folder / "orca" / "orca-customizations.py").write_text(_CUSTOMISATIONS)
        bus = self._start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE, text=True)
        self._environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self.callback(self._start("orca", "--disable", "braille", "--debug-file", self._log).kill)
        self._hear("Screen reader on")

    def launch(self, *arguments, hear, environment=None):
        self._environment |= environment or {}
        self._start(sys.executable, "-m", "hangman_gui", *arguments, cwd=bundled(""))
        self._screen.wait_for_window()
        self._hear(hear)

    def press(self, keys, *hear):
        """Presses the keys, named as xdotool names them, and waits for each of these phrases."""
        self._screen.xdotool("key", "--delay", 60, *keys.split())
        self._hear(*hear)

    def move(self, keys, place):
        """Waits for a widget to be named. How often Orca names it is not the game's affair."""
        before = self.speech().count(place)
        self.press(keys)
        wait_for(lambda: self.speech().count(place) > before)

    def enter(self, text, *hear):
        self.press(" ".join([*text, "Return"]), *hear)

    def speech(self):
        """All that it has said, as one text."""
        return " ".join(" ".join(_SPOKEN.findall(self._log.read_text(errors="replace"))).split())

    def said_too_often(self):
        """The awaited phrases that came more often than they were awaited."""
        speech, awaited = self.speech(), "\n".join(self._awaited)
        return [phrase for phrase in self._awaited if speech.count(phrase) > awaited.count(phrase)]

    def _hear(self, *phrases):
        self._awaited += phrases
        awaited = "\n".join(self._awaited)
        try:
            wait_for(lambda: all(self.speech().count(each) >= awaited.count(each) for each in phrases))
        except AssertionError:
            raise AssertionError(f"Orca did not say {phrases}, but: {self.speech()}") from None

    def _start(self, *command, **options):
        return self.enter_context(
            running(command, env=self._environment, stderr=subprocess.DEVNULL, **options)
        )
