"""How Chinese and Japanese keys are typed on a Latin keyboard: pinyin without tones, and romaji."""

import unicodedata
from functools import cache

from hangman_gui.bundled import bundled

_HEPBURN = {"し": "shi", "ち": "chi", "つ": "tsu", "ふ": "fu", "じ": "ji", "ん": "nn"}


@cache
def spellings(code: str) -> dict[str, tuple[str, ...]]:
    """The ways to type each character, the usual one first. Empty for a language that has none."""
    found: dict[str, tuple[str, ...]] = {}
    if code == "zh":
        for line in filter(None, bundled("resources/pinyin.txt").read_text("utf-8").splitlines()):
            syllable, chars = line.split()
            found |= {char: (*found.get(char, ()), syllable) for char in chars}
    elif code == "ja":
        for char in map(chr, range(ord("あ"), ord("ん") + 1)):
            if "SMALL" not in (name := unicodedata.name(char)):
                named = name.split()[-1].lower()
                found[char] = (_HEPBURN[char], named) if char in _HEPBURN else (named,)
    return found
