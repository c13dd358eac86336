"""One player's rounds. Those in play and those finished share a table, so a last move is one write."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from typing import TypeVar

from hangman_gui.model.origins import OriginTypes
from hangman_gui.model.played import DayResult, League, Played, PlayerId, Record, RoundId
from hangman_gui.storage.database import Database
from hangman_gui.storage.round_rows import (
    COLUMNS,
    UNREADABLE,
    Row,
    moves_text,
    played_of,
    record_of,
    row_of,
    rules_text,
)

Read = TypeVar("Read")

# A backlog may arrive after another window has played on. It undoes neither a result nor a longer round,
# and a move undoes neither Allow Help nor asking for the clue.
_RENEWED = [
    name for name in ("touched", "counted", "assessed", *COLUMNS[1:]) if name not in ("help", "clue_asked")
]
_SAVE = f"""INSERT INTO rounds (touched, counted, assessed, {", ".join(COLUMNS)})
    VALUES ((SELECT coalesce(max(touched), 0) + 1 FROM rounds), ?, ?{", ?" * len(COLUMNS)})
    ON CONFLICT (id) DO UPDATE
    SET {", ".join(f"{name} = excluded.{name}" for name in _RENEWED)},
        help = iif(excluded.moves = moves AND excluded.result = result, excluded.help, help),
        clue_asked = clue_asked OR excluded.clue_asked
    WHERE result NOT IN ('won', 'lost')
        AND (excluded.result IN ('won', 'lost') OR length(excluded.moves) >= length(moves))"""
_PAGE = 200


class Rounds:
    """One player's stored rounds. A row that makes no sense is passed over, and stays in the file."""

    def __init__(self, database: Database, player: PlayerId, origin_types: OriginTypes) -> None:
        self._database, self._player, self._origin_types = database, player, origin_types

    def get(self, round_id: RoundId) -> Played | None:
        return next(self._select(played_of, "id = ?", round_id), None)

    def changed_from(self, known: Played) -> Played | None:
        """The stored round, if its moves, result, Help or clue differ. Only then is it worth replaying."""
        condition = "id = ? AND (moves != ? OR result != ? OR help != ? OR clue_asked > ?)"
        values = known.id, moves_text(known.round), known.result.value, known.terms.help, known.clue_asked
        return next(self._select(played_of, condition, *values), None)

    def latest(self) -> Played | None:
        return next(self._select(played_of, "1 ORDER BY touched DESC LIMIT 1"), None)

    def latest_of(self, list_id: str) -> Played | None:
        return next(self._select(played_of, "list = ? ORDER BY touched DESC LIMIT 1", list_id), None)

    def latest_of_kind_in(self, kind: str, list_id: str) -> Played | None:
        condition = "list = ? AND kind = ? ORDER BY touched DESC LIMIT 1"
        return next(self._select(played_of, condition, list_id, kind), None)

    def in_play(self) -> list[Played]:
        """The latest first."""
        # Left to itself, SQLite would read all of the player's rounds at every deal.
        table = "rounds INDEXED BY rounds_unfinished"
        return list(self._select(played_of, "result = '' ORDER BY touched DESC", table=table))

    def any_finished(self) -> bool:
        return bool(
            self._database.read(
                "SELECT 1 FROM rounds WHERE player = ? AND result != '' LIMIT 1", self._player
            )
        )

    def of_day(self, day: date) -> Played | None:
        return next(
            self._select(played_of, "day = ? ORDER BY result = '', moves = ''", day.isoformat()), None
        )

    def of_lap(self, lap_id: str) -> list[Record]:
        return list(self._select(record_of, "lap = ? ORDER BY lap_place", lap_id))

    def last_of_lap(self, lap_id: str) -> Played | None:
        return next(self._select(played_of, "lap = ? ORDER BY lap_place DESC LIMIT 1", lap_id), None)

    def latest_of_kind(self, kind: str) -> Record | None:
        return next(self._select(record_of, "kind = ? ORDER BY touched DESC LIMIT 1", kind), None)

    def of_match(self, match_id: str) -> list[Record]:
        return list(self._select(record_of, "match_id = ? ORDER BY turn", match_id))

    def last_of_match(self, match_id: str) -> Played | None:
        return next(self._select(played_of, "match_id = ? ORDER BY turn DESC LIMIT 1", match_id), None)

    def counted(self) -> list[Record]:
        """What the statistics are made of, the latest first."""
        return list(self._select(record_of, "counted ORDER BY touched DESC"))

    def days(self) -> dict[date, DayResult]:
        """The daily words that were finished."""
        query = """SELECT day, stars, late FROM rounds
            WHERE player = ? AND day IS NOT NULL AND result IN ('won', 'lost')"""
        days = {}
        for day, stars, late in self._database.read(query, self._player):
            with suppress(*UNREADABLE):
                days[date.fromisoformat(day)] = DayResult(int(stars), bool(late))
        return days

    def lists_played(self) -> list[str]:
        """The latest first."""
        # It hops from list to list in the index, so that its time does not grow with the rounds.
        query = """WITH RECURSIVE met (id) AS (
                SELECT ''
                UNION ALL
                SELECT (SELECT min(list) FROM rounds WHERE player = ? AND list > met.id)
                FROM met WHERE id IS NOT NULL)
            SELECT id, (SELECT touched FROM rounds INDEXED BY rounds_by_list
                WHERE player = ? AND list = met.id AND (moves != '' OR result = 'lost')
                ORDER BY touched DESC LIMIT 1) AS latest
            FROM met WHERE latest IS NOT NULL ORDER BY latest DESC"""
        return [str(list_id) for list_id, _ in self._database.read(query, self._player, self._player)]

    def words_found(self, also_of_kind: str) -> defaultdict[str, dict[str, int]]:
        """By language, each word that was won or spelt right, and the most stars that it earned.

        Of the rounds that the statistics leave out, those of `also_of_kind` are included.
        """
        query = """SELECT language, word, max(CAST(stars AS INTEGER)) FROM rounds INDEXED BY rounds_won
            WHERE player = ? AND result = 'won' AND (counted OR spell OR kind = ?) GROUP BY language, word"""
        found: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for language, word, stars in self._database.read(query, self._player, also_of_kind):
            found[language][word] = stars or 0
        return found

    def stars(self, league: League) -> Iterator[int]:
        """The stars of each of `counted` in one league, read only as far as they are wanted."""
        query = f"""SELECT touched, CAST(stars AS INTEGER) FROM rounds
            WHERE counted AND player = ? AND rules = ? AND evil = ? AND touched < ?
            ORDER BY touched DESC LIMIT {_PAGE}"""
        before = 2**63 - 1
        while rows := self._database.read(query, self._player, rules_text(league.rules), league.evil, before):
            yield from (stars or 0 for _, stars in rows)
            if len(rows) < _PAGE:
                return
            before = rows[-1][0]

    def furthest_win(self, kind: str, list_id: str) -> int:
        """The highest place in a lap at which a round of this kind and list was won, or 0."""
        query = """SELECT max(CAST(lap_place AS INTEGER)) FROM rounds
            WHERE player = ? AND kind = ? AND list = ? AND result = 'won'"""
        return int(self._database.read(query, self._player, kind, list_id)[0][0] or 0)

    def save(self, played: Played, counted: bool = False, assessed: bool = False) -> None:
        """`counted` puts a finished round in the statistics, and `assessed` in reports and practice."""

        def work() -> None:
            self._database.write(_SAVE, counted, assessed, *row_of(played).values())
            if played.finished and played.terms.evil:
                self._database.write("DELETE FROM rivals WHERE round = ?", played.id)
            elif (rivals := played.round.rivals) and not self._has_rivals(played.id):
                words = "\n".join(rivals.words)
                self._database.write("INSERT OR REPLACE INTO rivals VALUES (?, ?)", played.id, words)

        self._database.atomically(work)

    def discard(self, round_id: RoundId) -> None:
        """Forgets a round in which no move has been made, in this window or another."""

        def work() -> None:
            self._database.write(
                "DELETE FROM rounds WHERE id = ? AND moves = '' AND result = '' AND NOT clue_asked", round_id
            )
            self._database.write(
                "DELETE FROM rivals WHERE round = ? AND round NOT IN (SELECT id FROM rounds)", round_id
            )

        self._database.atomically(work)

    def rivals(self, round_id: RoundId) -> list[str]:
        rows = self._database.read("SELECT words FROM rivals WHERE round = ?", round_id)
        return str(rows[0][0]).split("\n") if rows else []

    def allow_help(self, allowed: bool) -> None:
        """In every unfinished round but those of homework."""
        statement = """UPDATE rounds SET help = ? WHERE player = ? AND result = ''
            AND NOT EXISTS (SELECT 1 FROM homework WHERE homework.list = rounds.list)"""
        self._database.write(statement, allowed, self._player)

    def reset_statistics(self) -> None:
        """The rounds stay, so that today's word is not offered again and a list keeps its results."""
        self._database.write("UPDATE rounds SET counted = 0 WHERE counted AND player = ?", self._player)

    def _has_rivals(self, round_id: RoundId) -> bool:
        return bool(self._database.read("SELECT 1 FROM rivals WHERE round = ?", round_id))

    def _select(
        self, read: Callable[[Row, OriginTypes], Read], condition: str, *values: object, table: str = "rounds"
    ) -> Iterator[Read]:
        query = f"SELECT {', '.join(COLUMNS)} FROM {table} WHERE player = ? AND {condition}"
        for row in self._database.read(query, self._player, *values):
            with suppress(*UNREADABLE):
                yield read(dict(zip(COLUMNS, row, strict=True)), self._origin_types)
