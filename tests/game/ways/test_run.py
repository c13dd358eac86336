import random
import statistics

import pytest

from hangman_gui.engine.rules import CLASSIC, STANDARD
from hangman_gui.game.events import Remark
from hangman_gui.game.statuses import NextStep
from hangman_gui.game.ways import daily, run
from hangman_gui.model.preferences import Clues
from hangman_gui.text.ways import wording_of
from hangman_gui.words.difficulty import Grader
from hangman_gui.words.shipped.catalogue import EVERYDAY, built_in
from tests.playing import choose, miss, prefer, secret, win


@pytest.fixture
def game(start):
    game = start()
    game.start(run.deal)
    return game


@pytest.mark.parametrize(
    ("misses", "clue", "stars", "carried"),
    [(0, False, 3, 10), (5, False, 2, 9), (9, False, 2, 5), (5, True, 1, 8)],
)
def test_guesses_carry_over_and_a_win_gives_some_back(game, start, misses, clue, stars, carried):
    miss(game, misses)
    if clue:
        game.ask_for_the_clue()
    win(game)
    assert game.snapshot.stars == stars
    game.new_word()
    assert (game.snapshot.status.number, game.snapshot.view.guesses_left) == (2, carried)
    miss(game, 1)
    resumed = start().snapshot
    assert (resumed.status.number, resumed.view.guesses_left, resumed.view.rules) == (
        2,
        carried - 1,
        STANDARD,
    )


def test_the_first_loss_ends_it_and_the_best_is_kept_for_each_list(game):
    for _ in range(3):
        win(game)
        game.new_word()
    miss(game, 10)
    ended = game.snapshot
    assert (ended.status.found, ended.status.stars, ended.status.is_over, ended.next_step) == (
        3,
        9,
        True,
        NextStep.NEW_RUN,
    )
    game.start(run.deal)
    assert (game.snapshot.status.number, game.snapshot.status.best) == (1, 3)
    game.choose_list("everyday-animals")
    game.start(run.deal)
    assert (game.snapshot.status.best, game.queries.records(), game.queries.waiting()) == (0, [], [])


def test_no_word_can_be_skipped(game):
    assert game.snapshot.new_word_gives_up
    game.new_word()
    assert game.snapshot.status.is_over


def test_clues_run_out_whatever_the_players_setting(game):
    prefer(game, clues=Clues.ALWAYS)
    for left in (3, 2, 1):
        assert (game.snapshot.clues_left, game.snapshot.clue_on_request) == (left, True)
        game.ask_for_the_clue()
        game.ask_for_the_clue()
        win(game)
        game.new_word()
    game.ask_for_the_clue()
    assert (game.snapshot.events, game.snapshot.clue_on_request, game.snapshot.stars) == (
        (Remark.NO_CLUES_LEFT,),
        True,
        3,
    )


def test_it_keeps_the_standard_rules(start):
    game = start()
    choose(game, rules=CLASSIC, evil=True)
    game.start(run.deal)
    assert (game.snapshot.terms.rules, game.snapshot.terms.evil) == (STANDARD, False)


def test_it_waits_between_two_words_too(game, start):
    win(game)
    assert start().snapshot.status.found == 1
    game.start(daily.deal)
    assert [each.status.number for each in game.queries.waiting()] == [2]
    game.start(run.deal)
    assert game.snapshot.status.number == 2


def test_two_windows_deal_the_next_word_once(game, start):
    win(game)
    other = start()
    game.new_word()
    other.new_word()
    assert other.snapshot.round_id == game.snapshot.round_id


def test_a_short_list_is_dealt_once_and_ends_the_run(start, write):
    game = start(source=str(write("otter\nbadger\nweasel\n")))
    game.start(run.deal)
    found = [win(game)]
    while not game.snapshot.status.is_over:
        game.new_word()
        found.append(win(game))
    assert (sorted(found), secret(game)) == (["badger", "otter", "weasel"], found[-1])


def test_the_words_grow_harder():
    words, chance = built_in(EVERYDAY), random.Random(1)
    grader = Grader(words)
    costs = [
        statistics.mean(
            grader.cost(words.entries[run.choose_a_word(words, number, (), chance)].word) for _ in range(5)
        )
        for number in (1, 8, 16, 25)
    ]
    assert costs == sorted(set(costs))


def test_review_starts_from_the_guesses_that_were_carried_over(game):
    miss(game, 9)
    win(game)
    game.new_word()
    miss(game, 2)
    game.give_up()
    reviewed = game.queries.reviewer()()
    assert [step.before.guesses_left for step in reviewed.steps] == [5, 4]
    assert reviewed.coach.guesses_left <= 5


def test_a_start_with_another_list_does_not_lose_a_run_between_two_words(game, start):
    win(game)
    start(source="everyday-animals").guess("e")
    again = start(source=EVERYDAY)
    again.start(run.deal)
    assert again.snapshot.status.number == 2


def test_going_back_to_a_run_chooses_its_list_for_the_next(game):
    miss(game, 1)
    game.choose_list("everyday-animals")
    game.resume(game.queries.waiting()[0].round_id)
    game.give_up()
    game.start(run.deal)
    assert game.snapshot.list_id == EVERYDAY


@pytest.mark.parametrize(
    ("deleted", "heading"), [(False, "You found the whole list!"), (True, "The run is over")]
)
def test_a_deleted_list_is_not_called_found(start, write, deleted, heading):
    game = start(source=str(write("otter\nbadger\n")))
    game.start(run.deal)
    if deleted:
        game.delete_list(game.snapshot.list_id)
    else:
        win(game)
        game.new_word()
    win(game)
    assert wording_of(game.snapshot.status).summary(game.snapshot).heading == heading


def test_a_window_that_is_behind_does_not_call_a_lost_run_kept(game, start):
    win(game)
    other = start()
    game.new_word()
    game.give_up()
    other.start(daily.deal)
    assert Remark.PARKED not in other.snapshot.events
