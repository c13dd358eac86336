"""The picker's cards, and the work that they and practice take, counted in SQLite's steps."""

import pytest

from hangman_gui.engine.languages import ENGLISH, LANGUAGES
from hangman_gui.game.shelves import Group, first_choices
from hangman_gui.game.ways import run
from hangman_gui.words.word_list import Entry
from tests.playing import win


def test_a_word_found_in_a_run_counts_on_its_card(start):
    game = start()
    game.start(run.deal)
    win(game)
    card = game.queries.shelves(ENGLISH)[Group.TOPICS][0]
    assert (card.found, card.stars) == (1, 3)


@pytest.mark.parametrize("code", ["en", "es", "it"])
def test_the_first_ten_cards_each_have_their_own_picture(start, code):
    cards = first_choices(start(system_language=code).queries.shelves(LANGUAGES[code]))
    assert len({card.picture for card in cards}) == 10
    assert "Picture words" in [card.title for card in cards]


def steps_of(game, work):
    steps, connection = [], game._database._connection
    connection.set_progress_handler(lambda: steps.append(1), 100)
    work()
    connection.set_progress_handler(None, 0)
    return len(steps)


def test_twice_the_lists_and_wins_take_twice_the_work(start):
    game, work = start(), []
    for _ in range(2):
        for number in range(40):
            game.choose_list(game.library.save(None, f"Week {number}", ENGLISH, [Entry("at"), Entry("on")]))
            win(game)
        work.append(steps_of(game, lambda: game.queries.shelves(ENGLISH)))
    assert work[1] < 2.3 * work[0]


def test_a_long_list_is_read_neither_for_its_card_nor_for_practice(start, clock):
    game = start()
    entries = [Entry(f"word {number}") for number in range(30_000)]
    list_id = game.library.save(None, "Long", ENGLISH, entries)
    assert game.library.words(list_id) == [each.word for each in entries]
    reading_it = steps_of(game, lambda: game.library.words(list_id))
    game.practise(list_id)
    win(game)
    game.new_word()
    game.give_up()
    missed = game.played.entry
    game.choose_list("everyday")
    clock.wait(minutes=10)

    assert steps_of(game, lambda: game.queries.shelves(ENGLISH)) < reading_it / 10
    (card,) = game.queries.shelves(ENGLISH)[Group.MINE]
    assert (card.size, card.found, card.due, card.learnt) == (30_000, 1, 1, 0)
    assert steps_of(game, lambda: game.practise(list_id)) < reading_it / 10
    assert game.played.entry == missed
