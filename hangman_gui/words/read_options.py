"""What a player can say about how a list is to be read. Apart from the readers, which are slow to load."""

from typing import NamedTuple

from hangman_gui.engine.languages import Language


class ReadOptions(NamedTuple):
    """None leaves a choice to the reader. Columns count from 1, and a clue column of 0 means no clues."""

    language: Language | None = None
    encoding: str | None = None
    word_column: int | None = None
    clue_column: int | None = None
