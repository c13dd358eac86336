import pytest

from hangman_gui.text.list_faults import refusal_line
from hangman_gui.words.reasons import ListError


def refused(words):
    return pytest.raises(ListError, check=lambda error: words in refusal_line(error))
