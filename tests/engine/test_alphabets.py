"""The keys of each language, against the alphabet that its speakers learn."""

import pytest

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.words.shipped.catalogue import SYSTEM, built_in, every_list

# The languages that have so many keys: the letters of the alphabet, less any pairs such as Czech ch.
SIZES = {
    18: "ga",
    21: "cy",
    22: "he yi",
    24: "el sw",
    25: "sl",
    26: "en fr de it pt nl ca id ms af",
    27: "es eu gl fil hr sq",
    28: "eo mt",
    29: "sv da nb fi tr vi",
    30: "bg sr",
    31: "ro mk",
    32: "pl lt et is az be",
    33: "lv uk ka",
    35: "hu mn",
    41: "cs",
    42: "kk",
    43: "sk",
    44: "ne",
    46: "ja",
}
# The letters of the alphabet, and the keys that are added or left out.
OTHER_SIZES = {
    "ru": 33 - len("ё"),  # Most texts write е for it.
    "hy": 39 - len("և"),  # It is ե and ւ.
    "bn": 50 - len("ংঃঁ"),  # They are marks.
    "ar": 28 + len("ءةى"),
    "fa": 32 + len("ء"),
    "ko": 24 + len("ㅐㅒㅔㅖ"),
    "hi": 44 + len("ऑ"),
    "ta": 31 + len("ஜஷஸஹ"),
    "th": 44 + len("ะาเแโใไฤฦ"),
}


def test_the_number_of_keys():
    expected = {code: size for size, codes in SIZES.items() for code in codes.split()} | OTHER_SIZES
    assert {code: len(LANGUAGES[code].keys) for code in expected} == expected


@pytest.mark.parametrize(
    ("code", "run"),
    [("fa", "منوهی"), ("ur", "منںو"), ("ar", "ابتث"), ("hi", "ऋएऐओऔ"), ("hi", "रलवश"), ("cs", "dďeéě")],
)
def test_letters_stand_in_their_order(code, run):
    assert run in LANGUAGES[code].keys


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_each_key_is_a_letter_that_guesses_itself(code, strict):
    alphabet = Alphabet.for_list("", LANGUAGES[code], strict)
    assert [alphabet.typed(key) for key in alphabet.keys] == list(dict.fromkeys(alphabet.keys))


def test_no_built_in_word_needs_a_letter_outside_its_alphabet():
    strays = {}
    for words in (built_in(name) for name in every_list() if name != SYSTEM):
        if words.language.code == "zh":  # It has no alphabet: its keys come from the list.
            continue
        alphabet, keys = words.alphabet(), set(words.language.keys)
        if not alphabet.keys_in(" ".join(words.words())) <= keys:
            strays[words.id] = [word for word in words.words() if not alphabet.keys_in(word) <= keys]
    assert strays == {}
