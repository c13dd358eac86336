"""Which parser reads which file, and which files none does. Those with a slow library load it late."""

import re
from collections.abc import Callable

from hangman_gui.importing.formats.anki import is_anki, read_anki
from hangman_gui.importing.formats.document import Document, Source
from hangman_gui.importing.formats.exported import is_exported, read_exported
from hangman_gui.importing.formats.hunspell import is_hunspell, read_hunspell
from hangman_gui.importing.formats.json_list import is_json, read_json
from hangman_gui.importing.formats.kvtml import is_xml, read_kvtml
from hangman_gui.importing.formats.markdown import is_markdown, read_markdown
from hangman_gui.importing.formats.plain import read_plain
from hangman_gui.importing.formats.yaml_list import is_yaml, read_yaml
from hangman_gui.words.limits import Progress
from hangman_gui.words.reasons import Cause, ListError

_TEXT_FORMATS: list[tuple[Callable[[Source], bool], Callable[[Source, Progress], Document]]] = [
    (is_exported, read_exported),
    (is_xml, read_kvtml),
    (is_yaml, read_yaml),
    (is_json, read_json),
    (is_anki, read_anki),
    (is_hunspell, read_hunspell),
    (is_markdown, read_markdown),
]
_UNREAD = {
    b"Hangman homework 1": Cause.HOMEWORK,
    b"Hangman result 1": Cause.HOMEWORK,
    b"%PDF": Cause.PDF,
    b"{\\rtf": Cause.RICH_TEXT,
    b"\xd0\xcf\x11\xe0": Cause.OLD_OFFICE,
    b"\x1f\x8b": Cause.COMPRESSED,
    b"\x89PNG": Cause.PICTURE,
    b"\xff\xd8\xff": Cause.PICTURE,
}
_UNREAD_SUFFIXES = {
    ".xls": Cause.OLD_EXCEL,
    ".xlsb": Cause.OLD_EXCEL,
    ".doc": Cause.OLD_WORD,
    ".pdf": Cause.PDF,
    ".numbers": Cause.NUMBERS,
    ".pages": Cause.PAGES,
    ".apkg": Cause.ANKI_PACKAGE,
    ".colpkg": Cause.ANKI_PACKAGE,
}
_UNREAD_MEMBERS = {
    r"content\.xml": Cause.OPEN_DOCUMENT,
    r"collection\.anki2.*": Cause.ANKI_PACKAGE,
    r"Index/Document\.iwa": Cause.NUMBERS,
    r"xl/workbook\.bin": Cause.OLD_EXCEL,
}
_VAGUE = (Cause.OLD_OFFICE, Cause.NOT_TEXT, Cause.ZIP, Cause.FOLDER, Cause.WEB_PAGE, Cause.BROKEN_WORKBOOK)


def parse_text(source: Source, progress: Progress) -> Document:
    parser = next((parser for fits, parser in _TEXT_FORMATS if fits(source)), read_plain)
    return parser(source, progress)


def parse_binary(data: bytes, progress: Progress) -> Document | None:
    """None for what may be text."""
    for start, cause in _UNREAD.items():
        if data.startswith(start):
            raise ListError(cause)
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return None
    from hangman_gui.importing.formats import docx, ods, xlsx
    from hangman_gui.importing.formats.archive import Archive

    archive = Archive(data, progress)
    for fits, parser in (
        (xlsx.is_xlsx, xlsx.read_xlsx),
        (ods.is_ods, ods.read_ods),
        (docx.is_docx, docx.read_docx),
    ):
        if fits(archive):
            return parser(archive)
    for member, cause in _UNREAD_MEMBERS.items():
        if any(re.fullmatch(member, name) for name in archive.names):
            raise ListError(cause)
    raise ListError(Cause.ZIP)


def by_its_name(error: ListError, suffix: str) -> ListError:
    """A file's suffix tells which program made it, and so how to save it as something readable."""
    cause = error.reason.cause
    if suffix in _UNREAD_SUFFIXES and cause in (*_VAGUE, Cause.NUMBERS):
        return ListError(_UNREAD_SUFFIXES[suffix])
    return ListError(Cause.BROKEN_DOCUMENT) if (suffix, cause) == (".docx", Cause.BROKEN_WORKBOOK) else error
