from datetime import date

import pytest

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.reviewing import review_of
from hangman_gui.game.sharing import wiktionary_address
from hangman_gui.game.snapshot import Note
from hangman_gui.game.statistics import statistics
from hangman_gui.words.difficulty import Difficulty, Grader
from hangman_gui.words.word_list import Entry
from tests.playing import secret, win

DAY = date(2027, 3, 28)


def figures(game, rules="standard", evil=False, list_key=None):
    return statistics(game.rounds.records(), rules, evil, list_key)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"word": "élève"},
        {"rules": "classic"},
        {"no_help": True},
        {"evil": True},
        {"source": "ru", "seed": 4},
        {"source": "fr", "strict": True},
    ],
)
def test_a_round_resumes_exactly(start, options):
    game = start(**options)
    game.guess(game.snapshot().view.alphabet.keys[-1])
    game.help()
    before, after = game.snapshot(), start().snapshot()
    assert after.view == before.view._replace(last=None)
    assert (after.round_id, after.settings, after.note) == (before.round_id, before.settings, Note.RESUMED)


def test_a_resumed_evil_round_goes_on_dodging(start, write):
    start(source=str(write("ally beta cool deal else flew good hope ibex")), evil=True).guess("e")
    game = start()
    game.guess("o")
    assert (game.snapshot().view.spaced(), game.snapshot().clue) == ("_ O O _", "")


def test_options_last_for_one_run(start):
    win(start(rules="classic", evil=False, no_help=True))
    assert start().snapshot().view.rules.help_cost == 3


def test_the_snapshot_holds_no_secret(start):
    game = start(word="xylophone")
    game.guess("o")
    assert "xylophone" not in repr(game.snapshot())


def test_the_deck_keeps_its_place_across_starts(start, write):
    start(source=str(write("one two three four five six")))
    assert len({win(start()) for _ in range(6)}) == 6


def test_a_seed_repeats(start):
    assert win(start(seed=5)) == win(start(seed=5)) != win(start(seed=6))


def test_giving_up_a_started_round_shows_the_word_and_is_a_loss(start):
    game = start(word="cat")
    game.guess("c")
    game.new_word()
    assert (game.snapshot().note, game.snapshot().given_up_word) == (Note.GAVE_UP, "cat")
    game.new_word()
    assert figures(game)[:2] == (1, 0)


@pytest.mark.parametrize(
    ("name", "value"),
    [("rules", "classic"), ("list", "fr"), ("evil", True), ("difficulty", "hard"), ("strict", True)],
)
def test_changing_a_setting_keeps_a_started_round(start, name, value):
    game = start()
    game.guess("q")
    before = game.snapshot()
    game.change(name, value)
    assert (game.snapshot().note, game.snapshot().view.guessed) == (Note.PARKED, "")
    game.change(name, getattr(before.settings, name))
    assert (game.snapshot().round_id, game.snapshot().view.guessed) == (before.round_id, "q")
    assert figures(game).played == 0


def test_changing_the_rules_before_a_move_keeps_the_word(start):
    game = start(source="en-food")
    word = secret(game)
    game.change("rules", "classic")
    assert (secret(game), game.snapshot().number, game.snapshot().view.rules.name) == (word, 1, "classic")


def test_help_turned_off_mid_round_still_resumes_and_reviews(start):
    game = start(word="planet")
    game.help()
    game.change("help", False)
    game = start()
    assert (game.snapshot().view.guesses_left, game.snapshot().view.can_help) == (7, False)
    win(game)
    assert review_of(game.saved, game.library).steps[1].before.guesses_left == 7


def test_statistics_by_rules_and_list(start):
    game = start(source="en-food")
    for won in (True, True, False, True):
        win(game) if won else game.give_up()
        game.new_word()
    win(start(word="tact", rules="classic"))
    start(evil=True).give_up()
    found = figures(game)
    assert (found.played, found.won, found.wins_by_guesses_left) == (4, 3, {10: 3})
    assert (found.streak, found.best_streak, game.snapshot().streak) == (1, 2, 1)
    assert found.best_scores == sorted(found.best_scores, reverse=True)
    assert [
        figures(game, "classic").played,
        figures(game, evil=True).played,
        figures(game, list_key="fr").played,
    ] == [1, 1, 0]


def test_the_daily_word_has_one_try_even_after_a_reset(start):
    game = start(rules="classic", evil=True)
    game.play_daily(DAY)
    assert (game.snapshot().view.rules.name, game.snapshot().evil) == ("standard", False)
    game.give_up()
    game.reset_statistics()
    again = start()
    again.play_daily(DAY)
    assert again.snapshot().view.over
    assert figures(again).played == 0
    again.play_daily(date(2027, 3, 29))
    assert not again.snapshot().view.over


def test_two_players_swap_keep_score_and_stay_out_of_the_statistics(start):
    game = start()
    game.play_duel(Entry("ice cream", "cold"), ("Ann", "Bo"), continuing=False)
    win(game)
    game.play_duel(Entry("кот"), ("Ann", "Bo"), continuing=True)
    game.give_up()
    assert start().snapshot().duel == (("Ann", "Bo"), (0, 1), 0)
    assert figures(game).played == 0


def test_a_short_list_ends_and_offers_its_missed_words(start, write):
    game = start(source=str(write("one two three four")))
    missed = set()
    for number in (1, 2, 3, 4):
        assert (game.snapshot().number, game.snapshot().total) == (number, 4)
        missed |= {secret(game)} if number % 2 else set()
        game.give_up() if number % 2 else win(game)
        if number < 4:
            game.new_word()
    assert game.snapshot().ends_the_list
    game.replay_missed()
    again = {win(game)}
    game.new_word()
    again.add(win(game))
    assert (again, game.snapshot().total, game.snapshot().ends_the_list) == (missed, 2, True)
    game.new_word()
    assert (game.snapshot().number, game.snapshot().total) == (1, 4)


@pytest.mark.parametrize("source", ["everyday", "en-food"])
def test_difficulty_narrows_the_deal(start, source):
    game = start(source=source)
    game.change("difficulty", "hard")
    grader = Grader(game.library.open(source))
    for _ in range(30):
        assert grader.grade(secret(game)) is Difficulty.HARD
        game.new_word()


def test_a_list_outlives_its_file_and_follows_its_edits(start, write):
    path = write("otter")
    start(source=str(path))
    assert secret(start(source=str(write("heron\n\n")))) == "heron"
    path.unlink()
    game = start()
    assert (secret(game), len(game.library.mine())) == ("heron", 1)


def test_a_deleted_list_gives_way_without_losing_its_round(start):
    game = start()
    key = game.library.save(None, "Mine", ENGLISH, [Entry("otter")])
    game.change("list", key)
    game.guess("o")
    game.library.delete(key)
    game.lists_changed()
    assert win(start()) == "otter"
    assert start().settings.list == "everyday"


def test_saving_under_a_taken_name_overwrites_nothing(start):
    library = start().library
    for word in ("one", "two"):
        library.save(None, "x'); DROP TABLE lists; --", ENGLISH, [Entry(word)])
    assert [info.title[-3:] for info in library.mine()] == [" --", "(2)"]


def test_a_word_stays_text_in_a_link():
    assert wiktionary_address("ça & #?", "French").endswith("?search=%C3%A7a%20%26%20%23%3F#French")


def test_options_leave_with_the_round_that_they_started(start):
    start(evil=True, no_help=True).guess("q")
    game = start()
    game.new_word()
    assert (game.snapshot().evil, game.snapshot().view.can_help) == (False, True)


def test_every_waiting_round_can_be_reached(start):
    start(seed=1).guess("q")
    game = start()
    game.play_duel(Entry("otter"), ("Ann", "Bo"), continuing=False)
    game.change("list", "fr")
    assert [each.kind for each in game.waiting()] == ["duel", "list"]
    game.resume(game.waiting()[1].id)
    assert game.snapshot().view.guessed == "q"


def test_a_waiting_round_comes_back_once_the_later_one_is_finished(start):
    start(rules="classic").guess("q")
    win(start(word="cat"))
    assert start().snapshot().view.guessed == "q"


def test_a_lists_results_survive_new_word_and_a_restart_and_count_skipped_words(start, write):
    game = start(source=str(write("one two six")))
    skipped = secret(game)
    game.new_word()
    win(game)
    game.new_word()
    given_up = secret(game)
    game.guess("q")
    game.change("rules", "classic")
    game.change("rules", "standard")
    game.new_word()
    game = start()
    assert game.snapshot().ends_the_list
    assert figures(game).played == 2
    game.replay_missed()
    assert (secret(game) in (skipped, given_up), game.snapshot().total) == (True, 2)


def test_a_word_skipped_in_one_window_plays_on_in_another(start):
    one, other = start(source="en-food"), start()
    other.new_word()
    one.guess("q")
    assert not one.snapshot().view.over


def test_new_word_keeps_the_days_one_try(start):
    game = start()
    game.play_daily(DAY)
    game.guess("q")
    game.new_word()
    assert (game.snapshot().note, start().snapshot().kind) == (Note.PARKED, "list")
    game.play_daily(DAY)
    assert (game.snapshot().view.guessed, game.snapshot().view.over) == ("q", False)


def test_a_word_edited_out_of_its_list_is_not_dealt_again(start):
    game = start()
    key = game.library.save(None, "Mine", ENGLISH, [Entry("catt")])
    game.change("list", key)
    game.guess("q")
    game.change("list", game.library.save(key, "Mine", ENGLISH, [Entry("cat")]))
    assert (secret(game), game.snapshot().note) == ("cat", Note.PARKED)
