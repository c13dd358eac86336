"""Previews, edits and saves one of the player's lists."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QProgressBar, QPushButton, QWidget

from hangman_gui.engine.languages import Language, spread
from hangman_gui.game.game import Game
from hangman_gui.game.library import LONGEST_TITLE, Library
from hangman_gui.importing.language_guess import language_of
from hangman_gui.importing.pipeline import Reading, read_file, read_string
from hangman_gui.model.lists import ListInfo
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, label
from hangman_gui.qt.dialogs.editor.doubt_bar import DoubtBar, announce
from hangman_gui.qt.dialogs.editor.entry_table import EntryTable
from hangman_gui.qt.dialogs.editor.list_questions import ask_for_a_separator, ask_which_to_keep
from hangman_gui.qt.dialogs.editor.reading_choices import ReadingChoices
from hangman_gui.qt.dialogs.editor.skipped import show_skipped
from hangman_gui.qt.dialogs.messages import confirm
from hangman_gui.qt.task import Task
from hangman_gui.text.list_faults import explain
from hangman_gui.text.translation import tr
from hangman_gui.words.decoding import EncodingError
from hangman_gui.words.limits import Progress, check_entries, paced
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.reasons import Cause, Doubt, ListError, Question
from hangman_gui.words.tidying import Skip, excerpt, playable
from hangman_gui.words.word_list import Entry

# Refusals that the plain reading may get past.
_MISREADINGS = (Cause.ONLY_A_HEADER, Cause.NO_PLAYABLE_WORDS, Cause.NO_WORDS)
# Looking over all of a huge list after each edit would be felt.
_ROWS_LOOKED_OVER = 2000


class _Addition(NamedTuple):
    """Text that is pasted among other words, at `row`."""

    text: str
    row: int
    options: ReadOptions
    skipped_before: list[Skip]


Target = TypeVar("Target")


class ListEditor(Dialog):
    """The dialog that shows what was read from a list, or a stored one, and lets the player change it."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Word list"), QSize(760, 620))
        self._controller, self._library = controller, controller.library
        self._stored: ListInfo | None = None
        self._source: Path | str = ""
        self._wanted = ReadOptions()
        self._addition: _Addition | None = None
        self._skipped: list[Skip] = []
        self._task: Task | None = None
        self._focus: QWidget | None = None
        self._saving = False
        # What the player has not changed: the name and language given, and the history up to the reading.
        self._given_name = ""
        self._given_language: Language | None = None
        self._steps_when_read = 0

        self.name = QLineEdit(placeholderText=tr("Name of the list"), maxLength=LONGEST_TITLE)
        self.name.setAccessibleName(tr("Name of the list"))
        self.choices = ReadingChoices(self.name)
        self.doubt = DoubtBar(self.theme, self.unit)
        self.table = EntryTable(self.theme, self.unit)
        self.progress = QProgressBar(textVisible=False)
        self.problem = label(name="problem")
        self.count = label(name="muted")
        for widget in (self.choices, self.doubt, self.table, self.progress, self.problem):
            self.body.addWidget(widget, int(widget is self.table))
        self._under_the_table = QHBoxLayout()
        self._under_the_table.addWidget(self.count, 1)
        self.body.addLayout(self._under_the_table)
        self.odd = self._small_button(tr("&Odd rows"), "odd", self.table.go_to_an_odd_row)
        self.odd.setToolTip(tr("Go to the next row that looks unlike the rest"))
        self.why = self._small_button(tr("&Why?"), "why", self._explain)
        self.undo = self._small_button(tr("&Undo"), "undo", self.table.undo)
        self.redo = self._small_button(tr("Re&do"), "redo", self.table.redo)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self.undo.click)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(self.redo.click)
        self.add_button(tr("&Paste"), "paste", ButtonRole.ResetRole, self._paste)
        self.add_button(tr("&Remove row"), "remove", ButtonRole.ResetRole, self.table.remove_selected)
        self.save = self.add_button(
            tr("&Save and play"), "save", ButtonRole.AcceptRole, self._check, default=True
        )
        self.add_button(tr("Cancel"), "cancel", ButtonRole.RejectRole)

        self.choices.changed.connect(self._ask_to_read_again)
        self.choices.separator_asked.connect(self._ask_for_a_separator)
        self.doubt.chosen.connect(self._mend)
        self.table.paste_asked.connect(self._paste)
        self.table.words_pasted.connect(self._take_text)
        self.table.rows.edited.connect(self._note_edit)
        self.name.setFocus()
        self._set_busy(False)
        self._show_count()

    def read(self, source: Path | str) -> None:
        """Previews a file, or pasted text."""
        if source == "":
            self._show_problem(tr("There is no text to paste. Copy your words first."))
        else:
            self._source = source
            self._read(ReadOptions(), self._show_new_source)

    def edit(self, list_id: str) -> None:
        self._run(lambda _progress: self._library.contents(list_id), self._show_stored)

    def reject(self) -> None:
        self.table.finish_editing()
        if self._saving:
            return
        given = self._given_name, self._given_language
        if self.table.rows.done or (self.name.text(), self.choices.chosen_language()) != given:
            confirm(self, tr("Close without saving your changes?"), tr("&Discard"), self._discard)
        else:
            self._discard()

    def _discard(self) -> None:
        if self._task:
            self._task.cancel()
        super().reject()

    def _small_button(self, text: str, name: str, slot: Callable[[], None]) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.setObjectName(name)
        button.clicked.connect(slot)
        self._under_the_table.addWidget(button)
        return button

    def _run(self, work: Callable[[Progress], object], then: Callable[..., None]) -> None:
        self._start(Task(work), then)

    def _start(self, task: Task, then: Callable[..., None]) -> None:
        if self._task:
            self._task.cancel()
        self._task = task
        task.progressed.connect(self.progress.setValue)
        task.finished.connect(self._rest)
        task.finished.connect(then)
        task.refused.connect(self._refuse)
        self._focus = self.focusWidget()
        self._set_busy(True)
        task.start()

    def _set_busy(self, busy: bool) -> None:
        self.progress.reset()
        self.progress.setVisible(busy)
        self.problem.hide()
        for widget in (self.table, self.choices, self.doubt, *self.buttons.buttons()):
            widget.setEnabled(not busy or (widget.objectName() == "cancel" and not self._saving))
        self._offer_history()

    def _offer_history(self) -> None:
        for button, steps in ((self.undo, self.table.rows.done), (self.redo, self.table.rows.undone)):
            if button.hasFocus() and not steps:  # Qt would hand the focus to the next button.
                self.table.setFocus()
            button.setEnabled(bool(steps) and self.table.isEnabled())

    def _rest(self) -> None:
        self._saving = False
        self._set_busy(False)
        # Disabling a widget took the focus from it.
        if self._focus in self.findChildren(QWidget) and self._focus:
            self._focus.setFocus()

    def _refuse(self, error: Exception) -> None:
        self._rest()
        self.choices.restore()
        if isinstance(error, EncodingError) and not self.table.rows.entries:
            self.choices.offer_encodings()
        if (
            isinstance(error, ListError)
            and error.reason.cause in _MISREADINGS
            and not self.table.rows.entries
        ):
            self.choices.plain.show()
        why = explain(error.reason) if isinstance(error, ListError) else ""
        self._show_problem(f"{tr('This list cannot be used.')} {why}")

    def _show_problem(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.show()
        announce(self.problem, text)

    def _show_stored(self, contents: tuple[ListInfo, list[Entry]] | None) -> None:
        if contents:
            self._stored, entries = contents
            self._give_name(self._stored.title)
            self._given_language = self._stored.language
            self.choices.show_language(self._stored.language)
            self.table.rows.start_with(entries)
            self._show_count()

    def _give_name(self, name: str) -> None:
        if not self.name.text():
            self.name.setText(name)
            self._given_name = self.name.text()

    def _ask_for_a_separator(self) -> None:
        ask_for_a_separator(self, self.choices.choose_separator)

    def _mend(self, doubt: Doubt) -> None:
        self.table.setFocus()  # The button may be gone afterwards.
        if doubt.entries:
            self._mend_entry(doubt.entries[0], wanted=doubt.question is Question.LEFT_OUT)
        elif self._addition:
            self._add(self._addition._replace(options=self._addition.options.overruled_by(doubt.other)))
        else:
            self._ask_to_read_again(self.choices.options.overruled_by(doubt.other))

    def _mend_entry(self, entry: Entry, wanted: bool) -> None:
        """An edit like any other, so it can be undone."""
        self.table.finish_editing()
        rows = self.table.rows
        words = [each.word for each in rows.entries]
        if wanted:
            self._skipped = [skip for skip in self._skipped if skip.text != excerpt(entry.word)]
            rows.change(len(words), len(words), [entry])
            self.table.go_to(len(words))
        elif entry.word in words:
            row = words.index(entry.word)
            rows.change(row, row + 1, [])
            self.table.go_to(row)

    def _ask_to_read_again(self, options: ReadOptions) -> None:
        self._wanted = options
        if len(self.table.rows.done) == self._steps_when_read:
            self._read_again()
            return
        self.choices.restore()
        question = tr("Reading the list again will undo the changes that you made in the table.")
        confirm(self, question, tr("&Read again"), self._read_again)

    def _read_again(self) -> None:
        self._read(self._wanted, self._show_again)

    def _read(self, options: ReadOptions, then: Callable[[Reading], None]) -> None:
        self._wanted, source = options, self._source
        work = (
            partial(read_file, source, options)
            if isinstance(source, Path)
            else partial(read_string, source, options)
        )
        self._run(work, then)

    def _show_new_source(self, reading: Reading) -> None:
        self._show_reading(reading, keep_history=bool(self.table.rows.done))

    def _show_again(self, reading: Reading) -> None:
        self._show_reading(reading, keep_history=self._steps_when_read > 0)

    def _show_reading(self, reading: Reading, keep_history: bool) -> None:
        """Words that took the place of others are a change like any other, and can be undone."""
        rows = self.table.rows
        if keep_history:
            rows.change(0, len(rows.entries), reading.entries)
        else:
            rows.start_with(reading.entries)
        self._steps_when_read, self._addition, self._skipped = len(rows.done), None, reading.skipped
        untouched = self.choices.chosen_language() == self._given_language
        self.choices.options = self._wanted
        self.choices.show_reading(reading)
        if untouched and not self._stored:
            self._given_language = self.choices.chosen_language()
        self._give_name(self._library.free_title(reading.title or tr("My list")))
        self.doubt.show_doubts(reading.doubts)
        self.table.trace(reading)
        self._show_count()

    def _paste(self) -> None:
        self.table.finish_editing()
        self._take_text(QGuiApplication.clipboard().text(), len(self.table.rows.entries))

    def _take_text(self, text: str, row: int) -> None:
        if self.table.rows.entries and text:
            self._forget_addition()
            self._add(_Addition(text, row, ReadOptions(), self._skipped))
        else:
            self.read(text)

    def _add(self, addition: _Addition) -> None:
        def work(progress: Progress) -> tuple[_Addition, Reading]:
            return addition, read_string(addition.text, addition.options, progress)

        self._run(work, self._show_addition)

    def _show_addition(self, read: tuple[_Addition, Reading]) -> None:
        addition, reading = read
        if self._addition:  # The same text, read another way
            self.table.rows.undo()
        self._skipped = addition.skipped_before + reading.skipped
        self.table.rows.change(addition.row, addition.row, reading.entries)
        self.table.go_to(addition.row + len(reading.entries))
        self.table.trace(reading, beside_others=True)
        self._show_count()
        if reading.doubts:
            self._addition = addition
            self.doubt.show_doubts(reading.doubts)

    def _forget_addition(self) -> None:
        """Once the table has changed again, the last addition cannot be read another way."""
        if self._addition:
            self._addition = None
            self.doubt.keep_those_about_entries()

    def _note_edit(self) -> None:
        self._forget_addition()
        self.doubt.drop_those_settled_by(self.table.rows.entries)
        self.problem.hide()
        self._show_count()

    def _show_count(self) -> None:
        words, skipped = len(self.table.rows.entries), len(self._skipped)
        if not words:
            self.count.setText(tr("Type words into the table, or paste them."))
        elif skipped:
            self.count.setText(tr("Words: {words}. Left out: {skipped}.", words=words, skipped=skipped))
        else:
            self.count.setText(tr("Words: {words}.", words=words))
        self.why.setVisible(bool(skipped))
        self.odd.setVisible(self.table.rows.odd_row(range(min(words, _ROWS_LOOKED_OVER))) is not None)
        self._offer_history()

    def _explain(self) -> None:
        show_skipped(self, self._skipped)

    def _check(self) -> None:
        self.table.finish_editing()
        if not self.table.rows.entries:  # Enter after the name of a new list
            self.table.setFocus()
            self.table.go_to(0)
            return
        self._run(
            partial(_checked, self.table.rows.entries, self.choices.chosen_language()), self._ask_to_save
        )

    def _ask_to_save(self, checked: tuple[Language, list[Entry], list[Skip]]) -> None:
        self._language, self._entries, faulty = checked
        if faulty:
            show_skipped(self, faulty, self._save)
        else:
            self._save()

    def _save(self) -> None:
        if self._stored:
            self._save_with(Library.save_unless_changed, self._stored)
        else:
            self._save_as_new()

    def _save_as_new(self) -> None:
        self._save_with(Library.save, None)

    def _overwrite(self) -> None:
        self._save_with(Library.save, self._stored.id if self._stored else None)

    def _save_with(
        self, save: Callable[[Library, Target, str, Language, list[Entry]], str | None], target: Target
    ) -> None:
        contents = self.name.text().strip() or tr("My list"), self._language, self._entries
        self._saving = True
        self._start(self._controller.task(lambda game: save(game.library, target, *contents)), self._play)

    def _play(self, list_id: str | None) -> None:
        if list_id is None:
            ask_which_to_keep(self, self._save_as_new, self._overwrite)
        else:
            self.accept()
            self._controller.run(Game.choose_list, list_id)


def _checked(
    rows: list[Entry], language: Language | None, progress: Progress
) -> tuple[Language, list[Entry], list[Skip]]:
    check_entries(len(rows))
    language = language or language_of([entry.word for entry in spread(rows, 3000)]).language
    numbered = (
        (row, entry) for row, entry in enumerate(paced(rows, progress), 1) if any(map(str.strip, entry))
    )
    entries, faulty = playable(numbered, language)
    if not entries:
        raise ListError(Cause.NO_WORD_WITH_A_LETTER)
    return language, entries, faulty
