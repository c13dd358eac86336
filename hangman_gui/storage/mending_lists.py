"""Making each list of a salvaged store playable again, with the words that the backup can give back."""

import sqlite3
from itertools import pairwise
from typing import NamedTuple

from hangman_gui.engine.languages import detect_language
from hangman_gui.engine.letters import has_letter
from hangman_gui.model.lists import is_mine
from hangman_gui.model.saving import Loss
from hangman_gui.storage.remains import Remains
from hangman_gui.words.word_list import Entry, characters_of

_Entries = dict[int, Entry]
"""A list's entries by their positions, in order. Damage leaves holes."""


class Mended(NamedTuple):
    """What could not be made good."""

    lost_words: tuple[Loss, ...]
    nameless: int


def mend_lists(
    store: sqlite3.Connection, backup: sqlite3.Connection, lists: Remains, entries: Remains
) -> Mended:
    """Mends every list of `store`, which has the entries that could be read.

    `lists` and `entries` are the remains of those two tables.
    """
    store.create_function("has_letter", 1, has_letter)
    store.execute("DELETE FROM entries WHERE NOT has_letter(word)")
    nameless = _list_the_unlisted(store)
    losses = []
    for list_id, title, size in store.execute("SELECT id, title, size FROM lists").fetchall():
        left = _entries_of(store, list_id)
        row_is_current = (list_id,) in lists.rows
        if not row_is_current:  # The list may have been edited since its row was backed up.
            end = max(left, default=-1) + 1
            size = end if entries.is_whole else max(size, end)
        whole = bool(left) and len(left) == size and list(left) == list(range(size))
        if whole and row_is_current:
            continue
        earlier = _entries_of(backup, list_id)
        mended = list(left.values()) if whole else _filled(left, size, earlier)
        _write_entries(store, list_id, mended)
        is_as_backed_up = mended == list(earlier.values()) and _row_of(store, list_id) == _row_of(
            backup, list_id
        )
        if is_as_backed_up and len(mended) == size > 0:
            continue
        missing = max(0, size - len(mended))
        if missing and is_mine(list_id):
            losses.append(Loss(title, missing))
        _update_the_row(store, list_id, mended, missing)
        if not whole:
            store.execute("DELETE FROM decks WHERE list = ?", (list_id,))  # They count by position.
    return Mended(tuple(losses), nameless)


def _entries_of(store: sqlite3.Connection, list_id: str) -> _Entries:
    query = "SELECT position, word, clue, category, note FROM entries WHERE list = ? ORDER BY position"
    return {place: Entry(*row) for place, *row in store.execute(query, (list_id,))}


def _filled(left: _Entries, size: int, earlier: _Entries) -> list[Entry]:
    """The entries that are left of `size`, with the backup's entries in the holes.

    The list may have been edited since the backup. A word is known to have been deleted
    if the words that stood on either side of it are both left, with no hole between them.
    """
    places = {entry.word: place for place, entry in left.items()}
    # The backup's words that are not left, by the present place of the word that they followed.
    absent_after: dict[int, list[Entry]] = {-1: []}
    before = -1
    for entry in earlier.values():
        if entry.word in places:
            before = places[entry.word]
            absent_after.setdefault(before, [])
        elif has_letter(entry.word):
            absent_after[before].append(entry)

    neighbours = list(pairwise([*absent_after, size]))
    if all(first < second for first, second in neighbours):  # Else it was sorted anew, and tells nothing.
        for first, second in neighbours:
            if all(place in left for place in range(first + 1, second)):
                absent_after[first] = []

    filled = absent_after[-1]
    for place, entry in left.items():
        filled += [entry, *absent_after.get(place, [])]
    return filled


def _row_of(store: sqlite3.Connection, list_id: str) -> object:
    return store.execute("SELECT * FROM lists WHERE id = ?", (list_id,)).fetchone()


def _write_entries(store: sqlite3.Connection, list_id: str, entries: list[Entry]) -> None:
    store.execute("DELETE FROM entries WHERE list = ?", (list_id,))
    store.executemany(
        "INSERT INTO entries (list, position, word, clue, category, note) VALUES (?, ?, ?, ?, ?, ?)",
        ((list_id, position, *entry) for position, entry in enumerate(entries)),
    )


def _update_the_row(store: sqlite3.Connection, list_id: str, entries: list[Entry], missing: int) -> None:
    """The row loses its signature, so that a list which follows a file reads it again."""
    if not entries:
        store.execute("DELETE FROM lists WHERE id = ?", (list_id,))
        return
    store.execute(
        "UPDATE lists SET size = ?, characters = ?, lost = lost + ?, signature = '' WHERE id = ?",
        (len(entries), characters_of(entries), missing, list_id),
    )


def _list_the_unlisted(store: sqlite3.Connection) -> int:
    """Gives a row to each list that has only its words. Returns how many have lost their titles too."""
    query = "SELECT DISTINCT list FROM entries WHERE list NOT IN (SELECT id FROM lists)"
    nameless = 0
    for (list_id,) in store.execute(query).fetchall():
        words = [entry.word for entry in _entries_of(store, list_id).values()]
        remembered = store.execute(
            "SELECT title FROM rounds WHERE list = ? AND title != '' ORDER BY touched DESC", (list_id,)
        ).fetchone()
        if is_mine(list_id) and not remembered:
            nameless += 1
        title = remembered[0] if remembered else ", ".join(words[:3])[:40] + "…"
        store.execute(
            """INSERT INTO lists (id, title, language, characters, size, source, signature, lost)
            VALUES (?, ?, ?, '', 0, '', '', 0)""",
            (list_id, title, detect_language(words).code),
        )
    return nameless
