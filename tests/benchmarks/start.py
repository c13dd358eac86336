"""The Linux build's start beside a bare window's: python -m tests.benchmarks.start [LANGUAGE...]

Each is timed from outside, until its first frame is on the screen. Languages are set beside English.
"""

import mmap
import statistics
import sys
import tempfile
import time
from operator import truediv
from pathlib import Path

from hangman_gui.bundled import bundled
from tests.benchmarks.history import make_history
from tests.desktop.screen import Screen, running, wait_for
from tests.desktop.speaker import Speaker

WIDTH, HEIGHT = 1920, 1080
BUILD = [bundled("dist/hangman-gui/hangman-gui")]
SOURCE = [sys.executable, "-m", "hangman_gui"]
BARE = [
    sys.executable,
    "-c",
    """
from PySide6.QtWidgets import QApplication, QGridLayout, QPushButton, QWidget
application = QApplication([])
window = QWidget()
grid = QGridLayout(window)
for number in range(26):
    grid.addWidget(QPushButton(chr(65 + number)), number // 9, number % 9)
window.resize(980, 700)
window.show()
application.exec()
""",
]
# By then sound has loaded, and the store has been checked and backed up.
SETTLED_SECONDS = 6


class Stopwatch:
    def __init__(self, screen, speaker, folder):
        self._folder = folder
        self._environment = {**screen.environment(), "PULSE_SERVER": speaker.address}
        self._environment.pop("PYTHONDONTWRITEBYTECODE", None)
        with (folder / "Xvfb_screen0").open("rb") as file:
            picture = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        pixels = picture[-4 * WIDTH * HEIGHT :].cast("I")
        self._down_the_middle = pixels[WIDTH // 2 :: WIDTH][HEIGHT // 2 - 300 : HEIGHT // 2 + 300]

    def is_painted(self):
        """A window that is only mapped has one colour."""
        return len(set(self._down_the_middle)) > 4

    def run(self, command, home, language, settle=0):
        """Seconds to the first frame, and megabytes some time after it."""
        wait_for(lambda: not self.is_painted())
        environment = {**self._environment, "HANGMAN_HOME": str(self._folder / home), "LANGUAGE": language}
        began = time.perf_counter()
        with running(command, env=environment) as process:
            while not self.is_painted():
                assert process.poll() is None
                time.sleep(0.001)
            seconds = time.perf_counter() - began
            time.sleep(settle)
            status = Path(f"/proc/{process.pid}/status").read_text()
        return seconds, int(status.split("VmRSS:")[1].split()[0]) / 1024

    def compare(self, cases, turns):
        """A case is a command, its store and its language. The first is the measure of the others."""
        for case in cases.values():  # A first start makes the store, and compiles.
            self.run(*case, settle=SETTLED_SECONDS)
        memory = {name: self.run(*case, settle=SETTLED_SECONDS)[1] for name, case in cases.items()}
        times = {name: [] for name in cases}
        for _ in range(turns):
            for name, case in cases.items():
                times[name].append(self.run(*case)[0])
        first = next(iter(cases))
        for name, seconds in times.items():
            # The machine's speed drifts, so each start is divided by the measure in the same turn.
            low, ratio, high = statistics.quantiles(map(truediv, seconds, times[first]))
            print(
                f"{name}: {statistics.median(seconds) * 1000:.0f} ms, {ratio:.2f} x "
                f"(quartiles {low:.2f} and {high:.2f}); "
                f"{memory[name]:.0f} MB, {memory[name] / memory[first]:.2f} x"
            )


def measure(cases, turns, prepare=lambda folder: None):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        prepare(folder)
        with Screen(f"{WIDTH}x{HEIGHT}", "-nocursor", "-fbdir", folder) as screen, Speaker(folder) as speaker:
            Stopwatch(screen, speaker, folder).compare(cases, turns)


if __name__ == "__main__":
    if languages := sys.argv[1:]:
        measure({code: (BUILD, code, code) for code in ("en", *languages)}, turns=21)
    else:
        cases = {
            "bare": (BARE, "new", "en"),
            "build": (BUILD, "new", "en"),
            "build, heavy use": (BUILD, "heavy", "en"),
            "source": (SOURCE, "new", "en"),
        }
        measure(cases, turns=61, prepare=lambda folder: make_history(folder / "heavy"))
