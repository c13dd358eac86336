"""Telling a word from what is written beside it and is not to be guessed."""

import re
import unicodedata

from hangman_gui.words.spoken import ARTICLES

_CLASSES = (
    "noun|verb|adjective|adverb|preposition|pronoun|conjunction|interjection|plural|singular|masculine|feminine"
    "|neuter|adj|adv|prep|pron|conj|masc|fem"
)
_SHORT_CLASSES = r"(?:n|v|vt|vi|adj|adv|ad|prep|pron|conj|interj|int|num|art|aux|pl|abbr|phr)\."
_WORD_CLASS = rf"(?:{_SHORT_CLASSES}(?: ?[/&,]? ?{_SHORT_CLASSES}){{0,3}}|a\.(?=\s*[^\x00-\u036f]))"
_ENDING = r"""(?:[-–¨"]{1,3}(?:[^\W\d]{1,4}| (?:e[nr]?|n|nen|s)\b)?(?:/-?[^\W\d]{1,20})?|=e?r?)"""
# A letter, an abbreviation, a word class, an article, an ending or a case. Whole words stay with the word,
# since they may be all that tells `bank (river)` from `bank (money)`.
_LABEL = (
    rf"""(?i:[a-zа-я]|[^\W\d_]{{1,6}}\.|{_CLASSES}|[nv][mfti]|[mfn]?pl|sg|der|die|das|l[ea]|el|de|het|{_ENDING}"""
    r"""|\+ ?[^\W\d_]{1,10}\.?)"""
)
_GRAMMAR = rf"[(\[{{（]({_LABEL}(?:(?:[,;/] ?| |(?<=\.)){_LABEL}){{0,3}})[)\]}}）]"
# How a word is used, as in `(auf + Akk.)` and `(nur Sg.)`.
_USAGE = r"\(([^()]{0,20}(?:\+[^()]{1,20}|\b(?i:sg|pl|akk|dat|gen|sth|sb)\.?))\)"
# An ending that may be left off, as in `late(ly)` and `alto/a`, a change of stem, or a footnote's mark.
_GLUED_ON = r"(?<=\w{3})(?:\((\w{1,3})\)|/(a|e|ne)|\[(\w|\d\d)\]| \(([eou] ?[-:>→] ?(?:ue|ie|i))\))"
_SOUNDS = r"(\[[^\[\]]{1,60}\]|/[^/\s][^/]{0,60}(?<! )/)"
_IN_BRACKETS = rf"\((?:{_CLASSES}|[nvmf])\.?\)"
_KANA = "[ぁ-ゟ゠-ヿ]"
_SYLLABLE = "(?>(?:[zcs]h|[b-df-hj-np-tw-z])?[aeiouvà-ǜ]{1,3}(?:ng?(?![aeiouà-ǜ])|r\\b)?[1-5]?[ ']?)"
_HAN = "[々〆ヶ\u3400-\u9fff]"

BEFORE_A_NOTE = rf"(?<=\S) ++(?=(?:{_SOUNDS[1:-1]}|{_WORD_CLASS}|{_IN_BRACKETS}) *+[^\s,;|:=\-–—])"
"""Where the word ends in a dictionary's line, such as `fern [fɜːn] n. a plant`."""

ENDING_AFTER_A_COMMA = re.compile(rf", {_ENDING}(?=$|[\s,;|])")

_AFTER_A_WORD = re.compile(
    rf"(?: {_GRAMMAR}| {_SOUNDS}|, ?({_ENDING}|/|[mfn]\.|der|die|das)| ({_WORD_CLASS}|[mf]\.)"
    rf"| {_USAGE}|{_GLUED_ON})$"
)
_FORMS = re.compile(r"([^,(]+), ([^,]{2,40}(?:, [^,]{2,40}){0,3})")
_FORM_IN_BRACKETS = re.compile(r"([^,(]{1,60}) \((\w{1,60})\) *")
_THREE_FORMS = re.compile(
    r" *+((?:to )?+(?P<base>[a-z]{2,12}+))(, | ?/ ?| )"
    r"(?P<forms>(?P<past>[a-z]{3,12})\3(?P<last>[a-z]{3,12})) *"
)
_HELPING_VERB = re.compile(r"\b(?:er|ist|hat) \w+$")
_PREFIX_BAR = re.compile(r"(?<=[^\W\d]{2})\|(?=[^\W\d]{3})")
_BEFORE_A_CLUE = re.compile(rf"(?:{_SOUNDS}|({_WORD_CLASS})|({_IN_BRACKETS})) *(?=[^\s,;])")
_ONLY_GRAMMAR = re.compile(_GRAMMAR)
_FURIGANA = re.compile(rf" ?(?<!{_HAN})({_HAN}++) ?[\[(（【]({_KANA}+)[\])）】]")
_READING = re.compile(rf"(.*{_HAN}{_KANA}+) ?[\[(（【]({_KANA}{{2,}})[\])）】]")
_WITH_KANA = re.compile(rf"({_HAN}+) ({_KANA}+)")
_WITH_PINYIN = re.compile(rf"({_HAN}+)(?: ?[(（]| )((?i:{_SYLLABLE}){{1,8}})[)）]?")
_IS_WORD_CLASS = re.compile(rf"\(?(?:(?:[nvamf]|{_CLASSES})\.?|{_WORD_CLASS})\)?", re.IGNORECASE)
_IS_PHONETIC = re.compile(rf"{_SOUNDS}|.*[ˈˌːʃʒŋʊɪɒɑʌɜ].*")
_IS_PINYIN = re.compile("(?=.*[āēīōūǖǎěǐǒǔǚáíóúàèìòù]|.*[a-z][1-5])[a-zA-Z1-5 'üà-ǜ]+|[a-z]*é[a-z]*")
_LONGEST = 300

may_hold_a_note = re.compile(rf"[.,/|)\]}}）】]| {_KANA}|{_HAN} ").search


def split_word(word: str) -> tuple[str, str]:
    """The word and its note: `Gabel, -n` gives `Gabel` and `-n`."""
    notes: list[str] = []
    if len(word) <= _LONGEST:
        word = word.strip()
        if whole := _READING.fullmatch(word) or _WITH_KANA.fullmatch(word) or _WITH_PINYIN.fullmatch(word):
            word, notes = whole[1], [whole[2]]
        elif _FURIGANA.search(word):
            word, notes = _FURIGANA.sub(r"\1", word), [_FURIGANA.sub(r"\2", word)]
        if "|" in word and word.islower():
            word = _PREFIX_BAR.sub("", word, count=1)
        while (found := _AFTER_A_WORD.search(word)) and found.start():
            notes.insert(0, found[found.lastindex or 0])
            word = word[: found.start()].rstrip()
        if (forms := _FORMS.fullmatch(word)) and _are_forms_of(forms[1], forms[2]):
            word, notes = forms[1], [forms[2], *notes]
    return word, " ".join(notes)


def split_forms(word: str) -> tuple[str, str]:
    """A word and its other forms, as in `cactus (cactuses)`, `sing sang sung` and `to go / went / gone`."""
    if (found := _FORM_IN_BRACKETS.fullmatch(word)) and _are_forms_of(found[1], found[2]):
        return found[1], found[2]
    if (found := _THREE_FORMS.fullmatch(word)) and _is_a_verb(*found.group("base", "past", "last")):
        return found[1], found["forms"]
    return word, ""


def _is_a_verb(base: str, past: str, last: str) -> bool:
    stems = (base.removesuffix("e"), past.removesuffix("e"), past.replace("ew", "ow"))
    return bool(
        re.fullmatch(f"(?:{'|'.join(stems)}).?e?ne?", last)
        or (last == past and past[0] == base[0])
        or (last == base and re.sub("[ou]", "a", base) == past)
        or [past, last] == [base.replace("i", vowel) for vowel in "au"]
    )


def _are_forms_of(word: str, forms: str) -> bool:
    """As in `das Haus, die Häuser`, and not in `denken, glauben`."""
    stem, others = _bare(word).rpartition(" ")[2], re.findall(r"\w+", _bare(forms))
    start = stem[: max(3, len(stem) - 3)]
    alike = len(stem) > 2 and any(
        other != stem and other.removeprefix("ge").startswith(start) for other in others
    )
    return alike or bool(_HELPING_VERB.search(forms))


def _bare(text: str) -> str:
    return "".join(
        char for char in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(char)
    )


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
