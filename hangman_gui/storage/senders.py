"""The senders of result files, and their answers."""

from contextlib import suppress

from hangman_gui.model.homework import HandIn
from hangman_gui.model.played import PlayerId
from hangman_gui.model.senders import UNSIGNED, Sender
from hangman_gui.storage.database import Database
from hangman_gui.storage.round_rows import UNREADABLE, time_of

# A file of version 2 may say more about a round that one of version 1 has told of.
_TAKE_IN = """INSERT INTO handed_in
    (list, title, pupil, sender, round, word, found, helped, finished_at, misses, wrote)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (list, round) DO UPDATE
    SET sender = excluded.sender, misses = excluded.misses, wrote = excluded.wrote
    WHERE misses IS NULL AND excluded.misses IS NOT NULL"""


class Senders:
    """Who handed results in. The caller holds the transaction for a change."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Sender]:
        """In the order in which they came. One whose row or player has gone is not settled."""
        players = {each for (each,) in self._database.read("SELECT id FROM players")}
        senders = {}
        for sender, name, player, settled, file in self._database.read(
            "SELECT * FROM senders ORDER BY rowid"
        ):
            if player in players:
                senders[sender] = Sender(sender, str(name), player, True, str(file))
            else:
                senders[sender] = Sender(sender, str(name), None, bool(settled) and not player, str(file))
        query = """SELECT sender, list, pupil, max(finished_at) AS latest FROM handed_in
            GROUP BY sender, list ORDER BY latest"""
        for sender, list_id, name, latest in self._database.read(query):
            known = senders.get(sender) or Sender(str(sender), str(name))
            senders[sender] = known = known._replace(lists=known.lists | {list_id})
            with suppress(*UNREADABLE):
                senders[sender] = known._replace(last_played=time_of(latest))
        return list(senders.values())

    def save(self, sender: Sender) -> None:
        statement = """INSERT INTO senders VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
            name = excluded.name, player = excluded.player, settled = excluded.settled,
            file = excluded.file"""
        self._database.write(
            statement, sender.id, sender.name, sender.player or "", sender.settled, sender.file
        )

    def take_in(self, hand_in: HandIn) -> Sender:
        """Stores results that have at least one answer, and returns who sent them."""
        sender = self._sender_of(hand_in)._replace(name=hand_in.pupil, file=hand_in.file)
        self.save(sender)
        about = hand_in.list, hand_in.title, hand_in.pupil, sender.id
        rows = [
            (*about, *each[:4], int(each.finished_at.timestamp()), each.misses, each.wrote)
            for each in hand_in.answers
        ]
        self._database.write_each(_TAKE_IN, rows)
        return sender

    def _sender_of(self, hand_in: HandIn) -> Sender:
        """Known by the file's signature, or by a round that is here already. Never by the name."""
        first = hand_in.answers[0].round
        own_id = hand_in.signature or UNSIGNED + first
        if known := self._stored("?", own_id):
            return known
        if known := self._stored(
            "(SELECT sender FROM handed_in WHERE list = ? AND round = ?)", hand_in.list, first
        ):
            if not hand_in.signature:
                return known
            # Format 2 took all the files of one name for one pupil's, so the answer passes on only once.
            if known.is_signed or not self._has_a_signed_sender(known.player):
                return known._replace(id=hand_in.signature)
        for (player,) in self._database.read("SELECT player FROM rounds WHERE id = ?", first):
            return Sender(own_id, hand_in.pupil, player, settled=True)
        return Sender(own_id, hand_in.pupil)

    def _has_a_signed_sender(self, player: PlayerId | None) -> bool:
        query = "SELECT 1 FROM senders WHERE player = ? AND id NOT LIKE ?"
        return bool(self._database.read(query, player, f"{UNSIGNED}%"))

    def _stored(self, sender_id: str, *values: str) -> Sender | None:
        """`sender_id` is an expression of SQL."""
        query = f"SELECT id, name, player, settled FROM senders WHERE id = {sender_id}"
        for sender, name, player, settled in self._database.read(query, *values):
            return Sender(sender, name, player or None, bool(settled))
        return None
