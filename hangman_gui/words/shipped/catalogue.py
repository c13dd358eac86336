"""The lists that come with the game, and the system's dictionary."""

import csv
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from hangman_gui.bundled import bundled
from hangman_gui.engine.languages import ENGLISH, LANGUAGES, detect_language
from hangman_gui.words.decoding import decode
from hangman_gui.words.reasons import Cause, ListError
from hangman_gui.words.shipped.concepts import (
    FIRST,
    PICTURES,
    entries_of,
    languages_of,
    shortest_with_pictures,
)
from hangman_gui.words.shipped.topics import EVERYDAY_TOPICS, PICTURE_TOPICS
from hangman_gui.words.tidying import playable
from hangman_gui.words.word_list import Entry, LazyEntries, WordList, word_list

EVERYDAY = "everyday"
ALL = "all"
SYSTEM = "system"
SYSTEM_DICTIONARY = Path("/usr/share/dict/words")
RIDDLES = "en"
_SHORT = "short"

_TITLES = {EVERYDAY: "Everyday words", ALL: "Whole dictionary", SYSTEM: "System dictionary"}


@cache
def family(name: str) -> dict[str, str]:
    """The names and titles of the lists that start with `everyday`, or with a language's code."""
    if name == EVERYDAY:
        topics = {f"{name}-{topic}": each.title for topic, each in EVERYDAY_TOPICS.items()}
        return {name: _TITLES[name], **topics}
    if name not in languages_of(PICTURES):
        return {}
    titles = {f"{name}-{FIRST}": "First words"} if name in languages_of(FIRST) else {}
    titles[short_list(name)] = "Short words"
    if name == RIDDLES:
        titles |= {f"{name}-{PICTURES}": "Picture words", name: "All topics"}
        return titles | {f"{name}-{each.category.lower()}": each.category for each in _riddles()}
    return titles | {name: "Picture words"} | {f"{name}-{each.lower()}": each for each in PICTURE_TOPICS}


def every_list() -> list[str]:
    return [
        *family(EVERYDAY),
        *dictionaries(),
        *(name for code in languages_of(PICTURES) for name in family(code)),
    ]


def list_for(code: str) -> str | None:
    """The one to start with in a language, if it has any."""
    return EVERYDAY if code == ENGLISH.code else code if code in languages_of(PICTURES) else None


def short_list(code: str) -> str:
    """The list for children in a language: short words that all have a picture."""
    return f"{code}-{_SHORT}"


def has_translated_clues(name: str) -> bool:
    code, _, topic = name.partition("-")
    return (
        built_in_title(name) is not None
        and code in languages_of(PICTURES)
        and (code != RIDDLES or topic in (FIRST, PICTURES, _SHORT))
    )


def dictionaries() -> dict[str, str]:
    return {name: _TITLES[name] for name in (ALL, SYSTEM) if name == ALL or SYSTEM_DICTIONARY.is_file()}


def built_in_title(name: str) -> str | None:
    return (dictionaries() if name in (ALL, SYSTEM) else family(name.partition("-")[0])).get(name)


def every_name() -> set[str]:
    """The titles and topics that the window may have to translate."""
    titles = filter(None, map(built_in_title, every_list()))
    return {*_TITLES.values(), *titles, *(each.category for each in entries_of(FIRST, "en", "en"))}


def is_built_in(name: str) -> bool:
    return name == SYSTEM or built_in_title(name) is not None


def clue_is_the_question(list_id: str, clue_language: str) -> bool:
    """Whether a list is played from its clues, as a riddle, a translation or a teacher's definition is.

    Otherwise the clue is a help. So is a picture, to someone who speaks the word's language.
    """
    if has_translated_clues(list_id):
        return list_id.partition("-")[0] != clue_language
    return not is_everyday(list_id)


def is_everyday(name: str) -> bool:
    return name.partition("-")[0] == EVERYDAY


def built_in(name: str, clue_language: str = ENGLISH.code) -> WordList:
    if name == SYSTEM:
        return _system_dictionary()
    whole, _, topic = name.partition("-")
    title = built_in_title(name) or name
    entries: Sequence[Entry]
    if name == ALL:
        words = bundled("words.txt").read_text("utf-8").split()
        entries = LazyEntries(
            len(words),
            lambda n: Entry(words[n]),
            lambda: map(Entry, words),
            lambda some: words[some.start :: some.step],
        )
    elif whole == EVERYDAY:
        lines = [line for line in _everyday() if f"\t{topic}\t" in line] if topic else _everyday()
        entries = LazyEntries(
            len(lines),
            lambda n: _everyday_entry(lines[n]),
            lambda: map(_everyday_entry, lines),
            lambda some: [lines[n].partition("\t")[0] for n in some],
        )
    elif topic == _SHORT:
        return word_list(name, title, LANGUAGES[whole], _short_words(whole, clue_language))
    else:
        entries = (
            entries_of(FIRST if topic == FIRST else PICTURES, whole, clue_language)
            if has_translated_clues(name)
            else _riddles()
        )
        entries = [each for each in entries if topic in ("", FIRST, PICTURES, each.category.lower())]
        return word_list(name, title, LANGUAGES[whole], entries)
    return WordList(name, title, ENGLISH, entries, ENGLISH.keys)


def everyday_entry(word: str) -> Entry:
    """A word with its topic and clue, if it is an everyday one."""
    lines = _everyday()
    found = _everyday_entry(lines[min(bisect_left(lines, f"{word}\t"), len(lines) - 1)])
    return found if found.word == word else Entry(word)


@cache
def _everyday() -> list[str]:
    return bundled("resources/lists/everyday.tsv").read_text("utf-8").splitlines()


def _everyday_entry(line: str) -> Entry:
    word, topic, clue = line.split("\t")
    return Entry(word, clue, EVERYDAY_TOPICS[topic].title)


@lru_cache(maxsize=4)
def _short_words(code: str, clue_language: str) -> list[Entry]:
    return shortest_with_pictures(entries_of(PICTURES, code, clue_language))


@cache
def _riddles() -> list[Entry]:
    rows = csv.reader(bundled("resources/lists/riddles.csv").read_text("utf-8").splitlines()[1:])
    return [Entry(*row) for row in rows]


def _system_dictionary() -> WordList:
    """The system's dictionary, less its names and possessives."""
    try:
        lines = decode(SYSTEM_DICTIONARY.read_bytes())[0].split()
    except OSError:
        raise ListError(Cause.NO_DICTIONARY, detail=str(SYSTEM_DICTIONARY)) from None
    words = [word for word in lines if word == word.lower() and not word.endswith(("'s", "’s", "s'"))]
    language = detect_language(words)
    entries, _ = playable(enumerate(map(Entry, words)), language)
    if not entries:
        raise ListError(Cause.EMPTY_DICTIONARY, detail=str(SYSTEM_DICTIONARY))
    return word_list(SYSTEM, _TITLES[SYSTEM], language, entries)
