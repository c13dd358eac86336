"""Matches by stars. test_teams.py has those to a target, which version 1.1 began."""

import pytest

from hangman_gui.engine.rules import GENTLE, STANDARD
from hangman_gui.game.events import Remark
from hangman_gui.game.statuses import NextStep, Offer
from hangman_gui.model.origins import Contest
from hangman_gui.text.rounds import message, unfinished
from hangman_gui.text.ways import wording_of
from hangman_gui.words.shipped.pictures import split_picture
from hangman_gui.words.word_list import Entry
from tests.playing import miss, secret, win

THREE = Contest(("Ann", "Bo", "Cy"), list="everyday", words_each=1)
LOSS = 10


def play(game, contest, *misses):
    game.start_match(contest)
    for turn, count in enumerate(misses):
        if turn:
            game.new_word()
        if count == LOSS:
            game.give_up()
        else:
            miss(game, count)
            win(game)
    return game.snapshot.status


@pytest.mark.parametrize(
    ("misses", "points", "winners", "tie_break"),
    [
        ((5, 0, LOSS), (2, 3, 0), (1,), False),
        ((2, 1, 3), (3, 3, 3), (1,), True),
        ((1, 6, 1), (3, 2, 3), (0, 2), False),
        ((LOSS, LOSS, LOSS), (0, 0, 0), (0, 1, 2), False),
    ],
)
def test_a_match_always_ends(start, misses, points, winners, tie_break):
    game = start()
    score = play(game, THREE, *misses)
    assert (score.points, score.winners, score.tie_break) == (points, winners, tie_break)
    assert (start().snapshot.status, game.snapshot.next_step) == (score, NextStep.REMATCH)


def test_nobody_wins_before_each_side_has_had_its_words(start):
    game = start()
    assert play(game, THREE._replace(words_each=2), 0, LOSS, LOSS, 0, LOSS).winners == ()
    assert wording_of(game.snapshot.status).progress(game.snapshot) == "Turn 5 of 6"


def test_a_handicap_gives_gentle_rules_and_short_words_to_one_side(start):
    game, seen = start(seed=1), {0: [], 1: []}
    game.start_match(Contest(("Mum", "Tom"), list="everyday", words_each=10, easier=(1,)))
    for _ in range(20):
        seen[game.snapshot.status.guesser].append((game.snapshot.terms.rules, len(secret(game))))
        game.give_up()
        game.new_word()
    assert [
        ({rules for rules, _ in each}, max(length for _, length in each) <= 5) for each in seen.values()
    ] == [
        ({STANDARD}, False),
        ({GENTLE}, True),
    ]


@pytest.mark.parametrize("for_children", [False, True])
@pytest.mark.parametrize(("language", "words"), [("en", "everyday"), ("es", "es-everyday")])
def test_a_handicap_is_the_same_whatever_was_played_before(start, for_children, language, words):
    game = start()
    game.prefer(game.snapshot.preferences._replace(language=language))
    game.suit_children(for_children)
    game.start_match(Contest(("Mum", "Tom"), list=words, words_each=1, easier=(1,)))
    assert Offer.RULES not in game.snapshot.offers
    assert (game.snapshot.terms.rules, game.snapshot.clue_on_request) == (STANDARD, True)
    win(game)
    game.new_word()
    assert (game.snapshot.terms.rules, game.snapshot.clue_on_request) == (GENTLE, False)
    picture, translation = split_picture(game.played.entry.clue)
    assert (bool(picture), translation) == (True, "")


def test_a_match_that_waits_is_known_by_its_names(start):
    game = start()
    play(game, THREE, 0)
    game.choose_list("phrases")
    assert [unfinished(each).split(" · ")[0] for each in game.queries.waiting()] == ["Match: Ann, Bo, Cy"]


def test_children_with_no_handicap_all_keep_their_settings(start):
    game = start()
    game.suit_children(True)
    game.start_match(THREE)
    assert (game.snapshot.terms.rules, game.snapshot.clue_on_request) == (GENTLE, False)


@pytest.mark.parametrize(("entry", "misses", "kept"), [(None, 0, 0), (None, 1, 1), (Entry("otter"), 0, 1)])
def test_a_match_is_kept_only_once_something_is_in_it(start, entry, misses, kept):
    game = start()
    game.start_match(THREE._replace(list=None) if entry else THREE, entry)
    miss(game, misses)
    game.new_word()
    assert (len(game.queries.waiting()), game.snapshot.events.count(Remark.PARKED)) == (kept, kept)


def test_a_match_has_no_new_word_button(start):
    game, labels = start(), []
    for misses in ((), (0,), (0, 0, 0)):
        wording = wording_of(play(game, THREE, *misses))
        if Offer.NEW_WORD_BUTTON in game.snapshot.offers:
            labels.append(wording.new_word_label(game.snapshot))
    assert labels == ["Leave match", "Play alone"]


def test_three_sides_set_words_round_the_table(start):
    game, guessers = start(), []
    game.start_match(THREE._replace(list=None), Entry("otter"))
    for word in ("stoat", "mink", None):
        guessers.append(game.snapshot.status.guesser)
        win(game)
        if word:
            game.next_turn(Entry(word))
    assert (guessers, game.snapshot.status.winners) == ([1, 2, 0], (0, 1, 2))


def test_a_match_to_a_target_says_when_it_is_in_a_tie_break(start):
    game = start()
    assert play(game, Contest(("Ann", "Bo"), target=1, list="everyday"), 0, 0, 0).winners == ()
    assert wording_of(game.snapshot.status).progress(game.snapshot) == "Tie-break"
    game.new_word()
    game.give_up()
    assert (game.snapshot.status.winners, game.snapshot.status.contest.again().words_each) == ((0,), 1)


@pytest.mark.parametrize(
    ("phrase", "known"), [("Ice age!", True), ("a 1 otter", True), ("freind", False), ("grün", True)]
)
def test_words_of_our_lists_are_known(start, phrase, known):
    assert start(system_language="de").queries.knows(phrase) is known


@pytest.mark.parametrize("words", ["everyday", None])
def test_a_window_that_is_behind_deals_no_turn_twice(start, words):
    def go_on(game):
        game.new_word() if words else game.next_turn(Entry("stoat"))

    game = start()
    game.start_match(THREE._replace(list=words), None if words else Entry("otter"))
    win(game)
    behind = start()
    go_on(game)
    win(game)
    go_on(behind)
    assert behind.snapshot.round_id == game.snapshot.round_id


def test_a_rematch_begins_by_saying_whose_turn_it_is(start):
    game = start()
    play(game, THREE, 0, LOSS, LOSS)
    game.start_match(THREE.again())
    assert message(game.snapshot).endswith("your turn to guess.")


def test_giving_up_saves_no_guesses_for_the_tie_break(start):
    game = start()
    game.start_match(Contest(("Ann", "Bo"), list="everyday", words_each=2))
    for misses in (0, 1):
        miss(game, misses)
        win(game)
        game.new_word()
    miss(game, 10)
    game.new_word()
    game.give_up()
    assert game.snapshot.status.winners == (0,)
