"""The picker and the next practice word on large stores: python -m tests.benchmarks.picker"""

import os
import tempfile
import time
from contextlib import closing
from itertools import islice, product
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from hangman_gui import garbage
from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.picker import Picker
from hangman_gui.qt.main_window import MainWindow
from hangman_gui.words.word_list import Entry
from tests.playing import win

STORES = (
    *((1, 40, 40, 1), (200, 50, 10_000, 1), (500, 40, 20_000, 1), (1, 350_000, 200, 1)),
    *((1, 350_000, 10_000, 1), (200, 50, 10_000, 10)),
)
"""The number of lists, the words in each, the words that were played in all, and how often each was."""
DAY = 86_400


def fill(game, lists, size, wins, times):
    """One round is really won. The others are copies of its row, with other words. A fifth are lost.

    They are strewn over three years, so that hardly two words have the same history.
    """
    database, chance = game._database, Random(1)
    words = ("un" + "".join(letters) + "ed" for letters in product(ascii_lowercase, repeat=4))
    won = []
    for number in range(lists):
        entries = list(map(Entry, islice(words, size)))
        list_id = game.library.save(None, f"Week {number}", ENGLISH, entries)
        won += [(list_id, each, entries[each].word) for each in chance.sample(range(size), wins // lists)]
    game.choose_list(list_id)
    win(game)
    varied = {"id": "hex(randomblob(8))", "lap": "NULL"}
    given = "touched", "finished_at", "list", "position", "word", "result", "misses"
    varied |= {name: f"?{number}" for number, name in enumerate(given, 1)}
    columns = [name for (name,) in database.read("SELECT name FROM pragma_table_info('rounds')")]
    copy = f"INSERT INTO rounds SELECT {', '.join(varied.get(name, name) for name in columns)} FROM rounds"
    rounds = sorted(
        (int(time.time()) - chance.randrange(DAY, 3 * 365 * DAY), *each) for each in won[:-20] * times
    )
    rows = [
        (number, *each, chance.choices(("won", "lost"), (4, 1))[0], chance.randrange(5), game.played.id)
        for number, each in enumerate(rounds, -len(rounds))
    ]
    database.write_each(f"{copy} WHERE id = ?{len(given) + 1}", rows)


def seconds(work):
    """Of the processor's time, which other programs disturb least."""
    began = time.process_time()
    work()
    return time.process_time() - began


def open_the_picker(application, window):
    picker = Picker(window.board, window.controller, window.menus)
    picker.open()
    application.processEvents()


def measure(application, window):
    """The first and the median of five openings of the picker, and the median of five practice words."""
    openings, words = [], []
    for _ in range(5):
        openings.append(seconds(lambda: open_the_picker(application, window)))
        application.activeModalWidget().reject()
        application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        window.controller.run(Game.give_up)
        words.append(seconds(lambda: window.controller.run(Game.new_word)))
    return openings[0], median(openings), median(words)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    garbage.take_over()  # As the game does.
    application, first = QApplication([]), None
    for lists, size, wins, times in STORES:
        with tempfile.TemporaryDirectory() as folder, closing(Game(Path(folder), Request())) as game:
            fill(game, lists, size, wins, times)
            replay, count = seconds(game.queries.due), seconds(game.queries.due)
            game.practise(game.snapshot.choices.list)
            window = MainWindow(Controller(game))
            window.add_commands()
            window.show()
            cold, picker, word = measure(application, window)
            first = first or picker
            print(
                f"{lists} lists of {size:,} words, {wins * times:,} rounds: "
                f"picker {picker:.3f} s ({picker / first:.1f} x; {cold:.3f} s at first), "
                f"practice word {word:.3f} s, "
                f"counting what is due {replay:.2f} s at first and then {count:.3f} s"
            )
            window.close()
            window.controller.deleteLater()
            application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
