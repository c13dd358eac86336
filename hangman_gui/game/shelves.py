"""The lists to choose from, in groups, each with how far the player has got."""

from enum import Enum, auto
from typing import NamedTuple

from hangman_gui.engine.languages import ENGLISH, LANGUAGES, Language
from hangman_gui.game.sitting import Sitting
from hangman_gui.model.lists import is_mine
from hangman_gui.model.memory import memories
from hangman_gui.words.shipped import topics
from hangman_gui.words.shipped.catalogue import (
    ALL,
    EVERYDAY,
    SYSTEM,
    built_in,
    built_in_title,
    dictionaries,
    family,
    has_translated_clues,
    list_for,
)
from hangman_gui.words.shipped.concepts import PICTURES, languages_of
from hangman_gui.words.word_list import WordList

_RECENT = 4


class Group(Enum):
    DUE = auto()
    MINE = auto()
    RECENT = auto()
    TOPICS = auto()
    LEARNERS = auto()
    RIDDLES = auto()
    DICTIONARIES = auto()
    LANGUAGES = auto()


class Card(NamedTuple):
    """A dictionary has a `size` of 0: nobody sets out to finish one."""

    list: str
    title: str
    language: Language
    picture: str
    size: int = 0
    found: int = 0
    due: int = 0
    learnt: int = 0


Shelves = dict[Group, list[Card]]


def built_in_languages() -> list[Language]:
    return [LANGUAGES[code] for code in languages_of(PICTURES)]


def shelves(sitting: Sitting, language: Language) -> Shelves:
    """A word that was found counts for every list of its language that has it."""
    found, played = sitting.rounds.words_found(), sitting.rounds.lists_played()

    def built_in_card(name: str) -> Card:
        if name in (ALL, SYSTEM):
            return Card(name, built_in_title(name) or name, ENGLISH, topics.DICTIONARY)
        listed = built_in(name)
        picture = topics.PICTURES.get(name.partition("-")[2], topics.EVERY_TOPIC)
        count = len(found[listed.language.code].intersection(listed.words()))
        return Card(name, listed.title, listed.language, picture, len(listed.entries), count)

    def own_card(listed: WordList) -> Card:
        return Card(listed.id, listed.title, listed.language, topics.OWN_LIST, len(listed.entries))

    def whole_list(each: Language) -> str:
        return list_for(each.code) or EVERYDAY

    own = sorted(sitting.library.mine(), key=lambda info: played.index(info.id) if info.id in played else -1)
    recent = [name for name in played if built_in_title(name)][:_RECENT]
    if recent == [EVERYDAY] and language == ENGLISH:  # It heads the topics anyway.
        recent = []
    english = language == ENGLISH
    groups = {
        Group.MINE: [
            Card(
                info.id,
                info.title,
                info.language,
                topics.OWN_LIST,
                info.size,
                sitting.rounds.found_in(info.id),
            )
            for info in own
        ],
        Group.RECENT: list(map(built_in_card, recent)),
        Group.TOPICS: [*map(built_in_card, family(EVERYDAY))] if english else [],
        Group.LEARNERS: [built_in_card(name) for name in family(language.code) if has_translated_clues(name)],
        Group.RIDDLES: [
            built_in_card(name) for name in family(language.code) if not has_translated_clues(name)
        ],
        Group.DICTIONARIES: list(map(built_in_card, dictionaries())) if english else [],
        Group.LANGUAGES: [
            Card(whole_list(each), each.name, each, topics.EVERY_TOPIC)
            for each in built_in_languages()
            if each != language
        ],
    }
    cards = {card.list: card for group in groups if group is not Group.LANGUAGES for card in groups[group]}
    practised = {}
    for list_id in played:
        if (listed := sitting.open_list(list_id)) is not None:
            card = cards.get(list_id) or (own_card(listed) if is_mine(list_id) else built_in_card(list_id))
            practised[list_id] = _with_memories(sitting, card, listed)
    for group in groups.keys() - {Group.LANGUAGES}:
        groups[group] = [practised.get(card.list, card) for card in groups[group]]
    return {Group.DUE: [card for card in practised.values() if card.due], **groups}


def _with_memories(sitting: Sitting, card: Card, listed: WordList) -> Card:
    """Words that have since left the list do not count."""
    now = sitting.now()
    known = memories(sitting.rounds.attempts(listed.id), now)
    kept = [known[word] for word in known.keys() & map(str.lower, listed.words())] if known else []
    return card._replace(due=sum(each.is_due(now) for each in kept), learnt=sum(each.learnt for each in kept))
