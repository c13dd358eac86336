"""How the window looks. None of it changes a round."""

from enum import Enum
from typing import NamedTuple


class Palette(Enum):
    """The player's choice of colours."""

    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    CONTRAST = "contrast"


class KeyOrder(Enum):
    """The order of the on-screen keys."""

    ALPHABET = "alphabet"
    QWERTY = "qwerty"
    AZERTY = "azerty"
    QWERTZ = "qwertz"


class Clues(Enum):
    """When clues show. As usual, the everyday words keep theirs until asked, and other lists show them."""

    USUAL = "usual"
    ALWAYS = "always"
    ASKED = "asked"


class Preferences(NamedTuple):
    """The window's settings.

    An empty `language` is the system's, and an empty `clue_language` the window's.
    `text_size` is a percentage.
    """

    language: str = ""
    clue_language: str = ""
    clues: Clues = Clues.USUAL
    sound: bool = True
    lower_case: bool = False
    palette: Palette = Palette.SYSTEM
    scene: str = "gallows"
    key_order: KeyOrder = KeyOrder.ALPHABET
    animate: bool = True
    geometry: str = ""
    for_children: bool = False
    text_size: int = 100


PERSONAL = ("scene", "lower_case", "clues", "clue_language", "for_children")
"""The preferences that belong to one player. All players share the others."""
