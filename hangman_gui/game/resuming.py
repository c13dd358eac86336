"""Which round the game opens with, and under what settings."""

from hangman_gui.game.library import Library
from hangman_gui.storage.rounds import Rounds
from hangman_gui.storage.saved_round import Kind, Result, SavedRound
from hangman_gui.storage.settings import CHOICES, Settings


def to_resume(rounds: Rounds) -> SavedRound | None:
    latest = rounds.latest()
    if latest is None:
        return None
    # A match or a list's results may still be waiting behind a finished round.
    leads_on = latest.kind == Kind.DUEL or latest.number == latest.total > 1
    if latest.result:
        if leads_on and latest.result != Result.UNREADABLE:
            return latest
    elif latest.waits or latest.kind != Kind.DAILY:  # An untouched daily word may be yesterday's.
        return latest
    return next((saved for saved in rounds.in_play() if saved.waits), None)


def settings_of(saved: SavedRound, settings: Settings, library: Library) -> Settings:
    """The player's settings, but for those that a round was dealt under."""
    settings = settings._replace(help=bool(saved.help))
    if saved.kind != Kind.DAILY and saved.rules in CHOICES["rules"]:
        settings = settings._replace(rules=saved.rules, strict=bool(saved.strict))
    if saved.kind in (Kind.LIST, Kind.WORD):
        settings = settings._replace(evil=bool(saved.evil))
    if saved.kind == Kind.LIST and saved.difficulty in CHOICES["difficulty"] and library.open(saved.list):
        settings = settings._replace(list=saved.list, difficulty=saved.difficulty)
    return settings
