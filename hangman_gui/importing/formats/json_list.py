"""JSON as people have it: edited by hand, one object a line, or copied from a program."""

import json
import re

from hangman_gui.importing.formats.document import Document, Source, TextFormat
from hangman_gui.importing.formats.nested import flattened
from hangman_gui.importing.formats.plain import read_plain
from hangman_gui.words.limits import Progress, check_table_fields, too_deep
from hangman_gui.words.reasons import Cause, ListError

_SUFFIXES = (".json", ".jsonl")
_START = re.compile(r"""\s*(?://[^\n]*\n\s*)*+(?:\[\s*(?:["'\[\]{]|\(["']|//)|\{\s*(?:["'}]|//))""")
# As in const words = ['cat', 'dog']
_ASSIGNMENT = re.compile(
    r"""^[ \t]*+(?:\w++ ){0,2}(\w++) ?= ?(?=[\[{]\s*+(?:["'{#]|[(\[]\s*+["']|//|\w++:))""", re.MULTILINE
)
# Lines copied from within a program's list or dictionary, and the brackets that they lack.
_FRAGMENTS = {
    "[]": re.compile(r"""\s*+\(\s*+(["']).+\1\s*+,.*\),?[ \t]*+$""", re.MULTILINE),
    "{}": re.compile(r"""\s*+(["'])[^"'\n]++\1\s*+:\s*+["'\[{].*,[ \t]*+$""", re.MULTILINE),
}
# What JSON does not allow. Its own strings are matched so that they are left alone.
_EXTRAS = re.compile(
    r"""(?P<string>"(?:[^"\\\n]|\\.)*+"?) | '(?P<quoted>(?:[^'\\\n]|\\.)*+)'? | \b(?P<name>\w++)(?=\s*:)
        | (?://|\#)[^\n]* | ,(?=\s*[\]})]) | ; | (?P<round>[()])""",
    re.VERBOSE,
)


def is_json(source: Source) -> bool:
    text, suffix = source.text[:100_000], source.suffix
    return bool(_START.match(text) or _ASSIGNMENT.match(text.lstrip()) or _lacking(source)) or (
        suffix in _SUFFIXES and text.lstrip()[:1] in "[{"
    )


def read_json(source: Source, progress: Progress) -> Document:
    check_table_fields(sum(map(source.text.count, ",[{")))
    if not (brackets := _lacking(source)):
        return flattened(_parse(source.text), progress)
    text = re.sub(r"\)(?=[ \t]*+\n)", "),", source.text)
    try:
        value = _parse(f"{brackets[0]}{text}\n{brackets[1]}")
    except ListError:
        return read_plain(source, progress)
    return flattened(value, progress)


def _lacking(source: Source) -> str:
    start = "" if source.options.separator else source.text[:2000]
    return next((brackets for brackets, pattern in _FRAGMENTS.items() if pattern.match(start)), "")


def _parse(text: str) -> object:
    if _ASSIGNMENT.match(text.lstrip()):
        text = _without_assignments(text)
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            if error.msg == "Extra data" and text[error.pos] == "{":
                return json.loads("[" + re.sub(r"\}(?=\s*\n\s*\{)", "},", text) + "]", strict=False)
            return json.loads(_EXTRAS.sub(_as_json, text), strict=False)
    except json.JSONDecodeError as error:
        raise ListError(Cause.BAD_JSON, error.lineno, error.msg) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise ListError(Cause.LONG_NUMBER) from None


def _without_assignments(text: str) -> str:
    """The one value, or an object of several by their names. Every line keeps its number."""
    blank, *parts = _ASSIGNMENT.split(text)
    if len(parts) == 2:
        return blank + parts[1]
    members = (f'"{name}": {value}' for name, value in zip(parts[::2], parts[1::2], strict=True))
    return blank + "{" + ",".join(members) + "\n}"


def _as_json(extra: re.Match[str]) -> str:
    if extra["round"]:
        return "[" if extra["round"] == "(" else "]"
    text = extra["name"] or extra["quoted"]
    return (extra["string"] or "") if text is None else json.dumps(text.replace("\\'", "'"))


FORMAT = TextFormat(_SUFFIXES, read_json, is_json)
