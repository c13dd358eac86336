"""OpenDocument spreadsheets, as LibreOffice saves them."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from hangman_gui.importing.formats.archive import Archive
from hangman_gui.importing.formats.document import Document, Row, Table, ZipFormat
from hangman_gui.importing.formats.xml_pieces import whole_number
from hangman_gui.words.limits import check_entries, check_size, check_table_fields, check_tables

_BREAKS = {"s": " ", "tab": " ", "line-break": " "}


def is_ods(archive: Archive) -> bool:
    return "mimetype" in archive.names and b"opendocument.spreadsheet" in next(
        archive.chunks("mimetype"), b""
    )


def read_ods(archive: Archive) -> Document:
    """One table for each visible sheet that holds anything. Repeats count as written out, unless empty."""
    tables: list[Table] = []
    hidden_styles: set[str | None] = set()
    merged: dict[int, tuple[int, str]] = {}
    shown = False
    line = rows = fields_in_all = characters = 0
    for element in archive.pieces("content.xml", ("style", "table-row"), opening=("table",)):
        if element.tag == "style":
            if element.find("table-properties[@display='false']") is not None:
                hidden_styles.add(element.get("name"))
        elif element.tag == "table":
            tables.append(Table(sheet=element.get("name", "")))
            check_tables(len(tables))
            shown, line, merged = element.get("style-name", "") not in hidden_styles, 1, {}
        elif shown:
            repeats = max(1, whole_number(element.get("number-rows-repeated"), 1))
            if fields := _fields(element, line, merged):
                rows += repeats
                fields_in_all += repeats * len(fields)
                characters += repeats * sum(map(len, fields))
                check_entries(rows)
                check_table_fields(fields_in_all)
                check_size(characters)
                tables[-1].rows += (Row(line + n, fields) for n in range(repeats))
            line += repeats
    return Document([table for table in tables if table.rows])


def _fields(row: Element, line: int, merged: dict[int, tuple[int, str]]) -> list[str]:
    """`merged` holds, by column, the last line and the text of a field that spans several rows."""
    fields: list[str] = []
    column, has_its_own = 0, False
    for field in row:
        repeats = max(1, whole_number(field.get("number-columns-repeated"), 1))
        if field.tag == "covered-table-cell":
            last, text = merged.get(column, (0, ""))
            text, copies = text if line <= last else "", 1
        else:
            # Comments are children too, and are passed over.
            text = " ".join("".join(_text(each)) for each in field if each.tag in ("p", "h")).strip()
            has_its_own, copies = has_its_own or bool(text), repeats
            if spanned := whole_number(field.get("number-rows-spanned"), 0):
                merged[column] = line + spanned - 1, text
        if text:
            check_table_fields(column + copies)
            fields += [""] * (column - len(fields)) + [text] * copies
        column += repeats
    return fields if has_its_own else []


def _text(element: Element) -> Iterator[str]:
    yield _BREAKS.get(element.tag, element.text or "")
    for child in element:
        if child.tag not in ("annotation", "ruby-text"):
            yield from _text(child)
        yield child.tail or ""


FORMAT = ZipFormat((".ods",), read_ods, is_ods)
