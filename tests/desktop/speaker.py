"""A private PulseAudio server, and a recording of all that is played to it."""

import os
import subprocess
import time
from array import array
from contextlib import ExitStack, contextmanager

from tests.desktop.screen import running, wait_for
from tests.machine import need

RATE = 22_050
_QUIET = 200


class Speaker(ExitStack):
    """The server has two devices, `first` and `second`. It starts on the first, and records `listen_to`."""

    def __init__(self, folder, listen_to="first"):
        need("pulseaudio", "parec")
        super().__init__()
        socket, self._recording, self._read = folder / "socket", folder / "recording", 0
        self.address = f"unix:{socket}"
        environment = {**os.environ, "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        modules = (
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
            # A device that rewinds to mix a new sound in leaves the start of it out of the recording.
            f"module-null-sink sink_name=first rate={RATE} norewinds=1",
            f"module-null-sink sink_name=second rate={RATE} norewinds=1",
        )
        server = ["pulseaudio", "-n", "--exit-idle-time=-1"]
        server += [part for each in modules for part in ("-L", each)]
        self.server = self.enter_context(running(server, env=environment, stderr=subprocess.DEVNULL))
        wait_for(lambda: socket.exists() and "second.monitor" in self.ask("list", "short", "sources"))
        recorder = ["parec", "-s", self.address, "-d", f"{listen_to}.monitor", "--latency-msec=20"]
        recorder += ["--channels=1", f"--rate={RATE}", "--format=s16le"]
        output = self.enter_context(self._recording.open("wb"))
        self.enter_context(running(recorder, env=environment, stdout=output))
        wait_for(lambda: self._recording.stat().st_size)

    def ask(self, *question):
        return subprocess.run(["pactl", "-s", self.address, *question], capture_output=True, text=True).stdout

    def streams(self):
        return self.ask("list", "short", "sink-inputs").count("\n")

    def skip_to_the_present(self):
        self._read = self._recording.stat().st_size // 2 * 2

    def next_sound(self, seconds=30):
        """The samples up to the next third of a second of silence. Empty if nothing sounds in time."""
        deadline = time.monotonic() + seconds
        while True:
            data = self._recording.read_bytes()[self._read :]
            samples = array("h", data[: len(data) // 2 * 2])
            loud = [place for place, value in enumerate(samples) if abs(value) > _QUIET]
            if loud and len(samples) - loud[-1] > RATE // 3:
                self._read += 2 * len(samples)
                return samples[loud[0] : loud[-1]]
            if not loud and time.monotonic() > deadline:
                return array("h")
            time.sleep(0.1)


@contextmanager
def voices(folder):
    """A private speech-dispatcher: its speaker, and the environment that leads a program to it."""
    need("speech-dispatcher", "espeak-ng")
    with Speaker(folder) as speaker:
        socket = folder / "speechd"
        places = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        environment = {**places, "PULSE_SERVER": speaker.address, "SPEECHD_ADDRESS": f"unix_socket:{socket}"}
        server = ["speech-dispatcher", "--run-single", "--timeout", 0, "-c", "unix_socket", "-S", socket]
        with running(
            server, env=os.environ | environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ):
            wait_for(socket.exists)
            yield speaker, environment
