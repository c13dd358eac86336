"""Rounds in every alphabet, as release 1.1 played them. Never make the file again."""

import json
from pathlib import Path

import pytest

from hangman_gui.engine import STANDARD, Round
from hangman_gui.game.ways import ORIGIN_TYPES
from hangman_gui.game.ways.given import Given
from hangman_gui.model.played import Played
from hangman_gui.model.terms import Terms
from hangman_gui.storage.round_rows import played_of, row_of
from hangman_gui.words.word_list import Entry

ROUNDS = json.loads(Path(__file__).with_name("earlier-rounds.json").read_text("utf-8"))


@pytest.mark.parametrize("stored", ROUNDS, ids=lambda each: f"{each['language']}-{each['letter_rules']}")
def test_a_stored_round_replays_as_it_was_played(stored):
    blank = row_of(Played("id", "player", Given(), Terms(STANDARD), Entry("a"), Round("a")))
    over = stored["score"] is not None or not stored["guesses_left"]
    state = played_of(blank | stored | ({"result": "lost"} if over else {}), ORIGIN_TYPES).round
    assert (state.progress, state.guesses_left, state.score) == (
        stored["progress"],
        stored["guesses_left"],
        stored["score"],
    )


def test_a_korean_round_is_stored_under_edition_3_and_resumes_letter_by_letter(start):
    start(word="한국").guess("ㅎ")
    game = start()
    assert (game.snapshot.view.spaced(), row_of(game.played)["letter_rules"]) == ("ㅎ _", 3)
