"""Hunspell's .dic: a count, then one stem a line with optional /FLAGS, which the .aff beside it explains."""

import re
from collections.abc import Iterable
from functools import cache

from hangman_gui.engine.languages import language_for
from hangman_gui.importing.formats.document import Document, Row, Source, Table, TextFormat
from hangman_gui.words.decoding import code_page_named
from hangman_gui.words.limits import Progress, paced
from hangman_gui.words.reasons import Cause, Reason
from hangman_gui.words.tidying import Skip

_DATA_FIELDS = re.compile(r"\t| [a-z]{2}:")
_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_NOT_WORDS = {
    "FORBIDDENWORD": Cause.FORBIDDEN_WORD,
    "NEEDAFFIX": Cause.ONLY_A_STEM,
    "PSEUDOROOT": Cause.ONLY_A_STEM,  # The former name of NEEDAFFIX
    "ONLYINCOMPOUND": Cause.ONLY_A_STEM,
}
_SETTING = re.compile(rf"^(FLAG|AF|LANG|{'|'.join(_NOT_WORDS)})[ \t]+(\S+)", re.MULTILINE)


def encoding_set_by(affixes: bytes) -> str | None:
    found = re.search(rb"(?:^|\r|\xef\xbb\xbf)SET[ \t]+([\w-]{1,40})", affixes, re.MULTILINE)
    name = found[1].decode().lower() if found else ""
    return code_page_named(_ENCODINGS.get(name, name)) if name else None


def is_hunspell(source: Source) -> bool:
    lines = source.lines
    return source.options.separator is None and (
        source.suffix == ".dic"
        or (lines[0].strip().isdigit() and any(re.fullmatch(r"[^\s/]+/\S+", line) for line in lines[1:200]))
    )


def read_hunspell(source: Source, progress: Progress) -> Document:
    found = _SETTING.findall(source.affixes)
    settings = dict(found)
    aliases = [flags for name, flags in found if name == "AF"]  # The first is their count.
    by_number = {str(number): flags for number, flags in enumerate(aliases) if number}

    @cache
    def objection(flags: str) -> Cause | None:
        held = set(_each_flag(by_number.get(flags, flags), settings.get("FLAG", "")))
        return next((cause for name, cause in _NOT_WORDS.items() if settings.get(name) in held), None)

    table = Table(header=())
    for number, line in enumerate(paced(source.lines, progress), 1):
        if not line.strip() or (not table.rows and line.split()[0].isdigit()):
            continue
        entry = _DATA_FIELDS.split(line, maxsplit=1)[0] if "\t" in line or ":" in line else line
        stem, _, flags = entry.replace("\\/", "\0").partition("/")
        cause = objection(flags.strip().partition(" ")[0]) if flags else None
        if line[0] in "#\t/*":  # A personal dictionary forbids a word with *.
            cause = Cause.FORBIDDEN_WORD if line[0] == "*" else Cause.COMMENT
        if cause:
            table.skipped.append(Skip.of(number, line, Reason(cause)))
        else:
            table.rows.append(Row(number, [stem.replace("\0", "/")]))
    return Document([table], language=language_for(settings.get("LANG", "")), literal=True)


def _each_flag(flags: str, kind: str) -> Iterable[str]:
    if kind == "long":
        return re.findall("..", flags)
    return flags.split(",") if kind == "num" else flags


FORMAT = TextFormat((".dic",), read_hunspell, is_hunspell)
