"""The tables of each format, and the way from one to the next. A released format is never edited."""

from sqlite3 import Connection
from typing import NamedTuple

from hangman_gui.model.players import same_name

APPLICATION_ID = int.from_bytes(b"Hang")


class Format(NamedTuple):
    """One version of the store's tables.

    A file is checked against the exact text of `objects`. `upgrade` leads here from the format before.
    """

    objects: tuple[str, ...]
    upgrade: tuple[str, ...] = ()


_RIVALS = "CREATE TABLE rivals (round TEXT PRIMARY KEY, words TEXT NOT NULL)"

_FORMAT_1 = Format(
    (
        """CREATE TABLE entries (
            list TEXT NOT NULL, position INTEGER NOT NULL,
            word TEXT NOT NULL, clue TEXT NOT NULL, category TEXT NOT NULL,
            PRIMARY KEY (list, position)) WITHOUT ROWID""",
        _RIVALS,
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        """CREATE TABLE lists (
            key TEXT PRIMARY KEY, title TEXT NOT NULL, language TEXT NOT NULL, characters TEXT NOT NULL,
            size INTEGER NOT NULL, origin TEXT NOT NULL, signature TEXT NOT NULL)""",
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
    )
)

_NEW_IN_2 = (
    """CREATE TABLE settings (
        player TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (player, name)) WITHOUT ROWID""",
    """CREATE TABLE lists (
        id TEXT PRIMARY KEY, title TEXT NOT NULL, language TEXT NOT NULL, characters TEXT NOT NULL,
        size INTEGER NOT NULL, source TEXT NOT NULL, signature TEXT NOT NULL, lost INTEGER NOT NULL)""",
    """CREATE TABLE entries (
        list TEXT NOT NULL, position INTEGER NOT NULL,
        word TEXT NOT NULL, clue TEXT NOT NULL, category TEXT NOT NULL, note TEXT NOT NULL,
        PRIMARY KEY (list, position)) WITHOUT ROWID""",
    """CREATE TABLE decks (
        player TEXT NOT NULL, list TEXT NOT NULL, name TEXT NOT NULL,
        seed INTEGER NOT NULL, dealt INTEGER NOT NULL, only TEXT NOT NULL,
        PRIMARY KEY (player, list, name)) WITHOUT ROWID""",
    """CREATE TABLE rounds (
        id TEXT PRIMARY KEY, touched INTEGER NOT NULL, counted INTEGER NOT NULL, player TEXT NOT NULL,
        started_at INTEGER, finished_at INTEGER,
        kind TEXT NOT NULL, list TEXT, title TEXT, deck TEXT, position INTEGER,
        lap TEXT, lap_place INTEGER, lap_size INTEGER, day TEXT, match_id TEXT, names TEXT, turn INTEGER,
        target INTEGER, seconds INTEGER,
        rules TEXT NOT NULL, help INTEGER NOT NULL, difficulty TEXT NOT NULL,
        evil INTEGER NOT NULL, strict INTEGER NOT NULL, language TEXT NOT NULL, keys TEXT NOT NULL,
        letter_rules INTEGER NOT NULL,
        word TEXT NOT NULL, clue TEXT NOT NULL, category TEXT NOT NULL, note TEXT NOT NULL,
        moves TEXT NOT NULL, dodged TEXT NOT NULL, helped INTEGER NOT NULL,
        result TEXT NOT NULL, guesses_left INTEGER NOT NULL, score INTEGER)""",
    "CREATE INDEX rounds_in_order ON rounds (touched)",
    "CREATE INDEX rounds_unfinished ON rounds (player, touched) WHERE result = ''",
    "CREATE INDEX rounds_by_league ON rounds (player, rules, evil, touched, result, counted) WHERE counted",
    """CREATE INDEX rounds_by_word ON rounds (list, word, player, kind, result, helped, finished_at)
        WHERE list IS NOT NULL""",
    "CREATE INDEX rounds_by_player ON rounds (player, touched)",
    "CREATE INDEX rounds_by_lap ON rounds (lap) WHERE lap IS NOT NULL",
    "CREATE INDEX rounds_by_day ON rounds (player, day, result) WHERE day IS NOT NULL",
    "CREATE INDEX rounds_by_match ON rounds (match_id) WHERE match_id IS NOT NULL",
    "CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, added_at INTEGER NOT NULL)",
    """CREATE TABLE homework (
        list TEXT PRIMARY KEY, teachers_list TEXT NOT NULL, title TEXT NOT NULL,
        rules TEXT NOT NULL, help INTEGER NOT NULL, strict INTEGER NOT NULL)""",
    """CREATE TABLE handed_in (
        list TEXT NOT NULL, title TEXT NOT NULL, pupil TEXT NOT NULL, round TEXT NOT NULL, word TEXT NOT NULL,
        found INTEGER NOT NULL, helped INTEGER NOT NULL, finished_at INTEGER NOT NULL,
        PRIMARY KEY (list, round))""",
)
_REBUILT_IN_2 = ("settings", "lists", "entries", "decks", "rounds")
_STANDARD = """'["standard",10,1,2,3,true,false]'"""
_CLASSIC = """'["classic",10,1,1,null,false,false]'"""

_FORMAT_2 = Format(
    (_RIVALS, *_NEW_IN_2),
    upgrade=(
        *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in _REBUILT_IN_2),
        *_NEW_IN_2,
        f"""INSERT INTO settings SELECT
            CASE WHEN name IN ('list', 'rules', 'help', 'difficulty', 'evil', 'strict')
                THEN 'first' ELSE '' END,
            iif(name = 'show_clues', 'clues', name),
            CASE name || value
                WHEN 'show_cluestrue' THEN '"always"' WHEN 'show_cluesfalse' THEN '"asked"'
                WHEN 'rules"standard"' THEN {_STANDARD} WHEN 'rules"classic"' THEN {_CLASSIC} ELSE value END
            FROM old_settings""",
        "INSERT INTO lists SELECT *, 0 FROM old_lists",
        "INSERT INTO entries SELECT *, '' FROM old_entries",
        "INSERT INTO decks SELECT 'first', * FROM old_decks",
        f"""INSERT INTO rounds SELECT
            id, touched, counted, 'first', NULL, NULL,
            CASE kind WHEN 'duel' THEN 'match' WHEN 'word' THEN 'given' ELSE kind END,
            iif(kind = 'list', list, NULL), iif(kind = 'list', title, NULL),
            iif(kind = 'list', deck, NULL), iif(kind = 'list', position, NULL),
            iif(total, series, NULL), iif(total, number, NULL), iif(total, total, NULL),
            iif(kind = 'daily', series, NULL),
            iif(kind = 'duel', series, NULL), iif(kind = 'duel', players, NULL),
            iif(kind = 'duel', number, NULL), iif(kind = 'duel', 0, NULL), iif(kind = 'duel', 0, NULL),
            CASE rules WHEN 'standard' THEN {_STANDARD} WHEN 'classic' THEN {_CLASSIC} ELSE rules END,
            help, difficulty, evil, strict, language, keys, 1, word, clue, category, '',
            moves, '', instr(moves, '!') > 0, result, guesses_left, score
            FROM old_rounds""",
        *(f"DROP TABLE old_{table}" for table in _REBUILT_IN_2),
    ),
)


def _with_columns(objects: tuple[str, ...], table: str, columns: tuple[str, ...]) -> tuple[str, ...]:
    """The objects as ADD COLUMN leaves them: SQLite writes each column in after the table's last one."""

    def widened(definition: str) -> str:
        has_a_key_at_the_end = "PRIMARY KEY (" in definition
        end = definition.rindex(",", 0, definition.index("PRIMARY KEY (")) if has_a_key_at_the_end else -1
        return f"{definition[:end]}, {', '.join(columns)}{definition[end:]}"

    return tuple(widened(each) if each.startswith(f"CREATE TABLE {table} ") else each for each in objects)


_ROUND_COLUMNS_IN_3 = (
    "assessed INTEGER NOT NULL DEFAULT 0",
    "details TEXT",
    "spell INTEGER NOT NULL DEFAULT 0",
    "wrote TEXT NOT NULL DEFAULT ''",
    "misses INTEGER NOT NULL DEFAULT 0",
    "clue_asked INTEGER NOT NULL DEFAULT 0",
    "stars INTEGER NOT NULL DEFAULT 0",
    "late INTEGER",
    "studied INTEGER",
)
_OLD_INDEX = "CREATE INDEX rounds_by_word "
_NEW_IN_3 = (
    """CREATE INDEX rounds_assessed ON rounds
        (list, word, player, kind, result, helped, finished_at, spell, wrote, misses, assessed)
        WHERE assessed""",
    "CREATE INDEX rounds_by_list ON rounds (player, list, touched) WHERE list IS NOT NULL",
    """CREATE INDEX rounds_won ON rounds (player, language, word, stars, counted, spell, result)
        WHERE result = 'won'""",
)
# The text of an attempt to solve may hold any sign, so the moves are walked one by one.
_COUNT_MISSES = """UPDATE rounds SET misses = (
    WITH RECURSIVE walk (rest) AS (
        SELECT moves
        UNION ALL
        SELECT substr(rest, iif(rest GLOB '[=?]*', instr(rest || char(10), char(10)) + 1, 3))
        FROM walk WHERE length(rest) > 0)
    SELECT count(*) FROM walk WHERE rest GLOB '[?-]*')"""
_SPELL_IT_FOR_DICTATION = """INSERT OR IGNORE INTO settings
    SELECT id, 'spell', 'true' FROM (SELECT id FROM players UNION SELECT 'first' WHERE NOT EXISTS
        (SELECT 1 FROM players))
    WHERE EXISTS (SELECT 1 FROM settings WHERE name = 'dictation' AND value = 'true')"""

_HOMEWORK_COLUMNS_IN_3 = ("spell INTEGER NOT NULL DEFAULT 0", "scene TEXT", "lower_case INTEGER")
_HANDED_IN_COLUMNS_IN_3 = (
    "sender TEXT NOT NULL DEFAULT ''",
    "misses INTEGER",
    "wrote TEXT NOT NULL DEFAULT ''",
)
_SENDERS = """CREATE TABLE senders (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, player TEXT NOT NULL, settled INTEGER NOT NULL,
    file TEXT NOT NULL)"""
# Format 2 showed results under the player of the same name, so that is where they stay.
_CLASSROOM_TO_3 = (
    *(f"ALTER TABLE homework ADD COLUMN {column}" for column in _HOMEWORK_COLUMNS_IN_3),
    *(f"ALTER TABLE handed_in ADD COLUMN {column}" for column in _HANDED_IN_COLUMNS_IN_3),
    _SENDERS,
    "UPDATE handed_in SET sender = 'unsigned:' || same_name(pupil)",
    """INSERT OR IGNORE INTO senders SELECT sender, pupil, coalesce(id, ''), id IS NOT NULL, ''
        FROM (SELECT sender, pupil FROM handed_in GROUP BY sender)
        LEFT JOIN players ON same_name(name) = same_name(pupil)""",
)
_WIDENED_IN_3 = _with_columns(
    _with_columns(_FORMAT_2.objects, "homework", _HOMEWORK_COLUMNS_IN_3), "handed_in", _HANDED_IN_COLUMNS_IN_3
)

_FORMAT_3 = Format(
    (
        *(
            each
            for each in _with_columns(_WIDENED_IN_3, "rounds", _ROUND_COLUMNS_IN_3)
            if _OLD_INDEX not in each
        ),
        *_NEW_IN_3,
        _SENDERS,
    ),
    upgrade=(
        *_CLASSROOM_TO_3,
        *(f"ALTER TABLE rounds ADD COLUMN {column}" for column in _ROUND_COLUMNS_IN_3),
        "UPDATE rounds SET assessed = 1 WHERE result IN ('won', 'lost') AND kind != 'match' AND NOT evil",
        _COUNT_MISSES,
        _SPELL_IT_FOR_DICTATION,
        "DELETE FROM settings WHERE name = 'dictation'",
        # The number of guesses is the second member of the rules.
        """UPDATE rounds SET stars = iif(
            NOT helped AND 2 * guesses_left > CAST(substr(rules, instr(rules, ',') + 1) AS INTEGER), 3, 2
        ) WHERE result = 'won'""",
        "UPDATE rounds SET studied = 1 WHERE kind = 'practice'",
        "DROP INDEX rounds_by_word",
        *_NEW_IN_3,
    ),
)

FORMATS = {1: _FORMAT_1, 2: _FORMAT_2, 3: _FORMAT_3}
LATEST = max(FORMATS)


def version_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def create(connection: Connection, version: int = LATEST) -> None:
    _run(connection, FORMATS[version].objects, version)


def upgrade(connection: Connection, to: int | None = None) -> None:
    """Brings a store to the latest format, unless another is named. The caller holds the transaction."""
    connection.create_function("same_name", 1, lambda name: same_name(str(name)))
    for later in range(version_of(connection) + 1, (to or LATEST) + 1):
        _run(connection, FORMATS[later].upgrade, later)


def _run(connection: Connection, statements: tuple[str, ...], version: int) -> None:
    for statement in statements:
        connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {version}")
