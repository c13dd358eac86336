"""What each way to play says of itself, and that nothing else decides it."""

import pkgutil

import pytest

from hangman_gui.bundled import bundled
from hangman_gui.engine.rules import CLASSIC
from hangman_gui.game import ways
from hangman_gui.game.events import Remark
from hangman_gui.game.ways import daily
from hangman_gui.game.ways.from_list import FromList
from hangman_gui.game.ways.given import Given
from hangman_gui.game.ways.practice import Practice
from hangman_gui.model.origins import Contest
from hangman_gui.model.report import Period
from hangman_gui.text.ways import wording_of
from hangman_gui.words.word_list import Entry
from tests.playing import choose, secret, win

WORDS = "otter\nbadger\nweasel\nferret\n"
OPENINGS = {
    "list": lambda game: None,
    "evil": lambda game: choose(game, evil=True),
    "practice": lambda game: game.practise(game.snapshot.choices.list),
    "daily": lambda game: game.start(daily.deal),
    "two players": lambda game: game.start_match(Contest(("Ann", "Bo")), Entry("otter")),
    "teams": lambda game: game.start_match(Contest(("Red", "Blue"), list=game.snapshot.choices.list)),
}


@pytest.fixture
def game(start, write):
    return start(source=str(write(WORDS)))


def due(game, clock):
    clock.wait(days=1)
    cards = [
        card
        for shelf in game.queries.shelves(game.snapshot.view.alphabet.language).values()
        for card in shelf
    ]
    return max(card.due for card in cards)


def test_every_module_of_a_way_is_registered():
    modules = {each.name for each in pkgutil.iter_modules(ways.__path__)} - {"way"}
    registered = {way.__module__.rpartition(".")[2] for way in ways.WAYS.values()}
    assert registered == modules, "add the way to WAYS in game/ways/__init__.py"
    assert len(ways.ORIGIN_TYPES) == len(ways.WAYS), "two ways have the same kind"


@pytest.mark.parametrize("way", OPENINGS)
def test_every_way_has_a_title(game, way):
    OPENINGS[way](game)
    assert wording_of(game.snapshot.status).heading(game.snapshot)


def test_origins_are_values_of_their_own_kind():
    assert Given()
    assert Practice("a", "A", "", 1) != FromList("a", "A", "", 1)


@pytest.mark.parametrize("way", OPENINGS)
def test_spell_it_says_no_secret_of_another_way(game, way):
    choose(game, spell=True)
    OPENINGS[way](game)
    is_spelt = way in ("list", "evil", "practice")
    assert (bool(game.snapshot.spelling), secret(game) in game.snapshot.to_say.lower()) == (
        is_spelt,
        is_spelt,
    )


@pytest.mark.parametrize("way", OPENINGS)
def test_only_a_players_own_honest_rounds_are_reported_and_practised(game, clock, way):
    list_id = game.snapshot.choices.list
    OPENINGS[way](game)
    game.give_up()
    expected = 1 if way in ("list", "practice") else 0
    assert (len(game.classroom.report(list_id, Period()).words), due(game, clock)) == (expected, expected)


def test_the_way_in_the_contributors_guide_works_and_stays_out_of_reports(start, write, clock, monkeypatch):
    toy = {}
    exec(bundled("docs/contributing.md").read_text("utf-8").split("```python")[1].split("```")[0], toy)
    monkeypatch.setitem(ways.WAYS, toy["LongWord"], toy["LongWay"])
    monkeypatch.setitem(ways.ORIGIN_TYPES, "long", toy["LongWord"])
    game = start(source=str(write(WORDS)))
    game.start(toy["deal"])
    assert game.snapshot.events == (Remark.NOTHING_TO_DEAL,)
    game.choose_list("everyday")
    game.start(toy["deal"])
    game.give_up()
    choose(game, rules=CLASSIC)
    game = start()
    assert (game.snapshot.status.number, game.snapshot.clue_on_request, len(secret(game)) >= 9) == (
        2,
        True,
        True,
    )
    assert (game.classroom.reports(), due(game, clock)) == ({}, 0)


def test_practice_begins_with_the_least_sure_word(game, clock):
    list_id = game.snapshot.choices.list
    found_again = secret(game)
    game.give_up()
    clock.wait(hours=1)
    game.practise(list_id)
    assert win(game) == found_again
    game.new_word()
    never_found = secret(game)
    game.give_up()
    clock.wait(days=2)
    game.practise(list_id)
    assert secret(game) == never_found


def test_a_player_deleted_between_two_turns_takes_the_match_with_them(start):
    game = start(player="Ann")
    game.start_match(Contest(("Ann", "Bo")), Entry("otter"))
    game.give_up()
    other = start(player="Cy")
    other.classroom.delete(game.snapshot.player)
    game.refresh()
    game.next_turn(Entry("badger"))
    assert (game.snapshot.player.name, game.snapshot.scoreboard) == ("Cy", None)
