"""Opening the report on 35 players and 100,000 rounds: python -m tests.benchmarks.report"""

import os
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import shiboken6
from PySide6.QtWidgets import QApplication

from hangman_gui.engine import Round
from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.game.ways import ORIGIN_TYPES
from hangman_gui.game.ways.from_list import FromList
from hangman_gui.model.played import Played, new_id
from hangman_gui.model.terms import Choices, Terms
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.classroom.report import ReportDialog
from hangman_gui.qt.main_window import MainWindow
from hangman_gui.storage.rounds import Rounds
from hangman_gui.words.shipped.catalogue import built_in
from tests.playing import played


def fill(game, list_id, rounds):
    chance, entries, now = Random(1), list(built_in(list_id).entries), game._now()
    players = game.classroom.add_players([f"Pupil {n}" for n in range(35)], Choices()).players
    endings = {each: (played(Round(each.word), each.word), Round(each.word).resign()) for each in entries}

    def work():
        for _ in range(rounds):
            player, entry = chance.choice(players).id, chance.choice(entries)
            state = endings[entry][chance.random() < 0.3]
            dealt = Played(new_id(), player, FromList(list_id, list_id, "", 0), Terms(), entry, state)
            Rounds(game._database, player, ORIGIN_TYPES).save(dealt.after(state, now), True, True)

    game._database.atomically(work)
    game.switch_to(players[0].id)
    game.choose_list(list_id)


def opening(application, window):
    """Seconds until the table is painted, and the longest that an event had to wait meanwhile."""
    began = last = time.perf_counter()
    dialog, longest = ReportDialog(window.board, window.controller), 0
    dialog.open()
    while True:
        done = bool(dialog.report.words)
        application.processEvents()
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
        if done:
            dialog.reject()
            return now - began, longest
        time.sleep(0.002)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application, first = QApplication([]), None
    for list_id, rounds in (("en-food", 1000), ("en-food", 100_000), ("everyday", 100_000)):
        with tempfile.TemporaryDirectory() as folder, closing(Game(Path(folder), Request())) as game:
            fill(game, list_id, rounds)
            window = MainWindow(Controller(game))
            window.add_commands()
            window.show()
            seconds, longest = sorted(opening(application, window) for _ in range(5))[2]
            first = first or seconds
            print(
                f"{rounds:,} of {list_id}: {seconds:.2f} s ({seconds / first:.1f} x), pause {longest:.3f} s"
            )
            window.close()
            shiboken6.delete(window)  # Its timers must not outlive the game.
