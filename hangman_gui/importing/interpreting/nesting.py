"""Lines of a text that belong to the one above: as its clue, or as the words under a heading."""

import re
from collections import Counter
from itertools import pairwise

from hangman_gui.importing.headers import Role, recognised, role_of
from hangman_gui.importing.interpreting.outline import SAMPLE, Outline
from hangman_gui.importing.interpreting.separators import DIVIDED, WRITTEN, borne_out, pattern_of, start_of
from hangman_gui.importing.interpreting.traits import (
    is_a_row_of_words,
    is_capitalised,
    is_sentence,
    length,
    most,
    share,
)
from hangman_gui.importing.titles import is_topic
from hangman_gui.words.limits import MOST_CHARACTERS
from hangman_gui.words.reasons import Cause

Families = dict[int, list[int]]
"""The places of the lines that stand under each line."""

_LABEL = re.compile(r"\s*+(\w[\w. ]{0,20}?) ?[:：]\s*+(?=\S)")


def take_labelled_lines(found: Outline) -> None:
    """Under each word, `Meaning: …` is its clue, and a line with another such label is left out."""
    sample = found.sample()
    counts = Counter(label[1] for line in sample if (label := _LABEL.match(line)))
    # A word comes once or twice, and a label with nearly every entry.
    labels = {
        name for name, count in counts.items() if count > max(1 if role_of(name) else 2, len(sample) / 12)
    }
    labelled = sum(counts[name] for name in labels)
    words = len(sample) - labelled - sum(map(is_topic, sample))
    if not labels or max(counts.values()) > words + len(found.headings) or Role.WORD in map(role_of, labels):
        return
    above = None
    for place in sorted([*found.items, *found.plain, *found.headings]):
        label = _LABEL.match(found.lines[place])
        if not label or label[1] not in labels:
            above = place
        elif role_of(label[1]) is Role.CLUE and above is not None and not WRITTEN.search(found.lines[above]):
            found.lines[place] = found.lines[place][label.end() :]
            found.join(above, found.lines[above] or found.headings.pop(above, ""), [place])
        else:
            found.skip(place, Cause.NOT_AN_ITEM)


def pair_headings_with_text(found: Outline) -> None:
    """A glossary has each word as a heading."""
    if len(found.headings) < 3 or 6 * len(found.headings) < len(found.items) + len(found.plain):
        return
    bounds = pairwise([*sorted(found.headings), len(found.lines)])
    families = {top: [n for n in range(top + 1, end) if found.lines[n].strip()] for top, end in bounds}
    families = {top: places for top, places in families.items() if places}
    if _are_definitions([(found.headings[top], [found.lines[n] for n in families[top]]) for top in families]):
        for top, places in families.items():
            found.join(top, found.headings.pop(top), places)
        found.itemised = True


def take_nested_lines(found: Outline) -> None:
    """What stands under a line is its clue; but a line with several words under it is their heading."""
    items, plain = set(found.left(found.items)), found.left(found.plain) if _may_nest(found) else []
    if len(items) > 1:
        if plain and recognised(found.source[plain[0]].split("\t")) > 1:  # A table with numbered rows
            return
        families = _indented(found, items, plain) or _following(found, items, plain)
    else:
        families = _indented_under_plain_lines(found, plain)
    groups = [(found.lines[top], [found.lines[place] for place in families[top]]) for top in families]
    one_each = share(lambda group: len(group[1]) == 1, groups) > 0.6
    as_clues = one_each or _are_definitions(groups) or most(lambda group: WRITTEN.search(group[0]), groups)
    for top, places in families.items():
        if as_clues:
            found.join(top, found.lines[top], places)
        else:
            found.make_heading(top)
            items.update(places)
    if len(found.items) > 1:
        _sort_unmarked_lines(found, items, [place for place in found.left(plain) if place not in items])


def _may_nest(found: Outline) -> bool:
    return bool(found.items) or any(found.source[place][0].isspace() for place in found.plain[:SAMPLE])


def _are_definitions(groups: list[tuple[str, list[str]]]) -> bool:
    """Whether each short name has a few lines under it that explain it, and are no entries of their own."""
    groups = groups[:SAMPLE]
    explained = [
        name
        for name, lines in groups
        if len(lines) < 6 and not is_a_row_of_words(lines[0])
        if max(length(start_of(line[:MOST_CHARACTERS])) for line in lines)
        > length(name) + min(2, len(lines) - 1)
    ]
    if len(explained) <= max(1, 0.7 * len(groups)) or any(map(is_topic, explained)):
        return False
    under = [line[:MOST_CHARACTERS] for _, lines in groups for line in lines]
    words = " ".join(under).split()
    # Definitions repeat their small words, or end with a stop.
    if len(words) > 15 and len(set(words)) == len(words) and not any(word[-1] in ".!?" for word in words):
        return False
    separator = borne_out(under)
    return not separator or most(lambda line: length(pattern_of(separator).split(line)[0]) > 2, under)


def _indented(found: Outline, parents: set[int], others: list[int]) -> Families:
    families: Families = {}
    source, parent = found.source, None
    for place in sorted([*parents, *others]):
        if parent is not None and source[place][0].isspace():
            # Numbers that are aligned on the right differ by a space or two.
            slack = 2 if _is_numbered(source[place]) and _is_numbered(source[parent]) else 0
            if _indent(source[place]) > _indent(source[parent]) + slack:
                families.setdefault(parent, []).append(place)
                continue
        parent = place if place in parents else None
    return families


def _indented_under_plain_lines(found: Outline, plain: list[int]) -> Families:
    """A few stray indents bear out nothing, and in a table a tab in front is an empty field."""
    tops = {place for place in plain if not found.source[place][0].isspace()}
    families = _indented(found, tops, [place for place in plain if place not in tops])
    if any("\t" in found.source[place].strip() for place in plain[:SAMPLE] if place in tops):
        return {}
    wrapped = {
        top: places
        for top, places in families.items()
        if WRITTEN.search(found.lines[top]) and not WRITTEN.search(found.lines[places[0]].strip())
        if _indent(found.source[places[0]]) > 1
    }
    return families if len(families) >= max(2, 0.7 * len(tops)) else wrapped


def _following(found: Outline, items: set[int], plain: list[int]) -> Families:
    """The lines after each item, if nearly all have some. Bullets after a number are among them."""
    families: Families = {}
    tops, parent = 0, None
    for place in sorted([*items, *plain]):
        if place - 1 in found.headings or place - 2 in found.headings:
            parent = None
        under_a_number = parent is not None and _is_numbered(found.source[parent])
        if place in items and (_is_numbered(found.source[place]) or not under_a_number):
            tops, parent = tops + 1, place
        elif parent is not None:
            families.setdefault(parent, []).append(place)
    return families if len(families) >= max(2, 0.8 * tops) else {}


def _sort_unmarked_lines(found: Outline, items: set[int], unmarked: list[int]) -> None:
    """Among items, a line with no marker is their heading, an entry like them, or a remark."""
    examples = [found.lines[place][:MOST_CHARACTERS] for place in found.left(sorted(items)[:30])]
    fellows = set(unmarked)
    leaders = {
        place
        for place in unmarked
        if place + 1 in items or (place + 2 in items and not found.source[place + 1].strip())
    }
    # Right under a heading such a line is its subtitle, unless it is the first of several headings.
    subtitles = {place for place in leaders if place - 1 in found.headings or place - 2 in found.headings}
    if len(subtitles) == 1 < len(leaders):
        subtitles = set()
    for place in unmarked:
        text, leads = found.lines[place].strip(), place in leaders
        follows_an_entry = place - 1 in items or (place - 1 in fellows and found.lines[place - 1])
        if place in found.several or not (leads or found.itemised):
            continue
        if _is_like(text, examples) and (not leads or (follows_an_entry and not is_topic(text))):
            continue
        is_a_name = length(text) <= 5 and text[-1] not in ".!?" and "://" not in text
        if leads and is_a_name and place not in subtitles:
            found.make_heading(place)
        elif leads or length(text) > 2 or fellows.isdisjoint((place - 1, place + 1)):
            found.skip(place, Cause.NOT_AN_ITEM)


def _is_like(text: str, items: list[str]) -> bool:
    """Whether a line with no marker could be one of these items."""
    if DIVIDED.search(text):
        return any(map(DIVIDED.search, items)) and not is_sentence(DIVIDED.split(text)[0])
    if is_a_row_of_words(text, 4):
        return True
    words = [DIVIDED.split(item)[0] for item in items]
    longest = max(map(length, words), default=0) + (1 if text.islower() else 0)
    same_case = not is_capitalised(text) or any(map(is_capitalised, words))
    return length(text) <= longest and same_case and (text[-1] not in ".!" or most(is_sentence, words))


def _is_numbered(line: str) -> bool:
    return line.lstrip()[:1].isdigit()


def _indent(line: str) -> int:
    line = line.expandtabs(4)
    return len(line) - len(line.lstrip())
