"""A new release may correct a built-in list under a lap that a player has begun."""

import pytest

from hangman_gui.game import library
from hangman_gui.words.shipped.catalogue import built_in
from tests.playing import secret, win


@pytest.mark.parametrize(
    "earlier", [lambda entries: entries[5:], lambda entries: entries[::-1][1:] + entries[-1:]]
)
def test_the_waiting_word_is_played_out_and_then_a_new_lap_begins(start, monkeypatch, earlier):
    listed = built_in("fr-clothes")
    with monkeypatch.context() as patch:
        patch.setattr(library, "_built_in", lambda *_: listed._replace(entries=earlier(listed.entries)))
        game = start(source="fr-clothes")
        while game.snapshot.lap.place < 2 or listed.words()[game.played.origin.position] == secret(game):
            game.new_word()
        game.guess("w")
        word, lap = secret(game), game.snapshot.lap
    game = start()
    assert (secret(game), game.snapshot.lap, game.played.under_way) == (word, lap, True)
    win(game)
    places = []
    for _ in range(2):
        game.new_word()
        places.append((game.snapshot.lap.place, game.snapshot.lap.size))
    assert places == [(1, len(listed.entries)), (2, len(listed.entries))]
