"""The sides of a match, each with its score. Whose turn it is stands out, and at the end the winner."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from hangman_gui.game.statuses import MatchScore
from hangman_gui.qt.painting.shapes import painting, rounded
from hangman_gui.qt.theme import LIGHT, Theme, font
from hangman_gui.text.translation import number, trn
from hangman_gui.text.ways import score_line

HURRY_SECONDS = 10


class Scoreboard(QLabel):
    """A card for each side, and the seconds left. Its text is for screen readers."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("scoreboard")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._shown: tuple[MatchScore | None, Theme] = None, LIGHT
        self._seconds: int | None = None

    def show_score(self, score: MatchScore | None, theme: Theme) -> None:
        self.setVisible(score is not None)
        if (score, theme) != self._shown:
            self._shown = score, theme
            self.setText(score_line(score) if score else "")
            self.update()

    def show_time(self, seconds: int | None) -> None:
        self._seconds = seconds
        self.setAccessibleDescription(
            trn("{count} second left", "{count} seconds left", seconds) if seconds else ""
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        score, theme = self._shown
        if score is None:
            return
        height, count = self.height(), len(score.points)
        clock = height * 2.2 if score.contest.seconds else 0
        step = min((self.width() - clock) / count, height * 7)
        start = (self.width() - clock - step * count) / 2
        with painting(self) as painter:
            if self._seconds:
                painter.setFont(font(round(height * 0.85), heavy=True))
                painter.setPen(QColor(theme.miss if self._seconds <= HURRY_SECONDS else theme.text))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                painter.drawText(QRectF(start + step * count, 0, clock, height), flags, number(self._seconds))
            for side, (name, points) in enumerate(zip(score.contest.names, score.points, strict=True)):
                place = count - 1 - side if self.isRightToLeft() else side
                card = QRectF(start + place * step, 0, step, height)
                card.adjust(height * 0.06, 0, -height * 0.06, 0)
                fill, colour = theme.surface, theme.text
                if side in score.winners:
                    fill, colour = theme.gold, theme.on_gold
                elif side == score.guesser and not score.winners:
                    fill, colour = theme.accent, theme.on_fill
                rounded(painter, card, height * 0.28, fill, theme.edge if fill == theme.surface else "")
                figure = f"{number(points)} ★" if score.contest.words_each else number(points)
                room = card.adjusted(height * 0.22, 0, -height * 0.22, 0)
                painter.setPen(QColor(colour))
                painter.setFont(font(round(height * 0.62), heavy=True))
                middle = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
                painter.drawText(room, middle | Qt.AlignmentFlag.AlignRight, figure)
                left = int(room.width() - painter.fontMetrics().horizontalAdvance(f" {figure}"))
                largest = QFontMetrics(font(round(height * 0.45), heavy=True)).horizontalAdvance(name)
                painter.setFont(
                    font(round(height * 0.45 * max(0.6, min(1, 0.94 * left / max(1, largest)))), heavy=True)
                )
                shown = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, left)
                painter.drawText(room, middle | Qt.AlignmentFlag.AlignLeft, shown)
