"""Which letter loses the fewest of the words that fit: a branch-and-bound search, limited by work."""

from collections.abc import Mapping

from hangman_gui.engine.candidates import Candidates, Family
from hangman_gui.engine.letters import Key

Option = tuple[Key, Family, int]
"""A key, the words that hold it, and the cost of missing it."""

# Counted in letters weighed, never in time, so that the same position always gets the same answer.
WORK = 150_000
_WIDTHS = (1, 2, 3, 4, 6, 9, 14, 1000)


class _OutOfWork(Exception):
    """The search has used up its allowance."""


class Search:
    """The search for one position's best key. It tries ever more letters a step while the work lasts."""

    def __init__(self, candidates: Candidates, costs: Mapping[Key, int], work: int = WORK) -> None:
        self._split = candidates.split
        self._options = [(key, candidates.holding.get(key, 0), cost) for key, cost in costs.items()]
        self._dearest = max(costs.values())
        self._work = work
        self._width = 1
        # (family, guesses left) -> (width searched, losses, whether that is exact or only a lower bound)
        self._known: dict[tuple[Family, int], tuple[int, int, bool]] = {}
        self._ranked: dict[Family, list[Option]] = {}
        self._splits: dict[tuple[Family, Key], tuple[Family, list[Family]]] = {}

    def best_key(self, family: Family, left: int) -> Key:
        for key, holding, _ in self._options:
            if holding & family == family:  # It is free, so no letter can be better.
                return key
        options = self._rank(family, self._options)
        order = list(options)
        try:
            for self._width in _WIDTHS:
                fewest = family.bit_count() + 1
                # The best so far goes first, so a search cut short never does worse than the last one.
                for option in order[: self._width + 2]:
                    losses = self._losses_after(option, family, left, options, fewest)
                    if losses < fewest:
                        fewest = losses
                        order.remove(option)
                        order.insert(0, option)
                    if fewest == 0:
                        return option[0]
                if self._width >= len(options):
                    break
        except _OutOfWork:
            pass
        return order[0][0]

    def _rank(self, family: Family, options: list[Option]) -> list[Option]:
        """The letters that tell these words apart, the most promising first."""
        if family in self._ranked:
            return self._ranked[family]
        self._work -= len(options) + 8
        size = family.bit_count()
        scored = []
        for option in options:
            held = (family & option[1]).bit_count()
            if held == size:
                if len(self._parts(family, option[0])[1]) > 1:
                    scored.append((float("-inf"), option))
            elif held:
                scored.append(((size - held) * option[2] / held, option))
        scored.sort(key=lambda pair: pair[0])
        ranked = self._ranked[family] = [option for _, option in scored]
        return ranked

    def _parts(self, family: Family, key: Key) -> tuple[Family, list[Family]]:
        parts = self._splits.get((family, key))
        if parts is None:
            parts = self._splits[family, key] = self._split(family, key)
            self._work -= 6 + 2 * len(parts[1])
        return parts

    def _losses(self, family: Family, left: int, options: list[Option], bound: int) -> int:
        """How many of these words are lost, or any number from `bound` up if it is at least that."""
        size = family.bit_count()
        if left <= 0:
            return size
        if (size - 1) * self._dearest < left:  # Every miss rules out a word, so there are too few to lose.
            return 0
        if self._work < 0:
            raise _OutOfWork
        self._work -= 3
        fewest = size
        if known := self._known.get((family, left)):
            width, losses, exact = known
            if (exact and losses == 0) or (width == self._width and (exact or losses >= bound)):
                return losses
            if exact:
                fewest = losses
        options = self._rank(family, options)
        # A letter in every word is free, so nothing can be better than asking it first.
        free = options[0][1] & family == family
        for option in options[: 1 if free else self._width]:
            limit = min(fewest, bound)
            losses = self._losses_after(option, family, left, options, limit)
            if losses < limit:
                fewest = losses
                if fewest == 0:
                    break
        self._known[family, left] = (self._width, min(fewest, bound), fewest < bound)
        return min(fewest, bound)

    def _losses_after(
        self, option: Option, family: Family, left: int, options: list[Option], bound: int
    ) -> int:
        missed, hits = self._parts(family, option[0])
        total = self._losses(missed, left - option[2], options, bound) if missed else 0
        for part in hits:
            if total >= bound:
                break
            has_several_words = part & (part - 1)  # Clearing the lowest bit is quicker than counting.
            if has_several_words:
                total += self._losses(part, left, options, bound - total)
        return total
