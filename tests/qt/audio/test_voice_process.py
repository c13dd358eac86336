"""The choices of the process that speaks. Windows' two engines are played by Qt's mock engine."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale

from hangman_gui.bundled import bundled
from hangman_gui.qt.startup.loading import VOICE_PROCESS
from tests.machine import need_libraries

pytestmark = pytest.mark.qt_log_ignore(".*pipewire", extend=True)


@pytest.fixture
def windows(qapp, monkeypatch, capsys):
    """Its `say` returns the reply, and `heard` has the engine and the device of each word."""
    need_libraries("libpulse.so.0")
    from hangman_gui.qt.audio import voice_process

    system = SimpleNamespace(device="speakers", heard=[], languages={"winrt": ["en"], "sapi": ["en", "fi"]})

    class Engine(voice_process.QTextToSpeech):
        def __init__(self, name):
            super().__init__("mock")
            self._name, self._device = name, system.device

        def engine(self):
            return self._name

        def availableLocales(self):
            codes = system.languages[self._name]
            known = super().availableLocales()
            return [each for each in known if QLocale.languageToCode(each.language()) in codes]

        def say(self, text):
            system.heard.append((self._name, self._device))

    def say(code):
        speaker.asked.emit(code, "word")
        return capsys.readouterr().out.strip()

    monkeypatch.setattr(voice_process, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(voice_process, "QTextToSpeech", Engine)
    devices = SimpleNamespace(defaultAudioOutput=lambda: SimpleNamespace(id=lambda: system.device))
    monkeypatch.setattr("PySide6.QtMultimedia.QMediaDevices", devices)
    speaker, system.say = voice_process._Speaker(), say
    return system


def test_a_language_that_only_sapi_has_is_said_by_sapi(windows):
    assert [windows.say(code) for code in ("en", "fi", "ja", "en")] == [
        "spoken",
        "spoken",
        "no voice",
        "spoken",
    ]
    assert [engine for engine, _ in windows.heard] == ["winrt", "sapi", "winrt"]


def test_there_is_no_engine_only_when_neither_has_a_voice(windows):
    windows.languages["winrt"] = []
    assert windows.say("en") == "spoken"
    windows.languages["sapi"] = []
    assert windows.say("en") == "no engine"


def test_words_follow_a_change_of_device(windows):
    windows.say("en")
    windows.device = "headphones"
    windows.say("en")
    assert [device for _, device in windows.heard] == ["speakers", "headphones"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has speech-dispatcher")
@pytest.mark.parametrize("own", ["/the/players/own", ""])
def test_speech_dispatcher_is_started_without_a_builds_libraries(write, tmp_path, own):
    """The real libspeechd starts a server that only notes its environment."""
    need_libraries("libpulse.so.0", "libspeechd.so.2")
    server = write(f'#!/bin/sh\necho "$LD_LIBRARY_PATH" > "{tmp_path}/noted"\nexit 1\n', "server")
    server.chmod(0o755)
    as_pyinstaller_sets = {"LD_LIBRARY_PATH": f"/the/bundle:{own}", "LD_LIBRARY_PATH_ORIG": own}
    speech = {VOICE_PROCESS: "1", "SPEECHD_CMD": str(server), "SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/s"}
    code = "import sys; from hangman_gui.__main__ import main; sys.frozen = True; main()"
    subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | as_pyinstaller_sets | speech,
        cwd=bundled(""),
        input=b"en word\n",
        check=True,
    )
    assert (tmp_path / "noted").read_text() == f"{own}\n"
