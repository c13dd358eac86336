"""A look at the pages, and then a printer or a PDF."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressDialog, QPushButton, QVBoxLayout, QWidget

from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, label
from hangman_gui.qt.dialogs.saving_files import ask_where, write_whole
from hangman_gui.qt.paper.document import Document, as_pdf, put_on
from hangman_gui.text.escaping import isolated
from hangman_gui.text.translation import tr
from hangman_gui.words.limits import Progress

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


_PATIENCE_MS = 400


class _Cancelled(Exception):
    """The teacher has stopped the pages from being made."""


class PagePreview(QWidget):
    """One page of a document, as it will print."""

    def __init__(self) -> None:
        super().__init__()
        self.document, self.index = Document("", []), 0
        self.setMinimumSize(200, 200)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.document.usual_layout().fullRectPoints().size().toSizeF()
        paper = QRectF(
            self.rect().topLeft(), size.scaled(self.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        paper.moveCenter(self.rect().toRectF().center())
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(QColor("#808080"))
            painter.setBrush(QColor("white"))
            painter.drawRect(paper.adjusted(0.5, 0.5, -0.5, -0.5))
            if self.document.pages:
                self.document.draw(painter, self.index, paper)


class PrintDialog(Dialog):
    """A preview that prints a document or saves it. The controls that choose it go in `choices`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Print"), QSize(820, 660))
        self._file_name = ""
        self.preview, self.choices = PagePreview(), QVBoxLayout()
        self.page, self.note = label(name="muted"), label(name="said")
        self.page.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._back = self._page_button("‹", "previous_page", tr("Previous page"), "PgUp", self._turn_back)
        self._on = self._page_button("›", "next_page", tr("Next page"), "PgDown", self._turn_on)
        turning = QHBoxLayout()
        for widget, share in ((self._back, 0), (self.page, 1), (self._on, 0)):
            turning.addWidget(widget, share)
        side = QVBoxLayout()
        side.addLayout(self.choices)
        side.addStretch()
        side.addWidget(self.note)
        side.addLayout(turning)
        both = QHBoxLayout()
        both.setSpacing(round(16 * self.unit))
        both.addLayout(side, 2)
        both.addWidget(self.preview, 3)
        self.body.addLayout(both)
        self.add_button(tr("&Save as PDF…"), "pdf", ButtonRole.ActionRole, self._save_pdf)
        self.add_button(tr("&Print…"), "print", ButtonRole.AcceptRole, self._print, default=True)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole)

    def show_document(self, document: Document, file_name: str) -> None:
        self.preview.document, self._file_name = document, file_name
        self._turn_to(0)

    def _page_button(
        self, sign: str, name: str, spoken: str, key: str, slot: Callable[[], None]
    ) -> QPushButton:
        button = QPushButton(sign, autoDefault=False)
        button.setObjectName(name)
        button.setAccessibleName(spoken)
        button.setShortcut(key)
        button.clicked.connect(slot)
        return button

    def _turn_back(self) -> None:
        self._turn_to(self.preview.index - 1)

    def _turn_on(self) -> None:
        self._turn_to(self.preview.index + 1)

    def _turn_to(self, index: int) -> None:
        total = len(self.preview.document.pages)
        self.preview.index = index % total
        self.page.setText(tr("Page {number} of {total}", number=self.preview.index + 1, total=total))
        self.preview.setAccessibleName(self.page.text())
        self.preview.update()
        for button in (self._back, self._on):
            button.setEnabled(total > 1)

    def _save_pdf(self) -> None:
        if path := ask_where(self, tr("Export"), self._file_name, tr("PDF files"), ".pdf"):
            with self._making_pages() as progress:
                if write_whole(self, path, as_pdf(self.preview.document, progress)):
                    self.note.setText(tr("Saved as {path}", path=isolated(str(path))))

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # It looks for printers as it loads.

        document, printer = self.preview.document, QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(self._file_name)
        if not printer.printerName():  # A real printer knows its own paper.
            printer.setPageSize(document.usual_layout().pageSize())
        printer.setPageOrientation(document.orientation)
        asking = QPrintDialog(printer, self)
        asking.setMinMax(1, len(document.pages))
        agreed = asking.exec()
        asking.deleteLater()
        if agreed:
            with self._making_pages() as progress:
                failed = tr("The printer did not take the pages. Save them as a PDF, and print that.")
                sent = _send(document, printer, progress)
                self.note.setText(tr("The pages were sent to the printer.") if sent else failed)

    @contextmanager
    def _making_pages(self) -> Iterator[Progress]:
        """Shows a progress bar if the work takes long. Its Cancel ends the block.

        Pages are drawn on the window's thread: painting on two threads at once crashed PySide 6.12.
        """
        self.note.clear()
        bar = QProgressDialog(tr("Making the pages…"), tr("Cancel"), 0, 100, self)
        bar.setWindowModality(Qt.WindowModality.WindowModal)
        bar.setMinimumDuration(_PATIENCE_MS)

        def progress(done: float) -> None:
            bar.setValue(int(done * 100))
            if bar.wasCanceled():
                raise _Cancelled

        try:
            with suppress(_Cancelled):
                yield progress
        finally:
            bar.reset()
            bar.deleteLater()


def _send(document: Document, printer: "QPrinter", progress: Progress) -> bool:
    """The pages, order and copies that were asked for in the system's dialog."""
    ranges = printer.pageRanges()
    indexes = [
        index for index in range(len(document.pages)) if ranges.isEmpty() or ranges.contains(index + 1)
    ]
    if printer.pageOrder() == printer.PageOrder.LastPageFirst:
        indexes.reverse()
    if not printer.supportsMultipleCopies():
        indexes *= printer.copyCount()
    printer.setFullPage(True)

    def progress_or_abort(done: float) -> None:
        try:
            progress(done)
        except _Cancelled:
            printer.abort()  # Else the pages so far would still be printed.
            raise

    return bool(indexes) and put_on(printer, document, indexes, progress_or_abort)
