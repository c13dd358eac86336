import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QLabel

from hangman_gui.engine.languages import ENGLISH, LANGUAGES
from hangman_gui.game.shelves import Card, built_in_languages
from hangman_gui.qt.dialogs.list_card import ListCard, to_practise
from hangman_gui.qt.theme import LIGHT, font
from hangman_gui.text.translation import available
from hangman_gui.words.shipped import catalogue
from hangman_gui.words.shipped.pictures import svg_of
from hangman_gui.words.word_list import Entry
from tests.machine import need_fonts_for
from tests.playing import win


def opened(player):
    player.click("list_button")
    picker = player.dialog()
    picker.activateWindow()
    player.qtbot.waitUntil(picker.search.hasFocus)
    return picker


def lists(picker):
    return [card for card in picker.cards if isinstance(card, ListCard)]


def test_fifteen_cards_show_before_more_and_the_players_own_come_first(play, start):
    win(start(source="fr-food"))
    player = play(source="everyday")
    player.game.library.save(None, "R&D <b>", ENGLISH, [Entry("otter")])
    picker = opened(player)
    ways = ["Daily word", "A run", "Play together", "Practice", "For children"]
    titles = [card.title for card in picker.cards]
    assert titles[:10] == [*ways, "R&D <b>", "French · Food", "Everyday words", "Phrases", "Riddles"]
    assert all(svg_of(card.picture) for card in picker.cards)
    assert (len(set(titles)), lists(picker)[0].text()) == (15, "R&&D <b>")
    assert [each.text() for each in picker.buttons.buttons() if each.isVisible()] == ["Close", "&More lists"]
    player.choose("more")
    assert picker.findChildren(QLabel, "group")[-1].text().startswith("The dictionary")
    assert (lists(picker)[-1].card.list, lists(picker)[0].hasFocus()) == ("all", True)


@pytest.mark.parametrize(
    ("way", "heading"),
    [
        ("daily", "Daily word"),
        ("run", "Run"),
        ("practice", "Practice"),
        ("children", "English · Short words"),
    ],
)
def test_a_way_to_play_starts_from_its_card(play, way, heading):
    player = play()
    opened(player)
    assert player.choose(f"way_{way}") is None
    assert player["list_button"].text().startswith(heading)


def test_the_card_for_playing_together_opens_its_dialog(play):
    player = play()
    opened(player)
    assert player.choose("way_together").windowTitle() == "Play together"


def test_the_systems_dictionary_has_no_card_and_children_have_no_dictionary(play, write, monkeypatch):
    monkeypatch.setattr(catalogue, "SYSTEM_DICTIONARY", write("otter\nheron\n"))
    game = play(source="system").game
    win(game)

    def offered():
        return {card.list for shelf in game.queries.shelves(ENGLISH).values() for card in shelf}

    assert offered() & {"system", "all"} == {"all"}
    game.suit_children(True)
    assert "all" not in offered()


def test_a_search_finds_headings_and_ways(play):
    picker = opened(play())
    picker.search.setText("riddle")
    assert {"en", "en-space"} <= {card.card.list for card in lists(picker)}
    assert all(card.card.list.startswith("en") for card in lists(picker))
    picker.search.setText("together")
    assert [card.objectName() for card in picker.cards] == ["way_together"]


@pytest.mark.parametrize("chosen", ["everyday", "de-everyday"])
def test_a_search_for_a_language_leads_a_learner_to_the_list_with_genders(play, qtbot, chosen):
    player = play(source=chosen)
    picker = opened(player)
    picker.search.setText("German")
    qtbot.keyClick(picker.search, Qt.Key.Key_Return)
    notes = {entry.note[:3] for entry in player.game.queries.chosen_list().entries}
    assert {"der", "die", "das"} <= notes


def test_a_found_word_counts_once_for_each_list_that_has_it(play, start):
    for word in ("otter", "otter", "heron", "carrot"):
        win(start(word=word))
    start(word="tiger").give_up()
    player = play()
    player.game.library.save(None, "Mine", ENGLISH, [Entry("otter"), Entry("tiger")])
    picker = opened(player)
    player.choose("more")
    found = {card.card.list: card.accessibleDescription() for card in lists(picker)}
    assert (next(iter(found.values())), found["everyday-animals"]) == (
        "1 of 2, 3 stars.",
        "1 of 165, 3 stars.",
    )
    assert found["everyday-time"].endswith(" words.")


def test_a_language_and_a_topic_by_mouse(play):
    player = play()
    picker = opened(player)
    picker.language.setCurrentIndex(picker.language.findData("el"))
    assert player.choose("list_el-food") is None
    assert (player["list_button"].text(), player["letter_ω"].text()) == ("Greek · Food", "Ω")


@pytest.mark.parametrize(
    ("typed", "title"), [("WEATH", "English · Weather"), ("francais", "French · First words")]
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
    wanted = lists(picker)[picker._columns + 1].title
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Return):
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
    need_fonts_for(LANGUAGES[code].native_name)
    system_language(code)
    card = Card("es", "Picture words", ENGLISH, "🎲", size=500, found=120, due=25, learnt=110)
    qtbot.addWidget(shown := ListCard(card, "", LIGHT, 1.0, current=False))
    shown.resize(shown.minimumSize())
    line = to_practise(card.due)
    text, pixels = shown.fitted_line(line)
    assert (text, QFontMetrics(font(pixels)).horizontalAdvance(text) < shown.width()) == (line, True)
