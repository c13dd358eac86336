"""The on-screen keys of Spell it, with which every word of a list can be written exactly."""

from functools import lru_cache
from random import Random

from hangman_gui.engine import hangul
from hangman_gui.engine.alphabet import KEYS_WITH_DECOYS, MOST_KEYS, Alphabet
from hangman_gui.engine.exact import APOSTROPHES, without_joiners
from hangman_gui.engine.letters import is_letter, lower


@lru_cache(maxsize=4)
def spelling_keys(alphabet: Alphabet, list_characters: str, answer: str) -> Alphabet:
    """The language's letters with their accents, and then whatever else the list is written with.

    Where those are too many to show, the answer's are hidden among some of the others.
    """
    language = alphabet.language
    usual = language.strict_keys
    if language.code == "ko":
        usual += "".join(hangul.DOUBLES.values())
    signs = "'-" if usual[:1].isascii() else ""  # Always, so that they tell nothing of an article.
    needed = _characters(answer, language.dotless_i)
    others = _characters(list_characters + alphabet.keys + language.marks + signs, language.dotless_i)
    if len(others.union(usual, needed)) > MOST_KEYS:
        usual = "".join(key for key in usual if key in alphabet.keys)
        decoys = sorted(others.difference(usual, needed))
        room = max(KEYS_WITH_DECOYS - len(usual), 3 * len(needed.difference(usual)))
        others = set(Random(answer).sample(decoys, min(len(decoys), room, MOST_KEYS - len(usual))))
    more = sorted((others | needed).difference(usual), key=lambda char: (not is_letter(char), char))
    return alphabet._replace(strict=True, keys=usual + "".join(more))


def _characters(text: str, dotless_i: bool) -> set[str]:
    """As they are typed: in lower case, with Korean syllables taken apart. Space has a button of its own."""
    typed = lower(hangul.letters_of(without_joiners(text)), dotless_i)
    return {"'" if char in APOSTROPHES else char for char in typed if char != " "}
