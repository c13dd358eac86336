"""Reads a generated list back, and says how that went."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from hangman_gui.importing.pipeline import read_file
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.reasons import Cause, ListError
from hangman_gui.words.word_list import Entry


class Verdict(NamedTuple):
    """`lost` has the runs of letters that are neither in the result nor reported as left out."""

    right: bool
    doubted: bool
    lost: set[str]


def judge(case, folder):
    """A refusal is a wrong reading. Any doubt counts against a right one. Only a fitting one excuses."""
    path = folder / f"list{case.suffix}"
    path.write_bytes(case.data)
    try:
        reading = read_file(path, ReadOptions())
    except ListError:
        return Verdict(False, False, set())
    faults = _faults(reading, case)
    doubts = [doubt for doubt in reading.doubts if not faults or _fits(doubt, reading, path, case)]
    return Verdict(not faults, bool(doubts), _lost(case, reading))


def _faults(reading, case):
    """The entries that are missing or should not be there. Only spaces and their order may differ.

    Where a list has no topics, its title may serve as the topic of all its words.
    """
    topics = {entry.category for entry in reading.entries}
    titled = len(topics) == 1 and not any(entry.category for entry in case.entries)
    read, meant = (
        Counter(Entry(*map(_evened, (e.word, e.clue, "" if titled else e.category, e.note))) for e in entries)
        for entries in (reading.entries, case.entries)
    )
    return (read - meant) + (meant - read)


def _fits(doubt, reading, path, case):
    """Whether a doubt names an entry that is wrong, or offers a reading that is nearer the truth."""
    if doubt.entries:
        return not {entry.word for entry in doubt.entries}.isdisjoint(e.word for e in _faults(reading, case))
    try:
        return _distance(read_file(path, doubt.other), case) < _distance(reading, case)
    except ListError:
        return False


def _distance(reading, case):
    words = {entry.word for entry in reading.entries} ^ {_evened(entry.word) for entry in case.entries}
    return len(words), _faults(reading, case).total()


def _evened(text):
    return " ".join(unicodedata.normalize("NFC", text).split())


def _runs(text):
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", text).lower())


def _lost(case, reading):
    """The keys of JSON and YAML, and the later fields of a column that was reported, are not judged."""
    causes = {skip.reason.cause for skip in reading.skipped}
    if case.shape == "nested" or Cause.UNUSED_COLUMN in causes:
        return set()
    lines = case.text.split("\n")
    reported = [lines[skip.line - 1] + " " + skip.text for skip in reading.skipped if skip.line <= len(lines)]
    kept = [*map(" ".join, reading.entries), *reported, *reading.columns.names, reading.title]
    return set(_runs(case.text)) - set(_runs(" ".join(kept)))
