"""The dialog in which a teacher saves a list as a homework file."""

from PySide6.QtWidgets import QCheckBox, QWidget

from hangman_gui.engine.rules import RULE_SETS
from hangman_gui.game import homework_files
from hangman_gui.game.homework_files import HOMEWORK_SUFFIX, MOST_WORDS
from hangman_gui.model.homework import Homework, Look
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, combo_box, form, label
from hangman_gui.qt.dialogs.messages import message
from hangman_gui.qt.dialogs.saving_files import ask_where, write_whole
from hangman_gui.qt.scenes import SCENES
from hangman_gui.text.escaping import without_mnemonic
from hangman_gui.text.homework import note_for_a_parent
from hangman_gui.text.names import list_name, rules_title
from hangman_gui.text.translation import tr, trn


class HomeworkDialog(Dialog):
    """Saves the chosen list, with rules and a look that start as the teacher's own."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Save as homework"))
        self._controller, (self._list, self._terms) = controller, controller.snapshot.choices
        self.setMinimumWidth(round(520 * self.unit))
        preferences = controller.snapshot.preferences
        tasks = (tr("Guess the letters"), False), (tr("Spell it: write each word"), True)
        self.task = combo_box("task", tr("Activity"), tasks)
        self.task.setCurrentIndex(self.task.findData(self._terms.spell or controller.classroom.sets_tests()))
        own = self._terms.rules_in_force
        self._rules = list(dict.fromkeys((*RULE_SETS.values(), own)))
        self.rules = combo_box("rules", tr("Rules"), [(rules_title(each), None) for each in self._rules])
        self.rules.setCurrentIndex(self._rules.index(own))
        scenes = [(without_mnemonic(scene.title()), name) for name, scene in SCENES.items()]
        self.scene = combo_box("scene", without_mnemonic(tr("&Scene")), scenes)
        self.scene.setCurrentIndex(max(0, self.scene.findData(preferences.scene)))
        self.lower_case = QCheckBox(tr("&Lower-case letters"))
        self.lower_case.setChecked(preferences.lower_case)
        self.note = label(name="muted")
        homework = controller.queries.homework(self._terms)
        if homework and len(homework.entries) <= MOST_WORDS:
            self.body.addWidget(label(list_name(self._list, homework.assignment.title)[:60], "heading"))
            self._form = form(self.task, self.rules, self.scene)
            self._form.addRow(self.lower_case)
            self.body.addLayout(self._form)
            self.task.setFocus()
            self.task.currentIndexChanged.connect(self._show_what_applies)
            self._show_what_applies()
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
        for field in (self.rules, self.scene, self.lower_case):
            self._form.setRowVisible(field, not self.task.currentData())
        self.note.setText(
            tr(
                "Pupils open the file in Hangman, and send back a file of results. The answers are"
                " scrambled, but that is no security: a pupil can read them, or forge a result."
            )
        )
        self.adjustSize()

    def _save(self) -> None:
        rules = self._rules[self.rules.currentIndex()]
        terms = self._terms._replace(rules=rules, help=True, spell=self.task.currentData())
        homework = self._controller.queries.homework(
            terms, Look(self.scene.currentData(), self.lower_case.isChecked())
        )
        title = list_name(homework.assignment.list, homework.assignment.title) if homework else ""
        data = homework and homework_files.homework_bytes(homework, note_for_a_parent(title, homework))
        if homework is None or data is None:
            message(self, tr("This list is gone, or its clues are too long for a homework file.")).open()
            return
        path = ask_where(self, tr("Save as homework"), title, tr("Homework"), HOMEWORK_SUFFIX)
        if path and write_whole(self, path, data):
            self._controller.run(lambda game: game.classroom.note_homework(homework))
            saved = tr("Saved as {path}. Send this file to your pupils.", path=path)
            self.note.setText(f"{saved} {_what_was_cut(homework)}".strip())


def _what_was_cut(homework: Homework) -> str:
    cut = set(homework.entries).difference(homework_files.sendable(homework))
    if not cut:
        return ""
    return trn(
        "{count} entry was shortened or left out, so that pupils can open the file.",
        "{count} entries were shortened or left out, so that pupils can open the file.",
        len(cut),
    )
