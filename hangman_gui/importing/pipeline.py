"""The one path by which a file or pasted text is read: decode, parse, interpret, tidy, check."""

import re
from pathlib import Path
from typing import NamedTuple

from hangman_gui.engine.languages import Language, language_for, spread
from hangman_gui.importing.checking import doubt_about_entries, doubt_about_letters, doubts_about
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
from hangman_gui.importing.omissions import doubt_about_losses, doubt_about_omissions
from hangman_gui.importing.origins import Origins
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
from hangman_gui.words.reasons import Cause, Doubt, ListError, Question
from hangman_gui.words.tidying import BATCH, Sieve, Skip, excerpt
from hangman_gui.words.word_list import Entry

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*+[A-Za-z]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_REPLACED = {"\r\n": "\n", **dict.fromkeys("\r\v\f\u2028\u2029", "\n"), "\0": "", "\xa0": " "}
_MOST_DOUBTS = 3
_MOST_PARTS_CHECKED = 50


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
    origins: Origins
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
    doubt = None
    document = parse_binary(data, stage(progress, 0, 0.4))
    if document is None:
        beside = affix_file(path)
        affixes = contents(beside) if beside else b""
        if options.encoding:
            text, encoding = decode_as(data, options.encoding), options.encoding
        else:
            declared = encoding_set_by(affixes) or encoding_declared_in(data)
            text, encoding = decode(data, declared)
            doubt = None if declared else doubt_about_letters(text, encoding)
        document = _parsed(text, suffix, options, progress, affixes.decode(encoding, "replace"))
        if doubt:
            document.doubts.insert(0, doubt)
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
    skipped += [*document.skipped, *(skip for part in parts for skip in part.skipped)]
    if not parts:
        raise _nothing_to_play(skipped)
    first = max(parts, key=lambda part: len(part.entries.words))  # The choices that are shown are its.
    separator = first.separator or document.separator
    if options.separator and not separator and not document.lines and not options.are_one_a_line:
        raise ListError(Cause.NO_SEPARATOR_TO_CHOOSE)

    language, rival = _language(document, first, [part.entries for part in parts], options)
    sieve, origins = _tidied(parts, language, stage(progress, 0.7, 1))
    if not sieve.entries:
        raise _nothing_to_play(sieve.skipped or skipped)
    skipped = sorted(skipped + sieve.skipped, key=lambda skip: skip.line)

    doubts = [*document.doubts, *doubts]
    for part in parts[:_MOST_PARTS_CHECKED]:
        doubts += part.doubts
        if not document.literal:
            doubts += doubts_about(part, options)
    heading = document.headings[min(document.headings)] if document.headings else first.title
    if not document.literal and not options.separator:
        losses = doubt_about_losses(len(sieve.entries), skipped)
        doubts += filter(None, [losses])
        if options.header is None and not options.word_column:  # What the player has chosen is not doubted.
            asked = any(doubt.question in (Question.NO_HEADER, Question.TEXT_TOO) for doubt in doubts)
            doubts += filter(None, [None if losses or asked else doubt_about_omissions(parts, skipped)])
            doubts += filter(None, [doubt_about_entries(sieve, parts, heading, doubts)])
    if rival and all(doubt.entries for doubt in doubts):  # Other words would change the language anyway.
        doubts.append(Doubt(Question.OTHER_LANGUAGE, ReadOptions(language=rival), language.name))
    return Reading(
        sieve.entries,
        skipped,
        _one_of_each(doubts),
        excerpt(document.title or heading, LONGEST_TOPIC),
        language,
        first.columns,
        separator,
        first.header,
        tuple(table.sheet for table in document.tables if table.sheet),
        origins,
    )


def _nothing_to_play(skipped: list[Skip]) -> ListError:
    if not skipped:
        return ListError(Cause.NO_WORDS)
    return ListError(Cause.NO_PLAYABLE_WORDS, skipped[0].line, skipped[0].reason)


def _one_of_each(doubts: list[Doubt]) -> list[Doubt]:
    firsts: dict[Question, Doubt] = {}
    for doubt in doubts:
        firsts.setdefault(doubt.question, doubt._replace(example=excerpt(doubt.example, 30)))
    return list(firsts.values())[:_MOST_DOUBTS]


def _tidied(parts: list[Part], language: Language, progress: Progress) -> tuple[Sieve, Origins]:
    """Where there are several sheets, the name of each is the topic of its words."""
    sieve, origins = Sieve(language), Origins()
    total, done = sum(len(part.entries.words) for part in parts), 0
    several = len({part.sheet for part in parts}) > 1
    for part in parts:
        lines, words, clues, categories, notes = part.entries
        if several:
            categories = [category or part.sheet for category in categories]
        before = len(sieve.entries)
        for start in range(0, len(lines), BATCH):
            progress((done + start) / total)
            some = slice(start, start + BATCH)
            sieve.add(lines[some], words[some], clues[some], categories[some], notes[some])
        origins.add(sieve.entries[before:], sieve.lines[before:], part.source)
        done += len(lines)
    return sieve, origins


def _language(document: Document, first: Part, read: list[Entries], options: ReadOptions) -> Detected:
    if options.language:
        return Detected(options.language)
    # What a file says of its language is about its first column.
    declared = document.language if options.word_column in (None, 1) else None
    if declared and document.literal:
        return Detected(declared)
    words = [word for entries in read for word in spread(entries.words, 3000)]
    return language_of(words, first.columns.language() or declared)
