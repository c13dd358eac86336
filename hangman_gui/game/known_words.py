"""The words that the game has heard of, for noticing a slip in a secret word."""

from hangman_gui.game.sitting import Sitting
from hangman_gui.words.shipped.catalogue import ALL, EVERYDAY, is_built_in, list_for

# Reading a longer list would hold up the window.
_MOST_WORDS = 70_000


def has_heard_of(sitting: Sitting, phrase: str) -> bool:
    """Whether each word is in the English dictionary, a list of the window's language, or a player's list.

    Numbers and single letters pass, and so does punctuation around a word.
    """
    words = (each.strip('.,;:!?¡¿"“”()') for each in phrase.casefold().split())
    unknown = {each for each in words if len(each) > 1 and not each.isdigit()}
    code = sitting.language
    built_in = filter(is_built_in, (ALL, EVERYDAY, list_for(code) or ALL, code, f"{code}-first"))
    own = (info.id for info in sitting.library.mine())
    for list_id in dict.fromkeys([*built_in, sitting.choices.list, *own]):
        word_list = sitting.open_list(list_id) if unknown else None
        if word_list and len(word_list.entries) <= _MOST_WORDS:
            unknown.difference_update(" ".join(word_list.words()).casefold().split())
    return not unknown
