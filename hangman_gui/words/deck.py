"""A shuffled list, dealt so that nothing repeats until it runs out."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple


class Deck(NamedTuple):
    """A shuffle of a list, and how far it has been dealt.

    The order follows from the seed, so a deck of any size is stored as two numbers.
    `only` narrows one pass to some positions of the list, such as the words that were missed.
    """

    seed: int
    dealt: int = 0
    only: tuple[int, ...] = ()

    def size(self, list_size: int) -> int:
        return len(self.only) or list_size

    def draw(self, list_size: int, wanted: Callable[[int], bool]) -> tuple[int, "Deck"]:
        """The next wanted position in the list (or the next of any), and the deck after it."""
        size = self.size(list_size)
        for dealt in (*range(self.dealt, self.dealt + min(2 * size, 500)), self.dealt):
            place = self._place(dealt, size)
            position = self.only[place] if self.only else place
            if wanted(position):
                break
        return position, self._replace(dealt=dealt + 1)

    def _place(self, dealt: int, size: int) -> int:
        if size <= 2:
            return (self.seed + dealt) % size
        passes, place = divmod(dealt, size)

        def shuffled(place: int, passes: int) -> int:
            return _permuted(place, size, f"{self.seed}/{passes}")

        if passes and place < 2 and shuffled(0, passes) == shuffled(size - 1, passes - 1):
            place = 1 - place  # A new pass does not open with the word that closed the last.
        return shuffled(place, passes)


def _permuted(place: int, size: int, seed: str) -> int:
    """One place of a shuffle, without the rest: a Feistel network, repeated until it lands in range."""
    half = max(3, ((size - 1).bit_length() + 1) // 2)
    mask = (1 << half) - 1
    generator = Random(seed)
    # Only random() is promised to stay the same across Python versions, and a saved deck relies on it.
    salts = [int(generator.random() * 2**32) for _ in range(6)]
    while True:
        left, right = place >> half, place & mask
        for salt in salts:
            mixed = (right + salt) * 0x9E3779B1 % 2**32
            mixed = (mixed ^ mixed >> 15) * 0x85EBCA6B % 2**32
            left, right = right, left ^ (mixed >> 13 & mask)
        place = left << half | right
        if place < size:
            return place
