"""Writes resources/lists/world.tsv: the UN's member states and their capitals, in the window's languages.

python -m resources.generators.world

The names are Unicode CLDR's, as Babel carries it. CLDR names a city only where it gives its name to a time
zone. Two model-written tables stand beside this script:

- world_facts.tsv has each country's continent, its capital and two countries near it. The capital is left
  out where it is disputed, shared or moving, where it has the country's name, and for some small countries.
- world_names.tsv has the wording of the clues, the capitals that CLDR lacks, and names to use in place of
  CLDR's: kana for kanji, those that CLDR shortens for a menu, and those that it misspells.
"""

import csv
import re
from pathlib import Path

from babel import Locale

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import LANGUAGES

HERE = Path(__file__).parent
TABLE = HERE.parent / "lists/world.tsv"


def read(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((HERE / name).read_text("utf-8").splitlines(), delimiter="\t"))


def plain(name: str) -> str:
    """Without what CLDR adds for a menu: Myanmar (Burma), Congo - Kinshasa, Trinidad & Tobago."""
    name = re.sub("(?<!\u0d4d)[\u200c\u200d]+", "", name)  # In Malayalam, joiners belong after a virama.
    return re.sub(" [-–] ", "-", re.sub(r" \(.*\)", "", name)).replace(" & ", " and ")


def city(zone: str, locale: Locale) -> str:
    """CLDR leaves out a name that is the same as the zone's own."""
    return str(locale.time_zones.get(zone, {}).get("city") or zone.rpartition("/")[2].replace("_", " "))


def marked(name: str, code: str) -> str:
    """With `*` in front if the language's keys cannot spell it, as Polish ones cannot Vaduz."""
    language = LANGUAGES[code]
    needs_other_keys = code != "zh" and set(Alphabet.for_list(name, language).keys) - set(language.keys)
    return f"*{name}" if needs_other_keys else name


def field(facts: dict[str, str], locale: Locale, written: dict[str, str]) -> str:
    """`country|capital`. A capital is left out if one name gives the other away, as Tunis does Tunisia."""
    country = written.get(facts["code"]) or plain(locale.territories[facts["code"]])
    capital = written.get(facts["capital"]) or plain(city(facts["capital"], locale))
    is_alike = capital in country or country in capital
    return "|".join(marked(name, locale.language) for name in ([country] if is_alike else [country, capital]))


def table() -> str:
    names = read("world_names.tsv")
    codes = list(names[0])[1:]
    written = {code: {row["name"]: row[code] for row in names} for code in codes}
    wordings = ("|".join(written[code][each] for each in ("capital", "near", "country")) for code in codes)
    rows = [["countries", "continent", *codes], ["", "", *wordings]]
    for facts in read("world_facts.tsv"):
        fields = (field(facts, Locale(code), written[code]) for code in codes)
        rows.append([f"{facts['code']} {facts['near']}", facts["continent"], *fields])
    return "".join("\t".join(row) + "\n" for row in rows)


if __name__ == "__main__":
    TABLE.write_text(table(), "utf-8", newline="\n")
