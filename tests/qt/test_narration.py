"""What a screen reader is told, on every system. `tests/desktop` has what Orca makes of it."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QTextEdit, QWidget
from shiboken6 import isValid

from hangman_gui.game.game import Game
from hangman_gui.model.origins import Contest
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.main_window import MainWindow
from hangman_gui.qt.widgets.announcing import Announcer, DescribingAnnouncer
from hangman_gui.text import narration, rounds
from hangman_gui.text.translation import available, use_language
from tests.qt.test_translation import WORDS, tour


@pytest.fixture(params=[Announcer, DescribingAnnouncer])
def hear(request, monkeypatch, qtbot):
    """Waits for news, and returns all that has come since the last time."""
    said = []

    class Overheard(request.param):
        def _speak(self, focused, text):
            said.append(text)
            super()._speak(focused, text)

    for name in ("Announcer", "DescribingAnnouncer"):
        monkeypatch.setattr(f"hangman_gui.qt.widgets.announcing.{name}", Overheard)

    def take():
        qtbot.waitUntil(lambda: bool(said), timeout=30_000)
        text, said[:] = " ".join(said), []
        return text

    return take


def test_a_hidden_clue_is_offered_but_not_told_until_it_is_bought(hear, play):
    player = play(seed=1)
    first = hear()
    player["repeat_clue_action"].trigger()
    offer = hear()
    assert offer.startswith("Topic: ")
    assert offer.endswith("The question mark asks for it.")
    assert not player.game.snapshot.clue_asked
    player.type("?")
    clue = hear().partition("Clue: ")[2]
    assert clue
    assert clue not in first + offer


def test_a_word_that_is_also_in_the_message_is_still_named(hear, play):
    player = play(word="won")
    hear()
    player.type("won")
    assert hear() == "You won! Score 31. The word was won. 3 stars. Next word (Enter)."


def test_news_waits_behind_a_dialog(hear, play):
    player = play(word="tact")
    hear()
    player["how_to_play_action"].trigger()
    player.qtbot.waitUntil(player.dialog().isActiveWindow)
    player.window.controller.run(Game.guess, "s")
    player.window.controller.run(Game.guess, "t")
    player.choose("close")
    player.activate()
    assert hear().endswith("T, blank, blank, T. Wrong tries: S. 9 guesses left.")


def test_a_timed_turn_tells_its_time_warns_and_ends(hear, play):
    player = play()
    hear()
    contest = Contest(("Ann", "Bo"), seconds=180, list="everyday", words_each=1)
    player.window.controller.run(Game.start_match, contest)
    assert hear().endswith("10 guesses left. 180 seconds.")
    player.board.show_time(10)
    assert hear() == "10 seconds left"
    player.window.turn_timer.spend(10**6)
    assert hear().startswith("Time is up. The word was")


def test_a_clue_of_signs_and_figures_is_told_without_harm(hear, play, write):
    play(source=str(write(f"hotel\t{'9' * 40}★ <b>\nmotel\t{'9' * 40}★ <b>\n")))
    assert "<b>" in hear()


def test_every_button_has_a_name_and_the_drawing_is_described(play):
    player = play(word="tact")
    player.type("s")
    shown = [each for each in player.window.findChildren(QAbstractButton) if each.isVisible()]
    names = [QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name) for each in shown]
    assert "S, not in the word" in names
    assert "" not in names
    assert player["gallows"].accessibleName() == "A gallows, with 1 of the scarecrow's 10 parts drawn"


def test_the_guide_has_each_key_on_one_line_with_what_it_does(play):
    player = play()
    player["how_to_play_action"].trigger()
    lines = player.dialog().findChild(QTextEdit).toPlainText().splitlines()
    assert "F2\tScreen reader: the word so far" in lines


def test_enter_closes_review_although_its_verdict_has_the_focus(play):
    player = play(word="tact")
    player.type("tac")
    player["review_action"].trigger()
    review = player.dialog()
    assert review.focusWidget() is review.verdict
    player.qtbot.keyClick(review.verdict, Qt.Key.Key_Return)
    assert player.dialog() is None


def test_no_widget_changes_its_identity_once_it_shows(start, qtbot, play, write, home):
    """A screen reader would go on waiting for news from the old one. See `Slot` in docs/architecture.md."""
    known, changed = {}, set()

    def look_at(window):
        for each in filter(QWidget.isVisible, (window, *window.findChildren(QWidget))):
            identity = QAccessible.uniqueId(QAccessible.queryAccessibleInterface(each))
            meta = each.metaObject()
            methods = {
                meta.method(n).name().toStdString() for n in range(meta.methodOffset(), meta.methodCount())
            }
            first_identity, first_methods = known.setdefault(each, (identity, methods))
            if identity != first_identity:
                changed.add(f"{type(each).__name__}: {sorted(methods - first_methods)}")

    window = MainWindow(Controller(start(home / "other")))
    qtbot.addWidget(window)
    window.show()
    look_at(window)
    window.add_commands()
    window.menus.give_up.trigger()
    window.menus.say.trigger()
    look_at(window)
    window.close()

    player = play(source=str(write(WORDS)))
    for _ in tour(player, home):
        look_at(player.window)
    assert not changed, "\n".join(changed)


@pytest.mark.parametrize("word", ["zyx", "שלום"])
def test_a_lost_word_is_named_once_in_every_language(play, word):
    player = play(word=word)
    before = player.game.snapshot
    player["give_up_action"].trigger()
    after, counts = player.game.snapshot, {}
    for code in available():
        use_language(code)
        counts[code] = narration.news(after, rounds.message(after), before).count(word)
    use_language("en")
    assert counts == dict.fromkeys(available(), 1)


def test_letters_are_listed_with_the_comma_of_the_language(play):
    player = play(word="tact")
    player.type("sr")
    use_language("ja")
    wrong, so_far = narration.misses(player.game.snapshot), rounds.spoken_word(player.game.snapshot.view)
    use_language("en")
    assert "S、R" in wrong
    assert so_far.count("、") == 3


def test_the_warning_of_time_does_not_take_the_place_of_a_move(hear, play):
    player = play(word="tact")
    hear()
    player.window.controller.run(Game.guess, "s")
    player.board.show_time(10)
    assert hear() == "No S in this word. blank, blank, blank, blank. 9 guesses left. 10 seconds left"


def test_whose_turn_it_is_is_told_along_with_other_news_and_on_request(hear, play):
    player = play(seed=1)
    player.type("e")
    hear()
    player.window.controller.run(Game.start_match, Contest(("Ann", "Bo"), list="everyday", words_each=1))
    opening = hear()
    assert "Your unfinished round is kept" in opening
    assert opening.count("Ann, your turn to guess.") == 1
    player["repeat_standing_action"].trigger()
    assert "Ann, your turn to guess." in hear()


def test_enter_does_what_the_ending_says_although_a_top_button_had_the_focus(hear, play):
    player = play(word="tact")
    hear()
    player.board.list_button.setFocus()
    player.type("tac")
    assert hear().endswith("Next word (Enter).")
    assert player.window.focusWidget() is player.board


def test_asking_for_the_round_that_is_in_play_is_answered(hear, play):
    player = play()
    hear()
    player["daily_action"].trigger()
    hear()
    player.type("e")
    hear()
    player["daily_action"].trigger()
    assert hear() == "Carry on where you left off."


def test_spell_it_has_no_letters_that_were_not_found(hear, play, monkeypatch):
    monkeypatch.setattr("hangman_gui.qt.audio.speech.Speech.say", lambda *_: None)
    player = play(word="friend", spell=True)
    assert "friend" not in hear()
    for name in ("misses", "clue", "standing"):
        player[f"repeat_{name}_action"].trigger()
        assert "friend" not in hear().replace(", ", "").lower()
    player["give_up_action"].trigger()
    hear()
    player["repeat_misses_action"].trigger()
    assert hear() == "No wrong tries."


@pytest.mark.skipif(sys.platform != "linux", reason="only there does news borrow the description")
def test_news_that_comes_with_the_focus_follows_the_widgets_own_description(play):
    player = play()
    player["statistics_action"].trigger()
    box = player.dialog().rules
    player.qtbot.waitUntil(lambda: "Played: 0" in box.accessibleDescription())
    assert box.accessibleDescription().startswith(f"{box.accessibleName()}. Played")


def test_a_change_of_language_leaves_one_announcer_that_still_speaks(hear, play):
    player = play(word="tact")
    hear()
    old = player.board
    player.window.controller.run(Game.prefer, player.game.snapshot.preferences._replace(language="es"))
    player.qtbot.waitUntil(lambda: not isValid(old))
    assert "Quedan 10 vidas" in hear()
    assert len(player.window.findChildren(Announcer)) == 1
    player.window.menus.repeat_standing.trigger()
    assert hear().count("Quedan 10 vidas") == 1
