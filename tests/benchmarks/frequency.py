"""How often letter frequency alone wins, on every word of each built-in list that is not a topic of another.

python -m tests.benchmarks.frequency [LIST ...]
"""

import sys

from hangman_gui.game.dealer import Dealer
from hangman_gui.model.terms import Terms
from hangman_gui.words.shipped.catalogue import ALL, SYSTEM, built_in, every_list

WHOLE_LISTS = ("", "first", "pictures", "everyday")


def share_won(name):
    """By a player who ignores the board, and tries the keys in the order of how many words hold them."""
    words = built_in(name)
    order = words.alphabet().by_frequency(words.words())
    dealer, wins = Dealer(words, Terms()), 0
    for position in range(len(words.entries)):
        state = dealer.at(position).round
        for key in order:
            if state.over:
                break
            if key in state.alphabet.keys:
                state = state.guess(key)
        wins += state.won
    return wins / len(words.entries)


def whole_lists():
    names = (name for name in every_list() if name not in (ALL, SYSTEM))
    return [name for name in names if name.partition("-")[2] in WHOLE_LISTS]


if __name__ == "__main__":
    shares = {name: share_won(name) for name in sys.argv[1:] or whole_lists()}
    for name, share in sorted(shares.items(), key=lambda each: -each[1]):
        print(f"{name:14}{share:6.1%}")
    sys.exit(max(shares.values()) > 0.5)
