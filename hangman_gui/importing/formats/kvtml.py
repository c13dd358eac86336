"""KDE's vocabulary files, as KHangMan and Parley write them, in versions 1 and 2."""

import re
from xml.etree.ElementTree import Element

from hangman_gui.engine.languages import language_for
from hangman_gui.importing.formats.document import Document, Row, Source, Table, TextFormat
from hangman_gui.importing.formats.xml_pieces import pieces
from hangman_gui.importing.headers import language_named
from hangman_gui.words.decoding import code_page_named
from hangman_gui.words.limits import MOST_COLUMNS, Progress, check_entries, paced
from hangman_gui.words.reasons import Cause, ListError

_HEADER = ("Word", "Clue", "Note")
_CHUNK = 256


def encoding_declared_in(data: bytes) -> str | None:
    found = re.match(rb"""<\?xml[^>]{1,40}encoding=["']([\w-]{1,40})""", data)
    name = code_page_named(found[1].decode()) if found else None
    return None if name == "utf-8" else name  # An editor may have saved it otherwise and left this line.


def is_xml(source: Source) -> bool:
    start = source.text[:2000].lstrip().lower()
    return start.startswith(("<?xml", "<!doctype", "<html")) or (start[:1] == "<" and "<kvtml" in start)


def read_kvtml(source: Source, progress: Progress) -> Document:
    text = source.text.strip()
    if "<kvtml" not in text[:20_000]:
        raise ListError(Cause.WEB_PAGE)
    chunks = (text[start : start + _CHUNK] for start in paced(range(0, len(text), _CHUNK), progress))
    document, locales = Document(), list[str]()
    entries: list[tuple[str | None, list[str]]] = []
    lessons: dict[str | None, str] = {}
    wanted = ("information", "identifier", "entry", "lessons", "e", "lesson")
    skipped_over = ("wordtypes", "leitnerboxes", "synonyms", "antonyms", "falsefriends")  # Hold `entry` too
    for element in pieces(chunks, (*wanted, *skipped_over), opening=("kvtml",)):
        match element.tag:
            case "kvtml" | "information":
                document.title = element.findtext("title") or element.get("title", "")
            case "identifier":
                locales.append(element.findtext("locale") or element.findtext("name") or "")
            case "entry":
                entries.append((element.get("id", ""), _version_2(element)))
            case "lessons":
                for lesson in element.iter("container"):  # Inner lessons come later, and so win.
                    name = lesson.findtext("name") or ""
                    lessons.update((member.get("id"), name) for member in lesson.iterfind("entry"))
            case "e":
                if not entries:  # Only the first entry names the languages.
                    locales = [side.get("l", "") for side in element if side.tag in ("o", "t")]
                entries.append((element.get("m", ""), _version_1(element)))
            case "lesson":
                lessons.update((each.get("no"), each.text or "") for each in element.iterfind("desc"))
        check_entries(len(entries))
    rows = [Row(n, fields, lessons.get(lesson, "")) for n, (lesson, fields) in enumerate(entries, 1)]
    document.tables = [Table(rows, _HEADER)]
    document.language = (language_for(locales[0]) or language_named(locales[0])) if locales else None
    return document


def _version_1(entry: Element) -> list[str]:
    original = entry.find("o")
    if original is None:
        return [""]
    translations = [_own_text(each) for each in entry.iterfind("t")]
    return _fields(_own_text(original), [*translations, original.get("r", "")], original.get("p", ""))


def _own_text(side: Element) -> str:
    """Conjugations and the like are elements inside it, before or after the word."""
    return (side.text or "") + "".join(child.tail or "" for child in side)


def _version_2(entry: Element) -> list[str]:
    """A translation's id is its language, and one that is missing must not let the next take its place."""
    sides = {side.get("id", str(place)): side for place, side in enumerate(entry.iterfind("translation"))}
    first = sides.pop("0", None)
    others = [side.findtext("text", "") for _, side in sorted(sides.items())]
    if first is None:
        return _fields("", others, "")
    comment, sound = first.findtext("comment", ""), first.findtext("pronunciation", "")
    return _fields(first.findtext("text", ""), [comment, *others], sound)


def _fields(word: str, clues: list[str], note: str) -> list[str]:
    clue, *others = list(filter(str.strip, clues))[:MOST_COLUMNS] or [""]
    return [word, clue, note, *others]


FORMAT = TextFormat((".kvtml",), read_kvtml, is_xml)
