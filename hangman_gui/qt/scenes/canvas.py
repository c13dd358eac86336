"""What a scene is, and the few strokes that all of them are drawn with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from hangman_gui.qt.painting.motion import clamp
from hangman_gui.qt.painting.shapes import pen
from hangman_gui.qt.theme import CONTRAST, DARK, Theme

SIDE = 400
STEPS = 10
INK = "#33293A"

# Each frame draws nearly the same strokes. What comes from here is shared, and must not be changed.
_remembered = lru_cache(maxsize=256)
_pen = _remembered(pen)


@_remembered
def _colour(name: str) -> QColor:
    return QColor(name)


class Moment(NamedTuple):
    """One frame of a scene. `lost` glides up to `steps`, and `won` from 0 to 1."""

    lost: float
    won: float
    steps: int

    def step(self, number: int) -> float:
        """How far along one step is, from 0 to 1. Steps count from 1."""
        return clamp(self.lost - number + 1)


class Canvas:
    """A painter with the few strokes that scenes are drawn with.

    In high contrast, fills turn black and everything else white.
    """

    def __init__(self, painter: QPainter, theme: Theme) -> None:
        self.painter = painter
        self.night = theme is DARK
        self.stark = theme is CONTRAST

    def shape(self, path: QPainterPath, fill: str, outline: float = 3) -> None:
        self.painter.fillPath(path, _colour(("black" if outline else "white") if self.stark else fill))
        if outline:
            self.line(path, INK, outline)

    def wash(self, path: QPainterPath, fill: str) -> None:
        """Shading and scenery, which high contrast does without."""
        if not self.stark:
            self.painter.fillPath(path, _colour(fill))

    def line(self, path: QPainterPath, colour: str, width: float, drawn: float = 1) -> None:
        """With `drawn` below 1, only the start of the line, as a pen would have got."""
        if drawn <= 0:
            return
        stroke = (pen if drawn < 1 else _pen)("white" if self.stark else colour, width)
        if drawn < 1:
            length = path.length() / width
            stroke.setDashPattern([max(0.01, length * drawn), length + 2])
        self.painter.strokePath(path, stroke)

    def limb(self, path: QPainterPath, colour: str, width: float, drawn: float = 1) -> None:
        """A thick line with an outline."""
        self.line(path, INK, width + (0 if self.stark else 6), drawn)
        if not self.stark:
            self.line(path, colour, width, drawn)

    def hint(self, path: QPainterPath) -> None:
        """A faint dotted line where something may yet be drawn."""
        dots = pen("#60FFFFFF" if self.night or self.stark else "#4533293A", 2.5)
        dots.setDashPattern([0.1, 2.6])
        self.painter.strokePath(path, dots)

    @contextmanager
    def moved(
        self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, opacity: float = 1
    ) -> Iterator[None]:
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(turn)
        self.painter.scale(scale, scale)
        self.painter.setOpacity(self.painter.opacity() * opacity)
        yield
        self.painter.restore()


class Scene(NamedTuple):
    """A drawing that shows how a round is going.

    `title` gives its entry in the menu. `describe` tells a screen reader of it, given the steps taken and
    whether the round is won.
    """

    title: Callable[[], str]
    draw_backdrop: Callable[[Canvas], None]
    draw: Callable[[Canvas, Moment], None]
    describe: Callable[[int, bool], str]


@_remembered
def oval(x: float, y: float, across: float, down: float | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), across, across if down is None else down)
    return path


@_remembered
def block(x: float, y: float, width: float, height: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(x, y, width, height, radius, radius)
    return path


@_remembered
def curve(*numbers: float, closed: bool = False) -> QPainterPath:
    """A start, then for each stretch a point that it bends toward and its end. Four numbers make a line."""
    path = QPainterPath(QPointF(numbers[0], numbers[1]))
    path.setFillRule(Qt.FillRule.WindingFill)
    if len(numbers) == 4:
        path.lineTo(numbers[2], numbers[3])
    for at in range(2, len(numbers) - 3, 4):
        path.quadTo(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3])
    if closed:
        path.closeSubpath()
    return path


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
