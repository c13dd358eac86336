"""Real keystrokes and pixels on a Windows desktop."""

import ctypes
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.desktop.screen import running, wait_for

CTRL, SHIFT, ALT, ENTER, ESCAPE, DOWN, F1 = 0x11, 0x10, 0x12, 0x0D, 0x1B, 0x28, 0x70
_WM_CLOSE, _KEY_UP, _ALL_ACCESS = 0x10, 2, 0xF01FF


def is_wine():
    return hasattr(ctypes.windll.ntdll, "wine_get_version")


def call_as_an_ordinary_user(command):
    """Gives the exit status of a command that has this user's rights, less an administrator's."""
    kernel, security = ctypes.windll.kernel32, ctypes.windll.advapi32
    own, reduced = ctypes.c_void_p(), ctypes.c_void_p()
    administrators = (ctypes.c_void_p * 2)()  # SID_AND_ATTRIBUTES
    assert security.ConvertStringSidToSidW("S-1-5-32-544", administrators)
    assert security.OpenProcessToken(ctypes.c_void_p(-1), _ALL_ACCESS, ctypes.byref(own))
    assert security.CreateRestrictedToken(own, 0, 1, administrators, 0, None, 0, None, ctypes.byref(reduced))
    startup, started, status = (ctypes.c_uint32 * 26)(104), (ctypes.c_void_p * 3)(), ctypes.c_ulong()
    line = ctypes.create_unicode_buffer(command)
    assert security.CreateProcessAsUserW(reduced, None, line, None, None, 0, 0, None, None, startup, started)
    process = ctypes.c_void_p(started[0])
    kernel.WaitForSingleObject(process, 120_000)
    kernel.GetExitCodeProcess(process, ctypes.byref(status))
    return status.value


def wait_for_window(title="Hangman"):
    user = ctypes.windll.user32
    window = wait_for(
        lambda: (found := user.FindWindowW(None, title)) and user.IsWindowVisible(found) and found
    )
    wait_for(lambda: user.SetForegroundWindow(window) and user.GetForegroundWindow() == window)
    time.sleep(0.7)
    return window


def press(*together):
    user = ctypes.windll.user32
    keys = [ord(each.upper()) if isinstance(each, str) else each for each in together]
    for flags, order in ((0, keys), (_KEY_UP, keys[::-1])):
        for key in order:
            user.keybd_event(key, user.MapVirtualKeyW(key, 0), flags, 0)
            time.sleep(0.03)


def type_text(text):
    for char in text:
        shifted, key = divmod(ctypes.windll.user32.VkKeyScanW(ord(char)) & 0xFFFF, 256)
        press(*[SHIFT] * shifted, key)


def close(window):
    user = ctypes.windll.user32
    user.PostMessageW(window, _WM_CLOSE, 0, 0)
    wait_for(lambda: not user.IsWindow(window))


@contextmanager
def playing(*command):
    with running(command, stdin=subprocess.DEVNULL) as game:
        window = wait_for_window()
        try:
            yield window
        finally:
            close(window)
        assert game.wait(60) == 0


def shows_colour(window, colour):
    user, gdi = ctypes.windll.user32, ctypes.windll.gdi32
    user.GetDC.restype = ctypes.c_void_p
    surface = ctypes.c_void_p(user.GetDC(window))
    wanted = int.from_bytes(colour.to_bytes(3, "big"), "little")
    return any(gdi.GetPixel(surface, x, y) == wanted for x in range(0, 980, 20) for y in range(0, 500, 20))


def libraries_of(window):
    """The names of those that its process has loaded."""
    kernel, process = ctypes.windll.kernel32, ctypes.c_ulong()
    ctypes.windll.user32.GetWindowThreadProcessId(window, ctypes.byref(process))
    handle, modules, size = (
        kernel.OpenProcess(0x410, False, process),
        (ctypes.c_void_p * 512)(),
        ctypes.c_ulong(),
    )
    kernel.K32EnumProcessModules(handle, modules, ctypes.sizeof(modules), ctypes.byref(size))
    names, name = set(), ctypes.create_unicode_buffer(1024)
    for module in filter(None, modules):
        kernel.K32GetModuleFileNameExW(handle, ctypes.c_void_p(module), name, len(name))
        names.add(Path(name.value).name.lower())
    kernel.CloseHandle(handle)
    return names
