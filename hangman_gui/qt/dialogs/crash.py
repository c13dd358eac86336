"""An error that nobody expected: into a log file, and a dialog that says where that is."""

import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QApplication

from hangman_gui import __version__
from hangman_gui.qt.dialogs.dialog import Dialog
from hangman_gui.qt.dialogs.messages import message
from hangman_gui.text.translation import tr

_LARGEST_LOG = 1_000_000
_open: list[Dialog] = []


def report_error(error: BaseException, folder: Path) -> Dialog | None:
    """Shows one dialog at a time, since an error in painting comes again with every frame."""
    text = f"{datetime.now():%Y-%m-%d %H:%M:%S} Hangman {__version__} on {sys.platform}\n"
    text += "".join(traceback.format_exception(error))
    if sys.stderr:
        print(text, file=sys.stderr)
    log = _append(text, folder)
    if _open:
        return None
    if log:
        said = tr("Something went wrong. The details are in:\n{path}", path=log)
    else:
        said = tr("Something went wrong, and no log could be written:\n{error}", error=repr(error))
    dialog = message(QApplication.activeWindow(), said)
    _open.append(dialog)
    dialog.destroyed.connect(_open.clear)
    dialog.open()
    return dialog


def _append(text: str, folder: Path) -> Path | None:
    with suppress(OSError):
        log = folder / "errors.log"
        folder.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(folder / "errors.old.log")
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(text + "\n")
        return log
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(prefix="hangman-", suffix=".log", delete=False) as spare,
    ):
        spare.write(text.encode(errors="replace"))
        return Path(spare.name)
    return None
