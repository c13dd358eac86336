"""Saying a word in one of the system's voices."""

import sys
from enum import Enum
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

import hangman_gui
from hangman_gui.engine.languages import Language
from hangman_gui.qt.startup.loading import VOICE_PROCESS
from hangman_gui.text.translation import tr, tr_name


class Reply(Enum):
    """What the speech process answers when it is given a word."""

    SPOKEN = "spoken"
    NO_VOICE = "no voice"
    NO_ENGINE = "no engine"


class Speech(QObject):
    """The window's link to the process that speaks.

    The process starts with the first word. `failed` gives a sentence that says how to get a voice.
    """

    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._asked: Language | None = None
        self._next: tuple[str, Language] | None = None
        self._process = QProcess(self)
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._lost)
        self._process.errorOccurred.connect(self._lost)

    def say(self, text: str, language: Language) -> None:
        """While the voices are still being found, only the latest word waits."""
        if self._asked:
            self._next = text, language
            return
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self._start()
        self._asked = language
        self._process.write(f"{language.code} {text}\n".encode(errors="replace"))

    def stop(self) -> None:
        self._asked = self._next = None
        self._process.kill()
        self._process.waitForFinished(1000)

    def _start(self) -> None:
        environment, frozen = QProcessEnvironment.systemEnvironment(), getattr(sys, "frozen", False)
        environment.insert(VOICE_PROCESS, "1")
        # macOS tells of a word's end through its own event loop, which a windowless Qt does not run.
        environment.insert("QT_EVENT_DISPATCHER_CORE_FOUNDATION", "1")
        if not frozen:
            environment.insert("PYTHONPATH", str(Path(hangman_gui.__file__).parents[1]))
        elif sys.platform == "linux":  # The window has taken PyInstaller's paths out of the environment.
            environment.insert("PYINSTALLER_RESET_ENVIRONMENT", "1")
        self._process.setProcessEnvironment(environment)
        self._process.start(sys.executable, [] if frozen else ["-P", "-m", "hangman_gui"])

    def _read(self) -> None:
        replies = {reply.value.encode(): reply for reply in Reply}
        while self._asked and self._process.canReadLine():
            if reply := replies.get(bytes(self._process.readLine().data()).strip()):
                self._answered(reply, self._asked)
        if self._next and not self._asked:
            waiting, self._next = self._next, None
            self.say(*waiting)

    def _lost(self) -> None:
        if self._asked:
            self._answered(Reply.NO_ENGINE, self._asked)

    def _answered(self, reply: Reply, language: Language) -> None:
        self._asked = None
        if reply is Reply.NO_VOICE:
            lack = tr(
                "This computer has no voice for this language: {language}.", language=tr_name(language.name)
            )
            self.failed.emit(f"{lack} {_how_to_get_one()}")
        elif reply is Reply.NO_ENGINE:
            self.stop()  # The next try starts afresh, and finds what has been installed since.
            self.failed.emit(f"{tr('This computer cannot speak yet.')} {_how_to_get_one()}")


def _how_to_get_one() -> str:
    ways = {
        "win32": tr("Add a voice in Settings, under Time and language, Speech."),
        "darwin": tr("Add a voice in System Settings, under Accessibility, Spoken Content."),
    }
    return ways.get(sys.platform, tr("Install speech-dispatcher and espeak-ng, or another voice for them."))
