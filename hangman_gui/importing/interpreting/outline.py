"""A text less its dressing, and the dressing that is marked as such: numbers, bullets, headings, comments."""

import re
from bisect import insort
from dataclasses import dataclass, field
from itertools import islice

from hangman_gui.importing.headers import recognised
from hangman_gui.importing.interpreting.markers import items_in, marker_pattern
from hangman_gui.importing.interpreting.separators import WRITTEN
from hangman_gui.importing.interpreting.traits import share
from hangman_gui.importing.titles import is_form_field
from hangman_gui.words.limits import MOST_CHARACTERS, Progress, paced
from hangman_gui.words.reasons import Cause, Reason
from hangman_gui.words.tidying import Skip

SAMPLE = 200
"""How many lines at the top are looked at to decide something for all."""

_HEADING = re.compile(
    r"""\#{1,6}\ *(?![ ,;|\t\#])(.+) | \[([^\[\]ɐ-˿æðθŋ]+)\] | \*\*([^*]+)\*\*:? | ([^\t,;|:"]+)[:：]
        | (?:={2,}+|-{2,}+|\*{3,}+|~{2,}+) ([^-=*~]+) [-=*~]{2,} | 【([^【】]+)】""",
    re.VERBOSE,
)
# One # before "Source: a book", or before a sentence, makes a comment and not a heading.
_COMMENT = re.compile(r"# ?(?:[A-Za-z ]+: .|(?:\S+ +){8})|//|[;%] ")
_TO_FILL_IN = re.compile(r"(?:[^\W\d_][\w ]{0,20}?:? ?[_.]{3,}+[ \t/_]*+){1,5}")
_SEPARATORS = ("\t", ",", ";", "|", " - ")
_RULE = re.compile(r"[-=_*|:+~#─-╿ ]{3,}")
# Emphasis and links, as people type or paste them in plain text.
_EMPHASIS = re.compile(
    r"""\*\*([^*]+)\*\* | (?<![\w*])\*([^*\s][^*]*)\*(?![\w*]) | \b_([^_\s][^_]*)_\b | `([^`]+)`
        | \[([^\[\]]+)\]\([^()\s./]*+[./][^()\s]*+\)""",
    re.VERBOSE,
)


@dataclass
class Outline:
    """A text as its dressing is taken out. `lines` has a blank where that stood, so line numbers hold.

    The places of lines count from 0. `items` are those that had a number or bullet, `plain` all the others,
    and `dressed` those of the others that are more than one bare word. `several` has the texts of each line
    that holds more than one item.
    """

    source: list[str]
    lines: list[str]
    headings: dict[int, str]
    items: list[int] = field(default_factory=list)
    plain: list[int] = field(default_factory=list)
    dressed: list[int] = field(default_factory=list)
    several: dict[int, list[str]] = field(default_factory=dict)
    skipped: list[Skip] = field(default_factory=list)
    title: str = ""
    itemised: bool = False
    only_words: bool = False

    def make_heading(self, place: int, text: str | None = None) -> None:
        self.headings[place], self.lines[place] = (text or self.lines[place]).strip("#*: \t"), ""

    def skip(self, place: int, cause: Cause) -> None:
        self.skipped.append(Skip.of(place + 1, self.lines[place], Reason(cause)))
        self.lines[place] = ""

    def join(self, place: int, word: str, below: list[int]) -> None:
        """Makes the lines `below` the clue of a word, or the rest of the clue that it has."""
        clue = " ".join(self.lines[each].strip() for each in below)
        self.lines[place] = f"{word} {clue}" if WRITTEN.search(word) else f"{word}\t{clue}"
        for each in below:
            self.lines[each] = ""

    def left(self, places: list[int]) -> list[int]:
        """Those of these lines that are still there."""
        return [place for place in places if self.lines[place]]

    def sample(self) -> list[str]:
        return [line.strip()[:MOST_CHARACTERS] for line in islice(filter(str.strip, self.lines), SAMPLE)]

    def opens_block(self, place: int) -> bool:
        return place == 0 or not self.source[place - 1].strip()


def outline(source: list[str], headings: dict[int, str], numbered: bool, progress: Progress) -> Outline:
    """`headings` are those that the format marks. With `numbered`, any number before a word is a marker."""
    found = Outline(source, list(source), dict(headings))
    head = found.sample()
    marker = marker_pattern(head, numbered).match
    separators = [each for each in _SEPARATORS if 2 * sum(each in line for line in head) > len(head)]
    for place, raw in enumerate(paced(source, progress)):
        line = raw.strip()
        if line.isalpha():
            found.plain.append(place)
        elif (
            line[:3].isalpha() and line[-1] not in ":：_." and line[3] not in ".)"
        ):  # Quick to see, and usual
            found.plain.append(place)
            found.dressed.append(place)
        elif _RULE.fullmatch(line):
            _take_rule(found, place, line)
        elif start := marker(line):
            found.items.append(place)
            found.lines[place] = _without_emphasis(line[start.end() :])
        elif line:
            _take_other_line(found, place, line, separators)
    _settle_items(found)
    if not found.items and not found.plain:  # Headings over nothing are the list.
        for place in list(found.headings):
            found.lines[place] = found.headings.pop(place)
    return found


def _take_rule(found: Outline, place: int, line: str) -> None:
    found.lines[place] = ""
    underlines = line[0] in "=-" and "|" not in line and found.plain[-1:] == [place - 1]
    if underlines and found.opens_block(place - 1):
        found.make_heading(found.plain.pop())


def _take_other_line(found: Outline, place: int, line: str, separators: list[str]) -> None:
    if line[0] == "#" and _is_a_row(line, separators):
        found.plain.append(place)
    elif _COMMENT.match(line):
        found.skip(place, Cause.COMMENT)
    elif _TO_FILL_IN.fullmatch(line) and ("_" in line or is_form_field(line)):
        found.skip(place, Cause.NOT_AN_ITEM)
    elif heading := _HEADING.fullmatch(line):
        found.make_heading(place, heading[heading.lastindex or 0])
    else:
        found.plain.append(place)
        found.dressed.append(place)
        if line.startswith(("**", "|")):
            found.lines[place] = _without_emphasis(line)


def _settle_items(found: Outline) -> None:
    items, source = found.items, found.source
    if share(lambda place: len(items_in(source[place])) > 1, items[:SAMPLE]) >= 0.4:
        found.several = {place: parts for place in items if len(parts := items_in(source[place])) > 1}
    elif len(items) == 1 and len(found.plain) > 2:  # One marker bears out nothing, as in `1. FC Köln`.
        found.lines[items[0]] = source[items[0]]
        insort(found.plain, items.pop())
    found.itemised = len(items) > 1 and 3 * len(items) >= len(found.plain)


def _is_a_row(line: str, separators: list[str]) -> bool:
    """`#hashtag,a label` and `# word,clue` are cut like the lines around them, and no heading is."""
    return any(
        each in line and (line[1] not in " #" or recognised(line.split(each, 20)) > 1) for each in separators
    )


def _without_emphasis(text: str) -> str:
    if len(text) > MOST_CHARACTERS or text.isalpha():
        return text
    return _EMPHASIS.sub(lambda found: found[found.lastindex or 0], text)
