"""The finished rounds that practice is worked out from, a page at a time."""

from typing import NamedTuple

from hangman_gui.model.memory import Attempt, grade_of
from hangman_gui.model.played import PlayerId
from hangman_gui.storage.database import Database

# A worker reads these, and a key that is pressed meanwhile waits for one page at most.
_PAGE = 500
_LATEST_TIME = 2**37
# The casts keep a damaged row from stopping the replay.
_SELECT = f"""SELECT touched, id, list, CAST(word AS TEXT), CAST(coalesce(position, 0) AS INTEGER),
        iif(finished_at BETWEEN 0 AND {_LATEST_TIME}, CAST(finished_at AS INTEGER), 0),
        coalesce(studied, 0) OR spell,
        result = 'won', spell, helped OR clue_asked, CAST(misses AS INTEGER), CAST(guesses_left AS INTEGER)
    FROM rounds INDEXED BY rounds_by_player
    WHERE player = ? AND touched > ? AND assessed AND typeof(list) = 'text' AND word IS NOT NULL
    ORDER BY touched LIMIT {_PAGE}"""


class Bookmark(NamedTuple):
    """The last round that was read."""

    touched: int
    round: str


START = Bookmark(-(2**63), "")


class Attempts:
    """One player's attempts at the words of lists. A finished round never changes, so each is read once."""

    def __init__(self, database: Database, player: PlayerId) -> None:
        self._database, self._player = database, player

    def after(self, bookmark: Bookmark) -> tuple[list[Attempt], Bookmark]:
        """The next page in the order of play, and where it ends."""
        rows = self._database.read(_SELECT, self._player, bookmark.touched)
        attempts = [
            Attempt(list_id, word, position, grade_of(won, spell, aided, misses or 0, left or 0), at, studied)
            for _, _, list_id, word, position, at, studied, won, spell, aided, misses, left in rows
        ]
        return attempts, Bookmark(*rows[-1][:2]) if rows else bookmark

    def still_holds(self, bookmark: Bookmark) -> bool:
        """Whether that round is still finished, and in the same place among the others."""
        query = "SELECT 1 FROM rounds WHERE touched = ? AND id = ? AND assessed"
        return bookmark == START or bool(self._database.read(query, *bookmark))
