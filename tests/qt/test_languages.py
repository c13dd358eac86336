import re

import pytest
from PySide6.QtCore import QFileInfo, Qt
from PySide6.QtGui import QAbstractFileIconProvider, QInputMethodEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.shipped.catalogue import built_in
from hangman_gui.words.shipped.romanised import spellings
from tests.playing import secret
from tests.test_catalogues import SHIPPED

Key = Qt.Key


def type_by_sound(player):
    """As a learner with a Latin keyboard would, from what the keys show."""
    view = player.game.snapshot.view
    for key in view.alphabet.keys_in(secret(player.game)):
        player.type(spellings(view.alphabet.language.code)[key][0])
        if player["message"].text().endswith("press Space."):
            player.press(Key.Key_Space, " ")
        choices = player["message"].text().partition("Press a number: ")[2].split()
        if choices:
            player.type(choices[choices.index(key) - 1])


@pytest.mark.parametrize("name", ["zh-first", "ja-first", "zh", "ja"])
def test_chinese_and_japanese_are_won_on_a_latin_keyboard(play, name):
    player, listed = play(source=name, seed=1), built_in(name)
    assert set("".join(map("".join, map(listed.alphabet().keys_in, listed.words())))) <= set(
        spellings(name[:2])
    )
    for _ in range(15):
        type_by_sound(player)
        assert (player.game.snapshot.view.won, player["guesses_left"].text()) == (True, "10 guesses left")
        player["new_game_action"].trigger()


def test_romaji_has_both_spellings_and_voiced_kana(play):
    player = play(word="しんぶん")
    player.type("sibun")
    assert player["progress"].text() == "し _ ぶ _"
    player.press(Key.Key_Space, " ")
    assert player.game.snapshot.view.won


@pytest.mark.parametrize(
    ("typed", "guessed"),
    [
        ("tte", "つて"),
        ("kya", "きや"),
        ("sho", "しよ"),
        ("nka", "んか"),
        ("n'a", "んあ"),
        ("qa", ""),
        ("kwi", ""),
    ],
)
def test_no_part_of_a_romaji_syllable_is_charged_as_a_vowel(play, typed, guessed):
    player = play(word="ねこ")
    player.type(typed)
    assert player.game.snapshot.view.guessed == guessed


def test_pinyin_goes_on_to_the_next_syllable_without_a_space(play, write):
    player = play(source=str(write("西瓜先")), options=ReadOptions(language=LANGUAGES["zh"]))
    player.type("xigua")
    assert player.game.snapshot.view.guessed == "西瓜"


@pytest.mark.parametrize(("word", "typed"), [("きって", "kitte"), ("学校", "xuexiao")])
def test_solve_takes_sounds(play, word, typed):
    player = play(word=word)
    player["solve_action"].trigger()
    player.type(typed)
    player.press(Key.Key_Return)
    assert player.game.snapshot.view.won


def test_keys_that_sound_alike_are_numbered_and_a_sound_that_none_has_is_free(play, write):
    player = play(source=str(write("是十人")), options=ReadOptions(language=LANGUAGES["zh"]))
    assert player["letter_人"].accessibleDescription() == "ren"
    player.type("q")
    assert player["message"].text() == "No key sounds like “q”. It cost nothing."
    player.type("shi")
    assert player["message"].text() == "Press a number: 1 十   2 是"
    player.type("2")
    assert player["progress"].text() == "是 _ _"


def test_an_input_method_may_commit_a_whole_word(play):
    player, event = play(word="学校"), QInputMethodEvent()
    event.setCommitString("学校")
    QApplication.sendEvent(player.board, event)
    assert player.game.snapshot.view.won


def test_a_picture_is_drawn_large_and_a_clue_that_gives_the_word_away_waits(play, write):
    player = play(source=str(write("girafe\t🦒 giraffe")))
    label = player["clue"]
    image = label.grab().toImage()
    inked = [y for y in range(image.height()) if image.pixel(image.width() // 2, y) != image.pixel(0, 0)]
    assert (label.text(), label.words(), inked[-1] - inked[0] > player["letter_a"].height() / 2) == (
        "🦒",
        "",
        True,
    )
    player["give_up_action"].trigger()
    assert label.words() == "giraffe"


def test_the_clues_language_changes_the_round_in_play(play, start):
    player = play(source="de-first", seed=1)
    player.type("e")
    player.click("list_button")
    box = player.dialog().clues
    box.setCurrentIndex(box.findData("ru"))
    box.activated.emit(box.currentIndex())
    clues = {entry.word: entry.clue for entry in built_in("de-first", "ru").entries}
    assert (player.game.snapshot.clue, player.game.snapshot.view.guessed) == (clues[secret(player.game)], "e")
    assert start().snapshot.clue == clues[secret(player.game)]


def test_the_menu_changes_the_language_and_keeps_the_round(system_language, play):
    player = play(word="tact")
    player.type("tz")
    progress = player["progress"].text()
    player["language_de_action"].trigger()
    player.qtbot.waitUntil(lambda: player["statistics_action"].text().replace("&", "") == "Statistik")
    assert player["progress"].text() == progress
    assert player.game.snapshot.view.guesses_left == 9
    player.click_letters("ac")
    assert player["next_button"].isVisible()
    assert play()["new_game_action"].text().replace("&", "") == "Neues Wort"


def test_the_first_word_is_in_the_systems_language(play):
    assert play(system_language="el")["letter_ω"].isVisible()


@pytest.mark.parametrize("code", ["ar", "ja", "fr", "el"])
def test_qts_file_dialog_has_no_english_label(system_language, qtbot, tmp_path, code):
    system_language(code)
    qtbot.addWidget(dialog := QFileDialog(directory=str(tmp_path)))
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
    labels = [label.text() for label in dialog.findChildren(QLabel)]
    assert len(labels) == 3
    assert {"&Look in:", "File &name:", "Files of &type:"}.isdisjoint(labels)
    assert QAbstractFileIconProvider().type(QFileInfo(tmp_path)) != "Folder"


@pytest.mark.parametrize("code", SHIPPED)
def test_qts_own_text_menu_is_translated(system_language, code):
    system_language(code)
    field = QLineEdit()
    texts = [action.text() for action in field.createStandardContextMenu().actions() if action.text()]
    assert texts
    assert [text for text in texts if re.match("&Undo|&Copy|&Paste|Select All", text)] == []
