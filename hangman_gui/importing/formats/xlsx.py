"""Excel workbooks.

Sheets go straight through expat. openpyxl takes several times as long, and when it streams it sees neither
merged ranges nor Strict files.
"""

import re
from bisect import bisect_left
from functools import cached_property, lru_cache
from xml.parsers import expat

from hangman_gui.importing.formats.archive import Archive
from hangman_gui.importing.formats.document import Document, Row, Table, ZipFormat, as_row
from hangman_gui.importing.formats.xml_pieces import whole_number
from hangman_gui.words.limits import (
    MOST_XML_NESTING,
    check_entries,
    check_size,
    check_table_fields,
    check_tables,
    too_deep,
)
from hangman_gui.words.reasons import Cause, ListError

_WORKBOOK = "xl/workbook.xml"
_LAST_COLUMN = 16_384
# Only those that state their place, so that dropping them moves no other.
_BLANK_ROW = re.compile(rb'<row r="[^<>]*+(?:(?<=/)>|>(?:<c r="[^<>]*+(?<=/)>)*+</row>)')
_BLANK_FIELD = re.compile(rb'<c r="[^<>]*+(?<=/)>')
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_RANGE = re.compile(r"([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})")


def is_xlsx(archive: Archive) -> bool:
    return _WORKBOOK in archive.names


def read_xlsx(archive: Archive) -> Document:
    """One table for each visible sheet that holds anything."""
    about = list(archive.pieces(_WORKBOOK, ("sheet", "workbookPr")))
    check_tables(len(about) - 1)
    parts = archive.related(_WORKBOOK)
    by_kind = dict(parts.values())
    from_1904 = any(each.get("date1904") in ("1", "true") for each in about)
    reader = _Reader(archive, by_kind.get("styles"), from_1904)
    if by_kind.get("sharedStrings") in archive.names:
        reader.read(by_kind["sharedStrings"])
    tables = []
    for sheet in about:
        kind, part = parts.get(sheet.get("id", ""), ("", ""))
        if kind == "worksheet" and sheet.get("state", "visible") == "visible" and (rows := reader.read(part)):
            tables.append(Table(rows, sheet=_unescaped(sheet.get("name", ""))))
    return Document(tables)


class _Reader:
    """Reads the shared strings, and then each sheet."""

    def __init__(self, archive: Archive, styles: str | None, from_1904: bool) -> None:
        self._archive, self._styles, self._from_1904 = archive, styles, from_1904
        self._strings: list[str] = []
        self._rows: list[Row] = []
        self._fields: list[str] = []
        self._attributes: dict[str, str] = {}
        self._text: list[str] = []
        self._value = ""
        self._depth = self._line = self._column = self._row_count = self._field_count = self._characters = 0
        self._phonetic = False

    def read(self, part: str) -> list[Row]:
        self._rows, self._line = [], 0
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse  # Without a doctype there are no entities.
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text.append
        try:
            for chunk in self._archive.chunks(part, _without_blanks):
                parser.Parse(chunk)
                check_entries(self._row_count)
            parser.Parse(b"", True)
        except (expat.ExpatError, LookupError, ValueError):
            raise ListError(Cause.BROKEN_WORKBOOK) from None
        return self._rows

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > MOST_XML_NESTING:
            raise too_deep(MOST_XML_NESTING)
        if ":" in tag:
            tag = tag.rpartition(":")[2]
        if tag == "v" or tag == "t":
            self._text.clear()
        elif tag == "c" or tag == "si":
            self._attributes, self._value = attributes, ""
        elif tag == "row":
            self._line = int(attributes.get("r") or self._line + 1)
            self._fields, self._column = [], 0
        elif tag == "rPh":
            self._phonetic = True
        elif tag == "mergeCell":
            self._fill_down(attributes.get("ref", ""))

    def _end(self, tag: str) -> None:
        self._depth -= 1
        if ":" in tag:
            tag = tag.rpartition(":")[2]
        if tag == "v" or tag == "t":
            if not self._phonetic:
                self._value += "".join(self._text)
        elif tag == "c":
            self._end_field()
        elif tag == "si":
            self._strings.append(_unescaped(self._value))
        elif tag == "row" and self._fields:
            self._rows.append(as_row((self._line, self._fields, "")))
            self._row_count += 1
        elif tag == "rPh":
            self._phonetic = False

    def _end_field(self) -> None:
        place, kind, text = self._attributes.get("r"), self._attributes.get("t", "n"), self._value
        self._column = _column_number(place.rstrip("0123456789")) if place else self._column + 1
        if not text:
            return
        if kind == "s":
            text = self._strings[int(text)]
        elif kind == "n":
            text = self._number(text)
        else:
            text = str(text == "1") if kind == "b" else _unescaped(text)
        if text.strip():
            self._put(self._fields, self._column, text)

    def _put(self, fields: list[str], column: int, text: str) -> None:
        missing = column - len(fields)
        self._field_count += max(1, missing)
        self._characters += len(text)  # One shared string may be used any number of times.
        check_table_fields(self._field_count)
        check_size(self._characters)
        fields += [""] * missing
        fields[column - 1] = text

    def _fill_down(self, merged: str) -> None:
        """A merged range keeps its text in its first field only, and means it for each of its rows."""
        if not (found := _RANGE.fullmatch(merged)):
            return
        column, top = _column_number(found[1]), int(found[2])
        start, end = (bisect_left(self._rows, n, key=lambda row: row.line) for n in (top, int(found[3]) + 1))
        if start < end and self._rows[start].line == top and column <= len(self._rows[start].fields):
            for place in range(start + 1, end):
                line, fields, _ = self._rows[place]
                self._field_count += len(fields)
                self._rows[place] = Row(line, filled := list(fields))
                self._put(filled, column, self._rows[start].fields[column - 1])

    def _number(self, text: str) -> str:
        try:
            number = float(text)
            if self._attributes.get("s", "0") != "0" and self._attributes["s"] in self._date_styles:
                from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

                moment = from_excel(number, MAC_EPOCH if self._from_1904 else WINDOWS_EPOCH)
                return str(moment).removesuffix(" 00:00:00")
        except (ValueError, OverflowError):
            return text
        return f"{number:.15g}"

    @cached_property
    def _date_styles(self) -> set[str]:
        if not self._styles or self._styles not in self._archive.names:
            return set()
        from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format  # Slow to load.

        codes, styles = dict(BUILTIN_FORMATS), []
        for group in self._archive.pieces(self._styles, ("numFmts", "cellXfs")):
            ids = [whole_number(each.get("numFmtId"), 0) for each in group]
            if group.tag == "cellXfs":
                styles = ids
            else:
                codes.update(zip(ids, (each.get("formatCode", "")[:255] for each in group), strict=True))
        dates = {number for number, code in codes.items() if is_date_format(code)}
        return {str(style) for style, number in enumerate(styles) if number in dates}


def _without_blanks(chunk: bytes) -> bytes:
    return _BLANK_FIELD.sub(b"", _BLANK_ROW.sub(b"", chunk)) if b"/>" in chunk else chunk


def _refuse(*_: object) -> None:
    raise ListError(Cause.BROKEN_WORKBOOK)


def _unescaped(text: str) -> str:
    """Excel writes a character that XML cannot hold as `_x000D_`."""
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text


@lru_cache(maxsize=1024)
def _column_number(letters: str) -> int:
    number = 0
    for letter in letters[:4].upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    if not 0 < number <= _LAST_COLUMN:
        raise ListError(Cause.BROKEN_WORKBOOK)
    return number


FORMAT = ZipFormat((".xlsx",), read_xlsx, is_xlsx)
