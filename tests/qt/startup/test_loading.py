import subprocess
import sys

from hangman_gui.bundled import bundled


def test_the_start_leaves_qts_dialogs_unbuilt():
    """PySide builds a class on first use, and scores of them if anything reads one's docstring."""
    code = "import hangman_gui.qt.app, PySide6.QtWidgets as built; print(*vars(built))"
    names = subprocess.check_output([sys.executable, "-c", code], cwd=bundled(""), text=True).split()
    assert ("QMainWindow" in names, "QDialog" in names) == (True, False)
