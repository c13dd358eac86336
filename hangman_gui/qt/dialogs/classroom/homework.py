"""Homework's round trip, once it is set: the pupil opens it, and the results come back."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from hangman_gui.game import homework_files
from hangman_gui.game.game import Game
from hangman_gui.game.homework_files import RESULT_SUFFIX, BadFile
from hangman_gui.model.homework import Homework
from hangman_gui.model.players import FIRST_NAME, LONGEST_NAME, BadName
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.classroom.report import ReportDialog
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, label
from hangman_gui.qt.dialogs.messages import message
from hangman_gui.qt.dialogs.saving_files import LONGEST_FILE_NAME, ask_where, write_whole
from hangman_gui.text.escaping import isolated
from hangman_gui.text.homework import file_fault, note_for_the_teacher
from hangman_gui.text.names import list_name
from hangman_gui.text.notices import name_fault
from hangman_gui.text.translation import tr


class PupilDialog(Dialog):
    def __init__(self, parent: QWidget, controller: Controller, homework: Homework) -> None:
        super().__init__(parent, tr("Homework"))
        self._controller, self._homework = controller, homework
        self.setMinimumWidth(round(420 * self.unit))
        current = controller.snapshot.player.name
        self.name = QLineEdit("" if current == FIRST_NAME else current, maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("What is your name?"))
        self.name.selectAll()
        self.problem = label(name="problem")
        for widget in (
            label(list_name(homework.assignment.list, homework.assignment.title)[:60], "muted"),
            label(tr("What is your name?"), "heading"),
            self.name,
            label(tr("If someone in your class has the same name, add your family name."), "muted"),
            self.problem,
        ):
            self.body.addWidget(widget)
        self.add_button(tr("Start"), "start", ButtonRole.AcceptRole, self._start, default=True)
        self.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)
        self.name.setFocus()

    def _start(self) -> None:
        try:
            self._controller.run(Game.start_homework, self._homework, self.name.text())
        except BadName as bad:
            self.problem.setText(name_fault(bad.fault))
        else:
            self.accept()


def open_files(parent: QWidget, controller: Controller, paths: Sequence[Path], pupil: str | None) -> None:
    """One file may be homework. Anything else is for the report, which says what it could not take."""
    if len(paths) == 1:
        try:
            content = homework_files.read(paths[0])
        except BadFile as bad:
            message(parent, file_fault(bad)).open()
            return
        if isinstance(content, Homework):
            if pupil is None:  # Even of the only player: a brother or sister may be next.
                PupilDialog(parent, controller, content).open()
            else:
                controller.run(Game.start_homework, content, pupil)
            return
    report = ReportDialog(parent, controller)
    report.open()
    report.take_in(paths)


def save_results(parent: QWidget, controller: Controller) -> str | None:
    """Returns what to tell the pupil, if a file was written."""
    hand_in = controller.queries.hand_in(controller.snapshot.list_id)
    if hand_in is None:
        return None
    title = list_name(hand_in.list, hand_in.title)
    name = f"{title[: LONGEST_FILE_NAME - len(hand_in.pupil) - 3]} - {hand_in.pupil}"
    path = ask_where(parent, tr("Save results"), name, tr("Homework results"), RESULT_SUFFIX)
    if path and write_whole(
        parent, path, homework_files.result_bytes(hand_in, note_for_the_teacher(hand_in))
    ):
        return tr("Saved as {path}. Send this file to your teacher.", path=isolated(str(path)))
    return None
