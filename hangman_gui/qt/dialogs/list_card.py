"""One list in the picker: its picture, its name and how far the player has got."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.game.shelves import Card
from hangman_gui.qt.painting.pictures import draw_picture
from hangman_gui.qt.painting.shapes import painting, rounded
from hangman_gui.qt.theme import Theme, font
from hangman_gui.qt.widgets.button import GameButton
from hangman_gui.text.escaping import menu_text, tooltip
from hangman_gui.text.translation import tr, trn

SIZE = QSize(140, 146)
_WRAPPED = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value


class ListCard(GameButton):
    """A button in the picker that chooses one list."""

    def __init__(
        self, parent: QWidget, card: Card, title: str, theme: Theme, unit: float, current: bool
    ) -> None:
        super().__init__(parent, f"list_{card.list}")
        self.card, self.theme, self.title = card, theme, title
        self._unit, self._current = unit, current
        self._progress = _progress(card)
        practised = card.due or card.learnt
        self._practice = (
            tr("{due} due, {learnt} learnt", due=card.due, learnt=card.learnt) if practised else ""
        )
        self.setText(menu_text(title))
        self.setAccessibleDescription(
            ". ".join(filter(None, (self._progress, self._practice, tr("In play") if current else "")))
        )
        self.setToolTip(tooltip(title) if len(title) > 24 else "")
        self.setMinimumSize(SIZE * unit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, unit, card = self.theme, self._unit, self.card
        face = self.body()
        with painting(self) as painter:
            edge = theme.accent if self.underMouse() or self._current else theme.edge
            rounded(painter, face, 16 * unit, theme.slot if self._current else theme.surface, edge)
            picture = QRectF(face.center().x() - 22 * unit, face.top() + 8 * unit, 44 * unit, 44 * unit)
            draw_picture(painter, card.picture, picture)
            name = self._name_room()
            text, pixels = self.fitted()
            painter.setFont(font(pixels, heavy=True))
            painter.setPen(QColor(theme.text))
            painter.drawText(name, _WRAPPED, text)
            painter.setPen(QColor(theme.muted))
            line = QRectF(name.left(), name.bottom(), name.width(), 15 * unit)
            self._draw_line(painter, line, self._progress)
            if card.found:
                bar = QRectF(
                    face.left() + 14 * unit, line.bottom() + unit, face.width() - 28 * unit, 5 * unit
                )
                rounded(painter, bar, 2.5 * unit, theme.window, theme.edge)
                bar.setWidth(max(5 * unit, bar.width() * card.found / card.size))
                rounded(painter, bar, 2.5 * unit, theme.hit)
            painter.setPen(QColor(theme.accent if card.due else theme.muted))
            self._draw_line(painter, line.translated(0, 22 * unit), self._practice)
            self.draw_focus(painter)

    def _draw_line(self, painter: QPainter, room: QRectF, text: str) -> None:
        shown, pixels = self.fitted_line(text)
        painter.setFont(font(pixels))
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter, shown)

    def fitted_line(self, text: str) -> tuple[str, int]:
        """A line of figures and its size: smaller in a language where it is long, and at worst cut short."""
        width = int(self._name_room().width())
        for pixels in range(round(11.5 * self._unit), round(8 * self._unit), -1):
            metrics = QFontMetrics(font(pixels))
            if metrics.horizontalAdvance(text) <= width:
                return text, pixels
        return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width), pixels

    def ring_width(self) -> float:
        return 3 * self._unit

    def _name_room(self) -> QRectF:
        face, unit = self.body(), self._unit
        return QRectF(face.left() + 5 * unit, face.top() + 52 * unit, face.width() - 10 * unit, 38 * unit)

    def fitted(self) -> tuple[str, int]:
        room = self._name_room()
        for pixels in range(round(14 * self._unit), round(9 * self._unit), -1):
            metrics = QFontMetrics(font(pixels, heavy=True))
            needed = metrics.boundingRect(room.toRect(), _WRAPPED, self.title)
            if needed.width() <= room.width() and needed.height() <= room.height() + 1:
                return self.title, pixels
        return metrics.elidedText(self.title, Qt.TextElideMode.ElideRight, int(room.width())), pixels


def _progress(card: Card) -> str:
    if card.found:
        return tr("{found} of {total} · {stars} ★", found=card.found, total=card.size, stars=card.stars)
    return trn("{count} word", "{count} words", card.size) if card.size else ""
