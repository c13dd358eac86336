"""Markdown: its tables as tables, and the rest as plain lines that keep their numbers."""

import re
from typing import TYPE_CHECKING

from hangman_gui.importing.formats.document import Document, Row, Source, Table, TextFormat
from hangman_gui.importing.formats.markup import without_html
from hangman_gui.importing.formats.plain import without_preamble
from hangman_gui.words.limits import Progress, check_tables, paced
from hangman_gui.words.reasons import Cause, Reason
from hangman_gui.words.tidying import Skip

if TYPE_CHECKING:
    from markdown_it.token import Token

# The library keeps an object for every token, so anything longer is read as plain text.
MOST_LINES = 50_000
MOST_CHARACTERS = 1_000_000

_SUFFIXES = (".md", ".markdown")
_UNDER_A_HEADER = re.compile(r"^ *+\|? *+:?-++:? *+\| *+:?-", re.MULTILINE)
_INLINE_MARKUP = re.compile(r"[*_`\[<&\\~]")
# A line of a table of contents
_LINK_WITHIN = re.compile(r"\[[^\]]*+\]\(#[^)]*+\)")
_LONGEST_MARKED_LINE = 2000


def is_markdown(source: Source) -> bool:
    return (
        len(source.lines) <= MOST_LINES
        and len(source.text) <= MOST_CHARACTERS
        and source.options.separator != "|"
        and (source.suffix in _SUFFIXES or bool(_UNDER_A_HEADER.search(source.text)))
    )


def read_markdown(source: Source, progress: Progress) -> Document:
    lines, skipped = without_preamble(source.lines)
    reader = _Reader(lines)
    reader.read(progress)
    reader.document.skipped += skipped
    return reader.document


class _Reader:
    """Walks the blocks of a Markdown text, and fills `document`."""

    def __init__(self, lines: list[str]) -> None:
        from markdown_it import MarkdownIt

        self._lines = lines
        # With HTML blocks, a tag on a line of its own would swallow the list under it.
        self._blocks = MarkdownIt("commonmark").enable("table").disable(["inline", "html_block", "reference"])
        self._inline = MarkdownIt("commonmark").enable("strikethrough")
        self.document = Document(lines=[""] * len(lines))
        self._heading = ""

    def read(self, progress: Progress) -> None:
        tokens = self._blocks.parse("\n".join(self._lines))
        tables, marker, within = self.document.tables, "", ""
        fields: list[str] = []
        titled = sum(token.type == "heading_open" and token.tag == "h1" for token in tokens) == 1
        for token in paced(tokens, progress):
            start, end = token.map or (0, 0)
            match token.type:
                case "table_open":
                    tables.append(Table(marks_a_header=True))
                    check_tables(len(tables))
                case "tr_open":
                    fields = []
                    tables[-1].rows.append(Row(start + 1, fields, self._heading))
                case "tr_close" if not any(fields):
                    tables[-1].rows.pop()
                    tables[-1].marks_a_header &= bool(tables[-1].rows)
                case "list_item_open":
                    marker = "1. " if token.info else "- "
                case "heading_open" | "paragraph_open" | "th_open" | "td_open":
                    within = token.tag
                case "inline" if within in ("th", "td"):
                    fields.append(self._plain(token.content).strip())
                case "inline" if within != "p" and "\n" not in token.content:
                    text = self.document.headings[start] = self._plain(token.content)
                    self._heading, marker = "" if titled and within == "h1" else text, ""
                case "inline" | "code_block":
                    self._keep(token, start, marker)
                    marker = ""
                case "fence":
                    code = enumerate(self._lines[start + 1 : end - 1], start + 2)
                    self.document.skipped += [
                        Skip.of(n, line, Reason(Cause.CODE)) for n, line in code if line
                    ]

    def _keep(self, token: "Token", start: int, marker: str) -> None:
        for place, text in enumerate(token.content.rstrip("\n").split("\n"), start):
            line = self._lines[place]
            indent = line[: len(line) - len(line.lstrip())]
            text = text.strip().removesuffix("\\")
            if _LINK_WITHIN.fullmatch(text):
                self.document.skipped.append(Skip.of(place + 1, text, Reason(Cause.NOT_AN_ITEM)))
                continue
            # A line that is all bold serves as a heading.
            bold = not marker and re.fullmatch(r"\*\*[^*]+\*\*:?", text)
            self.document.lines[place] = indent + marker + (text if bold else self._plain(text))
            if bold:
                self._heading = text.strip("*:")
            marker = ""

    def _plain(self, text: str) -> str:
        if len(text) > _LONGEST_MARKED_LINE or not _INLINE_MARKUP.search(text):
            return text
        tokens = [child for token in self._inline.parseInline(text) for child in token.children or ()]
        return without_html(self._inline.renderer.render(tokens, self._inline.options, {}))


FORMAT = TextFormat(_SUFFIXES, read_markdown, is_markdown)
