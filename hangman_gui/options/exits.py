"""How the commands leave when something is wrong."""

import sys

from hangman_gui.words.reasons import ListError
from hangman_gui.words.tidying import tidy

BAD_INPUT = 2
INTERRUPTED = 130


class UsageError(Exception):
    """One line for the player."""


def complain(program: str, problem: object) -> None:
    """One line on standard error, where there is one. A file's name cannot send codes to the terminal."""
    if isinstance(problem, ListError):
        from hangman_gui.text.list_faults import refusal_line

        problem = refusal_line(problem)
    if sys.stderr:
        print(f"{program}: {tidy(str(problem))}", file=sys.stderr)
