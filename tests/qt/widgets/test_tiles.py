"""The word's tiles and the on-screen keys, in several scripts."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QMenu

from hangman_gui.engine.letters import cells
from hangman_gui.qt.widgets.word_layout import Box, broken_after, joined_runs, lay_out

PHRASES = [
    "Harry Potter and the Philosopher's Stone",
    "Don't count your chickens before they do",
    "If at first you do not win, try it again",
    "Extraordinarily uncharacteristic manners",
    "Absence makes the heart grow fonder",
    "A bird in the hand is ok",
]


def typed_on_tiles(player):
    typed, _ = player["progress"].attempt_on_tiles()
    return {place: each.cell if each.agrees else f"{each.cell}?" for place, each in typed.items()}


def on_screen(player, widget):
    """What the player sees of a widget, which `grab` would repaint first."""
    player.qtbot.wait(30)
    corner = widget.mapTo(player.window, widget.rect().topLeft())
    shot = player.window.screen().grabWindow(
        player.window.winId(), *corner.toTuple(), *widget.size().toTuple()
    )
    return shot.toImage()


def test_solves_letters_lie_on_the_tiles_until_it_is_cancelled(play):
    player = play(word="ice cream")
    player.type("c")
    player.qtbot.waitUntil(lambda: player["progress"]._motion.value == 1)
    before = on_screen(player, player["progress"])
    player["solve_action"].trigger()
    empty = on_screen(player, player["progress"])
    player.type("icc x")
    assert typed_on_tiles(player) == {0: "i", 1: "c", 2: "c?", 4: "x?"}
    assert (player["progress"].text(), on_screen(player, player["progress"]) != empty) == (
        "_ C _   C _ _ _ _",
        True,
    )
    player.press(Qt.Key.Key_Escape)
    assert on_screen(player, player["progress"]) == before


@pytest.mark.parametrize(
    ("word", "guessed", "text", "laid"),
    [
        ("sofa/couch", "", "bench", dict(enumerate("bench", 5))),
        ("sofa/couch", "s", "co", {5: "c", 6: "o"}),
        ("Maße", "s", "masse", {0: "m", 1: "a", 2: "s", 3: "e"}),
        ("किताब", "", "किता", {0: "कि", 1: "ता"}),
        ("ねこ", "", "nek", {0: "ね"}),
        ("cat", "", "horse", {0: "h", 1: "o", 2: "r"}),
    ],
)
def test_where_typed_letters_fall(play, word, guessed, text, laid):
    player = play(word=word)
    player.type(guessed)
    player["solve_action"].trigger()
    player.type(text)
    assert typed_on_tiles(player) == laid


@pytest.mark.parametrize(
    ("word", "presses"), [("딸기", "ㄷ ㅏ ㄹ *딸 ㄱ ㅣ"), ("かぎ", "か き *ぎ"), ("पुस्तक", "प उ स *स् त क")]
)
def test_solve_by_mouse_with_a_mark(play, word, presses):
    player = play(word=word)
    player.click("solve_button")
    for press in presses.split():
        if not press.startswith("*"):
            player.click_letters(press)
            continue
        player.click("mark_button")
        menu = next(each for each in player.window.findChildren(QMenu, "mark_menu") if each.isVisible())
        action = next(each for each in menu.actions() if each.text() == press[1:])
        player.qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    player.click("try_button")
    assert player.game.snapshot.view.won


def test_english_has_no_button_for_marks(play):
    player = play(word="cat")
    player.click("solve_button")
    assert (player["mark_button"].isVisible(), player["erase_button"].isVisible()) == (False, True)


def test_part_of_a_korean_syllable_is_drawn_and_spoken(play):
    player = play(word="한국")
    blank = on_screen(player, player["progress"])
    player.type("ㅎㄴ")
    assert on_screen(player, player["progress"]) != blank
    assert player["progress"].accessibleName() == "ㅎ blank ㄴ, blank"


@pytest.mark.parametrize("word", ["مدرسة", "کتاب خانه", "किताब"])
def test_a_won_word_of_a_joining_script_ends_joined(play, word):
    player = play(word=word)
    player.type("".join(player.game.snapshot.view.alphabet.keys_in(word)))
    label = player["progress"]
    player.qtbot.waitUntil(lambda: label._motion.value == 1)
    assert word in player["message"].text()
    assert len(joined_runs(cells(word), label.boxes())) == len(word.split())
    first, second = (QRectF(*label.boxes()[place]) for place in (0, 1))
    between = (
        round((first.center().x() + second.center().x()) / 2),
        round(first.top() + first.height() * 0.04),
    )
    assert on_screen(player, label).pixelColor(*between) == QColor(player.board.theme.hit)


def test_the_ending_shows_a_capital_that_the_tiles_do_not(play):
    player = play(word="Hund")
    player.type("hund")
    assert "Hund" in player["message"].text()


def test_kana_stand_in_their_table_and_all_cost_the_same(play):
    player = play(source="ja")
    for column in ("あいうえお", "かきくけこ", "やゆよ", "わをん"):
        assert len({player[f"letter_{kana}"].x() for kana in column}) == 1
    for row in ("あかさたなはまやらわ", "うくすつぬふむゆる"):
        assert len({player[f"letter_{kana}"].y() for kana in row}) == 1
    assert player["letter_あ"].x() > player["letter_か"].x()
    assert player["letter_あ"].toolTip() == player["letter_か"].toolTip() == ""


@pytest.mark.parametrize("phrase", PHRASES)
def test_a_long_phrase_wraps_between_words_in_the_smallest_window(play, write, phrase):
    rows = f"word\tclue\ttopic\n{phrase}\tA clue of a usual length, about something well known\tSayings\n"
    player = play(source=str(write(rows, "list.tsv")))
    player.window.resize(640, 480)
    player.qtbot.wait(30)
    label, view = player["progress"], player.game.snapshot.view
    boxes = label.boxes()
    assert (len(view.pattern), broken_after(view.pattern, boxes)) == (len(phrase), [])
    assert all(QRectF(label.rect()).adjusted(-1, -1, 1, 1).contains(QRectF(*box)) for box in boxes.values())
    assert min(box.height for box in boxes.values()) >= 24


def test_the_lines_of_a_phrase_are_even():
    boxes = lay_out(tuple("aaa bbb ccc dd"), Box(0, 0, 110, 22), 10, 1, right_to_left=False)
    assert boxes[0].y == boxes[4].y < boxes[8].y == boxes[12].y
