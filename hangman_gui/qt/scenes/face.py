"""The face that every figure wears. It is drawn about the origin, for a head of radius 34."""

from hangman_gui.qt.scenes.canvas import INK, STEPS, Canvas, Moment, curve, oval

_WATER = "#6EC3F5"


def draw_face(canvas: Canvas, moment: Moment) -> None:
    steps = moment.steps
    for side in (-1, 1):
        canvas.wash(oval(side * 21, 9, 6, 4), "#55F0564F")
    if moment.won > 0:
        for x in (-12, 12):
            canvas.line(curve(x - 5, -1, x, -10, x + 5, -1), INK, 3)
        canvas.shape(curve(-12, 9, 0, 11, 12, 9, 10, 24, 0, 24, -10, 24, -12, 9), "#B5333D", 2.5)
        return
    if steps == STEPS:
        for x in (-12, 12):
            canvas.line(curve(x - 5, -2, x, 4, x + 5, -2), INK, 3)
        canvas.line(curve(-8, 20, 0, 12, 8, 20), INK, 3)
        draw_drop(canvas, -15, 11)
        return

    for side in (-1, 1):
        x = side * 12
        if steps >= 7:
            canvas.shape(oval(x, -2, 7, 8), "#FFFFFF", 2)
        canvas.shape(oval(x, -2, 3.4, 3.4 if steps >= 7 else 4.8), INK, outline=0)
        if steps >= 4:
            lift = 3 if steps >= 7 else 0
            canvas.line(curve(side * 7, -14 - lift, side * 18, -10 - lift), INK, 2.5)
    if steps >= 9:
        canvas.shape(oval(0, 18, 6, 7.5), "#B5333D", 2.5)
    elif steps >= 7:
        canvas.line(curve(-11, 18, -7, 13, -3, 17, 0, 20, 3, 17, 7, 13, 11, 18), INK, 3)
    else:
        smile = (12, 12, 8, 4, 0, -4, -7)[steps]
        canvas.line(curve(-10, 16 - smile / 3, 0, 16 + smile * 0.7, 10, 16 - smile / 3), INK, 3)
    if steps >= 6:
        draw_drop(canvas, 27, -8)


def draw_drop(canvas: Canvas, x: float, y: float) -> None:
    with canvas.moved(x, y):
        canvas.shape(curve(0, -7, 9, 5, 0, 5, -9, 5, 0, -7), _WATER, outline=0)
