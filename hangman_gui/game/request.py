"""What the command line asks for."""

from dataclasses import replace
from typing import NamedTuple

from hangman_gui.engine.languages import Language
from hangman_gui.engine.rules import Rules
from hangman_gui.model.terms import Terms
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.shipped.catalogue import list_for


class Request(NamedTuple):
    """What the command line asks the window to play."""

    source: str | None = None
    options: ReadOptions = ReadOptions()
    word: str | None = None
    seed: int | None = None
    rules: Rules | None = None
    no_help: bool = False
    evil: bool = False
    strict: bool = False
    guesses: int | None = None
    vowel_cost: int | None = None
    first_letter: bool = False
    player: str | None = None
    clue_language: str | None = None
    spell: bool = False

    def applied_to(self, terms: Terms) -> Terms:
        rules = self.rules or terms.rules
        return terms._replace(
            rules=replace(
                rules,
                guesses=self.guesses or rules.guesses,
                vowel_cost=self.vowel_cost or rules.vowel_cost,
                first_letter=self.first_letter or rules.first_letter,
            ),
            help=terms.help and not self.no_help,
            evil=terms.evil or self.evil,
            strict=terms.strict or self.strict,
            spell=self.spell or (terms.spell and not self.evil),
        )

    def list_instead_of(self, list_id: str, language: Language) -> str:
        """A language with no LIST asks for words in it. Where none are built in, it only lends its keys."""
        wanted = self.options.language
        if self.source is not None or wanted is None or wanted == language:
            return list_id
        return list_for(wanted.code) or list_id
