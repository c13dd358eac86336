"""The score of a match, and who has won it."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_gui.game.statuses import MatchScore
from hangman_gui.model.origins import Contest


class Turn(NamedTuple):
    """A finished turn. A loss has no stars, and no guesses left."""

    side: int
    stars: int
    guesses_left: int


def score_of(contest: Contest, finished: Sequence[Turn], turn: int, guesser: int) -> MatchScore:
    """The score at this `turn`, from the finished turns in their order."""
    if contest.words_each:
        return _by_stars(contest, finished, turn, guesser)
    return _to_a_target(contest, finished, turn, guesser)


def _by_stars(contest: Contest, finished: Sequence[Turn], turn: int, guesser: int) -> MatchScore:
    """Once each side has had its words, most stars win, then most guesses left. What is level is shared."""
    sides = range(len(contest.names))
    stars = tuple(sum(each.stars for each in finished if each.side == side) for side in sides)
    if len(finished) < contest.words_each * len(sides):
        return MatchScore(contest, stars, guesser, turn)
    totals = [
        (stars[side], sum(each.guesses_left for each in finished if each.side == side)) for side in sides
    ]
    winners = tuple(side for side in sides if totals[side] == max(totals))
    return MatchScore(
        contest, stars, guesser, turn, winners, tie_break=stars.count(max(stars)) > len(winners)
    )


def _to_a_target(contest: Contest, finished: Sequence[Turn], turn: int, guesser: int) -> MatchScore:
    """A match that version 1.1 began: the first to the target wins, once all have had as many turns."""
    sides = range(len(contest.names))

    def words_found(turns: Sequence[Turn]) -> tuple[int, ...]:
        return tuple(sum(each.stars > 0 for each in turns if each.side == side) for side in sides)

    in_whole_rounds = words_found(finished[: len(finished) - len(finished) % len(sides)])
    leaders = tuple(
        side for side in sides if 0 < contest.target <= in_whole_rounds[side] == max(in_whole_rounds)
    )
    winners = leaders if len(leaders) == 1 and len(finished) == turn else ()
    return MatchScore(contest, words_found(finished), guesser, turn, winners, tie_break=len(leaders) > 1)
