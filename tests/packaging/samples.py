"""The same word in every format, each of which loads its own code or library."""

import io

import openpyxl

from tests.importing import office

WORD, CLUE = "кошка", "cat"


def _workbook():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append([WORD, CLUE])
    book.save(data)
    return data.getvalue()


LISTS = {
    "legacy.txt": f"{WORD}\nсобака\nшкола\n".encode("cp1251"),
    "list.csv": f"word,clue\n{WORD},{CLUE}\n",
    "list.tsv": f"{WORD}\t{CLUE}\n".encode("utf-16"),
    "anki.txt": f"#separator:tab\n#html:true\n<b>{WORD}</b>\t{CLUE}\n",
    "list.json": f'[{{"word": "{WORD}", "clue": "{CLUE}"}}]',
    "list.yaml": f"{WORD}: {CLUE}\n",
    "list.md": f"| word | clue |\n|---|---|\n| **{WORD}** | {CLUE} |\n",
    "list.dic": f"2\n{WORD}/A\nсобака/A\n",
    "list.kvtml": '<?xml version="1.0"?><kvtml version="2.0"><entries><entry id="0">'
    f'<translation id="0"><text>{WORD}</text></translation></entry></entries></kvtml>',
    "liste d'été.xlsx": _workbook(),
    "list.ods": office.ods(office.ods_table(office.ods_field(WORD) + office.ods_field(CLUE))),
    "list.docx": office.docx(office.docx_table((WORD, CLUE))),
}
APPLE = "apple\t🍎 a fruit\n"
"""A list whose picture has the colour below."""
APPLE_RED = 0xF8312F
