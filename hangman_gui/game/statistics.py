"""Figures about finished rounds."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hangman_gui.storage.rounds import Record

_BEST_SCORES = 5


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    best_scores: list[tuple[int, str]]
    wins_by_guesses_left: Counter[int]


def statistics(records: Sequence[Record], rules: str, evil: bool, list_key: str | None = None) -> Statistics:
    """For one set of rules, and for one list or all."""
    chosen = [
        each for each in records if (each.rules, each.evil) == (rules, evil) and list_key in (None, each.list)
    ]
    wins = [each for each in chosen if each.won]
    scores = sorted({(each.score, each.word) for each in wins if each.score is not None}, reverse=True)
    runs = [len(run) for run in "".join("w" if each.won else " " for each in chosen).split(" ")]
    return Statistics(
        len(chosen),
        len(wins),
        runs[-1],
        max(runs),
        scores[:_BEST_SCORES],
        Counter(each.guesses_left for each in wins),
    )
