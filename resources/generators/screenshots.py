"""The pictures in docs/, from the real window. Full screen needs a window manager.

xvfb-run -s "-screen 0 1280x720x24" sh -c "openbox & sleep 1; python -m resources.generators.screenshots"

With the argument `class`, only the pictures of docs/teaching.md are made.
"""

import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.model.homework import Answer, HandIn
from hangman_gui.model.lists import as_a_test
from hangman_gui.model.origins import Contest
from hangman_gui.model.preferences import KeyOrder, Palette, Preferences
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.classroom.print_list import PrintListDialog
from hangman_gui.qt.dialogs.classroom.report import ReportDialog
from hangman_gui.qt.dialogs.classroom.senders import SendersDialog
from hangman_gui.qt.dialogs.classroom.setting_homework import HomeworkDialog
from hangman_gui.qt.main_window import MainWindow
from hangman_gui.qt.task import Task
from hangman_gui.words.word_list import Entry

IMAGES = Path(__file__).parents[2] / "docs/images"
WEEK = [
    Entry("friend", "🤝 My best friend lives next door."),
    Entry("island", "🏝️ Land with water all around it."),
    Entry("bicycle", "🚲 I ride my bicycle to school."),
    Entry("castle", "🏰 A king or a queen might live here."),
    Entry("whale", "🐳 The largest animal in the sea."),
    Entry("scissors", "✂️ Cut the paper with scissors."),
    Entry("knife", "🔪 It goes with a fork."),
    Entry("thumb", "👍 The shortest finger."),
]
MISSPELT = {"friend": "freind", "island": "iland", "scissors": "sissors", "bicycle": "bycicle"}
CLASS = ["Amir", "Ann Lee", "Ann Roy", "Bea", "Chen", "Dara", "Émile", "Łucja", "Noor", "Zoé"]
"""Made-up pupils."""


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
        window.add_commands()
        window.resize(980, 660)
        window.show()
        for key in wrong[::2][:misses] + sorted(held)[:hits]:
            window.board.keyboard.keys[key].click()
        QApplication.processEvents()
        picture = window.grab()
        window.close()
        return picture


def class_pictures() -> dict[str, QPixmap]:
    """A teacher's week, by the names of the pictures."""
    with tempfile.TemporaryDirectory() as folder, closing(Game(Path(folder), Request(seed=3))) as game:
        game.prefer(Preferences(palette=Palette.LIGHT, animate=False))
        game.choose_list(game.library.save(None, "Week 12", ENGLISH, WEEK))
        window = MainWindow(Controller(game))
        window.add_commands()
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
        pictures = {"teams": window.grab()}
        window.showNormal()
        window.resize(1020, 700)

        controller, board = window.controller, window.board
        game.classroom.add_players(CLASS, game.snapshot.choices)

        printing = PrintListDialog(board, game.queries.chosen_list())
        printing.sheet.setCurrentIndex(printing.sheet.findData("worksheet"))
        pictures["print"] = picture_of(printing)
        game.prefer(game.snapshot.preferences._replace(scene="flower", lower_case=True))
        pictures["homework"] = picture_of(HomeworkDialog(board, controller))

        names = ["amir", "Ann", "Ann", "Bea", "Chen", "Emile", "Lucja", "Zoey"]
        game.classroom.take_in(*(results(game.snapshot.choices.list, *each) for each in enumerate(names)))
        unsure = [each for each in game.classroom.senders() if not each.settled]
        asking = SendersDialog(board, controller, unsure)
        asking.boxes[0].setCurrentText("Ann Lee")
        pictures["whose"] = picture_of(asking)
        players = [game.classroom.player_named(name) for name in ("Ann Lee", "Ann Roy", "Zoé")]
        answers = [
            each._replace(player=who.id, settled=True) for each, who in zip(unsure, players, strict=True)
        ]
        game.classroom.settle(answers, [], game.snapshot.choices)
        window.resize(1020, 640)
        pictures["report"] = picture_of(ReportDialog(board, controller))
        return pictures


def results(list_id: str, number: int, name: str) -> HandIn:
    """The spelling test of a pupil who slips at random."""
    chance, answers = Random(number), []
    time = datetime(2026, 12, 16, 15, 10, tzinfo=UTC) + timedelta(minutes=47 * number)
    for entry in WEEK:
        right = Answer(f"{number} {entry.word}", entry.word, True, False, time, 0)
        slips = entry.word in MISSPELT and chance.random() < 0.5
        answers.append(right._replace(found=False, wrote=MISSPELT[entry.word]) if slips else right)
    file = f"Spelling test - Week 12 - {name}.hangman-result"
    return HandIn(as_a_test(list_id), "Week 12", name, tuple(answers), str(number), file)


def picture_of(dialog: QDialog) -> QPixmap:
    dialog.open()
    while Task._running:
        QApplication.processEvents()
    QTest.qWait(300)
    picture = dialog.grab()
    dialog.reject()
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
    for name, picture in class_pictures().items():
        picture.save(str(IMAGES / f"{name}.png"))
    if sys.argv[1:] == ["class"]:
        sys.exit()
    shot("everyday", 3, 5, Preferences(palette=Palette.LIGHT)).save(str(IMAGES / "game.png"))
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
