"""Lines of a text that are not entries, and that only their wording shows: titles, units and instructions."""

import re
from itertools import pairwise

from hangman_gui.importing.interpreting.outline import SAMPLE, Outline
from hangman_gui.importing.interpreting.separators import (
    SPREADSHEET,
    WRITTEN,
    borne_out,
    pattern_of,
    start_of,
)
from hangman_gui.importing.interpreting.traits import (
    COMMAS,
    is_a_row_of_words,
    is_a_run,
    is_capitalised,
    is_short,
    length,
    most,
)
from hangman_gui.importing.titles import is_form_field, is_title, is_topic, is_unit
from hangman_gui.words.limits import MOST_CHARACTERS, check_entries
from hangman_gui.words.read_options import DASH
from hangman_gui.words.reasons import Cause

_NAMED = re.compile(r"([^:：,;\t]{1,60})[:：]\s*+([^:]+)")
_LETTERED = re.compile(r" (?:[A-Z]|\d+)$")  # As `box A` and `page 12` are
_ADDRESS = re.compile(r"(?:\S+ ){0,3}https?://\S+")


def skip_preamble(found: Outline) -> None:
    """Leaves out lines at the top that call the list by a name, or ask for the pupil's."""
    top = [place for place in found.plain[:6] if not found.items or place < found.items[0]]
    rest = found.sample()[1:]
    table_marks = [mark for mark in "\t,;|" if 2 * sum(mark in line for line in rest) > len(rest)]
    for done, place in enumerate(top if rest else ()):
        line = found.lines[place].strip()
        if any(mark in line for mark in table_marks) or _named_run(line):
            return
        if is_form_field(line) and not most(lambda other: ":" in other, rest):
            found.skip(place, Cause.TITLE)
            continue
        mark = pattern_of(borne_out(rest) or DASH) if is_title(line) else WRITTEN
        like_the_rest = mark.search(line) and not re.search(r"\d", line) and most(mark.search, rest)
        one_of_several = any(is_title(other) and start_of(other) == other for other in rest[done + 2 :])
        if like_the_rest or one_of_several or not is_title(line):
            return
        found.title = found.title or line
        found.skip(place, Cause.TITLE)


def find_named_runs(found: Outline) -> None:
    """`Animals: cat, dog, hen` is a heading and its words, but `big: large, huge, vast` is one entry."""
    with_a_colon = [line for line in found.sample() if ":" in line or "：" in line]
    all_topics = all(is_topic(line.partition(":")[0]) for line in found.sample())
    runs = [run for line in with_a_colon if (run := _named_run(line, 2 if all_topics else 3))]
    if not runs or len(runs) < 0.75 * len(with_a_colon):
        return
    named = most(lambda run: is_topic(run[1]) or is_title(run[1]) or _LETTERED.search(run[1]), runs)
    long = most(lambda run: len(COMMAS.findall(run[2])) >= 5, runs)
    # With few words to each, capitals must set the names off, and a glossary would have more lines.
    set_off = len(runs) < 9 and all(is_capitalised(run[1]) for run in runs)
    if named or long or set_off:
        for place in (*found.items, *found.dressed):
            if (run := _NAMED.fullmatch(found.lines[place].strip())) and COMMAS.search(run[2]):
                found.headings[place], found.lines[place] = run[1].strip("* "), run[2]
                check_entries(run[2].count(","))
                found.several[place] = COMMAS.split(run[2].removesuffix("."))
        found.only_words = not any(map(WRITTEN.search, found.sample()))


def find_units(found: Outline) -> None:
    """Makes headings of lines such as `Week 3`, `Lesson 2: Food` and `Bonus words`, where they are few."""
    lines, top = found.lines, found.dressed[:SAMPLE]
    titles = [
        place
        for place in top
        if is_title(lines[place]) and found.opens_block(place) and length(lines[place]) < 6
        if start_of(lines[place]) == lines[place]
    ]
    units = set(titles if len(titles) > 1 else ())
    if any(is_unit(lines[place]) for place in top):
        units.update(place for place in found.dressed if is_unit(lines[place]))
    if 2 * len(units) <= len(found.items) + len(found.plain):
        for place in units:
            if not re.search(r"\t\S|[,;|]\w", lines[place]):
                found.make_heading(place, lines[place].rstrip(",;|\t "))


def skip_prose(found: Outline) -> None:
    """Leaves out a few sentences or addresses around a list or set apart in it, if it has no others."""
    lines, count = found.lines, len(found.sample())
    prose = [
        place for place in found.dressed[:SAMPLE] + found.dressed[SAMPLE:][-5:] if _is_prose(lines[place])
    ]
    separator = borne_out(found.sample()) if prose else None
    if separator:
        prose = [place for place in prose if not _is_a_row(found, place, separator)]
    among_items = most(lambda place: _is_prose(lines[place]), found.items[:SAMPLE]) and not separator
    under_words = [place for place in prose if place and lines[place - 1].strip() and place - 1 not in prose]
    if len(prose) > max(3, count / 4) or 2 * len(prose) >= count + 1 or among_items or len(under_words) > 2:
        return
    for order, step, cause in ((prose, -1, Cause.TITLE), (prose[::-1], 1, Cause.NOT_AN_ITEM)):
        for place in order:
            beside = lines[place + step] if 0 <= place + step < len(lines) else ""
            if lines[place] and not beside.strip():
                found.skip(place, cause)


def skip_initials(found: Outline) -> None:
    """Leaves out A, B and C, where each stands above the words that begin with it."""
    lines, plain = found.lines, found.plain
    if not any(len(lines[place]) == 1 for place in plain[:3]):
        return
    capitals = [pair for pair in pairwise(plain) if len(lines[pair[0]]) == 1 and lines[pair[0]].isupper()]
    if 2 < len(capitals) < len(plain) / 2 and all(
        len(lines[below]) > 1 and lines[below][0].upper() == lines[place] for place, below in capitals
    ):
        for place, _ in capitals:
            found.skip(place, Cause.TITLE)


def _named_run(line: str, fewest: int = 3) -> re.Match[str] | None:
    found = _NAMED.fullmatch(line)
    return found if found and is_a_run(COMMAS.split(found[2], maxsplit=100), fewest) else None


def _is_a_row(found: Outline, place: int, separator: str) -> bool:
    """Whether a line is divided as the list is, and either starts with a word or stands under another."""
    line = found.lines[place].strip()
    word, *rest = pattern_of(separator).split(line, maxsplit=1)
    if not rest or _ADDRESS.fullmatch(line) or (separator == "," and rest[0].startswith(" ")):
        return False
    return is_short(word) or separator in SPREADSHEET or not found.opens_block(place)


def _is_prose(line: str) -> bool:
    line = line.strip()[:MOST_CHARACTERS]
    if _ADDRESS.fullmatch(line):
        return True
    complete = line.endswith((".", "!", "。"))
    return (
        complete
        and not line[:1].islower()
        and not is_short(start_of(line))
        and not is_a_row_of_words(line, 4)
    )
