"""One player's place in each list."""

import json
from contextlib import suppress

from hangman_gui.model.played import PlayerId
from hangman_gui.storage.database import Database
from hangman_gui.words.deck import Deck


class Decks:
    """One player's stored decks, by list and name."""

    def __init__(self, database: Database, player: PlayerId) -> None:
        self._database, self._player = database, player

    def get(self, list_id: str, name: str) -> Deck | None:
        query = "SELECT seed, dealt, only FROM decks WHERE player = ? AND list = ? AND name = ?"
        for seed, dealt, only in self._database.read(query, self._player, list_id, name):
            with suppress(ValueError, TypeError):
                return Deck(int(seed), abs(int(dealt)), tuple(map(int, json.loads(only))))
        return None

    def save(self, list_id: str, name: str, deck: Deck) -> None:
        row = self._player, list_id, name, deck.seed, deck.dealt, json.dumps(deck.only)
        self._database.write("INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?, ?, ?)", *row)
