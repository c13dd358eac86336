"""The rules of the game, free of files, clocks, randomness and wording. See docs/python.md."""

from typing import TYPE_CHECKING

from hangman_gui.engine.round import Round
from hangman_gui.engine.rules import CLASSIC, STANDARD, Rules

if TYPE_CHECKING:
    from hangman_gui.engine.coach import Coach

__all__ = ["CLASSIC", "STANDARD", "Coach", "Round", "Rules"]


def __getattr__(name: str) -> object:
    """The coach loads on first use, so that it adds nothing to the window's start."""
    if name != "Coach":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from hangman_gui.engine.coach import Coach

    return Coach
