"""The word that everyone gets on one date."""

from datetime import date

from hangman_gui.bundled import bundled
from hangman_gui.words.deck import Deck

FIRST_DAY = date(2026, 1, 1)


def daily_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def daily_word(day: date) -> str:
    """The English word of a day. The calendar is a file of its own, so changes to lists move nothing."""
    calendar = bundled("resources/lists/daily.txt").read_text("utf-8").split()
    return calendar[(day - FIRST_DAY).days % len(calendar)]


def daily_place(day: date, size: int) -> int:
    """In another language, the day's place among its picture words. None comes again until all have come."""
    return Deck(seed=0, dealt=(day - FIRST_DAY).days % size).draw(size, lambda _: True)[0]
