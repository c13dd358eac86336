"""How well a word is known, and when it comes back. It follows from the finished rounds, and is not stored.

The intervals are those of FSRS, the Free Spaced Repetition Scheduler. Times are in Unix seconds.
"""

from datetime import UTC, datetime, timedelta
from enum import IntEnum
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fsrs import Scheduler

_HOUR, _DAY = 3600, 86_400
_AFTER_A_MISS = 600
# A learner's day ends at four in the morning, and a word that was found rests for half a day at least.
_DAY_ENDS, _SHORTEST_REST = 4 * _HOUR, 12 * _HOUR
_MOST_CLEAN_MISSES = 2
_LEARNT_DAYS, _LONGEST_DAYS = 21, 365
# FSRS takes every win for a recall, but a shaky one may be guesswork.
_LONGEST_SHAKY_DAYS = 7


class Grade(IntEnum):
    """How a round went. The values are FSRS's ratings: Again, Hard, Good and Easy."""

    MISS = 1
    SHAKY = 2
    CLEAN = 3
    SPELT = 4


def grade_of(won: bool, spell: bool, aided: bool, misses: int, guesses_left: int) -> Grade:
    """A win is clean with no aid and few wrong guesses, and if it did not come close to a loss."""
    if not won:
        return Grade.MISS
    if spell:
        return Grade.SPELT
    is_clean = not aided and misses <= _MOST_CLEAN_MISSES and guesses_left > misses
    return Grade.CLEAN if is_clean else Grade.SHAKY


class Attempt(NamedTuple):
    """A finished round of a list. Format 1 kept no times, so its rounds are `at` 0."""

    list: str
    word: str
    position: int
    grade: Grade
    at: int
    studied: bool
    """Whether it was played in order to learn: in practice, or in Spell it."""


class Memory(NamedTuple):
    """What the attempts at one word come to. `grade` and `since` are of the last one that counted."""

    stability: float
    """The days after which the chance of knowing the word has fallen to 90%."""
    difficulty: float
    grade: Grade
    since: int
    due: int
    position: int
    """Where the word last stood in its list."""
    missed: bool
    studied: bool
    """These two tell whether any attempt so far was."""

    @property
    def learnt(self) -> bool:
        return self.stability >= _LEARNT_DAYS and self.grade >= Grade.CLEAN

    def is_due(self, now: float) -> bool:
        """A time far in the future came from a wrong clock, and must not hold the word back until then."""
        return now >= self.due or self.since > now + _DAY


def remembered(before: Memory | None, attempt: Attempt, utc_offset: int) -> Memory:
    """The memory of a word after one more attempt. Finding it again on the same day proves nothing."""
    _, _, position, grade, at, studied = attempt
    shift = utc_offset - _DAY_ENDS
    day, missed = (at + shift) // _DAY, grade is Grade.MISS
    if before is None:
        stability, difficulty, days = _reviewed(None, None, grade, 0)
    else:
        missed, studied = missed or before.missed, studied or before.studied
        is_soon = day == (before.since + shift) // _DAY or 0 <= at - before.since < _SHORTEST_REST
        if is_soon and Grade.MISS not in (grade, before.grade):
            return before._replace(position=position, studied=studied)
        waited = 0 if is_soon else max(0, day - (before.since + shift) // _DAY)
        stability, difficulty, days = _reviewed(before.stability, before.difficulty, grade, waited)
    if grade is Grade.SHAKY:
        days = min(days, _LONGEST_SHAKY_DAYS)
    due = at + _AFTER_A_MISS if grade is Grade.MISS else max((day + days) * _DAY - shift, at + _SHORTEST_REST)
    return Memory(stability, difficulty, grade, at, due, position, missed, studied)


@lru_cache(maxsize=4096)  # Most words have the same first few steps.
def _reviewed(
    stability: float | None, difficulty: float | None, grade: Grade, days_waited: int
) -> tuple[float, float, int]:
    """One step of FSRS: the new stability and difficulty, and the days until the word is due."""
    from fsrs import Card, Rating, State

    now = datetime.fromtimestamp(0, UTC)
    state = State.Learning if stability is None else State.Review
    card = Card(0, state, None, stability, difficulty, now, last_review=now - timedelta(days=days_waited))
    card, _ = _scheduler().review_card(card, Rating(grade), now)
    return card.stability or 0, card.difficulty or 0, (card.due - now).days


@cache
def _scheduler() -> "Scheduler":
    """It counts in whole days. Without fuzzing, the same rounds always give the same days."""
    from fsrs import Scheduler  # Slow to load.

    return Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=_LONGEST_DAYS, enable_fuzzing=False
    )
