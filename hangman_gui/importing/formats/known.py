"""The formats that are read, and the files that are known not to be lists."""

import re

from hangman_gui.importing.class_files import CLASS_FILE_HEADER
from hangman_gui.importing.formats import (
    anki,
    docx,
    exported,
    hunspell,
    json_list,
    kvtml,
    markdown,
    ods,
    plain,
    xlsx,
    yaml_list,
)
from hangman_gui.importing.formats.archive import Archive
from hangman_gui.importing.formats.document import Document, Source, TextFormat, ZipFormat
from hangman_gui.words.limits import Progress
from hangman_gui.words.reasons import Cause, ListError

FORMATS: tuple[TextFormat | ZipFormat, ...] = (
    xlsx.FORMAT,
    ods.FORMAT,
    docx.FORMAT,
    exported.FORMAT,
    kvtml.FORMAT,
    yaml_list.FORMAT,
    json_list.FORMAT,
    anki.FORMAT,
    hunspell.FORMAT,
    markdown.FORMAT,
    plain.FORMAT,
)
"""The first that fits a file reads it. Plain text fits any text, so it stays last."""

_UNREAD = {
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


def suffixes() -> list[str]:
    """Those of every format, for the Open dialog."""
    return sorted({suffix for each in FORMATS for suffix in each.suffixes})


def parse_text(source: Source, progress: Progress) -> Document:
    fitting = next(each for each in FORMATS if isinstance(each, TextFormat) and each.fits(source))
    return fitting.read(source, progress)


def parse_binary(data: bytes, progress: Progress) -> Document | None:
    """The contents of a file that is not text, or None for one that may be."""
    if CLASS_FILE_HEADER.match(data):
        raise ListError(Cause.HOMEWORK)
    for start, cause in _UNREAD.items():
        if data.startswith(start):
            raise ListError(cause)
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return None
    archive = Archive(data, progress)
    for each in FORMATS:
        if isinstance(each, ZipFormat) and each.fits(archive):
            return each.read(archive)
    for member, cause in _UNREAD_MEMBERS.items():
        if any(re.fullmatch(member, name) for name in archive.names):
            raise ListError(cause)
    raise ListError(Cause.ZIP)


def by_its_name(error: ListError, suffix: str) -> ListError:
    """A clearer refusal, where the suffix tells which program made the file and so how to save it anew."""
    cause = error.reason.cause
    if suffix in _UNREAD_SUFFIXES and cause in (*_VAGUE, Cause.NUMBERS):
        return ListError(_UNREAD_SUFFIXES[suffix])
    return ListError(Cause.BROKEN_DOCUMENT) if (suffix, cause) == (".docx", Cause.BROKEN_WORKBOOK) else error
