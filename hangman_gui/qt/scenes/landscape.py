"""The sky and hills behind every scene, and the confetti in front of a win."""

from math import cos, sin

from PySide6.QtGui import QPainter

from hangman_gui.qt.painting.motion import ease
from hangman_gui.qt.scenes.canvas import Canvas, between, block, curve, oval

_SUMMER = {False: ("#A9DC95", "#7CC674", "#5DB062"), True: ("#2F5670", "#2B6260", "#24524F")}
_WINTER = {False: ("#D5E7F7", "#E9F3FC", "#F8FCFF"), True: ("#4A5C92", "#6377AB", "#7C8FC0")}
_CONFETTI = ("#F0564F", "#FFC94A", "#3D7BF2", "#2DB57A", "#C76BE0")


def draw_landscape(canvas: Canvas, winter: bool = False, sun: bool = True) -> None:
    """It reaches past the square, since the card may be wider or taller."""
    if canvas.stark:
        canvas.line(curve(-200, 366, 600, 366), "white", 3)
        return
    _draw_sky(canvas)
    if canvas.night:
        for star in range(46):
            x, y = star * 137.5 % 640 - 120, star * star * 7.3 % 330 - 90
            canvas.wash(oval(x, y, 0.9 + star % 3 * 0.5), "#B0FFFFFF")
    if sun:
        draw_sun(canvas, 352, 50, 22)
    cloud = block(-52, 0, 104, 26, 13).united(oval(-14, 2, 22)).united(oval(17, 6, 17))
    for x, y, size in ((34, 132, 0.8), (346, 176, 0.62), (165, 18, 0.5), (-70, 60, 0.7), (470, 110, 0.8)):
        with canvas.moved(x, y, scale=size):
            canvas.wash(cloud, "#22FFFFFF" if canvas.night else "#E0FFFFFF")

    far, middle, near = (_WINTER if winter else _SUMMER)[canvas.night]
    canvas.wash(
        curve(-200, 310, -60, 250, 40, 286, 130, 316, 230, 284, 380, 240, 600, 310, 600, 900, -200, 420), far
    )
    for x, y, size in ((372, 282, 1.0), (344, 283, 0.7), (18, 296, 0.8)):
        with canvas.moved(x, y, scale=size):
            canvas.wash(block(-2.5, -6, 5, 16, 2), "#3A3A5C" if canvas.night else "#8A6B4C")
            crown = (
                curve(0, -46, 8, -20, 17, -2, 0, 2, -17, -2, -8, -20, 0, -46)
                if winter
                else oval(0, -19, 16, 19)
            )
            canvas.wash(crown, "#234C56" if canvas.night else "#58A873")
    canvas.wash(curve(-200, 330, 0, 296, 170, 324, 330, 346, 600, 300, 600, 900, -200, 420), middle)
    canvas.wash(curve(-200, 372, 200, 322, 600, 372, 600, 900, -200, 420), near)
    if not winter:
        for x, y in ((26, 378), (176, 386), (352, 380), (382, 368)):
            for lean in (-5, 0, 5):
                canvas.line(curve(x + lean / 2, y, x + lean, y - 9 + abs(lean) / 2), middle, 2.5)


def _draw_sky(canvas: Canvas) -> None:
    """In bands too fine to see, since PySide is slow to load its gradients, which fillRect loads too."""
    top, bottom = ((29, 35, 82), (74, 74, 143)) if canvas.night else ((134, 205, 245), (228, 246, 253))
    canvas.painter.save()
    canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for y in range(0, 340, 5):
        shade = bytes(round(between(start, end, y / 340)) for start, end in zip(top, bottom, strict=True))
        canvas.wash(block(-200, y, 800, 8, 0) if y else block(-200, -200, 800, 208, 0), f"#{shade.hex()}")
    canvas.painter.restore()


def draw_sun(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """The moon, at night."""
    canvas.wash(oval(x, y, radius * 1.45), "#18FFFFFF" if canvas.night else "#55FFF3B0")
    canvas.wash(oval(x, y, radius), "#F5F0D2" if canvas.night else "#FFDB5E")
    if canvas.night:
        for across, down, size in ((-0.35, -0.2, 0.22), (0.3, 0.35, 0.16), (0.3, -0.4, 0.1)):
            canvas.wash(oval(x + across * radius, y + down * radius, size * radius), "#DDD6B2")


def draw_confetti(canvas: Canvas, x: float, y: float, won: float) -> None:
    if won <= 0:
        return
    for piece in range(22):
        angle = 3.0 + piece * 3.45 / 21
        reach = (100 + piece * 37 % 48) * ease(won)
        with canvas.moved(
            x + cos(angle) * reach * 0.86, y + sin(angle) * reach, piece * 47 + won * 200, opacity=ease(won)
        ):
            canvas.shape(block(-5, -2.5, 10, 5, 1.5), _CONFETTI[piece % len(_CONFETTI)], outline=0)
