"""The wording of titles and headings, in the languages that lists are most often written in."""

import re

from hangman_gui.words.tidying import tidy

_TOPIC_NAMES = """animal fruit vegetable food drink color colour country countries city cities sport job
    profession clothes clothing body school nature transport weather family movie music noun verb
    adjective adverb easy medium hard tiere farben obst gemüse essen kleidung familie schule nomen
    verben adjektive animaux couleurs légumes vêtements famille verbes adjectifs animales colores frutas
    verduras comida ropa familia verbos adjetivos sustantivos animali colori frutta verbi animais cores
    dieren kleuren zwierzęta owoce kolory hayvanlar meyveler renkler животные фрукты овощи цвета еда
    одежда семья глаголы 动物 水果 颜色"""
_TOPICS = set(_TOPIC_NAMES.split())
_UNIT_NAMES = """week unit lesson chapter list level day set part grade year term module section group stage
    topic woche lektion kapitel einheit teil liste semaine leçon unité chapitre semana lección unidad tema
    capítulo lista settimana lezione unità lição unidade aula les hoofdstuk lekcja rozdział tydzień lekce
    vecka ünite ders hafta bài урок неделя тема раздел тиждень μάθημα ενότητα पाठ الدرس שיעור"""
_NUMBERED_UNIT = re.compile(
    rf"""(?:{"|".join(_UNIT_NAMES.split())}) \.? \ \#?
            (?: \d{{1,3}}[a-z]? | (?-i:[A-H]|[IVX]{{1,4}}) | one | two | three ) \b
        | (?:week|unit|lesson|list) \d{{1,3}} \b | 第 .{{1,3}} [课課周週章单] | \d+ \ ? 과""",
    re.IGNORECASE | re.VERBOSE,
)
_ABOUT_A_LIST = re.compile(
    r"""\b(?:words|word\ ?(?:list|bank)s?|spellings?|vocab\w*|vokab\w+|glossary|homework|\w*wörter|wortschatz
        |wortliste|mots|dictée|palabras|parole|palavras|woorden\w*|słówka|slovíčka|kelimeler\w*|слова|словарь
        |λέξεις)\b|单词表|词汇|词语|生词|単語帳|単語リスト|단어장""",
    re.IGNORECASE | re.VERBOSE,
)
_TO_THE_READER = re.compile(
    r"""\b(?:please|these|them|following|below|learn|practi[cs]e|test|parents|bitte|lernen|üben|apprendre
        |apprenez|estudiar|estudien|выучить)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_FORM_FIELD = re.compile(
    r"(?:Name|Date|Class|Teacher|Author|Source|Due|Test|Datum|Klasse|Nom|Nombre|Fecha|Nome)(?: \w+)? ?[:.]"
)
_ABOUT_A_WORKBOOK = re.compile(
    r"""\b(?:instructions?|read\ ?me|about|notes?|help|info(?:rmation)?|how\ to|guide|legend|cover|contents
        |credits|sources?|licen[cs]e|changelog|settings|anleitung|hinweise|mode\ d.emploi|consignes
        |instrucciones|istruzioni|instruções|инструкция)\b|说明|説明""",
    re.IGNORECASE | re.VERBOSE,
)


def is_topic(name: str) -> bool:
    """A name such as `Animals` or `Week 3`, under which a whole column of words may stand."""
    lowered = tidy(name[:60]).lower()
    return lowered in _TOPICS or lowered.removesuffix("s") in _TOPICS or is_unit(name)


def is_unit(text: str) -> bool:
    """Whether it starts as `Week 3` and `Lesson 2: Food` do."""
    return len(text) < 100 and bool(_NUMBERED_UNIT.match(text.strip()))


def is_title(text: str) -> bool:
    """Whether it says that a list follows, as `Spelling words` does, and the word `spelling` does not."""
    text = text.strip()
    if len(text) > 100 or text[:1].islower() or not (found := _ABOUT_A_LIST.search(text)):
        return False
    return len(text) > len(found[0]) or " " in text


def is_instruction(text: str) -> bool:
    """Whether it speaks of the list, as `Please learn these` does and a proverb does not."""
    return text.count(" ") > 2 and bool(_TO_THE_READER.search(text) or _ABOUT_A_LIST.search(text))


def is_form_field(text: str) -> bool:
    """Such as a worksheet's `Name: Ada`."""
    return bool(_FORM_FIELD.match(text))


def is_about_a_workbook(sheet: str) -> bool:
    """A sheet's name such as `Instructions` or `Read me`."""
    return bool(_ABOUT_A_WORKBOOK.search(sheet.replace("_", " ")))
