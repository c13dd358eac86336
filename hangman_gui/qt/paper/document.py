"""Pages within the area that A4 and Letter share, and putting them into a PDF or onto a printer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from hangman_gui.qt.paper.pen import GREY, Pen, Place
from hangman_gui.qt.ui_language import system_locale
from hangman_gui.text.translation import runs_right_to_left, tr
from hangman_gui.words.limits import Progress

# In points. A4's width and Letter's height, less margins that any printer can keep.
SHORT_SIDE, LONG_SIDE, MARGIN = 515, 712, 40
FOOT = 18
"""The height at the foot of each page that is kept for its number."""

_LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "PH", "VE")

Page = Callable[[Pen], None]
"""Draws one page. Its pen runs in the direction of the window's language."""


class Document(NamedTuple):
    """Something to print."""

    title: str
    pages: Sequence[Page]
    upright: bool = True

    @property
    def area(self) -> QSizeF:
        return QSizeF(SHORT_SIDE, LONG_SIDE) if self.upright else QSizeF(LONG_SIDE, SHORT_SIDE)

    @property
    def orientation(self) -> QPageLayout.Orientation:
        return QPageLayout.Orientation.Portrait if self.upright else QPageLayout.Orientation.Landscape

    def usual_layout(self) -> QPageLayout:
        """On the paper of the system's region."""
        letter = QLocale.territoryToCode(system_locale().territory()) in _LETTER_COUNTRIES
        size = QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
        return QPageLayout(size, self.orientation, QMarginsF())

    def draw(self, painter: QPainter, index: int, paper: QRectF) -> None:
        """One page, as large as fits on the paper. From A4, it starts high enough to print on Letter too."""
        width, height = self.area.width(), self.area.height()
        scale = min(paper.width() / (width + 2 * MARGIN), paper.height() / (height + 2 * MARGIN))
        painter.save()
        painter.translate(paper.center().x() - scale * width / 2, paper.top() + scale * MARGIN)
        painter.scale(scale, scale)
        pen = Pen(painter, width, runs_right_to_left())
        self.pages[index](pen)
        if len(self.pages) > 1:
            page = tr("Page {number} of {total}", number=index + 1, total=len(self.pages))
            pen.text(QRectF(width - 100, height - 12, 100, 12), page, 9, Place.END, colour=GREY)
        painter.restore()


def put_on(device: QPagedPaintDevice, document: Document, indexes: Sequence[int], progress: Progress) -> bool:
    """Draws these pages on a device that has no margins. Returns whether it took them."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        for done, index in enumerate(indexes):
            progress(done / len(indexes))
            if done and not device.newPage():
                return False
            document.draw(painter, index, QRectF(0, 0, device.width(), device.height()))
    finally:
        ended = painter.end()
    return ended


def as_pdf(document: Document, progress: Progress) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(document.usual_layout())
    writer.setTitle(document.title)
    put_on(writer, document, range(len(document.pages)), progress)
    return bytes(buffer.data().data())
