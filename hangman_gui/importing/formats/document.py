"""What a parser is given, and what it gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from hangman_gui.engine.languages import Language
from hangman_gui.importing.formats.archive import Archive
from hangman_gui.words.limits import Progress
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.reasons import Doubt
from hangman_gui.words.tidying import Skip


class Source(NamedTuple):
    """Decoded text, whole and as lines. `affixes` is the text of the .aff beside a Hunspell .dic."""

    text: str
    lines: list[str]
    suffix: str
    options: ReadOptions
    affixes: str = ""


class Row(NamedTuple):
    """One line of a table. `line` counts from 1, and `category` is the heading above it."""

    line: int
    fields: Sequence[str]
    category: str = ""

    def filled(self) -> list[str]:
        return [text for each in self.fields if (text := each.strip())]


as_row = partial(tuple.__new__, Row)
"""A row from a tuple of all its parts. Unlike Row(...) it runs no Python, which tells on a long list."""


@dataclass
class Table:
    """Rows that hold something. `header` is None while it may still be among the rows.

    `marks_a_header` is for formats that set the first row apart, whatever it holds.
    """

    rows: list[Row] = field(default_factory=list)
    header: Sequence[str] | None = None
    sheet: str = ""
    marks_a_header: bool = False
    skipped: list[Skip] = field(default_factory=list)


@dataclass
class Document:
    """Tables, and lines of text that are yet to be cut into fields. `headings` go by index into `lines`.

    `separator` is one that the parser has used, and that the player may overrule.
    The fields of a `literal` document are taken as they stand, with no search for notes or markup.
    """

    tables: list[Table] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    headings: dict[int, str] = field(default_factory=dict)
    skipped: list[Skip] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    title: str = ""
    language: Language | None = None
    separator: str | None = None
    literal: bool = False


class TextFormat(NamedTuple):
    """A kind of text file. The Open dialog offers its `suffixes`.

    It reads the texts that it `recognises` or, with no such test, the files that have one of its suffixes.
    """

    suffixes: tuple[str, ...]
    read: Callable[[Source, Progress], Document]
    recognises: Callable[[Source], bool] | None = None

    def fits(self, source: Source) -> bool:
        return self.recognises(source) if self.recognises else source.suffix in self.suffixes


class ZipFormat(NamedTuple):
    """A kind of file that is a zip archive inside, and is told by what that holds."""

    suffixes: tuple[str, ...]
    read: Callable[[Archive], Document]
    fits: Callable[[Archive], bool]
