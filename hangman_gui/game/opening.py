"""The first state of a round, the same for the window and the terminal."""

from dataclasses import replace
from random import Random

from hangman_gui.engine.alphabet import MOST_KEYS, Alphabet
from hangman_gui.engine.candidates import Candidates
from hangman_gui.engine.letters import cells
from hangman_gui.engine.round import Round
from hangman_gui.engine.rules import RULE_SETS, Rules
from hangman_gui.words.word_list import WordList


def rules_named(name: str, with_help: bool) -> Rules:
    return RULE_SETS[name] if with_help else replace(RULE_SETS[name], help_cost=None)


def keys_for(word: str, word_list: WordList, strict: bool) -> Alphabet:
    alphabet = word_list.alphabet(strict).covering(word)
    if len(alphabet.keys) <= MOST_KEYS:
        return alphabet
    entries = word_list.entries
    places = Random(word).sample(range(len(entries)), min(len(entries), 300))
    return alphabet.narrowed(word, (entries[place].word for place in places))


def made_evil(state: Round, words: list[str]) -> Round:
    """The word now fixes only the shape: any of `words` that fits may take its place."""
    return replace(state, rivals=Candidates([*words, state.word], len(cells(state.word)), state.alphabet))
