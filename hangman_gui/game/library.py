"""Every list that can be chosen: the built-in ones and the players' own."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hangman_gui.engine.languages import ENGLISH, Language
from hangman_gui.model.lists import ListInfo, is_mine, new_list_id, numbered
from hangman_gui.model.played import new_id
from hangman_gui.storage.database import Database
from hangman_gui.storage.lists import Lists
from hangman_gui.words.limits import in_bulk
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.reasons import Doubt, ListError
from hangman_gui.words.shipped.catalogue import (
    SYSTEM,
    SYSTEM_DICTIONARY,
    built_in,
    built_in_title,
    is_built_in,
)
from hangman_gui.words.shipped.regional import Spelling
from hangman_gui.words.tidying import Skip, tidy
from hangman_gui.words.word_list import Entry, WordList, word_list

LONGEST_TITLE = 100

_built_in = lru_cache(maxsize=4)(built_in)


class Adopted(NamedTuple):
    """The command line's list, with what reading it left out or doubted."""

    list: str
    skipped: Sequence[Skip]
    doubts: Sequence[Doubt]


class Library:
    """The lists, by their ids: opening any of them, and saving, renaming or deleting the players' own."""

    def __init__(self, database: Database, spelling: Spelling = Spelling.AS_WRITTEN) -> None:
        self._database, self._lists = database, Lists(database)
        self.spelling = spelling

    def mine(self) -> list[ListInfo]:
        return [info for info in self._lists.all() if is_mine(info.id)]

    def title_of(self, list_id: str) -> str | None:
        """None for a list that has gone."""
        if is_mine(list_id):
            return info.title if (info := self._lists.info(list_id)) else None
        return built_in_title(list_id)

    def open(self, list_id: str) -> WordList | None:
        if list_id == SYSTEM:
            return self._system_dictionary()
        if is_mine(list_id):
            return self._lists.open(info) if (info := self._lists.info(list_id)) else None
        return self.built_in(list_id) if is_built_in(list_id) else None

    def built_in(self, name: str, clue_language: str = ENGLISH.code) -> WordList:
        """With its English in the spelling of the player's region."""
        return _built_in(name, clue_language, self.spelling)

    def words(self, list_id: str) -> list[str]:
        """The words of one of the players' lists."""
        return self._lists.words(list_id)

    def contents(self, list_id: str) -> tuple[ListInfo, list[Entry]] | None:
        """One of the players' lists, read at one moment, so that `lost` tells of any damage met."""

        def work() -> tuple[ListInfo, list[Entry]] | None:
            info = self._lists.info(list_id)
            return (info, self._lists.entries(list_id)) if info else None

        return self._database.atomically(work, writes=False)

    def adopt(self, source: str, options: ReadOptions) -> Adopted:
        """The id for a LIST. A file joins the players' lists, and is read again only when it has changed."""
        from hangman_gui.importing.source import names_a_built_in, open_source

        if names_a_built_in(source):
            return Adopted(open_source(source, options).word_list.id, [], [])
        path = ascii(os.path.abspath(source))  # noqa: PTH100 - resolving would fail on a link loop
        signature = _signature(Path(source), options)
        known = next((info for info in self.mine() if info.source == path), None)
        if known and signature and known.signature == signature:
            return Adopted(known.id, [], [])
        read, skipped, doubts = open_source(source, options)
        list_id, title = (known.id, known.title) if known else (new_list_id(), self.free_title(read.title))
        try:
            in_bulk(lambda: self._lists.save(read._replace(id=list_id, title=title), path, signature))
        except ListError as error:
            error.source = source
            raise
        return Adopted(list_id, skipped, doubts)

    def save(self, list_id: str | None, title: str, language: Language, entries: Sequence[Entry]) -> str:
        """Saves a new or edited list, and returns its id. It no longer follows a file that it came from."""
        list_id = list_id or new_list_id()
        saved = word_list(list_id, self.free_title(title, list_id), language, entries)
        self._lists.save(saved, signature=new_id())
        return list_id

    def save_unless_changed(
        self, seen: ListInfo, title: str, language: Language, entries: Sequence[Entry]
    ) -> str | None:
        """As `save`, unless another window has saved or renamed the list since it was `seen`: then None."""

        def work() -> str | None:
            now = self._lists.info(seen.id)
            if now and (now.signature, now.title, now.size) != (seen.signature, seen.title, seen.size):
                return None
            return self.save(seen.id, title, language, entries)

        return self._database.atomically(work)

    def rename(self, list_id: str, title: str) -> None:
        self._lists.rename(list_id, self.free_title(title, list_id))

    def delete(self, list_id: str) -> None:
        self._lists.delete(list_id)

    def free_title(self, title: str, list_id: str | None = None) -> str:
        """A title that no other list has, so that saving never overwrites one."""
        taken = {info.title for info in self.mine() if info.id != list_id}
        return numbered(tidy(title)[:LONGEST_TITLE] or "…", taken)

    def _system_dictionary(self) -> WordList | None:
        """The system's word list. It is kept in the store, since reading it afresh would slow every start."""
        signature = _signature(SYSTEM_DICTIONARY, ReadOptions())
        if (info := self._lists.info(SYSTEM)) and info.signature == signature:
            return self._lists.open(info)
        try:
            read = built_in(SYSTEM)
        except ListError:
            return None
        self._lists.save(read, signature=signature)
        return read


def _signature(path: Path, options: ReadOptions) -> str:
    """Text that changes with a file and with how it is read. Empty for what must always be read again."""
    from hangman_gui.importing.files import affix_file

    try:
        statuses = [file.stat() for file in (path, affix_file(path)) if file]
    except OSError:
        return ""
    language = options.language.code if options.language else None
    files = [(status.st_size, status.st_mtime_ns) for status in statuses]
    return ascii((files, language, *options[1:])) if path.is_file() else ""
