"""Telling a word from what is written beside it and is not to be guessed."""

import re

from hangman_gui.words.spoken import ARTICLES

_CLASSES = (
    "noun|verb|adjective|adverb|preposition|pronoun|conjunction|interjection|plural|singular|masculine|feminine"
    "|neuter|adj|adv|prep|pron|conj|masc|fem"
)
_SHORT_CLASSES = r"(?:n|v|vt|vi|adj|adv|ad|prep|pron|conj|interj|int|num|art|aux|pl|abbr|phr)\."
_WORD_CLASS = rf"(?:{_SHORT_CLASSES}(?: ?[/&,]? ?{_SHORT_CLASSES}){{0,3}}|a\.(?=\s*[^\x00-\u036f]))"
_ENDING = r"""(?:[-–¨"]{1,2}[^\W\d]{0,4}|=e?r?)"""
# A letter, an abbreviation, a word class, an article, an ending or a case. Whole words stay with the word,
# since they may be all that tells `bank (river)` from `bank (money)`.
_LABEL = (
    rf"""(?i:[^\W\d_]|[^\W\d_]{{1,6}}\.|{_CLASSES}|[nv][mfti]|[mfn]?pl|sg|der|die|das|l[ea]|el|de|het|{_ENDING}"""
    r"""|\+ ?[^\W\d_]{1,10}\.?)"""
)
_GRAMMAR = rf"[(\[{{（]({_LABEL}(?:(?:[,;/] ?| |(?<=\.)){_LABEL}){{0,3}})[)\]}}）]"
_SOUNDS = r"(\[[^\[\]]{1,60}\]|/[^/\s][^/]{0,60}(?<! )/)"
_IN_BRACKETS = rf"\((?:{_CLASSES}|[nvmf])\.?\)"
_KANA = "[ぁ-ゟ゠-ヿ]"
_HAN = "[々〆ヶ\u3400-\u9fff]"

BEFORE_A_NOTE = rf"(?<=\S) ++(?={_SOUNDS.replace('(', '(?:', 1)} *+\S|(?:{_WORD_CLASS}|{_IN_BRACKETS}) *+\S)"
"""Where the word ends in a dictionary's line, such as `fern [fɜːn] n. a plant`."""

_AFTER_A_WORD = re.compile(
    rf"(?: {_GRAMMAR}| {_SOUNDS}|, ?({_ENDING}|[mfn]\.|der|die|das)| ({_WORD_CLASS}|[mf]\.))$"
)
_BEFORE_A_CLUE = re.compile(rf"(?:{_SOUNDS}|({_WORD_CLASS})|({_IN_BRACKETS})) *(?=[^\s,;])")
_ONLY_GRAMMAR = re.compile(_GRAMMAR)
_FURIGANA = re.compile(rf" ?(?<!{_HAN})({_HAN}++) ?[\[(（【]({_KANA}+)[\])）】]")
_READING = re.compile(rf"(.*{_HAN}{_KANA}+) ?[\[(（【]({_KANA}{{2,}})[\])）】]")
_WITH_KANA = re.compile(rf"({_HAN}+) ({_KANA}+)")
_WITH_PINYIN = re.compile(rf"({_HAN}+) ?[(（]([a-zA-Z1-5 'à-ǜ]+)[)）]")
_IS_WORD_CLASS = re.compile(rf"\(?(?:(?:[nvamf]|{_CLASSES})\.?|{_WORD_CLASS})\)?", re.IGNORECASE)
_IS_PHONETIC = re.compile(rf"{_SOUNDS}|.*[ˈˌːʃʒŋʊɪɒɑʌɜ].*")
_IS_PINYIN = re.compile("(?=.*[āēīōūǖǎěǐǒǔǚáíóúàèìòù]|.*[a-z][1-5])[a-zA-Z1-5 'üà-ǜ]+|[a-z]*é[a-z]*")
_LONGEST = 300

may_hold_a_note = re.compile(rf"[.,/)\]}}）】]| {_KANA}").search


def split_word(word: str) -> tuple[str, str]:
    """The word and its note: `Gabel, -n` gives `Gabel` and `-n`."""
    notes: list[str] = []
    if len(word) <= _LONGEST:
        word = word.strip()
        if whole := _READING.fullmatch(word) or _WITH_KANA.fullmatch(word) or _WITH_PINYIN.fullmatch(word):
            word, notes = whole[1], [whole[2]]
        elif _FURIGANA.search(word):
            word, notes = _FURIGANA.sub(r"\1", word), [_FURIGANA.sub(r"\2", word)]
        while (found := _AFTER_A_WORD.search(word)) and found.start():
            notes.insert(0, found[found.lastindex or 0])
            word = word[: found.start()].rstrip()
    return word, " ".join(notes)


def split_clue(clue: str) -> tuple[str, str]:
    """The clue and the note that leads it: `(noun) a fork` gives `a fork` and `noun`."""
    notes: list[str] = []
    clue = clue.strip()
    while len(notes) < 4 and (found := _ONLY_GRAMMAR.fullmatch(clue) or _BEFORE_A_CLUE.match(clue)):
        notes.append(found[found.lastindex or 0].strip("()"))
        clue = clue[found.end() :].lstrip("-–:= ")
    return clue, " ".join(notes)


def is_word_class(field: str) -> bool:
    """Such as `noun` or `(adj.)`, which makes a poor clue."""
    return bool(_IS_WORD_CLASS.fullmatch(field))


def is_article(field: str) -> bool:
    return field.lower() in ARTICLES


def is_ending(field: str) -> bool:
    """Such as the `-en` that a dictionary gives for a plural."""
    return bool(re.fullmatch(rf" ?{_ENDING}", field))


def is_phonetic(field: str) -> bool:
    return bool(_IS_PHONETIC.fullmatch(field[:_LONGEST]))


def is_sound_of(word: str, field: str) -> bool:
    """Whether a field says how a word is pronounced: in phonetic signs, pinyin or kana."""
    field = field[:_LONGEST]
    if re.search(_HAN, word) and (_IS_PINYIN.fullmatch(field) or re.fullmatch(f"{_KANA}+", field)):
        return True
    return is_phonetic(field)
