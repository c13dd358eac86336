"""How Chinese and Japanese are typed on a Latin keyboard: pinyin without tones, and romaji."""

import unicodedata
from functools import cache

from hangman_gui.bundled import bundled

_HEPBURN = {"し": "shi", "ち": "chi", "つ": "tsu", "ふ": "fu", "じ": "ji", "ん": "nn"}

# What the start of a syllable is written with, when a small ゃ, ゅ or ょ follows: kya is きゃ.
_BEFORE_Y = "kyき gyぎ syし shし zyじ jyじ jじ tyち cyち chち dyぢ nyに hyひ byび pyぴ myみ ryり"
# The sounds of loanwords, and the small kana by themselves.
_OTHER_SOUNDS = """sheしぇ jeじぇ cheちぇ faふぁ fiふぃ feふぇ foふぉ fyuふゅ
    vaゔぁ viゔぃ vuゔ veゔぇ voゔぉ wiうぃ weうぇ
    whoうぉ yeいぇ thiてぃ dhiでぃ dhuでゅ twuとぅ dwuどぅ tsaつぁ tseつぇ tsoつぉ
    xaぁ xiぃ xuぅ xeぇ xoぉ xyaゃ xyuゅ xyoょ xtuっ ltuっ xtsuっ ltsuっ n'ん"""


@cache
def spellings(code: str) -> dict[str, tuple[str, ...]]:
    """The sounds of each character, the usual one first. Empty for a language that is not typed this way."""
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


@cache
def romaji() -> dict[str, str]:
    """The kana that each syllable gives in an input method."""
    table = {sound: kana for kana, sounds in spellings("ja").items() for sound in sounds}
    for start, kana in _pairs(_BEFORE_Y).items():
        table |= {start + vowel: kana + small for vowel, small in zip("auo", "ゃゅょ", strict=True)}
    return table | _pairs(_OTHER_SOUNDS)


def _pairs(text: str) -> dict[str, str]:
    """Each item's Latin letters, and the kana that follow them."""
    kana = {item: "".join(char for char in item if not char.isascii()) for item in text.split()}
    return {item.removesuffix(ending): ending for item, ending in kana.items()}
