"""A number that glides to its target."""

from collections.abc import Callable

from PySide6.QtCore import QVariantAnimation
from PySide6.QtWidgets import QWidget


class Motion:
    """A number that glides to its target.

    It repaints its widget as it moves. It only decorates: the game has moved on before it starts.
    """

    def __init__(self, widget: QWidget, value: float = 0, repaint: Callable[[], None] | None = None) -> None:
        self._widget, self._repaint = widget, repaint or widget.update
        self._start = self._target = value
        self._clock: QVariantAnimation | None = None

    @property
    def value(self) -> float:
        clock = self._clock
        if clock is None or clock.state() != QVariantAnimation.State.Running:
            return self._target
        return self._start + (self._target - self._start) * clock.currentTime() / clock.duration()

    def go(self, target: float, milliseconds: int, start: float | None = None) -> None:
        """With 0 milliseconds it jumps."""
        if target == self._target and start is None and milliseconds:
            return
        self._start, self._target = self.value if start is None else start, target
        if self._clock:
            self._clock.stop()
        if milliseconds:
            if self._clock is None:
                self._clock = QVariantAnimation(self._widget, startValue=0.0, endValue=1.0)
                self._clock.valueChanged.connect(self._repaint)
            self._clock.setDuration(milliseconds)
            self._clock.start()
        (self._repaint if milliseconds else self._widget.update)()


def clamp(value: float) -> float:
    return min(1.0, max(0.0, value))


def ease(value: float) -> float:
    """Quick, then settling."""
    return 1 - (1 - clamp(value)) ** 3
