"""The opponent that commits to no word."""

from zlib import crc32

from hangman_gui.engine.candidates import Candidates, Family
from hangman_gui.engine.letters import Key, cells
from hangman_gui.engine.view import Pattern


def dodge(rivals: Candidates, word: str, pattern: Pattern, guessed: str, key: Key, must_hold: bool) -> str:
    """A word of the largest family after a guess; on a tie, of the one that reveals least.

    Help promises a letter, so with `must_hold` only the families that show the key count.
    """

    def newly_shown(family: Family) -> int:
        example = cells(rivals.words[family.bit_length() - 1])
        return sum(
            shown is None and key in rivals.alphabet.keys_of(cell)
            for shown, cell in zip(pattern, example, strict=True)
        )

    missed, hits = rivals.split(rivals.fitting(pattern, guessed), key)
    families = [part for part in (missed, *hits) if part and (not must_hold or newly_shown(part))]
    if not families:
        return word
    members = rivals.members(max(families, key=lambda part: (part.bit_count(), -newly_shown(part))))
    # Any member would do. A hash keeps the word shown at the end from always being the list's first.
    return word if word in members else members[crc32(word.encode()) % len(members)]
