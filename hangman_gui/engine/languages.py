"""Languages, and telling which one a list is in from its letters."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from hangman_gui.engine.earlier_alphabets import EARLIER_ALPHABETS
from hangman_gui.engine.language_data import LANGUAGE_DATA
from hangman_gui.engine.letters import base_letters, is_letter, lower, plain_forms, script

Item = TypeVar("Item")

# English lists borrow a café or a piñata. Up to this share of such words leaves a list English.
_LOANWORDS = 0.02


class Language(NamedTuple):
    """A language that words can be in.

    `strict_keys` has a key for each accented letter too, and `marks` are the signs that its words may need.
    """

    code: str
    name: str
    native_name: str
    keys: str
    strict_keys: str
    vowels: str
    marks: str = ""

    @property
    def dotless_i(self) -> bool:
        return self.code in ("tr", "az")


LANGUAGES = {code: Language(code, *row) for code, row in LANGUAGE_DATA.items()}
LANGUAGES["und"] = OTHER = Language("und", "Other", "Other", "", "", "")
ENGLISH = LANGUAGES["en"]


def as_it_was(code: str, edition: int) -> Language:
    """A language with the alphabet that it had in an edition of the letter rules."""
    if edition >= 3 or code not in EARLIER_ALPHABETS:
        return LANGUAGES[code]
    keys, strict_keys, vowels = EARLIER_ALPHABETS[code]
    return LANGUAGES[code]._replace(keys=keys, strict_keys=strict_keys, vowels=vowels)


def language_for(tag: str) -> Language | None:
    """The language of a code or locale name, such as `fr`, `pt-BR` or `de_DE`."""
    code = tag.strip().lower().replace("_", "-").partition("-")[0]
    return LANGUAGES.get("nb" if code in ("no", "nn") else code)


def spread(items: Sequence[Item], most: int) -> list[Item]:
    """Up to `most` items, evenly spaced, so that a sorted list is sampled fairly."""
    count = min(most, len(items))
    return [items[place * len(items) // count] for place in range(count)]


def detect_language(words: Sequence[str]) -> Language:
    return fitting_languages(words)[0]


def fitting_languages(words: Sequence[str]) -> list[Language]:
    """The languages whose alphabets cover the most of these words' letters, the commonest first."""
    sample = spread(words, 3000)
    unusual = [word for word in sample if not word.isascii() and not _letters(word).isascii()]
    if len(unusual) <= _LOANWORDS * len(sample):
        return _written_in("LATIN")
    counts = Counter(_letters("".join(sample)))
    scripts: Counter[str] = Counter()
    for letter, count in counts.items():
        scripts[script(letter)] += count
    if scripts["HIRAGANA"] and scripts["CJK"]:
        return [LANGUAGES["ja"]]
    main_script = scripts.most_common(1)[0][0]

    def coverage(language: Language) -> int:
        # A stray w says little about a language; its accented letters say much.
        return sum(n for letter, n in counts.items() if letter.isascii() or letter in language.strict_keys)

    most = max(map(coverage, written := _written_in(main_script)), default=0)
    return [each for each in written if coverage(each) == most] or [OTHER]


def plainest_language(word: str) -> Language:
    """A language for one secret word, chosen so that its keys tell little: English for `año`."""
    bases = "".join(map(base_letters, _letters(word)))
    return ENGLISH if bases.isascii() else detect_language([word])


def _letters(text: str) -> str:
    return "".join(plain_forms(char) for char in lower(text) if is_letter(char))


def _written_in(name: str) -> list[Language]:
    return [each for each in LANGUAGES.values() if each.keys and script(each.keys[0]) == name]
