"""The word that everyone gets on one date."""

from datetime import date

from hangman_gui.bundled import bundled

_FIRST_DAY = date(2026, 1, 1)


def daily_word(day: date) -> str:
    """The calendar is a file of its own that is never edited, so changes to other lists move nothing."""
    calendar = bundled("resources/lists/daily.txt").read_text("utf-8").split()
    return calendar[(day - _FIRST_DAY).days % len(calendar)]
