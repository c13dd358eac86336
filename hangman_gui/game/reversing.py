"""A list of pairs the other way round, clue as word. It has its own id, and so its own progress."""

from functools import lru_cache

from hangman_gui.game.library import Library
from hangman_gui.model.lists import is_mine
from hangman_gui.words.spoken import after_its_article
from hangman_gui.words.tidying import playable
from hangman_gui.words.word_list import Entry, WordList, word_list

_BACK = "~back"
_MOST_PAIRS = 5000
# A longer clue is a definition, which nobody could be asked to spell.
_LONGEST_WORD = 40


def other_way(list_id: str) -> str:
    return list_id.removesuffix(_BACK) if is_reversed(list_id) else list_id + _BACK


def is_reversed(list_id: str) -> bool:
    return list_id.endswith(_BACK)


def open_either_way(library: Library, list_id: str) -> WordList | None:
    """None for a list that has gone, or that is not one of pairs."""
    if not is_reversed(list_id):
        return library.open(list_id)
    found = library.open(other_way(list_id)) if is_mine(list_id) else None
    if found is None or len(found.entries) > _MOST_PAIRS:
        return None
    return _reversed(list_id, found.title, tuple(found.entries))


@lru_cache(maxsize=2)
def _reversed(list_id: str, title: str, entries: tuple[Entry, ...]) -> WordList | None:
    from hangman_gui.importing.language_guess import language_of  # Slow to load.

    swapped = [_swapped(each) for each in entries if 0 < len(each.clue) <= _LONGEST_WORD]
    language = language_of([each.word for each in swapped]).language
    pairs, _ = playable(enumerate(swapped), language)
    return word_list(list_id, title, language, pairs) if 2 * len(pairs) > len(entries) else None


def _swapped(entry: Entry) -> Entry:
    """An article goes with its word into the clue."""
    clue = after_its_article(entry)
    return Entry(entry.clue, clue, entry.category, entry.note if clue == entry.word else "")
