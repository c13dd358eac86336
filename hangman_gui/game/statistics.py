"""Figures about finished rounds, each defined once. Rounds come the latest first."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from hangman_gui.model.played import DayResult, Record, Result
from hangman_gui.model.stars import streaks
from hangman_gui.words.word_list import Entry

_BEST_SCORES = 5
_MILESTONES = (3, 7, 14, 30, 50, 100, 200)


class Statistics(NamedTuple):
    """The figures of the Statistics dialog."""

    played: int
    won: int
    stars: int
    streak: int
    best_streak: int
    best_scores: list[tuple[int, str]]
    wins_by_guesses_left: Counter[int]


def current_streak(stars: Iterable[int]) -> int:
    return next(streaks(stars))


def daily_streaks(days: Mapping[date, DayResult], today: date) -> Iterator[int]:
    """A day that was not played on time counts as lost, except for today, which still can be."""
    stars = {day: result.stars for day, result in days.items() if not result.late}
    last = today if today in stars else today - timedelta(days=1)
    span = (last - min(stars, default=today)).days + 1
    return streaks(stars.get(last - timedelta(days=back), 0) for back in range(span))


def next_milestone(streak: int) -> int:
    """The next length of a daily streak that is worth aiming at."""
    return next((each for each in _MILESTONES if each > streak), (streak // 365 + 1) * 365)


def missed_words(records: Sequence[Record]) -> list[Entry]:
    """Those whose latest round was lost."""
    latest: dict[tuple[str, str], Record] = {}
    for each in records:
        latest.setdefault((each.language, each.entry.word), each)
    return [each.entry for each in latest.values() if each.result is Result.LOST]


def statistics(records: Sequence[Record]) -> Statistics:
    stars = [each.stars for each in records]
    wins = [each for each in records if each.result is Result.WON]
    scores = sorted({(each.score, each.entry.word) for each in wins if each.score is not None}, reverse=True)
    return Statistics(
        len(records),
        len(wins),
        sum(stars),
        current_streak(stars),
        max(streaks(stars)),
        scores[:_BEST_SCORES],
        Counter(each.guesses_left for each in wins),
    )
