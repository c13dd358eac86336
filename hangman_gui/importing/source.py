"""The LIST of the command line: a path, or the name of a built-in list."""

from pathlib import Path
from typing import NamedTuple

from hangman_gui.words.limits import in_bulk
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.reasons import Cause, Doubt, ListError
from hangman_gui.words.shipped.catalogue import built_in, is_built_in
from hangman_gui.words.shipped.regional import spelling_of_the_environment
from hangman_gui.words.tidying import Skip
from hangman_gui.words.word_list import WordList, word_list


class Opened(NamedTuple):
    """A list that is ready to play, with what its reading left out and doubted."""

    word_list: WordList
    skipped: list[Skip]
    doubts: list[Doubt]


def names_a_built_in(source: str) -> bool:
    """Whether this is the name of a built-in list. A file of the same name wins."""
    return is_built_in(source) and not Path(source).is_file()


def open_source(source: str, options: ReadOptions, clue_language: str = "en") -> Opened:
    try:
        return in_bulk(lambda: _open(source, options, clue_language))
    except ListError as error:
        error.source = source
        raise


def _open(source: str, options: ReadOptions, clue_language: str) -> Opened:
    if names_a_built_in(source):
        if options.are_for_a_file:
            raise ListError(Cause.BUILT_IN_HAS_NO_OPTIONS)
        found = built_in(source, clue_language, spelling_of_the_environment())
        return Opened(found._replace(language=options.language or found.language), [], [])
    from hangman_gui.importing.pipeline import read_file  # The readers are slow to load.

    reading = read_file(Path(source), options)
    found = word_list(source, reading.title, reading.language, reading.entries)
    return Opened(found, reading.skipped, reading.doubts)
