"""Countries and their capitals, from the table that resources/generators/world.py writes.

A row starts with a country's code and those of two countries near it. A language's field is `country` or
`country|capital`, and a name with `*` in front serves only in clues. The row under the heading has the
wording of that language's clues.
"""

from functools import lru_cache
from typing import NamedTuple

from hangman_gui.bundled import bundled
from hangman_gui.words.shipped.concepts import WORLD, languages_of
from hangman_gui.words.word_list import Entry

_NOT_DEALT = "*"


class _Country(NamedTuple):
    name: str
    capital: str
    continent: str
    near: list[str]


class _Atlas(NamedTuple):
    """One language's countries by their codes, and its three patterns for a clue."""

    countries: dict[str, _Country]
    its_capital: str
    its_neighbours: str
    its_country: str


def countries(code: str, clue_code: str) -> list[Entry]:
    """A country's clue is its capital, and two countries near it."""
    atlas, entries = _atlas(clue_code), []
    for key, country in _atlas(code).countries.items():
        clue = atlas.its_neighbours.format(*(atlas.countries[each].name for each in country.near))
        if country.capital and (capital := atlas.countries[key].capital):
            clue = f"{atlas.its_capital.format(capital)} · {clue}"
        entries.append(Entry(country.name, clue.replace(_NOT_DEALT, ""), country.continent))
    return [entry for entry in entries if not entry.word.startswith(_NOT_DEALT)]


def capitals(code: str, clue_code: str) -> list[Entry]:
    atlas, entries = _atlas(clue_code), []
    for key, country in _atlas(code).countries.items():
        if country.capital and not country.capital.startswith(_NOT_DEALT):
            clue = atlas.its_country.format(atlas.countries[key].name.removeprefix(_NOT_DEALT))
            entries.append(Entry(country.capital, clue, country.continent))
    return entries


@lru_cache(maxsize=2)
def _atlas(code: str) -> _Atlas:
    """In English, for a language that the table lacks."""
    codes = languages_of(WORLD)
    column = 2 + codes.index(code if code in codes else "en")
    lines = bundled(f"resources/lists/{WORLD}.tsv").read_text("utf-8").splitlines()
    wording, *rows = (line.split("\t") for line in lines[1:])
    found = {}
    for row in rows:
        key, *near = row[0].split()
        name, _, capital = row[column].partition("|")
        found[key] = _Country(name, capital, row[1], near)
    return _Atlas(found, *wording[column].split("|"))
