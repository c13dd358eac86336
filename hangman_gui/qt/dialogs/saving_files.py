"""Asking where a file is to go, and writing it whole or not at all."""

import os
import re
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from hangman_gui.qt.dialogs.messages import confirmation, message
from hangman_gui.text.escaping import isolated
from hangman_gui.text.translation import tr

LONGEST_FILE_NAME = 60


def usual_folder() -> Path:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return documents if documents.is_dir() else Path.home()


def ask_where(parent: QWidget, title: str, name: str, kind: str, suffix: str) -> Path | None:
    """A path with this suffix, which is free or which the player has agreed to replace."""
    safe_name = re.sub(r'[<>:"/\\|?*]', "_", name)[:LONGEST_FILE_NAME]
    path = usual_folder() / f"{safe_name}{suffix}"
    while chosen := QFileDialog.getSaveFileName(parent, title, str(path), f"{kind} (*{suffix})")[0]:
        if chosen.lower().endswith(suffix):
            return Path(chosen)
        # The dialog asked about replacing only the name as it was typed. Its own default suffix is no cure:
        # it passes over a name with a dot in it, and some systems' dialogs add it without asking.
        path = Path(chosen + suffix)
        if not os.path.lexists(path) or _may_replace(parent, path):
            return path
    return None


def _may_replace(parent: QWidget, path: Path) -> bool:
    question = tr("{name} already exists. Replace it?", name=isolated(path.name))
    return bool(confirmation(parent, question, tr("&Replace it")).exec())


def write_whole(parent: QWidget, path: Path, data: bytes) -> bool:
    """On a failure any older file stays as it was, and a message says why."""
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit():
        return True
    message(parent, tr("{path} could not be written: {reason}", path=path, reason=file.errorString())).open()
    return False
