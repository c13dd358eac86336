"""One letter button."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.engine.view import Outcome
from hangman_gui.qt.painting.shapes import glyph, painting, pen, raised, rounded
from hangman_gui.qt.theme import font
from hangman_gui.qt.widgets.announcing import announcer
from hangman_gui.qt.widgets.button import GameButton
from hangman_gui.text.translation import number, tr, trn


class LetterKey(GameButton):
    """The button that guesses one key, and then shows what came of it.

    It stays enabled once used: disabling the focused button would move the focus to the next letter.
    """

    def __init__(self, parent: QWidget, key: str) -> None:
        super().__init__(parent, f"letter_{key}")
        self.key = key
        self.outcome: Outcome | None = None
        self._cost = 0
        self.sound = ""
        """How a Chinese character is typed."""

    def show_state(self, text: str, outcome: Outcome | None, cost: int) -> None:
        """`cost` is what a miss takes. It is written only once it has been taken, lest it read as a price."""
        if (text, outcome, cost) == (self.text(), self.outcome, self._cost):
            return
        self.outcome, self._cost = outcome, cost
        self.setText(text)
        names = {
            Outcome.HIT: tr("{letter}, in the word", letter=self.text()),
            Outcome.MISS: tr("{letter}, not in the word", letter=self.text()),
            Outcome.REVEALED: tr("{letter}, revealed by Help", letter=self.text()),
        }
        self.setAccessibleName(names[outcome] if outcome else self.text())
        costly = ""
        if cost > 1 and not outcome:
            costly = trn("Costs {count} guess if wrong", "Costs {count} guesses if wrong", cost)
        announcer(self).describe(self, costly or self.sound)
        self.setToolTip(costly)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.theme
        with painting(self) as painter:
            body = self.body()
            side = min(body.width(), body.height())
            if self.outcome is Outcome.MISS:
                face = body.adjusted(0, side * 0.07, 0, 0)
                rounded(painter, face, side * 0.22, theme.slot)
                reach = QPointF(side * 0.3, -side * 0.3)
                painter.setPen(pen(theme.miss, max(1.2, side * 0.04)))
                painter.drawLine(face.center() - reach, face.center() + reach)
                badge = self._draw_cost(painter, face, side) if self._cost > 1 else None
                glyph(painter, face, self.text(), theme.muted, side * 0.5, badge)
            elif self.outcome:
                fill, colour = (
                    (theme.hit, theme.on_fill) if self.outcome is Outcome.HIT else (theme.gold, theme.on_gold)
                )
                face = raised(painter, body, theme, fill, pressed=True)
                glyph(painter, face, self.text(), colour, side * 0.52)
                _tick(painter, face.topRight() + QPointF(-side * 0.19, side * 0.19), side * 0.075, colour)
            else:
                face = raised(
                    painter,
                    body,
                    theme,
                    theme.surface,
                    self.isDown(),
                    theme.accent if self.underMouse() else "",
                )
                if self.sound:
                    under = face.adjusted(0, face.height() * 0.68, 0, -side * 0.02)
                    glyph(painter, under, self.sound, theme.muted, max(8, side * 0.22))
                    face.setHeight(face.height() * 0.74)
                glyph(painter, face, self.text(), theme.accent if self._cost > 1 else theme.text, side * 0.52)
            self.draw_focus(painter)

    def _draw_cost(self, painter: QPainter, face: QRectF, side: float) -> QRectF:
        """Draws what the miss cost, and returns the corner that this takes."""
        pixels = max(8, round(side * 0.2))
        painter.setFont(font(pixels, heavy=True))
        painter.setPen(QColor(self.theme.miss))
        corner = face.adjusted(side * 0.09, side * 0.04, 0, 0)
        painter.drawText(
            corner, Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignLeft, f"−{number(self._cost)}"
        )
        return QRectF(corner.left(), corner.top(), pixels * 1.2, pixels)


def _tick(painter: QPainter, centre: QPointF, size: float, colour: str) -> None:
    painter.setPen(pen(colour, max(1.2, size * 0.55)))
    painter.drawPolyline([centre + QPointF(x * size, y * size) for x, y in ((-1, 0), (-0.3, 0.7), (1, -0.7))])
