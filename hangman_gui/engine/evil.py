"""Evil mode: an opponent that commits to no word, and swaps its secret to dodge each guess."""

from zlib import crc32

from hangman_gui.engine.candidates import Candidates, Family
from hangman_gui.engine.letters import Key, cells
from hangman_gui.engine.solving import Attempt
from hangman_gui.engine.view import Pattern


def dodge(rivals: Candidates, fitting: Family, word: str, pattern: Pattern, key: Key, must_hold: bool) -> str:
    """A word of the largest family after a guess; on a tie, of the one that reveals least.

    Help promises a letter, so with `must_hold` only the families that show the key count.
    """

    def newly_shown(family: Family) -> int:
        example = cells(rivals.words[family.bit_length() - 1])
        return sum(
            shown is None and key in rivals.alphabet.keys_of(cell)
            for shown, cell in zip(pattern, example, strict=True)
        )

    missed, hits = rivals.split(fitting, key)
    families = [part for part in (missed, *hits) if part and (not must_hold or newly_shown(part))]
    if not families:
        return word
    return any_word(rivals, max(families, key=lambda part: (part.bit_count(), -newly_shown(part))), word)


def any_word(rivals: Candidates, family: Family, word: str) -> str:
    """A member of the family. The secret stays if it is one, or if the family is empty."""
    members = rivals.members(family)
    # Any member would do. A hash keeps the word shown at the end from always being the list's first.
    return word if word in members or not members else members[crc32(word.encode()) % len(members)]


def without(rivals: Candidates, family: Family, attempts: list[Attempt]) -> Family:
    """The family less the words that were attempted: one called wrong can never become the secret."""
    for attempt in attempts:
        suspects = family
        # Only consonants are sure to be in the word, since ue may be an ü.
        for key in attempt.consonants:
            suspects &= rivals.holding.get(key, 0)
        for word in rivals.members(suspects):
            if attempt.spells(word):
                family &= ~(1 << rivals.words.index(word))
    return family
