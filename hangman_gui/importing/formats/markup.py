"""HTML inside a field, reduced to its text."""

import re
from html.parser import HTMLParser

HTML = re.compile(r"</(?:[biup]|em|strong|div|span|font|ruby)>|<br ?/?>|<img |&(?:nbsp|amp|quot|#x?\w+);")

_BREAKS = {"br", "div", "p", "li", "td", "tr", "hr"}
# The parser is slow on unclosed tags, and no field keeps nearly this much.
LONGEST_MARKUP = 20_000


def without_html(field: str) -> str:
    """The text of some HTML. Ruby text comes out in square brackets, as Anki writes furigana."""
    if ">" not in field and "&" not in field:
        return field
    parser = _TextOnly()
    head, end, tail = field[:LONGEST_MARKUP].rpartition(">")
    try:
        parser.feed(head + end + tail.replace("<", "&lt;"))
        parser.close()
    except (AssertionError, ValueError):  # A malformed declaration such as <![x, or an endless number
        return field
    return "".join(parser.parts)


class _TextOnly(HTMLParser):
    """Gathers the text that a browser would show."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden = tag in ("rp", "style", "script")
        self.parts.append(" " if tag in _BREAKS else "[" if tag == "rt" else "")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        self.parts.append(" " if tag in _BREAKS else "]" if tag == "rt" else "")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.parts.append(data)
