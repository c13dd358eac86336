"""A finished round, move by move, beside what the coach would have done."""

from enum import Enum, auto
from typing import NamedTuple

from hangman_gui.engine import evil
from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.coach import Advice, Adviser
from hangman_gui.engine.letters import Key
from hangman_gui.engine.round import Round
from hangman_gui.engine.solving import attempt_of
from hangman_gui.engine.view import Move, Outcome, View, miss_cost


class Why(Enum):
    """What speaks for the coach's letter, where the player's was the likelier."""

    CHEAPER_MISS = auto()
    TELLS_MORE = auto()
    LOOKS_AHEAD = auto()


class Step(NamedTuple):
    """One move beside the coach's. The chances are None where no word of the list fitted."""

    before: View
    move: Move
    fitting: int
    chance: float | None
    coach_key: Key
    coach_chance: float | None
    why: Why | None


class Review(NamedTuple):
    """The player's moves, and how the round ended for the player and for the coach."""

    steps: tuple[Step, ...]
    player: View
    coach: View


def review(finished: Round, words: list[str], guesses_lost: int = 0) -> Review:
    """`guesses_lost` were gone before the first move, for the coach as for the player."""
    adviser = Adviser(words, finished.rules, finished.alphabet)
    start = Round(finished.word, finished.rules, list_alphabet=finished.alphabet, guesses_lost=guesses_lost)

    def advice_for(view: View) -> Advice:
        return adviser.advise(view.pattern, view.guessed, view.guesses_left, view.partly)

    steps = []
    state = start
    for move in finished.moves:
        advice = advice_for(state.view)
        chance = _chance_of(move.attempt, advice, state.alphabet) if move.attempt else advice.chance(move.key)
        coachs = advice.key, advice.chance(advice.key), _why(advice, move, state.view)
        steps.append(Step(state.view, move, advice.fitting, chance, *coachs))
        state = state.replay([move])

    coached = start
    while not coached.over:
        coached = coached.guess(advice_for(coached.view).key)
    return Review(tuple(steps), finished.view, coached.view)


def _why(advice: Advice, move: Move, view: View) -> Why | None:
    if move.outcome not in (Outcome.HIT, Outcome.MISS):
        return None
    if (advice.chance(advice.key) or 0) >= (advice.chance(move.key) or 0):
        return None
    if miss_cost(advice.key, view.rules, view.alphabet) < miss_cost(move.key, view.rules, view.alphabet):
        return Why.CHEAPER_MISS
    return Why.TELLS_MORE if advice.words_left(advice.key) < advice.words_left(move.key) else Why.LOOKS_AHEAD


def _chance_of(attempt: str, advice: Advice, alphabet: Alphabet) -> float | None:
    others = evil.without(advice.candidates, advice.family, [attempt_of(attempt, alphabet)])
    return 1 - others.bit_count() / advice.fitting if advice.family else None
