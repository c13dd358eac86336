"""Korean syllables: taking one apart into its letters, and putting letters together."""

import re
from collections.abc import Container
from typing import NamedTuple

UNKNOWN = "_"
"""Stands for a letter that has not been found."""

# In Unicode's order. What a keyboard types as two letters is written as two.
_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏ,ㅐ,ㅑ,ㅒ,ㅓ,ㅔ,ㅕ,ㅖ,ㅗ,ㅗㅏ,ㅗㅐ,ㅗㅣ,ㅛ,ㅜ,ㅜㅓ,ㅜㅔ,ㅜㅣ,ㅠ,ㅡ,ㅡㅣ,ㅣ"
_FINALS = (
    ",ㄱ,ㄲ,ㄱㅅ,ㄴ,ㄴㅈ,ㄴㅎ,ㄷ,ㄹ,ㄹㄱ,ㄹㅁ,ㄹㅂ,ㄹㅅ,ㄹㅌ,ㄹㅍ,ㄹㅎ,ㅁ,ㅂ,ㅂㅅ,ㅅ,ㅆ,ㅇ,ㅈ,ㅊ,ㅋ,ㅌ,ㅍ,ㅎ"
)
VOWELS, FINALS = _VOWELS.split(","), _FINALS.split(",")

DOUBLES = dict(zip("ㄱㄷㅂㅅㅈ", "ㄲㄸㅃㅆㅉ", strict=True))
_KEY_OF_DOUBLE = {double: single for single, double in DOUBLES.items()}
_PAIRS = dict(
    zip(
        "ㅘㅙㅚㅝㅞㅟㅢㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ",
        (each for each in VOWELS + FINALS if len(each) == 2),
        strict=True,
    )
)


class Syllable(NamedTuple):
    """The letters in a syllable's three places. Its vowel and final may be pairs, and its final empty."""

    initial: str
    vowel: str
    final: str

    def known(self, keys: Container[str]) -> "Syllable":
        """What shows of it once these keys are guessed. A double consonant has the key of its single one."""

        def shown(part: str) -> str:
            return "".join(each if _KEY_OF_DOUBLE.get(each, each) in keys else UNKNOWN for each in part)

        return Syllable(*map(shown, self))

    @property
    def letters(self) -> str:
        return "".join(self)

    @property
    def text(self) -> str:
        """The letters that are known, joined as far as they go: 하 for 한 without its ㄴ."""
        return joined(self.letters).replace(UNKNOWN, "")


def syllable_of(cell: str) -> Syllable | None:
    """The letters of a cell, if it is a Korean syllable."""
    if len(cell) != 1 or not "가" <= cell <= "힣":
        return None
    rest, final = divmod(ord(cell) - ord("가"), len(FINALS))
    initial, vowel = divmod(rest, len(VOWELS))
    return Syllable(_INITIALS[initial], VOWELS[vowel], FINALS[final])


def is_hangul(char: str) -> bool:
    return "ㄱ" <= char <= "ㅣ" or "가" <= char <= "힣"


def letters_of(text: str) -> str:
    """A text with its syllables taken apart, as it is typed: ㄱㅗㅏ for 과."""
    return "".join(found.letters if (found := syllable_of(char)) else _PAIRS.get(char, char) for char in text)


def joined(text: str) -> str:
    """A text with its loose letters put together, as an input method does: 학교 for ㅎㅏㄱㄱㅛ."""
    if not any(map(is_hangul, text)):
        return text
    vowel, final = ("|".join(sorted(parts, key=len, reverse=True)) for parts in (VOWELS, FINALS[1:]))
    # A consonant before a vowel starts the next syllable.
    return re.sub(f"([{_INITIALS}])({vowel})(?:({final})(?![ㅏ-ㅣ]))?", _composed, letters_of(text))


def _composed(found: re.Match[str]) -> str:
    initial, vowel, final = _INITIALS.index(found[1]), VOWELS.index(found[2]), FINALS.index(found[3] or "")
    return chr(ord("가") + (initial * len(VOWELS) + vowel) * len(FINALS) + final)
