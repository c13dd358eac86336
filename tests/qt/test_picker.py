import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QLabel

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.shelves import Card, built_in_languages
from hangman_gui.qt.dialogs.list_card import ListCard
from hangman_gui.qt.theme import LIGHT, font
from hangman_gui.text.translation import available, tr
from hangman_gui.words.shipped.pictures import svg_of
from hangman_gui.words.word_list import Entry
from tests.playing import win


def opened(player):
    player.click("list_button")
    picker = player.dialog()
    picker.activateWindow()
    player.qtbot.waitUntil(picker.search.hasFocus)
    return picker


def test_own_and_recent_lists_come_first_and_the_dictionaries_last(play, start):
    win(start(source="fr-food"))
    player = play(source="everyday")
    player.game.library.save(None, "R&D <b>", ENGLISH, [Entry("otter")])
    picker = opened(player)
    assert [card.title for card in picker.cards[:4]] == [
        "R&D <b>",
        "French · Food",
        "Everyday words",
        "Animals",
    ]
    assert picker.cards[0].text() == "R&&D <b>"
    assert picker.findChildren(QLabel, "group")[-1].text().startswith("Whole dictionaries")
    assert "all" in [card.card.list for card in picker.cards[-2:]]


def test_a_found_word_counts_once_for_each_list_that_has_it(play, start):
    for word in ("otter", "otter", "heron", "carrot"):
        win(start(word=word))
    start(word="tiger").give_up()
    player = play()
    player.game.library.save(None, "Mine", ENGLISH, [Entry("otter"), Entry("tiger")])
    found = {card.card.list: card.accessibleDescription() for card in opened(player).cards}
    assert (next(iter(found.values())), found["everyday-animals"]) == ("1 of 2 · 3 ★", "1 of 165 · 3 ★")
    assert found["everyday-time"].endswith(" words")


def test_a_language_and_a_topic_by_mouse(play):
    player = play()
    picker = opened(player)
    picker.language.setCurrentIndex(picker.language.findData("el"))
    assert player.choose("list_el-food") is None
    assert (player["list_button"].text(), player["letter_ω"].text()) == ("Greek · Food", "Ω")


@pytest.mark.parametrize(
    ("typed", "title"), [("WEATH", "English · Weather"), ("francais", "French · Everyday words")]
)
def test_a_search_and_enter(play, qtbot, typed, title):
    player = play()
    search = opened(player).search
    qtbot.keyClicks(search, typed)
    qtbot.keyClick(search, Qt.Key.Key_Return)
    assert player["list_button"].text() == title


def test_arrows_and_enter(play, qtbot):
    player = play()
    picker = opened(player)
    wanted = picker.cards[picker._columns + 1].title
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Return):
        qtbot.keyClick(QApplication.focusWidget(), key)
    assert player["list_button"].text() == f"English · {wanted}"


def test_every_card_has_its_picture(start):
    game = start()
    cards = [
        card
        for each in built_in_languages()
        for group in game.queries.shelves(each).values()
        for card in group
    ]
    assert [card for card in cards if not svg_of(card.picture)] == []
    topics = [card for card in cards if "-" in card.list and not card.list.endswith("-everyday")]
    assert [card for card in topics if card.picture == "🎲"] == []


@pytest.mark.parametrize("code", available())
def test_a_cards_line_of_due_words_is_whole_in_every_language(system_language, qtbot, code):
    system_language(code)
    card = Card("es", "Picture words", ENGLISH, "🎲", size=500, found=120, due=25, learnt=110)
    qtbot.addWidget(shown := ListCard(None, card, "", LIGHT, 1.0, current=False))
    shown.resize(shown.minimumSize())
    line = tr("{due} due, {learnt} learnt", due=card.due, learnt=card.learnt)
    text, pixels = shown.fitted_line(line)
    assert (text, QFontMetrics(font(pixels)).horizontalAdvance(text) < shown.width()) == (line, True)
