"""A list as one CSV that both the game and a spreadsheet open."""

import csv
import io
import re
from collections.abc import Iterable

from hangman_gui.engine.languages import OTHER, Language
from hangman_gui.words.word_list import Entry

HEADER = ("Clue", "Category", "Note")
"""The names of the columns after the first."""

SEPARATORS = ",", ";"

_FORMULA = re.compile(r"'*[=+\-@]")


def as_csv(entries: Iterable[Entry], language: Language, separator: str = ",") -> bytes:
    """The file's bytes. The first column is named for the language, and Excel needs the byte order mark."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerow([column_name(language), *HEADER])
    writer.writerows(map(guarded, entry) for entry in entries)
    return text.getvalue().encode("utf-8-sig")


def column_name(language: Language) -> str:
    return "Word (other language)" if language is OTHER else language.name


def guarded(field: str) -> str:
    """The field, with any apostrophe that keeps a spreadsheet from running it as a formula."""
    return f"'{field}" if _FORMULA.match(field) else field


def unguarded(field: str) -> str:
    return field[1:] if field[:1] == "'" and _FORMULA.match(field) else field
