"""Starting Qt, and what happens to errors that nobody expected."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import (
    QAbstractEventDispatcher,
    QEvent,
    QLoggingCategory,
    QMessageLogContext,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from hangman_gui import __version__, garbage
from hangman_gui.bundled import bundled
from hangman_gui.game.game import Game
from hangman_gui.options import exits
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.input.fcitx import fcitx_reached
from hangman_gui.qt.main_window import MainWindow
from hangman_gui.qt.startup.first_frame import show_first_frame
from hangman_gui.qt.startup.portal import portal_options
from hangman_gui.qt.startup.preflight import explain_platform_failure
from hangman_gui.qt.startup.unbundling import unbundle_environment
from hangman_gui.qt.task import Task
from hangman_gui.qt.ui_language import set_ui_language
from hangman_gui.text.translation import tr
from hangman_gui.words.reasons import ListError

_SETTLED_MS = 1000


class Application(QApplication):
    """Qt's application, which also takes files from macOS and collects garbage when it is idle."""

    file_opened = Signal(Path)

    def __init__(self, arguments: list[str]) -> None:
        self._echoes: list[Path] = []
        super().__init__(arguments)
        QAbstractEventDispatcher.instance().aboutToBlock.connect(garbage.collect_if_due)

    def event(self, event: QEvent) -> bool:
        """macOS sends a list dropped on the game's icon as an event, not as an argument."""
        if isinstance(event, QFileOpenEvent) and event.file():
            path = Path(event.file()).absolute()
            if path in self._echoes:
                self._echoes.remove(path)
            else:
                self.file_opened.emit(path)
            return True
        return super().event(event)

    def expect_echoes(self) -> None:
        """At the start, macOS sends the arguments once more as files to open, options' values too."""
        self._echoes = [Path(each).absolute() for each in sys.orig_argv[1:]]
        QTimer.singleShot(_SETTLED_MS, self, self._echoes.clear)


def run(game: Game, class_file: Path | None = None, pupil: str | None = None) -> int:
    application = _application()
    # Python cannot raise KeyboardInterrupt inside Qt's loop, and every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(Controller(game))
    garbage.keep_what_is_loaded()
    if isinstance(application, Application):
        application.expect_echoes()
        application.file_opened.connect(window.open_file)
    if not class_file:  # Homework must not open on a glimpse of another word.
        show_first_frame(window, window.board.scene)
    _load_the_rest(window)
    window.show()
    if class_file:
        window.class_commands.open([class_file], pupil)
    status = application.exec()
    Task.stop_all()
    game.back_up()
    return status


def _load_the_rest(window: MainWindow) -> None:
    from hangman_gui.qt.audio.sounds import Sounds

    window.add_commands()
    garbage.keep_what_is_loaded()
    QTimer.singleShot(0, window, _set_icon)
    window.due_words.start()
    Sounds(window, window.controller).load_soon()
    QTimer.singleShot(_SETTLED_MS, window.controller.check_store)


def show_refusal(error: exits.UsageError | ListError) -> None:
    from hangman_gui.qt.dialogs.messages import message
    from hangman_gui.text.list_faults import explain

    _application()
    set_ui_language("")
    _set_icon()
    if isinstance(error, ListError):
        text = f"{tr('{name} cannot be used.', name=error.source or '')} {explain(error.reason)}"
    else:
        text = f"{tr('The game could not start.')} {error}"
    message(None, text).exec()


@contextmanager
def errors_logged(folder: Path) -> Iterator[None]:
    """Sends unexpected errors, in slots too, to a log file and a dialog that says where it is."""

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        from hangman_gui.qt.dialogs.crash import report_error

        report_error(error, folder)

    before, sys.excepthook = sys.excepthook, report
    try:
        yield
    except (ListError, exits.UsageError):
        raise
    except Exception as error:
        from hangman_gui.qt.dialogs.crash import report_error

        _application()
        set_ui_language("")
        if dialog := report_error(error, folder):
            dialog.exec()
        raise SystemExit(1) from None
    finally:
        sys.excepthook = before


def _application() -> QApplication:
    if isinstance(existing := QApplication.instance(), QApplication):
        return existing
    before = qInstallMessageHandler(_explain_a_failed_start)
    # Native styles ignore a palette, and the themes are palettes. setStyle() would add 10 ms to the start.
    with fcitx_reached():
        application = Application(["hangman-gui", "-style", "fusion", *portal_options()])
    qInstallMessageHandler(before)
    unbundle_environment()
    # Qt would print a line whenever a script falls back to the system's font, and several about sound, most
    # with no category. QT_LOGGING_RULES brings them back.
    QLoggingCategory.setFilterRules("qt.text.font.db=false\nqt.multimedia*=false\ndefault.warning=false")
    application.setApplicationName("Hangman")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("hangman-gui")
    return application


def _set_icon() -> None:
    from PySide6.QtGui import QIcon, QPixmap

    # Given a path, QIcon would load the SVG plugin to see whether it can read a PNG.
    QApplication.setWindowIcon(QIcon(QPixmap(str(bundled("resources/icons/hangman.png")))))


def _explain_a_failed_start(kind: QtMsgType, _context: QMessageLogContext, _text: str) -> None:
    """Qt aborts as soon as this returns from a fatal message, and its warnings before that mislead."""
    if kind == QtMsgType.QtFatalMsg:
        from PySide6.QtCore import QLibraryInfo

        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        exits.complain("hangman-gui", explain_platform_failure(plugins))
        os._exit(1)
