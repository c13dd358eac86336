"""The word that everyone gets on one date.

Each language's calendar is a file of its own, so a change to a list moves no day's word.
"""

from datetime import date

from hangman_gui.bundled import bundled

FIRST_DAY = date(2026, 1, 1)


def daily_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def calendar(code: str) -> list[str]:
    """A word for each day, from the first of 2026. After the last it starts again."""
    name = "daily" if code == "en" else f"daily/{code}"
    return bundled(f"resources/lists/{name}.txt").read_text("utf-8").splitlines()


def daily_word(day: date, code: str = "en") -> str:
    words = calendar(code)
    return words[(day - FIRST_DAY).days % len(words)]
