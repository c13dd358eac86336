"""Which mark divides the lines of a text, if most of them bear one out."""

import re
from collections import Counter
from statistics import fmean

from hangman_gui.importing.interpreting.traits import (
    NOT_LATIN,
    SUSPICIOUS,
    difference,
    is_a_run,
    is_capitalised,
    is_foreign,
    is_sentence,
    most,
)
from hangman_gui.importing.notes import BEFORE_A_NOTE, ENDING_AFTER_A_COMMA, split_word
from hangman_gui.words.read_options import BRACKET, DASH, NUMBER, SCRIPT, SPACES

WRITTEN = re.compile(
    r"\t+|(?<!,) [-–—=]+>? | ?[—→⇒=]>? ?| ?: |：|<?->|(?<=[^\s,])- (?!(?:und|oder|and|or|og|och) )"
)
"""What people type between a word and its clue. It may differ from line to line."""

DIVIDED = re.compile(rf"{WRITTEN.pattern}|[,;]\S|\|")
"""A mark that shows a line to have several fields."""

WITH_AN_ASIDE = re.compile(r"([^()]+) \(([^()]++)\)")
"""A word, and something in brackets after it."""

_LEADING = ("a", "to", "the", "der", "die", "das", "le", "la", "les", "un", "une", "el", "los", "las", "il")
AFTER_THE_FIRST_WORD = re.compile("".join(f"(?<!^{word})" for word in _LEADING) + r"\s+")
"""The space after the first word of a line, and after any article in front of that."""

BETWEEN_WORDS = re.compile(r"[,;]?\s+|[,;](?!\d)")
"""What divides a row of single words. A comma or semicolon is no part of the word before it."""

SPREADSHEET = ("\t", ",", ";", "|")
"""These may repeat in a line, and quotes protect them."""

_SYMBOL = r"[-#$%&*+/:<=>@\\^_|~¦§¬·»،؛‐-―•…←-⋿─-➿、，：；＝｜／～]"
_LATIN, _EAST_ASIAN = "[A-Za-zÀ-ž]", "[\u3041-\ud7ff]"
_SYMBOLS = re.compile(rf"(?<=\S) *+({_SYMBOL}++|\.{{2,}}+) *+(?=\S)")
_PATTERNS = {
    DASH: WRITTEN,
    SPACES: re.compile(rf"(?<=[^\s,;])(?<!{_SYMBOL})(?: {{2,}}+|\u3000++)(?!{_SYMBOL}+ )(?=\S)"),
    BRACKET: re.compile(rf"{BEFORE_A_NOTE}| ?(?=[(（][^()]++[)）]$)"),
    SCRIPT: re.compile(
        rf"""(?<={NOT_LATIN})[ -](?={_LATIN}) | (?<={_LATIN})[ -](?={NOT_LATIN})
            | (?<={_EAST_ASIAN})(?={_LATIN}{{3}}) | (?<={_LATIN}{{3}})(?={_EAST_ASIAN})""",
        re.VERBOSE,
    ),
    NUMBER: re.compile(r"(?<=\S)\s++(?=\d[\d.,]*+$)"),
    " ": re.compile(r"\s+"),
    ". ": re.compile(r"(?<=\S{3})\. (?=\S++ )"),
    "? ": re.compile(r"(?<=\?) ++(?=[^\W\d][^?]*+$)"),
    "..": re.compile(r"(?<=[^.])\.{2,}+"),
}
# Marks that words and sentences have in them too. Each divides only a file in which this share has it.
_EVERYDAY = {
    **dict.fromkeys((", ", "; ", "，", "、", "،", "؛", "；"), 0.6),
    **dict.fromkeys(("/", "…", "..", ". ", "? ", "–", "·", "()", NUMBER), 0.75),
}
# These join the parts of one word more often than they divide two, so the two sides must differ as well.
_JOINING = ("-", "‐", "‑", "_", "&", "+")
_IN_SENTENCES = (", ", "-", ". ", "? ", "/", "，", "、", "،", NUMBER)
_ENCLOSED = re.compile(
    r"""\([^()]*+\)|\[[^\[\]]*+\]|"[^"]*+"|</?\w[^<>]*+>|&\w++;|(?<= )/[^/\s]++/|://\S++"""
)


def pattern_of(separator: str) -> re.Pattern[str]:
    return _PATTERNS.get(separator) or re.compile(rf"(?<=.){re.escape(separator)}")


def separator_for(mark: str) -> str:
    """The option that cuts at one of the marks that `marks_in` finds."""
    return {", ": ",", "; ": ";", "()": BRACKET}.get(mark, mark)


def marks_in(line: str) -> dict[str, int]:
    """Every mark that could divide a line, with the place where it first stands.

    A comma or semicolon with a space after it counts as another mark than one without: programs write the
    second kind, and people the first. `()` stands for brackets around all the rest of the line.
    """
    if line.isalpha() and line.isascii():
        return {}
    bare = _ENCLOSED.sub(_blanked, ENDING_AFTER_A_COMMA.sub(_blanked, line))
    places: dict[str, int] = {}
    for found in _SYMBOLS.finditer(bare):
        places.setdefault(".." if found[1][0] == "." else found[1], found.start())
    for found in re.finditer(r"[,;] ?|\t|\|", bare):
        places.setdefault(found[0], found.start())
    for name in (DASH, SPACES, SCRIPT, NUMBER, ". ", "? "):
        if (match := _PATTERNS[name].search(bare)) and match.start():
            places[name] = match.start()
    if match := _PATTERNS[BRACKET].search(line):
        is_an_aside = re.fullmatch(r"[(（][^()]++[)）]", line[match.end() :])
        places["()" if is_an_aside else BRACKET] = match.start()
    return places


def borne_out(lines: list[str], usual: str | None = None) -> str | None:
    """The separator that divides most of these lines. `usual` is the one that the file's suffix promises."""
    if len(lines) == 1:
        return _in_one_line(lines[0].strip())
    tally = _Tally(lines, usual)
    shares = tally.shares
    if shares.get("\t", 0) >= max(0.5, shares.get(DASH, 0) - 0.1):
        return "\t"
    if shares.get(DASH, 0) >= 0.85:
        shares.pop(SCRIPT, None)  # Before a dash, a second script says how the word sounds.
    if NUMBER in shares and 2 * len({_PATTERNS[NUMBER].split(line)[0] for line in lines}) <= len(lines):
        del shares[NUMBER]  # Only their numbers tell `Week 1` from `Week 2`.
    deliberate = [mark for mark in shares if _is_deliberate(mark, lines) and shares[mark] >= _enough(mark)]
    everyday = [
        mark
        for mark in shares
        if shares[mark] >= _enough(mark)
        and (mark in _EVERYDAY or (mark in _JOINING and _sides_differ(lines, mark)))
    ]
    if not deliberate:
        return separator_for(tally.earliest(everyday)) if everyday else None
    found = tally.earliest(deliberate)
    # A mark that is in many more lines, and ahead of this one, shows that this one is part of some clues.
    ahead = [
        mark
        for mark in everyday
        if shares[mark] > shares[found] + 0.2 and tally.rank(mark) < tally.rank(found)
    ]
    return separator_for(tally.earliest(ahead) if ahead else found)


class _Tally:
    """The marks of some lines, and in `shares` how many of the lines have each."""

    def __init__(self, lines: list[str], usual: str | None) -> None:
        self._lines, self._usual = lines, usual
        self._marks = [marks_in(line.strip()) for line in lines]
        counts = Counter(mark for marks in self._marks for mark in marks)
        self.shares = {mark: count / len(lines) for mark, count in counts.items()}

    def rank(self, mark: str) -> float:
        """How many other marks come before it in a line, on average."""
        having = [marks for marks in self._marks if mark in marks]
        return fmean(sum(place < marks[mark] - 1 for place in marks.values()) for marks in having)

    def earliest(self, candidates: list[str]) -> str:
        """The first in a line of those that divide about the most lines, since a clue may hold any mark."""
        best = max(self.shares[mark] for mark in candidates)
        finalists = [mark for mark in candidates if self.shares[mark] >= best - 0.15]
        if ";" in finalists and self.shares[";"] >= self.shares.get(",", 0) and _are_even(self._lines, ";"):
            finalists = [mark for mark in finalists if mark != ","]  # Then commas part the forms of a word.
        if self._usual in finalists:
            return self._usual
        return min(finalists, key=lambda mark: (self.rank(mark), mark != DASH, -len(mark)))


def _is_deliberate(mark: str, lines: list[str]) -> bool:
    """Whether it can only have been put there to divide. `&` is in `1&elm&tree`, not in `salt & pepper`."""
    if mark in ("&", "+"):
        return not most(lambda line: f" {mark} " in line, lines)
    return mark not in _EVERYDAY and mark not in _JOINING


def _enough(mark: str) -> float:
    """The share of the lines that must have a mark."""
    if mark in (*SPREADSHEET, DASH):
        return 0.5
    return 0.75 if mark in _JOINING else _EVERYDAY.get(mark, 0.51)


def start_of(line: str) -> str:
    """What stands before the first mark that a sentence would not have."""
    places = [place for mark, place in marks_in(line).items() if mark not in _IN_SENTENCES]
    return line[: min(places, default=len(line))]


def in_some_lines(lines: list[str]) -> str | None:
    """The mark before the clues of a list in which only some words have one.

    The other lines bear it out by being like what stands before it. `Alien: Covenant` is a title.
    """
    divided = [parts for line in lines if len(parts := WRITTEN.split(line.strip(), maxsplit=1)) > 1]
    if any(word and not _is_a_title(word, clue) for word, clue in divided):
        return DASH
    changes = [line for line in lines if (found := _PATTERNS[SCRIPT].search(line)) and found[0] == " "]
    foreign = most(lambda line: is_foreign(line.strip()[:1]), lines)
    if len(changes) > 1 and all(is_foreign(line.strip()[:1]) == foreign for line in changes):
        return SCRIPT
    asides = [found for line in lines if (found := WITH_AN_ASIDE.fullmatch(line.strip()))]
    translated = [aside for aside in asides if is_foreign(aside[1]) != is_foreign(aside[2])]
    explained = any(is_sentence(aside[2]) for aside in asides)
    return DASH if explained or any(not split_word(aside[0])[1] for aside in translated) else None


def _in_one_line(line: str) -> str | None:
    """The mark between the many words of a single line, or else between its one word and its clue."""
    marks = marks_in(line)
    names = [separator_for(mark) for mark in marks if mark not in (SCRIPT, NUMBER, "()", BRACKET, ". ")]
    pieces = {name: pattern_of(name).split(line) for name in names}
    for name in sorted(pieces, key=lambda name: (name in _JOINING, -len(pieces[name]))):
        if is_a_run(pieces[name]) and (len(pieces[name]) > max(4, line.count(" ")) or name not in _JOINING):
            return name
    return next((name for name in ("\t", DASH, *SPREADSHEET, BRACKET) if name in (*names, *marks)), None)


def _is_a_title(start: str, rest: str) -> bool:
    """Whether the two sides of a mark are in the case of a title, such as that of a film."""
    if start[:1].islower() or not is_capitalised(rest) or is_foreign(start) != is_foreign(rest):
        return False
    return not most(str.islower, rest.split())


def _blanked(found: re.Match[str]) -> str:
    """Text of the same length that holds no mark, and is of no script."""
    return "\ufffc" * len(found[0])


def _are_even(lines: list[str], mark: str) -> bool:
    return Counter(line.count(mark) for line in lines).most_common(1)[0][1] >= 0.75 * len(lines)


def _sides_differ(lines: list[str], mark: str) -> bool:
    sides = [line.split(mark, 1) for line in lines if mark in line]
    return difference([word.strip() for word, _ in sides], [clue.strip() for _, clue in sides]) >= SUSPICIOUS
