"""The Linux desktop's own file dialog, which Qt reaches through the desktop's portal.

Qt's portal theme must be chosen before Qt starts, and then waits up to 25 seconds for the portal. So the
portal is asked first, through the D-Bus library that Qt has loaded already.
"""

import ctypes
import os
import sys
import time
from contextlib import closing
from ctypes import byref, c_char_p, c_void_p

_PATIENCE_SECONDS = 0.1

_PORTAL = (b"org.freedesktop.portal.Desktop", b"/org/freedesktop/portal/desktop")
_SETTINGS = b"org.freedesktop.portal.Settings"
_SESSION_BUS, _END = 0, 0
_ARRAY, _BOOLEAN, _STRING, _VARIANT = b"absv"
_Iterator = c_void_p * 16  # Room for a DBusMessageIter.


def portal_options() -> list[str]:
    """Qt's options for the portal's theme, or none if the player is better off without it."""
    if (
        sys.platform != "linux"
        or "DBUS_SESSION_BUS_ADDRESS" not in os.environ
        or os.environ.get("QT_QPA_PLATFORMTHEME")
        or os.environ.get("QT_QPA_PLATFORM") == "offscreen"
    ):
        return []
    with closing(_Portal()) as portal:
        usable = portal.has_a_file_chooser() and portal.tells_its_look()
        # The portal's theme would hide GNOME's switch from the game, and contrast matters more than a dialog.
        return ["-platformtheme", "xdgdesktopportal"] if usable and not portal.wants_contrast() else []


class _Portal:
    """Questions to a portal that is running already. One that is not answered in time counts as a no."""

    def __init__(self) -> None:
        self._dbus = dbus = ctypes.CDLL("libdbus-1.so.3")
        dbus.dbus_bus_get_private.restype = c_void_p
        dbus.dbus_message_new_method_call.restype = c_void_p
        dbus.dbus_connection_send_with_reply_and_block.restype = c_void_p
        self._bus = c_void_p(dbus.dbus_bus_get_private(_SESSION_BUS, None))
        self._deadline = time.monotonic() + _PATIENCE_SECONDS
        self._messages: list[c_void_p] = []

    def has_a_file_chooser(self) -> bool:
        version = _strings(b"org.freedesktop.portal.FileChooser", b"version")
        return bool(self._ask(b"org.freedesktop.DBus.Properties", b"Get", *version))

    def tells_its_look(self) -> bool:
        """This is the question that Qt waits for."""
        groups = ctypes.pointer(c_char_p(b"org.freedesktop.appearance"))
        return bool(self._ask(_SETTINGS, b"ReadAll", _ARRAY, _STRING, byref(groups), 1))

    def wants_contrast(self) -> bool:
        reply = self._ask(
            _SETTINGS, b"Read", *_strings(b"org.gnome.desktop.a11y.interface", b"high-contrast")
        )
        place, value = _Iterator(), ctypes.c_uint32()
        if reply and self._dbus.dbus_message_iter_init(reply, place):
            while self._dbus.dbus_message_iter_get_arg_type(place) == _VARIANT:
                outer, place = place, _Iterator()
                self._dbus.dbus_message_iter_recurse(outer, place)
            if self._dbus.dbus_message_iter_get_arg_type(place) == _BOOLEAN:
                self._dbus.dbus_message_iter_get_basic(place, byref(value))
        return bool(value)

    def close(self) -> None:
        for message in filter(None, self._messages):
            self._dbus.dbus_message_unref(message)
        if self._bus:
            self._dbus.dbus_connection_close(self._bus)
            self._dbus.dbus_connection_unref(self._bus)

    def _ask(self, interface: bytes, method: bytes, *arguments: object) -> c_void_p:
        """The reply, which is null after an error or a silence."""
        if not self._bus:
            return c_void_p()
        dbus = self._dbus
        question = c_void_p(dbus.dbus_message_new_method_call(*_PORTAL, interface, method))
        dbus.dbus_message_set_auto_start(question, False)
        dbus.dbus_message_append_args(question, *arguments, _END)
        left_ms = max(1, round(1000 * (self._deadline - time.monotonic())))
        reply = c_void_p(dbus.dbus_connection_send_with_reply_and_block(self._bus, question, left_ms, None))
        self._messages += [question, reply]
        return reply


def _strings(*texts: bytes) -> list[object]:
    return [part for text in texts for part in (_STRING, byref(c_char_p(text)))]
