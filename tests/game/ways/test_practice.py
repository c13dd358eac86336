import subprocess
import sys
from random import Random

import pytest

from hangman_gui.engine.languages import ENGLISH, LANGUAGES
from hangman_gui.engine.rules import GENTLE
from hangman_gui.game.due import Due
from hangman_gui.game.events import Remark
from hangman_gui.game.reversing import other_way
from hangman_gui.game.shelves import Group
from hangman_gui.game.statuses import NextStep
from hangman_gui.words.shipped.catalogue import built_in
from hangman_gui.words.word_list import Entry
from tests.playing import choose, secret, win

WORDS = built_in("everyday-animals").words()[:30]


def with_list(game, words):
    game.choose_list(game.library.save(None, "Mine", ENGLISH, [Entry(word) for word in words]))
    return game


def practise(game, misses=lambda word: False):
    """One lap. Returns its words."""
    game.practise(game.snapshot.choices.list)
    words = []
    while Remark.NOTHING_TO_PRACTISE not in game.snapshot.events:
        words.append(secret(game))
        game.give_up() if misses(words[-1]) else win(game)
        if game.snapshot.next_step is NextStep.LAP_RESULTS:
            break
        game.new_word()
    return words


def counts(game):
    (card,) = game.queries.shelves(ENGLISH)[Group.MINE]
    return card.due, card.learnt


def on_the_last_guess(game):
    wrong = (key for key in "bcdfghjklmnpqsvwxz" if key not in secret(game))
    while game.snapshot.view.guesses_left > 1:
        game.guess(next(wrong))
    win(game)


def with_help(game):
    game.help()
    win(game)


def days_it_returns(game, clock, play, days=61):
    """Practises every morning, and plays the one word of the list like this whenever it is due."""
    returns = []
    for day in range(days):
        game.practise(game.snapshot.choices.list)
        if Remark.NOTHING_TO_PRACTISE not in game.snapshot.events:
            returns.append(day)
            play(game)
        clock.wait(days=1)
    return returns


def test_a_word_that_is_known_returns_ever_later_and_is_learnt(start, clock):
    game = with_list(start(), ["otter"])
    assert (days_it_returns(game, clock, win), counts(game)) == ([0, 2, 13, 59], (0, 1))


@pytest.mark.parametrize("play", [on_the_last_guess, with_help])
def test_shaky_wins_bring_it_back_sooner_and_never_make_it_learnt(start, clock, play):
    game = with_list(start(), ["otter"])
    returns = days_it_returns(game, clock, play)
    assert (returns[:2], len(returns) > 8, counts(game)) == ([0, 1], True, (0, 0))


def test_a_missed_word_returns_after_ten_minutes_and_then_the_next_day(start, clock):
    game = with_list(start(), ["otter"])
    game.give_up()
    clock.wait(minutes=9)
    assert counts(game) == (0, 0)
    clock.wait(minutes=1)
    assert counts(game) == (1, 0)
    assert days_it_returns(game, clock, win, days=3)[:2] == [0, 1]


def test_a_miss_undoes_a_learnt_word(start, clock):
    game = with_list(start(), ["otter"])
    days_it_returns(game, clock, win, days=30)
    assert counts(game) == (0, 1)
    game.choose_list(game.snapshot.choices.list)
    game.give_up()
    clock.wait(minutes=10)
    assert (counts(game), practise(game), counts(game)) == ((1, 0), ["otter"], (0, 0))


def test_winning_it_again_and_again_in_one_day_proves_nothing(start, clock):
    game = with_list(start(), ["otter"])
    for _ in range(30):
        win(game)
        game.new_word()
        clock.wait(minutes=5)
    clock.wait(days=2)
    assert counts(game) == (1, 0)


@pytest.mark.parametrize("found_at", ["23:57", "03:57", "12:00"])
def test_a_word_that_was_found_is_not_due_again_when_the_date_changes(start, clock, found_at):
    hour, minute = map(int, found_at.split(":"))
    clock.now = clock.now.replace(hour=hour, minute=minute)
    game = with_list(start(), ["otter"])
    on_the_last_guess(game)
    clock.wait(hours=11)
    assert counts(game) == (0, 0)
    clock.wait(hours=6)
    assert counts(game) == (1, 0)


def test_the_words_that_are_due_are_counted_over_the_lists_that_still_have_them(start, clock):
    game = start()
    ids = []
    for words in (WORDS[:3], WORDS[3:5], WORDS[5:6]):
        practise(with_list(game, words), misses=lambda _: True)
        ids.append(game.snapshot.choices.list)
    assert game.queries.due() == Due()
    clock.wait(minutes=10)
    assert game.queries.due() == Due(6, ids[2])
    game.delete_list(ids[2])
    game.library.save(ids[1], "Mine", ENGLISH, [Entry(WORDS[3])])
    assert game.queries.due() == Due(4, ids[0])


def test_someone_who_only_plays_is_not_told_to_practise(start, clock):
    game = start()
    win(game)
    game.new_word()
    game.give_up()
    missed = secret(game)
    clock.wait(days=30)
    assert game.queries.due() == Due()
    assert [card.due for card in game.queries.shelves(ENGLISH)[Group.DUE]] == [1]
    assert practise(game)[0] == missed
    clock.wait(days=30)
    assert game.queries.due() == Due(10, "everyday")


def test_another_windows_rounds_count_at_once(start, clock):
    game = with_list(start(), ["otter"])
    game.give_up()
    clock.wait(hours=1)
    assert counts(game) == (1, 0)
    practise(start())
    assert counts(game) == (0, 0)


def test_rounds_that_a_repair_took_away_count_no_more(start, clock):
    game = with_list(start(), ["otter"])
    game.give_up()
    clock.wait(hours=1)
    assert counts(game) == (1, 0)
    game._database.write("DELETE FROM rounds")
    assert counts(game) == (0, 0)


def test_the_scheduler_is_not_loaded_to_start_the_game(start, home):
    with_list(start(), ["otter"]).give_up()
    script = """
import sys
from pathlib import Path
import hangman_gui.qt.app
from hangman_gui.game.game import Game, Request
game = Game(Path(sys.argv[1]), Request())
print("fsrs" in sys.modules)
game.queries.due()
print("fsrs" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script, home]).split() == [b"False", b"True"]


def test_ten_words_those_due_first_and_it_resumes(start, clock):
    game = with_list(start(), WORDS)
    first = practise(game, misses=lambda word: word in WORDS[::2])
    missed = set(first) & set(WORDS[::2])
    clock.wait(hours=1)
    assert counts(game) == (len(missed), 0)
    game.practise(game.snapshot.choices.list)
    game.guess("q")
    second = practise(start())
    assert (len(set(first)), len(set(second)), set(second[: len(missed)])) == (10, 10, missed)
    assert set(second) & set(first) == missed


def test_it_survives_edits_a_wrong_clock_and_a_year_away(start, clock):
    game = with_list(start(), WORDS[:14])
    list_id = game.snapshot.choices.list
    clock.wait(days=3650)
    for _ in range(14):
        game.give_up()
        game.new_word()
    clock.wait(days=-3650)
    game.library.save(list_id, "Mine", ENGLISH, [Entry(word.upper()) for word in reversed(WORDS[2:14])])
    assert counts(game) == (12, 0)
    assert (len(practise(game)), counts(game)) == (10, (2, 0))
    clock.wait(days=365)
    assert (counts(game), len(practise(game)), counts(game)[0]) == ((12, 0), 10, 2)


def test_a_forgetful_learner_has_learnt_every_word_after_some_months(start, clock):
    game, chance, seen = with_list(start(seed=1), WORDS), Random(1), {}
    for _ in range(100):
        for word in practise(game, misses=lambda word: chance.random() < 0.7 ** (1 + 2 * seen.get(word, 0))):
            seen[word] = seen.get(word, 0) + 1
        clock.wait(days=chance.choice([1, 2, 3]))
    practise(game)
    assert counts(game) == counts(start()) == (0, len(WORDS))
    assert min(seen.values()) >= 3


def test_it_is_each_players_own(start, clock):
    with_list(start(player="Ann"), ["otter"]).give_up()
    clock.wait(hours=1)
    assert (counts(start(player="Ann")), counts(start(player="Bo"))) == ((1, 0), (0, 0))
    bo = start(player="Bo")
    bo.choose_list(bo.library.mine()[0].id)
    win(bo)
    assert (counts(start(player="Ann")), counts(bo)) == ((1, 0), (0, 0))


def test_a_list_of_pairs_plays_the_other_way_round(start):
    game = start()
    list_id = game.library.save(None, "Mine", LANGUAGES["en"], [Entry("cat", "кошка")])
    definitions = game.library.save(None, "Long", ENGLISH, [Entry("cat", "It purrs. " * 9)])
    assert [game.queries.can_reverse(each) for each in (list_id, definitions, "everyday")] == [
        True,
        False,
        False,
    ]
    game.choose_list(other_way(list_id))
    game = start()
    assert (game.snapshot.clue, game.snapshot.view.alphabet.language.code, win(game)) == (
        "cat",
        "ru",
        "кошка",
    )
    game.library.delete(list_id)
    game.new_word()
    assert game.snapshot.events[-1] is Remark.LIST_GONE


def test_a_lap_goes_on_after_a_restart_between_words_and_takes_new_rules(start):
    game = with_list(start(), WORDS)
    game.practise(game.snapshot.choices.list)
    win(game)
    game = start()
    game.new_word()
    word = secret(game)
    choose(game, rules=GENTLE)
    assert (game.snapshot.status.lap[1:], secret(game), game.snapshot.view.rules) == ((2, 10), word, GENTLE)


def test_a_due_word_is_found_after_its_list_is_edited(start, clock):
    game = with_list(start(), WORDS[:3])
    missed, list_id = practise(game, misses=lambda word: True), game.snapshot.choices.list
    game.library.save(list_id, "Mine", ENGLISH, [Entry(word) for word in (WORDS[3], *WORDS[:2])])
    clock.wait(minutes=10)
    assert practise(game) == [*(word for word in missed if word != WORDS[2]), WORDS[3]]


def test_more_practice_begins_with_the_words_just_missed(start):
    game = with_list(start(), WORDS)
    first = practise(game, misses=lambda word: True)
    assert sorted(practise(game)) == sorted(first)
    assert not set(practise(game)) & set(first)
