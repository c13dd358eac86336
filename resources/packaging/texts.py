"""What the system says of the game, in each of the window's languages."""

from collections.abc import Callable

from hangman_gui.text import translation
from hangman_gui.text.translation import tr


def summary() -> str:
    return tr("Guess the word, in any alphabet")


def close_the_game() -> str:
    # Translators: the Windows installer says this, with the buttons Retry and Cancel.
    return tr("Hangman is still open. Close it, then try again.")


def whom_for() -> str:
    # Translators: the title of the Windows installer's first page.
    return tr("Who is Hangman for?")


def only_me() -> str:
    # Translators: an answer to "Who is Hangman for?"
    return tr("Only me")


def everyone() -> str:
    # Translators: an answer to "Who is Hangman for?"
    return tr("Everyone who uses this computer (needs an administrator)")


def oldest_windows() -> str:
    return tr("Hangman needs 64-bit Windows 10, version 1809, or later.")


def homework() -> str:
    return tr("Homework")


def results() -> str:
    return tr("Homework results")


def translated(text: Callable[[], str]) -> dict[str, str]:
    """By language code, English first."""
    before, found = translation.language_in_use(), {}
    for code in dict.fromkeys([translation.SOURCE_LANGUAGE, *translation.available()]):
        translation.use_language(code)
        found[code] = text()
    translation.use_language(before)
    return found
