"""Which words come back, and how many of them are due."""

from collections.abc import Iterable
from typing import NamedTuple

from hangman_gui.game.recall import Memories
from hangman_gui.game.sitting import Sitting
from hangman_gui.model.lists import is_mine
from hangman_gui.words.limits import Progress
from hangman_gui.words.shipped.catalogue import has_translated_clues

MOST_WORDS_READ = 20_000
"""A longer list is not read just to see which words it still has."""


class Due(NamedTuple):
    """How many words are due in all, and the list to begin with."""

    words: int = 0
    list: str = ""


def is_for_learning(sitting: Sitting, list_id: str) -> bool:
    """Whether it is one of the players' own lists, or words of a foreign language. The others are games."""
    is_foreign = has_translated_clues(list_id) and list_id.partition("-")[0] != sitting.clue_language
    return is_mine(list_id) or is_foreign


def returning(sitting: Sitting, list_id: str, memories: Memories) -> Memories:
    """Every word of a list for learning comes back. Of any other, only those that were missed or studied."""
    if is_for_learning(sitting, list_id):
        return memories
    return {word: memory for word, memory in memories.items() if memory.missed or memory.studied}


def still_listed(memories: Memories, words: Iterable[str]) -> Memories:
    return {word: memories[word] for word in memories.keys() & map(str.lower, words)}


def count_due(sitting: Sitting, progress: Progress) -> Due:
    """Over the lists that the player is learning. Someone who only plays is never told to practise."""
    now, counts = sitting.now(), {}
    seconds = now.timestamp()
    for list_id, memories in sitting.recall.by_list(now, progress).items():
        if is_for_learning(sitting, list_id) or any(memory.studied for memory in memories.values()):
            kept = returning(sitting, list_id, memories)
            due = {word: memory for word, memory in kept.items() if memory.is_due(seconds)}
            if due and (listed := sitting.open_list(list_id)):
                is_read = len(listed.entries) <= MOST_WORDS_READ
                counts[list_id] = len(still_listed(due, listed.words()) if is_read else due)
    if not any(counts.values()):
        return Due()
    chosen = sitting.choices.list
    return Due(sum(counts.values()), chosen if counts.get(chosen) else max(counts, key=counts.__getitem__))
