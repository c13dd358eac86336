"""The window under a made-up language whose messages are longer, and have no plain Latin letter."""

import os
import re
from collections import defaultdict
from datetime import UTC, datetime
from itertools import chain

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from PySide6.QtCore import QLocale, QPoint, QRect
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QMenu,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.game.game import Game
from hangman_gui.model.homework import Answer, HandIn
from hangman_gui.model.origins import Contest
from hangman_gui.qt.dialogs.bar_chart import BarChart
from hangman_gui.qt.dialogs.list_card import PickerCard
from hangman_gui.qt.widgets.button import Button
from hangman_gui.qt.widgets.fitted_label import FittedLabel
from hangman_gui.text import translation
from hangman_gui.text.list_faults import explain
from hangman_gui.text.translation import tr, trn
from hangman_gui.words.reasons import Cause, Reason
from hangman_gui.words.shipped.catalogue import list_for
from resources.generators.messages import messages
from tests.machine import need_fonts_for
from tests.playing import win
from tests.storage.stores import rows_of
from tests.test_catalogues import SHIPPED

ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçďéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ",
)
# Names, shortcuts and paths, which stay as they are in every language.
UNTRANSLATED = re.compile(
    r"</?p>|Hangman|CSV|PDF|QWERT[YZ]|AZERTY|\w+\+\S+|F\d+|\S*[/\\]\S*|utf-\d+|cp\d+|koi8-r|iso\S+|gb18030|big5hkscs|mac-roman"
)
WORDS = "кошка\tмяукает\tзвери\nсобака\tлает\tзвери\nкошка\tопять\n"


def pseudo(text):
    """A third longer, and more for a short label, as German or Greek would be."""
    parts = re.split(r"({\w+}|</?\w+>)", text)
    made = "".join(part if place % 2 else part.translate(ACCENTED) for place, part in enumerate(parts))
    return f"[{made}{' ĺóñğ' * round(max(3, len(text) / 3) / 5)}]"


@pytest.fixture
def speak(tmp_path, monkeypatch, system_language):
    def install(code, reword=pseudo):
        catalogue = Catalog(locale=code, fuzzy=False)
        for message in list(messages())[1:]:
            forms = [f"{reword(message.id[-1])}{n}" for n in range(catalogue.num_plurals)]
            catalogue.add(
                message.id, forms if message.pluralizable else reword(message.id), context=message.context
            )
        with (tmp_path / f"{code}.mo").open("wb") as file:
            write_mo(file, catalogue)
        monkeypatch.setattr(translation, "CATALOGUES", tmp_path)
        system_language(f"../x:xx:{code}_XX.UTF-8:en")

    return install


def missed(player):
    # The licences at the end of About stay in English.
    # So do the names that languages give themselves, and those of days and months, which are Qt's.
    own = {
        *(word for each in LANGUAGES.values() for word in each.native_name.lower().split()),
        *(QLocale().standaloneDayName(day, QLocale.FormatType.ShortFormat).lower() for day in range(1, 8)),
        *(QLocale().standaloneMonthName(month).lower() for month in range(1, 13)),
    }
    texts = (text.partition("MIT License")[0].replace("&", "") for text in player.texts())
    texts = (" ".join(word for word in text.split() if word.lower().lstrip("[") not in own) for text in texts)
    return {text for text in texts if re.search("[A-Za-z]{2}", UNTRANSLATED.sub("", text))}


def room_for_text(box):
    box.initStyleOption(option := QStyleOptionComboBox())
    field = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
    return box.style().subControlRect(*field, box).width()


def clipped(player, but=()):
    QApplication.processEvents()
    found = []
    for each in filter(QWidget.isVisible, player.window.findChildren(QWidget)):
        if isinstance(each, but):
            continue
        if isinstance(each, Button | FittedLabel):
            cut = each.fitted()[0] != getattr(each, "words", each.text)().replace("&&", "&")
        elif isinstance(each, PickerCard):
            cut = each.fitted()[0] != each.title
        elif isinstance(each, QLabel) and each.objectName() not in ("progress", "scoreboard"):
            needed = each.heightForWidth(each.width()) if each.wordWrap() else 0
            cut = needed > each.height() or each.minimumSizeHint().width() > each.width()
        elif isinstance(each, BarChart) and each.bars:
            needed = [QFontMetrics(each.name_font()).horizontalAdvance(bar.name) for bar in each.bars]
            cut = any(width > place.width() for width, place in zip(needed, each.places(), strict=True))
        elif isinstance(each, QComboBox):
            cut = each.fontMetrics().horizontalAdvance(each.currentText()) > room_for_text(each)
        else:
            cut = isinstance(each, QAbstractButton) and each.sizeHint().width() > each.width()
        if cut or (each.isWindow() and not QRect(0, 0, 800, 600).contains(each.rect())):
            found.append(each.property("text") or each.property("currentText") or each.windowTitle())
    return found


def shared_letters(player):
    """The labels of the open dialog, or of one of its menus, that have the same underlined letter."""
    dialog = player.dialog()
    if dialog is None:
        return []
    groups = [filter(QWidget.isVisible, dialog.findChildren(QAbstractButton))]
    groups += [menu.actions() for menu in dialog.findChildren(QMenu)]
    found = []
    for group in groups:
        by_letter = defaultdict(list)
        for each in group:
            if marked := re.search("&(.)", each.text().replace("&&", "")):
                by_letter[marked[1].lower()].append(each.text())
        found += [" / ".join(texts) for texts in by_letter.values() if len(texts) > 1]
    return found


def tour(player, home):
    """Stops at every state of the board, and in every dialog."""
    yield
    for letters in ("ж", "о", "у", "о", "1", "?", "!", "!!!"):
        player.type(letters)
        yield
    player["solve_action"].trigger()
    for attempt in ("ж", "жжжжж", "жжжжжж"):
        player["solve_field"].setText(attempt)
        player.click("try_button")
        yield
    for name in ("scene_snowman", "scene_flower", "rules_classic", "evil_on", "give_up", "evil_on"):
        player[f"{name}_action"].trigger()
        player.window.menus.game_menu.aboutToShow.emit()
        yield
    player.type("кошсба")
    yield
    for name in ("review", "how_hard", "statistics", "how_to_play", "about", "my_lists", "together"):
        player[f"{name}_action"].trigger()
        player.dialog()
        yield
        if inner := {"statistics": "reset", "my_lists": "delete"}.get(name):
            player.choose(inner)
            yield
        while dialog := player.dialog():
            dialog.reject()
    while not player.dialog():
        player["give_up_action"].trigger()
        player.click("next_button")
    yield
    player.choose("close")
    for pasted in ("", "1\n2", WORDS):
        editor = player.paste(pasted)
        yield
        if pasted == WORDS:
            editor.why.click()
            yield
        while dialog := player.dialog():
            dialog.reject()
    player["together_action"].trigger()
    player.dialog().words.setCurrentIndex(player.dialog().words.count() - 1)
    player.dialog().easier[1].setChecked(True)
    player.choose("play").secret.setText("ёжж")
    yield
    player.choose("play")
    yield
    player.choose("play")
    yield
    player["give_up_action"].trigger()
    player["end_match_action"].trigger()
    yield
    rows_of(home, "DROP TABLE decks")
    player["give_up_action"].trigger()
    player["new_game_action"].trigger()
    yield
    player.window.controller.classroom.add_players(["Аня", "Боря"], player.game.snapshot.choices)
    player.window.controller.refresh()
    answer = Answer("1", "кошка", False, False, datetime.now(UTC), 0, "кошко")
    player.game.classroom.take_in(HandIn(player.game.snapshot.choices.list, "урок", "Вера", (answer,), "1"))
    player["report_action"].trigger()
    player.dialog().whose.trigger()
    yield
    while dialog := player.dialog():
        dialog.reject()
    for name, inner in (
        *(("players", each) for each in ("add", "rename", "delete", "give")),
        *(("rules_custom", ""), ("save_homework", ""), ("print", ""), ("report", ""), ("together", "")),
    ):
        player[f"{name}_action"].trigger()
        player.dialog()
        yield
        if inner:
            player.choose(inner)
            yield
        while dialog := player.dialog():
            dialog.reject()
    contest = Contest(("Аня", "Боря"), words_each=1, list=player.game.snapshot.choices.list)
    player.window.controller.run(Game.start_match, contest)
    for name in (
        "give_up",
        "new_game",
        "give_up",
        "run",
        "give_up",
        "new_game",
        "practise",
        "rules_gentle",
        "lower_case_on",
    ):
        player[f"{name}_action"].trigger()
        yield
    player.board.show_due(12)
    player.window.controller.run(Game.choose_list, player.game.snapshot.choices.list)
    for name in ("spell_on", "look_through"):
        player[f"{name}_action"].trigger()
        yield
    player.choose("start")
    for attempt in ("", "жжж", "жж", player.game.played.entry.word):
        player["spell_field"].setText(attempt)
        player.click("check_button")
        yield
    player["daily_action"].trigger()
    player["give_up_action"].trigger()
    player["new_game_action"].trigger()
    player["calendar_action"].trigger()
    yield
    player.choose("close")
    player.click("list_button")
    yield
    player.choose("more")
    yield


def on_to_a_third_win(player, code):
    """The tour's last stop, where a run is offered. It needs real words of the window's own language."""
    while dialog := player.dialog():
        dialog.reject()
    player.window.controller.run(Game.choose_list, list_for(code))
    if player["spell_on_action"].isChecked():
        player["spell_on_action"].trigger()
    for _ in range(3):
        player["new_game_action"].trigger()
        player.window.controller.run(win)
    assert all(player[f"{name}_button"].isVisible() for name in ("next", "review", "run"))
    yield


@pytest.mark.parametrize("code", ["de", "ar"])
def test_no_text_is_missed_or_clipped_in_the_smallest_window(speak, play, write, home, code):
    speak(code)
    player = play(source=str(write(WORDS, "урок.txt")))
    player.window.resize(640, 480)
    faults = {
        fault
        for _ in tour(player, home)
        for check in (missed, clipped, shared_letters)
        for fault in check(player)
    }
    assert sorted(fault[:120] for fault in faults) == []
    assert player.window.size().toTuple() == (640, 480)


@pytest.mark.parametrize("code", SHIPPED)
def test_no_shipped_translation_is_clipped_in_the_smallest_window(system_language, play, write, home, code):
    need_fonts_for(LANGUAGES[code].native_name)
    system_language(code)
    player = play(source=str(write(WORDS, "урок.txt")), seed=1)
    player.window.resize(640, 480)
    # Until a release, a message that is still in English may take the letter of a translated one.
    checks = (clipped, shared_letters) if os.environ.get("HANGMAN_RELEASE") else (clipped,)
    stops = chain(tour(player, home), on_to_a_third_win(player, code))
    faults = {fault for _ in stops for check in checks for fault in check(player)}
    assert sorted(fault[:120] for fault in faults) == []
    assert player.window.size().toTuple() == (640, 480)


def test_every_reason_is_a_message(speak):
    speak("de")
    assert [cause for cause in Cause if re.search("[A-Za-z]", explain(Reason(cause, 2, "…")))] == []


def test_plurals_and_digits_are_the_languages(speak):
    speak("pl", reword=lambda text: f"{text}:")
    said = [trn("{count} guess left", "{count} guesses left", count) for count in (1, 3, 50_000)]
    assert said == ["1 guesses left:0", "3 guesses left:1", "50\xa0000 guesses left:2"]


def test_a_slip_in_a_catalogue_falls_back_to_english(speak):
    speak("de", reword=lambda text: text.replace("{word}", "{Wort}"))
    assert tr("The word was {word}", word="{x}") == "The word was {x}"


def test_the_board_mirrors_but_the_word_and_keys_keep_their_scripts_direction(speak, play):
    def rooms(player):
        parts = [each for each in player.board.children() if isinstance(each, QWidget) and each.isVisible()]
        return [QRect(each.mapTo(player.board, QPoint()), each.size()) for each in parts]

    speak("de", reword=str)
    plain = play(word="tact")
    width, before = plain.board.width(), rooms(plain)
    speak("he", reword=str)
    mirrored = play(word="tact")
    assert [room.translated(width - room.right() - 1 - room.left(), 0) for room in before] == rooms(mirrored)
    assert mirrored["letter_a"].x() < mirrored["letter_b"].x()
    assert mirrored.board.word.boxes()[0].x < mirrored.board.word.boxes()[1].x
