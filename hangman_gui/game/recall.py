"""One player's memory of every word that they have met in a list."""

from collections import defaultdict
from datetime import datetime, timedelta
from threading import Lock

from hangman_gui.model.memory import Memory, remembered
from hangman_gui.storage.attempts import START, Attempts
from hangman_gui.words.limits import Progress, unwatched
from hangman_gui.words.shipped.catalogue import follows_the_region
from hangman_gui.words.shipped.regional import Spelling, respelt

Memories = dict[str, Memory]
"""By the word in lower case, as its list spells it now."""


class Recall:
    """A player's memories of words. It replays their finished rounds once, and then only the new ones.

    Any thread may ask. The store is never read under the lock, since the caller may be in a transaction.
    """

    def __init__(self, attempts: Attempts, spelling: Spelling) -> None:
        self._attempts, self._spelling = attempts, spelling
        self._lock = Lock()
        self._lists: defaultdict[str, Memories] = defaultdict(dict)
        self._read_to, self._utc_offset = START, 0

    def by_list(self, now: datetime, progress: Progress = unwatched) -> dict[str, Memories]:
        self._catch_up(now, progress)
        with self._lock:
            return {list_id: dict(memories) for list_id, memories in self._lists.items()}

    def of_list(self, list_id: str, now: datetime) -> Memories:
        self._catch_up(now, unwatched)
        with self._lock:
            return dict(self._lists.get(list_id, {}))

    def _catch_up(self, now: datetime, progress: Progress) -> None:
        utc_offset = int((now.utcoffset() or timedelta()).total_seconds())
        # A repair, or a write that was undone or saved late, can change what has been read.
        if utc_offset != self._utc_offset or not self._attempts.still_holds(self._read_to):
            with self._lock:
                self._lists.clear()
                self._read_to, self._utc_offset = START, utc_offset
        while True:
            progress(0)  # A worker that has been cancelled stops here.
            start = self._read_to
            attempts, end = self._attempts.after(start)
            if end == start:
                return
            with self._lock:
                if self._read_to != start:  # Another thread was quicker.
                    continue
                for attempt in attempts:
                    memories, word = self._lists[attempt.list], attempt.word.lower()
                    if follows_the_region(attempt.list):
                        word = respelt(word, self._spelling)
                    memories[word] = remembered(memories.get(word), attempt, self._utc_offset)
                self._read_to = end
