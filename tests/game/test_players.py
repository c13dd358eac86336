from datetime import timedelta

import pytest

from hangman_gui.engine import CLASSIC, STANDARD
from hangman_gui.game.ways import daily
from hangman_gui.importing.class_list import names_in
from hangman_gui.model.players import MOST_PLAYERS, BadName, NameFault, told_apart
from hangman_gui.model.report import Period, Tally
from tests.playing import choose, secret, win
from tests.storage.stores import rows_of


def test_each_has_their_own_round_rules_and_streaks(start):
    game = start(player="Ann")
    choose(game, rules=CLASSIC)
    game.start(daily.deal)
    win(game)
    game.new_word()
    game.guess("q")
    ann = game.snapshot
    bo = start(player="Bo").snapshot
    assert (bo.view.guessed, bo.terms.rules, bo.today.played, bo.today.streak) == ("", STANDARD, False, 0)
    assert start().snapshot.player.name == "Bo"
    again = start(player=" aNN ").snapshot
    assert (again.round_id, again.choices, again.today.streak) == (ann.round_id, ann.choices, 1)


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Ann", ["Ann"]),
        ("Ann, Bo;Cy", ["Ann", "Bo", "Cy"]),
        ("1. Ann Lee\r\n\r\n2) Bo\n- Cy\n", ["Ann Lee", "Bo", "Cy"]),
        ("Lee, Ann\nWu, Bo", ["Lee, Ann", "Wu, Bo"]),
        ("1\tAnn\tLee\n2\tعلي\tحسن", ["Ann Lee", "علي حسن"]),
    ],
)
def test_a_class_list(pasted, names):
    assert names_in(pasted) == names


def test_namesakes_get_numbers_that_nobody_in_the_list_has():
    assert told_apart(["Sam", "Bo", "sam", "Sam (2)", "Sam"]) == [
        "Sam",
        "Bo",
        "sam (3)",
        "Sam (2)",
        "Sam (4)",
    ]


def test_a_class_starts_with_the_teachers_choices_and_refusals_are_named(start):
    game = start(source="fr-food")
    choose(game, rules=CLASSIC)
    names = ["Ann", "ANN", "x" * 41, *(f"P{number}" for number in range(MOST_PLAYERS - 1))]
    added, refused = game.classroom.add_players(names, game.snapshot.choices)
    assert [fault for _, fault in refused] == [NameFault.TAKEN, NameFault.UNUSABLE, NameFault.NO_ROOM]
    game.switch_to(added[0].id)
    assert (game.snapshot.status.list, game.snapshot.terms.rules) == ("fr-food", CLASSIC)
    with pytest.raises(BadName):
        game.classroom.rename(added[0], "p1")


def test_a_deleted_player_leaves_nothing_and_their_window_goes_to_another(start, home):
    theirs = start(player="Ann", evil=True)
    choose(theirs, rules=CLASSIC)
    theirs.guess("q")
    ann = theirs.snapshot.player
    classroom = start(player="Bo").classroom
    classroom.delete(ann)
    theirs.guess("z")
    assert (theirs.snapshot.player.name, theirs.snapshot.view.guessed) == ("Bo", "")
    for table in ("rounds", "decks", "settings"):
        assert rows_of(home, f"SELECT * FROM {table} WHERE player = '{ann.id}'") == []
    assert rows_of(home, "SELECT * FROM rivals") == []
    for player in classroom.players():
        classroom.delete(player)
    assert len(classroom.players()) == 1


def test_a_report_puts_the_hardest_word_first_and_keeps_to_its_period(start, write, clock):
    path = str(write("otter heron newt"))
    for name, misses, helped in (("Bo", "otter", "newt"), ("Ann", "otter", "")):
        game = start(source=path, player=name)
        for _ in range(3):
            if secret(game) == helped:
                game.help()
            game.give_up() if secret(game) == misses else win(game)
            game.new_word()
        game.reset_statistics()
        clock.wait(days=1)
    list_id = game.snapshot.choices.list
    report = game.classroom.report(list_id, Period())
    assert (report.players, report.words) == (["Ann", "Bo"], ["otter", "newt", "heron"])
    assert report.tallies["newt"] == {"Ann": Tally(1, 1, 0), "Bo": Tally(1, 1, 1)}
    moment = clock() - timedelta(days=1)
    periods = Period(start=moment), Period(end=moment)
    assert [game.classroom.report(list_id, each).players for each in periods] == [["Ann"], ["Bo"]]
