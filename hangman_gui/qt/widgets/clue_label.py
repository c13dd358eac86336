"""The clue. One that starts with the emoji of a shipped picture has that picture drawn large beside it."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from hangman_gui.qt.painting.pictures import draw_picture
from hangman_gui.qt.painting.shapes import mirrored
from hangman_gui.qt.widgets.fitted_label import FittedLabel
from hangman_gui.words.shipped.pictures import split_picture, svg_of


class ClueLabel(FittedLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "clue")

    @property
    def emoji(self) -> str:
        return picture_in(self.text())

    def words(self) -> str:
        return split_picture(self.text())[1].removeprefix(" ·  ") if self.emoji else self.text()

    def text_room(self) -> QRect:
        return self.rect().adjusted(0, 0, -self._picture_room(), 0)

    def draw(self, painter: QPainter, text: str, flags: int) -> None:
        if not self.emoji:
            super().draw(painter, text, flags)
            return
        side, taken = self.height(), self._picture_room() if text else self.height()
        width = painter.boundingRect(self.text_room(), flags, text).width() + 2 if text else 0
        left = (self.width() - taken - width) // 2

        def room(x: int, across: int) -> QRect:
            return mirrored(self, QRect(x, 0, across, side))

        painter.drawText(room(left + taken, width), flags | Qt.TextFlag.TextDontClip.value, text)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_picture(painter, self.emoji, room(left, side).toRectF())

    def _picture_room(self) -> int:
        return round(self.height() * 1.15) if self.emoji else 0


def picture_in(clue: str) -> str:
    emoji = split_picture(clue)[0]
    return emoji if svg_of(emoji) else ""
