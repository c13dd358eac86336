"""Draws the application icon, in the form that each system wants: python -m resources.generators.icon"""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtGui import QGuiApplication, QImage

from hangman_gui.qt.painting.shapes import painting
from hangman_gui.qt.scenes.canvas import Canvas, Moment, block, curve
from hangman_gui.qt.scenes.gallows import draw_head
from hangman_gui.qt.theme import LIGHT

RESOURCES = Path(__file__).parent.parent


def png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with painting(image) as painter:
        painter.scale(side / 160, side / 160)
        canvas = Canvas(painter, LIGHT)
        canvas.wash(block(8, 8, 144, 144, 32), "#7CC8F5")
        with canvas.moved(80, 77, scale=0.92):
            draw_head(canvas, Moment(0, 0, 0), 1)
        for x in (32, 67, 102):
            canvas.line(curve(x + 3, 135, x + 23, 135), "#FFFFFF", 7)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def ico() -> bytes:
    """Qt writes only one size into an .ico or an .icns, and both are just a table of PNGs."""
    images = {side: png(side) for side in (16, 24, 32, 48, 64, 256)}
    table, offset = struct.pack("<HHH", 0, 1, len(images)), 6 + 16 * len(images)
    for side, data in images.items():
        table += struct.pack("<BBBBHHII", side % 256, side % 256, 0, 0, 1, 32, len(data), offset)
        offset += len(data)
    return table + b"".join(images.values())


def icns() -> bytes:
    sides = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    body = b"".join(
        kind + struct.pack(">I", 8 + len(data := png(side))) + data for kind, side in sides.items()
    )
    return b"icns" + struct.pack(">I", 8 + len(body)) + body


if __name__ == "__main__":
    application = QGuiApplication(["icon", "-platform", "offscreen"])
    (RESOURCES / "icons/hangman.png").write_bytes(png(256))
    (RESOURCES / "packaging/hangman.ico").write_bytes(ico())
    (RESOURCES / "packaging/hangman.icns").write_bytes(icns())
