"""The text that a voice is given for an entry."""

import re

from hangman_gui.engine.languages import Language
from hangman_gui.words.shipped.concepts import with_article
from hangman_gui.words.word_list import Entry

ARTICLES = ("der", "die", "das", "le", "la", "les", "el", "il", "de", "het", "en", "ett")
"""Those that a player's list may give as a note of their own."""

_KANJI = "[々\u3400-\u9fff]"
_KANA = "[ぁ-ゟァ-ヿ]"
# A voice reads these out by name: "slash", "tilde".
_BETWEEN_FORMS = r"\s*[/／\\|]+\s*"
_UNSPOKEN = "[~～〜*_]"


def spoken(entry: Entry, language: Language) -> str:
    """The word after its article, or the reading of its kanji, with a pause between alternatives."""
    reading = _reading(entry) if language.code == "ja" else ""
    text = re.sub(_UNSPOKEN, " ", reading or after_its_article(entry))
    return " ".join(re.sub(_BETWEEN_FORMS, ", ", text).split()).strip(", ")


def _reading(entry: Entry) -> str:
    """The kana in the note that can be this word. The な that marks an adjective cannot."""
    kanji = re.findall(_KANJI, entry.word)
    if not kanji:
        return ""
    ending = "".join(re.findall(_KANA, entry.word.rpartition(kanji[-1])[2]))
    readings = re.findall(f"{_KANA}+(?:[/／]{_KANA}+)*", entry.note)
    return next((each for each in readings if len(each) >= len(kanji) and each.endswith(ending)), "")


def after_its_article(entry: Entry) -> str:
    """The word, after the article that its note starts with. That of `die Hunde` is the plural's own."""
    first, _, rest = re.split("[,;]", entry.note)[0].partition(" ")
    following = rest.partition(" ")[0]
    is_anothers = following.isalpha() and len(following) > 1 and following != entry.word
    has_one = " " in entry.word and entry.word.split()[0].lower() in ARTICLES
    if first.lower() in ARTICLES and not (is_anothers or has_one):
        return f"{first} {entry.word}"
    return with_article(entry.word, entry.note)
