"""What is known of a list without reading its words."""

from collections.abc import Container
from itertools import count
from typing import NamedTuple

from hangman_gui.engine.languages import Language
from hangman_gui.model.played import new_id

_MINE = "mine:"
_TEST = "~test"


class ListInfo(NamedTuple):
    """A stored list, without its words.

    `source` is the file that a list mirrors, and `signature` changes with that file or with an edit.
    `lost` counts the words that damage to the store has taken since the list was last saved.
    """

    id: str
    title: str
    language: Language
    characters: str
    size: int
    source: str
    signature: str
    lost: int


def new_list_id() -> str:
    return list_id_for(new_id())


def list_id_for(unique: str) -> str:
    return _MINE + unique


def numbered(title: str, taken: Container[str]) -> str:
    """The title or, if that is taken, the first of "Title (2)", "Title (3)" and so on that is not."""
    titles = (title if number == 1 else f"{title} ({number})" for number in count(1))
    return next(each for each in titles if each not in taken)


def is_mine(list_id: str) -> bool:
    return list_id.startswith(_MINE)


def as_a_test(list_id: str) -> str:
    """The id under which a list's spelling tests are reported, apart from its rounds of hangman."""
    return list_behind(list_id) + _TEST


def is_a_test(list_id: str) -> bool:
    return list_id.endswith(_TEST)


def list_behind(list_id: str) -> str:
    """The list that a test is of. Any other id stays as it is."""
    return list_id.removesuffix(_TEST)
