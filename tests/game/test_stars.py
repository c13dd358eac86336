from datetime import timedelta
from functools import partial

import pytest

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.engine.rules import GENTLE
from hangman_gui.game.events import Remark
from hangman_gui.game.shelves import Group
from hangman_gui.game.statistics import next_milestone
from hangman_gui.game.ways import daily, run
from hangman_gui.model.preferences import Clues
from hangman_gui.text.ways import wording_of
from tests.playing import miss, prefer, secret, win


@pytest.mark.parametrize(
    ("rules", "misses", "stars"), [(None, 4, 3), (None, 5, 2), (GENTLE, 5, 3), (GENTLE, 6, 2)]
)
def test_three_stars_need_over_half_of_the_guesses(start, rules, misses, stars):
    game = start(word="tact", rules=rules)
    miss(game, misses)
    assert game.snapshot.stars == stars
    win(game)
    assert (game.snapshot.stars, game.queries.records()[0].stars) == (stars, stars)


def test_help_costs_a_star_and_a_loss_all(start):
    game = start(word="planet")
    game.help()
    assert game.snapshot.stars == 2
    game.give_up()
    assert game.snapshot.stars == 0


def test_asking_for_the_clue_is_stored_and_costs_no_guess(start):
    game, other = start(), start()
    game.ask_for_the_clue()
    other.guess("e")
    for each in (other, start()):
        assert (each.snapshot.stars, each.snapshot.clue_on_request) == (1, False)
    assert game.snapshot.view.guesses_left == 10


def test_leaving_the_daily_word_does_not_undo_asking(start):
    game = start()
    game.start(daily.deal)
    game.ask_for_the_clue()
    game.new_word()
    game.start(daily.deal)
    assert game.snapshot.stars == 1


def test_a_clue_that_shows_anyway_or_is_not_there_is_free(start, write):
    for request, remark in (
        ({"source": str(write("otter\tswims\n"))}, Remark.CLUE_IS_SHOWING),
        ({"word": "tact"}, Remark.NO_CLUE),
    ):
        game = start(**request)
        game.ask_for_the_clue()
        assert (game.snapshot.events, game.snapshot.stars) == ((remark,), 3)


@pytest.mark.parametrize(("window", "waits"), [("it", True), ("en", False)])
def test_a_picture_waits_only_for_someone_who_speaks_the_language(start, window, waits):
    assert start(source="it", system_language=window).snapshot.clue_on_request is waits


def test_the_daily_clue_is_never_free(start):
    game = start()
    prefer(game, clues=Clues.ALWAYS)
    game.start(daily.deal)
    assert game.snapshot.clue_on_request


def test_a_win_with_the_clue_keeps_both_streaks_as_they_are(start, clock):
    game, seen = start(), []
    for asks in (False, True, False):
        clock.wait(days=1)
        game.start(daily.deal)
        if asks:
            game.ask_for_the_clue()
        win(game)
        seen.append((game.snapshot.streak, game.snapshot.today.streak))
    assert seen == [(1, 1), (1, 1), (2, 2)]


def test_a_card_counts_each_words_best_stars(start, write):
    game = start(source=str(write("otter\n")))
    for misses in (0, 6):
        miss(game, misses)
        win(game)
        game.new_word()
    (card,) = game.queries.shelves(ENGLISH)[Group.MINE]
    assert (card.found, card.stars) == (1, 3)


@pytest.mark.parametrize("on_its_day", ["", "opened", "begun"])
def test_a_past_day_has_its_own_word_and_mends_no_streak(start, tmp_path, clock, on_its_day):
    game, on_time = start(), start(tmp_path / "other")
    for each in (on_time, game) if on_its_day else (on_time,):
        each.start(daily.deal)
    if on_its_day == "begun":
        game.guess("e")
        game.new_word()
    clock.wait(days=1)
    game.start(partial(daily.deal, day=clock.now.date() - timedelta(days=1)))
    assert win(game) == secret(on_time)
    game.start(daily.deal)
    win(game)
    assert (game.snapshot.today.streak, game.snapshot.streak, len(game.queries.daily_results())) == (1, 1, 2)


def test_the_copied_result_tells_of_the_clue_and_help(start):
    game = start()
    game.start(daily.deal)
    game.ask_for_the_clue()
    game.help()
    game.solve(secret(game))
    assert wording_of(game.snapshot.status).result_to_copy(game.snapshot).splitlines() == [
        "Hangman #452 ★☆☆",
        "🟨🎯",
        "Won with 7 guesses left · with the clue · with Help",
    ]


def test_milestones_never_run_out():
    assert [next_milestone(days) for days in (0, 3, 10, 200, 365)] == [3, 7, 14, 365, 730]


@pytest.mark.parametrize(("misses", "stars"), [(0, 3), (1, 1)])
def test_a_setting_that_uncovers_the_clue_after_a_guess_is_asking_for_it(start, misses, stars):
    game = start()
    miss(game, misses)
    prefer(game, clues=Clues.ALWAYS)
    assert (game.snapshot.clue_on_request, game.snapshot.stars, start().snapshot.stars) == (
        False,
        stars,
        stars,
    )


@pytest.mark.parametrize(("window", "waits"), [("it", True), ("en", False)])
def test_a_run_hides_its_clues_or_shows_them_as_it_did_at_first(start, window, waits):
    game = start(source="it", system_language=window)
    game.start(run.deal)
    prefer(game, clue_language="fr")
    assert game.snapshot.clue_on_request is waits
