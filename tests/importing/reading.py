from hangman_gui.importing.pipeline import read_file
from hangman_gui.words.read_options import ReadOptions


def read(path, **options):
    return read_file(path, ReadOptions(**options))


def rows(reading):
    """Each entry as `word/clue/category/note`, less the empty parts at its end."""
    return ["/".join(entry).rstrip("/") for entry in reading.entries]


def causes(reading):
    return [skip.reason.cause.name for skip in reading.skipped]
