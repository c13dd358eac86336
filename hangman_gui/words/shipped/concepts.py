"""Tables of concepts: a row for each, with its picture and topic, and a column for each language.

A field is `word` or `word|note`. With `*` in front it serves only as a clue, and is not dealt.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from hangman_gui.bundled import bundled
from hangman_gui.engine.letters import cells
from hangman_gui.words.shipped.pictures import split_picture, svg_of
from hangman_gui.words.word_list import Entry

PICTURES, FIRST = "pictures", "first"
WORLD = "world"
"""A table with the same heading, which `world.py` reads."""
_THE_WORD = "…"
"""Its place in a note that gives an article."""
_LONGEST_ARTICLE = 6
_FEWEST_SHORT_WORDS = 75


@cache
def languages_of(table: str) -> tuple[str, ...]:
    with bundled(f"resources/lists/{table}.tsv").open(encoding="utf-8") as file:
        return tuple(file.readline().split()[2:])


@lru_cache(maxsize=4)
def entries_of(table: str, code: str, clue_code: str) -> tuple[Entry, ...]:
    """A language's words. A clue is the picture, and the word in the clue's language if there is one."""
    codes = languages_of(table)
    column, clue_column = (2 + codes.index(each if each in codes else "en") for each in (code, clue_code))
    entries = []
    # As bytes, so that the other languages are never decoded.
    for line in bundled(f"resources/lists/{table}.tsv").read_bytes().splitlines()[1:]:
        row = line.split(b"\t", max(column, clue_column) + 1)
        if row[column] and not row[column].startswith(b"*"):
            word, _, note = row[column].decode().partition("|")
            meaning = "" if clue_column == column else _with_its_article(row[clue_column].decode())
            entries.append(Entry(word, f"{row[0].decode()} {meaning}".strip(), row[1].decode(), note))
    return tuple(entries)


def shortest_with_pictures(entries: Iterable[Entry]) -> list[Entry]:
    """Words up to the length at which a language has enough of them: four letters in English."""
    drawn = [each for each in entries if " " not in each.word and svg_of(split_picture(each.clue)[0])]
    longest = sorted(len(cells(each.word)) for each in drawn)[_FEWEST_SHORT_WORDS - 1]
    return [each for each in drawn if len(cells(each.word)) <= longest]


def picture_of(word: str, code: str) -> str:
    """The emoji of our picture for a word of a language, or "" if we have none."""
    return _pictures(code).get(word.lower(), "")


@lru_cache(maxsize=2)
def _pictures(code: str) -> dict[str, str]:
    entries = entries_of(PICTURES, code, code) if code in languages_of(PICTURES) else ()
    return {each.word.lower(): each.clue for each in entries}


def _with_its_article(field: str) -> str:
    word, _, note = field.removeprefix("*").partition("|")
    return with_article(word, note)


def with_article(word: str, note: str) -> str:
    article, found, _ = note.partition(_THE_WORD)
    return article + word if found and len(article) <= _LONGEST_ARTICLE else word


def filled_in(note: str, word: str) -> str:
    """`das …` becomes `das Brot`."""
    return note if with_article(word, note) == word else note.replace(_THE_WORD, word, 1)
