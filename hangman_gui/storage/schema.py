"""The tables. A released step is never edited: a change of format is one more step."""

from collections.abc import Sequence
from sqlite3 import Connection

APPLICATION_ID = int.from_bytes(b"Hang")

STEPS: Sequence[Sequence[str]] = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        """CREATE TABLE lists (
            key TEXT PRIMARY KEY, title TEXT NOT NULL, language TEXT NOT NULL, characters TEXT NOT NULL,
            size INTEGER NOT NULL, origin TEXT NOT NULL, signature TEXT NOT NULL)""",
        """CREATE TABLE entries (
            list TEXT NOT NULL, position INTEGER NOT NULL,
            word TEXT NOT NULL, clue TEXT NOT NULL, category TEXT NOT NULL,
            PRIMARY KEY (list, position)) WITHOUT ROWID""",
        """CREATE TABLE decks (
            list TEXT NOT NULL, name TEXT NOT NULL,
            seed INTEGER NOT NULL, dealt INTEGER NOT NULL, only TEXT NOT NULL,
            PRIMARY KEY (list, name)) WITHOUT ROWID""",
        """CREATE TABLE rounds (
            id TEXT PRIMARY KEY, touched INTEGER NOT NULL, counted INTEGER NOT NULL,
            kind TEXT NOT NULL, list TEXT NOT NULL, title TEXT NOT NULL, deck TEXT NOT NULL,
            series TEXT NOT NULL, number INTEGER NOT NULL, total INTEGER NOT NULL, position INTEGER NOT NULL,
            players TEXT NOT NULL, rules TEXT NOT NULL, help INTEGER NOT NULL, difficulty TEXT NOT NULL,
            evil INTEGER NOT NULL, strict INTEGER NOT NULL, language TEXT NOT NULL, keys TEXT NOT NULL,
            word TEXT NOT NULL, clue TEXT NOT NULL, category TEXT NOT NULL,
            moves TEXT NOT NULL, result TEXT NOT NULL, guesses_left INTEGER NOT NULL, score INTEGER)""",
        "CREATE INDEX rounds_by_time ON rounds (touched)",
        "CREATE INDEX rounds_by_series ON rounds (series) WHERE series != ''",
        "CREATE INDEX rounds_in_play ON rounds (touched) WHERE result = ''",
        "CREATE INDEX rounds_counted ON rounds (rules, evil, touched, result, counted) WHERE counted",
        "CREATE TABLE rivals (round TEXT PRIMARY KEY, words TEXT NOT NULL)",
    ),
)


def version_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: Connection) -> None:
    """Brings a file up to date in one transaction, so that a crash leaves it as it was."""
    if version_of(connection) == len(STEPS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another window may have been first.
        for step in STEPS[version_of(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(STEPS)}")
