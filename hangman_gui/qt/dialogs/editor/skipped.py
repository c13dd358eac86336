"""What was left out of a list, and why."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHeaderView, QWidget

from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, fill_table, label, read_only_table
from hangman_gui.text.list_faults import explain
from hangman_gui.text.translation import tr, trn
from hangman_gui.words.tidying import Skip

_MOST_SHOWN = 2000


def show_skipped(
    parent: QWidget, skipped: Sequence[Skip], save_anyway: Callable[[], None] | None = None
) -> None:
    dialog = Dialog(parent, tr("Left out"), QSize(600, 400))
    dialog.setObjectName("skipped_dialog")
    table = read_only_table((tr("Line"), tr("Text"), tr("Reason")), tr("Left out"), dialog.unit)
    table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
    fill_table(table, [(str(skip.line), skip.text, explain(skip.reason)) for skip in skipped[:_MOST_SHOWN]])
    dialog.body.addWidget(label(tr("These cannot be saved") if save_anyway else tr("Left out"), "heading"))
    dialog.body.addWidget(table)
    if len(skipped) > _MOST_SHOWN:
        more = trn(
            "And {count} more. The command hangman-cli words lists it too.",
            "And {count} more. The command hangman-cli words lists them all.",
            len(skipped) - _MOST_SHOWN,
        )
        dialog.body.addWidget(label(more, "muted"))
    if save_anyway:
        dialog.add_button(tr("&Save without them"), "confirm", ButtonRole.AcceptRole, dialog.accept)
        dialog.accepted.connect(save_anyway)
    dialog.add_button(tr("Go back"), "cancel", ButtonRole.RejectRole, default=True)
    dialog.open()
