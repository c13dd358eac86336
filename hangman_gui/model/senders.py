"""Who sent a result file, and which player of the class that is."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from hangman_gui.model.played import PlayerId
from hangman_gui.model.players import Player, same_name

UNSIGNED = "unsigned:"
"""How the id of a sender starts whose files are of version 1. Those bear no signature, only a name."""

# These have no decomposed form, so their strokes would not come off with the other accents.
_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})
# Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other marks are part of the spelling.
_ACCENTS = re.compile("[\u0300-\u036f\u05b0-\u05bd\u064b-\u0655]")


class Sender(NamedTuple):
    """One pupil at one computer, under the name that they gave, with the `lists` that they sent results for.

    Without a `player`, they are `settled` if the teacher has said that they are not in the class.
    `file` is the name of their latest file.
    """

    id: str
    name: str
    player: PlayerId | None = None
    settled: bool = False
    file: str = ""
    lists: frozenset[str] = frozenset()
    last_played: datetime | None = None

    @property
    def is_signed(self) -> bool:
        return not self.id.startswith(UNSIGNED)

    def may_be(self, other: "Sender") -> bool:
        """Whether nothing shows that the two are different pupils."""
        return not (self.is_signed and other.is_signed) and not self.lists & other.lists


@lru_cache(maxsize=4096)
def name_parts(name: str) -> frozenset[str]:
    """The words of a name, whatever their order, case and accents."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", same_name(name))).translate(_STROKED)
    return frozenset(re.split(r"[\s,.\-]+", re.sub("['’ʼ]", "", plain))) - {""} or frozenset({plain})


def fitting(name: str, players: Sequence[Player]) -> list[Player]:
    """The players who might have written this name. "Ann" fits both Ann and Ann Lee."""
    return [each for each in players if name_parts(name) <= name_parts(each.name)]


def decided(sender: Sender, senders: Sequence[Sender], players: Sequence[Player]) -> Sender:
    """The sender, settled if there is no doubt of who they are. Otherwise the teacher has to be asked."""
    parts, fits = name_parts(sender.name), fitting(sender.name, players)
    namesakes = [each for each in senders if each.id != sender.id and name_parts(each.name) == parts]
    if len(fits) > 1 or not all(map(sender.may_be, namesakes)):
        return sender
    # What the teacher said about this name before comes first.
    answers = {each.player for each in namesakes if each.settled}
    answers = answers or {each.id for each in fits if name_parts(each.name) == parts}
    if len(answers) != 1:
        return sender
    player = answers.pop()
    if player and not all(sender.may_be(each) for each in senders if each.player == player):
        return sender
    return sender._replace(player=player, settled=True)


def likeliest(sender: Sender, senders: Sequence[Sender], players: Sequence[Player]) -> Player | None:
    """The one player to suggest to the teacher, among those who have sent nothing for the same lists."""
    parts = name_parts(sender.name)
    if any(not each.settled and each.id != sender.id and name_parts(each.name) == parts for each in senders):
        return None
    taken = {each.player for each in senders if each.lists & sender.lists}
    free = [each for each in players if each.id not in taken]
    fits = fitting(sender.name, free) or [each for each in free if name_parts(each.name) <= parts]
    if not fits:
        names = {" ".join(sorted(name_parts(each.name))): each for each in free}
        fits = [names[each] for each in get_close_matches(" ".join(sorted(parts)), names, cutoff=0.8)]
    return fits[0] if len(fits) == 1 else None
