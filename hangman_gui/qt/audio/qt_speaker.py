"""Sound effects on Windows and macOS, through Qt. It avoids QSoundEffect, which can hang the event loop."""

import time

from PySide6.QtCore import QObject, QTimer
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices

from hangman_gui.qt.audio.effects import BYTES_A_SECOND, RATE, Effect, samples

# Longer than most pauses between guesses, since opening a stream holds up the window for a moment.
_REST_MS = 10_000
# What the device may still have to play after a stream's time is up.
_LATENCY_SECONDS = 0.1


class _Stream:
    """A connection to a device. It takes a whole effect at once, so a busy window leaves no gap in it."""

    def __init__(self, device: QAudioDevice, parent: QObject) -> None:
        layout = QAudioFormat()
        layout.setSampleRate(RATE)
        layout.setChannelCount(1)
        layout.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._device = device
        self._sink = QAudioSink(device, layout, parent)
        self._sink.setBufferSize(max(len(samples(effect)) for effect in Effect))
        self._input = self._sink.start()
        self._ends_at = 0.0

    @property
    def is_sounding(self) -> bool:
        return time.monotonic() < self._ends_at

    def can_play_on(self, device: QAudioDevice) -> bool:
        """A stream whose device has failed stops taking sound, often without an error."""
        is_empty = self._sink.bytesFree() >= self._sink.bufferSize()
        return self._input is not None and self._device == device and is_empty

    def play(self, sound: bytes) -> None:
        if self._input is not None:
            self._input.write(sound)
            self._ends_at = time.monotonic() + len(sound) / BYTES_A_SECOND + _LATENCY_SECONDS

    def close(self) -> None:
        self._sink.reset()
        self._sink.deleteLater()


class QtSpeaker(QObject):
    """The speaker on Windows and macOS.

    Effects that overlap each get a stream, and the system mixes them. At rest, no stream is open.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._streams: list[_Stream] = []
        self._rest = QTimer(self, interval=_REST_MS, singleShot=True)
        self._rest.timeout.connect(self._close_streams)
        QMediaDevices.defaultAudioOutput()  # The first call is slow, and should come before the first key.

    def play(self, effect: Effect) -> None:
        device = QMediaDevices.defaultAudioOutput()
        if not device.isNull() and effect.fits_beside(sum(each.is_sounding for each in self._streams)):
            self._free_stream(device).play(samples(effect))
            self._rest.start()

    def _free_stream(self, device: QAudioDevice) -> _Stream:
        for stream in [each for each in self._streams if not each.is_sounding]:
            if stream.can_play_on(device):
                return stream
            self._streams.remove(stream)
            stream.close()
        self._streams.append(_Stream(device, self))
        return self._streams[-1]

    def _close_streams(self) -> None:
        while self._streams:
            self._streams.pop().close()
