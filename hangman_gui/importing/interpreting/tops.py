"""The top of a table: titles, the header, and where the entries begin."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_gui.engine.letters import has_letter
from hangman_gui.importing.formats.document import Row, Table
from hangman_gui.importing.headers import Role, is_placeholder, is_topic, recognised, role_of

_MOST_ROWS_ABOVE = 12
_SURE_NAMES = {"word", "words", "term", "clue", "hint", "category", "id"}
# How far behind the opposite reading of the first row comes.
_SURE, _UNSURE = 1.0, 0.05


class Top(NamedTuple):
    """`start` is the first row of entries. With `by_category`, the header names a topic for each column."""

    start: int
    header: Row | None = None
    by_category: bool = False


def propose_tops(table: Table, wanted: bool | None, one_a_line: bool) -> list[tuple[Top, float]]:
    """The top with a header and without, each with its score, less any that `wanted` rules out."""
    if table.header is not None:
        return [(Top(0), 0)]
    rows = table.rows[:100]
    likely, lead = _above_lines(rows) if one_a_line else _above_a_table(rows)
    if table.marks_a_header:
        # Markdown needs a header, so people with none put their first entry there.
        plain = likely.header or recognised(rows[0].fields) or not any(map(str.islower, rows[0].filled()))
        likely, lead = (likely if likely.header else Top(1, rows[0]), _SURE) if plain else (Top(0), _UNSURE)
    other = Top(rows.index(likely.header)) if likely.header else Top(likely.start + 1, rows[likely.start])
    if wanted is None:
        return [(likely, 0), *([(other, -lead)] if lead < _SURE else [])]
    return [(likely if bool(likely.header) == wanted else other, 0)]


def _above_lines(rows: Sequence[Row]) -> tuple[Top, float]:
    """A written list seldom has a header, and `word` is a word too."""
    first, *_ = names = rows[0].filled()
    if recognised(names) > 1:
        return _above_a_table(rows)
    if len(rows) < 2 or len(names) > 1 or role_of(first) is not Role.WORD:
        return Top(0), _SURE
    if first[0].isupper() and not rows[1].filled()[0][0].isupper():
        return Top(1, rows[0]), _UNSURE
    return Top(0), _UNSURE if first.lower() in _SURE_NAMES or first[0].isupper() else _SURE


def _above_a_table(rows: Sequence[Row]) -> tuple[Top, float]:
    for place, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
        below = rows[place + 1 :]
        if all(map(is_placeholder, row.filled())) and not (below and recognised(below[0].fields)):
            return Top(place + 1, row), _SURE
        if recognised(row.fields) < 2 or not _only_preamble_above(rows, place):
            continue
        roles = set(map(role_of, row.filled()[:100]))
        plainly = len(roles) > 1 and not _SURE_NAMES.isdisjoint(map(str.lower, row.filled()))
        if plainly or not _lists_names(below):
            if below and _continues_header(below[0]):
                return Top(place + 2, max(row, below[0], key=_roles_named)), _SURE
            # `mot,word` may be an entry.
            translates = len(roles) == 1 and Role.LANGUAGE not in roles and len(row.filled()[0]) > 2
            return Top(place + 1, row), _UNSURE if translates else _SURE

    place = 0
    while place < min(_MOST_ROWS_ABOVE, len(rows) - 1) and _is_title(rows[place], rows[place + 1 :]):
        place += 1
    first, body = rows[place], rows[place + 1 :]
    if body and _heads_categories(first, body):
        return Top(place + 1, first, by_category=True), _SURE
    names = first.filled()
    if _names_a_column(first) and not _lists_names(body) and (body or len(names) == 1):
        # `pista,clue` may be an entry.
        return Top(place + 1, first), _SURE if role_of(names[0]) or names[-1][0].isupper() else _UNSURE
    if _differs(first, body):
        return Top(place + 1, first), _UNSURE
    return Top(place), _UNSURE if body and _might_be_names(first, body) else _SURE


def column(rows: Sequence[Row], number: int) -> list[str]:
    return [field for row in rows if number < len(row.fields) and (field := row.fields[number].strip())]


def _roles_named(row: Row) -> int:
    return sum(role_of(field) in (Role.WORD, Role.CLUE, Role.CATEGORY) for field in row.filled())


def _only_preamble_above(rows: Sequence[Row], place: int) -> bool:
    """Keeps `mot,word` in the middle of a French list from being taken for its header."""
    header = rows[place]
    if (
        place == 0
        or header.line > rows[place - 1].line + 1
        or {"word", "clue"} <= {field.lower() for field in header.filled()}
    ):
        return True
    return all(
        len(fields := row.filled()) != len(header.filled())
        or any(char in ":0123456789" for char in "".join(fields))
        for row in rows[:place]
    )


def _continues_header(row: Row) -> bool:
    fields = row.filled()
    in_brackets = all(field[0] in "([" and field[-1] in ")]" for field in fields)
    return in_brackets or (1 < len(fields) == recognised(fields) and fields[0].lower() in _SURE_NAMES)


def _lists_names(rows: Sequence[Row]) -> bool:
    """A list of languages has header-like rows all the way down."""
    return len(rows) > 1 and 2 * sum(recognised(row.fields) > 0 for row in rows) > len(rows)


def _names_a_column(row: Row) -> bool:
    """One known name is weak proof: `Woche,week` and `word,a unit of language` are entries."""
    fields = row.filled()
    if fields[0] in ("Word", "Term") and all(field[0].isupper() for field in fields):
        return True
    if not recognised(fields) or any(len(field.split()) > 3 for field in fields):
        return False
    return (
        len(fields) == 1
        or all(field[0].isupper() for field in fields)
        or not _SURE_NAMES.isdisjoint(map(str.lower, fields))
    )


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    fields = row.filled()
    widths = sorted(len(each.filled()) for each in below)
    usual = widths[len(widths) // 4]
    set_apart = below[0].line > row.line + 1 and (
        len(below) < 2 or below[1].line == below[0].line + 1 or len(below[0].filled()) == 1
    )
    if all(map(is_placeholder, fields)):
        return True
    if len(fields) > 1:
        return fields[0].endswith(":") and not below[-1].filled()[0].endswith(":")
    if usual == 1:
        return (
            set_apart and len(below) > 1 and (recognised(below[0].fields) > 0 or len(fields[0].split()) > 2)
        )
    return (
        set_apart
        or (usual > 2 and widths[0] > 1 and role_of(fields[0]) is not Role.WORD)
        or len(fields[0].split()) > 2
        or any(map(str.isdigit, fields[0]))
        or recognised(below[0].fields) > 0
    )


def _heads_categories(first: Row, body: Sequence[Row]) -> bool:
    names = first.filled()
    fields = [field for row in body for field in row.filled()]
    if len(names) < 2 or sum(len(field.split()) <= 3 and has_letter(field) for field in fields) < 0.9 * len(
        fields
    ):
        return False
    if 2 * sum(map(is_topic, names)) > len(names) and 2 * sum(map(is_topic, fields)) < len(fields):
        return True
    plurals = all(name[-1] in "sS" for name in names) and 2 * sum(
        field[-1] in "sS" for field in fields
    ) < len(fields)
    lower_below = sum(map(str.islower, fields)) >= 0.7 * len(fields)
    if recognised(names) or not all(name[0].isupper() for name in names):
        return False
    return (plurals or lower_below) if len(names) > 2 else (plurals and lower_below)


def _differs(first: Row, body: Sequence[Row]) -> bool:
    """Unlike the rest: alone, capitals over none, a name over numbers, or Latin over another script."""
    if len(body) < 3:
        return False
    names, below = first.filled(), [field for row in body for field in row.filled()]
    if len(names) == 1 and all(len(row.filled()) > 1 for row in body):
        return True
    if (
        len(names) > 1
        and all(name[0].isupper() for name in names)
        and not any(field[0].isupper() for field in below)
    ):
        return True
    for number, name in enumerate(first.fields[:50]):
        fields = column(body, number)
        if has_letter(name) and name.isascii() and len(fields) >= 3:
            if all(field.replace(".", "").isdigit() for field in fields):
                return True
            if len(first.fields) > 1 and all(
                max(field) > "\u036f" and has_letter(max(field)) for field in fields
            ):
                return True
    return False


def _might_be_names(first: Row, body: Sequence[Row]) -> bool:
    """A known name among unknown ones, or a capital over a column that has hardly any."""
    names = first.filled()
    if len(names) < 2 or any(len(name.split()) > 3 for name in names):
        return False
    if any(role_of(name) in (Role.WORD, Role.CLUE, Role.LANGUAGE) for name in names[:100]):
        return not _lists_names(body)
    columns = [column(body, number) for number in range(len(first.fields[:10]))]
    return all(name[0].isupper() for name in names) and any(
        len(fields) > 3 and 5 * sum(field[0].islower() for field in fields) > 4 * len(fields)
        for fields in columns
    )
