"""A real X server with a window manager, and real keystrokes."""

import os
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress

from tests.machine import need, need_libraries


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result


def stored(home, query):
    """The first row of a query on the game's store, or None while there is none."""
    path = home / "hangman.sqlite3"
    with (
        suppress(sqlite3.OperationalError),
        closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True)) as store,
    ):
        return store.execute(query).fetchone()


def latest(home, columns):
    return stored(home, f"SELECT {columns} FROM rounds ORDER BY touched DESC")


def wait_for_moves(home, count):
    """Also the sign that dead keys will work: Qt drops those that come before it has seen its focus."""
    wait_for(lambda: len(latest(home, "moves")[0]) >= 2 * count)
    return latest(home, "moves")[0]


@contextmanager
def running(command, **options):
    with subprocess.Popen([str(each) for each in command], **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:  # Openbox can miss the signal, and then sleeps for ever.
                process.kill()


class Screen(ExitStack):
    def __init__(self, size="1280x900", *options):
        need("Xvfb", "openbox", "xdotool", "setxkbmap")
        need_libraries("libxcb-cursor.so.0")
        super().__init__()
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24", *options]
        server = self.enter_context(
            running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        self.display = ":" + server.stdout.readline().strip()
        self.enter_context(running(["openbox"], env=self.environment(), stderr=subprocess.DEVNULL))
        wait_for(lambda: self.xdotool("get_desktop"))

    def environment(self):
        return {**os.environ, "DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8"}

    def run(self, *command):
        return subprocess.run(
            [str(each) for each in command], env=self.environment(), capture_output=True, text=True
        )

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments).stdout.strip()

    def wait_for_window(self, title="Hangman"):
        wait_for(lambda: self.xdotool("getwindowfocus", "getwindowname") == title)

    def launch(self, command, **options):
        process = self.enter_context(running(command, env=self.environment(), **options))
        self.wait_for_window()
        return process

    def click(self, across, down):
        """At a place in the focused window, given as shares of its size."""
        window = dict(
            line.split("=") for line in self.xdotool("getwindowfocus", "getwindowgeometry", "--shell").split()
        )
        x, y = int(int(window["WIDTH"]) * across), int(int(window["HEIGHT"]) * down)
        self.xdotool("mousemove", "--window", window["WINDOW"], x, y, "click", 1)


A_LETTER = 0.06, 0.8
"""A place on one of the letter buttons in a new window."""
