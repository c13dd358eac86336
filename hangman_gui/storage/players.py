"""The players, and which of them had the game last."""

import json
from itertools import count

from hangman_gui.model.played import FIRST_PLAYER, PlayerId
from hangman_gui.model.players import FIRST_NAME, Player, in_order, same_name
from hangman_gui.storage.backlog import PLAYERS_TABLES
from hangman_gui.storage.database import Database


class Players:
    """The stored players. The caller checks names, and holds the transaction for a change."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Player]:
        """In the order of their names. The first player needs no row until there is something to say."""
        rows = self._database.read("SELECT id, name FROM players") or [(FIRST_PLAYER, FIRST_NAME)]
        return sorted((Player(each, str(name)) for each, name in rows), key=lambda each: in_order(each.name))

    def named(self, name: str) -> Player | None:
        return next((each for each in self.all() if same_name(each.name) == same_name(name)), None)

    def last(self) -> Player:
        """Who had the game last or, if they are gone, the first player or anyone."""
        everyone = {json.dumps(each.id): each for each in self.all()}
        stored = self._database.read("SELECT value FROM settings WHERE player = '' AND name = 'player'")
        if stored and stored[0][0] in everyone:
            return everyone[stored[0][0]]
        return everyone.get(json.dumps(FIRST_PLAYER)) or next(iter(everyone.values()))

    def make_last(self, player: PlayerId) -> None:
        if player != self.last().id:
            self._database.write(
                "INSERT OR REPLACE INTO settings VALUES ('', 'player', ?)", json.dumps(player)
            )

    def add(self, name: str) -> Player:
        player = Player(self._id_for(name), name)
        self._write_down_the_first()
        self._database.write("INSERT OR IGNORE INTO players VALUES (?, ?, strftime('%s', 'now'))", *player)
        return player

    def rename(self, player: Player, name: str) -> None:
        self._write_down_the_first()
        self._database.write("UPDATE players SET name = ? WHERE id = ?", name, player.id)

    def delete(self, player: Player) -> None:
        """Deletes a player with everything of theirs, and what they handed in."""
        self._database.write(
            "DELETE FROM handed_in WHERE sender IN (SELECT id FROM senders WHERE player = ?)", player.id
        )
        self._database.write("DELETE FROM senders WHERE player = ?", player.id)
        self._database.write(
            "DELETE FROM rivals WHERE round IN (SELECT id FROM rounds WHERE player = ?)", player.id
        )
        for table in PLAYERS_TABLES:
            self._database.write(f"DELETE FROM {table} WHERE player = ?", player.id)
        self._database.write("DELETE FROM players WHERE id = ?", player.id)

    def _id_for(self, name: str) -> PlayerId:
        """An id that follows from the name, so that two windows which add it unawares add one player."""
        from hashlib import sha256

        taken = {each for (each,) in self._database.read("SELECT id FROM players")}
        ids = (sha256(f"{number} {same_name(name)}".encode()).hexdigest()[:16] for number in count())
        return PlayerId(next(each for each in ids if each not in taken))

    def _write_down_the_first(self) -> None:
        statement = "INSERT INTO players SELECT ?, ?, 0 WHERE NOT EXISTS (SELECT 1 FROM players)"
        self._database.write(statement, FIRST_PLAYER, FIRST_NAME)
