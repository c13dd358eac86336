"""From the command line to the window, or to the reason why it cannot open."""

import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.home import home
from hangman_gui.model.players import BadName
from hangman_gui.options import exits
from hangman_gui.qt.startup.loading import fonts_found_meanwhile, load_qt
from hangman_gui.qt.startup.preflight import explain_import_error
from hangman_gui.text.notices import name_fault
from hangman_gui.words.reasons import ListError

_PROGRAM = "hangman-gui"


def launch(argv: Sequence[str]) -> int:
    try:
        return _play(_request(argv))
    except (exits.UsageError, ListError) as error:
        exits.complain(_PROGRAM, error)
        if _started_from_the_desktop():
            from hangman_gui.qt.app import show_refusal

            show_refusal(error)
        return exits.BAD_INPUT
    except KeyboardInterrupt:
        return exits.INTERRUPTED


def _request(argv: Sequence[str]) -> Request:
    if not argv:  # A double-click need not wait for argparse to load.
        return Request()
    from hangman_gui.options import play as arguments

    parser = arguments.Parser(_PROGRAM, "Hangman, with any word list in any alphabet.")
    arguments.add_round_options(parser)
    arguments.add_player_option(parser, "play as this player, who is added if the name is new")
    parser.add_argument("--spell", action="store_true", help="a spelling test: hear each word and write it")
    parsed = parser.parse_args(argv)
    if parsed.spell and parsed.evil:
        parser.error("--spell and --evil cannot be used together")
    return arguments.request_from(parsed)


def _class_file(source: str | None) -> Path | None:
    """A LIST that is homework or results. A bad one is refused before any window opens, as a bad list is."""
    if source is None:
        return None
    from hangman_gui.game import homework_files
    from hangman_gui.text.homework import file_fault

    if not homework_files.is_ours(Path(source)):
        return None
    try:
        homework_files.read(Path(source))
    except homework_files.BadFile as bad:
        raise exits.UsageError(file_fault(bad)) from None
    return Path(source)


def _game(request: Request) -> Game:
    from hangman_gui.qt.ui_language import system_language, system_spelling

    try:
        return Game(home(), request, system_language=system_language(), spelling=system_spelling())
    except BadName as bad:
        raise exits.UsageError(name_fault(bad.fault)) from None


def _play(request: Request) -> int:
    if class_file := _class_file(request.source):
        request = request._replace(source=None)
    try:
        load_qt()
        with fonts_found_meanwhile():
            from hangman_gui.qt import app
    except ImportError as error:
        exits.complain(_PROGRAM, explain_import_error(error))
        return 1
    with app.errors_logged(home()), closing(_game(request)) as game:
        return app.run(game, class_file, request.player)


def _started_from_the_desktop() -> bool:
    """Whether nobody sees standard error: it is missing on Windows, and is the system's journal on Linux."""
    if sys.platform == "darwin" and os.getppid() == 1:  # Finder has launchd start the game.
        return True
    try:
        status = os.fstat(sys.stderr.fileno())
    except (AttributeError, OSError):
        return sys.stderr is None
    return os.environ.get("JOURNAL_STREAM") == f"{status.st_dev}:{status.st_ino}"
