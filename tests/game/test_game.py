import sqlite3
from dataclasses import replace
from itertools import islice, product

import pytest

from hangman_gui.engine import CLASSIC, STANDARD
from hangman_gui.engine.languages import ENGLISH, LANGUAGES
from hangman_gui.engine.view import Move, Outcome
from hangman_gui.game.events import Ending, GaveUp, MatchOver, Remark
from hangman_gui.game.sharing import wiktionary_address
from hangman_gui.game.statistics import statistics
from hangman_gui.game.statuses import InList, MatchScore, NextStep
from hangman_gui.game.ways import daily
from hangman_gui.model.origins import Contest
from hangman_gui.model.played import League
from hangman_gui.text.translation import available
from hangman_gui.words.difficulty import Difficulty, Grader
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.word_list import Entry
from tests.playing import choose, secret, win


def figures(game, rules=STANDARD, evil=False):
    return statistics([each for each in game.queries.records() if each.league == League(rules, evil)])


def place(game):
    return game.snapshot.status.lap[1:]


def at_the_results(game):
    return game.snapshot.view.over and game.snapshot.next_step is NextStep.LAP_RESULTS


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"word": "élève"},
        {"rules": CLASSIC},
        {"no_help": True},
        {"evil": True},
        {"source": "ru", "seed": 4},
        {"source": "fr", "strict": True},
    ],
)
def test_a_round_resumes_exactly(start, options):
    game = start(**options)
    game.guess(game.snapshot.view.alphabet.keys[-1])
    game.help()
    before, after = game.snapshot, start().snapshot
    assert after.view == before.view._replace(last=None)
    assert (after.round_id, after.terms, after.events) == (before.round_id, before.terms, (Remark.RESUMED,))


def test_a_resumed_evil_round_goes_on_dodging(start, write):
    start(source=str(write("ally beta cool deal else flew good hope ibex")), evil=True).guess("e")
    game = start()
    game.guess("o")
    assert (game.snapshot.view.spaced(), game.snapshot.clue) == ("_ O O _", "")


def test_options_last_for_one_run(start):
    win(start(rules=CLASSIC, evil=False, no_help=True))
    assert start().snapshot.view.rules.help_cost == 3


def test_the_snapshot_holds_no_secret(start):
    game = start(word="xylophone")
    game.guess("o")
    assert "xylophone" not in repr(game.snapshot)


def test_the_deck_keeps_its_place_across_starts(start, write):
    start(source=str(write("one two three four five six")))
    assert len({win(start()) for _ in range(6)}) == 6


def test_a_seed_repeats(start):
    assert win(start(seed=5)) == win(start(seed=5)) != win(start(seed=6))


def test_giving_up_a_started_round_shows_the_word_and_is_a_loss(start):
    game = start(word="cat")
    game.guess("c")
    game.new_word()
    assert game.snapshot.events == (Remark.DEALT, GaveUp("cat"))
    game.new_word()
    assert figures(game)[:2] == (1, 0)


@pytest.mark.parametrize(
    ("name", "value"),
    [("rules", CLASSIC), ("evil", True), ("difficulty", Difficulty.HARD), ("strict", True)],
)
def test_changing_a_setting_keeps_a_started_round(start, name, value):
    game = start()
    game.guess("q")
    before = game.snapshot
    choose(game, **{name: value})
    assert (game.snapshot.events[-1], game.snapshot.view.guessed) == (Remark.PARKED, "")
    game.choose_terms(before.terms)
    assert (game.snapshot.round_id, game.snapshot.view.guessed) == (before.round_id, "q")
    assert figures(game).played == 0


def test_changing_the_rules_before_a_move_keeps_the_word(start):
    game = start(source="en-food")
    word = secret(game)
    choose(game, rules=CLASSIC)
    assert (secret(game), place(game)[0], game.snapshot.view.rules.name) == (word, 1, "classic")


def test_help_turned_off_mid_round_still_resumes_and_reviews(start):
    game = start(word="planet")
    game.help()
    game.allow_help(False)
    game = start()
    assert (game.snapshot.view.guesses_left, game.snapshot.view.can_help) == (7, False)
    win(game)
    assert game.queries.reviewer()().steps[1].before.guesses_left == 7


def test_statistics_by_league(start):
    game = start(source="en-food")
    for won in (True, True, False, True):
        win(game) if won else game.give_up()
        game.new_word()
    win(start(word="tact", rules=CLASSIC))
    start(evil=True).give_up()
    game.refresh()
    found = figures(game)
    assert (found.played, found.won, found.wins_by_guesses_left) == (4, 3, {10: 3})
    assert (found.streak, found.best_streak, game.snapshot.streak) == (1, 2, 1)
    assert found.best_scores == sorted(found.best_scores, reverse=True)
    assert [
        figures(game, CLASSIC).played,
        figures(game, evil=True).played,
    ] == [1, 1]


def test_the_daily_word_has_one_try_even_after_a_reset(start, clock):
    game = start(rules=CLASSIC, evil=True)
    game.start(daily.deal)
    assert (game.snapshot.view.rules.name, game.snapshot.terms.evil) == ("standard", False)
    game.give_up()
    game.reset_statistics()
    again = start()
    again.start(daily.deal)
    assert again.snapshot.view.over
    assert figures(again).played == 0
    clock.wait(hours=15)
    again.start(daily.deal)
    assert not again.snapshot.view.over


def test_two_players_swap_keep_score_and_stay_out_of_the_statistics(start):
    game = start()
    game.start_match(Contest(("Ann", "Bo")), Entry("ice cream", "cold"))
    win(game)
    game.next_turn(Entry("кот"))
    game.give_up()
    assert start().snapshot.status == MatchScore(Contest(("Ann", "Bo")), (0, 1), guesser=0, turn=2)
    assert figures(game).played == 0


def test_a_short_list_ends_and_offers_its_missed_words(start, write):
    game = start(source=str(write("one two three four")))
    missed = set()
    for number in (1, 2, 3, 4):
        assert place(game) == (number, 4)
        missed |= {secret(game)} if number % 2 else set()
        game.give_up() if number % 2 else win(game)
        if number < 4:
            game.new_word()
    assert at_the_results(game)
    game.replay_missed()
    again = {win(game)}
    game.new_word()
    again.add(win(game))
    assert (again, place(game)[1], at_the_results(game)) == (missed, 2, True)
    game.new_word()
    assert place(game) == (1, 4)


@pytest.mark.parametrize("source", ["everyday", "en-food"])
def test_difficulty_narrows_the_deal(start, source):
    game = start(source=source)
    choose(game, difficulty=Difficulty.HARD)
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
    game.choose_list(key)
    game.guess("o")
    game.delete_list(key)
    assert win(start()) == "otter"
    assert start().snapshot.choices.list == "everyday"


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
    assert (game.snapshot.terms.evil, game.snapshot.view.can_help) == (False, True)


def test_every_waiting_round_can_be_reached(start):
    start(seed=1).guess("q")
    game = start()
    game.start_match(Contest(("Ann", "Bo")), Entry("otter"))
    game.choose_list("fr")
    assert [type(each.status) for each in game.queries.waiting()] == [MatchScore, InList]
    game.resume(game.queries.waiting()[1].round_id)
    assert game.snapshot.view.guessed == "q"


def test_a_waiting_round_comes_back_once_the_later_one_is_finished(start):
    start(rules=CLASSIC).guess("q")
    win(start(word="cat"))
    assert start().snapshot.view.guessed == "q"


def test_a_lists_results_survive_new_word_and_a_restart_and_count_skipped_words(start, write):
    game = start(source=str(write("one two six")))
    skipped = secret(game)
    game.new_word()
    win(game)
    game.new_word()
    given_up = secret(game)
    game.guess("q")
    choose(game, rules=CLASSIC)
    choose(game, rules=STANDARD)
    game.new_word()
    game = start()
    assert at_the_results(game)
    assert figures(game).played == 2
    game.replay_missed()
    assert (secret(game) in (skipped, given_up), place(game)[1]) == (True, 2)


def test_a_word_skipped_in_one_window_plays_on_in_another(start):
    one, other = start(source="en-food"), start()
    other.new_word()
    one.guess("q")
    assert not one.snapshot.view.over


def test_new_word_keeps_the_days_one_try(start):
    game = start()
    game.start(daily.deal)
    game.guess("q")
    game.new_word()
    assert (game.snapshot.events[-1], type(start().snapshot.status)) == (Remark.PARKED, InList)
    game.start(daily.deal)
    assert (game.snapshot.view.guessed, game.snapshot.view.over) == ("q", False)


def test_a_word_edited_out_of_its_list_is_not_dealt_again(start):
    game = start()
    key = game.library.save(None, "Mine", ENGLISH, [Entry("catt")])
    game.choose_list(key)
    game.guess("q")
    game.choose_list(game.library.save(key, "Mine", ENGLISH, [Entry("cat")]))
    assert (secret(game), game.snapshot.events[-1]) == ("cat", Remark.PARKED)


def test_a_move_tells_what_happened(start):
    game = start(word="at")
    told = []
    for letter in "zaat":
        game.guess(letter)
        told.append(game.snapshot.events)
    assert told == [
        (Move(Outcome.MISS, "z"),),
        (Move(Outcome.HIT, "a"),),
        (Move(Outcome.REPEAT, "a"),),
        (Move(Outcome.HIT, "t"), Ending.WON),
    ]


@pytest.mark.parametrize("missed_only", [False, True])
def test_a_resumed_short_list_goes_on_from_its_own_words(start, write, missed_only):
    game = start(source=str(write("one two")))
    game.give_up()
    game.new_word()
    game.guess("q")
    game.choose_list("everyday")
    game.resume(game.queries.waiting()[0].round_id)
    win(game)
    game.replay_missed() if missed_only else game.new_word()
    assert (secret(game) in ("one", "two"), place(game)) == (True, (1, 1 if missed_only else 2))


@pytest.mark.parametrize(
    "go_on",
    [
        lambda game: game.new_word(),
        lambda game: game.choose_list("fr"),
        lambda game: choose(game, difficulty=Difficulty.HARD),
        lambda game: game.start_match(Contest(("Ann", "Bo")), Entry("otter")),
    ],
)
def test_a_resumed_rounds_terms_stay_with_it(start, go_on):
    start(rules=CLASSIC, strict=True, no_help=True).guess("q")
    game = start()
    assert game.snapshot.terms.rules == CLASSIC
    go_on(game)
    assert (game.snapshot.view.rules, game.snapshot.terms.strict) == (STANDARD, False)


@pytest.mark.parametrize("by_the_menu", [False, True])
def test_the_daily_word_follows_allow_help(start, by_the_menu):
    game = start()
    game.start(daily.deal)
    game.guess("q")
    for allowed in (False, True):
        game.new_word()
        game.allow_help(allowed)
        game.resume(game.queries.waiting()[0].round_id) if by_the_menu else game.start(daily.deal)
        assert (game.snapshot.view.guessed, game.snapshot.view.can_help) == ("q", allowed)
    game = start(no_help=True)
    game.start(daily.deal)
    assert not game.snapshot.view.can_help


@pytest.mark.parametrize("grade", Difficulty)
@pytest.mark.parametrize("size", [1, 2, 3, 4, 7])
def test_every_short_list_reaches_its_results_at_every_difficulty(start, write, grade, size):
    game = start(source=str(write("\n".join(["one", "two", "six", "ten", "jazz", "tree", "fox"][:size]))))
    choose(game, difficulty=grade)
    total = place(game)[1]
    for number in [*range(1, total + 1), 1]:
        assert place(game) == (number, total)
        win(game)
        game.new_word()


@pytest.mark.parametrize(("code", "list_id"), [("es", "es-everyday"), ("it", "it"), ("cy", "everyday")])
def test_a_language_with_no_list(start, code, list_id):
    snapshot = start(options=ReadOptions(language=LANGUAGES[code])).snapshot
    assert (snapshot.view.alphabet.language.code, snapshot.status.list) == (code, list_id)


@pytest.mark.parametrize("leave", [lambda game: game.new_word(), lambda game: game.start(daily.deal)])
def test_leaving_a_match_between_turns_gives_its_score(start, leave):
    game = start()
    game.start_match(Contest(("Ann", "Bo")), Entry("otter"))
    win(game)
    game.next_turn(Entry("stoat"))
    assert game.snapshot.events == (Remark.DEALT,)
    game.give_up()
    leave(game)
    assert game.snapshot.events[-1] == MatchOver(
        MatchScore(Contest(("Ann", "Bo")), (0, 1), guesser=0, turn=2)
    )


def test_a_round_keeps_rules_of_its_own_and_its_times(start, clock):
    kind = replace(STANDARD, guesses=14, vowel_cost=1)
    began = clock()
    start(word="cat", rules=kind).guess("e")
    clock.wait(minutes=3)
    game = start()
    assert (game.snapshot.view.rules, game.snapshot.view.guesses_left) == (kind, 13)
    win(game)
    assert (game.played.started_at, game.played.finished_at) == (began, clock())
    assert (figures(game, kind).played, figures(game).played) == (1, 0)


def test_players_share_lists_and_nothing_else(start, write):
    first = start(source=str(write("one two six")))
    choose(first, rules=CLASSIC)
    win(first)
    first.new_word()
    first.guess("q")
    other = start(player="other")
    assert (other.snapshot.choices.list, other.snapshot.terms.rules) == ("everyday", STANDARD)
    other.choose_list(other.library.mine()[0].id)
    assert (place(other), other.queries.records(), other.queries.waiting()) == ((1, 3), [], [])


def test_the_streak_on_the_screen_is_that_of_the_statistics(start):
    game = start()
    for won in [True, False] + [True] * 205:
        win(game) if won else game.give_up()
        game.new_word()
    assert game.snapshot.streak == figures(game).streak == 205


def test_a_command_that_runs_twice_does_its_work_once(start, monkeypatch):
    def dealt_and_helped(game):
        game.new_word()
        game.help()
        return secret(game), game.snapshot.view.guessed, game.snapshot.events

    once, twice = dealt_and_helped(start(seed=7)), start(seed=7)
    database = twice._database
    attempt = database._attempt

    def undone_first(work, writes):
        database._connection.execute("BEGIN")
        work()
        database._connection.execute("ROLLBACK")
        return attempt(work, writes)

    monkeypatch.setattr(database, "_attempt", undone_first)
    assert dealt_and_helped(twice) == once


def test_a_word_dealt_again_in_another_window_still_counts_once(start):
    one, other = start(source="en-food"), start(source="en-food")
    assert win(one) == win(other)
    assert len(one.queries.records()) == 1


def test_the_missed_words_of_a_deleted_list_leave_other_decks_alone(start, write):
    game = start(source=str(write("apple")))
    game.give_up()
    game.library.delete(game.snapshot.choices.list)
    game.replay_missed()
    words = set()
    for _ in range(3):
        words.add(win(game))
        game.new_word()
    assert "apple" not in words


def test_a_list_with_no_grades_does_not_change_the_chosen_difficulty(start, write):
    choose(start(source=str(write("one two"))), difficulty=Difficulty.EASY)
    assert start().snapshot.choices.terms.difficulty is Difficulty.EASY


def test_a_past_days_word_waits_but_does_not_open_the_game(start, clock):
    game = start()
    game.start(daily.deal)
    game.guess("q")
    clock.wait(days=3)
    game = start()
    assert (type(game.snapshot.status), len(game.queries.waiting())) == (InList, 1)


def test_evil_mode_dodges_among_a_sample_from_all_over_a_very_long_list(start):
    game = start(evil=True)
    words = ["".join(letters) for letters in islice(product("abcdefghijklmnopqrst", repeat=4), 70_000)]
    game.choose_list(game.library.save(None, "Long", ENGLISH, list(map(Entry, words))))
    rivals = game.played.round.rivals.words
    assert (12_000 <= len(rivals) <= 14_001, set(rivals) <= set(words)) == (True, True)
    assert {word[0] for word in rivals} == {word[0] for word in words}


@pytest.mark.parametrize(
    ("window", "words", "code"), [("es", "de", "es"), ("es", "everyday", "en"), ("en", "de", "en")]
)
def test_the_daily_word_is_in_a_language_that_the_player_reads(start, tmp_path, clock, window, words, code):
    def deal(name):
        game = start(tmp_path / name, system_language=window, source=words)
        game.start(daily.deal)
        assert game.snapshot.view.alphabet.language.code == code
        return win(game)

    today = deal("mine")
    assert deal("yours") == today
    clock.wait(days=1)
    assert deal("mine") != today


@pytest.mark.parametrize("code", available())
def test_every_languages_daily_word_has_a_clue_and_can_be_won(start, code):
    game = start(system_language=code)
    game.start(daily.deal)
    assert (game.snapshot.view.alphabet.language.code, bool(game.snapshot.clue)) == (code, True)
    win(game)


def test_a_deal_takes_no_more_work_after_many_rounds(start, monkeypatch):
    steps = []

    def connect(*arguments, plain=sqlite3.connect, **options):
        connection = plain(*arguments, **options)
        connection.set_progress_handler(lambda: steps.append(1), 10)
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)
    game, work = start(), []
    for _ in range(600):
        game.give_up()
        steps.clear()
        game.new_word()
        work.append(len(steps))
    assert work[-1] < 1.2 * work[250]
