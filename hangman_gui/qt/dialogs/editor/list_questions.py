"""What the list editor has to ask, beyond yes or no."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, label
from hangman_gui.text.translation import tr
from hangman_gui.words.read_options import LONGEST_SEPARATOR


class _SeparatorDialog(Dialog):
    def __init__(self, parent: QWidget, then: Callable[[str], None]) -> None:
        super().__init__(parent, tr("Separator"))
        self._then = then
        question = tr("What stands between a word and its clue?")
        self.text = QLineEdit(maxLength=LONGEST_SEPARATOR)
        self.text.setAccessibleName(question)
        self.body.addWidget(label(question))
        self.body.addWidget(self.text)
        self.add_button(tr("OK"), "confirm", ButtonRole.AcceptRole, self._answer, default=True)
        self.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)
        self.setMinimumWidth(round(380 * self.unit))
        self.text.setFocus()

    def _answer(self) -> None:
        self.accept()
        if self.text.text():
            self._then(self.text.text())


def ask_for_a_separator(parent: QWidget, then: Callable[[str], None]) -> None:
    _SeparatorDialog(parent, then).open()


def ask_which_to_keep(parent: QWidget, keep_both: Callable[[], None], replace: Callable[[], None]) -> None:
    """Enter loses nothing."""
    dialog = Dialog(parent, tr("Word list"))
    dialog.setObjectName("conflict_dialog")
    text = tr("This list was changed in another window after you opened it here.")
    dialog.introduce(text)
    dialog.body.addWidget(label(text))
    for button in (
        dialog.add_button(tr("&Keep both"), "keep_both", ButtonRole.AcceptRole, keep_both, default=True),
        dialog.add_button(tr("&Replace it"), "replace", ButtonRole.DestructiveRole, replace),
    ):
        button.clicked.connect(dialog.accept)
    dialog.add_button(tr("Go back"), "cancel", ButtonRole.RejectRole)
    dialog.open()
