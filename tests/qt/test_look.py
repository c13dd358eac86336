from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QFontMetrics
from PySide6.QtWidgets import QMenu, QWidget

from hangman_gui.qt.theme import THEMES, font
from hangman_gui.qt.widgets.word_layout import Box, broken_after, lay_out
from hangman_gui.words.read_options import ReadOptions

LONG_CLUE = "A clue that goes on and on about nothing much. " * 12
HARD_TO_FIT = {
    "long word": f"pneumonoultramicroscopicsilicovolcanoconiosis\t{LONG_CLUE}",
    "long phrase": "a bird in the hand is worth two in the bush, or so they say\t" + "x" * 400,
    "many keys": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя abcdefghijklmnopqrstuvwxyz αβγ\tclue",
}


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", THEMES.values(), ids=[each.value for each in THEMES])
def test_text_contrast(theme):
    texts = (theme.text, theme.muted, theme.accent, theme.hit, theme.miss)
    pairs = [(text, ground) for text in texts for ground in (theme.window, theme.surface, theme.slot)]
    for pair in [
        *pairs,
        (theme.on_fill, theme.accent),
        (theme.on_fill, theme.hit),
        (theme.on_gold, theme.gold),
    ]:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def check_layout(player):
    board = player.board
    shown = [each for each in board.findChildren(QWidget) if each.isVisible() and each is not board.keyboard]
    rooms = [(each.objectName(), QRect(each.mapTo(board, QPoint()), each.size())) for each in shown]
    assert [name for name, room in rooms if not board.rect().contains(room)] == []
    overlapping = [(a, b) for (a, one), (b, other) in combinations(rooms, 2) if one.intersects(other)]
    assert overlapping == [("gallows", "stars")]
    assert all(board.keyboard.rect().contains(key.geometry()) for key in board.keyboard.keys.values())
    assert min(key.height() for key in board.keyboard.keys.values()) >= 28
    assert min(button.height() for button in board.buttons.all if button.isVisible()) >= 24
    for box in board.word.boxes().values():
        assert QRectF(board.word.rect()).adjusted(-0.01, 0, 0.01, 0).contains(QRectF(*box))
        assert box.height >= 14
    for label in (board.clue, board.message):
        text, pixels, flags = label.fitted()
        needed = QFontMetrics(font(pixels, label is board.message)).boundingRect(label.rect(), flags, text)
        assert (needed.width() <= label.width(), needed.height() <= label.height()) == (True, True)


@pytest.mark.parametrize("size", [(640, 480), (700, 1100), (1920, 1080), (2560, 600), (3840, 2160)])
@pytest.mark.parametrize("entry", HARD_TO_FIT)
def test_nothing_overlaps_clips_or_forces_the_window_larger(play, write, qtbot, entry, size):
    player = play(source=str(write(HARD_TO_FIT[entry])), options=ReadOptions(word_column=1))
    player.window.resize(*size)
    qtbot.waitUntil(lambda: player.board.width() == size[0])
    check_layout(player)
    player.type("z")
    player["give_up_action"].trigger()
    check_layout(player)
    assert player.window.grab().size().toTuple() == size


def test_a_phrase_wraps_at_its_spaces():
    boxes = lay_out((None,) * 5 + (" ",) + (None,) * 5, Box(0, 0, 300, 200), 80, 0.86, right_to_left=False)
    assert len({boxes[place].y for place in range(5)}) == len({boxes[place].y for place in range(6, 11)}) == 1
    assert boxes[0].y < boxes[6].y


def test_right_to_left_words_run_their_own_way_but_numbers_do_not():
    boxes = lay_out((None, None, "1", "2"), Box(0, 0, 900, 100), 80, 0.86, right_to_left=True)
    assert sorted(boxes, key=lambda place: boxes[place].x) == [2, 3, 1, 0]


@pytest.mark.parametrize(
    ("order", "top_row"), [("qwerty", "qwertyuiop"), ("azerty", "azertyuiop"), ("qwertz", "qwertzuiop")]
)
def test_key_orders(play, order, top_row):
    player = play(source="es")
    player[f"key_order_{order}_action"].trigger()
    keys = player.board.keyboard.keys
    assert "".join(sorted(keys, key=lambda key: (keys[key].y(), keys[key].x()))).startswith(top_row)
    assert keys["ñ"].isVisible()
    check_layout(player)


def test_full_screen_and_back(play):
    player = play()
    player["full_screen_action"].trigger()
    assert (player.window.isFullScreen(), player.window.menuBar().isVisible()) == (True, False)
    player.press(Qt.Key.Key_Escape)
    assert (player.window.isFullScreen(), player.window.menuBar().isVisible()) == (False, True)


def test_the_size_is_remembered_and_the_place_comes_back_on_screen(play):
    window = play().window
    window.setGeometry(9000, 9000, 700, 500)
    window.close()
    window = play().window
    assert window.size().toTuple() == (700, 500)
    assert window.screen().geometry().contains(window.geometry().center())


def test_menus_grow_with_the_window(play):
    player = play()
    sizes = []
    for size in ((2200, 1520), (640, 480)):
        player.window.resize(*size)
        sizes.append({menu.font().pixelSize() for menu in player.window.findChildren(QMenu)})
    assert sizes == [{28}, {14}]


def test_every_setting_and_move_reaches_the_real_screen(play, qtbot):
    """grab() repaints, and so shows what the screen ought to. grabWindow() shows what it does."""
    player = play(source="fr-food")
    player["animate_on_action"].trigger()
    window = player.window
    switches = [
        each
        for each in window.findChildren(QAction)
        if each.isCheckable() and "language" not in each.objectName()
    ]
    commands = [
        player[f"{name}_action"] for name in ("clue", "solve", "help", "give_up", "daily", "new_game")
    ]
    stale = []
    for action in [*reversed(switches), *commands]:
        if action.objectName() not in ("animate_on_action", "rules_custom_action", "spell_on_action"):
            player.type("e")
            action.trigger()
            qtbot.wait(5)
            shown = window.screen().grabWindow(window.winId()).toImage()
            stale += [action.objectName()] * (
                shown != window.grab().toImage().convertToFormat(shown.format())
            )
    assert (stale, len(switches) > 20) == ([], True)


@pytest.mark.parametrize("length", range(2, 60, 3))
@pytest.mark.parametrize("width", [250, 400, 900])
def test_one_word_never_looks_like_two(length, width):
    word, phrase = (None,) * length, (None,) * length + (" ", None, None)
    for pattern in (word, phrase):
        boxes = lay_out(pattern, Box(0, 0, width, 150), min(100, width / 5), 0.86, right_to_left=False)
        hooks = broken_after(pattern, boxes)
        assert len(hooks) == len({boxes[place].y for place in range(length)}) - 1
        assert all(
            boxes[place].x + boxes[place].width + 0.4 * boxes[place].height <= width for place in hooks
        )
        assert length > 14 or not hooks


def test_the_hook_of_a_broken_word_is_drawn(play):
    def has_a_hook(word):
        player = play(word=word)
        picture = player["progress"].grab().toImage()
        colours = {picture.pixel(x, y) for x in range(picture.width()) for y in range(0, picture.height(), 2)}
        return QColor(player.board.theme.accent).rgb() in colours

    assert (has_a_hook("a" * 40), has_a_hook(" ".join(["a" * 10] * 4))) == (True, False)
