"""Keeping a player's text as text, where Qt would read more into it."""

import re

from hangman_gui.engine.letters import is_right_to_left
from hangman_gui.text.translation import runs_right_to_left

# Importing `html` for these would slow the start.
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def menu_text(text: str) -> str:
    """On a menu or a button, `&` would make a shortcut."""
    return text.replace("&", "&&")


def without_mnemonic(text: str) -> str:
    """A menu's label, for a place that has no shortcuts. Some languages add the letter in brackets."""
    return re.sub(r"\s*\(&.\)|&", "", text)


def tooltip(text: str) -> str:
    """A tooltip would guess at HTML."""
    return f"<p>{text.translate(_ENTITIES)}</p>" if text else ""


def isolated(text: str) -> str:
    """Keeps text that runs the other way from rearranging the sentence around it."""
    if any(map(is_right_to_left, text)):
        return f"\u2068{text}\u2069"
    return f"\u2066{text}\u2069" if runs_right_to_left() else text
