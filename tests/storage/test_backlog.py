"""Two windows, of which one could not save for a while."""

import pytest

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.model.report import Period
from hangman_gui.model.saving import KeptBoth
from hangman_gui.words.word_list import Entry
from tests.playing import win
from tests.storage.stores import locked, rows_of, trouble


def edit(game, list_id, *words):
    seen, _ = game.library.contents(list_id)
    assert game.library.save_unless_changed(seen, "Week", ENGLISH, list(map(Entry, words)))


def lists_of(game):
    return {info.title: game.library.open(info.id).words() for info in game.library.mine()}


def names(game):
    return [each.name for each in game.classroom.players()]


@pytest.fixture
def week(start):
    return start().library.save(None, "Week", ENGLISH, [Entry("otter")])


def test_both_edits_of_a_list_are_kept_and_the_player_is_told(start, home, week):
    late, other = start(), start()
    with locked(home):
        edit(late, week, "otter", "newt")
        edit(late, week, "otter", "newt", "toad")
    edit(other, week, "otter", "heron")
    late.refresh()
    assert lists_of(start()) == {"Week": ["otter", "newt", "toad"], "Week (2)": ["otter", "heron"]}
    assert late.snapshot.events == (KeptBoth("Week", "Week (2)"),)


@pytest.mark.parametrize("the_other_agrees", [False, True])
def test_edits_that_do_not_clash_make_no_copy(start, home, week, the_other_agrees):
    late = start()
    with locked(home):
        edit(late, week, "newt")
        edit(late, week, "toad")
    if the_other_agrees:
        edit(start(), week, "newt")
    late.refresh()
    assert (lists_of(start()), late.snapshot.events) == ({"Week": ["toad"]}, ())


def test_a_late_deletion_spares_a_list_that_was_edited_since(start, home, week):
    late = start()
    with locked(home):
        late.library.delete(week)
    edit(start(), week, "heron")
    late.refresh()
    assert lists_of(start()) == {"Week": ["heron"]}


def test_a_name_added_in_both_is_one_player_with_all_the_rounds(start, home):
    late = start()
    with locked(home):
        late.switch_to(late.classroom.player_named("ann").id)
        win(late)
    win(start(player="Ann", word="cat"))
    late.refresh()
    assert (names(late), late.snapshot.player.name, len(late.queries.records())) == (
        ["Ann", "Player 1"],
        "Ann",
        2,
    )


def test_two_players_renamed_alike_can_be_told_apart(start, home):
    late, other = start(player="Ann"), start(player="Bo")
    with locked(home):
        late.classroom.rename(late.snapshot.player, "Cy")
    other.classroom.rename(other.snapshot.player, "Cy")
    late.refresh()
    assert names(late) == ["Cy", "Cy (2)", "Player 1"]


def test_a_name_that_was_given_up_makes_a_new_player(start):
    game = start(player="Ann")
    win(game)
    game.classroom.rename(game.snapshot.player, "Bo")
    assert (start(player="Ann").queries.records(), names(game)) == ([], ["Ann", "Bo", "Player 1"])


def test_a_deleted_players_round_goes_to_nobody(start, home, week):
    late = start(player="Ann")
    ann = late.snapshot.player
    late.choose_list(week)
    with locked(home):
        win(late)
    start(player="Bo").classroom.delete(ann)
    late.refresh()
    assert (trouble(late), late.snapshot.player.name) == (None, "Bo")
    assert late.classroom.report(week, Period()).totals == {}
    for table in ("rounds", "decks", "settings"):
        assert rows_of(home, f"SELECT * FROM {table} WHERE player = '{ann.id}'") == []


def test_a_round_that_release_2_left_behind_is_in_no_report(start, home, week):
    game = start(player="Ann")
    game.choose_list(week)
    win(game)
    rows_of(home, "DELETE FROM players WHERE name = 'Ann'")
    assert start().classroom.report(week, Period()).totals == {}


@pytest.mark.parametrize("allowed", [False, True])
@pytest.mark.parametrize("under_a_lock", [False, True])
def test_a_second_window_does_not_undo_allow_help(start, home, allowed, under_a_lock):
    first = start()
    first.allow_help(not allowed)
    second = start()
    if under_a_lock:
        with locked(home):
            second.guess("a")
    first.allow_help(allowed)
    second.refresh()
    second.guess("e")
    assert (second.played.terms.help, start().played.terms.help) == (allowed, allowed)
    second.new_word()
    assert (second.played.terms.help, second.snapshot.choices.terms.help) == (allowed, allowed)


@pytest.mark.parametrize("allowed", [False, True])
def test_changing_other_terms_in_a_second_window_leaves_allow_help(start, allowed):
    first = start()
    first.allow_help(not allowed)
    second = start()
    first.allow_help(allowed)
    second.choose_terms(second.snapshot.choices.terms._replace(strict=True))
    terms = start().snapshot.choices.terms
    assert (terms.help, terms.strict, second.played.terms.help) == (allowed, True, allowed)
