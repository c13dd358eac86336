"""Cells and base letters: how text of any script is cut up and what reveals each piece."""

import re
import unicodedata
from functools import lru_cache

Cell = str
"""One grapheme cluster of a word."""

Key = str
"""One lower-case letter that can be guessed."""

# Letters that stand for others although Unicode gives them no decomposition.
_LIGATURES = {"æ": "ae", "œ": "oe", "ß": "s", "ı": "i", "ð": "d", "þ": "th"}

# Other shapes of one and the same letter, which no language or option tells apart.
_SHAPES = {
    **dict(zip("ςךםןףץ", "σכמנפצ", strict=True)),
    **dict(zip("ൺൻർൽൾൿ", "ണനരലളക", strict=True)),
    **dict(zip("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ", strict=True)),
}

# Korean keyboards have no key for these vowels: they are typed as two.
_HANGUL_DIPHTHONGS = {
    "WA": "O-A",
    "WAE": "O-AE",
    "OE": "O-I",
    "WEO": "U-EO",
    "WE": "U-E",
    "WI": "U-I",
    "YI": "EU-I",
}

# Characters that one language's keyboards and files use for the same letter.
_STAND_INS = {
    "ro": {"ş": "ș", "ţ": "ț", "ã": "ă", "ǎ": "ă"},
    "tr": {"ș": "ş", "ǧ": "ğ"},
    "az": {"ș": "ş", "ǝ": "ə", "ә": "ə", "ä": "ə"},
    "hu": {"õ": "ő", "ô": "ő", "û": "ű"},
    "hr": {"ð": "đ"},
    "vi": {"ð": "đ"},
    "is": {"đ": "ð"},
    "lv": {"ǵ": "ģ"},
    "uk": {"i": "і", "ï": "ї"},
    "be": {"i": "і"},
    "kk": {"i": "і", "ə": "ә", "h": "һ"},
    "ar": {"ی": "ي", "ک": "ك", "ہ": "ه", "ھ": "ه"},
    "fa": {"ي": "ی", "ى": "ی", "ك": "ک", "ە": "ه", "ۀ": "ه"},
    "ur": {"ي": "ی", "ى": "ی", "ك": "ک", "ه": "ہ"},
    "mr": {"ॲ": "ऍ"},
}

# What edition 3 of the letter rules added to those. Unicode composes none of Bangla's three dotted letters.
_OWN_LETTERS = {
    "bn": {"\u09a1\u09bc": "\u09dc", "\u09a2\u09bc": "\u09dd", "\u09af\u09bc": "\u09df"},
    "fa": {"ة": "ه"},
    "ur": {"ۃ": "ہ", "ة": "ہ"},
    "yi": {"װ": "וו", "ױ": "וי", "ײ": "יי"},
    "th": {"ๅ": "า"},
}

# Signs that Unicode files as letters. Editions 1 and 2 gave the Thai, Lao and Punjabi ones keys.
_ORDINAL_SIGNS = "ªº"
ABBREVIATION_SIGNS = "ฯຯੴ"
_SIGNS = _ORDINAL_SIGNS + ABBREVIATION_SIGNS

# Vowel signs whose Unicode names do not lead to their letters.
_SIGNED_VOWELS = dict(zip("ාැෑිීුූෘෙේෛොෝෞൗ", "ආඇඈඉඊඋඌඍඑඒඓඔඕඖഔ", strict=True))

# An old-style chillu (consonant, virama, joiner) ends its cell, as the atomic one does.
_CELL = "[ണനരലളക]\u0d4d\u200d\\p{M}*|\\X"


def cells(text: str) -> tuple[Cell, ...]:
    """The grapheme clusters of a text, composed."""
    if text.isascii():
        return tuple(text)
    text = unicodedata.normalize("NFC", text)
    highest = max(text)
    if highest < "\u0300" or (text.replace(" ", "").isalpha() and _never_join(min(text), highest)):
        return tuple(text)
    import regex  # Slow to load, and most words never need it.

    return tuple(regex.findall(_CELL, text))


def _never_join(lowest: str, highest: str) -> bool:
    """Whether letters in this range are each a cluster: those before the Indic scripts, kana and Han."""
    return highest < "\u0900" or (lowest >= "\u3041" and highest <= "\u9fff")


def is_letter(char: str) -> bool:
    """Whether a character is guessed. Modifier letters (ʼ ー 々) and a few signs act as punctuation."""
    return char.isalpha() and char not in _SIGNS and unicodedata.category(char) != "Lm"


def has_letter(text: str) -> bool:
    return any(map(is_letter, text))


def script(char: str) -> str:
    """The first word of a letter's Unicode name, such as LATIN. Katakana counts as HIRAGANA."""
    name = unicodedata.name(unicodedata.normalize("NFKC", char)[0], "UNKNOWN").split()[0]
    return "HIRAGANA" if name == "KATAKANA" else name


def is_right_to_left(char: str) -> bool:
    return unicodedata.bidirectional(char) in ("R", "AL")


def lower(text: str, dotless_i: bool = False) -> str:
    """Lower case, composed, with I/ı and İ/i paired where the language has a dotless i."""
    text = unicodedata.normalize("NFC", text).replace("İ", "i")
    return (text.replace("I", "ı") if dotless_i else text).lower()


def upper(text: str, dotless_i: bool = False) -> str:
    """Capitals, letter for letter: ß stays one letter, and Georgian has no everyday capitals."""
    if dotless_i:
        text = text.replace("i", "İ")
    return "".join(c if len(c.upper()) > 1 or "ა" <= c <= "ჿ" else c.upper() for c in text)


def hiragana(char: str) -> str:
    """The hiragana for a katakana, and any other character as it is."""
    return chr(ord(char) - ord("ァ") + ord("ぁ")) if "ァ" <= char <= "ヶ" else char


@lru_cache(maxsize=16384)
def plain_forms(char: str) -> str:
    """A lower-case letter without differences of mere shape: final, small, wide, katakana, a syllable."""
    if char in _OWN_LETTERS["bn"].values():  # Normalising would part it from its dot.
        return char
    forms = ""
    for letter in filter(is_letter, unicodedata.normalize("NFKC", char).lower()):
        if script(letter) == "HANGUL":
            forms += "".join(map(_jamo, unicodedata.normalize("NFD", letter)))
            continue
        letter = hiragana(letter)
        forms += _SHAPES.get(letter, letter)
    return forms or char


@lru_cache(maxsize=16384)
def base_letters(letter: str, own: str = "") -> str:
    """A plain letter without its accents, stopping at any letter in `own`: ế gives e, or ê in Vietnamese."""
    if letter in own:
        return letter
    if letter in _LIGATURES:
        return _LIGATURES[letter]
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if marks:
        partial = (unicodedata.normalize("NFC", base + mark) for mark in marks)
        return next((kept for kept in partial if len(kept) == 1 and kept in own), base_letters(base, own))
    stroked = re.fullmatch("LATIN SMALL LETTER (.) WITH .*", unicodedata.name(letter, ""))
    return stroked[1].lower() if stroked else letter


def own_letters(text: str, code: str) -> str:
    """A text in the letters that a language's alphabet lists."""
    for written, listed in _OWN_LETTERS.get(code, {}).items():
        text = text.replace(written, listed)
    return text


def usual_letter(char: str, code: str) -> str:
    """The letter that a character stands in for in a language, as ş does for Romanian ș."""
    return _STAND_INS.get(code, {}).get(char, char)


def signed_vowel(char: str) -> str:
    """The vowel that an Indic sign stands for, such as आ for ा. Empty for anything else."""
    if not "\u0900" <= char <= "\u0dff" or char in _SIGNED_VOWELS:
        return _SIGNED_VOWELS.get(char, "")
    name = unicodedata.name(char, "")
    try:
        return unicodedata.lookup(name.replace("VOWEL SIGN", "LETTER")) if "VOWEL SIGN" in name else ""
    except KeyError:
        return ""


def _jamo(char: str) -> str:
    """The keyboard letters of one part of a Hangul syllable."""
    name = unicodedata.name(char).split()[-1].replace("SSANG", "")
    parts = _HANGUL_DIPHTHONGS.get(name, name).split("-")
    try:
        return "".join(unicodedata.lookup(f"HANGUL LETTER {part}") for part in parts)
    except KeyError:  # An archaic jamo with no letter of its own.
        return char
