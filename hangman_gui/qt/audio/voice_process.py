"""A process that only speaks. Finding the voices holds Python's lock for seconds, so a thread would not do.

It reads a language code and a text on each line, and answers each with a line that holds a `Reply`.
"""

import re
import sys
import threading
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Signal
from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

from hangman_gui.qt.audio.speech import Reply
from hangman_gui.qt.startup.unbundling import unbundle_environment

# As eSpeak names them.
_PLACES = {"United States": "America", "United Kingdom": "Great Britain"}
# Windows has two engines, each with voices of its own. Elsewhere Qt's own choice has them all.
_ENGINES = {"win32": ("winrt", "sapi")}


class _Speaker(QObject):
    asked = Signal(str, str)
    ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._engines: dict[str, QTextToSpeech] = {}
        self._device: object = None
        self.asked.connect(self._speak)
        self.ended.connect(QCoreApplication.quit)

    def listen(self) -> None:
        for line in sys.stdin.buffer:
            self.asked.emit(*line.decode(errors="replace").rstrip("\r\n").split(" ", 1))
        self.ended.emit()

    def _speak(self, code: str, text: str) -> None:
        for engine in self._engines.values():
            engine.stop()
        if sys.platform == "win32":
            self._follow_the_device()
        print(self._try_each_engine(QLocale(code), text).value, flush=True)

    def _follow_the_device(self) -> None:
        """WinRT's engine keeps the device that was the default when it was made."""
        from PySide6.QtMultimedia import QMediaDevices  # The Linux build has none.

        device = QMediaDevices.defaultAudioOutput().id()
        if device != self._device:
            self._device = device
            self._engines.clear()

    def _try_each_engine(self, usual: QLocale, text: str) -> Reply:
        lack = Reply.NO_ENGINE
        for name in _ENGINES.get(sys.platform, ("",)):
            if name not in self._engines:
                self._engines[name] = QTextToSpeech(name)
            reply = _say(self._engines[name], usual, text)
            if reply is Reply.SPOKEN:
                return reply
            if reply is Reply.NO_VOICE:
                lack = reply
        return lack


def _say(engine: QTextToSpeech, usual: QLocale, text: str) -> Reply:
    if engine.engine() in ("", "mock") or not engine.availableLocales():
        return Reply.NO_ENGINE
    if not _choose_a_voice(engine, usual):
        return Reply.NO_VOICE
    engine.say(re.sub(r"[<>&\[\]]", " ", text))  # Some engines would read these as commands.
    return Reply.NO_ENGINE if engine.state() == QTextToSpeech.State.Error else Reply.SPOKEN


def _choose_a_voice(engine: QTextToSpeech, usual: QLocale) -> bool:
    """Left to itself, Qt keeps the last voice for a language that has none."""
    locales = [each for each in engine.availableLocales() if each.language() == usual.language()]
    if not locales or usual.language() == QLocale.Language.C:
        return False
    wanted = QLocale().territory(), usual.territory()
    engine.setLocale(min(locales, key=lambda each: (*wanted, each.territory()).index(each.territory())))
    if sys.platform == "darwin":  # Its own choice is good, and its shortest names are novelty voices.
        return engine.voice().language() == usual.language()
    voice = _plainest(each for each in engine.availableVoices() if each.language() == usual.language())
    if voice is not None:
        engine.setVoice(voice)
    return voice is not None and engine.voice() == voice


def _plainest(voices: Iterable[QVoice]) -> QVoice | None:
    """One named after its own country, and none of eSpeak's hundred variants, which have a + in the name."""

    def oddness(voice: QVoice) -> tuple[bool, bool, int]:
        place = QLocale.territoryToString(voice.locale().territory())
        return "+" in voice.name(), f"({_PLACES.get(place, place)})" not in voice.name(), len(voice.name())

    return min(voices, key=oddness, default=None)


def main() -> int:
    application = QCoreApplication(["hangman-gui"])
    QTextToSpeech.availableEngines()  # Qt finds its plugins while the build's paths are still set.
    unbundle_environment()
    speaker = _Speaker()
    threading.Thread(target=speaker.listen, daemon=True).start()
    return application.exec()
