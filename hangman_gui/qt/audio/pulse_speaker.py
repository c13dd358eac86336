"""Sound effects on Linux, through the client library that PulseAudio and PipeWire both serve.

Qt 6.12 cannot do this safely. QSoundEffect hangs the event loop when it is played often, and QAudioSink
aborts the process if it is opened after the sound server has gone.
"""

import ctypes
from threading import Thread

from hangman_gui.qt.audio.effects import BYTES_A_SECOND, RATE, Effect, samples

# From pulse/def.h and pulse/sample.h.
_PLAYBACK = 1
_SIGNED_16_BIT_LITTLE_ENDIAN = 3
_DEFAULT = 0xFFFFFFFF

_BUFFER_BYTES = BYTES_A_SECOND // 10


class _SampleSpec(ctypes.Structure):
    _fields_ = (("format", ctypes.c_int), ("rate", ctypes.c_uint32), ("channels", ctypes.c_uint8))


class _BufferSizes(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_uint32) for name in ("maxlength", "tlength", "prebuf", "minreq", "fragsize")
    )


class PulseSpeaker:
    """The speaker on Linux.

    Each effect has a thread and a connection of its own, and the server mixes them.
    So every sound finds today's server and device, a server that hangs cannot hold up the window,
    and nothing is open between sounds. Raises OSError if the library is missing.
    """

    def __init__(self) -> None:
        self._library = ctypes.CDLL("libpulse-simple.so.0")
        self._library.pa_simple_new.restype = ctypes.c_void_p
        self._sounding: list[Thread] = []

    def play(self, effect: Effect) -> None:
        self._sounding = [each for each in self._sounding if each.is_alive()]
        if effect.fits_beside(len(self._sounding)):
            thread = Thread(target=self._play_to_the_end, args=(samples(effect),), daemon=True)
            self._sounding.append(thread)
            thread.start()

    def _play_to_the_end(self, sound: bytes) -> None:
        """The library feeds the server without Python's lock, so a busy window leaves no gap in the sound."""
        spec = ctypes.byref(_SampleSpec(_SIGNED_16_BIT_LITTLE_ENDIAN, RATE, 1))
        sizes = ctypes.byref(_BufferSizes(_DEFAULT, _BUFFER_BYTES, _DEFAULT, _DEFAULT, _DEFAULT))
        stream = ctypes.c_void_p(
            self._library.pa_simple_new(
                None, b"Hangman", _PLAYBACK, None, b"Hangman", spec, None, sizes, None
            )
        )
        if stream:  # With no server, the game plays on in silence.
            self._library.pa_simple_write(stream, sound, ctypes.c_size_t(len(sound)), None)
            self._library.pa_simple_drain(stream, None)
            self._library.pa_simple_free(stream)
