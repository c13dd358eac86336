from random import Random

import pytest

from hangman_gui.engine.languages import ENGLISH, LANGUAGES
from hangman_gui.engine.rules import GENTLE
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


@pytest.mark.parametrize("how", ["give_up", "help"])
def test_a_word_returns_that_day_and_then_after_1_3_7_and_21(start, clock, how):
    game = with_list(start(), ["otter"])
    getattr(game, how)()
    if how == "help":
        win(game)
    assert practise(game) == []
    clock.wait(minutes=10)
    days = []
    for day in range(90):
        days += [day] * len(practise(start()))
        clock.wait(days=1)
    assert (days, counts(game)) == ([0, 1, 4, 11, 32], (0, 1))


def test_a_miss_starts_it_again_and_an_early_find_does_not_hurry_it(start, clock):
    game = with_list(start(), ["otter"])
    game.give_up()
    days = []
    for day in range(12):
        clock.wait(days=1)
        days += [day] * len(practise(game, misses=lambda _: day == 4))  # noqa: B023
        if day == 2:
            game.choose_list(game.snapshot.choices.list)
            win(game)
    assert days == [0, 1, 4, 5, 6, 9]


def test_ten_words_those_due_first_and_it_resumes(start, clock):
    game = with_list(start(), WORDS)
    first = practise(game, misses=lambda word: word in WORDS[::2])
    missed = set(first) & set(WORDS[::2])
    clock.wait(hours=1)
    assert counts(game) == (len(missed), 10 - len(missed))
    game.practise(game.snapshot.choices.list)
    game.guess("q")
    second = practise(start())
    assert (len(set(first)), len(set(second)), set(second[: len(missed)])) == (10, 10, missed)
    assert set(second) & set(first) == missed


def test_it_survives_edits_a_wrong_clock_and_a_year_away(start, clock):
    game = with_list(start(), WORDS[:14])
    list_id = game.snapshot.choices.list
    clock.wait(days=3650)
    while practise(game, misses=lambda _: True):
        pass
    clock.wait(days=-3650)
    game.library.save(list_id, "Mine", ENGLISH, [Entry(word.upper()) for word in reversed(WORDS[2:14])])
    assert counts(game) == (12, 0)
    assert (len(practise(game)), counts(game)) == (10, (2, 0))
    clock.wait(days=365)
    assert (counts(game), len(practise(game)), counts(game)) == ((12, 0), 10, (2, 0))


def test_a_forgetful_learner_has_learnt_every_word_after_some_months(start, clock):
    game, chance, seen = with_list(start(seed=1), WORDS), Random(1), {}
    for _ in range(150):
        for word in practise(game, misses=lambda word: chance.random() < 0.7 ** (1 + 2 * seen.get(word, 0))):
            seen[word] = seen.get(word, 0) + 1
        clock.wait(days=chance.choice([1, 1, 2]))
    assert counts(game) == (0, len(WORDS))
    assert (min(seen.values()), max(seen.values()) >= 6) == (1, True)


def test_it_is_each_players_own(start, clock):
    with_list(start(player="Ann"), ["otter"]).give_up()
    clock.wait(hours=1)
    assert (counts(start(player="Ann")), counts(start(player="Bo"))) == ((1, 0), (0, 0))
    bo = start(player="Bo")
    bo.choose_list(bo.library.mine()[0].id)
    win(bo)
    assert (counts(start(player="Ann")), counts(bo)) == ((1, 0), (0, 1))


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
