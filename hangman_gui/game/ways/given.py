"""A word from the command line."""

from dataclasses import dataclass

from hangman_gui.game.dealer import Dealer
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.ways.way import ToShow, Way
from hangman_gui.model.origins import Origin
from hangman_gui.model.played import Played


@dataclass(frozen=True)
class Given(Origin):
    """A word from the command line. Of the list that was named with it, only the keys and rivals are kept."""

    kind = "given"
    may_be_spelt = True


class GivenWay(Way[Given]):
    """The way to play a word that the command line gave."""

    shows_what_is_known = True

    def terms_changed(self) -> ToShow:
        if self.played.untouched:
            return deal(self.sitting, self.played.entry.word)
        return super().terms_changed()


def deal(sitting: Sitting, word: str) -> Played:
    for played in sitting.rounds.in_play():
        if isinstance(played.origin, Given):
            sitting.rounds.discard(played.id)
    return sitting.begin(
        Given(), Dealer(sitting.word_list(), sitting.choices.terms).given(word, sitting.request)
    )
