"""Drawing on a page, in points, in black and greys."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen, QTextOption

from hangman_gui.engine.letters import is_right_to_left
from hangman_gui.qt.painting.pictures import draw_picture
from hangman_gui.qt.theme import font
from hangman_gui.words.shipped.pictures import svg_of

BLACK, GREY, RULE, FAINT = "#000000", "#505050", "#808080", "#C8C8C8"
_SMALLEST = 6
_EMOJI_PIXELS = 256
_ISOLATES = "\u2066", "\u2068"
_Align = Qt.AlignmentFlag
_WRAPPED = Qt.TextFlag.TextWordWrap


class Place(Enum):
    """Where text stands in its room. `START` is the left, or the right on a mirrored page."""

    START = auto()
    MIDDLE = auto()
    END = auto()


def runs_backwards(text: str) -> bool:
    """Whether its first letter is of a script that is written from right to left."""
    return is_right_to_left(next(filter(str.isalpha, text), "a"))


def paper_font(size: int, heavy: bool = False) -> QFont:
    unhinted = QFont(font(size, heavy))  # Hinting at these sizes would space the letters unevenly.
    unhinted.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return unhinted


def width_of(text: str, size: int, heavy: bool = False) -> float:
    return QFontMetricsF(paper_font(size, heavy)).horizontalAdvance(text)


def height_of(text: str, size: int, width: float) -> float:
    """With its lines wrapped to this width."""
    return QFontMetricsF(paper_font(size)).boundingRect(QRectF(0, 0, width, 0), _WRAPPED, text).height()


@dataclass(frozen=True)
class Pen:
    """The means of drawing on one page.

    The page has this `width`. Places are given as for English, and flipped if it is `mirrored`.
    """

    painter: QPainter
    width: float
    mirrored: bool

    def text(
        self,
        room: QRectF,
        text: str,
        size: int,
        place: Place = Place.START,
        heavy: bool = False,
        colour: str = BLACK,
    ) -> None:
        """Plain text, which is wrapped, then made smaller and at last cut short to fit its room."""
        size, text = _fitted(text, size, heavy, room)
        left, right = (
            (_Align.AlignRight, _Align.AlignLeft) if self.mirrored else (_Align.AlignLeft, _Align.AlignRight)
        )
        side = {Place.START: left, Place.MIDDLE: _Align.AlignHCenter, Place.END: right}[place]
        option = QTextOption(side | _Align.AlignAbsolute | _Align.AlignVCenter)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        backwards = self._runs_backwards(text)
        option.setTextDirection(
            Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight
        )
        self.painter.setFont(paper_font(size, heavy))
        self.painter.setPen(QColor(colour))
        # Qt clips to the room, and the marks of some scripts reach far above and below their line.
        self.painter.drawText(self._placed(room).adjusted(0, -size, 0, size), text, option)

    def figure(self, room: QRectF, text: str, size: int, heavy: bool = False) -> None:
        """A number or a mark, on one line in the middle of its room. It is squeezed to fit, and never cut."""
        squeeze = min(1.0, (room.width() - 1.5) / max(1.0, width_of(text, size, heavy)))
        self.painter.save()
        self.painter.translate(self._placed(room).center())
        self.painter.scale(squeeze, max(squeeze, 0.75))
        wide = room.width() / squeeze + size
        Pen(self.painter, 0, self.mirrored).text(
            QRectF(-wide / 2, -size, wide, 2 * size), text, size, Place.MIDDLE, heavy
        )
        self.painter.restore()

    def upright_text(self, room: QRectF, text: str, size: int) -> None:
        """A heading for a narrow column, turned so that it starts at the foot of its room."""
        room, backwards = self._placed(room), runs_backwards(text)
        self.painter.save()
        self.painter.translate(room.topRight() if backwards else room.bottomLeft())
        self.painter.rotate(90 if backwards else -90)
        turned = Pen(self.painter, room.height(), backwards)
        turned.text(QRectF(0, 0, room.height(), room.width()), text, size, heavy=True)
        self.painter.restore()

    def line(
        self, x1: float, y1: float, x2: float, y2: float, weight: float = 0.6, dashed: bool = False
    ) -> None:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        self.painter.setPen(QPen(QColor(RULE), weight, style))
        if self.mirrored:
            x1, x2 = self.width - x1, self.width - x2
        self.painter.drawLine(QLineF(x1, y1, x2, y2))

    def box(self, room: QRectF, weight: float = 1, colour: str = GREY) -> None:
        self.painter.setPen(QPen(QColor(colour), weight))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(self._placed(room), 3, 3)

    def shade(self, room: QRectF, colour: str) -> None:
        self.painter.fillRect(self._placed(room), QColor(colour))

    def picture(self, room: QRectF, emoji: str) -> None:
        if svg_of(emoji):
            draw_picture(self.painter, emoji, self._placed(room))
            return
        # A font of coloured emoji cannot go into a PDF, so the emoji goes in as an image.
        image = QImage(_EMOJI_PIXELS, _EMOJI_PIXELS, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            Pen(painter, _EMOJI_PIXELS, False).text(image.rect().toRectF(), emoji, 180, Place.MIDDLE)
        self.painter.drawImage(self._placed(room), image)

    def _runs_backwards(self, text: str) -> bool:
        """Text goes by its first letter. What has none, or starts with an isolated name, follows the page."""
        if text.startswith(_ISOLATES) or not any(map(str.isalpha, text)):
            return self.mirrored
        return runs_backwards(text)

    def _placed(self, room: QRectF) -> QRectF:
        return room.translated(self.width - room.right() - room.left(), 0) if self.mirrored else room


def _fitted(text: str, size: int, heavy: bool, room: QRectF) -> tuple[int, str]:
    """The largest size at which the text fits, and the text, which is cut short if none does."""
    for tried in range(size, _SMALLEST - 1, -1):
        metrics = QFontMetricsF(paper_font(tried, heavy))
        if metrics.horizontalAdvance(text) < room.width():
            return tried, text
        needed = metrics.boundingRect(QRectF(0, 0, room.width(), 0), _WRAPPED, text)
        if needed.width() <= room.width() and needed.height() <= room.height() + 1:
            return tried, text
    metrics = QFontMetricsF(paper_font(_SMALLEST, heavy))
    lines = max(1, room.height() // metrics.height())
    return _SMALLEST, metrics.elidedText(text, Qt.TextElideMode.ElideRight, lines * room.width() * 0.95)
