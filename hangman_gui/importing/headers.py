"""What the names above a table's columns mean."""

import json
import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, lru_cache

from hangman_gui.bundled import bundled
from hangman_gui.engine.languages import LANGUAGES, Language, language_for
from hangman_gui.words.tidying import tidy


class Role(Enum):
    """What a column holds, by its name."""

    WORD = auto()
    CLUE = auto()
    CATEGORY = auto()
    LANGUAGE = auto()
    NOTE = auto()
    SOUND = auto()
    UNUSED = auto()


_NAMES = {
    Role.WORD: """word words term terms front answer expression phrase vocabulary vocab spelling
        headword lemma name text mot mots terme wort wörter begriff vokabel palabra palabras término
        parola parole palavra woord słowo слово слова λέξη kelime sözcük शब्द വാക്ക് 単語 단어 词语 单词 كلمة
        الكلمة מילה noun nomen substantiv słówko ord slovo slovíčko kata sana szó cuvânt hanzi kanji
        simplified vokabeln palavras woorden słowa vocabulaire vocabulario entry idiom character
        kelimeler 汉字 漢字 từ""",
    Role.CLUE: """clue clues hint hints definition definitions meaning meanings translation back
        question description gloss indice définition traduction hinweis tipp bedeutung übersetzung pista
        definición traducción significado indizio significato traduzione dica tradução vertaling
        betekenis подсказка перевод значение μετάφραση ipucu anlam anlamı अर्थ അർത്ഥം 意味 뜻 意思 معنى
        המשמעות tłumaczenie znaczenie ledtråd översättning nápověda překlad arti vihje explanation
        erklärung beschreibung translations definicja определение 释义 中文释义 trans def defs synonym
        synonyms bedeutungen sens signification significación definizione definição definitie
        omschrijving açıklama nghĩa 翻译 의미""",
    Role.CATEGORY: """category categories topic theme group unit lesson week chapter deck catégorie
        thème kapitel lektion kategorie thema categoría tema categoria категория тема κατηγορία
        kategori""",
    Role.NOTE: "note notes pos gender genus article artikel plural wortart 词性 品詞",
    Role.SOUND: """reading pronunciation ipa phonetic phonetics transcription transliteration
        romanization romanisation pinyin romaji furigana kana hiragana aussprache prononciation 音标 拼音
        読み""",
    Role.UNUSED: """# id no nr number index rank guid notetype tags tag level difficulty length count
        frequency date image audio url type comment comments remark remarks example language beispiel
        ejemplo exemple wrong misspelling misspellings distractors options choices""",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}

# These mark a header, and say nothing of which column is which.
_OTHER_NAMES = """country capital state infinitive participle preterite element symbol abbreviation acronym
    emoji title author year land hauptstadt infinitiv pays capitale país"""
_PLAIN_NAMES = set(_OTHER_NAMES.split())

# Names that many a list has among its words, and that so prove no header by themselves.
_EVERYDAY = """name text front back answer question expression phrase spelling noun description entry
    character sens kata ord sana simplified trans def"""
_EVERYDAY_NAMES = set(_EVERYDAY.split())

# What pandas and spreadsheets call a column that has no name.
_PLACEHOLDER = re.compile(r"(?:unnamed: ?|column ?|field ?|spalte ?|colonne ?)\d+", re.IGNORECASE)


@lru_cache(maxsize=1024)
def role_of(name: str) -> Role | None:
    parts = _parts(name)
    if parts == ["part", "of", "speech"] or parts == ["word", "class"]:
        return Role.NOTE
    if not parts or len(parts) > 2:
        return None
    if len(parts) == 1 and parts[0] in _ROLES:
        return _ROLES[parts[0]]
    roles = [_ROLES.get(part) or (Role.LANGUAGE if part in _language_codes() else None) for part in parts]
    if " ".join(parts) in _language_codes():
        return Role.LANGUAGE
    if None in roles:
        return None
    # "French word" is a word, "word id" is not, and "category name" is a category.
    order = Role.UNUSED, Role.NOTE, Role.SOUND, Role.CATEGORY, Role.CLUE, Role.WORD, Role.LANGUAGE
    return next(role for role in order if role in roles)


def mentions_a_clue(name: str) -> bool:
    """As `Student-friendly definition` does."""
    return any(_ROLES.get(part) is Role.CLUE or part.startswith("synonym") for part in _parts(name))


def recognised(fields: Sequence[str]) -> int:
    """How many fields of a row read as names of columns. Language codes count where every field is one."""
    filled = [field.strip() for field in fields[:100] if field.strip()]
    if len(filled) > 1 and all(field.lower() in LANGUAGES for field in filled):
        return len(filled)
    if len(filled) == 2 and role_of(filled[0]) is role_of(filled[1]) is Role.LANGUAGE:
        # As in "français,French", which is a word and its meaning.
        return 0 if language_named(filled[0]) == language_named(filled[1]) else 2
    return sum(
        role_of(field) is not None or field.lower() in _PLAIN_NAMES for field in filled if len(field) < 60
    )


def language_named(name: str, codes: bool = False) -> Language | None:
    parts = _parts(name)
    for part in (" ".join(parts), *parts):
        if part in _language_codes():
            return LANGUAGES[_language_codes()[part]]
    return language_for(name) if codes else None


def is_sure_name(name: str) -> bool:
    """Whether it names a column of words, clues or one language, and is seldom a word in a list."""
    if name.strip().lower() in ("id", "category", "pos", "pinyin"):
        return True
    return (
        role_of(name) in (Role.WORD, Role.CLUE, Role.LANGUAGE) and name.strip().lower() not in _EVERYDAY_NAMES
    )


def mentions_a_name(name: str) -> bool:
    """As `Word` and `Meaning in class` do."""
    return is_sure_name(name) or any(map(is_sure_name, _parts(name)))


def is_placeholder(name: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(name.strip()))


def _parts(name: str) -> list[str]:
    name = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", tidy(name[:60]))
    name = name.lstrip("#") or name
    return [part for part in re.split(r"[\s_():*.-]+", name.lower()) if part]


@cache
def _language_codes() -> dict[str, str]:
    codes: dict[str, str] = json.loads(bundled("resources/language_names.json").read_bytes())
    return codes
