"""Reads a generated list back, and says how that went."""

import re
import unicodedata
from typing import NamedTuple

from hangman_gui.importing.pipeline import read_file
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.reasons import Cause, ListError


class Verdict(NamedTuple):
    """`lost` has the runs of letters that are neither in the result nor reported as left out."""

    right: bool
    doubted: bool
    lost: set[str]


def judge(case, folder):
    """A refusal is a wrong reading. A doubt about the language alone does not excuse a wrong one."""
    path = folder / f"list{case.suffix}"
    path.write_bytes(case.data)
    try:
        reading = read_file(path, ReadOptions())
    except ListError:
        return Verdict(False, False, set())
    topics = any(entry.category for entry in case.entries)
    right = _comparable(reading.entries, topics) == _comparable(case.entries, topics)
    doubts = [doubt for doubt in reading.doubts if right or not doubt.other.language]
    return Verdict(right, bool(doubts), _lost(case, reading))


def _comparable(entries, topics):
    return sorted(
        (unicodedata.normalize("NFC", entry.word), _runs(entry.clue), entry.category if topics else "")
        for entry in entries
    )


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
