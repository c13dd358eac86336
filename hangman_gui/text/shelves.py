"""What the picker calls its shelves and cards, and the search through those names."""

from collections.abc import Iterable
from functools import lru_cache

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import OTHER, Language
from hangman_gui.engine.spelling import spelling
from hangman_gui.game.shelves import Card, Group, Shelves
from hangman_gui.model.lists import is_mine
from hangman_gui.text.names import list_name
from hangman_gui.text.translation import tr, tr_name

_OF_ANY_LANGUAGE = (Group.DUE, Group.RECENT, Group.LANGUAGES)


def heading(group: Group) -> str:
    return {
        Group.DUE: tr("Words to practise"),
        Group.MINE: tr("My lists"),
        Group.RECENT: tr("Played lately"),
        Group.TOPICS: tr("Topics"),
        Group.PHRASES: tr_name("Phrases"),
        Group.LEARNERS: tr("First words and picture words"),
        Group.WORLD: tr("Countries and capitals"),
        Group.RIDDLES: tr("Riddles: short lists with playful clues"),
        Group.DICTIONARIES: tr("The dictionary: rare words, no clues, and not all fit for children"),
        Group.LANGUAGES: tr("Languages"),
    }[group]


def title(group: Group, card: Card) -> str:
    """A card's name on its shelf."""
    return _with_its_language(card) if group in _OF_ANY_LANGUAGE else list_name(card.list, card.title)


def title_among_others(card: Card, language: Language) -> str:
    """A card's name where it has no shelf to explain it, among lists that are mostly in `language`."""
    if card.language != language:
        return _with_its_language(card)
    return list_name(card.list, card.title)


def both_names(language: Language) -> str:
    """In the window's language and in its own."""
    name, own = tr_name(language.name), language.native_name
    return name if name.casefold() == own.casefold() else f"{name} · {own}"


def matches(wanted: str, text: str) -> bool:
    """Whether the text holds every word that is wanted, whatever their case and accents."""
    folded = _folded(text) if wanted.strip() else ""
    return all(_folded(word) in folded for word in wanted.split())


def search(shelves: Shelves, wanted: str) -> Shelves:
    """The cards that match by their name, heading or language, on shelves with the best match first.

    Other languages show only in a search, and recent lists only without one.
    """
    if not wanted.strip():
        return {group: cards for group, cards in shelves.items() if group is not Group.LANGUAGES}
    found: Shelves = {}
    ranks: dict[Group, int] = {}
    for group, cards in shelves.items():
        if group not in (Group.RECENT, Group.DUE):
            ranked = [(rank, card) for card in cards if (rank := _rank(wanted, group, card)) is not None]
            if ranked:
                ranked.sort(key=lambda each: each[0])
                found[group], ranks[group] = [card for _, card in ranked], ranked[0][0]
    return {group: found[group] for group in sorted(found, key=ranks.__getitem__)}


def _rank(wanted: str, group: Group, card: Card) -> int | None:
    """0 for the best match, and None for no match. Enter takes the best."""
    name = list_name(card.list, card.title)
    languages = tr_name(card.language.name), card.language.native_name
    if group is Group.LANGUAGES:
        # By their language only, or a search for first words would find every language's.
        if _starts_one_of(wanted, languages):
            return 1
        names_it = any(matches(word, " ".join(languages)) for word in wanted.split())
        return 4 if names_it and matches(wanted, " ".join((name, *languages))) else None
    if matches(wanted, name):
        return 0 if _starts_one_of(wanted, [name]) else 2
    rest = [word for word in wanted.split() if not _starts_one_of(word, languages)]
    return 3 if matches(" ".join(rest), f"{name} {heading(group)}") else None


def _starts_one_of(wanted: str, names: Iterable[str]) -> bool:
    return any(_folded(each).startswith(_folded(wanted)) for each in names)


def _with_its_language(card: Card) -> str:
    name = list_name(card.list, card.title)
    return name if is_mine(card.list) else f"{tr_name(card.language.name)} · {name}"


@lru_cache(maxsize=2048)
def _folded(text: str) -> str:
    letters = Alphabet(OTHER, keys="")
    return "".join("".join(spelling(char, letters)) or char.strip() for char in text)
