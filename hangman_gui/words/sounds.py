"""Reading pinyin and romaji as the characters that they stand for."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.marks import LONG_VOWEL
from hangman_gui.engine.round import Round
from hangman_gui.engine.solving import Attempt
from hangman_gui.engine.view import View
from hangman_gui.words.shipped.romanised import romaji, spellings

_Steps = Callable[[str, int], Iterable[tuple[int, str]]]
"""For a place in a typed text: each number of letters that can be read there, and what they give."""

_MOST_READINGS = 200
_MOST_WEIGHED = 20
_LONGEST_SYLLABLE = 6
_MACRON = "\u0304"

# What else a sound is written as: the particles, the rarer voiced kana, and the sounds of loanwords.
_ALSO = {"wa": "は", "o": "を", "e": "へ", "zu": "づ", "ji": "ぢ", "ti": "てぃ", "di": "でぃ", "wo": "うぉ"}
_LENGTHENED = {"a": "あ", "i": "い", "u": "う", "e": "えい", "o": "うお"}


def is_typed_by_sound(alphabet: Alphabet) -> bool:
    """Whether Latin letters stand for the sounds of keys. They do not if they are keys themselves."""
    return alphabet.language.code in ("zh", "ja") and not any(map(str.isascii, alphabet.keys))


def kana_so_far(typed: str) -> tuple[str, str]:
    """The kana that romaji gives as it is typed, and the letters that make none yet."""
    kana, table = "", romaji()
    while typed:
        if any(sound != typed and sound.startswith(typed) for sound in table):
            break
        size, found = next(_kana_steps(typed, 0), (0, ""))
        if not size:
            break
        kana, typed = kana + found, typed[size:]
    return kana, typed


def word_meant(text: str, state: Round) -> str:
    """The word that an attempt in pinyin or romaji stands for. Any other attempt is left as it is.

    Sounds cannot tell 是 from 十, so whoever types the right sounds has the right word.
    """
    alphabet = state.alphabet
    if not is_typed_by_sound(alphabet):
        return text
    # A sound that no key has still makes a character, so that the attempt keeps its length.
    found = _readings(text, alphabet, alphabet.keys) or _readings(text, alphabet, spellings("zh"))[:1]
    short = (each for each in found if _may_fit(each, state.view))
    right = (each for each in short if Attempt(each, alphabet).spells(state.word))
    return next(right, None) or _likeliest(found, state.view) or text


def shown_so_far(text: str, view: View) -> str:
    """What the tiles show of an attempt that is being typed. A syllable that is not finished is left off."""
    if not is_typed_by_sound(view.alphabet):
        return text
    for end in range(len(text), 0, -1):
        if found := _readings(text[:end], view.alphabet, view.alphabet.keys):
            return _likeliest(found, view)
        if len(text) - end >= _LONGEST_SYLLABLE:
            break
    return ""


def _likeliest(found: list[str], view: View) -> str:
    """The first reading that fits the board, or else the one that goes against it least."""

    def misfit(reading: str) -> tuple[bool, int]:
        attempt = Attempt(reading, view.alphabet)
        return not attempt.fits(view), sum(not each.agrees for each in attempt.on_tiles(view)[0].values())

    short = [each for each in found if _may_fit(each, view)]
    return min(short[:_MOST_WEIGHED] or found[:1], key=misfit, default="")


def _may_fit(reading: str, view: View) -> bool:
    """A quick test that spares the slow ones a text that is far too long."""
    return sum(map(str.isalpha, reading)) <= len(view.pattern)


def _readings(text: str, alphabet: Alphabet, characters: Iterable[str]) -> list[str]:
    """The ways to read a text, with the longest syllables first. Pinyin is read as these characters only."""
    typed = re.sub("[A-Za-zÀ-ǜ]+", lambda found: _bare(found[0], alphabet.language.code), text)
    steps = _kana_steps if alphabet.language.code == "ja" else _pinyin_steps(characters)
    # From the end, so that the ways to read each tail are found once.
    tails: dict[int, list[str]] = {len(typed): [""]}
    for at in reversed(range(len(typed))):
        options = list(steps(typed, at)) or ([] if "a" <= typed[at] <= "z" else [(1, typed[at])])
        ways = (found + tail for size, found in options for tail in tails[at + size])
        tails[at] = list(islice(ways, _MOST_READINGS))
    return tails[0]


def _bare(latin: str, code: str) -> str:
    """In lower case: romaji with a macron for each long vowel, or pinyin without tones and with v for ü."""
    letters = unicodedata.normalize("NFD", latin.lower())
    if code == "ja":
        return letters.replace("\u0302", _MACRON)
    return re.sub("[^a-z]", "", letters.replace("u\u0308", "v"))


def _kana_steps(typed: str, at: int) -> Iterator[tuple[int, str]]:
    """What an input method would give comes first."""
    char, before, after = typed[at], typed[max(0, at - 1) : at], typed[at + 1 : at + 2]
    for size in range(min(4, len(typed) - at), 0, -1):
        sound = typed[at : at + size]
        if sound == "n" and after in _LENGTHENED:  # It starts na, and not ん and あ.
            continue
        yield from ((size, table[sound]) for table in (romaji(), _ALSO) if sound in table)
    if char == "m" and after in ("b", "m", "p"):
        yield 1, "ん"
    elif char in "bcdfghjkprstvwz" and (after == char or typed.startswith("tc", at)):
        yield 1, "っ"
    elif char == _MACRON:
        yield from ((1, kana) for kana in LONG_VOWEL + _LENGTHENED.get(before, ""))
    elif char == "-" or (char in _LENGTHENED and before == char):
        yield 1, LONG_VOWEL


def _pinyin_steps(characters: Iterable[str]) -> _Steps:
    by_sound, sounds = defaultdict(list), spellings("zh")
    for char in characters:
        for sound in sounds.get(char, ()):
            by_sound[sound].append(char)

    def steps(typed: str, at: int) -> Iterator[tuple[int, str]]:
        for size in range(min(_LONGEST_SYLLABLE, len(typed) - at), 0, -1):
            yield from ((size, char) for char in by_sound.get(typed[at : at + size], ()))

    return steps
