"""English words as a region spells them: color or colour. The built-in lists hold one spelling of each."""

import os
import re
from collections.abc import Iterable
from enum import Enum
from functools import cache

from hangman_gui.bundled import bundled

# The United States, its territories, and the countries whose schools teach its spelling.
_AMERICAN = """US AS GU MP PR UM VI FM LR MH PH PW JP KR TW
    419 BO BR CL CO CR DO EC GT HN MX NI PA PE PY SV VE"""


class Spelling(Enum):
    """A column of `spellings.tsv`, or the lists as they stand."""

    AS_WRITTEN = None
    AMERICAN = 0
    BRITISH = 1
    CANADIAN = 2


def spelling_for(locales: Iterable[str]) -> Spelling:
    """That of the first locale which names a region, as `en_GB.UTF-8` and `es-419` do."""
    for name in locales:
        if found := re.search(r"[-_]([A-Z]{2}|\d{3})\b", name):
            if found[1] == "CA":
                return Spelling.CANADIAN
            return Spelling.AMERICAN if found[1] in _AMERICAN.split() else Spelling.BRITISH
    return Spelling.AS_WRITTEN


def spelling_of_the_environment() -> Spelling:
    """For the terminal, which has no Qt to ask."""
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    return spelling_for([*os.environ.get("LANGUAGE", "").split(":"), locale])


def respelt(text: str, spelling: Spelling) -> str:
    """English text in a region's spelling. Only whole words change, and they keep their capital."""
    swaps = _swaps(spelling)
    if not swaps or text.isalpha():
        return swaps.get(text, text)
    return re.sub(r"[^\W\d]+", lambda found: swaps.get(found[0], found[0]), text)


def spellings_of(text: str) -> set[str]:
    """An English word or phrase, and what each region makes of it."""
    return {respelt(text, spelling) for spelling in Spelling}


def those_that_may_vary(texts: Iterable[str]) -> list[str]:
    """The texts that `spellings_of` is worth asking about: the table's words, and all phrases."""
    listed = _swaps(Spelling.AMERICAN)  # Every region's swaps have the same keys.
    return [text for text in texts if text in listed or not text.isalpha()]


@cache
def _swaps(spelling: Spelling) -> dict[str, str]:
    if spelling.value is None:
        return {}
    lines = bundled("resources/lists/spellings.tsv").read_text("utf-8").splitlines()[1:]
    swaps = {word: row[spelling.value] for row in map(str.split, lines) for word in row}
    return swaps | {word.capitalize(): wanted.capitalize() for word, wanted in swaps.items()}
