import enum
import gc
import subprocess
import sys

import pytest

from hangman_gui.bundled import bundled
from hangman_gui.qt.startup import loading

DESCRIBE = """
import enum, pickle
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QKeySequence
for owner in (Qt, QEvent, QLocale, QKeySequence):
    for kind in (getattr(owner, name) for name in dir(owner)):
        if isinstance(kind, enum.EnumType):
            print(kind.__qualname__, kind.__mro__, sorted(vars(kind)), list(kind))
            for name, member in kind.__members__.items():
                same = getattr(kind, name), kind(member.value), kind[name], pickle.loads(pickle.dumps(member))
                print(name, sorted(vars(member).items()), [each is member for each in same])
"""


def test_qts_enums_are_the_same_in_a_hurry():
    def described(before):
        return subprocess.check_output(
            [sys.executable, "-c", before + DESCRIBE], cwd=bundled("")
        ).splitlines()

    usual = described("")
    assert len(usual) > 2000
    assert (
        described("from hangman_gui.qt.startup.loading import in_a_hurry\n(held := in_a_hurry()).__enter__()")
        == usual
    )


def test_a_hurry_leaves_nothing_behind_even_if_it_fails():
    def state():
        return gc.isenabled(), enum.EnumType._create_

    gc.enable()
    before = state()
    with pytest.raises(ZeroDivisionError), loading.in_a_hurry():
        assert 1 / gc.isenabled()
    assert state() == before


def test_the_start_leaves_qts_dialogs_unbuilt():
    """PySide builds a class on first use, and scores of them if anything reads one's docstring."""
    code = "import hangman_gui.qt.app, PySide6.QtWidgets as built; print(*vars(built))"
    names = subprocess.check_output([sys.executable, "-c", code], cwd=bundled(""), text=True).split()
    assert ("QMainWindow" in names, "QDialog" in names) == (True, False)
