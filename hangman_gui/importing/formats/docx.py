"""Word documents: paragraphs and lists as lines, and tables as tables."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from hangman_gui.importing.formats.archive import Archive
from hangman_gui.importing.formats.document import Document, Row, Table, ZipFormat
from hangman_gui.importing.formats.xml_pieces import whole_number
from hangman_gui.words.limits import MOST_COLUMNS, check_entries, check_table_fields, check_tables

_MAIN_PART = re.compile(r"word/document\d?\.xml")
_STYLES = "word/styles.xml"
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Properties, tracked deletions, and the second copy of a text box that is kept for older programs.
_NOT_TEXT = {"pPr", "rPr", "del", "moveFrom", "Fallback"}


def is_docx(archive: Archive) -> bool:
    return any(map(_MAIN_PART.fullmatch, archive.names))


def read_docx(archive: Archive) -> Document:
    """Each paragraph and each row of a table counts as a line."""
    document, styles = Document(), _style_names(archive)
    lines, tables = document.lines, document.tables
    heading, fields_in_all = "", 0
    for element in archive.pieces(min(filter(_MAIN_PART.fullmatch, archive.names)), ("p", "tr"), ("tbl",)):
        if element.tag == "tbl":
            tables.append(Table())
            check_tables(len(tables))
        elif element.tag == "tr" and tables:
            fields = _fields(element, tables[-1].rows[-1] if tables[-1].rows else Row(0, ()))
            fields_in_all += len(fields)
            check_table_fields(fields_in_all)
            lines.append("")
            tables[-1].marks_a_header |= element.find("trPr/tblHeader") is not None
            if any(fields):
                tables[-1].rows.append(Row(len(lines), fields, heading))
        else:
            text = "".join(_text(element)).replace("\xa0", " ").removesuffix("\n")
            style = _value(element, "pPr/pStyle") or ""
            style = styles.get(style, style).lower()
            if style == "title":
                document.title = text
                lines.append("")
            elif style.startswith("heading") and text.strip():
                heading = document.headings[len(lines)] = text
                lines.append("")
            else:
                lines += (_marker(element, style) + text if text.strip() else "").split("\n")
        check_entries(len(lines) // 2)
    document.tables = [table for table in tables if table.rows]
    return document


def _style_names(archive: Archive) -> dict[str, str]:
    """A style's id is in the writer's language, and its name is in English."""
    styles = archive.pieces(_STYLES, ("style",)) if _STYLES in archive.names else ()
    return {style.get("styleId", ""): _value(style, "name") or "" for style in styles}


def _marker(paragraph: Element, style: str) -> str:
    """A list's numbers and bullets are not in its text, so an item is written out as in a plain list."""
    numbering = _value(paragraph, "pPr/numPr/numId")
    if numbering == "0" or (numbering is None and not style.startswith(("list bullet", "list number"))):
        return ""
    return "  " * min(8, whole_number(_value(paragraph, "pPr/numPr/ilvl"), 0)) + "- "


def _fields(row: Element, above: Row) -> list[str]:
    fields = [""] * min(MOST_COLUMNS, whole_number(_value(row, "trPr/gridBefore"), 0))
    for field in (*row.iterfind("tc"), *row.iterfind("sdt/sdtContent/tc"))[:MOST_COLUMNS]:
        merge = field.find("tcPr/vMerge")
        if merge is not None and merge.get("val") != "restart" and len(fields) < len(above.fields):
            fields.append(above.fields[len(fields)])
        else:
            fields.append("".join(_text(field)).strip())
        fields += [""] * (min(MOST_COLUMNS, whole_number(_value(field, "tcPr/gridSpan"), 1)) - 1)
    return fields


def _text(element: Element) -> Iterator[str]:
    if element.tag == "t":
        yield element.text or ""
    elif element.tag == "ruby":
        base, reading = (
            "".join(t.text or "" for t in element.iterfind(f"{n}//t")) for n in ("rubyBase", "rt")
        )
        yield f"{base}[{reading}]"
    elif element.tag not in _NOT_TEXT and element.find("rPr/vanish") is None:
        yield _CHARACTERS.get(element.tag, "")
        for child in element:
            yield from _text(child)
        if element.tag == "p":
            yield "\n"


def _value(element: Element, path: str) -> str | None:
    found = element.find(path)
    return None if found is None else found.get("val")


FORMAT = ZipFormat((".docx",), read_docx, is_docx)
