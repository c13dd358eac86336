"""The options that say how a list is to be read."""

import argparse
import shlex

from hangman_gui.engine.languages import LANGUAGES, Language, language_for
from hangman_gui.options.exits import UsageError
from hangman_gui.words.read_options import (
    EVERY_COLUMN,
    LONGEST_SEPARATOR,
    NEWLINE,
    NO_COLUMN,
    SPELLED_OUT,
    ReadOptions,
)

_ANSWERS = {"yes": True, "no": False}


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading a list (each is detected if left out)")
    group.add_argument("--language", type=_language, metavar="CODE", help="such as fr or ml")
    group.add_argument("--encoding", metavar="NAME", help="such as cp1252")
    group.add_argument("--word-column", type=_word_column, metavar="N", help="counted from 1, or all")
    group.add_argument("--clue-column", type=_clue_column, metavar="N", help="counted from 1, or none")
    group.add_argument(
        "--separator",
        type=_separator,
        metavar="TEXT",
        help="any text, or tab, space, spaces, dash, newline, bracket, script, number or none",
    )
    group.add_argument("--sheet", metavar="NAME", help="one sheet of a workbook, or '*' for everything")
    group.add_argument("--header", choices=_ANSWERS, help="whether the first row names the columns")
    group.add_argument(
        "--join-lines", choices=_ANSWERS, help="whether quoted text may run over several lines"
    )


def read_options(parsed: argparse.Namespace) -> ReadOptions:
    options = ReadOptions(
        parsed.language,
        parsed.encoding or None,
        parsed.word_column,
        parsed.clue_column,
        parsed.separator,
        parsed.sheet,
        _ANSWERS.get(parsed.header),
        _ANSWERS.get(parsed.join_lines),
    )
    if parsed.word_column and parsed.word_column == parsed.clue_column:
        raise UsageError("--word-column and --clue-column name the same column, which would show the word")
    if parsed.word_column == EVERY_COLUMN and parsed.clue_column:
        raise UsageError("--word-column all leaves no column for --clue-column")
    if parsed.list is None and options.are_for_a_file:
        raise UsageError(f"you need a LIST to read with {as_arguments(options._replace(language=None))}")
    return options


def as_arguments(options: ReadOptions) -> str:
    """These options as they would be typed. Double quotes suit every shell, unless the text would expand."""
    spelled: dict[str, dict[object, str]] = {
        "word_column": {EVERY_COLUMN: "all"},
        "clue_column": {NO_COLUMN: "none"},
        "separator": {separator: name for name, separator in SPELLED_OUT.items()},
        "header": {True: "yes", False: "no"},
        "join_lines": {True: "yes", False: "no"},
    }
    arguments = []
    for name, value in options._asdict().items():
        if value is not None:
            text = value.code if isinstance(value, Language) else spelled.get(name, {}).get(value, str(value))
            joint = "=" if text.startswith("-") else " "
            if not text.replace("-", "").isalnum():
                text = f'"{text}"' if set(text).isdisjoint('"$`\\!') else shlex.quote(text)
            arguments.append(f"--{name.replace('_', '-')}{joint}{text}")
    return " ".join(arguments)


def _separator(text: str) -> str:
    if not 0 < len(text) <= LONGEST_SEPARATOR:
        raise argparse.ArgumentTypeError(f"a separator has from 1 to {LONGEST_SEPARATOR} characters")
    return {**SPELLED_OUT, "\\t": "\t", "\\n": NEWLINE, "\n": NEWLINE}.get(text, text)


def _word_column(text: str) -> int:
    return EVERY_COLUMN if text == "all" else _column(text)


def _clue_column(text: str) -> int:
    return NO_COLUMN if text == "none" else _column(text)


def _language(code: str) -> Language:
    if language := language_for(code):
        return language
    raise argparse.ArgumentTypeError(
        f"unknown language {code!r}; the codes are {' '.join(sorted(LANGUAGES))}"
    )


def _column(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < len(text.lstrip("0")) < 5):
        raise argparse.ArgumentTypeError(f"{text!r} is not a column number; columns count from 1")
    return int(text)
