"""One round. It never changes: a move makes a new one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property

from hangman_gui.engine import evil
from hangman_gui.engine.alphabet import Alphabet, Choose
from hangman_gui.engine.candidates import Candidates
from hangman_gui.engine.letters import Key, cells, has_letter, is_letter, is_right_to_left
from hangman_gui.engine.rules import STANDARD, Rules
from hangman_gui.engine.view import Move, Outcome, Pattern, View, miss_cost

_POINTS_PER_DISTINCT_LETTER = 4
_POINTS_PER_CELL = 3


@dataclass(frozen=True)
class Round:
    """A secret word and the moves made on it. Only the members in docs/python.md are public."""

    word: str
    rules: Rules = STANDARD
    _: KW_ONLY
    list_alphabet: Alphabet | None = None
    moves: tuple[Move, ...] = ()
    last: Move | None = None
    guesses_lost: int = 0
    resigned: bool = False
    # In evil mode, the words that the secret may be swapped for.
    rivals: Candidates | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not has_letter(self.word):
            raise ValueError(f"{self.word!r} has no letter to guess")

    @cached_property
    def alphabet(self) -> Alphabet:
        return self.list_alphabet or Alphabet.for_secret(self.word)

    @property
    def guessed(self) -> str:
        """The letters guessed or revealed, in order."""
        return "".join(move.key for move in self.moves)

    @property
    def guesses_left(self) -> int:
        return max(0, self.rules.guesses - self.guesses_lost)

    @cached_property
    def pattern(self) -> Pattern:
        return pattern_of(self.word, self.guessed, self.alphabet)

    @property
    def progress(self) -> str:
        """The word so far, with `*` for each hidden cell."""
        return starred(self.pattern)

    @property
    def won(self) -> bool:
        return None not in self.pattern

    @property
    def over(self) -> bool:
        return self.won or self.resigned or self.guesses_left == 0

    @property
    def length(self) -> int:
        return sum(1 for cell in cells(self.word) if self.alphabet.keys_of(cell))

    @property
    def score(self) -> int | None:
        """The score of a win, under rules that have one."""
        if not (self.won and self.rules.scored):
            return None
        distinct = len(self.alphabet.keys_in(self.word))
        return self.guesses_left + _POINTS_PER_DISTINCT_LETTER * distinct + _POINTS_PER_CELL * self.length

    @property
    def view(self) -> View:
        return View(
            rules=self.rules,
            alphabet=self.alphabet,
            pattern=self.pattern,
            right_to_left=is_right_to_left(next(filter(is_letter, self.word))),
            moves=self.moves,
            last=self.last,
            guesses_left=self.guesses_left,
            won=self.won,
            score=self.score,
            word=self.word if self.over else None,
        )

    def guess(self, text: str) -> Round:
        """The round after guessing a letter. Any other text, or a repeat, costs nothing."""
        if self.over:
            return self
        key = self.alphabet.typed(text)
        if key is None:
            return replace(self, last=Move(Outcome.INVALID))
        if key not in self.alphabet.keys:
            return replace(self, last=Move(Outcome.FOREIGN, key))
        if key in self.guessed:
            return replace(self, last=Move(Outcome.REPEAT, key))
        word = self._word_after(key, must_hold=False)
        if key in self.alphabet.keys_in(word):
            return self._with(Move(Outcome.HIT, key), 0, word)
        return self._with(Move(Outcome.MISS, key), miss_cost(key, self.rules, self.alphabet), word)

    def help(self, choose: Choose) -> Round:
        """The round after buying a letter. `choose(n)` gives an index below n, as `random.randrange` does."""
        if self.over:
            return self
        cost = self.rules.help_cost
        if cost is None:
            return replace(self, last=Move(Outcome.NO_HELP))
        if self.guesses_left < cost:
            return replace(self, last=Move(Outcome.TOO_FEW_GUESSES))
        hidden = [cell for cell, shown in zip(cells(self.word), self.pattern, strict=True) if shown is None]
        missing = list(dict.fromkeys("".join(map(self.alphabet.keys_of, hidden))))
        key = missing[choose(len(missing))]
        return self._with(Move(Outcome.REVEALED, key), cost, self._word_after(key, must_hold=True))

    def resign(self) -> Round:
        return self if self.over else replace(self, resigned=True, last=None)

    def replay(self, moves: Iterable[Move]) -> Round:
        """The round after these moves, each checked against the word. Raises ValueError if one is untrue."""
        state = self
        for move in moves:
            after = state.guess(move.key)
            if move.outcome is Outcome.REVEALED and after.moves[len(state.moves) :] == (
                Move(Outcome.HIT, move.key),
            ):
                after = state._with(move, state.rules.help_cost or 0, state.word)
            if after.moves != (*state.moves, move):
                raise ValueError(f"{move} cannot follow {state.guessed!r}")
            state = after
        return state

    def _word_after(self, key: Key, must_hold: bool) -> str:
        if self.rivals is None:
            return self.word
        return evil.dodge(self.rivals, self.word, self.pattern, self.guessed, key, must_hold)

    def _with(self, move: Move, cost: int, word: str) -> Round:
        moves = (*self.moves, move)
        return replace(self, word=word, moves=moves, last=move, guesses_lost=self.guesses_lost + cost)


def pattern_of(word: str, guessed: Iterable[Key], alphabet: Alphabet) -> Pattern:
    known = set(guessed)
    return tuple(
        None if (keys := alphabet.keys_of(cell)) and known.isdisjoint(keys) else cell for cell in cells(word)
    )


def starred(pattern: Pattern) -> str:
    return "".join("*" if cell is None else cell for cell in pattern)
