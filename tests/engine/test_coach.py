from collections import defaultdict
from dataclasses import replace
from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from hangman_gui.engine import CLASSIC, STANDARD, Coach, Round
from hangman_gui.engine.review import review
from tests.playing import played


def most_wins(words, rules):
    """Exhaustive search, with none of the coach's code."""

    @cache
    def wins(family, guessed, left):
        letters = set("".join(family)) - guessed
        if left <= 0 or not letters:
            return len(family) if left > 0 else 0
        return max(after(family, guessed, left, letter) for letter in letters)

    def after(family, guessed, left, letter):
        parts = defaultdict(list)
        for word in family:
            parts[tuple(each == letter for each in word)].append(word)
        cost = rules.vowel_cost if letter in "aeiou" else rules.consonant_cost
        return sum(
            wins(tuple(part), guessed | {letter}, left - (0 if any(at) else cost))
            for at, part in parts.items()
        )

    return wins(tuple(words), frozenset(), rules.guesses)


@given(
    st.lists(st.text("abcdeo", min_size=3, max_size=3), min_size=2, max_size=12, unique=True),
    st.sampled_from([STANDARD, CLASSIC]),
    st.integers(1, 3),
)
def test_it_wins_as_often_as_exhaustive_search(words, rules, guesses):
    rules = replace(rules, guesses=guesses)
    coach, wins = Coach(words, rules), 0
    for word in words:
        state = Round(word, rules)
        while not state.over:
            state = state.guess(coach.suggest(state.progress, state.guessed))
        wins += state.won
    assert wins == most_wins(words, rules)


def test_with_no_fitting_word_it_takes_the_commonest_letter():
    assert Coach(["sees", "ease", "eel"], STANDARD).suggest("*******", "e") == "s"


def test_it_serves_any_alphabet():
    assert Coach(["кот", "кит", "дом"], STANDARD).suggest("к*т", "кто") == "и"


def test_a_review_counts_the_words_that_fitted():
    found = review(played(Round("cat"), "ahct"), ["cat", "hat", "bat", "dog"])
    assert [(step.fitting, step.chance) for step in found.steps] == [(4, 0.75), (3, 1 / 3), (2, 0.5), (1, 1)]
    assert found.coach.won


def test_the_coach_names_no_accented_vowel_that_a_round_takes_for_a_repeat():
    coach = Coach(["sněhulák", "kráva", "řeka", "žába"])
    suggested = ""
    for _ in range(20):
        suggested += coach.suggest("**", suggested)
    assert set(suggested).isdisjoint("áě")
    assert "ž" in suggested
