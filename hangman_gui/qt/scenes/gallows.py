"""A scarecrow who dangles by his braces, drawn one part at a time. A win sets him down."""

from math import pi, sin

from PySide6.QtGui import QPainterPath

from hangman_gui.qt.painting.motion import clamp, ease
from hangman_gui.qt.scenes.canvas import INK, STEPS, Canvas, Moment, Scene, between, block, curve, oval
from hangman_gui.qt.scenes.face import draw_face
from hangman_gui.qt.scenes.landscape import draw_confetti, draw_landscape
from hangman_gui.text.translation import tr, trn

_WOOD, _GRAIN, _ROPE = "#C58A4E", "#A46C38", "#EBCB8B"
_SACK, _STRAW, _HAT, _SHIRT, _TROUSERS, _BOOT = (
    "#F1D9A7",
    "#FFC94A",
    "#9A6BC4",
    "#F0564F",
    "#3D6FD9",
    "#8A5632",
)
_ROPE_X, _BEAM_Y, _HEAD_Y, _DROP = 256, 62, 150, 46


def _draw_backdrop(canvas: Canvas) -> None:
    draw_landscape(canvas)
    canvas.wash(oval(108, 366, 78, 9), "#28000000")
    canvas.limb(curve(100, 130, 166, 60), _GRAIN, 12)
    canvas.shape(block(84, 34, 26, 320, 6), _WOOD)
    canvas.shape(block(62, 44, 230, 24, 6), _WOOD)
    canvas.shape(block(44, 346, 126, 20, 6), _WOOD)
    if not canvas.stark:
        for grain in (
            (93, 150, 93, 210),
            (101, 236, 101, 312),
            (128, 53, 186, 53),
            (178, 60, 226, 60),
            (70, 356, 126, 356),
        ):
            canvas.line(curve(*grain), _GRAIN, 2.5)
    for x, y in ((97, 56), (97, 126), (56, 356), (158, 356)):
        canvas.shape(oval(x, y, 2.8), INK, outline=0)
    for x in (-7, 0, 7):
        canvas.shape(block(_ROPE_X + x - 3.5, 41, 7, 30, 3.5), _ROPE, 2)


def _draw(canvas: Canvas, moment: Moment) -> None:
    free = ease(moment.won * 1.6)
    has_body = moment.lost > 1 and not moment.won
    canvas.limb(curve(_ROPE_X, 73, _ROPE_X, 190 if has_body else 98), _ROPE, 3)
    if moment.won:
        canvas.wash(oval(_ROPE_X, 368, 44 * free, 7 * free), "#28000000")
        draw_confetti(canvas, _ROPE_X, 230, moment.won)

    # Each new part sets him swinging, and he comes to rest as it is finished.
    swing = sin(moment.lost % 1 * 2 * pi) * 1.6
    hop = sin(clamp(moment.won * 2.5 - 1.5) * pi) * 16
    with canvas.moved(_ROPE_X, _BEAM_Y, swing), canvas.moved(0, _HEAD_Y - _BEAM_Y + _DROP * free - hop):
        _draw_scarecrow(canvas, moment, free)


def _draw_scarecrow(canvas: Canvas, moment: Moment, free: float) -> None:
    """About the middle of his head. The parts come as head, body, arms, legs, hands and shoes."""

    def drawn(part: int, outline: QPainterPath) -> float:
        done = max(moment.step(part), free)
        if done < 1:
            canvas.hint(outline)
        return done

    for side, leg_part, shoe_part in ((-1, 5, 9), (1, 6, 10)):
        leg = curve(side * 12, 104, side * 18, 130, side * 19, 156)
        canvas.limb(leg, _TROUSERS, 17, drawn(leg_part, leg))
        shoe = block(-17, -8, 34, 17, 8).translated(side * 25, 164)
        _sketch(canvas, shoe, _BOOT, drawn(shoe_part, shoe))
    for side, arm_part, hand_part in ((-1, 3, 7), (1, 4, 8)):
        x, y = side * between(50, 62, free), between(94, 6, free)
        arm = curve(side * 20, 48, side * between(44, 52, free), between(58, 42, free), x, y)
        canvas.limb(arm, _SHIRT, 12, drawn(arm_part, arm))
        hand = oval(x + side, y + between(7, -7, free), 10)
        _sketch(canvas, hand, "#FFFFFF", drawn(hand_part, hand))

    body = block(-26, 32, 52, 80, 19)
    done = drawn(2, body)
    _sketch(canvas, body, _SHIRT, done)
    with canvas.moved(opacity=clamp(done * 2 - 1)):
        canvas.shape(
            curve(-26, 88, 0, 92, 26, 88, 28, 112, 8, 112, 0, 112, -8, 112, -28, 112, -26, 88), _TROUSERS
        )
        for x in (-12, 12):
            canvas.line(curve(x, 38, x, 88), _TROUSERS, 6)
            canvas.shape(oval(x, 88, 3.5), _STRAW, 1.5)
        with canvas.moved(0, 64, 12):
            canvas.shape(block(-6, -6, 12, 12, 1.5), "#7CC674", 1.5)

    draw_head(canvas, moment, drawn(1, oval(0, 0, 34)))


def draw_head(canvas: Canvas, moment: Moment, done: float) -> None:
    with canvas.moved(opacity=clamp(done * 2 - 1)):
        for turn in (-70, -48, -25, 0, 25, 48, 70):
            with canvas.moved(0, 26, turn):
                canvas.shape(curve(-6, 0, -3, 14, 0, 21, 3, 14, 6, 0), _STRAW, 2)
        for side in (-1, 1):
            for turn in (34, 58, 80):
                with canvas.moved(side * 26, -20, -side * turn):
                    canvas.shape(curve(-6, 0, -4, 20, 0, 30, 4, 20, 6, 0), _STRAW, 2)
    _sketch(canvas, oval(0, 0, 34), _SACK, done)
    with canvas.moved(opacity=clamp(done * 2 - 1)):
        draw_face(canvas, moment)
        canvas.shape(curve(0, 2, 3, 5, 4, 9, 0, 10, -4, 9, -3, 5, 0, 2), "#FF9636", 1.5)
        with canvas.moved(0, -29, -5):
            canvas.shape(curve(-27, 0, -24, -30, -2, -32, 22, -32, 27, 0, closed=True), _HAT)
            canvas.line(curve(-23, -9, 0, -13, 23, -9), _STRAW, 5)
            canvas.shape(curve(-50, 7, 0, -18, 50, 7, 30, 9, 0, 5, -30, 9, -50, 7), _HAT)


def _sketch(canvas: Canvas, path: QPainterPath, fill: str, done: float) -> None:
    """First the outline, then the colour."""
    if done >= 1:
        canvas.shape(path, fill)
    elif done > 0:
        with canvas.moved(opacity=clamp(done * 2 - 1)):
            canvas.wash(path, fill)
        canvas.line(path, INK, 3, clamp(done * 1.5))


def _describe(steps: int, won: bool) -> str:
    if won:
        return tr("The scarecrow stands free beside the gallows, cheering")
    return trn(
        "A gallows, with {count} of the scarecrow's {all} parts drawn",
        "A gallows, with {count} of the scarecrow's {all} parts drawn",
        steps,
        all=STEPS,
    )


SCENE = Scene(lambda: tr("&Gallows"), _draw_backdrop, _draw, _describe)
