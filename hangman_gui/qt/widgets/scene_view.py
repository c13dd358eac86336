"""The drawing."""

from time import monotonic

from PySide6.QtCore import QRectF, Qt, Slot
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from hangman_gui.engine.view import View
from hangman_gui.qt.painting.motion import Motion
from hangman_gui.qt.painting.shapes import painting, pen
from hangman_gui.qt.scenes import SCENES, gallows
from hangman_gui.qt.scenes.canvas import SIDE, STEPS, Canvas, Moment
from hangman_gui.qt.theme import CONTRAST, LIGHT, Theme

_FRAME_SECONDS = 0.016


class SceneView(QWidget):
    """The widget that shows the chosen scene, and glides from one step of it to the next."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("gallows")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._scene, self._theme = gallows.SCENE, LIGHT
        self._lost, self._won = Motion(self, repaint=self._tick), Motion(self, repaint=self._tick)
        self._shown, self._changed_at = (0.0, False), 0.0
        self._steps = 0
        self._backdrop = QPixmap()
        self._backdrop_for: object = None

    def show_view(self, view: View, name: str, theme: Theme, animate: bool) -> None:
        scene = SCENES.get(name, gallows.SCENE)
        if (scene, theme) != (self._scene, self._theme):
            self._scene, self._theme = scene, theme
            self.update()
        # With other than 10 guesses a miss is not exactly one part. Only the last completes the drawing.
        lost = STEPS * (view.rules.guesses - view.guesses_left) / view.rules.guesses
        steps = int(lost)
        if (lost, view.won) != self._shown:
            self._shown, self._changed_at = (lost, view.won), monotonic()
        self._lost.go(lost, min(900, 380 * max(1, steps - self._steps)) if animate else 0)
        self._won.go(view.won, 900 if animate else 0)
        self._steps = steps
        description = self._scene.describe(steps, view.won)
        self.setAccessibleName(description)
        self.setAccessibleDescription(description)

    @Slot()
    def _tick(self) -> None:
        """A movement's first frame looks like the last, so the word and the keys have it to themselves."""
        if monotonic() - self._changed_at > _FRAME_SECONDS:
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # The landscape is most of the work, and stays the same from move to move.
        wanted = self.size(), self.devicePixelRatio(), self._scene, self._theme
        if wanted != self._backdrop_for:
            self._backdrop, self._backdrop_for = self._draw_backdrop(), wanted
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            self._scene.draw(self._canvas(painter), Moment(self._lost.value, self._won.value, self._steps))

    def _canvas(self, painter: QPainter) -> Canvas:
        scale = min(self.width(), self.height()) / SIDE
        painter.translate((self.width() - SIDE * scale) / 2, self.height() - SIDE * scale)
        painter.scale(scale, scale)
        return Canvas(painter, self._theme)

    def _draw_backdrop(self) -> QPixmap:
        pixmap = QPixmap(self.size() * self.devicePixelRatio())
        pixmap.setDevicePixelRatio(self.devicePixelRatio())
        pixmap.fill(self._theme.window)
        with painting(pixmap) as painter:
            self._scene.draw_backdrop(self._canvas(painter))
            painter.resetTransform()
            # A clip would leave the corners jagged, so they are painted over.
            radius = min(self.width(), self.height()) * 0.07
            card = QRectF(self.rect())
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(self._theme.window, radius))
            outer = card.adjusted(-radius / 2, -radius / 2, radius / 2, radius / 2)
            painter.drawRoundedRect(outer, radius * 1.5, radius * 1.5)
            if self._theme is CONTRAST:
                painter.setPen(pen(self._theme.edge, 2))
                painter.drawRoundedRect(card.adjusted(1, 1, -1, -1), radius, radius)
        return pixmap
