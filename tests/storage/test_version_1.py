"""version-1.sqlite3 was written by the first release. It is never regenerated."""

import shutil
from datetime import date
from pathlib import Path

from hangman_gui.words.word_list import Entry
from tests.playing import secret, win


def test_everything_in_it_opens(start, home):
    home.mkdir()
    shutil.copy(Path(__file__).with_name("version-1.sqlite3"), home / "hangman.sqlite3")
    game = start()
    assert game.database.notices == []
    assert (game.settings.scene, game.settings.palette) == ("snowman", "dark")
    assert [(each.word, each.won, each.score) for each in game.rounds.records()[:1]] == [("tact", True, 31)]

    (info,) = game.library.mine()
    assert list(game.library.open(info.key).entries) == [
        Entry("élève", "pupil", "School"),
        Entry("cœur", "heart"),
        Entry("ça va ?", "how are you?"),
    ]
    snapshot = game.snapshot()
    assert (snapshot.number, snapshot.total, snapshot.view.guesses_left) == (2, 3, 6)
    win(game)
    game.new_word()
    assert len({each.word for each in game.list_results()}) == 3

    game.play_daily(date(2026, 12, 25))
    assert game.snapshot().view.won
    game.change("list", "everyday")
    game.change("evil", True)
    assert game.snapshot().view.guessed == "e"
    assert secret(game) in game.rounds.rivals(game.snapshot().round_id)
