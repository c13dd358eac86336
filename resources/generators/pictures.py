"""Write the picture word lists from Unicode's emoji names.

Run it from the repository's root:

    sudo apt-get install unicode-cldr-core unicode-data
    python resources/generators/pictures.py            # write resources/lists/<language>.csv
    python resources/generators/pictures.py --check    # fail if a list is out of date

A word is CLDR's spoken (`tts`) name of an emoji; its clue is the emoji and its English name. Two files
beside this one, both model-read, refine that:

    pictures_excluded.txt    pictures and words to leave out, by reason
    pictures_keywords.txt    CLDR keywords that stand in where the spoken name will not do

They were read against CLDR 41 and Emoji 15.0. Another release brings new words, so read the difference
before committing it. The data's licence is in resources/notices/Unicode.txt.
"""

import argparse
import csv
import io
import re
import sys
import unicodedata
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
NEWEST_EMOJI = 13.0  # Later ones are missing from many installed fonts.
FEWEST_LETTERS = 2
SMALLEST_TOPIC = 20
EVERY_LANGUAGE = "*"

SCRIPTS = {
    "fr": "LATIN",
    "de": "LATIN",
    "es": "LATIN",
    "it": "LATIN",
    "pt": "LATIN",
    "ru": "CYRILLIC",
    "el": "GREEK",
    "tr": "LATIN",
    "hi": "DEVANAGARI",
    "ml": "MALAYALAM",
}

# Subgroups of emoji-test.txt. Those not named (faces, gestures, symbols, flags) show no concrete thing.
TOPICS = {
    "Animals": "animal-mammal, animal-bird, animal-amphibian, animal-reptile, animal-marine, animal-bug, "
    "food-marine",
    "Food": "food-fruit, food-vegetable, food-prepared, food-asian, food-sweet, drink",
    "Nature": "plant-flower, plant-other, place-geographic, sky & weather",
    "People": "body-parts, person, person-role, person-fantasy, face-costume, family",
    "Travel": "place-map, place-building, place-religious, place-other, transport-ground, transport-water, "
    "transport-air, hotel",
    "Play": "person-sport, event, award-medal, sport, game, sound, music, musical-instrument",
    "Clothes": "clothing",
    "Home": "household, dishware, tool, lock, time, phone, light & video, medical, money",
    "School": "book-paper, writing, office, mail, computer, science, arts & crafts",
}

# Pictures that a child would look for under another topic than their subgroup's.
MOVED = {
    "rock": "Nature",
    "wood": "Nature",
    "sunrise": "Nature",
    "sunset": "Nature",
    "thermometer": "Home",
    "umbrella": "Clothes",
    "ribbon": "Clothes",
    "watch": "Clothes",
    "snowman": "Play",
    "carousel horse": "Play",
    "circus tent": "Play",
    "robot": "Play",
    "baby bottle": "Home",
    "teapot": "Home",
    "teacup without handle": "Home",
    "brick": "Home",
    "school": "School",
    "backpack": "School",
}

# CLDR mixes two encodings of Malayalam's chillu letters; keyboards type the single code points.
MALAYALAM_SPELLINGS = {
    "ന്\u200dറ": "ന്റ",
    "ണ്\u200d": "ൺ",
    "ന്\u200d": "ൻ",
    "ര്\u200d": "ർ",
    "ല്\u200d": "ൽ",
    "ള്\u200d": "ൾ",
    "\u200c": "",
}


class Picture(NamedTuple):
    emoji: str
    name: str
    topic: str


class Annotation(NamedTuple):
    spoken: str
    keywords: frozenset[str]


def read_pictures(path: Path) -> list[Picture]:
    """Return the fully qualified emoji that belong to a topic, in the file's order."""
    topics = {subgroup: topic for topic, subgroups in TOPICS.items() for subgroup in subgroups.split(", ")}
    pictures = []
    topic = None
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("# subgroup: "):
            topic = topics.get(line.removeprefix("# subgroup: "))
        elif topic and (match := re.search(r"; fully-qualified +# (\S+) E([\d.]+) (.+)", line)):
            emoji, version, name = match.groups()
            # Names with a colon, "man ..." and "woman ..." are variants of a picture already listed.
            if float(version) <= NEWEST_EMOJI and not re.search(r":|^(wo)?m[ae]n ", name):
                pictures.append(Picture(emoji, name, MOVED.get(name, topic)))
    return pictures


def normalize(text: str) -> str:
    for old, new in MALAYALAM_SPELLINGS.items():
        text = text.replace(old, new)
    return unicodedata.normalize("NFC", text.strip())


def read_annotations(path: Path) -> dict[str, Annotation]:
    """Return a language's annotations, keyed as in CLDR: by the emoji without U+FE0F."""
    spoken = {}
    keywords = {}
    for element in ElementTree.parse(path).iter("annotation"):
        emoji, text = element.attrib["cp"], element.text or ""
        if element.get("type") == "tts":
            spoken[emoji] = normalize(text)
        else:
            keywords[emoji] = frozenset(normalize(word) for word in text.split("|"))
    return {emoji: Annotation(name, keywords.get(emoji, frozenset())) for emoji, name in spoken.items()}


def read_section(path: Path, language: str) -> list[str]:
    """Return the items under `[language]`. Commas and line ends part them; `#` starts a comment."""
    items: list[str] = []
    section = None
    for raw in path.read_text(encoding="utf-8").splitlines():
        line = normalize(raw.partition("#")[0])
        if line.startswith("["):
            section = line.strip("[]")
            if section != EVERY_LANGUAGE and section not in SCRIPTS:
                raise ValueError(f"{path.name}: unknown language {line}")
        elif section == language:
            items += (item.strip() for item in line.split(",") if item.strip())
    return items


def read_exclusions(language: str) -> set[str]:
    return set(read_section(HERE / "pictures_excluded.txt", language))


def read_keywords(language: str) -> dict[str, str]:
    pairs = (item.partition("=") for item in read_section(HERE / "pictures_keywords.txt", language))
    return {name.strip(): word.strip() for name, _, word in pairs}


def is_word(text: str, script: str) -> bool:
    """Tell whether the text is one word of the script. A capital after the first marks an abbreviation."""
    return (
        sum(character.isalpha() for character in text) >= FEWEST_LETTERS
        and not any(character.isupper() for character in text[1:])
        and all(
            unicodedata.category(character)[0] in "LM" and unicodedata.name(character).startswith(script)
            for character in text
        )
    )


def fold(text: str) -> str:
    """Drop case and accents."""
    decomposed = unicodedata.normalize("NFD", text.casefold().replace("ı", "i").replace("œ", "oe"))
    return "".join(character for character in decomposed if not "\u0300" <= character <= "\u036f")


def choose_words(
    language: str, pictures: list[Picture], annotations: dict[str, Annotation]
) -> dict[Picture, str]:
    keywords = read_keywords(language)
    excluded = read_exclusions(language)
    if unknown := keywords.keys() - {picture.name for picture in pictures}:
        raise ValueError(f"{language}: keywords for pictures not in use: {sorted(unknown)}")

    words = {}
    offered = set()
    taken = set()
    for picture in pictures:
        annotation = annotations.get(picture.emoji.replace("\ufe0f", ""))
        if annotation is None:
            continue
        word = keywords.get(picture.name, annotation.spoken)
        usable = is_word(word, SCRIPTS[language])
        attested = {word, word.replace("ё", "е")} & {annotation.spoken, *annotation.keywords}
        if picture.name in keywords and not (usable and attested):
            raise ValueError(f"{language}: {word!r} is no single-word keyword of {picture.name!r}")
        offered.add(word)
        if (
            usable
            and word not in excluded
            and fold(word) not in fold(picture.name)
            and fold(word) not in taken
        ):
            taken.add(fold(word))
            words[picture] = word
    # A mistyped exclusion would silently let its word through.
    if unknown := excluded - offered:
        raise ValueError(f"{language}: exclusions that match nothing: {sorted(unknown)}")
    return words


def render(language: str, words: dict[Picture, str]) -> str:
    topics = {topic: [picture for picture in words if picture.topic == topic] for topic in TOPICS}
    if small := [topic for topic, pictures in topics.items() if len(pictures) < SMALLEST_TOPIC]:
        raise ValueError(f"{language}: fewer than {SMALLEST_TOPIC} words in {small}")

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["word", "clue", "category"])
    for topic, pictures in topics.items():
        writer.writerows([words[picture], f"{picture.emoji} {picture.name}", topic] for picture in pictures)
    return text.getvalue()


def build(unicode: Path) -> dict[str, str]:
    """Return each language's list as CSV text."""
    pictures = read_pictures(unicode / "emoji" / "emoji-test.txt")
    excluded = read_exclusions(EVERY_LANGUAGE)
    if unknown := (excluded | MOVED.keys()) - {picture.name for picture in pictures}:
        raise ValueError(f"unknown pictures: {sorted(unknown)}")
    pictures = [picture for picture in pictures if picture.name not in excluded]

    lists = {}
    for language in SCRIPTS:
        annotations = read_annotations(unicode / "cldr" / "common" / "annotations" / f"{language}.xml")
        lists[language] = render(language, choose_words(language, pictures, annotations))
    return lists


def main() -> int:
    parser = argparse.ArgumentParser(description="Write the picture word lists from Unicode's emoji names.")
    parser.add_argument(
        "--unicode", type=Path, default=Path("/usr/share/unicode"), help="Unicode data folder"
    )
    parser.add_argument("--output", type=Path, default=HERE.parent / "lists", help="folder of the lists")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a list is out of date")
    arguments = parser.parse_args()

    stale = False
    try:
        for language, text in build(arguments.unicode).items():
            path = arguments.output / f"{language}.csv"
            if not arguments.check:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode())
                print(f"{path.name}: {len(text.splitlines()) - 1} words")
            elif not path.is_file() or path.read_bytes() != text.encode():
                print(f"{path.name} is out of date", file=sys.stderr)
                stale = True
    except (OSError, ValueError, ElementTree.ParseError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return int(stale)


if __name__ == "__main__":
    sys.exit(main())
