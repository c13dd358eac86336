"""Which word comes next, and its first state. The window and the terminal both deal here."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from hangman_gui.engine.alphabet import MOST_KEYS, Alphabet
from hangman_gui.engine.candidates import Candidates
from hangman_gui.engine.letters import cells
from hangman_gui.engine.round import Round
from hangman_gui.game.request import Request
from hangman_gui.model.terms import Terms
from hangman_gui.words.deck import Deck
from hangman_gui.words.difficulty import Difficulty, Grader, has_grades
from hangman_gui.words.word_list import Entry, WordList

SHORT_LIST = 200
"""Up to this many words, a list is worked through and ends with a summary."""

_ALL_ARE_RIVALS, _RIVALS_SAMPLED = 65_000, 12_000


class Deal(NamedTuple):
    terms: Terms
    entry: Entry
    round: Round


class Dealer:
    """A source of rounds from one list, under one set of terms.

    It stores nothing: the caller keeps the deck.
    """

    def __init__(self, word_list: WordList, terms: Terms) -> None:
        self.word_list = word_list
        if terms.spell:  # A word that is spoken cannot dodge.
            terms = terms._replace(evil=False)
        # In evil mode the word that is dealt gives only the length.
        self.grades = has_grades(len(word_list.entries)) and not terms.evil
        self.terms = terms if self.grades else terms._replace(difficulty=Difficulty.ANY)

    @property
    def works_through(self) -> bool:
        return len(self.word_list.entries) <= SHORT_LIST and not self.terms.evil

    def draw(self, deck: Deck) -> tuple[int, Deck]:
        """A position in the list, and the deck after it."""
        entries, grade = self.word_list.entries, self.terms.difficulty
        size = len(entries)
        if deck.only and (deck.dealt >= len(deck.only) or max(deck.only) >= size or min(deck.only) < 0):
            deck = Deck(deck.seed + 1)
        if grade is Difficulty.ANY or deck.only:
            return deck.draw(size, lambda _: True)
        grader = Grader(self.word_list)

        def wanted(position: int) -> bool:
            return grader.grade(entries[position].word) is grade

        if size > SHORT_LIST:
            return deck.draw(size, wanted)
        return Deck(deck.seed + deck.dealt, only=tuple(filter(wanted, range(size)))).draw(
            size, lambda _: True
        )

    def at(self, position: int) -> Deal:
        entry = self.word_list.entries[position]
        return self._open(self.terms, entry, self.keys_for(entry.word))

    def given(self, word: str, request: Request) -> Deal:
        """Only a list that was named with the word lends its keys."""
        if request.source is None:
            alphabet = Alphabet.for_secret(word, request.options.language, self.terms.strict)
        else:
            alphabet = self.keys_for(word)
        return self._open(self.terms._replace(difficulty=Difficulty.ANY), Entry(word), alphabet)

    def _open(self, terms: Terms, entry: Entry, alphabet: Alphabet) -> Deal:
        deal = honest_deal(terms, entry, alphabet)
        if not terms.evil:
            return deal
        return Deal(terms, Entry(entry.word), made_evil(deal.round, self._rivals(entry.word)))

    def _rivals(self, word: str) -> list[str]:
        """Of a very long list an even sample, another for each word, so that the deal holds up no key."""
        size = len(self.word_list.entries)
        step = 1 if size <= _ALL_ARE_RIVALS else size // _RIVALS_SAMPLED
        return self.word_list.words(Random(word).randrange(step), step)

    def keys_for(self, word: str) -> Alphabet:
        alphabet = self.word_list.alphabet(self.terms.strict).covering(word)
        if len(alphabet.keys) <= MOST_KEYS:
            return alphabet
        entries = self.word_list.entries
        places = Random(word).sample(range(len(entries)), min(len(entries), 300))
        return alphabet.narrowed(word, (entries[place].word for place in places))


def honest_deal(terms: Terms, entry: Entry, alphabet: Alphabet) -> Deal:
    state = Round(entry.word, terms.rules_in_force, list_alphabet=alphabet)
    return Deal(terms._replace(evil=False), entry, state)


def made_evil(state: Round, words: list[str]) -> Round:
    """The word now fixes only the shape: any of `words` that fits may take its place."""
    if state.rules.first_letter and not state.given:  # A swap would make a letter appear.
        words = []
    return replace(state, rivals=Candidates([*words, state.word], len(cells(state.word)), state.alphabet))


def new_deck() -> Deck:
    return Deck(Random().randrange(2**48))
