"""Lists as people write them, each from a seed, with the entries that it should give."""

import csv
import io
import json
from itertools import count, zip_longest
from random import Random
from typing import NamedTuple
from xml.sax.saxutils import escape

import yaml

from hangman_gui.words.word_list import Entry
from tests.importing import office
from tests.importing.generated.material import HEADERS, HEADINGS, INSTRUCTIONS, SIGNATURES, TITLES, material

SIZES = (3, 5, 6, 8, 10, 10, 12, 15, 20, 20, 30, 50, 100, 250, 450)
MARKERS = (
    "{}. ",
    "{}. ",
    "{}) ",
    "{}.",
    "{} ",
    "{}-",
    "{} - ",
    "({}) ",
    "{}: ",
    "{}.\t",
    "{:>3}. ",
    "{:02}. ",
    "{}、",
)
BULLETS = ("- ", "* ", "• ", "•\t", "-", "☐ ", "→ ", "> ", "- [ ] ")
WRITTEN = (" - ", " - ", ": ", " = ", " – ", " — ", "\t", "=", " : ", " -> ")
OTHERS = (",", ", ", ";", "; ", " | ", "|", ":", " / ", "- ", "   ", "，")
HEADING_STYLES = ("# {}", "## {}", "{}:", "[{}]", "=== {} ===", "**{}**", "{}", "{}")


class Case(NamedTuple):
    """`text` is all that the file says. Topics are judged only if the entries have any."""

    shape: str
    suffix: str
    data: bytes
    text: str
    entries: list[Entry]


def compose(seed):
    random = Random(seed)
    shape = random.choice(_SHAPES)
    suffix, content, entries = shape(random, random.choice(SIZES))
    text, data = content if isinstance(content, tuple) else (content, _saved(random, content))
    return Case(shape.__name__, suffix, data, text, entries)


def plain(random, size):
    """One word a line, or all on one line, and nothing else."""
    entries = material(random, size, "none").entries
    between = random.choice(("\n", "\n", "\n", "\n", "\n\n", " ", ", ", ",", "; ", "\t"))
    if between == " ":
        entries = [entry for entry in entries if " " not in entry.word] or [Entry("elm")]
    return ".txt", between.join(entry.word for entry in entries), entries


def dressed_words(random, size):
    """One word a line, with numbers or bullets, headings and titles."""
    groups = _grouped(random, material(random, size, "none").entries)
    return _written(random, groups, lambda entries: [entry.word for entry in entries], marked=0.7)


def words_with_clues(random, size):
    entries = material(
        random, size, random.choice(("translation", "translation", "definition", "senses"))
    ).entries
    between = random.choice(
        (random.choice(WRITTEN), random.choice(WRITTEN), random.choice(OTHERS), _made_up(random))
    )
    if between.strip() in ",;" and between.strip():  # A writer would have quoted such a clue.
        entries = [entry._replace(clue=entry.clue.replace(between.strip(), "")) for entry in entries]
    if random.random() < 0.2 and len(entries) > 7:
        entries = [
            entry._replace(clue="") if n and random.random() < 0.15 else entry
            for n, entry in enumerate(entries)
        ]

    def lines(entries):
        return [entry.word + (between + entry.clue if entry.clue else "") for entry in entries]

    return _written(random, _grouped(random, entries), lines, marked=0.35)


def mixed_marks(random, size):
    """Each line has a mark of its own, and some have no clue."""
    entries = material(random, size, random.choice(("translation", "definition"))).entries
    missing = random.choice((0, 0.1, 0.3, 0.6))
    entries = [entry._replace(clue="") if random.random() < missing else entry for entry in entries]
    forms = random.sample(("{} - {}", "{}: {}", "{} = {}", "{} – {}", "{}\t{}", "{} ({})", "{}- {}"), 3)

    def lines(entries):
        return [random.choice(forms).format(*entry) if entry.clue else entry.word for entry in entries]

    return _written(random, _grouped(random, entries), lines, marked=0.5)


def aligned(random, size):
    """Clues lined up with spaces, tabs or dots."""
    entries = material(random, size, random.choice(("translation", "definition"))).entries
    width = max(len(entry.word) for entry in entries) + 3
    pad = random.choice(
        (
            lambda word: word.ljust(width),
            lambda word: word.ljust(width) + "- ",
            lambda word: word + "\t" * (width // 8 + 1 - len(word) // 8),
            lambda word: f"{word} ".ljust(width + 3, ".") + " ",
        )
    )
    return _written(
        random, _grouped(random, entries), lambda some: [pad(e.word) + e.clue for e in some], marked=0.2
    )


def clues_below(random, size):
    entries = material(random, max(6, size), random.choice(("translation", "definition"))).entries
    form = random.choice(
        ("{1}\n{2}", "{1}\n{2}\n", "{0}. {1}\n   {2}", "{0}. {1}\n{2}\n", "Word: {1}\nHint: {2}\n")
    )
    return ".txt", "\n".join(form.format(n, *entry) for n, entry in enumerate(entries, 1)), entries


def rows_of_words(random, size):
    entries = material(random, max(12, size), "none").entries
    between = random.choice((", ", ", ", ",", "\t", " ", " | ", "    ", " / ", "numbered"))
    if between == " ":
        entries = [entry for entry in entries if " " not in entry.word]
    width, numbers = random.randint(3, 9), count(1)

    def lines(entries):
        words = [entry.word for entry in entries]
        if between == "numbered":
            words = [f"{next(numbers)}. {word}" for word in words]
        return [
            between.replace("numbered", "\t").join(words[n : n + width]) for n in range(0, len(words), width)
        ]

    return _written(random, _grouped(random, entries, fewest=6), lines, marked=0)


def named_runs(random, size):
    groups = _grouped(
        random, material(random, max(12, min(size, 100)), "none").entries, always=True, fewest=4
    )
    text = "\n".join(f"{group[0].category}: {', '.join(entry.word for entry in group)}" for group in groups)
    return ".txt", text, [entry for group in groups for entry in group]


def table(random, size):
    entries = material(random, size, random.choice(("translation", "translation", "definition"))).entries
    header = random.choice((None, None, *HEADERS))
    if header and random.random() < 0.3:
        entries = [entry for group in _grouped(random, entries, always=True) for entry in group]
    rows = [list(entry[:2]) for entry in entries]
    names = list(header or ("", ""))
    if entries[0].category:
        rows, names = [[*row, e.category] for row, e in zip(rows, entries, strict=True)], [*names, "Topic"]
    if random.random() < 0.25:
        rows, names = (
            [[str(n), *row] for n, row in enumerate(rows, 1)],
            [random.choice(("No.", "#", "id", "")), *names],
        )
    if random.random() < 0.2:
        extra, values = random.choice(
            (("level", ("1", "2", "3")), ("pos", ("n.", "v.", "adj.")), ("seen", ("0", "12")))
        )
        rows, names = [[*row, random.choice(values)] for row in rows], [*names, extra]
        if extra == "pos":
            entries = [entry._replace(note=row[-1]) for entry, row in zip(entries, rows, strict=True)]
    return (*_as_a_file(random, [names, *rows] if header else rows, bool(header)), entries)


def topic_columns(random, size):
    groups = _grouped(random, material(random, max(12, size), "none").entries, always=True)
    columns = [[group[0].category, *(entry.word for entry in group)] for group in groups]
    rows = [list(row) for row in zip_longest(*columns, fillvalue="")]
    return (*_as_a_file(random, rows, True), [entry for group in groups for entry in group])


def side_by_side(random, size):
    entries = material(random, max(8, size), "translation").entries
    half, header = (len(entries) + 1) // 2, random.choice((None, *HEADERS[:7]))
    gap = [""] if not header or random.random() < 0.5 else []
    halves = zip_longest(entries[:half], entries[half:], fillvalue=Entry(""))
    rows = [[*left[:2], *gap, *right[:2]] for left, right in halves]
    return (
        *_as_a_file(random, [[*header, *gap, *header], *rows] if header else rows, True, markdown=False),
        entries,
    )


def nested(random, size):
    """JSON or YAML, with settings and labels beside the words."""
    clue_style = random.choice(("none", "translation", "definition"))
    groups = _grouped(random, material(random, size, clue_style).entries)
    word, clue = random.choice((("word", "clue"), ("term", "definition"), ("answer", "hint")))
    as_objects = random.random() < 0.5

    def listed(group):
        if as_objects:
            return [{word: entry.word} | ({clue: entry.clue} if entry.clue else {}) for entry in group]
        return [entry.word for entry in group] if clue_style == "none" else {e.word: e.clue for e in group}

    if len(groups) == 1:
        value = random.choice(
            (listed(groups[0]), {"title": "Mine", "tags": ["new", "hard"], "words": listed(groups[0])})
        )
    elif random.random() < 0.5:
        value = [
            {"name": group[0].category, "sounds": ["long a", "ch"], "words": listed(group)}
            for group in groups
        ]
    else:
        settings = random.choice(({}, {"settings": {"voice": "low", "tries": 3}}))
        value = settings | {group[0].category: listed(group) for group in groups}
    entries = [entry for group in groups for entry in group]
    if random.random() < 0.5:
        return ".json", json.dumps(value, ensure_ascii=False, indent=random.choice((None, 1))), entries
    return ".yaml", yaml.safe_dump(value, allow_unicode=True, sort_keys=False), entries


_SHAPES = (
    *[plain] * 4,
    *[dressed_words, words_with_clues, table] * 3,
    *(words_with_clues, mixed_marks, mixed_marks, aligned, clues_below, rows_of_words, rows_of_words),
    *(named_runs, topic_columns, side_by_side, nested, nested),
)


def _made_up(random):
    symbol = random.choice("#@~^*&%$+§_<>\\/:|=•")
    mark = symbol * random.randint(2 if symbol in "_+&" else 1, 3)
    return random.choice((mark, f" {mark} "))


def _grouped(random, entries, always=False, fewest=3):
    """The entries in one group, or in several that each have a topic."""
    number = min(random.randint(2, 4), len(entries) // fewest)
    if number < 2 or not (always or random.random() < 0.4):
        return [entries]
    bounds = [len(entries) * n // number for n in range(number + 1)]
    names = random.choice(HEADINGS)
    return [
        [e._replace(category=names[n]) for e in entries[bounds[n] : bounds[n + 1]]] for n in range(number)
    ]


def _written(random, groups, lines_of, marked):
    """A text or a Word document. `marked` is the chance that its lines have numbers or bullets."""
    lines = []
    if random.random() < 0.3:
        lines += [random.choice(TITLES), *random.choice(([], [""]))]
    if random.random() < 0.15 and len(groups[0]) > 5:
        lines += [random.choice(INSTRUCTIONS), ""]
    marker = random.choice(MARKERS + BULLETS) if random.random() < marked else ""
    heading, gap = random.choice(HEADING_STYLES), random.choice(([], [], [""]))
    for group in groups:
        if group[0].category:
            lines += [heading.format(group[0].category), *gap]
        if marker and random.random() < 0.15:  # Another day, another habit
            marker = random.choice(MARKERS[:3] + BULLETS[:3])
        lines += [marker.format(n) + line for n, line in enumerate(lines_of(group), 1)] + [""]
    if random.random() < 0.08 and len(groups[0]) > 5:
        lines += random.choice((*SIGNATURES, *([each] for each in INSTRUCTIONS[:4])))
    entries, text = [entry for group in groups for entry in group], "\n".join(lines)
    if random.random() < 0.1:
        body = "".join(office.paragraph(escape(line).replace("\t", "</w:t><w:tab/><w:t>")) for line in lines)
        return ".docx", (text, office.docx(body)), entries
    return ".txt", text, entries


def _as_a_file(random, rows, has_header, markdown=True):
    kind = random.choice(
        (",", ",", ";", "\t", "xlsx", "ods", "docx", "md" if has_header and markdown else ",")
    )
    if kind == "md":
        lines = ["| " + " | ".join(row) + " |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:])]
        return ".md", "\n".join(lines)
    if random.random() < 0.2 and kind != "docx":
        blank = [""] * len(rows[0])
        rows = [[random.choice(TITLES), *blank[1:]], *random.choice(([], [blank])), *rows]
    text, cells = "\n".join(map("\t".join, rows)), [list(map(escape, row)) for row in rows]
    if kind == "xlsx":
        cells = [["No" if cell == "#" else cell for cell in row] for row in cells]  # It would be an error.
        return ".xlsx", (text, office.xlsx(office.xlsx_rows(*cells)))
    if kind == "ods":
        return ".ods", (
            text,
            office.ods(office.ods_table(*("".join(map(office.ods_field, row)) for row in cells))),
        )
    if kind == "docx":
        return ".docx", (text, office.docx(office.docx_table(*cells)))
    written = io.StringIO()
    quoting = random.choice((csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL))
    csv.writer(written, delimiter=kind, quoting=quoting, lineterminator="\n").writerows(rows)
    return random.choice((".tsv" if kind == "\t" else ".csv", ".txt")), written.getvalue()


def _saved(random, text):
    line_end, encoding = (
        random.choice(("\n", "\r\n")),
        random.choice(("utf-8", "utf-8", "utf-8-sig", "utf-16")),
    )
    return text.replace("\n", line_end).encode(encoding)
