"""The round's stars, over the top of the scene."""

from math import pi, sin

from PySide6.QtCore import QPointF, Qt, QTimer, Slot
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.model.stars import MOST_STARS
from hangman_gui.qt.painting.motion import Motion, clamp, ease
from hangman_gui.qt.painting.shapes import painting
from hangman_gui.qt.painting.symbols import draw_star
from hangman_gui.qt.theme import LIGHT, Theme
from hangman_gui.text.escaping import tooltip
from hangman_gui.text.stars import how_stars_are_won, stars_in_words

_FLOURISH_MS, _FRAME_MS = 900, 14
# As shares of the widget's height.
_SMALL, _LARGE = 0.36, 0.74


class Stars(QWidget):
    """The stars of the round on the screen.

    During a round they are small, in a corner. After a win they move to the middle and grow, one by one.
    The property `count` holds the most stars still to be had, and at the end those that were won.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("stars")
        self.setToolTip(tooltip(how_stars_are_won()))
        self.setAccessibleDescription(how_stars_are_won())
        self.setAttribute(Qt.WidgetAttribute.WA_NoSystemBackground)
        self._shown = -1, False, LIGHT
        # Painting the stars paints the drawing under them, so they leave a move's first frame to the word.
        self._next_frame = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._next_frame.timeout.connect(self.update)
        self._flourish = Motion(self, repaint=self._update_soon)

    def show_stars(self, count: int, over: bool, theme: Theme, animate: bool) -> None:
        if (count, over, theme) != self._shown:
            self._shown = count, over, theme
            self.setProperty("count", count)
            self.setAccessibleName(stars_in_words(count, over))
            self._flourish.go(over and count > 0, _FLOURISH_MS if animate else 0)
            self._update_soon()

    @Slot()
    def _update_soon(self) -> None:
        if not self._next_frame.isActive():
            self._next_frame.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        count, _, theme = self._shown
        height = self.height()
        with painting(self) as painter:
            for star in range(MOST_STARS):
                done = clamp(self._flourish.value * 1.6 - 0.3 * star)
                moved = ease(done)
                in_the_corner = height * _SMALL * (star + 0.9)
                in_the_middle = self.width() / 2 + height * _LARGE * (star - 1)
                x = in_the_corner + (in_the_middle - in_the_corner) * moved
                centre = QPointF(
                    self.width() - x if self.isRightToLeft() else x, height * (0.3 + 0.2 * moved)
                )
                bounce = 0.25 * sin(pi * done) if star < count else 0
                size = height * (_SMALL + (_LARGE - _SMALL) * moved + bounce)
                draw_star(painter, centre, size, star < count, theme)
