"""What can be told of a piece of text by itself, and whether two groups of texts are of one kind."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

from hangman_gui.bundled import bundled
from hangman_gui.engine.letters import has_letter
from hangman_gui.importing.notes import is_phonetic, is_word_class

Item = TypeVar("Item")

NOT_LATIN = "[\u0370-\u1cff\u1f00-\u1fff\u3005\u3041-\ud7ff\uf900-\ufdff]"
"""A letter of another script."""

COMMAS = re.compile("[,;，、،]")

# Values of `difference`. Two groups of one kind reach the first about once in 2,000 tries.
BEYOND_CHANCE = 12
SUSPICIOUS = 7

_NOT_LATIN = re.compile(NOT_LATIN)
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3041-\u9fff]")
_STOPS = tuple(".!?。！？।؟")


def share(holds: Callable[[Item], object], items: Sequence[Item]) -> float:
    return sum(1 for item in items if holds(item)) / len(items) if items else 0


def most(holds: Callable[[Item], object], items: Sequence[Item]) -> bool:
    return share(holds, items) > 0.5


def nearly_all(holds: Callable[[Item], object], items: Sequence[Item]) -> bool:
    return share(holds, items) >= 0.85


def length(text: str) -> int:
    """In words. In a script that has no spaces, eight letters count as one more."""
    text = text[:300]
    return len(text.split()) + (0 if text.isascii() else len(_UNSPACED.findall(text)) // 8)


def is_short(text: str) -> bool:
    """Whether it could be a word or a set phrase."""
    return length(text) <= 3 and not (text.rstrip().endswith(_STOPS) and length(text) == 3)


def is_sentence(text: str) -> bool:
    return length(text) >= 6 or (length(text) >= 3 and text.rstrip().endswith(_STOPS))


def is_capitalised(text: str) -> bool:
    return text.lstrip()[:1].isupper()


def is_foreign(text: str) -> bool:
    """Whether it has letters of a script other than Latin."""
    return bool(_NOT_LATIN.search(text))


def is_english(text: str) -> bool:
    """Many lists translate into English or from it, in letters that tell nothing."""
    return _english_words().issuperset(text.lower().split(None, 8)[:8])


def is_a_run(fields: Sequence[str], fewest: int = 3) -> bool:
    """Whether the fields of a line could be so many words in a row."""
    filled = [field for field in fields[:100] if field.strip()]
    if len(filled) < fewest or share(is_short, filled) < 0.7:
        return False
    return len(filled) > 8 or not is_sentence(filled[-1])


def is_a_row_of_words(line: str, fewest: int = 3) -> bool:
    return is_a_run(re.split("[,;|/\t，、،]| {2,}", line, maxsplit=100), fewest)


def difference(one: Sequence[str], other: Sequence[str]) -> float:
    """How sure it is that two groups hold different kinds of text.

    It is the chi-squared of the trait that parts them best, or 0 if none is the rule in one group and the
    exception in the other. A trait that is hardly ever mixed within one list counts double.
    """
    telling = (is_foreign, is_phonetic, is_word_class, is_sentence, has_letter, _is_long)
    slight = (is_english, is_capitalised, str.isupper, _is_several_words, str.isascii, _is_hangul_or_kana)
    return max(
        2 * max(_chi_squared(trait, one, other) for trait in telling),
        max(_chi_squared(trait, one, other) for trait in slight),
    )


def _chi_squared(trait: Callable[[str], object], one: Sequence[str], other: Sequence[str]) -> float:
    first, second = share(trait, one), share(trait, other)
    if abs(first - second) < 0.6 or not one or not other:
        return 0
    total = len(one) + len(other)
    overall = (first * len(one) + second * len(other)) / total
    return (first - second) ** 2 * len(one) * len(other) / total / (overall * (1 - overall))


def _is_several_words(text: str) -> bool:
    return length(text) > 1


def _is_long(text: str) -> bool:
    return length(text) > 3


def _is_hangul_or_kana(text: str) -> bool:
    return bool(re.search("[\u3041-\u30ff\uac00-\ud7ff]", text))


@cache
def _english_words() -> frozenset[str]:
    return frozenset(["a", "i", *bundled("words.txt").read_text("utf-8").split()])
