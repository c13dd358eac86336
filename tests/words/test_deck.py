from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from hangman_gui.words.deck import Deck


def deal(deck, size, count, wanted=lambda _: True):
    positions = []
    for _ in range(count):
        position, deck = deck.draw(size, wanted)
        positions.append(position)
    return positions


@given(st.integers(), st.integers(2, 40))
def test_nothing_repeats_until_the_list_runs_out(seed, size):
    dealt = deal(Deck(seed), size, 3 * size)
    assert all(sorted(dealt[start : start + size]) == list(range(size)) for start in (0, size, 2 * size))
    assert all(one != other for one, other in pairwise(dealt))


def test_the_order_of_a_saved_deck_never_changes():
    assert deal(Deck(1), 1000, 5) == [730, 136, 17, 787, 952]


def test_unwanted_words_are_passed_over():
    assert sorted(deal(Deck(1), 10, 5, lambda position: position % 2)) == [1, 3, 5, 7, 9]
