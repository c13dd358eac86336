"""What goes on paper: which words of a list, and the gaps that a worksheet leaves in them."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from hangman_gui.engine.letters import Cell, cells, has_letter
from hangman_gui.game.clues import safe_clue, safe_note
from hangman_gui.game.dealer import SHORT_LIST
from hangman_gui.words.shipped.pictures import split_picture
from hangman_gui.words.word_list import Entry, WordList

MOST_ON_PAPER = SHORT_LIST
_TRIES = 20
# Beside a picture, a translation that is like the word is left out. A sentence stays, with its gap.
_WORDS_OF_A_SENTENCE = 3


class Exercise(NamedTuple):
    """A word with `gaps`, which are places among its `cells`. Nothing else in it gives the word away."""

    word: str
    cells: tuple[Cell, ...]
    gaps: frozenset[int]
    picture: str
    clue: str


def picked(listed: WordList, count: int, draw: int = 0) -> list[Entry]:
    """Some entries, in the list's order. The same `draw` gives the same ones, so a lost key prints again."""
    size = len(listed.entries)
    if count >= size:
        return list(listed.entries)
    positions = Random(f"{listed.id} {draw}").sample(range(size), count)
    return [listed.entries[position] for position in sorted(positions)]


def exercises(listed: WordList, entries: Sequence[Entry]) -> list[Exercise]:
    alphabet = listed.alphabet()
    rows = [cells(entry.word.casefold()) for entry in entries]
    made = []
    for entry in entries:
        picture, text = split_picture(safe_clue(entry, alphabet))
        if picture and len((sentence := split_picture(entry.clue)[1]).split()) >= _WORDS_OF_A_SENTENCE:
            text = safe_clue(entry._replace(clue=sentence), alphabet)
        gaps = _gaps(entry.word, bool(picture or text), rows)
        clue = "  ·  ".join(filter(None, (text, safe_note(entry, alphabet))))
        made.append(Exercise(entry.word, cells(entry.word), gaps, picture, clue))
    return made


def _gaps(word: str, has_clue: bool, rows: Sequence[tuple[Cell, ...]]) -> frozenset[int]:
    """Half of the letters or, with no clue, a third. The first one stays, unless it is the only one.

    Of several tries, the one wins that fits the fewest words of the sheet, whose cells are `rows`.
    """
    own = [cell.casefold() for cell in cells(word)]
    letters = [place for place, cell in enumerate(own) if has_letter(cell)]
    if len(letters) == 1 and not has_clue:  # Nothing could tell what is missing, so it is only copied.
        return frozenset()
    count = max(1, len(letters) // (2 if has_clue else 3))
    rivals = [row for row in rows if len(row) == len(own)]

    def words_that_fit(gaps: frozenset[int]) -> int:
        shown = [place for place in range(len(own)) if place not in gaps]
        return sum(all(row[place] == own[place] for place in shown) for row in rivals)

    def side_by_side(gaps: frozenset[int]) -> int:
        return sum(place + 1 in gaps for place in gaps)

    chance = Random(word)
    tries = [frozenset(chance.sample(letters[1:] or letters, count)) for _ in range(_TRIES)]
    return min(tries, key=lambda gaps: (words_that_fit(gaps), side_by_side(gaps)))
