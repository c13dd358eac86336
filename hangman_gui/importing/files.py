"""The files that a list is read from."""

import os
from pathlib import Path

from hangman_gui.words.limits import MOST_BYTES, check_size
from hangman_gui.words.reasons import Cause, ListError


def contents(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise ListError(Cause.FOLDER)
        size = path.stat().st_size
        check_size(size)
        with path.open("rb") as file:
            data = file.read((size or MOST_BYTES) + 1)  # A pipe has no size.
    except FileNotFoundError:
        raise ListError(Cause.NOT_FOUND) from None
    except PermissionError:
        raise ListError(Cause.FORBIDDEN) from None
    except OSError as error:
        raise ListError(Cause.UNOPENED, detail=(error.strerror or type(error).__name__).lower()) from None
    check_size(len(data))
    return data


def affix_file(path: Path) -> Path | None:
    """The .aff that belongs to a Hunspell .dic, if it has one."""
    beside = [path.with_suffix(each) for each in (".aff", ".AFF") if path.suffix.lower() == ".dic"]
    return next(filter(os.path.isfile, beside), None)
