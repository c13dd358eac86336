"""Marks: which of them Solve wants right, and how a player who has only the on-screen keys enters them.

A guess ignores every mark. In a whole word most are mere accents, but some make another word: หมี is not หมู.
"""

import unicodedata

from hangman_gui.engine import hangul
from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import Language
from hangman_gui.engine.letters import Cell, cells, hiragana, is_letter, own_letters, script, signed_vowel

LONG_VOWEL = "ー"
# These show from the start, like punctuation, and yet they are part of the spelling.
_SOUNDED = LONG_VOWEL + "々ゝゞヽヾ"

# The Malayalam consonants that have a letter of their own for the end of a syllable.
_CHILLUS = dict(zip("ണനരലളക", "ൺൻർൽൾൿ", strict=True))
_SMALL_KANA = dict(zip("あいうえおつやゆよわ", "ぁぃぅぇぉっゃゅょゎ", strict=True))
_VOICING = "\u3099\u309a"


def written(cell: Cell, alphabet: Alphabet) -> str:
    """A cell as Solve compares it: its letters, and the marks that are no mere accents."""
    if len(cell) == 1 and hangul.is_hangul(cell):
        return hangul.letters_of(cell)
    if not alphabet.keys_of(cell):
        plain = unicodedata.normalize("NFKC", cell)
        return plain if plain in _SOUNDED else ""
    cell = unicodedata.normalize("NFKC", alphabet.lower(cell))
    if script(cell[0]) == "HIRAGANA":
        return "".join(map(hiragana, cell))
    cell = own_letters(with_chillus(cell), alphabet.language.code)
    # Accents go last, since people type a Thai tone mark before or after its vowel.
    accents = "".join(filter(_is_accent, cell)) if alphabet.strict else ""
    return "".join(_written_char(char, alphabet) for char in cell) + accents


def with_chillus(text: str) -> str:
    """Malayalam with each chillu as one letter. Older text has a consonant, a virama and a joiner."""
    for consonant, chillu in _CHILLUS.items():
        text = text.replace(f"{consonant}\u0d4d\u200d", chillu)
    return text


def with_key(text: str, key: str, language: Language) -> str:
    """A text after an on-screen key is pressed: Korean letters join, and a vowel becomes a consonant's sign.

    Pressing the vowel again turns its sign back into the letter.
    """
    if hangul.is_hangul(key[0]):
        return hangul.joined(text + key)
    sign = next((mark for mark in language.marks if signed_vowel(mark) == key), "")
    if sign and text.endswith(sign):
        return text[:-1] + key
    return text + (sign if sign and _ends_in_a_consonant(text, language) else key)


def has_marks(language: Language) -> bool:
    """Whether a word of this language may need more than the on-screen keys."""
    return bool(language.marks) or language.code in ("ja", "ko")


def marked(text: str, language: Language) -> list[str]:
    """The texts that differ from this one by a mark on its last letter."""
    if not text or not cells(text)[-1].strip():
        return []
    if hangul.is_hangul(text[-1]):
        letters = hangul.letters_of(text)
        places = range(len(letters) - len(hangul.letters_of(text[-1])), len(letters))
        return [
            hangul.joined(letters[:place] + hangul.DOUBLES[letters[place]] + letters[place + 1 :])
            for place in places
            if letters[place] in hangul.DOUBLES
        ]
    if script(text[-1]) == "HIRAGANA":
        voiced = (unicodedata.normalize("NFC", text[-1] + mark) for mark in _VOICING)
        forms = [*voiced, _SMALL_KANA.get(text[-1], "")]
        return [*(text[:-1] + form for form in forms if len(form) == 1), text + LONG_VOWEL]
    found = [text + mark for mark in language.marks if mark != text[-1]]
    if text[-1] in _CHILLUS:
        found.append(text[:-1] + _CHILLUS[text[-1]])
    if vowel := signed_vowel(text[-1]):  # Its key would take the sign away.
        found.append(text + vowel)
    return found


def _written_char(char: str, alphabet: Alphabet) -> str:
    if char in _CHILLUS.values():
        return char
    if char == "ß" and not alphabet.strict:
        return "ss"
    if is_letter(char):
        return alphabet.keys_of(char)
    if not _is_a_sign(char) or _is_accent(char):
        return ""
    if vowel := signed_vowel(char):  # By its vowel, since Malayalam has two signs for au.
        return f"+{vowel}"
    # Writers put the dot of a nasal for the moon and dot, which in each Indic script comes just before it.
    is_moon_and_dot = unicodedata.name(char).endswith("SIGN CANDRABINDU")
    return chr(ord(char) + 1) if is_moon_and_dot and not alphabet.strict else char


def _is_a_sign(char: str) -> bool:
    """Whether it is a mark of a script of India or South-East Asia."""
    in_those_scripts = "\u0900" <= char <= "\u109f" or "\u1780" <= char <= "\u17ff"
    return in_those_scripts and unicodedata.category(char).startswith("M")


def _is_accent(char: str) -> bool:
    """Whether it is a Thai or Lao tone mark, or the dot that Indic scripts put under a borrowed sound."""
    is_tone = "\u0e48" <= char <= "\u0e4b" or "\u0ec8" <= char <= "\u0ecb"
    return is_tone or unicodedata.name(char, "").endswith("SIGN NUKTA")


def _ends_in_a_consonant(text: str, language: Language) -> bool:
    last = text[-1:]
    return bool(last) and (_is_accent(last) or (is_letter(last) and last not in language.vowels))
