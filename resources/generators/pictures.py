"""Writes resources/drawings.txt: Microsoft's Fluent Emoji for each topic and each row of the word tables.

npm install --prefix build/pictures @iconify-json/fluent-emoji-flat@1.2.6
python -m resources.generators.pictures build/pictures/node_modules
"""

import json
import sys
from pathlib import Path

from hangman_gui.words.shipped import topics
from hangman_gui.words.shipped.pictures import bare

RESOURCES = Path(__file__).parents[1]
# Fluent has no picture of a family.
STAND_INS = {"👪": "🏡"}


def wanted() -> set[str]:
    tables = [(RESOURCES / f"lists/{name}.tsv").read_text("utf-8") for name in ("pictures", "first")]
    rows = {line.partition("\t")[0] for table in tables for line in table.splitlines()[1:]}
    rows |= {each.picture for each in topics.PHRASE_TOPICS.values()}
    return {*rows, *topics.PICTURES.values(), topics.EVERY_TOPIC, topics.DICTIONARY, topics.OWN_LIST} - {""}


if __name__ == "__main__":
    package = Path(sys.argv[1], "@iconify-json/fluent-emoji-flat")
    icons, chars = (json.loads((package / f"{name}.json").read_text("utf-8")) for name in ("icons", "chars"))
    bodies = {
        bare("".join(chr(int(each, 16)) for each in codes.split("-"))): icons["icons"][name]["body"]
        for codes, name in chars.items()
        if name in icons["icons"]
    }
    lines = [f"{each}\t{bodies[STAND_INS.get(each, each)]}\n" for each in sorted({*map(bare, wanted())})]
    (RESOURCES / "drawings.txt").write_text("".join(["emoji\tdrawing\n", *lines]), "utf-8", newline="\n")
