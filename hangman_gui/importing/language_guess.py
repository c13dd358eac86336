"""The language of a list, from what the file says and from its words."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_gui.engine.languages import ENGLISH, Language, fitting_languages, spread
from hangman_gui.engine.letters import is_letter, script
from hangman_gui.importing.interpreting.traits import is_english, most, share
from hangman_gui.importing.likeness import is_modelled, known_words, surprise
from hangman_gui.words.tidying import tidy

# In units of surprise. Far more lists are in these languages than in the others of their scripts.
_HEAD_STARTS = dict.fromkeys(("en", "fr", "de", "es", "it", "pt"), 3) | dict.fromkeys(("ru", "ar", "hi"), 10)
_CLOSE = 4
# Names of places and dishes look foreign in English lists too, so that takes much more.
_UNLIKE_ENGLISH, _UNLIKE_ENGLISH_A_WORD = 15, 2
# That much is enough, even for words that the game does not know.
_FAR_FROM_ENGLISH_A_WORD = 3


class Detected(NamedTuple):
    """The language of a list. `rival` is a second likely one, if there is one whose keys or vowels differ."""

    language: Language
    rival: Language | None = None


def language_of(words: Sequence[str], declared: Language | None = None) -> Detected:
    """The language that a file names, unless its words are in another script, as with romanised Hindi."""
    sample = [tidy(word[:200]) for word in spread(words, 3000)]
    scripts = {script(char) for char in set("".join(sample).lower()) if is_letter(char)}
    if declared and (not declared.keys or declared.code == "ja" or script(declared.keys[0]) in scripts):
        return Detected(declared)
    fitting, sample = fitting_languages(sample), spread(sample, 60)
    modelled = list(filter(is_modelled, fitting))
    if len(modelled) < 2:
        return Detected((modelled or fitting)[0])
    odds = {each: surprise(sample, each) - _HEAD_STARTS.get(each.code, 0) for each in modelled}
    best, *others = sorted(odds, key=odds.__getitem__)
    if fitting[0] != ENGLISH:
        close = (each for each in others if odds[each] - odds[best] < _CLOSE and _differ(each, best))
        return Detected(best, next(close, None))
    if odds[ENGLISH] - odds[best] < max(_UNLIKE_ENGLISH, _UNLIKE_ENGLISH_A_WORD * len(sample)):
        return Detected(ENGLISH)
    known = {word.lower() for word in sample if not is_english(word)} & known_words(best.code)
    if 3 * len(known) >= len(sample):
        return Detected(best)
    common_nouns = most(str.islower, sample) and share(is_english, sample) < 0.2
    if common_nouns and odds[ENGLISH] - odds[best] >= _FAR_FROM_ENGLISH_A_WORD * len(sample):
        return Detected(best)
    return Detected(ENGLISH, best if _differ(best, ENGLISH) else None)


def _differ(one: Language, other: Language) -> bool:
    return one.keys != other.keys or set(one.vowels) & set(one.keys) != set(other.vowels) & set(other.keys)
