"""A text as its bare keys, for comparisons that overlook case, marks, spaces and punctuation."""

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.letters import cells


def spelling(text: str, alphabet: Alphabet) -> list[str]:
    """The keys of each cell that has any."""
    return [keys for cell in cells(text) if (keys := alphabet.keys_of(cell))]
