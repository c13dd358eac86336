"""Figures about finished rounds."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hangman_gui.game.snapshot import Streak
from hangman_gui.storage.rounds import Record

_BEST_SCORES = 5


class Statistics(NamedTuple):
    played: int
    won: int
    streak: Streak
    best_scores: list[tuple[int, str]]
    wins_by_guesses_left: Counter[int]


def streak_of(wins_and_losses: str) -> Streak:
    runs = wins_and_losses.split("l")
    return Streak(len(runs[-1]), max(map(len, runs)))


def statistics(records: Sequence[Record], rules: str, evil: bool, list_key: str | None = None) -> Statistics:
    """For one set of rules, and for one list or all."""
    chosen = [
        each for each in records if (each.rules, each.evil) == (rules, evil) and list_key in (None, each.list)
    ]
    wins = [each for each in chosen if each.won]
    scores = sorted({(each.score, each.word) for each in wins if each.score is not None}, reverse=True)
    streak = streak_of("".join("w" if each.won else "l" for each in chosen))
    return Statistics(
        len(chosen), len(wins), streak, scores[:_BEST_SCORES], Counter(each.guesses_left for each in wins)
    )
