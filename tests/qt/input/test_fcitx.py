import os
import sys

import pytest

from hangman_gui.qt.input.fcitx import fcitx_reached, through_ibus

IBUS = {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}


@pytest.mark.parametrize(
    ("desktop", "changed"),
    [
        ({"QT_IM_MODULE": "fcitx"}, IBUS),
        ({"QT_IM_MODULE": "fcitx5", "WAYLAND_DISPLAY": "wayland-0"}, IBUS),
        ({"XMODIFIERS": "@im=fcitx"}, IBUS),
        ({"QT_IM_MODULES": "wayland;fcitx"}, {"QT_IM_MODULES": "wayland;ibus", "IBUS_USE_PORTAL": "1"}),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "wayland-0"}, {}),
        ({"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "compose"}, {}),
        ({"QT_IM_MODULE": "ibus"}, {}),
        ({}, {}),
    ],
)
def test_only_a_desktop_with_fcitx_is_sent_to_ibus(desktop, changed):
    assert through_ibus(desktop) == changed


def test_programs_that_the_game_starts_get_the_desktops_own_variables(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("QT_IM_MODULE", "fcitx")
    before = dict(os.environ)
    with fcitx_reached():
        assert os.environ["QT_IM_MODULE"] == "ibus"
    assert os.environ == before
