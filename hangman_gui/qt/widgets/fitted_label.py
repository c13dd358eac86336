"""Plain text, as large as its room allows."""

from bisect import bisect_left
from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from hangman_gui.qt.theme import font, text_width
from hangman_gui.text.escaping import tooltip

_SMALLEST = 10
_WRAPPED = 0.8
_MOST_SHOWN = 1000


class FittedLabel(QLabel):
    """A label whose text fits the room that it is given.

    It shrinks, wraps and at last shortens its text, and never asks for more room.
    """

    def __init__(self, parent: QWidget, name: str, heavy: bool = False) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._heavy = heavy
        self._colour = ""
        self._largest = 16
        self._fitted: tuple[str, int, int] | None = None

    def show_text(self, text: str, colour: str) -> None:
        if (text, colour) != (self.text(), self._colour):
            self._colour, self._fitted = colour, None
            self.setText(text)
            self.update()

    def set_largest(self, pixels: float) -> None:
        if (largest := max(_SMALLEST, round(pixels))) != self._largest:
            self._largest, self._fitted = largest, None
            self.update()

    def words(self) -> str:
        """The part of the text that is drawn as text."""
        return self.text()

    def text_room(self) -> QRect:
        return self.rect()

    def one_line_width(self) -> int:
        return self.width_of(self.words())

    def width_of(self, text: str) -> int:
        return text_width(text[:_MOST_SHOWN], self._largest, self._heavy)

    def fitted(self) -> tuple[str, int, int]:
        """The text as it is drawn, its size in pixels, and Qt's flags for it."""
        if self._fitted is None:
            self._fitted = self._fit()
            self.setToolTip(
                tooltip(self.text()[: 2 * _MOST_SHOWN]) if self._fitted[0] != self.words() else ""
            )
        return self._fitted

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fitted = None

    def paintEvent(self, event: QPaintEvent) -> None:
        text, pixels, flags = self.fitted()
        with QPainter(self) as painter:
            # It decides which side leads, and which way a sentence runs.
            painter.setLayoutDirection(self.layoutDirection())
            painter.setFont(font(pixels, self._heavy))
            painter.setPen(QColor(self._colour))
            self.draw(painter, text, flags)

    def draw(self, painter: QPainter, text: str, flags: int) -> None:
        painter.drawText(self.rect(), flags, text)

    def _fit(self) -> tuple[str, int, int]:
        text, room = self.words()[:_MOST_SHOWN], self.text_room()
        alignment = self.alignment().value
        flags = alignment | Qt.TextFlag.TextWordWrap.value

        def fits(text: str, pixels: int, overhang: int = 0) -> bool:
            needed = QFontMetrics(font(pixels, self._heavy)).boundingRect(room, flags, text)
            return needed.width() <= room.width() and needed.height() <= self.height() + overhang

        def largest(up_to: int, suits: Callable[[int], bool]) -> int:
            if suits(up_to):
                return up_to
            sizes = range(_SMALLEST + 1, up_to)
            return _SMALLEST + bisect_left(sizes, True, key=lambda pixels: not suits(pixels))

        def fits_on_a_line(pixels: int) -> bool:
            return text_width(text, pixels, self._heavy) < room.width() and fits(text, pixels)

        # Slightly smaller type looks better than a second line with one word on it.
        pixels, wrapped = largest(self._largest, fits_on_a_line), int(self._largest * _WRAPPED)
        if pixels < wrapped:
            pixels = max(pixels, largest(wrapped, lambda pixels: fits(text, pixels)))
        if pixels == _SMALLEST and not fits(text, pixels, overhang := self._blank_margin(text)):
            flags = alignment | Qt.TextFlag.TextWrapAnywhere.value
            while len(text) > 2 and not fits(text, pixels, overhang):
                text = text[: int(len(text) * 0.9) - 1] + "…"
        return text, pixels, flags

    def _blank_margin(self, text: str) -> int:
        """How much taller its lines are than Nunito's. Some Arabic fonts add half again, mostly blank."""
        metrics = QFontMetrics(font(_SMALLEST, self._heavy))
        return max(0, metrics.size(Qt.TextFlag.TextSingleLine.value, text).height() - metrics.height())
