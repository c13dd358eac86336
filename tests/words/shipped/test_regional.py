from contextlib import closing

import pytest

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.game.shelves import Group
from hangman_gui.game.ways import daily
from hangman_gui.terminal.commands import main
from hangman_gui.words.shipped.catalogue import built_in
from hangman_gui.words.shipped.regional import Spelling, respelt, spelling_for
from tests.playing import secret, win


@pytest.fixture
def start_in(home, clock):
    return lambda spelling, **request: closing(Game(home, Request(**request), clock, "en", spelling))


@pytest.mark.parametrize(
    ("locales", "words"),
    [
        (["en_GB.UTF-8"], "colour tyre"),
        (["", "en", "en-AU"], "colour tyre"),
        (["de_DE@euro"], "colour tyre"),
        (["en_US", "en_GB"], "color tire"),
        (["es-419"], "color tire"),
        (["en_CA"], "colour tire"),
        (["C.UTF-8"], "color tyre"),
    ],
)
def test_the_region_decides(locales, words):
    assert respelt("color tyre", spelling_for(locales)) == words


def test_only_whole_words_change_and_they_keep_their_capital():
    text = "Gray tires, my neighbor's entire thermometer"
    assert respelt(text, Spelling.BRITISH) == "Grey tyres, my neighbour's entire thermometer"


@pytest.mark.parametrize("name", ["everyday", "phrases", "en", "en-first", "en-pictures"])
def test_each_region_has_the_same_words_in_the_same_places_and_none_twice(name):
    american, british = (built_in(name, "en", each) for each in (Spelling.AMERICAN, Spelling.BRITISH))
    assert american.words() != british.words() == [entry.word for entry in british.entries]
    assert [respelt(word, Spelling.AMERICAN) for word in british.words()] == american.words()
    assert len(set(british.words())) == len(set(built_in(name).words()))


def test_only_english_is_respelt():
    def clue(word, name, clue_language):
        return dict(entry[:2] for entry in built_in(name, clue_language, Spelling.BRITISH).entries)[word]

    assert clue("colour", "en-first", "es").endswith("el color")
    assert clue("color", "es-first", "en").endswith("colour")


def test_the_terminal_goes_by_the_environment(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "en_GB")
    main(["words", "everyday-senses"])
    assert "\ncolour\t" in capsys.readouterr().out


def test_the_daily_word_is_the_same_and_counts_as_found_under_the_other_spelling(start_in, monkeypatch):
    monkeypatch.setattr(daily, "daily_word", lambda day, code: "color")
    with start_in(Spelling.BRITISH) as game:
        game.start(daily.deal)
        assert win(game) == "colour"
    with start_in(Spelling.AMERICAN) as game:
        assert game.queries.shelves(ENGLISH)[Group.TOPICS][0].found == 1


def test_a_lap_goes_on_after_a_change_of_region(start_in):
    with start_in(Spelling.AMERICAN, source="everyday-senses") as game:
        while secret(game) not in ("color", "colorful", "gray"):
            game.new_word()
        win(game)
        lap = game.snapshot.lap
    with start_in(Spelling.BRITISH, source="everyday-senses") as game:
        assert game.snapshot.lap == lap._replace(place=lap.place + 1)


def test_a_word_that_was_missed_under_one_spelling_is_practised_under_the_other(start_in, clock):
    with start_in(Spelling.AMERICAN, source="everyday-senses") as game:
        while secret(game) != "color":
            game.new_word()
        game.give_up()
    clock.wait(days=1)
    with start_in(Spelling.BRITISH) as game:
        game.practise("everyday-senses")
        assert secret(game) == "colour"
