"""What the window says about stars."""

from hangman_gui.game.snapshot import Snapshot
from hangman_gui.model.stars import MOST_STARS, WITH_THE_CLUE
from hangman_gui.text.translation import tr, trn


def star_row(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def stars_in_words(count: int, over: bool = True) -> str:
    if over:
        return trn("{count} star", "{count} stars", count)
    return trn("{count} star to be won", "{count} stars to be won", count)


def how_stars_are_won() -> str:
    return tr(
        "A win earns three stars with no Help and over half of your guesses left, and otherwise two."
        " After asking for the clue, it earns one."
    )


def clue_offer(snapshot: Snapshot, spoken: bool = False) -> str:
    """The clue's button, with the price."""
    price = snapshot.stars - WITH_THE_CLUE
    if spoken:
        offer = trn("Clue: lose {count} star", "Clue: lose {count} stars", price)
    else:
        offer = tr("Clue: −{count} ★", count=price)
    if snapshot.clues_left is None:
        return offer
    if snapshot.clues_left == 0:
        return tr("No clues left")
    return trn(
        "{offer} ({count} clue left)", "{offer} ({count} clues left)", snapshot.clues_left, offer=offer
    )
