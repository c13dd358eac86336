"""Who found which word, and how."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from hangman_gui.engine.letters import lower
from hangman_gui.model.players import in_order

_MISSES_OF_A_STRUGGLE = 3


class Period(NamedTuple):
    """From `start` up to `end`. A round that has no time is only in a period that has no limits."""

    start: datetime | None = None
    end: datetime | None = None


class Tally(NamedTuple):
    """Some rounds, added up.

    `helped` counts those among `found` that needed Help. `misses` are the wrong guesses, which are not known
    for the `untold` rounds, from result files of version 1. `wrote` has the wrong spellings.
    """

    played: int = 0
    found: int = 0
    helped: int = 0
    misses: int = 0
    untold: int = 0
    wrote: tuple[str, ...] = ()

    @classmethod
    def of(cls, tallies: Iterable["Tally"]) -> "Tally":
        *counts, wrote = zip(cls(), *tallies, strict=True)
        played, found, helped, misses, untold = map(sum, counts)
        return cls(played, found, helped, misses, untold, tuple(text for each in wrote for text in each))

    @property
    def ease(self) -> tuple[float, float, float]:
        """The share of rounds found, then the share found unaided, then the fewest wrong guesses."""
        return self.found / self.played, (self.found - self.helped) / self.played, -self.misses / self.played

    @property
    def never_missed(self) -> bool:
        return self.found == self.played

    @property
    def came_easily(self) -> bool:
        """A wrong guess or two belong to the game. More, or Help, deserve the teacher's eye."""
        return self.never_missed and not self.helped and self.misses < _MISSES_OF_A_STRUGGLE * self.played


class Line(NamedTuple):
    """`player` is a name that nobody else in the report has."""

    player: str
    list: str
    word: str
    tally: Tally


class Total(NamedTuple):
    """One player's sum: of so many `words`, they found `right` ones and never missed those."""

    right: int
    words: int
    tally: Tally


class Report(NamedTuple):
    """The results of one list.

    `words` has the hardest first, and `tallies` is by word and then by player. `totals` is by word.
    `absent` names the players who have no result. In a `test` the words were spelt, and not guessed.
    """

    players: list[str]
    words: list[str]
    tallies: dict[str, dict[str, Tally]]
    totals: dict[str, Tally]
    by_player: dict[str, Total]
    absent: list[str]
    test: bool = False

    @property
    def missed_words(self) -> list[str]:
        return [word for word in self.words if not self.totals[word].never_missed]


def report_of(lines: Iterable[Line], set_words: Sequence[str] = (), everyone: Sequence[str] = ()) -> Report:
    """`set_words` are the words of a short list, which count in a player's total even if not played yet.

    Words that differ only in case are one row, unless the list has both.
    """
    listed, spellings = set(set_words), {small: word for word in set_words for small in _in_lower_case(word)}
    tallies: dict[str, dict[str, Tally]] = {}
    columns: dict[str, dict[str, Tally]] = {}
    for player, _, played, tally in lines:
        word = played if played in listed else _usual_spelling(played, spellings)
        row = tallies.setdefault(word, {})
        row[player] = Tally.of((row[player], tally)) if player in row else tally
        columns.setdefault(player, {})[word] = row[player]
    totals = {word: Tally.of(row.values()) for word, row in tallies.items()}
    words = sorted(totals, key=lambda word: (totals[word].ease, -totals[word].played, word))
    by_player = {
        player: Total(
            sum(each.never_missed for each in column.values()),
            len(listed.union(column)),
            Tally.of(column.values()),
        )
        for player, column in columns.items()
    }
    absent = [name for name in everyone if name not in columns]
    return Report(sorted(columns, key=in_order), words, tallies, totals, by_player, absent)


def _usual_spelling(word: str, spellings: dict[str, str]) -> str:
    """The one among `spellings` that differs only in case. A word that has none joins them."""
    plain, turkish = _in_lower_case(word)
    return spellings.get(plain) or spellings.get(turkish) or spellings.setdefault(plain, word)


@lru_cache(maxsize=4096)
def _in_lower_case(word: str) -> tuple[str, str]:
    """Both ways, since a result does not say whether its I is the capital of i or of the Turkish ı."""
    return lower(word), lower(word, dotless_i=True)
