"""Writes the template of the window's messages, and compiles each catalogue beside it.

python -m resources.generators.messages
"""

import ast
import io
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.words.shipped.catalogue import every_name

ROOT = Path(__file__).parents[2]
TEMPLATE = ROOT / "resources/locale/hangman.pot"
_QTS = [
    *("OK", "&OK", "Cancel", "&Cancel", "&Yes", "&No", "&Undo", "&Redo", "Cu&t", "&Copy", "&Paste", "Delete"),
    *(
        "Select All",
        "&Open",
        "&Save",
        "Look in:",
        "&Look in:",
        "File &name:",
        "Files of type:",
        "Files of &type:",
    ),
    *("Name", "Size", "Type", "Date Modified", "Computer", "Back", "Forward", "Parent Directory"),
    *("Folder", "File", "Drive", "Create New Folder", "%1 already exists.\nDo you want to replace it?"),
]
_PACKAGING = "resources/packaging/texts.py"
_FORMS = {"tr": 1, "trn": 2}


def _marked(source: Path) -> Iterator[tuple[str | tuple[str, ...], list[str]]]:
    """Each message, with any comment for translators above it. Babel's own search misses f-strings."""
    lines = source.read_text("utf-8").splitlines()
    calls = [each for each in ast.walk(ast.parse("\n".join(lines))) if isinstance(each, ast.Call)]
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in _FORMS:
            # A message that is not a literal could never be translated, and fails here.
            forms = tuple(ast.literal_eval(each) for each in call.args[: _FORMS[call.func.id]])
            comment = lines[call.lineno - 2].partition("# Translators: ")[2]
            yield forms if len(forms) > 1 else forms[0], [comment] if comment else []


def messages() -> Catalog:
    catalogue = Catalog(fuzzy=False)
    package = ROOT / "hangman_gui"
    for file in sorted(each.relative_to(package).as_posix() for each in package.rglob("*.py")):
        for message, comments in _marked(package / file):
            # A line's number would change the template with every edit.
            catalogue.add(message, locations=[(file, 0)], auto_comments=comments)
    for message, comments in _marked(ROOT / _PACKAGING):
        catalogue.add(message, locations=[(_PACKAGING, 0)], auto_comments=comments)
    for name in sorted({*(language.name for language in LANGUAGES.values()), *every_name()}):
        catalogue.add(name, context="name")
    for text in _QTS:
        catalogue.add(text, context="qt", auto_comments=["Qt's own, for its text menus and its file dialog."])
    return catalogue


def template() -> bytes:
    header = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    text = io.BytesIO()
    write_po(text, messages(), width=110, omit_header=True, include_lineno=False)
    return header + text.getvalue().rstrip() + b"\n"


def compiled(source: Path) -> bytes:
    catalogue = read_po(io.BytesIO(source.read_bytes()), abort_invalid=True)
    # Babel would stamp the time, and change the file with every run.
    catalogue.creation_date = datetime(2026, 1, 1, tzinfo=UTC)
    data = io.BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
    for source in TEMPLATE.parent.glob("*.po"):
        source.with_suffix(".mo").write_bytes(compiled(source))
