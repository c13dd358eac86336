"""The CSV that the game exports, which is read back exactly as it was written."""

import csv

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.importing.export import HEADER, SEPARATORS, column_name, unguarded
from hangman_gui.importing.formats.document import Document, Row, Source, Table, TextFormat
from hangman_gui.importing.formats.plain import read_plain
from hangman_gui.words.limits import Progress, check_table_fields, paced

# Exports from before notes have one column fewer.
_FIRST_LINES = {
    separator.join(f'"{name}"' for name in (column_name(language), *HEADER[:width])): (language, separator)
    for language in LANGUAGES.values()
    for width in (2, 3)
    for separator in SEPARATORS
}


def is_exported(source: Source) -> bool:
    options = source.options
    return source.lines[0] in _FIRST_LINES and options.separator is None and options.header is not False


def read_exported(source: Source, progress: Progress) -> Document:
    language, separator = _FIRST_LINES[source.lines[0]]
    check_table_fields(source.text.count(separator))
    reader = csv.reader(
        (line + "\n" for line in paced(source.lines, progress)), delimiter=separator, strict=True
    )
    try:
        table = Table(header=next(reader))
        for fields in reader:
            if any(fields):
                table.rows.append(Row(reader.line_num, list(map(unguarded, fields))))
    except csv.Error:  # Edited by hand since
        return read_plain(source, progress)
    return Document([table], language=language, literal=True)


FORMAT = TextFormat((".csv",), read_exported, is_exported)
