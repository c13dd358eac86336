"""The lists that come with the game, and the system's dictionary."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from hangman_gui.bundled import bundled
from hangman_gui.engine.languages import ENGLISH, LANGUAGES, detect_language
from hangman_gui.words.reasons import Cause, ListError
from hangman_gui.words.shipped.clued import EVERYDAY as EVERYDAY
from hangman_gui.words.shipped.clued import (
    EVERYDAY_LANGUAGES,
    english_entries,
    everyday_characters,
    everyday_entries,
)
from hangman_gui.words.shipped.clued import PHRASES as PHRASES
from hangman_gui.words.shipped.concepts import (
    FIRST,
    PICTURES,
    WORLD,
    entries_of,
    languages_of,
    shortest_with_pictures,
)
from hangman_gui.words.shipped.regional import Spelling, respelt
from hangman_gui.words.shipped.topics import EVERYDAY_TOPICS, PHRASE_TOPICS, PICTURE_TOPICS, Topic
from hangman_gui.words.tidying import playable
from hangman_gui.words.word_list import Entry, LazyEntries, WordList, word_list

ALL = "all"
SYSTEM = "system"
SYSTEM_DICTIONARY = Path("/usr/share/dict/words")
RIDDLES = "en"
CAPITALS = "capitals"
_SHORT = "short"

_TITLES = {
    EVERYDAY: "Everyday words",
    PHRASES: "Phrases",
    ALL: "Whole dictionary",
    SYSTEM: "System dictionary",
}


@cache
def family(name: str) -> dict[str, str]:
    """The names and titles of the lists that start with `everyday`, `phrases` or a language's code."""
    if name == EVERYDAY:
        return _with_topics(name, _TITLES[name], EVERYDAY_TOPICS)
    if name == PHRASES:
        return _with_topics(name, _TITLES[name], PHRASE_TOPICS)
    if name not in languages_of(PICTURES):
        return {}
    titles: dict[str, str] = {}
    if name in EVERYDAY_LANGUAGES:
        topics = {key: topic for key, topic in EVERYDAY_TOPICS.items() if key != "linking"}
        titles |= _with_topics(f"{name}-{EVERYDAY}", _TITLES[EVERYDAY], topics)
    if name in languages_of(FIRST):
        titles[f"{name}-{FIRST}"] = "First words"
    titles[short_list(name)] = "Short words"
    if name in languages_of(WORLD):
        titles |= {f"{name}-{WORLD}": "Countries of the world", f"{name}-{CAPITALS}": "Capital cities"}
    if name == RIDDLES:
        titles |= {f"{name}-{PICTURES}": "Picture words", name: "All topics"}
        return titles | {f"{name}-{each.category.lower()}": each.category for each in _riddles()}
    return titles | {name: "Picture words"} | {f"{name}-{each.lower()}": each for each in PICTURE_TOPICS}


def _with_topics(name: str, title: str, topics: dict[str, Topic]) -> dict[str, str]:
    return {name: title} | {f"{name}-{key}": topic.title for key, topic in topics.items()}


def every_list() -> list[str]:
    return [
        *family(EVERYDAY),
        *family(PHRASES),
        *dictionaries(),
        *(name for code in languages_of(PICTURES) for name in family(code)),
    ]


def list_for(code: str) -> str | None:
    """The one to start with in a language, if it has any."""
    if code in EVERYDAY_LANGUAGES:
        return f"{code}-{EVERYDAY}"
    return EVERYDAY if code == ENGLISH.code else code if code in languages_of(PICTURES) else None


def short_list(code: str) -> str:
    """The list for children in a language: short words that all have a picture."""
    return f"{code}-{_SHORT}"


def is_short(name: str) -> bool:
    """Whether it is a language's list for children."""
    return name == short_list(name.partition("-")[0])


def has_translated_clues(name: str) -> bool:
    code, _, topic = name.partition("-")
    return (
        built_in_title(name) is not None
        and code in languages_of(PICTURES)
        and (code != RIDDLES or topic in (FIRST, PICTURES, _SHORT, WORLD, CAPITALS))
    )


def dictionaries() -> dict[str, str]:
    return {name: _TITLES[name] for name in (ALL, SYSTEM) if name == ALL or SYSTEM_DICTIONARY.is_file()}


def built_in_title(name: str) -> str | None:
    return (dictionaries() if name in (ALL, SYSTEM) else family(name.partition("-")[0])).get(name)


def every_name() -> set[str]:
    """The titles and topics that the window may have to translate."""
    titles = filter(None, map(built_in_title, every_list()))
    with_topics = [*entries_of(FIRST, "en", "en"), *built_in(f"en-{WORLD}").entries]
    return {*_TITLES.values(), *titles, *(each.category for each in with_topics)}


def is_built_in(name: str) -> bool:
    return name == SYSTEM or built_in_title(name) is not None


def clue_is_the_question(list_id: str, clue_language: str) -> bool:
    """Whether a list is played from its clues, as a riddle, a translation or a teacher's definition is.

    Otherwise the clue is a help. So is a picture, to someone who speaks the word's language.
    """
    if has_translated_clues(list_id):
        return list_id.partition("-")[0] != clue_language
    return list_id.partition("-")[0] not in (EVERYDAY, PHRASES)


def follows_the_region(name: str) -> bool:
    """Whether a list's words are English ones that take the spelling of the player's region."""
    return name.partition("-")[0] in (EVERYDAY, PHRASES, ENGLISH.code)


def is_of_the_world(name: str) -> bool:
    """Whether it is a language's countries or capitals."""
    return name.partition("-")[2] in (WORLD, CAPITALS)


def is_everyday(name: str) -> bool:
    """Whether it is a language's everyday words, or a topic of them."""
    return EVERYDAY in name.split("-")


def built_in(
    name: str, clue_language: str = ENGLISH.code, spelling: Spelling = Spelling.AS_WRITTEN
) -> WordList:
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
    elif whole in (EVERYDAY, PHRASES):
        entries = english_entries(whole, topic, spelling)
    elif is_everyday(name):
        entries = everyday_entries(whole, topic.partition("-")[2], whole != clue_language, spelling)
        return WordList(name, title, LANGUAGES[whole], entries, everyday_characters(whole))
    else:
        entries = _from_a_table(name, clue_language, spelling)
        return word_list(name, title, LANGUAGES[whole], entries)
    return WordList(name, title, ENGLISH, entries, ENGLISH.keys)


def _from_a_table(name: str, clue_language: str, spelling: Spelling) -> list[Entry]:
    """The entries of a list that is short enough to be read whole."""
    code, _, topic = name.partition("-")
    entries: Sequence[Entry]
    if topic in (WORLD, CAPITALS):
        from hangman_gui.words.shipped import world  # Most starts never need it.

        entries = (world.countries if topic == WORLD else world.capitals)(code, clue_language)
    elif topic == _SHORT:
        entries = _short_words(code, clue_language)
    elif has_translated_clues(name):
        entries = entries_of(FIRST if topic == FIRST else PICTURES, code, clue_language)
    else:
        entries, clue_language = _riddles(), RIDDLES
    if topic not in ("", FIRST, PICTURES, _SHORT, WORLD, CAPITALS):
        entries = [each for each in entries if each.category.lower() == topic]
    if code == ENGLISH.code:
        entries = [each._replace(word=respelt(each.word, spelling)) for each in entries]
    if clue_language == ENGLISH.code:
        entries = [each._replace(clue=respelt(each.clue, spelling)) for each in entries]
    return list(entries)


@lru_cache(maxsize=4)
def _short_words(code: str, clue_language: str) -> list[Entry]:
    return shortest_with_pictures(entries_of(PICTURES, code, clue_language))


@cache
def _riddles() -> list[Entry]:
    import csv

    rows = csv.reader(bundled("resources/lists/riddles.csv").read_text("utf-8").splitlines()[1:])
    return [Entry(*row) for row in rows]


def _system_dictionary() -> WordList:
    """The system's dictionary, less its names and possessives."""
    from hangman_gui.words.decoding import decode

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
