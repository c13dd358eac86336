"""Short messages and questions. Their text is always plain."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, label
from hangman_gui.text.translation import tr


def message(parent: QWidget | None, text: str) -> Dialog:
    dialog = _saying(parent, text)
    dialog.add_button(tr("OK"), "ok", ButtonRole.RejectRole, default=True)
    return dialog


def confirmation(parent: QWidget, question: str, verb: str) -> Dialog:
    """A question that is accepted only by the verb's button. Enter and Escape leave things as they are."""
    dialog = _saying(parent, question)
    dialog.add_button(verb, "confirm", ButtonRole.DestructiveRole, dialog.accept)
    dialog.add_button(tr("Go back"), "cancel", ButtonRole.RejectRole, default=True).setFocus()
    return dialog


def confirm(parent: QWidget, question: str, verb: str, then: Callable[[], object]) -> Dialog:
    """Opens a `confirmation`, and returns without waiting for the answer."""
    dialog = confirmation(parent, question, verb)
    dialog.accepted.connect(then)
    dialog.open()
    return dialog


def _saying(parent: QWidget | None, text: str) -> Dialog:
    dialog = Dialog(parent, "Hangman")
    dialog.setObjectName("message_dialog")
    dialog.introduce(text)
    said = label(text, "said")
    said.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    said.setMinimumWidth(round(380 * dialog.unit))
    dialog.body.addWidget(said)
    return dialog
