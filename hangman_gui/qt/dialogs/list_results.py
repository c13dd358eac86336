"""The end of a lap: each word, and what to do next."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QElapsedTimer, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QTableWidget, QWidget

from hangman_gui.game.game import Game
from hangman_gui.game.statuses import Offer
from hangman_gui.model.played import Record, Result
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import (
    ButtonRole,
    Dialog,
    fill_table,
    label,
    read_only_table,
    speak_column_as,
)
from hangman_gui.qt.input.keystrokes import ENTER_PAUSE_MS
from hangman_gui.qt.theme import text_width
from hangman_gui.qt.widgets.announcing import announcer
from hangman_gui.text.escaping import isolated
from hangman_gui.text.spelling import letter_by_letter
from hangman_gui.text.translation import tr
from hangman_gui.words.shipped.concepts import with_article

# More rows than this go side by side, so that a week's words are on the screen together.
_ROWS = 10
_SHORT_WORD = 18


class ListResultsDialog(Dialog):
    """The dialog that shows how a lap went."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        snapshot = controller.snapshot
        results = controller.queries.lap_results(snapshot.lap) if snapshot.lap else []
        halved = len(results) > _ROWS
        super().__init__(parent, tr("Results"), QSize(1040 if halved else 680, 580))
        self._controller, self._list = controller, snapshot.list_id
        half = ceil(len(results) / 2)
        self.tables = [
            self._table(part, halved) for part in ((results[:half], results[half:]) if halved else (results,))
        ]
        found = sum(each.result is Result.WON for each in results)
        missed = any(each.result in (Result.LOST, Result.SKIPPED) for each in results)
        self.heading = label(tr("You found {found} of {total}", found=found, total=len(results)), "heading")
        if snapshot.spelling:
            self.heading.setText(tr("You spelt {found} of {total} right", found=found, total=len(results)))
        self.introduce(self.heading.text())
        self.note = label(name="muted")
        self.note.hide()
        tables = QHBoxLayout()
        for table in self.tables:
            tables.addWidget(table)
        self.body.addWidget(self.heading)
        self.body.addLayout(tables, 1)
        self.body.addWidget(self.note)

        action, accept = ButtonRole.ActionRole, ButtonRole.AcceptRole
        if Offer.PRACTISE_MORE in snapshot.offers:
            self.add_button(tr("&Back to the list"), "again", action, self._again)
            self.add_button(tr("&Practise more"), "practise", accept, self._practise, default=True)
        else:
            homework = Offer.SAVE_RESULTS in snapshot.offers
            if not (homework and missed):
                self.add_button(
                    tr("&Start the list again"), "again", action, self._again, not (missed or homework)
                )
            if missed:
                self.add_button(tr("Play the &missed words"), "missed", action, self._missed, not homework)
            if homework:
                self.add_button(tr("Save &results…"), "save", accept, self._save, default=True)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole)
        self.tables[0].setFocus()
        self._shown = QElapsedTimer()
        self._shown.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The Enter that opened this must not close it too, by being held or pressed twice."""
        if event.key() == Qt.Key.Key_Escape or (
            self._shown.hasExpired(ENTER_PAUSE_MS) and not event.isAutoRepeat()
        ):
            super().keyPressEvent(event)

    def _table(self, results: Sequence[Record], halved: bool) -> QTableWidget:
        outcomes = {Result.WON: tr("✓ Found"), Result.LOST: tr("× Missed"), Result.SKIPPED: tr("Skipped")}
        if self._controller.snapshot.spelling:
            outcomes[Result.WON] = tr("✓ Right")
        table = read_only_table((tr("Word"), tr("Clue"), tr("Result")), tr("Results"), self.unit)
        table.horizontalHeader().setSectionResizeMode(2, QHeaderView.ResizeMode.ResizeToContents)
        rows = table.verticalHeader()
        if not halved:
            table.setWordWrap(True)
            rows.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        else:
            rows.setMinimumSectionSize(round(22 * self.unit))
            rows.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        fill_table(
            table,
            [
                (
                    _with_article(each),
                    each.entry.clue,
                    _mistake(each) or outcomes.get(each.result, tr("Not finished")),
                )
                for each in results
            ],
        )
        speak_column_as(
            table,
            2,
            [
                _spoken_mistake(each) or outcomes.get(each.result, tr("Not finished")).strip("✓× ")
                for each in results
            ],
        )
        table.setColumnHidden(1, not any(each.entry.clue for each in results))
        if not table.isColumnHidden(1) and max(len(_with_article(each)) for each in results) < _SHORT_WORD:
            table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
            widest = max(text_width(_with_article(each), round(15 * self.unit), False) for each in results)
            table.setColumnWidth(0, max(widest, round(50 * self.unit)) + round(24 * self.unit))
        for row, each in enumerate(results):
            if outcome := table.item(row, 2):
                outcome.setForeground(
                    QColor(self.theme.hit if each.result is Result.WON else self.theme.miss)
                )
        return table

    def _again(self) -> None:
        self.accept()
        self._controller.run(Game.new_word)

    def _missed(self) -> None:
        self.accept()
        self._controller.run(Game.replay_missed)

    def _practise(self) -> None:
        self.accept()
        self._controller.run(Game.practise, self._list)

    def _save(self) -> None:
        from hangman_gui.qt.dialogs.classroom.homework import save_results

        if said := save_results(self, self._controller):
            self.note.setText(said)
            self.note.show()
            announcer(self).say(said)


def _with_article(record: Record) -> str:
    word = record.entry.word
    return with_article(word, record.entry.note) if word else "…"


def _mistake(record: Record) -> str:
    return record.wrote and f"× {isolated(record.wrote[: _SHORT_WORD * 2])}"


def _spoken_mistake(record: Record) -> str:
    return record.wrote and f"{tr('You wrote')}: {letter_by_letter(record.wrote)}"
