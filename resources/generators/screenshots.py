"""The pictures in docs/, from the real window. Full screen needs a window manager.

xvfb-run -s "-screen 0 1280x720x24" sh -c "openbox & sleep 1; python -m resources.generators.screenshots"
"""

import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.model.origins import Contest
from hangman_gui.model.preferences import KeyOrder, Palette, Preferences
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.classroom.report import ReportDialog
from hangman_gui.qt.main_window import MainWindow
from hangman_gui.words.shipped.catalogue import built_in

IMAGES = Path(__file__).parents[2] / "docs/images"


def shot(source: str, hits: int, misses: int, preferences: Preferences) -> QPixmap:
    """The first word of a list with some of its letters found. With `hits` at 99 the round is won."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Game(Path(folder), Request(source, seed=12))) as game,
    ):
        alphabet = game.snapshot.view.alphabet
        held = alphabet.keys_in(game.played.entry.word)
        wrong = [key for key in alphabet.keys if key not in held and not alphabet.is_vowel(key)]
        game.prefer(preferences._replace(animate=False))
        window = MainWindow(Controller(game))
        window.resize(980, 660)
        window.show()
        for key in wrong[::2][:misses] + sorted(held)[:hits]:
            window.board.keyboard.keys[key].click()
        QApplication.processEvents()
        picture = window.grab()
        window.close()
        return picture


def class_pictures() -> tuple[QPixmap, QPixmap]:
    """Teams in full screen, and the report on a class that plays at random."""
    chance = Random(3)
    with tempfile.TemporaryDirectory() as folder, closing(Game(Path(folder), Request(seed=3))) as game:
        game.prefer(Preferences(palette=Palette.LIGHT, animate=False))
        game.choose_list(game.library.save(None, "Week 12", ENGLISH, list(built_in("en-space").entries)[:10]))
        window = MainWindow(Controller(game))
        window.controller.run(
            Game.start_match, Contest(("Owls", "Foxes", "Otters", "Bees"), list="en-space", words_each=3)
        )
        for turn in range(7):
            if turn:
                game.new_word()
            for letter in "aeiostrn" if turn in (1, 6) else game.played.entry.word.lower():
                window.controller.run(Game.guess, letter)
            if turn == 1:
                game.give_up()
        window.showFullScreen()
        QTest.qWait(500)
        teams = window.grab()
        window.showNormal()
        window.resize(980, 520)

        names = [f"Pupil {number}" for number in range(1, 10)]
        for player in game.classroom.add_players(names, game.snapshot.choices).players:
            game.switch_to(player.id)
            for _ in range(10):
                hardness = chance.random() * len(game.played.entry.word)
                if hardness > 4:
                    game.help()
                game.give_up() if hardness > 5.5 else game.solve(game.played.entry.word)
                game.new_word()
        report = ReportDialog(window.board, window.controller)
        report.open()
        while not report.report.words:
            QApplication.processEvents()
        return teams, report.grab()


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
    shot("everyday", 3, 5, Preferences(palette=Palette.LIGHT)).save(str(IMAGES / "game.png"))
    for picture, name in zip(class_pictures(), ("teams", "report"), strict=True):
        picture.save(str(IMAGES / f"{name}.png"))
    side_by_side(
        shot(
            "fr-food",
            3,
            4,
            Preferences(palette=Palette.DARK, scene="snowman", key_order=KeyOrder.AZERTY),
        ),
        shot("ml-animals", 1, 3, Preferences(palette=Palette.LIGHT, scene="flower", language="ml")),
        shot("de-first", 99, 2, Preferences(palette=Palette.DARK, language="es")),
        shot("ar-school", 2, 7, Preferences(palette=Palette.CONTRAST, language="ar")),
    ).save(str(IMAGES / "looks.png"))
