"""Homework's round trip: the teacher saves it, the pupil opens it, and the results come back."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from hangman_gui.game import homework_files
from hangman_gui.game.classroom import BadName
from hangman_gui.game.game import Game
from hangman_gui.game.homework_files import HOMEWORK_SUFFIX, MOST_WORDS, RESULT_SUFFIX, BadFile
from hangman_gui.model.homework import Homework, Look
from hangman_gui.model.players import FIRST_NAME, LONGEST_NAME
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.classroom.report import ReportDialog
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, combo_box, label
from hangman_gui.qt.dialogs.messages import message
from hangman_gui.qt.dialogs.rules_form import RulesForm
from hangman_gui.qt.dialogs.saving_files import ask_where, write_whole
from hangman_gui.qt.scenes import SCENES
from hangman_gui.text.escaping import isolated, menu_text, without_mnemonic
from hangman_gui.text.homework import file_fault, note_for_a_parent, note_for_the_teacher
from hangman_gui.text.names import list_name
from hangman_gui.text.notices import name_fault
from hangman_gui.text.translation import tr, trn


class HomeworkDialog(Dialog):
    """Saves the chosen list, with rules and a look that start as the teacher's own."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Save as homework"))
        self._controller, (self._list, self._terms) = controller, controller.snapshot.choices
        self.setMinimumWidth(round(520 * self.unit))
        self.form = form = RulesForm(self._terms.rules_in_force)
        self._rule_fields = form.base, form.guesses, form.vowel_cost, form.help_cost, form.first_letter
        preferences = controller.snapshot.preferences
        tasks = (tr("Guess the letters"), False), (tr("Spell it: write each word"), True)
        self.task = combo_box("task", tr("Pupils"), tasks)
        self.task.setCurrentIndex(self.task.findData(self._terms.spell))
        scenes = [(without_mnemonic(scene.title()), name) for name, scene in SCENES.items()]
        self.scene = combo_box("scene", without_mnemonic(tr("&Scene")), scenes)
        self.scene.setCurrentIndex(max(0, self.scene.findData(preferences.scene)))
        self.lower_case = QCheckBox(tr("&Lower-case letters"))
        self.lower_case.setChecked(preferences.lower_case)
        self.note = label(name="muted")
        homework = controller.queries.homework(self._terms)
        if homework and len(homework.entries) <= MOST_WORDS:
            self._title = list_name(self._list, homework.assignment.title)
            self.body.addWidget(label(self._title[:60], "heading"))
            self.form.layout.insertRow(0, menu_text(self.task.accessibleName()), self.task)
            self.form.layout.addRow(menu_text(self.scene.accessibleName()), self.scene)
            self.form.layout.setVerticalSpacing(round(4 * self.unit))
            self.form.layout.addRow(self.lower_case)
            self.body.addLayout(self.form.layout)
            for one, following in pairwise((self.task, *self._rule_fields, self.scene, self.lower_case)):
                self.setTabOrder(one, following)
            self.task.setFocus()
            self.task.currentIndexChanged.connect(self._show_what_applies)
            self._show_what_applies()
            self.note.setText(
                tr(
                    "Pupils open the file in Hangman, and send back a file of results. The answers are"
                    " scrambled, but that is no security: a pupil can read them, or forge a result."
                )
            )
            self.add_button(tr("&Save…"), "save", ButtonRole.AcceptRole, self._save, default=True)
        else:
            self.note.setObjectName("said")
            self.note.setText(
                trn(
                    "First choose or paste a list of up to {count} word. It becomes the homework.",
                    "First choose or paste a list of up to {count} words. It becomes the homework.",
                    MOST_WORDS,
                )
            )
        self.body.addWidget(self.note)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole)

    def _show_what_applies(self) -> None:
        """Spell it has no guesses and no drawing, and shows each word as it is written."""
        for field in (*self._rule_fields, self.scene, self.lower_case):
            self.form.layout.setRowVisible(field, not self.task.currentData())
        self.adjustSize()

    def _save(self) -> None:
        terms = self._terms._replace(rules=self.form.rules(), help=True, spell=self.task.currentData())
        homework = self._controller.queries.homework(
            terms, Look(self.scene.currentData(), self.lower_case.isChecked())
        )
        data = (
            homework_files.homework_bytes(homework, note_for_a_parent(self._title, homework))
            if homework
            else None
        )
        if homework is None or data is None:
            message(self, tr("This list is gone, or its clues are too long for a homework file.")).open()
            return
        path = ask_where(self, tr("Save as homework"), self._title, tr("Homework"), HOMEWORK_SUFFIX)
        if path and write_whole(self, path, data):
            saved = tr("Saved as {path}. Send this file to your pupils.", path=path)
            self.note.setText(f"{saved} {_what_was_cut(homework)}".strip())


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
            label(homework.assignment.title[:60], "muted"),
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


def _what_was_cut(homework: Homework) -> str:
    cut = set(homework.entries).difference(homework_files.sendable(homework))
    if not cut:
        return ""
    return trn(
        "{count} entry was shortened or left out, so that pupils can open the file.",
        "{count} entries were shortened or left out, so that pupils can open the file.",
        len(cut),
    )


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
    name = f"{hand_in.title[:30]} - {hand_in.pupil}"
    path = ask_where(parent, tr("Save results"), name, tr("Homework results"), RESULT_SUFFIX)
    if path and write_whole(
        parent, path, homework_files.result_bytes(hand_in, note_for_the_teacher(hand_in))
    ):
        return tr("Saved as {path}. Send this file to your teacher.", path=isolated(str(path)))
    return None
