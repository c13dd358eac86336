"""The dressing of a written list: headings, numbers, bullets, rules and code fences."""

import re
from typing import NamedTuple

from hangman_gui.words.limits import Progress, paced
from hangman_gui.words.tidying import Skip

_HEADING = re.compile(r"#{1,6} *(?![ ,;|\t#])(.+)|\[([^\[\]]+)\]|\*\*([^*]+)\*\*:?|([^\t,;|:\"]+):")
_MARKER = re.compile(
    r"(?:\(?\d{1,7}[.)](?!\d)[ \t]*|\d{1,7} (?:[-–] )?|[-*+–][ \t]+|[•◦▪‣●·][ \t]*)(?:\[[ xX]\] )?"
)
_LETTERED = re.compile(r"\(?[a-z]\)[ \t]+")
# One # before "Source: a book", or before a sentence, makes a comment and not a heading.
_COMMENT = re.compile(r"# ?(?:[A-Za-z ]+: .|(?:\S+ +){8})")
_RULE = re.compile(r"[-=_*|: ]{3,}")
_EMPHASIS = re.compile(r"\*\*([^*]+)\*\*|`([^`]+)`")


class Outline(NamedTuple):
    """`lines` has a blank wherever dressing stood, so that line numbers hold."""

    lines: list[str]
    headings: dict[int, str]
    skipped: list[Skip]
    itemised: bool


def unfenced(lines: list[str]) -> tuple[list[str], list[Skip]]:
    """Where a list stands in a Markdown code block, the text around the block is not part of it."""
    if sum(line.startswith("```") for line in lines) < 2:
        return lines, []
    kept, skipped, inside = [], [], False
    for number, line in enumerate(lines, 1):
        fence = line.startswith("```")
        inside ^= fence
        wanted = not fence and (inside or line.startswith("#"))
        kept.append(line if wanted else "")
        if line.strip() and not wanted and not fence:
            skipped.append(Skip.of(number, line, "outside the code block"))
    return kept, skipped


def outline(source: list[str], progress: Progress) -> Outline:
    lines = list(source)
    headings: dict[int, str] = {}
    items: dict[int, str] = {}
    plain = []
    skipped = []
    for place, raw in enumerate(paced(source, progress)):
        line = raw.strip()
        if line.isalpha():
            plain.append(place)
        elif not line:
            continue
        elif _RULE.fullmatch(line):
            lines[place] = ""
            if line[0] in "=-" and "|" not in line and _stands_alone(place - 1, plain, source):
                headings[plain.pop()], lines[place - 1] = lines[place - 1].strip(), ""
        elif marker := _MARKER.match(line) or _LETTERED.match(line):
            items[place] = line[marker.end() :]
        elif _COMMENT.match(line):
            skipped.append(Skip.of(place + 1, line, "a comment"))
            lines[place] = ""
        elif heading := _HEADING.fullmatch(line):
            headings[place] = heading[heading.lastindex or 0].strip("#*: ")
            lines[place] = ""
        else:
            plain.append(place)

    # A few lines that start with a number are entries such as "3 little pigs".
    itemised = len(items) > len(plain) or (len(items) > 1 and len(items) == len(plain))
    if not itemised:
        return Outline(lines, headings, skipped, False)
    for place, text in items.items():
        lines[place] = _EMPHASIS.sub(r"\1\2", text)
    for place in plain:
        text, lines[place] = lines[place].strip(), ""
        leads_items = place + 1 in items or (place + 2 in items and not source[place + 1].strip())
        under_heading = place - 1 in headings or place - 2 in headings
        if leads_items and not under_heading and len(text.split()) <= 5 and text[-1] not in ".!?":
            headings[place] = text
        else:
            skipped.append(Skip.of(place + 1, text, "not an item of the list"))
    return Outline(lines, headings, skipped, True)


def _stands_alone(place: int, plain: list[int], source: list[str]) -> bool:
    return plain[-1:] == [place] and (place == 0 or not source[place - 1].strip())
