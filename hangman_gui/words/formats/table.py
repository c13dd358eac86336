"""What every reader gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hangman_gui.engine.languages import Language
from hangman_gui.words.tidying import Skip


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    category: str = ""


@dataclass
class Table:
    """Rows that hold something. `header` is None while it may still be among the rows."""

    rows: list[Row] = field(default_factory=list)
    header: Sequence[str] | None = None
    skipped: list[Skip] = field(default_factory=list)
    title: str = ""
    language: Language | None = None
