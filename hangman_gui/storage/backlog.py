"""The writes that wait while the file cannot be used, and how they join those of other windows."""

import sqlite3
from collections.abc import Callable

from hangman_gui.model.played import FIRST_PLAYER
from hangman_gui.model.players import LONGEST_NAME, same_name
from hangman_gui.model.saving import KeptBoth

Step = Callable[[sqlite3.Connection], KeptBoth | None]
"""One thing to do to the file once it can be written. It may have something to tell the player."""

PLAYERS_TABLES = ("rounds", "decks", "settings")
"""The tables whose rows each belong to a `player`."""


def replay(backlog: list[Step], store: sqlite3.Connection) -> list[KeptBoth]:
    """Takes all the steps in one transaction, and returns what they have to tell."""
    if not backlog:
        return []
    with store:
        store.execute("BEGIN IMMEDIATE")
        news = [told for step in backlog if (told := step(store))]
        _forget_deleted_players(store)
        _number_the_namesakes(store)
    return news


def _forget_deleted_players(store: sqlite3.Connection) -> None:
    """Another window may have deleted the player who played on here."""
    if not store.execute("SELECT 1 FROM players").fetchone():
        gone = f"player NOT IN ('', '{FIRST_PLAYER}')"  # A first player who is alone needs no row.
    else:
        gone = "player != '' AND player NOT IN (SELECT id FROM players)"
    store.execute(f"DELETE FROM rivals WHERE round IN (SELECT id FROM rounds WHERE {gone})")
    for table in PLAYERS_TABLES:
        store.execute(f"DELETE FROM {table} WHERE {gone}")


def _number_the_namesakes(store: sqlite3.Connection) -> None:
    """Two windows may have renamed different players alike. The later one becomes "Ann (2)"."""
    players = store.execute("SELECT id, name FROM players ORDER BY rowid").fetchall()
    taken = {same_name(name) for _, name in players}
    seen = set()
    for player, name in players:
        if same_name(name) in seen:
            numbered = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in range(2, len(players) + 2))
            free = next(each for each in numbered if same_name(each) not in taken)
            taken.add(same_name(free))
            store.execute("UPDATE players SET name = ? WHERE id = ?", (free, player))
        seen.add(same_name(name))
