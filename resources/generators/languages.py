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

# CLDR's letters are those that a language's texts may hold, in the order of its dictionaries. These are the
# alphabets that speakers list, where those differ. A pair such as Czech ch is guessed as its two letters.
RECITED = {
    "cs": "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž",
    "sk": "aáäbcčdďeéfghiíjklĺľmnňoóôpqrŕsštťuúvwxyýzž",
    "hu": "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz",
    "lt": "aąbcčdeęėfghiįyjklmnoprsštuųūvzž",
    "lv": "aābcčdeēfgģhiījkķlļmnņoprsštuūvzž",
    "eu": "abcdefghijklmnñopqrstuvwxyz",
    "mn": "абвгдеёжзийклмноөпрстуүфхцчшщъыьэюя",
    "yi": "אבגדהוזחטיכלמנסעפצקרשת",
    "ar": "ابتثجحخدذرزسشصضطظعغفقكلمنهوي ءةى",
    "fa": "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی ء",
    "ur": "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیے",
    "hi": "अआइईउऊऋएऐओऔऑ कखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह",
    "mr": "अआइईउऊऋऌएऍऐओऑऔ कखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसहळ",
    "ne": "अआइईउऊऋएऐओऔ कखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह",
    "bn": "অআইঈউঊঋএঐওঔ কখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহ\u09dc\u09dd\u09dfৎ",
    "pa": "ੳਅੲਸਹਕਖਗਘਙਚਛਜਝਞਟਠਡਢਣਤਥਦਧਨਪਫਬਭਮਯਰਲਵੜ ਆਇਈਉਊਏਐਓਔ",
    "gu": "અઆઇઈઉઊઋએઐઓઔઍઑ કખગઘઙચછજઝઞટઠડઢણતથદધનપફબભમયરલવશષસહળ",
    "or": "ଅଆଇଈଉଊଋଏଐଓଔ କଖଗଘଙଚଛଜଝଞଟଠଡଢଣତଥଦଧନପଫବଭମଯରଳୱଶଷସହୟଲ",
    "te": "అఆఇఈఉఊఋౠఎఏఐఒఓఔ కఖగఘఙచఛజఝఞటఠడఢణతథదధనపఫబభమయరలవశషసహళఱ",
    "kn": "ಅಆಇಈಉಊಋಎಏಐಒಓಔ ಕಖಗಘಙಚಛಜಝಞಟಠಡಢಣತಥದಧನಪಫಬಭಮಯರಲವಶಷಸಹಳ",
    "ml": "അആഇഈഉഊഋഎഏഐഒഓഔ കഖഗഘങചഛജഝഞടഠഡഢണതഥദധനപഫബഭമയരലവശഷസഹളഴറ",
    "si": "අආඇඈඉඊඋඌඍඑඒඓඔඕඖ කඛගඝඞඟචඡජඣඤඥටඨඩඪණඬතථදධනඳපඵබභමඹයරලවශෂසහළෆ",
    "th": "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ ะาเแโใไฤฦ",
    "lo": "ກຂຄງຈສຊຍດຕຖທນບປຜຝພຟມຢຣລວຫອຮ ະາຽເແໂໃໄ",
    "km": "កខគឃងចឆជឈញដឋឌឍណតថទធនបផពភមយរលវសហឡអ ឥឦឧឩឪឫឬឭឮឯឰឱឲឳ",
    "ko": "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ ㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣㅐㅒㅔㅖ",
}

# CLDR has no vowels. An accented vowel is one too, so only the plain letters stand here.
VOWELS = "aeiouæøœıə аеиоуыэюяієәөүұ αεηιουω աեէըիոօ აეიოუ ะาเแโใไ ະາເແໂໃໄ"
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


def is_mark(char: str) -> bool:
    """Whether it is a sign of an Indian or South-East Asian script that is written on a letter."""
    return char in "ำຳ" or ("\u0900" <= char <= "\u17ff" and unicodedata.category(char).startswith("M"))


def describe(code: str) -> tuple[str, str, str, str, str, str]:
    """English name, native name, keys, keys with strict accents, vowels, marks."""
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
    if code in RECITED:
        keys = list(RECITED[code].replace(" ", ""))
        accented = [letter for letter in strict if letter not in keys and base_letters(letter) != letter]
        strict = keys + accented
    marks = sorted(set(filter(is_mark, exemplars)))
    vowels = [letter for letter in strict if is_vowel(letter, code)]
    english, native = locale.getDisplayLanguage(icu.Locale("en")), locale.getDisplayLanguage(locale)
    return english, native, "".join(keys), "".join(strict), "".join(vowels), "".join(marks)


def names() -> dict[str, str]:
    found: dict[str, str] = {}
    for code in CODES.split():
        for spoken_in in ["en", code, *(COMMON.split() if code in COMMON.split() else [])]:
            found.setdefault(lower(icu.Locale(code).getDisplayLanguage(icu.Locale(spoken_in))), code)
    return found


def literal(row: tuple[str, ...]) -> str:
    """A row as Python, with escapes for the letters that an editor which normalises would take apart."""
    return "".join(c if unicodedata.is_normalized("NFC", c) else ascii(c)[1:-1] for c in repr(row))


def main() -> None:
    rows = "".join(f"    {code!r}: {literal(describe(code))},\n" for code in CODES.split())
    Path("hangman_gui/engine/language_data.py").write_text(
        '"""Alphabets from Unicode CLDR. Written by resources/generators/languages.py: do not edit."""\n\n'
        "# code: English name, native name, keys, keys with strict accents, vowels, marks\n"
        f"# fmt: off\nLANGUAGE_DATA = {{\n{rows}}}\n",
        encoding="utf-8",
    )
    Path("resources/language_names.json").write_text(
        json.dumps(names(), ensure_ascii=False, indent=0, sort_keys=True) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    main()
