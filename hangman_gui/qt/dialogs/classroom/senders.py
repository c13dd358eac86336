"""Asking the teacher whose results are whose."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QSize, Qt, QTime
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QComboBox, QGridLayout, QScrollArea, QWidget

from hangman_gui.model.played import PlayerId
from hangman_gui.model.senders import Sender, likeliest
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, combo_box, label
from hangman_gui.qt.region import by_name
from hangman_gui.text.escaping import isolated
from hangman_gui.text.names import short_date
from hangman_gui.text.translation import tr

# The answers that are no player. No player's id has a space in it.
_LATER, _NEW, _APART = "ask later", "new player", "kept apart"


class SendersDialog(Dialog):
    """A row for each of these senders, with a choice of who they are."""

    def __init__(self, parent: QWidget, controller: Controller, senders: Sequence[Sender]) -> None:
        super().__init__(
            parent, tr("Whose results are these?"), QSize(680, min(620, 210 + 56 * len(senders)))
        )
        self._controller, self.senders = controller, by_name(senders)
        self._everyone, self._pupils = controller.classroom.senders(), by_name(controller.classroom.pupils())
        choices = QStandardItemModel(self)  # One for all rows, since there may be 500 of each.
        others = (
            (tr("Decide later"), _LATER),
            (tr("Add to the class"), _NEW),
            (tr("Not in the class"), _APART),
        )
        for text, value in (*others, *((each.name, each.id) for each in self._pupils)):
            item = QStandardItem(text)
            item.setData(value, Qt.ItemDataRole.UserRole)
            choices.appendRow(item)

        rows = QWidget()
        rows.setObjectName("shelves")
        grid = QGridLayout(rows)
        grid.setVerticalSpacing(0)
        self.boxes: list[QComboBox] = []
        for place, sender in enumerate(self.senders):
            box, origin = combo_box("player", sender.name), label(_origin(sender), "muted")
            box.setModel(choices)
            box.setCurrentIndex(max(0, box.findData(self._suggestion(sender))))
            box.setAccessibleDescription(origin.text())
            origin.setContentsMargins(0, 0, 0, round(10 * self.unit))
            grid.addWidget(label(sender.name, "group"), 2 * place, 0)
            grid.addWidget(origin, 2 * place + 1, 0)
            grid.addWidget(box, 2 * place, 1, 2, 1, Qt.AlignmentFlag.AlignVCenter)
            self.boxes.append(box)
        grid.setColumnStretch(0, 3)
        grid.setColumnStretch(1, 2)
        grid.setRowStretch(2 * len(self.senders), 1)
        scrolling = QScrollArea(widgetResizable=True)
        scrolling.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scrolling.setWidget(rows)
        self.body.addWidget(label(tr("Whose results are these?"), "heading"))
        self.body.addWidget(
            label(tr("Your answers are remembered for next time, and you can change them."), "muted")
        )
        self.body.addWidget(scrolling, 1)
        self.add_button(tr("&Save"), "confirm", ButtonRole.AcceptRole, self._save, default=True)
        self.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)
        self.boxes[0].setFocus()

    def _suggestion(self, sender: Sender) -> str:
        if sender.settled:
            return sender.player or _APART
        if player := likeliest(sender, self._everyone, self._pupils):
            return player.id
        return _LATER if self._pupils else _NEW

    def _save(self) -> None:
        answers, newcomers = [], []
        for sender, box in zip(self.senders, self.boxes, strict=True):
            answer = box.currentData()
            if answer == _NEW:
                newcomers.append(sender)
            else:
                player = None if answer in (_LATER, _APART) else PlayerId(answer)
                answers.append(sender._replace(player=player, settled=answer != _LATER))
        choices = self._controller.snapshot.choices
        self._controller.run(lambda game: game.classroom.settle(answers, newcomers, choices))
        self.accept()


def _origin(sender: Sender) -> str:
    """What tells two senders of one name apart: their latest file, and when its last word was played."""
    parts = [sender.file[:80]]
    if sender.last_played:
        local = sender.last_played.astimezone()
        time = QLocale().toString(QTime(local.hour, local.minute), QLocale.FormatType.ShortFormat)
        parts.append(f"{short_date(local.date())} {time}")
    return "  ·  ".join(isolated(part) for part in parts if part)
