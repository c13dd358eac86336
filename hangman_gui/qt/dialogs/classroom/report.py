"""Who missed what, for one list and one period. Result files can be dropped on it."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from pathlib import Path

from PySide6.QtCore import QDate, QSize, Qt, Slot
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDateEdit,
    QHBoxLayout,
    QHeaderView,
    QMenu,
    QPushButton,
    QTableView,
    QWidget,
)

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.game import handing_in
from hangman_gui.game.game import Game
from hangman_gui.game.handing_in import TakenIn
from hangman_gui.game.homework_files import RESULT_SUFFIX
from hangman_gui.model.lists import as_a_test, is_mine, list_behind
from hangman_gui.model.report import Period, Report, report_of
from hangman_gui.model.senders import Sender
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.classroom.giving import GiveDialog
from hangman_gui.qt.dialogs.classroom.print_list import PrintListDialog
from hangman_gui.qt.dialogs.classroom.printing import PrintDialog
from hangman_gui.qt.dialogs.classroom.report_table import ReportModel, as_clipboard, as_csv
from hangman_gui.qt.dialogs.classroom.senders import SendersDialog
from hangman_gui.qt.dialogs.classroom.setting_homework import HomeworkDialog
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, combo_box, label, style_table
from hangman_gui.qt.dialogs.messages import confirm
from hangman_gui.qt.dialogs.saving_files import ask_for_files, ask_where, write_whole
from hangman_gui.qt.paper.report import report_on_paper
from hangman_gui.qt.region import collated
from hangman_gui.qt.task import Task
from hangman_gui.text.escaping import isolated, tooltip
from hangman_gui.text.homework import what_was_taken_in
from hangman_gui.text.names import list_name, short_date
from hangman_gui.text.reports import legend, nothing_yet
from hangman_gui.text.translation import listed, tr, tr_name, trn
from hangman_gui.words.limits import Progress

_ALL_TIME, _BETWEEN = 0, -1
_ABSENT_SHOWN = 12


class ReportDialog(Dialog):
    """The dialog that shows the teacher's report, and exports it."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Report"), QSize(940, 660))
        self.setAcceptDrops(True)
        self._controller = controller
        self._classroom, self._today = controller.classroom, controller.snapshot.today.day
        self._loading: Task | None = None
        self._without_results = [controller.snapshot.choices.list]
        self.report = report_of([])

        self.lists = combo_box("lists", tr("Word list"))
        periods = (
            (tr("All time"), _ALL_TIME),
            (tr("Today"), 1),
            (tr("Last 7 days"), 7),
            (tr("Last 30 days"), 30),
        )
        self.period = combo_box("period", tr("Period"), [*periods, (tr("Between two dates"), _BETWEEN)])
        self.first, self.last = (
            _date_field(tr("First day"), self._today - timedelta(days=6)),
            _date_field(tr("Last day"), self._today),
        )
        top = QHBoxLayout()
        for widget, share in ((self.lists, 3), (self.period, 2), (self.first, 0), (self.last, 0)):
            top.addWidget(widget, share)
        self.table = QTableView()
        style_table(self.table, tr("Words and players"), self.unit)
        self.table.setShowGrid(True)
        self.table.verticalHeader().show()
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.legend, self.absent, self.note = label(name="muted"), label(name="absent"), label(name="said")
        self.absent.hide()
        self.note.hide()
        self.add = self._week_button("add", tr("&Add result files…"), self._ask_for_files)
        self.missed = self._week_button("missed", tr("&New list of the missed words"), self._list_the_missed)
        finishing = QHBoxLayout()
        finishing.addWidget(self.add)
        finishing.addWidget(self.missed)
        finishing.addStretch()
        self.body.addLayout(top)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self.legend)
        self.body.addWidget(self.absent)
        self.body.addWidget(self.note)
        self.body.addLayout(finishing)

        self._exports = [
            self.add_button(tr("&Copy"), "copy", ButtonRole.ResetRole, self._copy),
            self.add_button("C&SV…", "csv", ButtonRole.ResetRole, self._save_csv),
        ]
        self.print = self.add_button(tr("&Print…"), "print_report", ButtonRole.ResetRole, self._print)
        handed_in = QMenu(self)
        self.send = handed_in.addAction(tr("Save this list as &homework…"), self._save_homework)
        self.give = handed_in.addAction(tr("&Give to the class…"), self._ask_to_give)
        self.whose = handed_in.addAction(tr("&Whose results are whose…"), self._ask_about_everyone)
        self.forget = handed_in.addAction(tr("&Remove this list's results…"), self._ask_to_forget)
        self.add_button(tr("&Homework"), "homework", ButtonRole.ResetRole).setMenu(handed_in)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole, default=True)
        QShortcut(QKeySequence.StandardKey.Copy, self).activated.connect(self._exports[0].click)
        for signal in (
            self.lists.activated,
            self.period.activated,
            self.first.dateChanged,
            self.last.dateChanged,
        ):
            signal.connect(self._load)
        self._list_lists(controller.snapshot.choices.list, prefer_results=True)

    def take_in(self, paths: Sequence[Path]) -> None:
        task = self._controller.task(lambda game: handing_in.take_in(game.classroom, paths))
        task.finished.connect(self._taken_in)
        task.start()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls():
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would let the source delete the files.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.take_in([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def _week_button(self, name: str, text: str, slot: Callable[[], None]) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.setObjectName(name)
        button.clicked.connect(slot)
        return button

    def _list_lists(self, chosen: str, prefer_results: bool = False) -> None:
        """Those with results, and those that the teacher may be about to give out."""
        with_results = self._classroom.lists_with_results()
        titles = {
            each: title
            for each in self._without_results
            if (title := self._classroom.title_of(each)) and self._controller.queries.hand_in(each) is None
        }
        names = {each: _full_name(each, title) for each, title in (titles | with_results).items()}
        order = collated(names.values())
        self.lists.clear()
        for list_id in sorted(names, key=lambda each: order.index(names[each])):
            self.lists.addItem(names[list_id], list_id)
        if prefer_results and as_a_test(chosen) in with_results:  # A test comes at the end of the week.
            chosen = as_a_test(chosen)
        if chosen not in names or (prefer_results and chosen not in with_results and not is_mine(chosen)):
            chosen = next(reversed(with_results), chosen)
        self.lists.setVisible(bool(names))
        self.lists.setCurrentIndex(max(0, self.lists.findData(chosen)))
        self._load()

    def _days(self) -> tuple[date, date] | None:
        if (count := self.period.currentData()) == _BETWEEN:
            first, last = sorted(
                date(each.year(), each.month(), each.day()) for each in (self.first.date(), self.last.date())
            )
            return first, last
        return None if count == _ALL_TIME else (self._today - timedelta(days=count - 1), self._today)

    def _load(self) -> None:
        for field in (self.first, self.last):
            field.setVisible(self.period.currentData() == _BETWEEN)
        days, list_id = self._days(), self.lists.currentData() or ""
        period = Period(_midnight(days[0]), _midnight(days[1] + timedelta(days=1))) if days else Period()
        for button in (*self._exports, self.print, self.missed):
            button.setEnabled(False)
        self.send.setEnabled(self._shows_the_chosen_list())
        self.give.setEnabled(
            len(self._classroom.players()) > 1 and self._classroom.title_of(list_id) is not None
        )
        self.forget.setEnabled(self._classroom.handed_in(list_id) > 0)
        self.whose.setEnabled(bool(self._classroom.senders()))
        classroom = self._classroom
        if self._loading:
            self._loading.cancel()
        self._loading = _start(lambda _progress: classroom.report(list_id, period), self._show)

    def _show(self, report: Report) -> None:
        self.report = report = report._replace(
            players=collated(report.players), absent=collated(report.absent)
        )
        before, model = self.table.model(), ReportModel(self, report, self.theme)
        self.table.setModel(model)
        if before:
            before.deleteLater()
        header, metrics = self.table.horizontalHeader(), self.table.fontMetrics()
        for column in range(model.columnCount()):
            field = metrics.horizontalAdvance(model.longest_field(column)) + round(16 * self.unit)
            header.resizeSection(column, max(round(56 * self.unit), header.sectionSizeHint(column), field))
        self.table.updateGeometries()  # Else the header keeps its height when a name needs two lines.
        nothing = tr("No rounds of this list in this period. Homework results can be dropped here.")
        self.legend.setText(
            f"{tr('The hardest words come first.')}   {legend(report)}" if report.words else nothing
        )
        self.absent.setText(nothing_yet(report.absent, _ABSENT_SHOWN) if report.absent else "")
        self.absent.setToolTip(tooltip(listed(report.absent)) if len(report.absent) > _ABSENT_SHOWN else "")
        self.absent.setVisible(bool(report.absent))
        for button in self._exports:
            button.setEnabled(bool(report.words))
        self.print.setEnabled(bool(report.words) or self._shows_the_chosen_list())
        self.missed.setEnabled(
            bool(report.missed_words) and self._classroom.title_of(self.lists.currentData()) is not None
        )

    def _shows_the_chosen_list(self) -> bool:
        return self._list_shown() == self._controller.snapshot.choices.list

    def _list_shown(self) -> str:
        """Of a test, the list that it is of."""
        return list_behind(self.lists.currentData() or "")

    def _name_shown(self) -> str:
        return _full_name(self._list_shown(), self._classroom.title_of(self._list_shown()) or "")

    def _say(self, text: str) -> None:
        self.note.setText(text)
        self.note.show()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setMimeData(as_clipboard(self.report))
        self._say(tr("Copied. Paste it into a spreadsheet or a document."))

    def _save_csv(self) -> None:
        path = ask_where(self, tr("Export"), self.lists.currentText(), tr("CSV files"), ".csv")
        if path and write_whole(self, path, as_csv(self.report)):
            self._say(tr("Exported to {path}", path=path))

    def _save_homework(self) -> None:
        HomeworkDialog(self, self._controller).open()

    def _print(self) -> None:
        """A list that has no results yet prints as sheets for the pupils."""
        if not self.report.words:
            PrintListDialog(self, self._controller.queries.chosen_list()).open()
            return
        days, title = self._days(), self.lists.currentText()
        period = " – ".join(dict.fromkeys(map(short_date, days))) if days else tr("All time")
        dialog = PrintDialog(self)
        dialog.choices.addWidget(label(tr("Report"), "heading"))
        dialog.show_document(report_on_paper(self.report, title, period), title)
        dialog.open()

    def _list_the_missed(self) -> None:
        missed = self._controller.queries.part_of(self._list_shown(), self.report.missed_words)
        if not (missed and missed.entries):
            self._say(tr("The missed words are no longer in the list."))
            return
        title = tr("{title}: missed words", title=self._name_shown()[:60])
        made = self._controller.run(
            lambda game: game.library.save(None, title, missed.language, missed.entries)
        )
        self._controller.run(Game.choose_list, made)
        self._without_results.append(made)
        self._list_lists(made)
        self._say(
            trn(
                "{title} has {count} word, and is now your list. Print it, or give it out.",
                "{title} has {count} words, and is now your list. Print it, or give it out.",
                len(missed.entries),
                title=isolated(self.lists.currentText()),
            )
        )
        self.lists.setFocus()

    def _ask_to_give(self) -> None:
        dialog = GiveDialog(self, self._controller, self._list_shown(), self._name_shown())
        dialog.given.connect(self._say)
        dialog.open()

    def _ask_for_files(self) -> None:
        kinds = f"{tr('Homework results')} (*{RESULT_SUFFIX});;{tr('All files')} (*)"
        if paths := ask_for_files(self, tr("Homework results"), kinds):
            self.take_in(paths)

    @Slot(object)
    def _taken_in(self, taken: TakenIn) -> None:
        self._say(what_was_taken_in(taken))
        self.period.setCurrentIndex(0)
        self._list_lists(taken.list or self.lists.currentData())
        self._ask_about(
            [each for each in self._classroom.senders() if not each.settled and each.lists & taken.lists]
        )

    def _ask_about_everyone(self) -> None:
        self._ask_about(self._classroom.senders())

    def _ask_about(self, senders: list[Sender]) -> None:
        if senders:
            dialog = SendersDialog(self, self._controller, senders)
            dialog.accepted.connect(self._load)
            dialog.open()

    def _ask_to_forget(self) -> None:
        question = tr("Remove all homework results of this list? Their files can be added again.")
        confirm(self, question, tr("&Remove"), self._forget)

    def _forget(self) -> None:
        self._controller.run(lambda game: game.classroom.forget_handed_in(self.lists.currentData()))
        self._list_lists(self.lists.currentData())


def _full_name(list_id: str, title: str) -> str:
    """Built-in lists of different languages share their titles."""
    language = LANGUAGES.get(list_id.partition("-")[0])
    return " · ".join(filter(None, (language and tr_name(language.name), list_name(list_id, title))))


def _start(work: Callable[[Progress], object], then: Callable[..., None]) -> Task:
    task = Task(work)
    task.finished.connect(then)
    task.start()
    return task


def _date_field(spoken: str, day: date) -> QDateEdit:
    field = QDateEdit(QDate(day.year, day.month, day.day))
    field.setAccessibleName(spoken)
    field.setDateRange(QDate(2000, 1, 1), QDate(2999, 1, 1))
    field.setButtonSymbols(QDateEdit.ButtonSymbols.NoButtons)
    return field


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time()).astimezone()
