"""The lists whose every entry has a topic and a clue written for it: everyday words, and phrases.

A line holds the word, its topic's key and the clue. In a language other than English it goes on with the
article, as a note, and an English gloss. A line is split only when it is dealt, so that a list opens at once.
"""

import unicodedata
from collections.abc import Callable
from functools import cache

from hangman_gui.bundled import bundled
from hangman_gui.words.shipped.regional import Spelling, respelt
from hangman_gui.words.shipped.topics import EVERYDAY_TOPICS, PHRASE_TOPICS
from hangman_gui.words.word_list import Entry, LazyEntries

EVERYDAY, PHRASES = "everyday", "phrases"
EVERYDAY_LANGUAGES = ("es", "fr", "de", "pt")
"""Those with everyday words, besides English."""


def english_entries(file: str, topic: str, spelling: Spelling) -> LazyEntries:
    """Of `EVERYDAY` or `PHRASES`: one topic, or with "" all of them."""
    topics = PHRASE_TOPICS if file == PHRASES else EVERYDAY_TOPICS

    def entry(line: str) -> Entry:
        word, key, clue = line.split("\t")
        return Entry(respelt(word, spelling), respelt(clue, spelling), topics[key].title)

    return _lazily(_lines(file, topic), entry, spelling)


def everyday_entries(code: str, topic: str, for_a_learner: bool, spelling: Spelling) -> LazyEntries:
    """In one of `EVERYDAY_LANGUAGES`. A learner's clue is the gloss, unless that spells the word."""

    def entry(line: str) -> Entry:
        word, key, clue, note, gloss = line.split("\t")
        gloss = respelt(gloss, spelling)
        is_glossed = for_a_learner and _without_accents(word) not in _without_accents(gloss)
        return Entry(word, gloss if is_glossed else clue, EVERYDAY_TOPICS[key].title, note)

    return _lazily(_lines(f"{code}-{EVERYDAY}", topic), entry, Spelling.AS_WRITTEN)


@cache
def everyday_characters(code: str) -> str:
    """Those of all a language's everyday words, so that the keys are the same in every topic."""
    words = [line.partition("\t")[0] for line in _all_lines(f"{code}-{EVERYDAY}")]
    return "".join(sorted(set("".join(words))))


def _lazily(lines: list[str], entry: Callable[[str], Entry], spelling: Spelling) -> LazyEntries:
    return LazyEntries(
        len(lines),
        lambda place: entry(lines[place]),
        lambda: map(entry, lines),
        lambda places: [respelt(lines[place].partition("\t")[0], spelling) for place in places],
    )


def _lines(file: str, topic: str) -> list[str]:
    return _by_topic(file).get(topic, []) if topic else _all_lines(file)


@cache
def _all_lines(file: str) -> list[str]:
    return bundled(f"resources/lists/{file}.tsv").read_text("utf-8").splitlines()


@cache
def _by_topic(file: str) -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    for line in _all_lines(file):
        topics.setdefault(line.split("\t", 2)[1], []).append(line)
    return topics


def _without_accents(text: str) -> str:
    return unicodedata.normalize("NFD", text.casefold().replace("œ", "oe")).encode("ascii", "ignore").decode()
