"""The dressing of a written list: headings, comments, numbers, bullets and rules."""

import re
from dataclasses import dataclass, field
from itertools import islice, pairwise, takewhile

from hangman_gui.importing.headers import is_topic, recognised
from hangman_gui.words.limits import MOST_CHARACTERS, Progress, paced
from hangman_gui.words.reasons import Cause, Reason
from hangman_gui.words.tidying import Skip

WRITTEN = re.compile(r"\t+|(?<!,) [-–—=]+>? | ?[—→=]>? ?| ?: |：")
"""What people type between a word and its clue. It may differ from line to line."""

_HEADING = re.compile(
    r"""\#{1,6}\ *(?![ ,;|\t\#])(.+) | \[([^\[\]]+)\] | \*\*([^*]+)\*\*:? | ([^\t,;|:"]+):
        | (?:={2,}+|-{2,}+|\*{3,}+|~{2,}+) ([^-=*~]+) [-=*~]{2,}""",
    re.VERBOSE,
)
_MARKER = re.compile(
    r"""(?: \(?\d{1,7} (?: [.)]-?(?![\d,;|]) | [、．] | -(?=\s) | \ (?:[-–]\ )? )
        | \(?[a-z][.)](?=\s) | [-*+–](?=\s) | -(?=[^\W\d]) | [•◦▪‣●·・\uf0b7\uf0a7]
        ) \s* (?:\[[ xX]\]\ )?""",
    re.VERBOSE,
)
# One # before "Source: a book", or before a sentence, makes a comment and not a heading.
_COMMENT = re.compile(r"# ?(?:[A-Za-z ]+: .|(?:\S+ +){8})|(?://|[;%]) ")
_TO_FILL_IN = re.compile(r"(?:[^\W\d_][\w ]{0,20}?:? ?_{3,}+ *+){1,5}")
_SEPARATORS = ("\t", ",", ";", "|", " - ")
_PROSE = re.compile(r"https?://|^\s*+(?:\S++ ){3}.*[.!\d]\s*+$")
_RULE = re.compile(r"[-=_*|: ]{3,}")
# Emphasis and links, as people type or paste them in plain text.
_EMPHASIS = re.compile(
    r"""\*\*([^*]+)\*\* | (?<![\w*])\*([^*\s][^*]*)\*(?![\w*]) | \b_([^_\s][^_]*)_\b | `([^`]+)`
        | \[([^\[\]]+)\]\([^()\s./]*+[./][^()\s]*+\)""",
    re.VERBOSE,
)


@dataclass
class Outline:
    """`lines` has a blank wherever dressing stood, so that line numbers hold."""

    lines: list[str]
    headings: dict[int, str] = field(default_factory=dict)
    skipped: list[Skip] = field(default_factory=list)
    itemised: bool = False

    def make_heading(self, place: int, text: str | None = None) -> None:
        self.headings[place], self.lines[place] = (text or self.lines[place]).strip("#*: \t"), ""

    def skip(self, place: int, cause: Cause) -> None:
        self.skipped.append(Skip.of(place + 1, self.lines[place], Reason(cause)))
        self.lines[place] = ""


def outline(source: list[str], headings: dict[int, str], progress: Progress) -> Outline:
    """`headings` are those that the format itself marks."""
    found = Outline(list(source), dict(headings))
    items: dict[int, str] = {}
    plain = []
    head = list(islice(filter(str.strip, source), 200))
    counted = _numbers_count_up(head)
    separators = [each for each in _SEPARATORS if 2 * sum(each in line for line in head) > len(head)]
    for place, raw in enumerate(paced(source, progress)):
        line = raw.strip()
        if not line:
            continue
        if line[:2].isalpha() and line[-1] not in ":_":
            plain.append(place)
        elif _RULE.fullmatch(line):
            found.lines[place] = ""
            underlines = line[0] in "=-" and "|" not in line and plain[-1:] == [place - 1]
            if underlines and _opens_block(place - 1, source):
                found.make_heading(plain.pop())
        elif (marker := _MARKER.match(line)) and (counted or not marker[0].strip().isdigit()):
            items[place] = _plain(line[marker.end() :])
        elif line[0] == "#" and _is_a_row(line, separators):
            plain.append(place)
        elif _COMMENT.match(line):
            found.skip(place, Cause.COMMENT)
        elif _TO_FILL_IN.fullmatch(line):
            found.skip(place, Cause.NOT_AN_ITEM)
        elif heading := _HEADING.fullmatch(line):
            found.make_heading(place, heading[heading.lastindex or 0])
        else:
            plain.append(place)
            if line.startswith(("**", "|")):
                found.lines[place] = _plain(line)

    # Among many lines without, a few with a marker are entries such as "- sign".
    found.itemised = len(items) > len(plain) or (len(items) > 1 and len(items) == len(plain))
    if 2 < len(found.headings) >= (len(plain) + len(items)) / 4 and _pair_headings_with_text(
        found, {**{place: source[place] for place in plain}, **items}, source
    ):
        found.itemised = True
    elif found.itemised and plain and recognised(source[plain[0]].split("\t")) > 1:
        found.itemised = False  # A table with numbered rows
    elif found.itemised:
        _take_items(found, source, items, plain)
    elif not items:
        _skip_introduction(found, source, plain)
        _skip_initials(found, source, plain)
        _find_unmarked_headings(found, source, plain)
    return found


def _numbers_count_up(head: list[str]) -> bool:
    """A bare number before a word may be part of it, as in `3 little pigs`, unless such numbers run on."""
    numbers = [int(found[1]) for line in head if (found := re.match(r"\s*([0-9]{1,7}) ", line))]
    return 2 * sum(after == before + 1 for before, after in pairwise(numbers)) >= len(numbers)


def _is_a_row(line: str, separators: list[str]) -> bool:
    """`#hashtag,a label` and `# word,clue` are cut like the lines around them, and no heading is."""
    return any(
        each in line and (line[1] not in " #" or recognised(line.split(each, 20)) > 1) for each in separators
    )


def _define(groups: list[tuple[str, list[str]]]) -> bool:
    """Whether each short name has a few lines under it that explain it, and are no entries of their own."""
    explained = [
        name
        for name, (first, *others) in groups
        if len(others) < 4 and len(first.split()) > len(name.split()) and not WRITTEN.search(first)
    ]
    return len(explained) > max(1, 0.7 * len(groups)) and not any(map(is_topic, explained))


def _pair_headings_with_text(found: Outline, texts: dict[int, str], source: list[str]) -> bool:
    """A glossary has each word as a heading."""
    bounds = pairwise([*sorted(found.headings), len(source)])
    under = {top: [place for place in range(top + 1, end) if place in texts] for top, end in bounds}
    under = {top: places for top, places in under.items() if places}
    if not _define(
        [(found.headings[top], [texts[each] for each in places]) for top, places in under.items()]
    ):
        return False
    for top, places in under.items():
        found.lines[top] = found.headings.pop(top) + "\t" + " ".join(texts[place].strip() for place in places)
        for place in places:
            found.lines[place] = ""
    return True


def _take_items(found: Outline, source: list[str], items: dict[int, str], plain: list[int]) -> None:
    """What is indented under an item is its clue; but an item with several under it is their heading."""
    below: dict[int, list[int]] = {}
    parent = None
    for place in sorted([*items, *plain]):
        found.lines[place] = items.get(place, found.lines[place])
        indented = source[place][0].isspace()
        # Numbers that are aligned on the right differ by a space.
        numbered = indented and place in items and source[place].lstrip()[0].isdigit()
        if indented and parent is not None and _indent(source[place]) > _indent(source[parent]) + numbered:
            below.setdefault(parent, []).append(place)
        else:
            parent = place if place in items else None
    as_clues = all(len(places) == 1 or places[0] not in items for places in below.values()) or _define(
        [(found.lines[parent], [found.lines[place] for place in places]) for parent, places in below.items()]
    )
    for parent, places in below.items():
        if not as_clues:
            found.make_heading(parent)
            continue
        found.lines[parent] += "\t" + " ".join(found.lines[place].strip() for place in places)
        for place in places:
            found.lines[place] = ""

    for place in plain:
        if text := found.lines[place].strip():
            leads_items = place + 1 in items or (place + 2 in items and not source[place + 1].strip())
            under_heading = place - 1 in found.headings or place - 2 in found.headings
            if leads_items and not under_heading and len(text.split()) <= 5 and text[-1] not in ".!?":
                found.make_heading(place)
            else:
                found.skip(place, Cause.NOT_AN_ITEM)


def _skip_introduction(found: Outline, source: list[str], plain: list[int]) -> None:
    """Sentences and addresses above a list of single words."""
    count = sum(1 for _ in takewhile(lambda place: _PROSE.search(source[place][:500]), plain[:50]))
    rest = plain[count : count + 200]
    if count and len(rest) > 3 and 10 * sum(" " in source[place].strip() for place in rest) <= len(rest):
        for _ in range(count):
            found.skip(plain.pop(0), Cause.TITLE)


def _skip_initials(found: Outline, source: list[str], plain: list[int]) -> None:
    """A, B and C, each above the words that begin with it."""
    if len(plain) < 3 or len(source[plain[0]]) > 1:
        return
    capitals = [
        n for n, place in enumerate(plain[:-1]) if len(source[place]) == 1 and source[place].isupper()
    ]
    if 2 < len(capitals) < len(plain) / 2 and all(
        source[plain[n + 1]][0] == source[plain[n]].lower() and len(source[plain[n + 1]]) > 1
        for n in capitals
    ):
        for n in reversed(capitals):
            found.skip(plain.pop(n), Cause.NOT_AN_ITEM)


def _find_unmarked_headings(found: Outline, source: list[str], plain: list[int]) -> None:
    """A title set apart at the top, and lines that open blocks and are all unlike the lines under them."""
    if len(plain) < 4 or any(char in source[place] for place in plain[:2] for char in "\t,;|"):
        return
    wordy = [place for place in plain[:200] if len(source[place].split()) > 2]
    set_apart = plain[1] - plain[0] > plain[2] - plain[1]
    if set_apart and wordy[:1] == plain[:1] and 5 * len(wordy) <= max(5, len(plain[:200])):
        found.skip(plain.pop(0), Cause.TITLE)

    if plain[-1] - plain[0] < len(plain):  # One block
        return
    leaders = {
        place
        for place, following in pairwise(plain)
        if following == place + 1 and _opens_block(place, source)
    }
    if 2 * len(leaders) >= len(plain) - 1 > 4:  # Blocks of two lines are words with their clues.
        return
    others = [source[place].strip() for place in plain[:200] if place not in leaders]
    for stands_out in (str.isupper, lambda line: not WRITTEN.search(line), is_topic):
        if (
            len(leaders) > 1
            and not any(map(stands_out, others))
            and all(stands_out(source[place]) for place in leaders)
        ):
            for place in leaders:
                found.make_heading(place)
            return


def _plain(text: str) -> str:
    if len(text) > MOST_CHARACTERS or text.isalpha():
        return text
    return _EMPHASIS.sub(lambda found: found[found.lastindex or 0], text)


def _opens_block(place: int, source: list[str]) -> bool:
    return place == 0 or not source[place - 1].strip()


def _indent(line: str) -> int:
    line = line.expandtabs(4)
    return len(line) - len(line.lstrip())
