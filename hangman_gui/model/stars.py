"""Stars: how well a round was won. They change neither its guesses nor its score."""

from collections.abc import Iterable, Iterator

from hangman_gui.engine.round import Round
from hangman_gui.engine.view import Outcome

MOST_STARS = 3
WITH_THE_CLUE = 1


def stars_of(state: Round, clue_asked: bool) -> int:
    """The stars that a finished round won, or the most that an unfinished one can still win."""
    if state.over and not state.won:
        return 0
    if clue_asked:
        return WITH_THE_CLUE
    helped = any(move.outcome is Outcome.REVEALED for move in state.moves)
    has_over_half_left = 2 * state.guesses_left > state.rules.guesses
    return MOST_STARS if has_over_half_left and not helped else 2


def streaks(stars: Iterable[int]) -> Iterator[int]:
    """The length of each streak, from the stars of rounds that come the latest first.

    The first is the streak that is going on, and may be 0. A win with the clue keeps a streak as it is.
    """
    length = 0
    for each in stars:
        if each == 0:
            yield length
            length = 0
        elif each > WITH_THE_CLUE:
            length += 1
    yield length
