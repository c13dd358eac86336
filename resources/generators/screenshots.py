"""The pictures in docs/, from the real window: xvfb-run python -m resources.generators.screenshots"""

import tempfile
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.main_window import MainWindow
from hangman_gui.storage.database import Database

IMAGES = Path(__file__).parents[2] / "docs/images"


def shot(source: str, hits: int, misses: int, **settings: str) -> QPixmap:
    """The first word of a list with some of its letters found. With `hits` at 99 the round is won."""
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
        game = Game(database, Request(source=source, seed=12))
        for name, value in settings.items():
            game.change(name, value)
        alphabet = game.snapshot().view.alphabet
        held = alphabet.keys_in(game.rounds.in_play()[0].word)
        wrong = [key for key in alphabet.keys if key not in held and not alphabet.is_vowel(key)]
        game.change("animate", False)
        window = MainWindow(Controller(game))
        window.resize(980, 660)
        window.show()
        for key in wrong[::2][:misses] + sorted(held)[:hits]:
            window.board.keyboard.keys[key].click()
        QApplication.processEvents()
        picture = window.grab()
        window.close()
        return picture


def side_by_side(*pictures: QPixmap) -> QImage:
    sheet = QImage(1290, 870, QImage.Format.Format_ARGB32)
    sheet.fill(Qt.GlobalColor.transparent)
    with QPainter(sheet) as painter:
        for place, picture in enumerate(pictures):
            room = QRect(place % 2 * 650, place // 2 * 440, 640, 430)
            painter.drawPixmap(room, picture.scaledToWidth(640, Qt.TransformationMode.SmoothTransformation))
    return sheet


if __name__ == "__main__":
    application = QApplication(["screenshots", "-style", "fusion"])
    shot("en-animals", 4, 6, palette="light").save(str(IMAGES / "game.png"))
    side_by_side(
        shot("fr-food", 3, 4, palette="dark", scene="snowman", key_order="azerty"),
        shot("ml-animals", 1, 3, palette="light", scene="flower"),
        shot("el-nature", 99, 2, palette="dark"),
        shot("ru-school", 3, 7, palette="contrast"),
    ).save(str(IMAGES / "looks.png"))
