"""Plain text, and the wrappings that come along when it is copied."""

import re

from hangman_gui.importing.formats.document import Document, Source, TextFormat
from hangman_gui.words.limits import Progress
from hangman_gui.words.reasons import Cause, Reason
from hangman_gui.words.tidying import Skip

_OPENINGS = {"---": ("---", "..."), '"""': ('"""',), "'''": ("'''",), "/*": ("*/",)}
_LONGEST_PREAMBLE = 100


def read_plain(source: Source, _progress: Progress) -> Document:
    lines, skipped = without_preamble(source.lines)
    return Document(lines=lines, skipped=skipped)


def without_preamble(lines: list[str]) -> tuple[list[str], list[Skip]]:
    """Blanks front matter, or a block comment at the top, unless it is all that there is."""
    head = [line.strip() for line in lines[:_LONGEST_PREAMBLE]]
    end = next((place for place, line in enumerate(head) if place and line in _OPENINGS.get(head[0], ())), 0)
    if not end or (head[0] == "---" and not re.match(r"[\w-]+:", head[1])) or not any(lines[end + 1 :]):
        return lines, []
    skipped = [Skip.of(n, line, Reason(Cause.COMMENT)) for n, line in enumerate(head[1:end], 2) if line]
    return [""] * (end + 1) + lines[end + 1 :], skipped


def unfenced(lines: list[str]) -> tuple[list[str], list[Skip]]:
    """Where most of a text stands in code blocks, the rest is not part of the list."""
    kept, outside, inside, fences, fenced = [], [], False, 0, 0
    for place, line in enumerate(lines):
        fence = line.startswith("```")
        inside ^= fence
        fences += fence
        fenced += inside and not fence
        wanted = not fence and (inside or line.startswith("#"))
        kept.append(line if wanted else "")
        if line.strip() and not wanted and not fence:
            outside.append(place)
    if fences < 2 or 2 * fenced < len(outside):
        return lines, []
    return kept, [Skip.of(place + 1, lines[place], Reason(Cause.OUTSIDE_CODE_BLOCK)) for place in outside]


FORMAT = TextFormat((".txt", ".csv", ".tsv"), read_plain, lambda _source: True)
