"""Write the alphabets and language names from Unicode CLDR, as ICU carries it.

From the project's root, with Debian's python3-icu:

    PYTHONPATH=. /usr/bin/python3 resources/generators/languages.py
"""

import json
import unicodedata
from pathlib import Path

import icu

from hangman_gui.engine.letters import base_letters, is_letter, lower, plain_forms, script

# Where a list's letters fit several languages equally, the earlier one is taken.
CODES = """en fr de es it pt nl sv da nb fi tr pl cs sk hu ro hr sl lt lv et is ca ga cy eu gl sq mt az vi id
    ms sw af eo fil ru uk bg be sr mk kk mn el hy ka he yi ar fa ur hi mr ne bn pa gu or ta te kn ml si th lo
    km my am ko zh ja"""

# A header may name a common language in any of these.
COMMON = "en fr de es it pt nl sv tr pl ru uk el ar he hi ml zh ja ko la"

# CLDR has no vowels. An accented vowel is one too, so only the plain letters stand here.
VOWELS = "aeiouæøœıə аеиоуыэюяієәөүұ αεηιουω աեէըիոօ აეიოუ あいうえお ะาเแโใไ ະາເແໂໃໄ"
VOWELS += "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ"
MORE_VOWELS = {"y": "fr sv da nb fi pl cs sk is lt sq vi cy", "w": "cy", "ъ": "bg"}
SEMIVOWELS = "йўŭ"
NOT_KEYS = "ऽॐઽૐঽಽゐゑ"
NOT_OWN = "ßآأؤئ"  # Sorted apart in places, but in no alphabet that children recite.


def is_vowel(letter: str, code: str) -> bool:
    base = unicodedata.normalize("NFD", letter)[0]
    if letter in SEMIVOWELS:
        return False
    if base in VOWELS or code in MORE_VOWELS.get(base, "").split():
        return True
    return bool(icu.UnicodeSet("[:Indic_Syllabic_Category=Vowel_Independent:]").contains(letter))


def describe(code: str) -> tuple[str, str, str, str, str]:
    """English name, native name, keys, keys with strict accents, vowels."""
    locale = icu.Locale(code)
    collator = icu.Collator.createInstance(locale)
    exemplars = lower("".join(icu.LocaleData(code).getExemplarSet(0, 0)))
    letters = {form for char in exemplars if is_letter(char) for form in plain_forms(char)} - set(NOT_KEYS)
    if code == "ja":
        letters = {letter for letter in letters if script(letter) == "HIRAGANA"}
    strict = sorted(sorted(letters), key=collator.getSortKey)

    # A language counts a letter as its own when it sorts it apart from the letter beneath the accent.
    collator.setStrength(icu.Collator.PRIMARY)
    keys: list[str] = []
    for letter in strict:
        beneath = base_letters(letter, "".join(keys))
        if beneath == letter or (letter not in NOT_OWN and collator.compare(letter, beneath) != 0):
            keys.append(letter)
    vowels = [letter for letter in strict if is_vowel(letter, code)]
    english, native = locale.getDisplayLanguage(icu.Locale("en")), locale.getDisplayLanguage(locale)
    return english, native, "".join(keys), "".join(strict), "".join(vowels)


def names() -> dict[str, str]:
    found: dict[str, str] = {}
    for code in CODES.split():
        for spoken_in in ["en", code, *(COMMON.split() if code in COMMON.split() else [])]:
            found.setdefault(lower(icu.Locale(code).getDisplayLanguage(icu.Locale(spoken_in))), code)
    return found


def main() -> None:
    rows = "".join(f"    {code!r}: {describe(code)!r},\n" for code in CODES.split())
    Path("hangman_gui/engine/language_data.py").write_text(
        '"""Alphabets from Unicode CLDR. Written by resources/generators/languages.py: do not edit."""\n\n'
        "# code: English name, native name, keys, keys with strict accents, vowels\n"
        f"# fmt: off\nLANGUAGE_DATA = {{\n{rows}}}\n",
        encoding="utf-8",
    )
    Path("resources/language_names.json").write_text(
        json.dumps(names(), ensure_ascii=False, indent=0, sort_keys=True) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    main()
