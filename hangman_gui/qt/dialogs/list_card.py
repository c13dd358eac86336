"""The picker's cards: a way to play, or a list with how far the player has got."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent

from hangman_gui.game.shelves import Card
from hangman_gui.qt.painting.pictures import draw_picture
from hangman_gui.qt.painting.shapes import painting, rounded
from hangman_gui.qt.theme import Theme, font
from hangman_gui.qt.widgets.button import GameButton
from hangman_gui.text.escaping import menu_text, tooltip
from hangman_gui.text.narration import sentences
from hangman_gui.text.translation import tr, trn

SIZE = QSize(140, 146)
_WRAPPED = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
_FROM_THE_TOP = (
    Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
).value | Qt.TextFlag.TextWordWrap.value


class PickerCard(GameButton):
    """A picture over a title, with small print under that. `current` marks what is being played."""

    least_size = SIZE

    def __init__(self, name: str, title: str, picture: str, theme: Theme, unit: float, current: bool) -> None:
        super().__init__(None, name)
        self.theme, self.title = theme, title
        self.picture, self._unit, self._current = picture, unit, current
        self.setText(menu_text(title))
        self.setToolTip(tooltip(title) if len(title) > 24 else "")
        self.setMinimumSize(self.least_size * unit)

    def describe(self, *small_print: str) -> None:
        said = (*small_print, tr("In play") if self._current else "")
        self.setAccessibleDescription(sentences(*said))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, unit, face = self.theme, self._unit, self.body()
        with painting(self) as painter:
            edge = theme.accent if self.underMouse() or self._current else theme.edge
            rounded(painter, face, 16 * unit, theme.slot if self._current else theme.surface, edge)
            picture = QRectF(face.center().x() - 22 * unit, face.top() + 8 * unit, 44 * unit, 44 * unit)
            draw_picture(painter, self.picture, picture)
            name = self._name_room()
            text, pixels = self.fitted()
            painter.setFont(font(pixels, heavy=True))
            painter.setPen(QColor(theme.text))
            painter.drawText(name, _WRAPPED, text)
            painter.setPen(QColor(theme.muted))
            self.draw_small_print(
                painter, QRectF(name.bottomLeft(), face.bottomRight()).adjusted(0, 0, -5 * unit, 0)
            )
            self.draw_focus(painter)

    def draw_small_print(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError

    def ring_width(self) -> float:
        return 3 * self._unit

    def fitted(self) -> tuple[str, int]:
        return self._fit(self.title, self._name_room(), 14, heavy=True, flags=_WRAPPED)

    def _fit(self, text: str, room: QRectF, largest: float, heavy: bool, flags: int) -> tuple[str, int]:
        """The text as it is drawn, and its size. It is made smaller before it is cut short."""
        for pixels in range(round(largest * self._unit), round(largest * 0.66 * self._unit), -1):
            metrics = QFontMetrics(font(pixels, heavy))
            needed = metrics.boundingRect(room.toRect(), flags, text)
            if needed.width() <= room.width() and needed.height() <= room.height() + 1:
                return text, pixels
        return metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(room.width())), pixels

    def _name_room(self) -> QRectF:
        face, unit = self.body(), self._unit
        return QRectF(face.left() + 5 * unit, face.top() + 52 * unit, face.width() - 10 * unit, 38 * unit)


class WayCard(PickerCard):
    """A way to play, with a few words about it."""

    least_size = QSize(108, SIZE.height())
    note = ""

    def show_note(self, note: str) -> None:
        self.note = note
        self.describe(note)

    def draw_small_print(self, painter: QPainter, room: QRectF) -> None:
        text, pixels = self._fit(self.note, room, 11.5, heavy=False, flags=_FROM_THE_TOP)
        painter.setFont(font(pixels))
        painter.drawText(room, _FROM_THE_TOP, text)


class ListCard(PickerCard):
    """A list, with the words found in it and those to practise."""

    def __init__(self, card: Card, title: str, theme: Theme, unit: float, current: bool) -> None:
        super().__init__(f"list_{card.list}", title, card.picture, theme, unit, current)
        self.card = card
        self.describe(_progress(card), _practice(card))

    def draw_small_print(self, painter: QPainter, room: QRectF) -> None:
        theme, unit, card = self.theme, self._unit, self.card
        line = QRectF(room.left(), room.top(), room.width(), 15 * unit)
        self._draw_line(painter, line, _progress(card))
        if card.found:
            bar = QRectF(room.left() + 9 * unit, line.bottom() + unit, room.width() - 18 * unit, 5 * unit)
            rounded(painter, bar, 2.5 * unit, theme.window, theme.edge)
            done = max(5 * unit, bar.width() * card.found / card.size)
            if self.isRightToLeft():
                bar.setLeft(bar.right() - done)
            else:
                bar.setWidth(done)
            rounded(painter, bar, 2.5 * unit, theme.hit)
        painter.setPen(QColor(theme.accent if card.due else theme.muted))
        self._draw_line(painter, line.translated(0, 22 * unit), _practice(card))

    def _draw_line(self, painter: QPainter, room: QRectF, text: str) -> None:
        shown, pixels = self.fitted_line(text)
        painter.setFont(font(pixels))
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter, shown)

    def fitted_line(self, text: str) -> tuple[str, int]:
        """A line of figures and its size: smaller in a language where it is long, and at worst cut short."""
        return self._fit(text, self._name_room(), 11.5, heavy=False, flags=Qt.TextFlag.TextSingleLine.value)


def to_practise(count: int) -> str:
    return trn("{count} word to practise", "{count} words to practise", count)


def _practice(card: Card) -> str:
    if card.due:
        return to_practise(card.due)
    return trn("You know {count} well", "You know {count} well", card.learnt) if card.learnt else ""


def _progress(card: Card) -> str:
    if card.found:
        return tr("{found} of {total} · {stars} ★", found=card.found, total=card.size, stars=card.stars)
    return trn("{count} word", "{count} words", card.size) if card.size else ""
