"""The text size, and that a bigger window never makes anything smaller."""

from itertools import product

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

from hangman_gui.game.game import Game
from hangman_gui.qt.widgets.board_measures import measure
from hangman_gui.qt.widgets.button import Button
from hangman_gui.qt.widgets.fitted_label import FittedLabel

WIDTHS = 640, 700, 820, 980, 1100, 1366, 1920, 2560
HEIGHTS = 455, 600, 675, 743, 768, 900, 1080, 1440
CONTROL = Qt.KeyboardModifier.ControlModifier


def sizes_on(board):
    """In pixels: all that a player reads."""
    shown = [each for each in board.children() if isinstance(each, Button | FittedLabel) and each.isVisible()]
    return {each.objectName(): each.fitted()[1] for each in shown if each.text()} | {
        "tile": board.word.boxes()[0].height,
        "heart": board.hearts.width(),
        "key": min(next(iter(board.keyboard.keys.values())).size().toTuple()),
        "drawing": min(board.scene.size().toTuple()),
    }


def shrunk(before, after):
    """Rounding may take a pixel from a row, which is one step of a tile's size."""
    return {
        name
        for name in before.keys() & after.keys()
        if after[name] < min(before[name] * 0.97, before[name] - 1)
    }


@pytest.mark.parametrize(("text_scale", "key_count", "strips"), [(1, 26, 0), (2, 26, 54), (0.85, 80, 154)])
def test_no_measure_falls_as_the_board_grows_by_a_few_pixels(text_scale, key_count, strips):
    def at(width, height):
        sizes = measure(
            width, height, text_scale=text_scale, key_count=key_count, long_word=False, strips=strips
        )
        return sizes[1:]

    for width, height in product(range(640, 2600, 37), range(440, 1700, 31)):
        for bigger in (at(width + 37, height), at(width, height + 31)):
            assert all(now >= was for was, now in zip(at(width, height), bigger, strict=True)), (
                width,
                height,
            )


@pytest.mark.parametrize(
    "asked", [{"source": "everyday", "seed": 1}, {"source": "ar-food", "seed": 1}, {"word": "ab" * 15}]
)
def test_a_bigger_window_never_makes_anything_smaller(play, asked):
    player = play(**asked)
    player.type("?")
    board, seen = player.board, {}
    board.setUpdatesEnabled(False)
    for size in product(WIDTHS, HEIGHTS):
        board.resize(*size)
        seen[size] = sizes_on(board)
    pairs = [(small, big) for small, big in product(seen, seen) if small[0] <= big[0] and small[1] <= big[1]]
    assert [(*pair, lost) for pair in pairs if (lost := shrunk(*map(seen.get, pair)))][:5] == []


@pytest.mark.parametrize("screen", [(1024, 768), (1366, 768), (1920, 1080)])
def test_full_screen_makes_nothing_smaller_than_maximised(play, screen):
    player = play(seed=1)
    player.window.resize(screen[0], screen[1] - 30)
    before = sizes_on(player.board)
    player["full_screen_action"].trigger()
    player.board.setGeometry(QRect(0, 0, *screen))
    assert player["menu_button"].isVisible()
    assert shrunk(before, sizes_on(player.board)) == set()


def test_the_keys_change_the_text_size_which_is_kept(play, qtbot):
    player = play(seed=1)
    window = player.window
    window.setGeometry(120, 200, 660, 500)

    def text():
        QApplication.processEvents()
        parts = window.menuBar(), window.menus.game_menu
        return (
            player["message"].fitted()[1],
            player["help_button"].fitted()[1],
            *(each.font().pixelSize() for each in parts),
        )

    usual = text()
    for key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal):
        qtbot.keyClick(player.board, key, CONTROL)
    assert all(now > was for was, now in zip(usual, text(), strict=True))
    assert player["message"].text() == "Text size 130%"
    qtbot.keyClick(player.board, Qt.Key.Key_0, CONTROL)
    assert (text(), window.geometry()) == (usual, QRect(120, 200, 660, 500))
    for _ in range(3):
        qtbot.keyClick(player.board, Qt.Key.Key_Minus, CONTROL)
    assert play().game.snapshot.preferences.text_size == 85


def test_a_stored_size_that_makes_no_sense_is_the_nearest_that_does(play):
    player = play()
    player.window.controller.run(Game.prefer, player.game.snapshot.preferences._replace(text_size=10**9))
    assert QApplication.font().pixelSize() == 28


@pytest.mark.parametrize("name", ["how_hard", "statistics", "choose_list", "my_lists", "about"])
def test_the_size_reaches_an_open_dialog_which_stays_on_the_screen(play, qtbot, name):
    player = play()
    player[f"{name}_action"].trigger()
    dialog = player.dialog()
    dialog.activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)

    def text():
        QApplication.processEvents()
        parts = [*dialog.findChildren(QLabel), *dialog.buttons.findChildren(QAbstractButton)]
        return min(each.font().pixelSize() for each in parts if each.isVisible())

    qtbot.keyClick(dialog, Qt.Key.Key_Plus, CONTROL)
    assert text() == 17
    player.window.controller.run(Game.prefer, player.game.snapshot.preferences._replace(text_size=200))
    assert text() == 30
    assert dialog.screen().geometry().contains(dialog.geometry())
    assert name != "how_hard" or dialog.findChild(QScrollArea)
