"""The pictures that come with the game, as SVG. Each goes by its emoji."""

import unicodedata
from functools import cache, lru_cache

from hangman_gui.bundled import bundled

_SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">%s</svg>'


def split_picture(clue: str) -> tuple[str, str]:
    """The emoji that a clue starts with, if any, and the rest."""
    first, _, rest = clue.partition(" ")
    is_emoji = first and first[0] > "\u2300" and unicodedata.category(first[0]) == "So"
    return (first, rest) if is_emoji and not any(map(str.isalnum, first)) else ("", clue)


def bare(emoji: str) -> str:
    """The emoji without the selector that some are written with and some not."""
    return emoji.replace("\ufe0f", "")


@lru_cache(maxsize=128)
def svg_of(emoji: str) -> bytes | None:
    if not emoji:
        return None
    drawings, key = _drawings(), f"\n{bare(emoji)}\t".encode()
    start = drawings.find(key)
    return _SVG % drawings[start + len(key) : drawings.index(b"\n", start + 1)] if start >= 0 else None


@cache
def _drawings() -> bytes:
    """Every picture by its emoji. They are stored one a line, since `zipfile` would slow the start."""
    return bundled("resources/drawings.txt").read_bytes()
