"""Every list that can be chosen: the built-in ones and the player's."""

import os
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path

from hangman_gui.engine.languages import Language
from hangman_gui.storage.database import Database
from hangman_gui.storage.lists import ListInfo, Lists, is_mine, new_key
from hangman_gui.words.built_in import SYSTEM, SYSTEM_DICTIONARY, built_in, is_built_in
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.source import names_a_built_in, open_source
from hangman_gui.words.tidying import Skip, tidy
from hangman_gui.words.word_list import Entry, ListError, WordList, word_list

_built_in = lru_cache(maxsize=2)(built_in)


class Library:
    def __init__(self, database: Database) -> None:
        self._lists = Lists(database)

    def mine(self) -> list[ListInfo]:
        return [info for info in self._lists.all() if is_mine(info.key)]

    def open(self, key: str) -> WordList | None:
        """None for a list that has gone."""
        if key == SYSTEM:
            return self._system_dictionary()
        if is_mine(key):
            return next((self._lists.open(info) for info in self.mine() if info.key == key), None)
        return _built_in(key) if is_built_in(key) else None

    def adopt(self, source: str, options: ReadOptions) -> tuple[str, list[Skip]]:
        """The key for a LIST. A file joins the player's lists, and is read again only when it has changed."""
        if names_a_built_in(source):
            return open_source(source, options)[0].key, []
        origin = ascii(os.path.abspath(source))  # noqa: PTH100 - resolving would fail on a link loop
        signature = _signature(Path(source), options)
        known = next((info for info in self.mine() if info.origin == origin), None)
        if known and signature and known.signature == signature:
            return known.key, []
        read, skipped = open_source(source, options)
        key, title = (known.key, known.title) if known else (new_key(), self.free_title(read.title))
        self._lists.save(read._replace(key=key, title=title), origin, signature)
        return key, skipped

    def save(self, key: str | None, title: str, language: Language, entries: Sequence[Entry]) -> str:
        """An edited list no longer follows the file that it came from."""
        key = key or new_key()
        self._lists.save(word_list(key, self.free_title(title, key), language, entries))
        return key

    def rename(self, key: str, title: str) -> None:
        self._lists.rename(key, self.free_title(title, key))

    def delete(self, key: str) -> None:
        self._lists.delete(key)

    def free_title(self, title: str, key: str | None = None) -> str:
        """A title that no other list has, so that saving never overwrites one."""
        title = tidy(title)[:100] or "My list"
        taken = {info.title for info in self.mine() if info.key != key}
        numbered = (title if number == 1 else f"{title} ({number})" for number in count(1))
        return next(each for each in numbered if each not in taken)

    def _system_dictionary(self) -> WordList | None:
        """Kept in the store, since reading it afresh would slow every start."""
        signature = _signature(SYSTEM_DICTIONARY, ReadOptions())
        for info in self._lists.all():
            if info.key == SYSTEM and info.signature == signature:
                return self._lists.open(info)
        try:
            read = built_in(SYSTEM)
        except ListError:
            return None
        self._lists.save(read, signature=signature)
        return read


def _signature(path: Path, options: ReadOptions) -> str:
    try:
        status = path.stat()
    except OSError:
        return ""
    language = options.language.code if options.language else None
    return ascii((status.st_size, status.st_mtime_ns, language, *options[1:])) if path.is_file() else ""
