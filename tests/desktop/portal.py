"""A real desktop portal with GTK's dialogs, on a private bus."""

import subprocess
from pathlib import Path

from tests.desktop.screen import running, wait_for
from tests.machine import need

_FRONT, _GTK = "/usr/libexec/xdg-desktop-portal", "/usr/libexec/xdg-desktop-portal-gtk"
# With no folder of services, the bus starts nothing by itself.
_BUS = """<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
_BACK_END = """[portal]
DBusName=org.freedesktop.impl.portal.desktop.gtk
Interfaces={interfaces}
UseIn=GNOME
"""


class Session:
    """A GNOME session as the game sees one: a bus, the player's settings and, once started, the portal."""

    def __init__(self, screen, folder, settings=""):
        need("dbus-daemon", "dbus-send", "xprop", _FRONT, _GTK)
        self.screen, self.folder = screen, Path(folder, "session")
        self._write("bus.conf", _BUS)
        self._write("glib-2.0/settings/keyfile", settings)
        self.environment = screen.environment() | {
            "XDG_CURRENT_DESKTOP": "GNOME",
            "GSETTINGS_BACKEND": "keyfile",
            "NO_AT_BRIDGE": "1",
        }
        for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "XDG_DESKTOP_PORTAL_DIR"):
            self.environment[name] = str(self.folder)
        for name in ("QT_QPA_PLATFORMTHEME", "WAYLAND_DISPLAY"):
            self.environment.pop(name, None)
        command = ["dbus-daemon", "--config-file", self.folder / "bus.conf", "--print-address"]
        bus = self.start(command, stdout=subprocess.PIPE, text=True)
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()

    def start_portal(self, offers=("FileChooser", "Settings")):
        interfaces = "".join(f"org.freedesktop.impl.portal.{each};" for each in offers)
        self._write("gtk.portal", _BACK_END.format(interfaces=interfaces))
        self._write("portals.conf", "[preferred]\ndefault=gtk\n")
        self.gtk = self._serve(_GTK, "org.freedesktop.impl.portal.desktop.gtk")
        self.front = self._serve(_FRONT, "org.freedesktop.portal.Desktop")

    def start(self, command, **options):
        return self.screen.enter_context(running(command, env=self.environment, **options))

    def play(self, command):
        game = self.start(command)
        self.screen.wait_for_window()
        return game

    def play_with_the_portal(self, command):
        """On a busy machine the portal may answer too late for one start, so this tries until it is used."""

        def started():
            game = self.play(command)
            if uses_the_portal(game):
                return game
            game.kill()
            wait_for(lambda: not self.screen.xdotool("search", "--name", "^Hangman$"))
            return None

        return wait_for(started)

    def whose_dialog(self, title):
        """Waits for it, and gives "desktop" or "game"."""
        self.screen.wait_for_window(title)
        said = self.screen.run("xprop", "-id", self.screen.xdotool("getwindowfocus"), "WM_CLASS").stdout
        return "desktop" if "xdg-desktop-portal-gtk" in said else "game"

    def _serve(self, program, name):
        server = self.start([program], stderr=subprocess.DEVNULL)
        ask = ["dbus-send", "--print-reply", f"--dest={name}", "/", "org.freedesktop.DBus.Peer.Ping"]
        wait_for(lambda: subprocess.run(ask, env=self.environment, capture_output=True).returncode == 0)
        return server

    def _write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)


def uses_the_portal(game):
    return "libqxdgdesktopportal" in Path(f"/proc/{game.pid}/maps").read_text()
