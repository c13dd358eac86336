"""Stores with every kind of round, won, lost and in play. Releases wrote them, so never make them again.

Each way to play has a player of its own. The JSON beside a store is what its release read back from it.
"""

import json
from contextlib import closing
from pathlib import Path

import pytest

from hangman_gui.game.spelling import answer_to
from hangman_gui.game.ways import ORIGIN_TYPES
from hangman_gui.storage.database import Database
from hangman_gui.storage.rounds import Rounds
from tests.playing import win
from tests.storage.stores import install, repairs


@pytest.fixture(params=[2, 3])
def expected(request, home):
    store = Path(__file__).with_name(f"version-{request.param}-every-round.sqlite3")
    install(store, home)
    return json.loads(store.with_suffix(".json").read_text("utf-8"))


def facts_of(played):
    view = played.round.view
    return {
        "player": played.player,
        "kind": played.origin.kind,
        "entry": list(played.entry),
        "board": view.spaced(),
        "guessed": view.guessed,
        "keys": view.alphabet.keys,
        "guesses left": played.round.guesses_left,
        "score": view.score,
        "rules": view.rules.name,
        "result": played.result.value,
        "finished": played.finished_at and int(played.finished_at.timestamp()),
        "stars": played.stars,
        "wrote": played.wrote,
        "origin": {name: value for name, value in played.origin.columns().items() if value is not None},
    }


def test_every_round_reads_as_its_release_read_it(expected, home):
    with closing(Database(home)) as database:
        for round_id, facts in expected["rounds"].items():
            found = facts_of(Rounds(database, facts["player"], ORIGIN_TYPES).get(round_id))
            assert {name: found[name] for name in facts} == facts


def test_every_player_finds_their_round_and_can_finish_it(expected, start, home):
    game = start()
    game.check_store()
    game.refresh()
    assert (repairs(game), game.snapshot.not_saving, list(home.glob("damaged*"))) == ([], None, [])
    for player, round_id in expected["on screen"].items():
        game.switch_to(game.classroom.player_named(player).id)
        if game.snapshot.round_id != round_id:
            assert round_id in [each.round_id for each in game.queries.waiting()], player
            game.resume(round_id)
        assert game.played.round.view.spaced() == expected["rounds"][round_id]["board"]
        if game.played.terms.spell:
            game.write(answer_to(game.played))
        elif game.played.terms.evil:
            assert len(game.played.round.rivals.words) > 1
            game.give_up()
        else:
            win(game)
        assert (game.snapshot.round_id, game.played.finished) == (round_id, True)
        game.new_word()
        assert game.snapshot.round_id != round_id
