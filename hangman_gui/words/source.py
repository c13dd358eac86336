"""The LIST of the command line: a path, or the name of a built-in list."""

from pathlib import Path

from hangman_gui.words.built_in import built_in, is_built_in
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.tidying import Skip
from hangman_gui.words.word_list import ListError, WordList, word_list


def names_a_built_in(source: str) -> bool:
    """A file of the same name wins."""
    return is_built_in(source) and not Path(source).is_file()


def open_source(source: str, options: ReadOptions) -> tuple[WordList, list[Skip]]:
    try:
        if names_a_built_in(source):
            if options.encoding or options.word_column or options.clue_column is not None:
                raise ListError(
                    "a built-in list has no encoding or columns to choose; leave those options out"
                )
            found = built_in(source)
            return found._replace(language=options.language or found.language), []
        from hangman_gui.words.reading import read_file  # The readers are slow to load.

        reading = read_file(Path(source), options)
    except ListError as error:
        raise ListError(f"cannot use {source}: {error}") from None
    return word_list(source, reading.title, reading.language, reading.entries), reading.skipped
