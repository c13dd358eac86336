"""How long a run lasts: python -m tests.benchmarks.run

The simulated players know a share of the everyday words. Until one of them comes to mind they try common
letters, in an order that is only roughly right. The more letters show, the sooner a word comes to mind,
and one that suits the topic comes five times as readily as one that does not.
"""

import random
import statistics
from collections import Counter
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from hangman_gui.engine.coach import Adviser
from hangman_gui.engine.round import Round
from hangman_gui.engine.rules import STANDARD
from hangman_gui.game.ways import run
from hangman_gui.model.stars import stars_of
from hangman_gui.words.difficulty import Grader
from hangman_gui.words.shipped.catalogue import EVERYDAY, built_in

LIST = built_in(EVERYDAY)
WORDS = LIST.words()
TOPICS = {entry.word: entry.category for entry in LIST.entries}
SHARES = Counter(letter for word in WORDS for letter in set(word))
LONGEST_RUN = 200


class Person(NamedTuple):
    vocabulary: float
    """The share of the words that they know."""
    recall: float
    """How readily a fitting word comes to mind."""
    noise: float
    """How far their idea of a letter's frequency strays."""

    def play(self, state, clues, chance):
        """The finished round, and whether they asked for the clue."""
        known = [word for word in WORDS if len(word) == len(state.word) and chance.random() < self.vocabulary]
        order = sorted(SHARES, key=lambda letter: -SHARES[letter] * chance.lognormvariate(0, self.noise))
        asked = False
        while not state.over:
            known = [word for word in known if fits(word, state)]
            if clues and not asked and state.guesses_left <= 2:
                asked = True
                if state.word in known and chance.random() < 0.9:
                    return state.solve(state.word), asked
            shown = 1 - state.pattern.count(None) / len(state.word)
            readiness = {True: self.recall * shown**2, False: self.recall * shown**2 / 5}
            recalled = [
                word for word in known if chance.random() < readiness[TOPICS[word] == TOPICS[state.word]]
            ]
            letters = Counter(each for word in recalled for each in word if each not in state.guessed)
            untried = [letter for letter in order if letter not in state.guessed]
            state = state.guess(max(untried, key=letters.__getitem__))
        return state, asked


class Coach:
    """It knows every word, and solves with the clue when it is down to its last guesses."""

    adviser = Adviser(WORDS, STANDARD, LIST.alphabet())

    def play(self, state, clues, chance):
        while not state.over:
            advice = self.adviser.advise(state.pattern, state.guessed, state.guesses_left)
            if clues and state.guesses_left <= 2 and advice.chance(advice.key) < 1:
                return state.solve(state.word), True
            state = state.guess(advice.key)
        return state, False


PLAYERS = {
    "weak": (Person(0.8, 0.5, 0.6), 200),
    "ordinary": (Person(0.95, 1.0, 0.4), 200),
    "strong": (Person(1.0, 2.0, 0.25), 200),
    "coach": (Coach(), 30),
}


def fits(word, state):
    guessed = state.guessed
    return all(
        cell == letter or (cell is None and letter not in guessed)
        for cell, letter in zip(state.pattern, word, strict=True)
    )


def words_found(player, seed):
    chance, had = random.Random(seed), set()
    now = run.Run("", LIST.id, LIST.title, len(WORDS), best=0)
    while now.number <= LONGEST_RUN:
        word = WORDS[run.choose_a_word(LIST, now.number, had, chance)]
        had.add(word)
        dealt = Round(word, list_alphabet=LIST.alphabet(), guesses_lost=now.guesses_lost)
        state, asked = player.play(dealt, now.clues, chance)
        if not state.won:
            break
        now = now.after_a_win(state.guesses_left, stars_of(state, asked), asked)
    return now.number - 1


if __name__ == "__main__":
    grader = Grader(LIST)
    grader.cost = cache(grader.cost)
    with patch.object(run, "Grader", lambda _: grader):  # The same grader, made only once.
        for name, (player, runs) in PLAYERS.items():
            lengths = [words_found(player, seed) for seed in range(runs)]
            low, median, high = statistics.quantiles(lengths)
            alone = random.Random(0).sample(WORDS, runs)
            won = sum(
                player.play(Round(word, list_alphabet=LIST.alphabet()), 0, random.Random(word))[0].won
                for word in alone
            )
            print(f"{name}: wins {won / runs:.0%} of single words without a clue. Of {runs} runs,", end=" ")
            print(f"the median is {median:g}, the quartiles {low:g} and {high:g}, the longest {max(lengths)}")
