"""The functions of MIT 6.100L's problem set 2, under their own names. See docs/python.md."""

import random
from collections.abc import Iterable, Sequence

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.round import Round, pattern_of, starred
from hangman_gui.engine.view import Pattern
from hangman_gui.model.terms import Terms
from hangman_gui.terminal.standard import play_standard
from hangman_gui.words.shipped.catalogue import ALL, built_in

__all__ = [
    "choose_word",
    "get_available_letters",
    "get_word_progress",
    "hangman",
    "has_player_won",
    "load_words",
]


def load_words() -> list[str]:
    """Every word of words.txt."""
    return built_in(ALL).words()


def choose_word(wordlist: Sequence[str]) -> str:
    return random.choice(wordlist)


def has_player_won(secret_word: str, letters_guessed: Iterable[str]) -> bool:
    return None not in _pattern(secret_word, letters_guessed)


def get_word_progress(secret_word: str, letters_guessed: Iterable[str]) -> str:
    """The word with `*` for each letter not yet guessed."""
    return starred(_pattern(secret_word, letters_guessed))


def get_available_letters(letters_guessed: Iterable[str]) -> str:
    """The letters from a to z that have not been guessed."""
    alphabet = Alphabet()
    guessed = alphabet.keys_in("".join(letters_guessed))
    return "".join(key for key in alphabet.keys if key not in guessed)


def hangman(secret_word: str, with_help: bool) -> None:
    """Plays one round in the terminal."""
    play_standard(Round(secret_word, Terms(help=with_help).rules_in_force))


def _pattern(secret_word: str, letters_guessed: Iterable[str]) -> Pattern:
    alphabet = Alphabet.for_secret(secret_word).for_text()
    return pattern_of(secret_word, alphabet.keys_in("".join(letters_guessed)), alphabet)
