"""The one path by which a file or pasted text is read: decode, parse, interpret, tidy."""

import re
from pathlib import Path
from typing import NamedTuple

from hangman_gui.engine.languages import Language, language_for, spread
from hangman_gui.importing.files import affix_file, contents
from hangman_gui.importing.formats.document import Document, Source
from hangman_gui.importing.formats.hunspell import encoding_set_by
from hangman_gui.importing.formats.known import by_its_name, parse_binary, parse_text
from hangman_gui.importing.formats.kvtml import encoding_declared_in
from hangman_gui.importing.formats.plain import unfenced
from hangman_gui.importing.interpreting.columns import Columns
from hangman_gui.importing.interpreting.documents import choose_parts
from hangman_gui.importing.interpreting.entries import Entries
from hangman_gui.importing.interpreting.parts import Part
from hangman_gui.importing.language_guess import Detected, language_of
from hangman_gui.words.decoding import decode, decode_as
from hangman_gui.words.limits import (
    LONGEST_TOPIC,
    Progress,
    check_entries,
    check_size,
    in_bulk,
    stage,
    unwatched,
)
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.reasons import Cause, Doubt, ListError, Question, Reason
from hangman_gui.words.tidying import BATCH, Sieve, Skip, excerpt
from hangman_gui.words.word_list import Entry

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*+[A-Za-z]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_REPLACED = {"\r\n": "\n", **dict.fromkeys("\r\v\f\u2028\u2029", "\n"), "\0": "", "\xa0": " "}
_MOST_DOUBTS = 3


class Reading(NamedTuple):
    """What was read, the choices that were made on the way, and the doubts about them.

    `encoding` is empty, and `separator` and `header` are None, where the format leaves no such choice.
    """

    entries: list[Entry]
    skipped: list[Skip]
    doubts: list[Doubt]
    title: str
    language: Language
    columns: Columns
    separator: str | None
    header: bool | None
    sheets: tuple[str, ...]
    encoding: str = ""


def read_file(path: Path, options: ReadOptions, progress: Progress = unwatched) -> Reading:
    try:
        return in_bulk(lambda: _read_file(path, options, progress))
    except ListError as error:
        raise by_its_name(error, path.suffix.lower()) from None


def read_string(text: str, options: ReadOptions, progress: Progress = unwatched, suffix: str = "") -> Reading:
    return in_bulk(lambda: _interpreted(_parsed(text, suffix, options, progress), suffix, options, progress))


def _read_file(path: Path, options: ReadOptions, progress: Progress) -> Reading:
    data, suffix, encoding = contents(path), path.suffix.lower(), ""
    document = parse_binary(data, stage(progress, 0, 0.4))
    if document is None:
        beside = affix_file(path)
        affixes = contents(beside) if beside else b""
        if options.encoding:
            text, encoding = decode_as(data, options.encoding), options.encoding
        else:
            text, encoding = decode(data, encoding_set_by(affixes) or encoding_declared_in(data))
        document = _parsed(text, suffix, options, progress, affixes.decode(encoding, "replace"))
        if beside:  # Such dictionaries are named for their language, as in et_EE.dic.
            document.language = document.language or language_for(path.stem)
    reading = _interpreted(document, suffix, options, progress)
    name = excerpt(path.stem.encode(errors="replace").decode(), LONGEST_TOPIC)
    return reading._replace(title=reading.title or name, encoding=encoding)


def _parsed(text: str, suffix: str, options: ReadOptions, progress: Progress, affixes: str = "") -> Document:
    check_size(len(text))
    start = text[:20_000]
    if len(_CONTROL.findall(start)) > max(3, len(start) // 20):
        raise ListError(Cause.NOT_TEXT)
    text = _COLOUR_CODE.sub("", text).removeprefix("\ufeff")
    for old, new in _REPLACED.items():
        text = text.replace(old, new)
    check_entries(text.count("\n") // 3)  # An entry may take several lines.
    lines, outside = text.split("\n"), list[Skip]()
    if text.startswith("```") or "\n```" in text:
        lines, outside = unfenced(lines)
        text = "\n".join(lines)
    if not text or text.isspace():
        raise ListError(Cause.EMPTY)
    document = parse_text(Source(text, lines, suffix, options, affixes), stage(progress, 0, 0.4))
    check_entries(len(document.lines) - document.lines.count("") - 1)
    document.skipped += outside
    return document


def _interpreted(document: Document, suffix: str, options: ReadOptions, progress: Progress) -> Reading:
    parts, skipped, doubts = choose_parts(document, suffix, options, stage(progress, 0.4, 0.7))
    skipped += document.skipped
    read = _read_parts(parts, document.literal, skipped)
    first = max(read, key=lambda each: len(each[1].words))[0]  # The choices that are shown are its.
    sheets = tuple(table.sheet for table in document.tables if table.sheet)
    if options.separator and not first.plan.cut and not document.lines and not document.separator:
        raise ListError(Cause.NO_SEPARATOR_TO_CHOOSE)

    language, rival = _language(document, first, [entries for _, entries in read], options)
    entries, unplayable = _tidied(read, language, stage(progress, 0.7, 1))
    if not entries:
        reasons = unplayable or skipped
        raise ListError(Cause.NO_PLAYABLE_WORDS, reasons[0].line, reasons[0].reason)
    doubts = [*document.doubts, *doubts, *(doubt for part, _ in read for doubt in part.doubts)]
    if rival and not doubts:  # Other words, or another encoding, would change the language anyway.
        doubts.append(Doubt(Question.OTHER_LANGUAGE, ReadOptions(language=rival), language.name))
    one_each = {doubt.question: doubt._replace(example=excerpt(doubt.example, 30)) for doubt in doubts[::-1]}
    heading = document.headings[min(document.headings)] if document.headings else first.title
    return Reading(
        entries,
        sorted(skipped + unplayable, key=lambda skip: skip.line),
        list(one_each.values())[::-1][:_MOST_DOUBTS],
        excerpt(document.title or heading, LONGEST_TOPIC),
        language,
        first.plan.columns,
        first.plan.separator or document.separator,
        bool(first.plan.top.header) if first.table.header is None else None,
        sheets,
    )


def _read_parts(parts: list[Part], literal: bool, skipped: list[Skip]) -> list[tuple[Part, Entries]]:
    """One of several that cannot be read is added to `skipped`."""
    read, errors, count = [], [], 0
    for part in parts:
        try:
            entries, left_out = part.read(literal)
        except ListError as error:
            if error.reason.cause not in (Cause.ONLY_A_HEADER, Cause.NO_SUCH_COLUMN):
                raise
            errors.append(error)
            row = part.table.rows[0]
            name = part.table.sheet or " ".join(row.filled())
            skipped.append(Skip.of(row.line, name, Reason(Cause.UNUSED_SHEET, detail=error.reason)))
        else:
            check_entries(count := count + len(entries.words))
            read.append((part, entries))
            skipped += left_out
    if not read or not (count or skipped):
        raise errors[0] if errors else ListError(Cause.NO_WORDS)
    return read


def _tidied(
    read: list[tuple[Part, Entries]], language: Language, progress: Progress
) -> tuple[list[Entry], list[Skip]]:
    """Where there are several sheets, the name of each is the topic of its words."""
    sieve, total, done = Sieve(language), sum(len(entries.words) for _, entries in read), 0
    for part, (lines, words, clues, categories, notes) in read:
        if len(read) > 1 and part.table.sheet:
            categories = [category or part.table.sheet for category in categories]
        for start in range(0, len(lines), BATCH):
            progress((done + start) / total)
            some = slice(start, start + BATCH)
            sieve.add(lines[some], words[some], clues[some], categories[some], notes[some])
        done += len(lines)
    return sieve.entries, sieve.skipped


def _language(document: Document, first: Part, read: list[Entries], options: ReadOptions) -> Detected:
    if options.language:
        return Detected(options.language)
    # What a file says of its language is about its first column.
    declared = document.language if options.word_column in (None, 1) else None
    if declared and document.literal:
        return Detected(declared)
    words = [word for entries in read for word in spread(entries.words, 3000)]
    return language_of(words, first.plan.columns.language() or declared)
