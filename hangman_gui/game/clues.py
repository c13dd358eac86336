"""Clues and notes that do not give their word away."""

import re

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.letters import cells, has_letter, script
from hangman_gui.engine.spelling import spelling
from hangman_gui.words.shipped.pictures import split_picture
from hangman_gui.words.word_list import Entry

HIDDEN = "___"
# A word of this many letters is no accident inside a longer one.
_TELLING = 5
_LONGEST_ENDING = 2
_ALIKE = 0.75
_UNSPACED = ("CJK", "HIRAGANA", "THAI", "LAO", "KHMER", "MYANMAR")
_PRONUNCIATION = re.compile(r"(?<!\w)/[^/]+/(?!\w)|\[[^\]]+\]")


def safe_clue(entry: Entry, alphabet: Alphabet) -> str:
    """Beside a picture, a translation that looks like the word waits. One that is the word always does."""
    picture, text = split_picture(entry.clue)
    hidden = _without(entry.word, text, alphabet)
    if hidden == HIDDEN or (picture and (hidden != text or _looks_like(entry.word, text, alphabet))):
        return picture
    return f"{picture} {hidden}".strip()


def safe_note(entry: Entry, alphabet: Alphabet) -> str:
    """Nothing, for a note that spells the word: in its letters, its sounds or its kana."""
    note = entry.note
    reads_it = any(has_letter(char) and script(char) == "HIRAGANA" for char in note) and any(
        has_letter(char) and script(char) == "HIRAGANA" for char in entry.word
    )
    return (
        ""
        if reads_it or _PRONUNCIATION.search(note) or _without(entry.word, note, alphabet) != note
        else note
    )


def _without(word: str, text: str, alphabet: Alphabet) -> str:
    """Hiding `art` inside `party` would tell more than it hides, so a short word must start one."""
    loose = alphabet._replace(strict=False)
    wanted, row = spelling(word, loose), list(cells(text))
    keys = [loose.keys_of(cell) for cell in row]
    letters = [place for place, found in enumerate(keys) if found]
    anywhere = len(wanted) >= _TELLING or script(wanted[0][0]) in _UNSPACED
    for number, first in enumerate(letters):
        span = letters[number : number + len(wanted)]
        if keys[first] != wanted[0] or [keys[place] for place in span] != wanted:
            continue
        end = span[-1] + 1
        ending = [*keys[end : end + _LONGEST_ENDING + 1], ""].index("")
        starts_a_word = first == 0 or not keys[first - 1]
        in_one_piece = end - first <= len(cells(word))
        if in_one_piece and (
            anywhere or (starts_a_word and ending <= (_LONGEST_ENDING if len(wanted) > 2 else 0))
        ):
            row[first:end] = [HIDDEN, *[""] * (end - first - 1)]
    return "".join(row)


def _looks_like(word: str, text: str, alphabet: Alphabet) -> bool:
    if not text:
        return False
    from difflib import SequenceMatcher

    loose = alphabet._replace(strict=False)
    wanted = "".join(spelling(word, loose))
    others = ("".join(spelling(each, loose)) for each in (text, *re.split("[ ’']", text)))
    return any(
        wanted in each or SequenceMatcher(None, wanted, each).ratio() >= _ALIKE
        for each in others
        if len(each) > 2
    )
