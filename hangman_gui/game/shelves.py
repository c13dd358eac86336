"""The lists to choose from, in groups, each with how far the player has got."""

from collections.abc import Collection
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from hangman_gui.engine.languages import ENGLISH, LANGUAGES, Language
from hangman_gui.game.due import MOST_WORDS_READ, returning, still_listed
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.ways.run import Run
from hangman_gui.model.lists import is_mine
from hangman_gui.words.shipped import topics
from hangman_gui.words.shipped.catalogue import (
    ALL,
    EVERYDAY,
    PHRASES,
    SYSTEM,
    built_in,
    built_in_title,
    family,
    has_translated_clues,
    is_everyday,
    is_of_the_world,
    list_for,
    short_list,
)
from hangman_gui.words.shipped.concepts import FIRST, PICTURES, languages_of
from hangman_gui.words.shipped.regional import Spelling, spellings_of, those_that_may_vary

_RECENT = 4
_FIRST_CHOICES, _FIRST_OF_MINE = 10, 4
_FAVOURITES = ("animals", "world", "films", "pictures", "idioms", "sports", "food")
# More would push the other shelves out of sight. Every card still says how many of its words are due.
_MOST_DUE = 20


class Group(Enum):
    """A shelf of the picker, in their order."""

    DUE = auto()
    MINE = auto()
    RECENT = auto()
    TOPICS = auto()
    PHRASES = auto()
    LEARNERS = auto()
    WORLD = auto()
    RIDDLES = auto()
    DICTIONARIES = auto()
    LANGUAGES = auto()


class Card(NamedTuple):
    """One list, and the player's progress in it.

    A dictionary has a `size` of 0: nobody sets out to finish one.
    """

    list: str
    title: str
    language: Language
    picture: str
    size: int = 0
    found: int = 0
    due: int = 0
    learnt: int = 0
    stars: int = 0


Shelves = dict[Group, list[Card]]


def built_in_languages() -> list[Language]:
    return [LANGUAGES[code] for code in languages_of(PICTURES)]


def shelves(sitting: Sitting, language: Language) -> Shelves:
    """The picker's cards: the players' lists, and the built-in ones of a language."""
    return sitting.store.database.atomically(lambda: _shelves(sitting, language), writes=False)


def _shelves(sitting: Sitting, language: Language) -> Shelves:
    # Nobody has checked the system's dictionary for rude words, so it is played only by its name.
    played = [list_id for list_id in sitting.rounds.lists_played() if list_id != SYSTEM]
    cards = _Cards(sitting)
    places = {list_id: place for place, list_id in enumerate(played)}
    # New lists come first, and then the others, from the latest played.
    own = sorted(cards.own, key=lambda list_id: places.get(list_id, -1))
    recent = [name for name in played if not is_mine(name) and built_in_title(name)][:_RECENT]
    english = language == ENGLISH
    everyday = [name for name in family(EVERYDAY if english else language.code) if is_everyday(name)]
    others = [name for name in family(language.code) if not is_everyday(name) and not is_of_the_world(name)]
    if recent == everyday[:1]:  # It heads the topics anyway.
        recent = []
    groups = {
        Group.MINE: own,
        Group.RECENT: recent,
        Group.TOPICS: everyday,
        Group.PHRASES: family(PHRASES) if english else [],
        Group.LEARNERS: [name for name in others if has_translated_clues(name)],
        Group.WORLD: list(filter(is_of_the_world, family(language.code))),
        Group.RIDDLES: [name for name in others if not has_translated_clues(name)],
        Group.DICTIONARIES: [ALL] if english and not sitting.preferences.for_children else [],
    }
    return {
        Group.DUE: [card for card in cards.of(played) if card.due][:_MOST_DUE],
        **{group: cards.of(list_ids) for group, list_ids in groups.items()},
        Group.LANGUAGES: [
            Card(list_id, built_in_title(list_id) or list_id, each, topics.picture_of(list_id))
            for each in built_in_languages()
            for list_id in _ways_into(each.code, sitting.clue_language)
        ],
    }


def _ways_into(code: str, clue_language: str) -> list[str]:
    """The lists that stand for a language. A learner starts with its first words, which have genders."""
    first = [f"{code}-{FIRST}"] if code in languages_of(FIRST) else []
    usual = [list_for(code) or EVERYDAY]
    return usual + first if code == clue_language else first + usual


def first_choices(shelves: Shelves) -> list[Card]:
    """The few cards that show before More: the player's latest, each shelf's first, and favourite topics."""
    topical = (Group.TOPICS, Group.PHRASES, Group.RIDDLES, Group.LEARNERS)
    shipped = [
        [card for card in shelves[group] if card.list != short_list(card.language.code)] for group in topical
    ]
    every = [card for shelf in (shelves[Group.WORLD], *shipped) for card in shelf]
    personal = [*shelves[Group.MINE][:_FIRST_OF_MINE], *shelves[Group.RECENT]][: _FIRST_CHOICES // 2]
    candidates = (
        *(shelf[0] for shelf in shipped if shelf),
        *(card for topic in _FAVOURITES for card in every if card.list.endswith(f"-{topic}")),
        *shipped[-1],
    )
    chosen = personal.copy()
    for card in candidates:
        if not any(_look_alike(card, each) for each in chosen):
            chosen.append(card)
    return chosen[:_FIRST_CHOICES]


def _look_alike(card: Card, other: Card) -> bool:
    """Two lists of one topic, such as Food and Food and drink, share a picture."""
    return card.language == other.language and (card.title == other.title or card.picture == other.picture)


class _Cards:
    """Makes each list's card once, however many shelves it stands on.

    A word that was found counts for every list of its language that has it.
    """

    def __init__(self, sitting: Sitting) -> None:
        self.own = {info.id: info for info in sitting.library.mine()}
        self._sitting, self._now = sitting, sitting.now().timestamp()
        self._memories = sitting.recall.by_list(sitting.now())
        self._found = sitting.rounds.words_found(also_of_kind=Run.kind)
        self._found[ENGLISH.code] = _in_every_spelling(self._found[ENGLISH.code])
        self._made: dict[str, Card | None] = {}

    def of(self, list_ids: Collection[str]) -> list[Card]:
        """The cards of those lists that still exist."""
        for list_id in list_ids:
            if list_id not in self._made:
                self._made[list_id] = self._card(list_id)
        return [card for list_id in list_ids if (card := self._made[list_id])]

    def _card(self, list_id: str) -> Card | None:
        if info := self.own.get(list_id):
            card = Card(list_id, info.title, info.language, topics.OWN_LIST, info.size)
            is_read = info.size <= MOST_WORDS_READ
            return self._with_progress(card, self._sitting.library.words(list_id) if is_read else None)
        if list_id == ALL:
            card = Card(list_id, built_in_title(list_id) or list_id, ENGLISH, topics.DICTIONARY)
            return self._with_progress(card, None)._replace(found=0)
        if list_id != SYSTEM and built_in_title(list_id):
            spelling, clue_language = self._sitting.library.spelling, self._sitting.clue_language
            return self._with_progress(*_built_in_card(list_id, clue_language, spelling))
        if listed := self._sitting.open_list(list_id):
            card = Card(list_id, listed.title, listed.language, _picture_of(list_id), len(listed.entries))
            return self._with_progress(card, listed.words())
        return None

    def _with_progress(self, card: Card, words: list[str] | None) -> Card:
        """Counts the list's `words` that are found, due and learnt.

        For a list that is too long to read, the words that were played in it stand in.
        """
        met, stars = self._memories.get(card.list, {}), self._found[card.language.code]
        if not (met or stars):
            return card
        if words is None:
            found = [word for word in stars if word.lower() in met] if met else []
        else:
            found, met = [*stars.keys() & words], met and still_listed(met, words)
        memories = returning(self._sitting, card.list, met).values()
        resting = [memory for memory in memories if not memory.is_due(self._now)]
        return card._replace(
            found=len(found),
            stars=sum(map(stars.__getitem__, found)),
            due=len(memories) - len(resting),
            learnt=sum(memory.learnt for memory in resting),
        )


@lru_cache(maxsize=256)
def _built_in_card(name: str, clue_language: str, spelling: Spelling) -> tuple[Card, list[str]]:
    """A card without progress, and the list's words. They never change, and are slow to read."""
    listed = built_in(name, clue_language, spelling)
    return Card(name, listed.title, listed.language, _picture_of(name), len(listed.entries)), listed.words()


def _in_every_spelling(stars: dict[str, int]) -> dict[str, int]:
    """A word that was found as color is found as colour too. The most stars come last, and so stay."""
    varying = sorted(those_that_may_vary(stars), key=stars.__getitem__)
    return stars | {each: stars[word] for word in varying for each in spellings_of(word)}


def _picture_of(list_id: str) -> str:
    return topics.OWN_LIST if is_mine(list_id) else topics.picture_of(list_id)
