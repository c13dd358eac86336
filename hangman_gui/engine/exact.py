"""Comparing a spelling with the right one. Unlike a guess, it must have every accent and mark."""

import re
import unicodedata
from typing import NamedTuple

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.letters import Cell, cells, usual_letter
from hangman_gui.engine.marks import with_chillus

APOSTROPHES = "'’‘ʼʻ`´′＇"
# Persian parts a word with this, and many people type a space for it.
_HALF_SPACE = "(?<=[\u0600-\u06ff])\u200c"


class Marked(NamedTuple):
    """One cell of a spelling, and whether the other spelling lacks it."""

    cell: Cell
    differs: bool


def is_spelt_right(attempt: str, answer: str, alphabet: Alphabet) -> bool:
    """Only case, spare spaces, an apostrophe's shape, joiners and Unicode's normalisation are forgiven."""
    # Capitals may have other letters: Straße is STRASSE, and Greek ones have no accents.
    in_capitals = _plain(attempt, alphabet) in {
        _plain(each, alphabet) for each in _capitals(answer, alphabet)
    }
    return in_capitals or _folded(attempt, alphabet) == _folded(answer, alphabet)


def difference(attempt: str, answer: str, alphabet: Alphabet) -> tuple[list[Marked], list[Marked]]:
    """The attempt with its wrong cells marked, and the answer with those that the attempt lacks."""
    from difflib import SequenceMatcher

    wrote, wanted = cells(attempt), cells(answer)
    rows = ([_folded(cell, alphabet) for cell in row] for row in (wrote, wanted))
    blocks = SequenceMatcher(None, next(rows), next(rows), autojunk=False).get_matching_blocks()
    right = {block.a + step for block in blocks for step in range(block.size)}
    found = {block.b + step for block in blocks for step in range(block.size)}
    return (
        [Marked(cell, place not in right) for place, cell in enumerate(wrote)],
        [Marked(cell, place not in found) for place, cell in enumerate(wanted)],
    )


def without_joiners(text: str) -> str:
    """In Indic scripts these invisible characters only choose between two shapes of the same letters."""
    return re.sub("[\u200c\u200d]", "", with_chillus(re.sub(_HALF_SPACE, " ", text)))


def _capitals(text: str, alphabet: Alphabet) -> list[str]:
    if alphabet.language.code == "el":
        return [unicodedata.normalize("NFD", text).replace("\u0301", "").upper()]
    return [text.upper()] if "ß" in text else []


def _folded(text: str, alphabet: Alphabet) -> str:
    return unicodedata.normalize("NFC", alphabet.lower(_plain(text, alphabet)))


def _plain(text: str, alphabet: Alphabet) -> str:
    """A space counts only between two words: `a lot` is not `alot`, but `l' eau` is `l'eau`."""
    text = unicodedata.normalize("NFKC", re.sub(f"[{APOSTROPHES}]", "'", without_joiners(text)))
    text = "".join(usual_letter(char, alphabet.language.code) for char in " ".join(text.split()))
    return re.sub(r" ?([-'’.,;:!?¿¡/()«»]) ?", r"\1", text)
