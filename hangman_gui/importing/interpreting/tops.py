"""The top of a table: titles, the header, and where the entries begin."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from hangman_gui.engine.letters import has_letter
from hangman_gui.importing.formats.document import Row, Table
from hangman_gui.importing.headers import (
    Role,
    is_placeholder,
    is_sure_name,
    language_named,
    mentions_a_name,
    recognised,
    role_of,
)
from hangman_gui.importing.interpreting.traits import (
    SUSPICIOUS,
    difference,
    is_capitalised,
    is_english,
    is_foreign,
    is_sentence,
    length,
    most,
    nearly_all,
    share,
)
from hangman_gui.importing.titles import is_title, is_topic, is_unit

_MOST_ROWS_ABOVE = 12


class Top(NamedTuple):
    """What stands above a table's entries. `start` is the first row of those.

    It is `unsure` if the first row after the titles could be taken the other way.
    """

    start: int
    header: Row | None = None
    unsure: bool = False


class _Verdict(Enum):
    """What the first row is."""

    HEADER = auto()
    LIKELY_A_HEADER = auto()
    LIKELY_AN_ENTRY = auto()
    ENTRY = auto()


def find_top(table: Table, wanted: bool | None, tabular: bool) -> Top:
    """`wanted` is the player's word on the header. A `tabular` file is of a kind that often has one."""
    if table.header is not None:
        return Top(0)
    rows = table.rows[:100]
    top = _named_header(rows) or _by_the_first_row(rows, tabular)
    if table.marks_a_header and not top.header:
        # Markdown needs a header, so people with none put their first entry there.
        names = recognised(rows[0].fields) or not any(map(str.islower, rows[0].filled()))
        top = Top(1, rows[0]) if names else Top(0, unsure=True)
    if wanted is None or wanted == bool(top.header):
        return top._replace(unsure=top.unsure and wanted is None)
    return Top(rows.index(top.header)) if top.header else Top(top.start + 1, rows[top.start])


def column(rows: Sequence[Row], number: int) -> list[str]:
    """The fields of one column that hold something. `number` counts from 0."""
    return [field for row in rows if number < len(row.fields) and (field := row.fields[number].strip())]


def _named_header(rows: Sequence[Row]) -> Top | None:
    """A row of known names, under nothing but titles and over rows that fit it."""
    for place, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
        below = rows[place + 1 :]
        if all(map(is_placeholder, row.filled())) and not (below and recognised(below[0].fields)):
            return Top(place + 1, row) if below else None
        if _names_columns(row, below) and _only_preamble_above(rows, place):
            if below and _continues_header(below[0]):
                return Top(place + 2, max(row, below[0], key=_roles_named))
            return Top(place + 1, row)
    return None


def _names_columns(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is a header. `name` and `date` are words too, so they need a surer name beside them."""
    names = row.filled()[:100]
    known, roles = recognised(names), {role_of(name) for name in names}
    if known < 2 or (len(roles) == 1 and roles.isdisjoint((Role.LANGUAGE, None))):  # As in `pista,clue`
        return False
    typed = any(field.startswith(" ") for field in row.fields)
    sure = sum(map(is_sure_name, names))
    if not below:
        return known == len(names) and {Role.WORD, Role.CLUE} <= roles and sure > 1 and not typed
    misfit = most(lambda other: _is_of_another_width(other, row), below)
    if misfit and known < len(names):
        return False
    if len(below) > 1 and most(lambda other: recognised(other.fields) >= known, below):  # A list of languages
        return False
    ragged = typed and len({len(other.fields) for other in (row, *below)}) > 1
    if known < len(names) > 3 and (ragged or len(below) == 1 >= sure):
        return False  # Rows of words
    return known == len(names) or sure > 1 or (sure == 1 and 2 * known >= len(names))


def _is_of_another_width(row: Row, header: Row) -> bool:
    return len(row.filled()) > len(header.fields) + 1 or len(header.filled()) > 2 * len(row.fields) + 1


def _roles_named(row: Row) -> int:
    return sum(role_of(field) in (Role.WORD, Role.CLUE, Role.CATEGORY) for field in row.filled())


def _only_preamble_above(rows: Sequence[Row], place: int) -> bool:
    """Keeps a row in the middle of a list from being taken for its header."""
    header, above = rows[place].filled(), [row.filled() for row in rows[:place]]
    if {"word", "clue"} <= set(map(str.lower, header)) or all(len(fields) == 1 for fields in above):
        return True
    if not any(map(is_sure_name, header)) or sum(map(is_topic, above[-1][:20])) > 1:
        return False
    set_apart = rows[place].line > rows[place - 1].line + 1 and place < 6
    return set_apart or all(
        len(fields) < len(header) or re.search(r"[:\d]", "".join(fields)) for fields in above
    )


def _continues_header(row: Row) -> bool:
    fields = row.filled()
    in_brackets = all(field[0] in "([" and field[-1] in ")]" for field in fields)
    return in_brackets or (1 < len(fields) == recognised(fields) and is_sure_name(fields[0]))


def _by_the_first_row(rows: Sequence[Row], tabular: bool) -> Top:
    """With no known names, the first row is a header only if it is unlike nearly all the others."""
    place = 0
    while place < min(_MOST_ROWS_ABOVE, len(rows) - 1) and _is_a_title(rows[place], rows[place + 1 :]):
        place += 1
    first, body = rows[place], rows[place + 1 :]
    if not body:
        return Top(place)
    lone = len(first.filled()) == 1
    verdict = _of_one_name(first.filled()[0], body, tabular) if lone else _of_several_names(first, body)
    if verdict is _Verdict.ENTRY and not lone and _is_in_another_language(first, body):
        verdict = _Verdict.LIKELY_AN_ENTRY
    unsure = verdict in (_Verdict.LIKELY_A_HEADER, _Verdict.LIKELY_AN_ENTRY)
    if verdict in (_Verdict.HEADER, _Verdict.LIKELY_A_HEADER):
        return Top(place + 1, first, unsure)
    return Top(place, None, unsure)


def _of_one_name(name: str, body: Sequence[Row], tabular: bool) -> _Verdict:
    words = [row.filled()[0] for row in body]
    stands_out = (
        is_capitalised(name) and not any(map(is_capitalised, words[:5])) and not most(is_capitalised, words)
    )
    if role_of(name) is Role.WORD and is_sure_name(name):
        return _Verdict.HEADER if tabular or stands_out else _Verdict.LIKELY_AN_ENTRY
    if is_sure_name(name) and stands_out and tabular:
        return _Verdict.HEADER
    over_a_table = len(body) > 2 and all(len(row.filled()) > 1 for row in body)
    return _Verdict.LIKELY_A_HEADER if over_a_table and not name[:1].islower() else _Verdict.ENTRY


def _of_several_names(first: Row, body: Sequence[Row]) -> _Verdict:
    names = first.filled()
    if any(length(name) > 4 or name.endswith("!") for name in names):
        return _Verdict.ENTRY
    translated = difference(column(body, 0), column(body, 1)) >= SUSPICIOUS and len(names) == 2
    below = [field for row in body for field in row.filled()[:20]]
    alike = len(names) > 2 or len(set(map(is_capitalised, names))) == 1
    if most(is_topic, names) and not most(is_topic, below) and alike and not translated:
        return _Verdict.HEADER
    columns = [(name.strip(), column(body, n)) for n, name in enumerate(first.fields[:20]) if name.strip()]
    named = any(map(mentions_a_name, names)) and not _names_one_language(names)
    titled = not any(map(str.islower, names))
    if any(_lacks((_is_a_number, is_foreign), name, fields) for name, fields in columns if has_letter(name)):
        return _Verdict.HEADER if named or titled else _Verdict.LIKELY_A_HEADER
    by_kind = sum(_lacks(_KINDS, name, fields) for name, fields in columns)
    by_case = sum(_lacks(_CASES, name, fields) for name, fields in columns)
    if (named and (by_kind or (by_case and titled))) or (by_kind and by_case and titled):
        return _Verdict.HEADER
    if titled and len(names) > 2 and all(_lacks((_is_one_word,), name, fields) for name, fields in columns):
        return _Verdict.HEADER
    mostly_by_case = titled and all(map(has_letter, names)) and len(names) < 2 * by_case
    if by_case == len(names) or mostly_by_case:
        return _Verdict.HEADER if len(names) > 2 else _Verdict.LIKELY_A_HEADER
    if any(len(fields) >= 3 * len(set(fields)) > 3 and name not in fields for name, fields in columns[2:]):
        return _Verdict.LIKELY_A_HEADER  # A column of a few values, such as yes and no, under another
    if most(lambda row: recognised(row.fields), body):  # Such names are this list's words.
        return _Verdict.ENTRY
    if named and all(map(mentions_a_name, names)):
        # `mot,word` may be an entry.
        return _Verdict.HEADER if len(set(map(role_of, names))) > 1 else _Verdict.LIKELY_A_HEADER
    if named and titled and mentions_a_name(names[0]):
        return _Verdict.LIKELY_A_HEADER
    suspect = any(map(is_sure_name, names)) or (titled and (by_case or by_kind))
    return _Verdict.LIKELY_AN_ENTRY if suspect else _Verdict.ENTRY


def _is_in_another_language(first: Row, body: Sequence[Row]) -> bool:
    """As `source,target` is over Spanish words, and `src,tgt` over English ones."""
    names = first.filled()
    english = [share(is_english, column(body, n)) for n, name in enumerate(first.fields[:20]) if name.strip()]
    if len(body) < 4 or not all(length(name) == 1 and name.isascii() for name in names):
        return False
    if all(is_english(name) and len(name) > 2 for name in names):
        return min(english) < 0.3 and len(set(map(is_capitalised, names))) == 1 < len(set(names))
    return max(english) > 0.95 and not any(map(is_english, names))


def _names_one_language(names: list[str]) -> bool:
    """As `français,French` does, which is a word and its meaning."""
    return len(languages := set(map(language_named, names))) == 1 and None not in languages


def _is_one_word(text: str) -> bool:
    return length(text) == 1


def _is_a_number(text: str) -> bool:
    return text.replace(".", "").replace(",", "").isdigit()


_KINDS = (lambda text: length(text) > 2, lambda text: not is_foreign(text), is_sentence)
_CASES = (lambda text: text[:1].islower(), str.isupper, lambda text: not text.isupper() or len(text) < 4)


def _lacks(traits: Sequence[Callable[[str], object]], name: str, fields: Sequence[str]) -> bool:
    """Whether a name lacks a trait that nearly every field under it has."""
    return len(fields) > 1 and any(not trait(name) and share(trait, fields) >= 0.8 for trait in traits)


def _is_a_title(row: Row, below: Sequence[Row]) -> bool:
    fields = row.filled()
    if all(map(is_placeholder, fields)):
        return True
    if len(fields) > 1:  # As in `Author:,Class 5`
        return fields[0].endswith(":") and not below[-1].filled()[0].endswith(":")
    text, words = fields[0], [each.filled()[0] for each in below]
    if is_title(text) or is_unit(text):
        return not most(lambda word: is_title(word) or is_unit(word), words)
    adjacent = [after.line <= before.line + 1 for before, after in pairwise(below)]
    set_apart = below[0].line > row.line + 1 and most(bool, adjacent)
    longer = length(text) > 2 and nearly_all(lambda word: length(word) <= 2, words)
    capitalised = not text[:1].islower() and nearly_all(lambda word: word[:1].islower(), words)
    if share(lambda each: len(each.filled()) > 1, below) >= 0.75:  # A lone field over a table
        over_a_wide_table = all(len(each.filled()) > 2 for each in below) and role_of(text) is not Role.WORD
        return set_apart or longer or over_a_wide_table or not has_letter(text)
    if len(below) < 3 or (text[:1].islower() and not longer):
        return False
    if longer and length(text) > 3 and is_capitalised(text) and not text.istitle():
        return not any(length(word) > 3 for word in words)
    return set_apart and (longer or capitalised or length(text) > 1 or all(adjacent))
