"""Rounds in play and finished. They share a table, so a round's last move and its record are one write."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_gui.storage.database import Database
from hangman_gui.storage.saved_round import Kind, Result, SavedRound

_FIELDS = ", ".join(SavedRound._fields)
_SAVE = f"""INSERT OR REPLACE INTO rounds (touched, counted, {_FIELDS})
    VALUES ((SELECT coalesce(max(touched), 0) + 1 FROM rounds), ?{", ?" * len(SavedRound._fields)})"""


class Record(NamedTuple):
    """A finished round, as the statistics see it."""

    list: str
    title: str
    language: str
    rules: str
    evil: bool
    word: str
    won: bool
    guesses_left: int
    score: int | None


class Rounds:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, round_id: str) -> SavedRound | None:
        return next(iter(self._select("WHERE id = ?", round_id)), None)

    def latest(self) -> SavedRound | None:
        return next(iter(self._select("ORDER BY touched DESC LIMIT 1")), None)

    def in_play(self) -> list[SavedRound]:
        """The latest first."""
        return self._select("WHERE result = '' ORDER BY touched DESC")

    def of_series(self, series: str) -> list[SavedRound]:
        return self._select("WHERE series = ? AND series != '' ORDER BY number", series)

    def save(self, saved: SavedRound) -> None:
        counted = saved.result in (Result.WON, Result.LOST) and saved.kind != Kind.DUEL

        def work() -> None:
            self._database.write(_SAVE, counted, *saved)
            if saved.result and saved.evil:
                self._database.write("DELETE FROM rivals WHERE round = ?", saved.id)

        self._database.atomically(work)

    def discard(self, saved: SavedRound) -> None:
        """Forgets a round in which no move has been made, in this window or another."""

        def work() -> None:
            if (current := self.get(saved.id)) and not current.moves and not current.result:
                self._database.write("DELETE FROM rounds WHERE id = ?", saved.id)
                self._database.write("DELETE FROM rivals WHERE round = ?", saved.id)

        self._database.atomically(work)

    def rivals(self, round_id: str) -> list[str]:
        rows = self._database.read("SELECT words FROM rivals WHERE round = ?", round_id)
        return str(rows[0][0]).split("\n") if rows else []

    def save_rivals(self, round_id: str, words: Sequence[str]) -> None:
        self._database.write("INSERT OR REPLACE INTO rivals VALUES (?, ?)", round_id, "\n".join(words))

    def streak(self, rules: str, evil: bool) -> int:
        """The wins since the last loss. Far quicker than going through `records`."""
        chosen = "FROM rounds WHERE counted AND rules = ? AND evil = ?"
        last_loss = f"SELECT touched {chosen} AND result = 'lost' ORDER BY touched DESC LIMIT 1"
        query = f"SELECT count(*) {chosen} AND touched > coalesce(({last_loss}), 0)"
        return int(self._database.read(query, rules, evil, rules, evil)[0][0])

    def records(self) -> list[Record]:
        query = """SELECT list, title, language, rules, evil, word, result = 'won', guesses_left, score
            FROM rounds WHERE counted ORDER BY touched"""
        return [Record._make(row) for row in self._database.read(query)]

    def reset_statistics(self) -> None:
        """The rounds stay, so that today's word is not offered again and a list keeps its results."""
        self._database.write("UPDATE rounds SET counted = 0 WHERE counted")

    def _select(self, clause: str, *values: object) -> list[SavedRound]:
        return [
            SavedRound._make(row)
            for row in self._database.read(f"SELECT {_FIELDS} FROM rounds {clause}", *values)
        ]
