"""One round of hangman. It never changes: a move makes a new one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property

from hangman_gui.engine import evil
from hangman_gui.engine.alphabet import Alphabet, Choose
from hangman_gui.engine.candidates import Candidates, Family
from hangman_gui.engine.letters import ABBREVIATION_SIGNS, Key, cells, has_letter, is_letter, is_right_to_left
from hangman_gui.engine.rules import STANDARD, Rules
from hangman_gui.engine.solving import Attempt, attempt_of
from hangman_gui.engine.spelling import spelling
from hangman_gui.engine.view import Move, Outcome, Partly, Pattern, View, miss_cost

_POINTS_PER_DISTINCT_LETTER = 4
_POINTS_PER_CELL = 3
_UNFITTING = (Outcome.WRONG_LENGTH, Outcome.AGAINST_THE_BOARD)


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
    # In evil mode, the secrets that it has had, and the words that it may still be swapped for.
    dodged: tuple[str, ...] = ()
    rivals: Candidates | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        # Before edition 3 these signs were letters, so a stored round may have nothing else.
        signs = set(self.word).intersection(ABBREVIATION_SIGNS)
        if not (has_letter(self.word) or (signs and self.list_alphabet and self.list_alphabet.edition < 3)):
            raise ValueError(f"{self.word!r} has no letter to guess")

    @cached_property
    def alphabet(self) -> Alphabet:
        return self.list_alphabet or Alphabet.for_secret(self.word).for_text()

    @cached_property
    def given(self) -> Key:
        """The letter that shows from the start, if any."""
        if not self.rules.first_letter:
            return ""
        first = spelling(self.word, self.alphabet)[0][0]
        would_finish = None not in pattern_of(self.word, first, self.alphabet)
        return "" if would_finish else first

    @property
    def guessed(self) -> str:
        """The letters given, guessed or revealed, in order."""
        return self.given + "".join(move.key for move in self.moves)

    @property
    def guesses_left(self) -> int:
        return max(0, self.rules.guesses - self.guesses_lost)

    @cached_property
    def pattern(self) -> Pattern:
        if self.moves and self.moves[-1].outcome is Outcome.SOLVED:
            return cells(self.word)
        return pattern_of(self.word, self.guessed, self.alphabet)

    @cached_property
    def partly(self) -> Partly:
        guessed = set(self.guessed)
        return tuple(
            self.alphabet.known_part(cell, guessed) if shown is None else None
            for cell, shown in zip(cells(self.word), self.pattern, strict=True)
        )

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
            partly=self.partly,
            right_to_left=is_right_to_left(next(filter(is_letter, self.word), self.word[0])),
            given=self.given,
            moves=self.moves,
            last=self.last,
            guesses_left=0 if self.resigned else self.guesses_left,
            won=self.won,
            score=self.score,
            word=self.word if self.over else None,
            gave_up=self.resigned,
            dodged=self.dodged if self.over else (),
            all_capitals=self.word.isupper() and self.length > 1,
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
        keys = dict.fromkeys("".join(map(self.alphabet.keys_of, hidden)))
        missing = [key for key in keys if key not in self.guessed]
        key = missing[choose(len(missing))]
        return self._with(Move(Outcome.REVEALED, key), cost, self._word_after(key, must_hold=True))

    def solve(self, text: str) -> Round:
        """The round after trying the whole word. An attempt that cannot be right costs nothing."""
        if self.over:
            return self
        attempt = attempt_of(text, self.alphabet)
        if any(attempt.letters == earlier.letters for earlier in self._attempts):
            return replace(self, last=Move(Outcome.REPEATED_WORD, attempt=text))
        right = attempt.spells(self.word)
        if not right and not attempt.fits(self.view):
            outcome = Outcome.AGAINST_THE_BOARD if attempt.has_the_length(self.view) else Outcome.WRONG_LENGTH
            return replace(self, last=Move(outcome, attempt=text))
        word = self.word
        if right and self.rivals:
            word = evil.any_word(self.rivals, self._rivals_left(self.rivals, attempt), word)
        if right and word == self.word:
            return self._with(Move(Outcome.SOLVED, attempt=text), 0, word)
        return self._with(Move(Outcome.WRONG_WORD, attempt=text), self.rules.vowel_cost, word)

    def for_text(self) -> Round:
        """A new round as the terminal plays it, where a Korean letter reveals whole syllables."""
        alphabet, rivals = self.alphabet.for_text(), self.rivals
        plain = replace(self, list_alphabet=alphabet, rivals=None)
        if rivals is None or (self.rules.first_letter and not plain.given):  # A swap would show a letter.
            return plain
        return replace(plain, rivals=Candidates(rivals.words, len(self.pattern), alphabet))

    def resign(self) -> Round:
        return self if self.over else replace(self, resigned=True, last=None)

    def replay(self, moves: Iterable[Move]) -> Round:
        """The round after these moves, each checked against the word. Raises ValueError if one is untrue."""
        state = self
        for move in moves:
            after = state.solve(move.attempt) if move.attempt else state.guess(move.key)
            is_a_hit = after.moves == (*state.moves, Move(Outcome.HIT, move.key))
            if move.outcome is Outcome.REVEALED and is_a_hit:
                after = state._with(move, state.rules.help_cost or 0, state.word)
            # Evil mode charges for strasse as it dodges Straße, though the word that it turned to has no ß.
            if move.outcome is Outcome.WRONG_WORD and after.last and after.last.outcome in _UNFITTING:
                after = state._with(move, state.rules.vowel_cost, state.word)
            if after.moves != (*state.moves, move):
                raise ValueError(f"{move} cannot follow {state.guessed!r}")
            state = after
        return state

    def _word_after(self, key: Key, must_hold: bool) -> str:
        if self.rivals is None:
            return self.word
        return evil.dodge(
            self.rivals, self._rivals_left(self.rivals), self.word, self.pattern, key, must_hold
        )

    @property
    def _attempts(self) -> list[Attempt]:
        return [attempt_of(move.attempt, self.alphabet) for move in self.moves if move.attempt]

    def _rivals_left(self, rivals: Candidates, *more_attempts: Attempt) -> Family:
        family = rivals.fitting(self.pattern, self.guessed, self.partly)
        return evil.without(rivals, family, [*self._attempts, *more_attempts])

    def _with(self, move: Move, cost: int, word: str) -> Round:
        moves = (*self.moves, move)
        dodged = self.dodged if word == self.word else (*self.dodged, self.word)
        lost = self.guesses_lost + cost
        return replace(self, word=word, moves=moves, last=move, guesses_lost=lost, dodged=dodged)


def pattern_of(word: str, guessed: Iterable[Key], alphabet: Alphabet) -> Pattern:
    """What shows of a word after these guesses."""
    known = set(guessed)
    return tuple(None if alphabet.hides(cell, known) else cell for cell in cells(word))


def starred(pattern: Pattern) -> str:
    return "".join("*" if cell is None else cell for cell in pattern)
