"""A snowman who melts a little, and drops something, at each step. A win brings him back."""

from hangman_gui.qt.painting.motion import ease
from hangman_gui.qt.scenes.canvas import INK, STEPS, Canvas, Moment, Scene, between, block, curve, oval
from hangman_gui.qt.scenes.face import draw_drop, draw_face
from hangman_gui.qt.scenes.landscape import draw_confetti, draw_landscape, draw_sun
from hangman_gui.text.translation import tr, trn

_SNOW, _SHADE, _PUDDLE, _TWIG, _SCARF, _HAT = "#FFFFFF", "#DCEAF8", "#8FCBF2", "#7A4E2D", "#F0564F", "#464A70"
_X, _GROUND = 196, 366


def _draw_backdrop(canvas: Canvas) -> None:
    draw_landscape(canvas, winter=True, sun=False)


def _draw(canvas: Canvas, moment: Moment) -> None:
    free = ease(moment.won * 1.4)
    now = moment._replace(lost=moment.lost * (1 - free))
    melted = now.lost / STEPS
    draw_sun(canvas, 338, 62, 20 if canvas.night else 18 + 18 * melted)
    canvas.wash(oval(_X, _GROUND, 80, 10), "#22203060")
    if melted:
        canvas.shape(oval(_X, _GROUND, 70 + 84 * melted, 9 + 13 * melted), _PUDDLE, 2.5)
    draw_confetti(canvas, _X, 190, moment.won)

    base = 60 * (1 - melted**1.3)
    middle = 44 * (1 - melted**2.6)
    middle_y = _GROUND - base * 1.55 - middle * 0.8
    head_y = middle_y - middle * 0.8 - 26 + 4 * melted
    for side, step in ((-1, 3), (1, 6)):
        fallen = now.step(step) ** 2
        x, y = _X + side * between(44, 96, fallen), between(middle_y - 6, _GROUND + 10, fallen)
        _draw_arm(canvas, x, y, side, between(24 + 30 * free - 60 * melted, 4, fallen))
    _draw_ball(canvas, _GROUND - base * 0.92, 70 + 10 * melted - 34 * now.step(10), base)
    _draw_ball(canvas, middle_y, 52 - 10 * now.step(10), middle)
    for step, height, rest in ((1, 0.55, -58), (2, 0.1, 50), (4, -0.35, -30)):
        fallen = now.step(step) ** 2
        canvas.shape(
            oval(_X + rest * fallen, between(middle_y + middle * height + 4, _GROUND + 11, fallen), 5),
            INK,
            outline=0,
        )

    _draw_ball(canvas, head_y, 40 + 5 * melted, 37 - 7 * now.step(10))
    fallen = now.step(9) ** 2
    with canvas.moved(_X + 62 * fallen, between(head_y + 33, _GROUND + 16, fallen), scale=1 - 0.25 * fallen):
        canvas.limb(
            curve(20, 2, 28 + 20 * fallen, 14 - 18 * fallen, 26 + 42 * fallen, 34 - 36 * fallen), _SCARF, 11
        )
        canvas.limb(curve(-30, -2, 0, 10, 30, -2), _SCARF, 11)
    with canvas.moved(_X, head_y - 2):
        draw_face(canvas, moment)
        with canvas.moved(0, 6, 14 * now.step(7), 0.85):
            canvas.shape(curve(-2, -4, 12, -4, 27, 1, 12, 4, -2, 4, -6, 0, -2, -4), "#FF9636", 2)
    fallen = now.step(8) ** 2
    with canvas.moved(
        _X - 6 * now.step(5) - 110 * fallen,
        between(head_y - 29, _GROUND - 6, fallen),
        -6 - 14 * now.step(5) + 10 * fallen,
    ):
        canvas.shape(block(-24, -44, 48, 44, 6), _HAT)
        canvas.shape(block(-24, -16, 48, 12, 0), _SCARF)
        canvas.shape(block(-38, -5, 76, 10, 5), _HAT)
    if 0 < melted < 1:
        draw_drop(canvas, _X - 60, middle_y + middle * 0.6)


def _draw_ball(canvas: Canvas, y: float, across: float, down: float) -> None:
    if down > 1:
        ball = oval(_X, y, across, down)
        canvas.shape(ball, _SHADE)
        canvas.wash(oval(_X + across * 0.07, y - down * 0.07, across * 0.87, down * 0.87), _SNOW)


def _draw_arm(canvas: Canvas, x: float, y: float, side: int, raised: float) -> None:
    with canvas.moved(x, y, -side * raised):
        for twig in (
            curve(0, 0, side * 66, 0),
            curve(side * 44, 0, side * 58, -13),
            curve(side * 48, 0, side * 60, 10),
        ):
            canvas.line(twig, "#C99A6B" if canvas.night else _TWIG, 5.5)


def _describe(steps: int, won: bool) -> str:
    if won:
        return tr("The snowman is whole again, and cheering")
    return trn(
        "A snowman, {count} of {all} steps melted",
        "A snowman, {count} of {all} steps melted",
        steps,
        all=STEPS,
    )


SCENE = Scene(lambda: tr("&Snowman"), _draw_backdrop, _draw, _describe)
