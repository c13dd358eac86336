import unicodedata

import pytest
import regex

from hangman_gui.engine import Round
from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import LANGUAGES, detect_language
from hangman_gui.engine.letters import cells


def round_of(word, code, strict=False):
    return Round(word, list_alphabet=Alphabet.for_list(word, LANGUAGES[code], strict))


@pytest.mark.parametrize(
    ("code", "word", "letter", "progress"),
    [
        ("fr", "élève", "e", "é*è*e"),
        ("fr", "élève", "É", "é*è*e"),
        ("fr", "cœur", "o", "*œ**"),
        ("fr", "cœur", "e", "*œ**"),
        ("fr", "aujourd’hui ?", "u", "*u**u**’*u* ?"),
        ("de", "Fuß", "s", "**ß"),
        ("el", "σεισμός", "Σ", "σ**σ**ς"),
        ("he", "מלך", "כ", "**ך"),
        ("ml", "പൂച്ച", "പ", "പൂ*"),
        ("ja", "がっこう", "か", "が***"),
        ("ja", "カメラ", "か", "カ**"),
        ("es", "niño", "n", "n***"),
        ("ru", "бийск", "и", "*и***"),
        ("sv", "båda", "a", "***a"),
        ("tr", "Iğdır", "ı", "I**ı*"),
        ("tr", "İzmir", "i", "İ**i*"),
        ("tr", "İzmir", "I", "*****"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_what_a_letter_reveals(code, word, letter, progress, form):
    alphabet = Alphabet.for_list(word, LANGUAGES[code])
    state = Round(unicodedata.normalize(form, word), list_alphabet=alphabet)
    assert state.guess(unicodedata.normalize(form, letter)).progress == progress


def test_strict_accents_give_each_letter_a_key():
    state = round_of("élève", "fr", strict=True)
    assert state.guess("e").progress == "****e"
    assert state.guess("é").progress == "é****"


def test_both_chillu_spellings_play_alike():
    old, atomic = "അവന്\u200dമാർ", "അവൻമാർ"
    assert len(cells(old)) == len(cells(atomic)) == 5
    assert round_of(old, "ml").alphabet.keys_in(old) == round_of(atomic, "ml").alphabet.keys_in(atomic)


def test_english_has_26_keys_even_with_a_loanword():
    assert round_of("café", "en").alphabet.keys == "abcdefghijklmnopqrstuvwxyz"


@pytest.mark.parametrize(("code", "word", "letter"), [("he", "מלך", "א"), ("ja", "ねこ", "あ")])
def test_a_script_without_vowels_charges_one_for_every_miss(code, word, letter):
    assert round_of(word, code).guess(letter).guesses_left == 9


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "cat dog"),
        ("de", "Bär Fuß Löwe"),
        ("es", "niño árbol"),
        ("tr", "Ağrı Muş"),
        ("uk", "їжак ґанок"),
        ("ja", "会う 青い"),
    ],
)
def test_the_language_is_told_from_the_letters(code, words):
    assert detect_language(words.split()).code == code


@pytest.mark.parametrize(
    ("code", "word", "typed", "progress"),
    [
        ("hi", "गाय", "आ", "गा*"),
        ("hi", "गाय", "ा", "गा*"),
        ("hi", "गाय", "गी", "गा*"),
        ("hi", "अगर", "अ", "अ**"),
        ("bn", "ঘোড়া", "ও", "ঘো*"),
        ("ta", "பூனை", "ஐ", "*னை"),
        ("te", "కోతి", "ఇ", "*తి"),
        ("ml", "പൂവ്", "ഊ", "പൂ*"),
        ("si", "ගෙය", "එ", "ගෙ*"),
        ("ro", "peşte", "ș", "**ş**"),
        ("ro", "rață", "Ţ", "**ț*"),
        ("fa", "كيك", "ک", "ك*ك"),
        ("fa", "کیک", "ي", "*ی*"),
        ("ur", "ہوا", "ه", "ہ**"),
        ("uk", "кiт", "і", "*i*"),
        ("hu", "szõlõ", "ő", "**õ*õ"),
        ("fa", "مدرسة", "ه", "****ة"),
        ("yi", "ײַנגל", "י", "ײַ***"),
        ("th", "ฤๅษี", "า", "*ๅ*"),
        ("th", "นายกฯ", "ก", "***กฯ"),
        ("bn", "ময়ূর", "\u09df", "*\u09af\u09bcূ*"),
        ("bn", "ময়ূর", "\u09af\u09bc", "*\u09af\u09bcূ*"),
    ],
)
def test_vowel_signs_and_stand_ins(code, word, typed, progress):
    alphabet = Alphabet.for_list(word, LANGUAGES[code])
    state = Round(word, list_alphabet=alphabet).guess(typed)
    assert (state.progress, state.guesses_left, alphabet.keys) == (progress, 10, LANGUAGES[code].keys)


def test_the_shortcut_in_cutting_cells_agrees_with_unicode():
    for char in filter(str.isalpha, map(chr, range(0xA000))):
        for text in (char * 3, f"{char} {char}"):
            assert list(cells(text)) == regex.findall(r"\X", unicodedata.normalize("NFC", text)), ascii(char)
