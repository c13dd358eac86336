"""The smallest Office and OpenDocument files, written by hand so that a test can shape their XML."""

import io
import zipfile

USUAL = "http://schemas.openxmlformats.org/{}/2006/{}"
STRICT = "http://purl.oclc.org/ooxml/{}/{}"


def archive(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, content in members.items():
            zipped.writestr(name, content)
    return data.getvalue()


def xlsx(rows, after="", strings="", names=USUAL):
    main, related = names.format("spreadsheetml", "main"), names.format("officeDocument", "relationships")
    return archive(
        {
            "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{related}">'
            '<sheets><sheet name="One" r:id="a"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": "<Relationships>"
            f'<Relationship Id="a" Type="{related}/worksheet" Target="worksheets/first.xml"/>'
            f'<Relationship Id="b" Type="{related}/sharedStrings" Target="/xl/strings.xml"/></Relationships>',
            "xl/strings.xml": f'<x:sst xmlns:x="{main}">{strings}</x:sst>',
            "xl/worksheets/first.xml": f'<worksheet xmlns="{main}"><sheetData>{rows}</sheetData>{after}'
            "</worksheet>",
        }
    )


def xlsx_rows(*rows):
    def field(text):
        if text.startswith("#"):
            return f'<c t="e"><v>{text}</v></c>'
        return f'<c t="inlineStr"><is><t>{text}</t></is></c>'

    return "".join(f"<row>{''.join(map(field, row))}</row>" for row in rows)


def ods(tables, styles=""):
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "style"))
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": f"<office:document-content {spaces}>{styles}{tables}</office:document-content>",
        }
    )


def ods_field(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def ods_table(*rows, attributes='table:name="One"'):
    rows = "".join(
        row if row.startswith("<table:table-row") else f"<table:table-row>{row}</table:table-row>"
        for row in rows
    )
    return f"<table:table {attributes}>{rows}</table:table>"


def docx(body, styles=""):
    space = f'xmlns:w="{USUAL.format("wordprocessingml", "main")}"'
    return archive(
        {
            "word/document.xml": f"<w:document {space}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {space}>{styles}</w:styles>",
        }
    )


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"


def docx_table(*rows):
    def field(text):
        above = "<w:tcPr><w:vMerge/></w:tcPr>" if text is None else ""
        return f"<w:tc>{above}{paragraph(text or '')}</w:tc>"

    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(field, row))}</w:tr>" for row in rows) + "</w:tbl>"
