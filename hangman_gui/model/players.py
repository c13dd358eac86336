"""Who plays. A player is only a name."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from itertools import chain, count
from typing import NamedTuple

from hangman_gui.model.played import PlayerId
from hangman_gui.words.tidying import tidy

FIRST_NAME = "Player 1"
LONGEST_NAME = 40
MOST_PLAYERS = 500


class Player(NamedTuple):
    """Someone who plays on this computer."""

    id: PlayerId
    name: str


class NameFault(Enum):
    """Why a player cannot have a name."""

    UNUSABLE = auto()
    TAKEN = auto()
    NO_ROOM = auto()


class BadName(Exception):
    """A name that no player may be given."""

    def __init__(self, fault: NameFault) -> None:
        super().__init__(fault)
        self.fault = fault


def same_name(name: str) -> str:
    """Equal for names that differ only in case or spacing."""
    return tidy(name).casefold()


def in_order(name: str) -> str:
    """A key for sorting without Qt, under which Émile stands among the E's. The window has `collated`."""
    return unicodedata.normalize("NFD", name.casefold())


def is_a_name(name: str) -> bool:
    return 0 < len(name) <= LONGEST_NAME and not re.search("[\ud800-\udfff]", name)


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name or, if someone has it, the first of "Ann (2)", "Ann (3)" and so on that nobody has."""
    used = {each.casefold() for each in taken}
    numbered = (f"{name[: LONGEST_NAME - 6].strip()} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each.casefold() not in used)


def told_apart(names: list[str]) -> list[str]:
    """A class list in which a name that comes again has a number, since it is another child.

    Names beyond the size of a class are left as they are.
    """
    distinct: list[str] = []
    seen: set[str] = set()
    for name in names[:MOST_PLAYERS]:
        is_a_namesake = same_name(name) in seen and is_a_name(name)
        distinct.append(unused_name(name, [*names[:MOST_PLAYERS], *distinct]) if is_a_namesake else name)
        seen.add(same_name(name))
    return distinct + names[MOST_PLAYERS:]
