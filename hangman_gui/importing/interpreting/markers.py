"""The numbers and bullets in front of a list's items."""

import re
from itertools import pairwise

from hangman_gui.importing.interpreting.traits import share

NUMBERED = re.compile(r"\s*+(?:[(\[#]?\d{1,7}(?:[.)\]]{1,2}-?(?![\d,;|])|[、．）])|[①-⑳])\s*+(?=\S)")
"""A number that can be nothing but an item's."""

_BULLET = r"[-*+–—·](?=\s)|[•‣⁃・←-⇿■-➿\uf000-\uf0ff]\ufe0f?|\[[ xX]?\]"
_SURE = re.compile(rf"(?:{NUMBERED.pattern}|(?:{_BULLET})\s*+)(?:\[[ xX]\] )?(?=\S)")
# These may be part of a word, as in `3 little pigs`, `J. Smith` and `-ing`.
_NUMBER = re.compile(r"#?(\d{1,7})(?: ?[-–—:/=°º] ?| +|(?=[^\W\d]{3}))(?=[^\d,;|\t])")
_LETTER = re.compile(r"\(?([A-Za-zа-я]|[ivx]{2,5}|[IVX]{2,5})[.)]\s+(?=\S)")
_TIGHT = re.compile(r"[-*+–](?=[^\W\d][^*]*$)|> +")
# A picture is the clue of a word that has no other.
_PICTURE = re.compile(r"[\U0001f300-\U0001faff]\S{0,9} (?=.+(?: [-–=] |: ))")
_FURTHER = re.compile(r"(?<=[^\s\-–—:=])[,;]?\s++\(?(\d{1,3})[.)]\s*+(?=[^\d\s])")


def marker_pattern(lines: list[str], numbered: bool) -> re.Pattern[str]:
    """What counts as a marker in a text of which these are the first lines, each stripped.

    With `numbered`, the player has said that a number in front of a word is one.
    """
    patterns = [_SURE.pattern]
    numbers = [int(found[1]) for line in lines if (found := _NUMBER.match(line))]
    counted = [int(found[0]) for line in lines if (found := re.match(r"\d{1,7}", line))]
    on_every_line = len(numbers) >= max(6, 0.9 * len(lines))
    if numbered or on_every_line or (numbers and _count_up(counted)):
        patterns.append(_NUMBER.pattern)
    letters = [found[1].lower() for line in lines if (found := _LETTER.match(line))]
    among_items = bool(letters) and share(_SURE.match, lines) > 0.5
    if among_items or letters[:2] in (["a", "b"], ["i", "ii"], ["а", "б"]):
        patterns.append(_LETTER.pattern)
    if share(lambda line: _TIGHT.match(line) or _SURE.match(line), lines) > 0.5:
        patterns.append(_TIGHT.pattern)
    if share(_PICTURE.match, lines) > 0.5:
        patterns.append(_PICTURE.pattern)
    return re.compile("|".join(patterns))


def without_marker(line: str) -> str:
    return line[found.end() :] if (found := _SURE.match(line)) else line


def items_in(line: str) -> list[str]:
    """The items of a line such as `1. cat   6. hen`. Senses within a clue start again from 1, and stay."""
    first = re.match(r"\s*+\(?(\d{1,3})[.)]\s*+", line)
    if not first:
        return [line]
    parts = _FURTHER.split(line[first.end() :])
    numbers = [int(first[1]), *map(int, parts[1::2])]
    in_order = all(before < after for before, after in pairwise(numbers))
    restarts = re.search(r"\s\(?1[.)]", line[first.end() :])
    return parts[::2] if in_order and not restarts else [line]


def _count_up(numbers: list[int]) -> bool:
    steps = [after - before for before, after in pairwise(numbers)]
    return bool(steps) and share(lambda step: step == 1, steps) > 0.5
