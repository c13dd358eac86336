"""hangman-gui: the window."""

import os
import sys
from collections.abc import Sequence
from contextlib import closing

from hangman_gui import arguments
from hangman_gui.game.game import Game
from hangman_gui.qt.preflight import explain_import_error
from hangman_gui.storage.database import Database
from hangman_gui.storage.home import home
from hangman_gui.words.word_list import ListError

_PROGRAM = "hangman-gui"


def main(argv: Sequence[str] | None = None) -> int:
    parser = arguments.Parser(_PROGRAM, "Hangman, with any word list in any alphabet.")
    arguments.add_round_options(parser)
    try:
        return _play(parser, argv)
    except (arguments.UsageError, ListError) as error:
        arguments.complain(_PROGRAM, error)
        if _started_from_the_desktop():
            from hangman_gui.qt.app import show_refusal

            show_refusal(str(error))
        return arguments.BAD_INPUT
    except KeyboardInterrupt:
        return arguments.INTERRUPTED


def _play(parser: arguments.Parser, argv: Sequence[str] | None) -> int:
    request = arguments.request_from(parser.parse_args(argv))
    try:
        from hangman_gui.qt import app
    except ImportError as error:
        arguments.complain(_PROGRAM, explain_import_error(error))
        return 1
    with app.errors_logged(home()), closing(Database(home())) as database:
        return app.run(Game(database, request))


def _started_from_the_desktop() -> bool:
    """Whether nobody sees standard error: it is missing on Windows, and is the system's journal on Linux."""
    try:
        status = os.fstat(sys.stderr.fileno())
    except (AttributeError, OSError):
        return sys.stderr is None
    return os.environ.get("JOURNAL_STREAM") == f"{status.st_dev}:{status.st_ino}"


if __name__ == "__main__":
    sys.exit(main())
