"""The mute: a loudspeaker, with waves or with a cross."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.qt.painting.shapes import painting, pen
from hangman_gui.qt.widgets.button import Button
from hangman_gui.text.translation import tr

_CONE = (-10, -3.5), (-6, -3.5), (-1, -8), (-1, 8), (-6, 3.5), (-10, 3.5)


class SoundButton(Button):
    """The button that turns sound on and off."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "sound_button")
        self._on: bool | None = None

    def name_shortcut(self, shortcut: QKeySequence) -> None:
        keys = shortcut.toString(QKeySequence.SequenceFormat.NativeText)
        self.setToolTip(tr("Turn sound on or off ({shortcut})", shortcut=keys))

    def show_sound(self, on: bool) -> None:
        if on != self._on:
            self._on = on
            self.setAccessibleName(tr("Mute sound") if on else tr("Turn sound on"))
            self.update()

    def width_for(self, height: int) -> int:
        return round(height * 1.1)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colour = self.theme.text if self._on else self.theme.muted
        with painting(self) as painter:
            painter.translate(self.width() / 2, self.height() * (0.52 if self.isDown() else 0.47))
            painter.scale(self.height() / 46, self.height() / 46)
            painter.setPen(pen(colour, 2.2))
            painter.setBrush(QColor(colour))
            painter.drawPolygon([QPointF(*point) for point in _CONE])
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if self._on:
                for radius in (6, 11):
                    painter.drawArc(QRectF(-1 - radius, -radius, 2 * radius, 2 * radius), -42 * 16, 84 * 16)
            else:
                painter.drawLines([QLineF(4, -3.5, 11, 3.5), QLineF(4, 3.5, 11, -3.5)])
