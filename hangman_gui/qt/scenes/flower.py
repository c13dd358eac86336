"""A flower that drops one of its ten petals at each step. A win brings them back."""

from math import cos, pi, radians, sin

from hangman_gui.qt.painting.motion import ease
from hangman_gui.qt.scenes.canvas import STEPS, Canvas, Moment, Scene, between, block, curve, oval
from hangman_gui.qt.scenes.face import draw_face
from hangman_gui.qt.scenes.landscape import draw_confetti, draw_landscape
from hangman_gui.text.translation import tr, trn

_PETALS, _HEART, _GREEN, _POT = ("#FF8FB1", "#FFB3CA"), "#FFD45C", "#3FAE62", "#DB7B4F"
_X = 200
# Each petal in the order that it falls: its place round the head, and where it lands.
_FALLS = (
    (2, 296, 362),
    (7, 104, 364),
    (4, 340, 376),
    (9, 58, 374),
    (1, 276, 382),
    (6, 128, 384),
    (3, 326, 352),
    (8, 72, 352),
    (5, 214, 386),
    (0, 172, 385),
)


def _draw(canvas: Canvas, moment: Moment) -> None:
    free = ease(moment.won * 1.4)
    now = moment._replace(lost=moment.lost * (1 - free))
    droop = now.lost / STEPS
    x, y, tilt = _X + 34 * droop**2, 134 + 44 * droop**2, 24 * droop**2
    draw_confetti(canvas, _X, 170, moment.won)

    canvas.limb(curve(_X, 304, _X - 12 - 16 * droop, 210 - 24 * droop, x, y), _GREEN, 8)
    for side, height in ((-1, 272), (1, 258)):
        with canvas.moved(_X - 4 - 6 * droop, height, side * (62 + 44 * droop - 22 * free)):
            canvas.shape(curve(0, 0, -26, -34, 0, -66, 26, -34, 0, 0), _GREEN)
            canvas.line(curve(0, -8, 0, -44), "#2A8448", 2.5)
    canvas.wash(oval(_X, 368, 54, 8), "#28000000")
    canvas.shape(
        curve(
            _X - 42,
            310,
            _X - 38,
            340,
            _X - 32,
            366,
            _X,
            370,
            _X + 32,
            366,
            _X + 38,
            340,
            _X + 42,
            310,
            closed=True,
        ),
        _POT,
    )
    canvas.shape(block(_X - 50, 296, 100, 22, 7), "#EA9366")

    petal = curve(0, 30, -22, 6, -17, -14, -13, -30, 0, -30, 13, -30, 17, -14, 22, 6, 0, 30)
    for step, (place, rest_x, rest_y) in enumerate(_FALLS, 1):
        angle = place * 360 / STEPS + tilt
        fallen = now.step(step)
        petal_x = between(x + 62 * sin(radians(angle)), rest_x, fallen) + 18 * sin(fallen * 2 * pi)
        petal_y = between(y - 62 * cos(radians(angle)), rest_y, fallen**2)
        with canvas.moved(
            petal_x, petal_y, between(angle, (78 if step % 2 else 280) + step * 2, fallen), 1 - 0.42 * fallen
        ):
            canvas.shape(petal, _PETALS[place % 2])
    with canvas.moved(x, y, tilt, 1.2):
        canvas.shape(oval(0, 0, 35), _HEART, 2.5)
        draw_face(canvas, moment)


def _describe(steps: int, won: bool) -> str:
    if won:
        return tr("The flower has all its petals back, and is beaming")
    return trn(
        "A flower that has lost {count} of its {all} petals",
        "A flower that has lost {count} of its {all} petals",
        steps,
        all=STEPS,
    )


SCENE = Scene(lambda: tr("&Flower"), draw_landscape, _draw, _describe)
