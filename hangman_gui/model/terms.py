"""How a round is played, and what the player has chosen for the next one."""

from dataclasses import replace
from typing import NamedTuple

from hangman_gui.engine.rules import STANDARD, Rules
from hangman_gui.words.difficulty import Difficulty
from hangman_gui.words.shipped.catalogue import EVERYDAY


class Terms(NamedTuple):
    """A round keeps these from its deal. Only `help` can change, so `rules` keeps Help's cost regardless."""

    rules: Rules = STANDARD
    help: bool = True
    difficulty: Difficulty = Difficulty.ANY
    evil: bool = False
    strict: bool = False
    spell: bool = False
    """Spell it: the word is written out once, as a test, and no letter is guessed."""

    @property
    def rules_in_force(self) -> Rules:
        return self.rules if self.help else replace(self.rules, help_cost=None)


class Choices(NamedTuple):
    """The list and the terms that a player has chosen for the next round."""

    list: str = EVERYDAY
    terms: Terms = Terms()
