"""Showing the window before the rest of the game has loaded."""

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QWidget

# A window that opens minimised, or on another desktop, is not painted.
_PATIENCE_MS = 500


class _UntilPainted(QEventLoop):
    """A loop that ends with the first paint of the widget that it watches."""

    has_painted = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.has_painted = True
            self.quit()
        return False


def show_first_frame(window: QWidget, drawing: QWidget) -> None:
    """Returns once the window is on the screen. Keys and clicks wait in Qt's queue for the main loop.

    The `drawing` is the slowest part to paint, and follows in the second frame.
    """
    loop, has_a_drawing = _UntilPainted(), not drawing.isHidden()
    drawing.hide()
    window.installEventFilter(loop)
    window.show()
    if not loop.has_painted:  # Some systems paint as they show.
        QTimer.singleShot(_PATIENCE_MS, loop, loop.quit)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    window.removeEventFilter(loop)
    drawing.setVisible(has_a_drawing)
