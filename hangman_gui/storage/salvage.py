"""A new store from a damaged one: every row that SQL can still read, and the rest from a backup."""

import sqlite3
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from hangman_gui.model.lists import list_behind
from hangman_gui.model.played import FIRST_PLAYER
from hangman_gui.model.saving import Loss, Part, Repair
from hangman_gui.storage import schema
from hangman_gui.storage.backlog import PLAYERS_TABLES
from hangman_gui.storage.backups import newest_good_backup
from hangman_gui.storage.connections import blank, in_memory, reading, size_of
from hangman_gui.storage.errors import FILE_ERRORS, SQLITE_ERRORS
from hangman_gui.storage.mending_lists import mend_lists
from hangman_gui.storage.remains import DamagedFile, Remains
from hangman_gui.storage.tables import Row, Table, tables_of

# What the player calls each table. Any other counts among the settings.
_PARTS = {
    "lists": Part.LISTS,
    "entries": Part.LISTS,
    "rounds": Part.ROUNDS,
    "players": Part.PLAYERS,
    "homework": Part.HOMEWORK,
    "handed_in": Part.RESULTS,
    "senders": Part.RESULTS,
}

_TableRow = tuple[Table, Row]


class Salvaged(NamedTuple):
    """A store in memory, in the latest format, what the player is to be told, and the backup that helped."""

    store: sqlite3.Connection
    repair: Repair
    backup: Path | None


def salvage(path: Path) -> Salvaged:
    """Makes the new store. The damaged file is only read, and may also be empty or missing."""
    with ExitStack() as stack:
        try:
            file = DamagedFile(stack.enter_context(reading(path)))
        except FILE_ERRORS:
            file = DamagedFile(stack.enter_context(closing(in_memory())))
        version = file.version()
        backup = newest_good_backup(path, version)
        earlier = stack.enter_context(closing(backup.store if backup else blank(version)))

        remains: dict[str, Remains] = {}
        restored: dict[str, dict[Row, Row]] = {}
        for table in tables_of(version):
            remains[table.name], restored[table.name] = _read_table(table, file, earlier)
        deleted_players = (
            {player for (player,) in remains["players"].deleted} if "players" in remains else set()
        )

        rows: list[_TableRow] = []
        for table in tables_of(version):
            name = table.name
            restored[name] = _without_players(deleted_players, table, restored[name])
            rows += [(table, row) for row in remains[name].rows.values()]
            # The keys of entries are positions, which an edit shifts. `mend_lists` sees to them.
            if name != "entries":
                rows += [(table, row) for row in restored[name].values()]

        store, refused = _store_of(rows, version)
        schema.upgrade(earlier)
        with store:
            store.execute("BEGIN")
            lists = mend_lists(store, earlier, remains["lists"], remains["entries"])
            unnamed_players = _name_the_nameless_players(store)

    lost = {name: remains[name].unreadable - restored[name].keys() for name in remains}
    in_doubt = {name for name in remains if restored[name]}
    in_doubt |= {name for name in remains if not _losses_are_counted(name, remains[name])}
    in_doubt |= {table.name for table, _ in refused}
    repair = Repair(
        old_file=path if size_of(path) else None,
        backup_time=backup.time if backup else None,
        lost_words=lists.lost_words,
        lost_answers=_answers_by_list(store, lost.get("handed_in", set())),
        lost_rounds=len(lost["rounds"]),
        lost_names=max(unnamed_players, len(lost.get("players", ()))),
        nameless_lists=lists.nameless,
        in_doubt=frozenset(_PARTS.get(name, Part.SETTINGS) for name in in_doubt),
    )
    return Salvaged(store, repair, backup.path if backup else None)


def _read_table(
    table: Table, file: DamagedFile, backup: sqlite3.Connection
) -> tuple[Remains, dict[Row, Row]]:
    """What is left of a table, and the backup's rows that are neither left nor known to be deleted."""
    earlier = {table.key_of(row): row for row in backup.execute(f"SELECT * FROM {table.name}")}
    remains = file.remains_of(table, earlier)
    accounted_for = remains.rows.keys() | remains.deleted
    return remains, {
        key: row for key, row in earlier.items() if key not in accounted_for and table.could_hold(row)
    }


def _without_players(players: set[str], table: Table, rows: dict[Row, Row]) -> dict[Row, Row]:
    """The rows that belong to none of these players."""
    if table.name not in PLAYERS_TABLES or not players:
        return rows
    owner = [column.name for column in table.columns].index("player")
    return {key: row for key, row in rows.items() if row[owner] not in players}


def _losses_are_counted(table: str, remains: Remains) -> bool:
    if table == "entries":  # Each list's row has its size.
        return True
    if table in ("lists", "rounds", "players", "handed_in"):
        return remains.all_keys_known
    return remains.is_whole


def _store_of(rows: list[_TableRow], version: int) -> tuple[sqlite3.Connection, list[_TableRow]]:
    """A store of the latest format from rows of an earlier one, and the rows that the upgrade refused."""
    try:
        return _upgraded(rows, version), []
    except SQLITE_ERRORS:
        accepted: list[_TableRow] = []
        refused: list[_TableRow] = []

    def admit(batch: list[_TableRow]) -> None:
        """Halves a batch until the rows at fault stand alone."""
        try:
            _upgraded(accepted + batch, version).close()
            accepted.extend(batch)
        except SQLITE_ERRORS:
            if len(batch) <= 1:
                refused.extend(batch)
            else:
                admit(batch[: len(batch) // 2])
                admit(batch[len(batch) // 2 :])

    _upgraded([], version).close()  # If this fails too, the fault is in the game's own SQL.
    admit(rows)
    return _upgraded(accepted, version), refused


def _upgraded(rows: list[_TableRow], version: int) -> sqlite3.Connection:
    store = blank(version)
    try:
        with store:
            store.execute("BEGIN")
            for table, row in rows:
                store.execute(f"INSERT INTO {table.name} VALUES ({', '.join('?' * len(row))})", row)
            schema.upgrade(store)
    except BaseException:
        store.close()
        raise
    return store


def _name_the_nameless_players(store: sqlite3.Connection) -> int:
    """Gives a name such as "? 1" to players whose rounds would be out of reach, and returns how many."""
    query = "SELECT DISTINCT player FROM rounds WHERE player NOT IN (SELECT id FROM players)"
    nameless = [player for (player,) in store.execute(query)]
    names = {name for (name,) in store.execute("SELECT name FROM players")}
    if nameless == [FIRST_PLAYER] and not names:  # A first player who is alone needs no row.
        return 0
    numbered = (f"? {number}" for number in range(1, len(names) + len(nameless) + 1))
    free_names = (name for name in numbered if name not in names)
    store.executemany(
        "INSERT INTO players (id, name, added_at) VALUES (?, ?, 0)", zip(nameless, free_names, strict=False)
    )
    return len(nameless)


def _answers_by_list(store: sqlite3.Connection, keys: set[Row]) -> tuple[Loss, ...]:
    """Counts handed-in answers under the titles of their lists. A title that is lost too is empty."""
    handed_in = store.execute("SELECT DISTINCT list, title FROM handed_in")
    titles = {list_behind(list_id): title for list_id, title in handed_in}
    titles.update(store.execute("SELECT id, title FROM lists"))
    counts = Counter(titles.get(list_behind(str(list_id)), "") for list_id, *_ in keys)
    return tuple(Loss(title, number) for title, number in sorted(counts.items()))
