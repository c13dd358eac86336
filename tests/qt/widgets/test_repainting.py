"""A move paints only the keys that it changes. Painting them all would take most of a frame."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication


class PaintedKeys(QObject):
    def __init__(self, keyboard):
        super().__init__(keyboard)
        self._keys = set()
        for key in keyboard.keys.values():
            key.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self._keys.add(watched.key)
        return False

    def take(self):
        QApplication.processEvents()
        keys, self._keys = self._keys, set()
        return keys


def test_a_move_paints_only_its_key_even_if_it_ends_the_round(play):
    player = play(word="tsk")
    painted = PaintedKeys(player.board.keyboard)
    player.type("t")
    painted.take()
    player.type("s")
    assert painted.take() == {"s"}
    player.type("k")
    assert painted.take() == {"k"}
