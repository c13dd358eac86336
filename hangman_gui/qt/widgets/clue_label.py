"""The clue. An emoji at its start is drawn large beside it, as our own picture if there is one."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from hangman_gui.engine.letters import cells
from hangman_gui.qt.painting.pictures import draw_picture
from hangman_gui.qt.painting.shapes import mirrored
from hangman_gui.qt.theme import font
from hangman_gui.qt.widgets.fitted_label import FittedLabel
from hangman_gui.words.shipped.pictures import split_picture, svg_of

# At this size of type, an emoji fills its square as our pictures do.
_EMOJI_SIZE = 0.82


class ClueLabel(FittedLabel):
    """The label that shows the clue."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "clue")

    @property
    def emoji(self) -> str:
        return split_picture(self.text())[0]

    def words(self) -> str:
        return split_picture(self.text())[1].removeprefix(" ·  ") if self.emoji else self.text()

    def text_room(self) -> QRect:
        return self.rect().adjusted(0, 0, -self._picture_room(), 0)

    def draw(self, painter: QPainter, text: str, flags: int) -> None:
        if not self.emoji:
            super().draw(painter, text, flags)
            return
        pictures, side = cells(self.emoji), self._side()
        taken = self._picture_room() if text else side * len(pictures)
        width = painter.boundingRect(self.text_room(), flags, text).width() + 2 if text else 0
        left = (self.width() - taken - width) // 2

        def room(x: int, across: int) -> QRect:
            return mirrored(self, QRect(x, 0, across, self.height()))

        painter.drawText(room(left + taken, width), flags | Qt.TextFlag.TextDontClip.value, text)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, picture in enumerate(pictures):
            box = room(left + place * side, side).toRectF()
            box.adjust(0, (box.height() - side) / 2, 0, (side - box.height()) / 2)
            if svg_of(picture):
                draw_picture(painter, picture, box)
            else:
                painter.setFont(font(round(side * _EMOJI_SIZE)))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, picture)

    def _side(self) -> int:
        """Of one picture. Several of them leave the words half the room."""
        return min(self.height(), self.width() // (2 * len(cells(self.emoji))))

    def _picture_room(self) -> int:
        return round(self._side() * (len(cells(self.emoji)) + 0.15)) if self.emoji else 0
