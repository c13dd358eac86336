"""From a key to its paint, in full screen under Xvfb: python -m tests.benchmarks.window"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from array import array
from pathlib import Path

from hangman_gui import garbage
from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.qt.startup import loading
from tests.benchmarks.history import make_history
from tests.desktop.screen import Screen
from tests.desktop.speaker import Speaker


def play(home):
    """Runs in a process of its own, on the virtual screen."""
    from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
    from PySide6.QtGui import QKeyEvent

    from hangman_gui.qt.app import Application
    from hangman_gui.qt.audio.sounds import Sounds
    from hangman_gui.qt.controller import Controller
    from hangman_gui.qt.main_window import MainWindow

    garbage.take_over()
    loading.load_qt()
    application = Application(["benchmark", "-style", "fusion"])
    controller = Controller(Game(Path(home), Request()))
    window = MainWindow(controller)
    window.add_commands()
    window.showFullScreen()
    garbage.keep_what_is_loaded()
    Sounds(window, controller).load_soon()

    def rest(milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    rest(1000)
    times, deals, memory = array("f"), array("f"), {}
    for number in range(1, 1101):
        for letter in "eaisrntoulcmpdgbfhzvqyxjkw":
            began = time.perf_counter()
            application.sendEvent(
                window.board, QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
            )
            application.processEvents()
            times.append(time.perf_counter() - began)
            if controller.snapshot.view.over:
                break
        began = time.perf_counter()
        controller.run(Game.new_word)
        application.processEvents()
        deals.append(time.perf_counter() - began)
        memory[number] = int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024
    rest(1500)
    began = time.process_time()
    rest(5000)
    cuts = statistics.quantiles(times, n=100)
    report = {
        "window": window.size().toTuple(),
        "moves": len(times),
        "median ms": round(cuts[49] * 1000, 1),
        "99th percentile ms": round(cuts[98] * 1000, 1),
        "median ms to the next word": round(statistics.median(deals) * 1000, 1),
        "MB after 100 rounds": round(memory[100], 1),
        "MB after 1,100 rounds": round(memory[1100], 1),
        "CPU ms in 5 s at rest": round((time.process_time() - began) * 1000, 1),
    }
    print(json.dumps(report))


if __name__ == "__main__":
    if sys.argv[1:]:
        play(sys.argv[1])
    else:
        with (
            tempfile.TemporaryDirectory() as name,
            Screen("1920x1080") as screen,
            Speaker(Path(name)) as speaker,
        ):
            make_history(Path(name, "heavy"))
            subprocess.run(
                [sys.executable, "-m", __spec__.name, Path(name, "heavy")],
                env={**screen.environment(), "PULSE_SERVER": speaker.address},
                check=True,
            )
