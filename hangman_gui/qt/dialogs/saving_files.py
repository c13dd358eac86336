"""Asking for a file or where one is to go, and writing it whole or not at all."""

import os
import re
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from hangman_gui.qt.dialogs.messages import confirmation, message
from hangman_gui.text.escaping import isolated
from hangman_gui.text.translation import tr

LONGEST_FILE_NAME = 60
_last_folder: Path | None = None


def ask_for_a_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    name = QFileDialog.getOpenFileName(parent, title, str(_folder()), kinds)[0]
    return _chosen(name) if name else None


def ask_for_files(parent: QWidget, title: str, kinds: str) -> list[Path]:
    return list(map(_chosen, QFileDialog.getOpenFileNames(parent, title, str(_folder()), kinds)[0]))


def ask_where(parent: QWidget, title: str, name: str, kind: str, suffix: str) -> Path | None:
    """A path with this suffix, which is free or which the player has agreed to replace."""
    safe_name = re.sub(r'[<>:"/\\|?*]', "_", name)[:LONGEST_FILE_NAME]
    path = _folder() / f"{safe_name}{suffix}"
    while chosen := QFileDialog.getSaveFileName(parent, title, str(path), f"{kind} (*{suffix})")[0]:
        if chosen.lower().endswith(suffix):
            return _chosen(chosen)
        # The dialog asked about replacing only the name as it was typed. Its own default suffix is no cure:
        # it passes over a name with a dot in it, and some systems' dialogs add it without asking.
        path = _chosen(chosen + suffix)
        if not os.path.lexists(path) or _may_replace(parent, path):
            return path
    return None


def _folder() -> Path:
    """Where a dialog opens: the folder of the file that was chosen last, while it is still there."""
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return next((each for each in (_last_folder, documents) if each and each.is_dir()), Path.home())


def _chosen(name: str) -> Path:
    global _last_folder
    _last_folder = Path(name).parent
    return Path(name)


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
