"""Which words the coach is told of when it reviews a round."""

from hangman_gui.engine.review import Review, review
from hangman_gui.game.library import Library
from hangman_gui.storage.saved_round import Kind, SavedRound
from hangman_gui.words.built_in import ALL, EVERYDAY


def review_of(saved: SavedRound, library: Library) -> Review:
    """The round's list, or for a word from no list, the largest one built in for its language."""
    largest = ALL if saved.language == "en" else saved.language
    word_list = library.open({Kind.LIST: saved.list, Kind.DAILY: EVERYDAY}.get(saved.kind, largest))
    # Help is on, so that letters bought before it was turned off are paid for.
    return review(saved._replace(help=True).replayed(), word_list.words() if word_list else [])
