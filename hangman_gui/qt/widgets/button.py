"""The buttons of the main window."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QWidget

from hangman_gui.qt.painting.shapes import painting, pen, raised
from hangman_gui.qt.theme import LIGHT, font, text_width
from hangman_gui.text.escaping import menu_text

_TEXT_HEIGHT = 0.38


class Tone(Enum):
    """The colouring of a button."""

    PLAIN = auto()
    PRIMARY = auto()
    DIMMED = auto()
    GOLD = auto()
    WARNING = auto()


class GameButton(QAbstractButton):
    """A button that takes the focus from the keyboard only, and leaves typed letters to the board."""

    def __init__(self, parent: QWidget | None, name: str) -> None:
        super().__init__(parent)
        self.theme = LIGHT
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        # Without this a dead key and then e arrives as a plain e.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        # Unlike a key press, this event does not travel up to the parent by itself.
        if parent := self.parentWidget():
            QApplication.sendEvent(parent, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def show_if(self, shown: bool) -> None:
        if self.hasFocus() and not shown and (parent := self.parentWidget()):
            parent.setFocus()  # Qt would hand the focus to a letter.
        self.setVisible(shown)

    def body(self) -> QRectF:
        """The room that is left inside the focus ring."""
        margin = self.ring_width() * 1.4
        return QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)

    def draw_focus(self, painter: QPainter) -> None:
        if self.hasFocus():
            inset = self.ring_width() / 2
            radius = min(self.width(), self.height()) * 0.24
            painter.setPen(pen(self.theme.accent, self.ring_width()))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), radius, radius
            )

    def ring_width(self) -> float:
        return max(2.0, min(self.width(), self.height()) * 0.042)


class Button(GameButton):
    """A button with words on it."""

    def __init__(self, parent: QWidget, name: str, label: str = "", opens_menu: bool = False) -> None:
        super().__init__(parent, name)
        self.tone = Tone.PLAIN
        self._opens_menu = opens_menu
        self.set_label(label)

    def set_label(self, label: str) -> None:
        self._label = label
        self.setText(menu_text(label))

    def drop_down(self, menu: QMenu) -> None:
        menu.popup(
            self.mapToGlobal(self.rect().bottomRight() if self.isRightToLeft() else self.rect().bottomLeft())
        )

    def set_tone(self, tone: Tone) -> None:
        if tone is not self.tone:
            self.tone = tone
            self.update()

    def width_for(self, height: int) -> int:
        text = text_width(self._label, round(height * _TEXT_HEIGHT), True)
        return text + round(height * (1.3 if self._opens_menu else 0.9))

    def fitted(self) -> tuple[str, int]:
        """The label as it is drawn, and its size. A long one is made smaller before it is cut short."""
        room = int(self.body().width() - self.height() * (0.7 if self._opens_menu else 0.3))
        pixels = round(self.height() * _TEXT_HEIGHT)
        smallest = min(pixels, max(9, round(pixels * 0.7)))
        while text_width(self._label, pixels, True) >= room and pixels > smallest:
            pixels -= 1
        if text_width(self._label, pixels, True) < room:
            return self._label, pixels
        metrics = QFontMetrics(font(pixels, heavy=True))
        return metrics.elidedText(self._label, Qt.TextElideMode.ElideRight, room), pixels

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Help and Next word take turns in one place, so a second click must not land on the other."""

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.theme
        fill, colour = {
            Tone.PLAIN: (theme.surface, theme.text),
            Tone.PRIMARY: (theme.accent, theme.on_fill),
            Tone.DIMMED: (theme.slot, theme.muted),
            Tone.GOLD: (theme.gold, theme.on_gold),
            Tone.WARNING: (theme.surface, theme.miss),
        }[self.tone]
        with painting(self) as painter:
            face = raised(
                painter, self.body(), theme, fill, self.isDown(), theme.accent if self.underMouse() else ""
            )
            unit = self.height()
            if self._opens_menu:
                x = face.left() + unit * 0.38 if self.isRightToLeft() else face.right() - unit * 0.38
                y, arm = face.center().y(), unit * 0.1
                painter.setPen(pen(theme.muted, unit * 0.055))
                painter.drawPolyline(
                    [QPointF(x - arm, y - arm / 2), QPointF(x, y + arm / 2), QPointF(x + arm, y - arm / 2)]
                )
                face.translate(unit * (0.2 if self.isRightToLeft() else -0.2), 0)
            text, pixels = self.fitted()
            painter.setFont(font(pixels, heavy=True))
            painter.setPen(QColor(colour))
            painter.drawText(face, Qt.AlignmentFlag.AlignCenter, text)
            self.draw_focus(painter)
