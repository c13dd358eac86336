"""Who missed what, for one list and one period. Result files can be dropped on it."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QDateEdit, QFileDialog, QHBoxLayout, QHeaderView, QMenu, QTableView, QWidget

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.game import homework_files
from hangman_gui.game.game import Game
from hangman_gui.game.homework_files import RESULT_SUFFIX, BadFile
from hangman_gui.model.homework import HandIn
from hangman_gui.model.report import Period, Report, report_of
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.classroom.report_pdf import as_pdf
from hangman_gui.qt.dialogs.classroom.report_table import ReportModel, as_clipboard, as_csv, legend
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, combo_box, label, style_table
from hangman_gui.qt.dialogs.messages import confirm
from hangman_gui.qt.dialogs.saving_files import ask_where, usual_folder, write_whole
from hangman_gui.qt.task import Task
from hangman_gui.text.homework_faults import file_fault
from hangman_gui.text.names import list_name, short_date
from hangman_gui.text.translation import tr, tr_name, trn
from hangman_gui.words.limits import Progress

_ALL_TIME, _BETWEEN = 0, -1
_FAULTS_SHOWN = 3


class ReportDialog(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Report"), QSize(940, 660))
        self.setAcceptDrops(True)
        self._controller = controller
        self._classroom, self._today = controller.classroom, controller.snapshot.today.day
        self._loading: Task | None = None
        self._making_pdf: Task | None = None
        self._closing = False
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
        self.legend, self.note = label(name="muted"), label(name="said")
        self.note.hide()
        self.body.addLayout(top)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self.legend)
        self.body.addWidget(self.note)

        self._exports = [
            self.add_button(tr("&Copy"), "copy", ButtonRole.ResetRole, self._copy),
            self.add_button("C&SV…", "csv", ButtonRole.ResetRole, self._save_csv),
            self.add_button("&PDF…", "pdf", ButtonRole.ResetRole, self._save_pdf),
        ]
        handed_in = QMenu(self)
        handed_in.addAction(tr("&Add result files…"), self._ask_for_files)
        self.forget = handed_in.addAction(tr("&Remove those of this list…"), self._ask_to_forget)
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
        self._list_lists(controller.snapshot.choices.list)

    def take_in(self, paths: Sequence[Path]) -> None:
        task = self._controller.task(partial(self._read, paths))
        task.finished.connect(self._taken_in)
        task.start()

    def reject(self) -> None:
        """Waits for a PDF that is being made, unless the teacher closes again and gives it up."""
        if self._making_pdf is None:
            super().reject()
        elif self._closing:
            question = tr("The PDF is not finished. Close anyway, and lose it?")
            confirm(self, question, tr("&Close anyway"), self._give_up_the_pdf)
        else:
            self._closing = True
            self._say(tr("The report will close as soon as the PDF is saved."))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls():
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would let the source delete the files.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.take_in([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def _list_lists(self, chosen: str) -> None:
        titles = self._classroom.lists_with_results()
        self.lists.clear()
        for title, list_id in sorted((_full_name(each, title), each) for each, title in titles.items()):
            self.lists.addItem(title, list_id)
        self.lists.setVisible(bool(titles))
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
        for button in self._exports:
            button.setEnabled(False)
        self.forget.setEnabled(self._classroom.handed_in(list_id) > 0)
        classroom = self._classroom
        if self._loading:
            self._loading.cancel()
        self._loading = _start(lambda _progress: classroom.report(list_id, period), self._show)

    def _show(self, report: Report) -> None:
        self.report, before, model = report, self.table.model(), ReportModel(self, report, self.theme)
        self.table.setModel(model)
        if before:
            before.deleteLater()
        header = self.table.horizontalHeader()
        for column in range(model.columnCount()):
            header.resizeSection(column, max(round(56 * self.unit), header.sectionSizeHint(column)))
        nothing = tr("No rounds of this list in this period. Homework results can be dropped here.")
        self.legend.setText(
            f"{tr('The hardest words come first.')}   {legend()}" if report.words else nothing
        )
        for button in self._exports:
            button.setEnabled(bool(report.words))

    def _say(self, text: str) -> None:
        self.note.setText(text)
        self.note.show()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setMimeData(as_clipboard(self.report))
        self._say(tr("Copied. Paste it into a spreadsheet or a document."))

    def _save_csv(self) -> None:
        if path := ask_where(self, tr("Export"), self.lists.currentText(), tr("CSV files"), ".csv"):
            self._write(path, as_csv(self.report))

    def _save_pdf(self) -> None:
        if self._making_pdf:
            return
        if path := ask_where(self, tr("Export"), self.lists.currentText(), tr("PDF files"), ".pdf"):
            days = self._days()
            period = " – ".join(dict.fromkeys(map(short_date, days))) if days else tr("All time")
            draw = partial(as_pdf, self.report, self.lists.currentText(), period)
            self._say(tr("Making the PDF…"))
            self._making_pdf = _start(lambda progress: (path, draw(progress)), self._write_pdf)
            self._making_pdf.refused.connect(self._stop_waiting)

    def _write_pdf(self, file: tuple[Path, bytes]) -> None:
        closing = self._closing
        self._stop_waiting()
        if self._write(*file) and closing:
            self.reject()

    def _stop_waiting(self) -> None:
        self._making_pdf, self._closing = None, False

    def _give_up_the_pdf(self) -> None:
        if self._making_pdf:
            self._making_pdf.cancel()
        self._stop_waiting()
        self.reject()

    def _write(self, path: Path, data: bytes) -> bool:
        written = write_whole(self, path, data)
        self._say(tr("Exported to {path}", path=path) if written else "")
        return written

    def _ask_for_files(self) -> None:
        kinds = f"{tr('Homework results')} (*{RESULT_SUFFIX});;{tr('All files')} (*)"
        if names := QFileDialog.getOpenFileNames(self, tr("Homework results"), str(usual_folder()), kinds)[0]:
            self.take_in(list(map(Path, names)))

    def _read(self, paths: Sequence[Path], game: Game) -> tuple[str, list[str]]:
        """On a worker's thread. Returns the last file's list, and what to say."""
        list_id, faults, new, known = "", [], 0, 0
        for path in paths:
            try:
                content = homework_files.read(path)
            except BadFile as bad:
                faults.append(file_fault(bad))
                continue
            if isinstance(content, HandIn):
                added = game.classroom.take_in(content)
                list_id, new, known = content.list, new + bool(added), known + (not added)
            else:
                faults.append(
                    tr("{name} is the homework itself, not a pupil's results.", name=path.name[:80])
                )
        said = [trn("{count} result file was added.", "{count} result files were added.", new)]
        if known:
            said.append(trn("{count} held nothing new.", "{count} held nothing new.", known))
        if others := len(faults[_FAULTS_SHOWN:]):
            faults[_FAULTS_SHOWN:] = [
                trn("{count} more could not be used.", "{count} more could not be used.", others)
            ]
        return list_id, said + faults

    def _taken_in(self, outcome: tuple[str, list[str]]) -> None:
        self._say(" ".join(outcome[1]))
        self.period.setCurrentIndex(0)
        self._list_lists(outcome[0] or self.lists.currentData())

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
