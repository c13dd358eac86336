"""Anki's "Notes in Plain Text" export."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from hangman_gui.importing.formats.delimited import Records
from hangman_gui.importing.formats.document import Document, Row, Source, Table, TextFormat
from hangman_gui.importing.formats.markup import HTML, LONGEST_MARKUP, without_html
from hangman_gui.words.limits import MOST_COLUMNS, Progress, check_entries, check_table_fields
from hangman_gui.words.reasons import Cause, Reason
from hangman_gui.words.tidying import Skip

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.IGNORECASE
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
# The answer, and perhaps a hint. Where they are nested, this is the inner one.
_CLOZE = re.compile(r"\{\{c[\d,]++::((?:[^{}:]|:(?!:))*+)(?:::([^{}]*+))?\}\}")
_MOST_CLOZES = 20


def is_anki(source: Source) -> bool:
    """Old exports have no settings at the top, but Anki's markup in their fields."""
    marked = sum(
        "\t" in line and any(markup.search(line[:2000]) for markup in (HTML, _SOUND, _CLOZE))
        for line in source.lines[:200]
    )
    single = len(source.options.separator or ",") == 1  # Anki has no longer separators.
    return single and (marked > 1 or any(map(_SETTING.match, _top(source.lines))))


def read_anki(source: Source, progress: Progress) -> Document:
    top = _top(source.lines)
    settings = {found[1].lower(): found[2] for line in top if (found := _SETTING.match(line))}
    lines = [""] * len(top) + source.lines[len(top) :]
    separator = _separator(source.options.separator, settings.get("separator", ""), lines)
    check_table_fields(source.text.count(separator))
    has_html = settings.get("html", "true").strip().lower() != "false"

    names = dict(enumerate(settings.get("columns", "").split(separator)))
    for name, value in settings.items():
        if name.endswith(" column") and re.fullmatch("[0-9]{1,3}", value.strip()):
            names[int(value) - 1] = name.removesuffix(" column")
    named = bool(settings) and not (source.options.header and "columns" not in settings)
    table = Table(header=[names.get(column, "") for column in range(max(names) + 1)] if named else None)
    comments = [place for place, line in enumerate(top) if line.strip() and not _SETTING.match(line)]
    records = Records(lines, separator, source.options.join_lines, progress)
    for place, fields in records:
        if lines[place].startswith("#") and separator not in lines[place]:
            comments.append(place)
        elif any(map(str.strip, fields)):
            fields = [_SOUND.sub("", without_html(field) if has_html else field) for field in fields]
            table.rows += (Row(place + 1, card) for card in _cards(fields))
            check_entries(len(table.rows))
    skipped = [Skip.of(place + 1, source.lines[place], Reason(Cause.COMMENT)) for place in comments]
    return Document(
        [table], skipped=skipped, doubts=records.doubts, title=settings.get("deck", ""), separator=separator
    )


def _top(lines: list[str]) -> list[str]:
    """Settings, with any comments among them."""
    top = list(takewhile(lambda line: line[:1] == "#" or not line.strip(), lines[:200]))
    return top[: max((place + 1 for place, line in enumerate(top) if _SETTING.match(line)), default=0)]


def _separator(chosen: str | None, stated: str, lines: list[str]) -> str:
    """A spreadsheet that saves the file again changes its separator, and not the line that states it."""
    first = next(filter(str.strip, lines), "")
    named = chosen or stated.strip(" ") or stated
    separator = _SEPARATORS.get(named.lower().strip(), named[:1]).strip('"\n')
    if separator and (chosen or separator in first):
        return separator
    found = "\t" if "\t" in first else max("|;,", key=first.count)
    return found if first.count(found) > 2 * bool(separator) else separator or "\t"


def _cards(fields: list[str]) -> Iterator[list[str]]:
    """Each cloze in a sentence is a word, and the rest of the sentence goes before the next field."""
    column = next(
        (n for n, field in enumerate(fields[:MOST_COLUMNS]) if "{{c" in field and _CLOZE.search(field)), None
    )
    if column is None:
        yield fields
        return
    fields = [field[:LONGEST_MARKUP] for field in fields[:MOST_COLUMNS]]
    text, shown = fields[column], [*map(_revealed, fields), ""]
    for cloze in islice(_CLOZE.finditer(text), _MOST_CLOZES):
        gap = f"[{cloze[2]}]" if cloze[2] else "…"
        sentence = _revealed(text[: cloze.start()] + gap + text[cloze.end() :]).strip()
        clue = shown[column + 1] if sentence == "…" else f"{sentence} {shown[column + 1]}"
        yield [*shown[:column], cloze[1], clue, *shown[column + 2 : -1]]


def _revealed(text: str) -> str:
    return _CLOZE.sub(r"\1", _CLOZE.sub(r"\1", text))


FORMAT = TextFormat((".txt",), read_anki, is_anki)
