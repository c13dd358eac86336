import pytest

from hangman_gui.game.events import MatchOver, Remark
from hangman_gui.game.statuses import MatchScore, NextStep
from hangman_gui.model.origins import Contest
from hangman_gui.model.report import Period
from hangman_gui.words.word_list import Entry
from tests.playing import secret, win

TEAMS = Contest(("Red", "Blue", "Gold"), target=2, list="en-food")


def test_the_first_to_the_target_wins_once_all_have_played_and_nobody_is_level(start):
    game = start()
    game.start_match(TEAMS)
    words, seen = set(), []
    for result in "wwlwwllwl":
        game = start()
        words.add(secret(game))
        win(game) if result == "w" else game.give_up()
        seen.append((game.snapshot.status.guesser, game.snapshot.status.winners))
        final = game.snapshot
        game.new_word()
    assert seen == [(turn % 3, ()) for turn in range(8)] + [(2, (1,))]
    assert (final.status.points, final.next_step, len(words)) == ((2, 3, 0), NextStep.REMATCH, 9)
    assert (
        game.queries.waiting(),
        game.queries.records(),
        game.classroom.report("en-food", Period()).words,
    ) == ([], [], [])


def test_two_players_have_a_target_too(start):
    game = start()
    game.start_match(Contest(("Ann", "Bo"), target=1), Entry("otter"))
    win(game)
    assert game.snapshot.next_step is NextStep.SET_A_WORD
    game.next_turn(Entry("heron"))
    game.give_up()
    assert game.snapshot.status.winners == (1,)


@pytest.mark.parametrize("between_turns", [False, True])
def test_a_match_that_is_left_waits_with_its_score(start, between_turns):
    game = start()
    game.start_match(TEAMS)
    win(game)
    if not between_turns:
        game.new_word()
    game.choose_list("fr")
    assert (game.snapshot.events[-1], start().snapshot.status.list) == (Remark.PARKED, "fr")
    (waiting,) = game.queries.waiting()
    game.resume(waiting.round_id)
    assert game.snapshot.status == MatchScore(TEAMS, (1, 0, 0), guesser=1, turn=2)


@pytest.mark.parametrize("between_turns", [False, True])
def test_a_match_that_is_ended_gives_its_score_and_does_not_wait(start, between_turns):
    game = start()
    game.start_match(TEAMS)
    win(game)
    if not between_turns:
        game.new_word()
    game.end_match()
    assert (type(game.snapshot.events[-1]), game.snapshot.events[-1].score.points) == (MatchOver, (1, 0, 0))
    assert game.queries.waiting() == []
