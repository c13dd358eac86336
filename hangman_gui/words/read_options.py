"""What a player can say about how a list is to be read.

It stands apart from the importer, which is slow to load.
"""

from typing import NamedTuple

from hangman_gui.engine.languages import Language

NO_COLUMN = 0
EVERY_COLUMN = -1
EVERY_SHEET = "*"  # No sheet may have this in its name.

# Separators that are not one fixed text.
NO_SEPARATOR = "none"
DASH = "dash"
SPACES = "spaces"
NEWLINE = "newline"
BRACKET = "bracket"
SCRIPT = "script"
NUMBER = "number"
# Separators that are awkward to type in a shell.
SPELLED_OUT = {"tab": "\t", "space": " ", "comma": ",", "semicolon": ";", "bar": "|"}
LONGEST_SEPARATOR = 20


class ReadOptions(NamedTuple):
    """The player's choices for reading one list. None leaves a choice to the reader.

    Columns count from 1. `join_lines` says whether text in quotes may run over the end of a line.
    """

    language: Language | None = None
    encoding: str | None = None
    word_column: int | None = None
    clue_column: int | None = None
    separator: str | None = None
    sheet: str | None = None
    header: bool | None = None
    join_lines: bool | None = None

    @property
    def are_for_a_file(self) -> bool:
        return any(choice is not None for choice in self[1:])

    @property
    def are_one_a_line(self) -> bool:
        return self.separator == NO_SEPARATOR and self.header is False

    def overruled_by(self, other: "ReadOptions") -> "ReadOptions":
        return self._replace(**{name: new for name, new in other._asdict().items() if new is not None})


ONE_A_LINE = ReadOptions(separator=NO_SEPARATOR, header=False)
"""The plain reading: each line is a word, and none is guessed to be a title or a heading."""
