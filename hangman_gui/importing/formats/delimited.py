"""Lines of fields between separators, with a spreadsheet's quoting."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise

from hangman_gui.words.limits import MOST_BYTES, Progress, unwatched
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.reasons import Doubt, Question

DITTO_MARKS = {'"', "〃", "”", "“", "''", "″", '-"-'}

_IN_BRACKETS = re.compile(r"\([^()\t]{0,200}+\)")
# An unclosed quote must not swallow the rest of the list.
_MOST_LINES_IN_A_ROW = 200
# Past its usual limit, a long clue would leave the quotes on every field of its row.
csv.field_size_limit(MOST_BYTES)


def split_outside_brackets(pattern: re.Pattern[str], line: str, most: int | None = None) -> list[str]:
    """As `pattern.split`, but what stands in round brackets stays together."""
    bare = _IN_BRACKETS.sub(lambda found: "(" * len(found[0]), line)
    cuts = [found.span() for found in islice(pattern.finditer(bare), most)]
    return [line[start:end] for (_, start), (end, _) in pairwise([(0, 0), *cuts, (len(line), 0)])]


class Records:
    """The rows of a delimited text. Each comes as the index of its first line, and its fields.

    With `join_lines` left open, quotes join lines unless those look like rows, which leaves a doubt.
    """

    def __init__(
        self, lines: Sequence[str], separator: str, join_lines: bool | None, progress: Progress = unwatched
    ) -> None:
        self._lines, self._separator, self._join_lines = lines, separator, join_lines
        self._progress = progress
        self.doubts: list[Doubt] = []
        # Applied to rows of three or more fields that have no quotes.
        self.mend: Callable[[list[str]], list[str]] | None = None

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        resume, fields = 0, [""]
        for place, line in enumerate(self._lines):
            if place % 2000 == 0:
                self._progress(place / len(self._lines))
            if place < resume or not line:
                continue
            if '"' in line and (quoted := self._quoted(place, fields)):
                fields, resume = quoted
            else:
                fields = line.split(self._separator)
                if "(" in line and self._separator != "\t":
                    fields = split_outside_brackets(re.compile(re.escape(self._separator)), line)
                if self.mend and len(fields) > 2:
                    fields = self.mend(fields)
            yield place, fields

    def _quoted(self, place: int, above: list[str]) -> tuple[list[str], int] | None:
        most = 1 if self._join_lines is False else _MOST_LINES_IN_A_ROW
        places = range(place, min(len(self._lines), place + most))
        reader = csv.reader(
            (self._lines[each].rstrip(" ") + "\n" for each in places),
            delimiter=self._separator,
            skipinitialspace=self._separator != " ",
            strict=True,
        )
        try:
            fields = next(reader)
        except csv.Error:  # The quote is part of the text.
            return None
        end = place + reader.line_num
        if end > place + 1 and self._join_lines is None and self._are_rows(self._lines[place:end], above):
            if not self.doubts and '"' not in self._lines[place].split(self._separator):  # A ditto mark
                self.doubts = [Doubt(Question.JOINED_LINES, ReadOptions(join_lines=True), self._lines[place])]
            return None
        return fields, end

    def _are_rows(self, lines: Sequence[str], above: list[str]) -> bool:
        """In running text a comma has a space after it; between fields it has one only if they all do."""
        spaced = len(above) > 1 and above[1].startswith(" ")
        needed = max(1, len(above) - 1)
        full = [
            line.count(self._separator) - (0 if spaced else line.count(self._separator + " ")) >= needed
            for line in lines
            if line.strip()
        ]
        return full[0] and 2 * sum(full[1:]) > len(full[1:])
