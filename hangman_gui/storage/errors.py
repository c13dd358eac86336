"""The errors that the store's file can cause, and what each means for the player."""

import sqlite3

from hangman_gui.model.saving import Trouble

# Python cannot decode SQLite's complaint about a damaged name, and raises UnicodeDecodeError instead.
SQLITE_ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)
FILE_ERRORS = (*SQLITE_ERRORS, OSError)

_TROUBLES = {
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_PROTOCOL: Trouble.LOCKED,
    sqlite3.SQLITE_FULL: Trouble.CANNOT_WRITE,
    sqlite3.SQLITE_READONLY: Trouble.CANNOT_WRITE,
    sqlite3.SQLITE_IOERR: Trouble.CANNOT_WRITE,
    sqlite3.SQLITE_CANTOPEN: Trouble.CANNOT_WRITE,
    sqlite3.SQLITE_PERM: Trouble.CANNOT_WRITE,
}


class Damaged(sqlite3.DatabaseError):
    """The file does not hold what the game wrote."""


class Newer(sqlite3.DatabaseError):
    """A later version of the game wrote the file."""


class OlderWindow(sqlite3.DatabaseError):
    """The file needs upgrading, and an earlier version of the game has it open."""


def trouble_of(error: Exception) -> Trouble | None:
    """What keeps the game from its file. None for damage, and for a fault in the game's own SQL."""
    match error:
        case Newer():
            return Trouble.NEWER
        case OlderWindow():
            return Trouble.OLDER_WINDOW
        case OSError():
            return Trouble.CANNOT_WRITE
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return _TROUBLES.get(primary_code)
