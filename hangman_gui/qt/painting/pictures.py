"""Drawing the pictures that come with the game."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hangman_gui.words.shipped.pictures import svg_of


def draw_picture(painter: QPainter, emoji: str, room: QRectF) -> None:
    if svg := svg_of(emoji):
        from PySide6.QtSvg import QSvgRenderer  # The everyday words never need it.

        QSvgRenderer(svg).render(painter, room)
