import json

import pytest

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.engine.rules import GENTLE, STANDARD
from hangman_gui.importing.class_list import names_in
from hangman_gui.model.lists import as_a_test
from hangman_gui.model.report import Period, Tally
from hangman_gui.model.terms import Choices, Terms
from hangman_gui.terminal.commands import main
from hangman_gui.text.reports import mark
from hangman_gui.words.word_list import Entry
from tests.game.test_senders import results
from tests.playing import choose, win


def answered(name, signature, word="otter", **how):
    sent = results(name, signature, word=word)
    return sent._replace(answers=(sent.answers[0]._replace(**how),))


@pytest.mark.parametrize(
    ("tally", "shown"),
    [
        (Tally(1, 1), "✓"),
        (Tally(1, 1, misses=9), "9"),
        (Tally(1, 1, 1, misses=2), "2!"),
        (Tally(1, 1, untold=1), "•"),
        (Tally(1, 0, misses=7), "×"),
        (Tally(3, 2, misses=5), "2/3 (5)"),
        (Tally(2, 2, untold=2), "2/2 (?)"),
    ],
)
def test_only_a_flawless_word_gets_a_tick(tally, shown):
    assert mark(tally) == shown


def test_a_total_counts_neither_second_tries_nor_words_left_out(start):
    game = start()
    game.library.save("mine:1", "Week", ENGLISH, [Entry("otter"), Entry("heron"), Entry("newt")])
    game.classroom.add_players(["Ann", "Bo", "Cy"], Choices())
    game.classroom.take_in(
        answered("Ann", "a", found=False, wrote="oter"),
        answered("Ann", "a"),
        answered("Ann", "a", "newt", misses=9),
    )
    game.classroom.take_in(answered("Bo", "b"))
    report = game.classroom.report("mine:1", Period())
    assert report.by_player == {"Ann": (1, 3, (3, 2, 0, 9, 0, ("oter",))), "Bo": (1, 3, Tally(1, 1))}
    assert (report.absent, report.missed_words) == (["Cy"], ["otter"])


@pytest.mark.parametrize(
    "spellings", [("Paris", "paris", "PARIS"), ("İzmir", "izmir", "İZMİR"), ("Irak", "ırak", "IRAK")]
)
def test_a_word_whose_case_was_corrected_stays_one_row(start, spellings):
    game = start()
    game.library.save("mine:1", "Week", ENGLISH, [Entry(spellings[0])])
    game.classroom.take_in(*(answered("Ann", "a", each) for each in spellings))
    assert game.classroom.report("mine:1", Period()).totals == {spellings[0]: Tally(3, 3)}


def test_the_command_gives_misses_and_what_was_written_in_json_only(start, home, monkeypatch, capsys):
    game = start(player="Ann", word="tact")
    for letter in "zqtac":
        game.guess(letter)
    game.classroom.take_in(
        answered("Bo", "b", found=False, wrote="oter"), answered("Bo", "b", found=False, wrote="=o,t")
    )
    monkeypatch.setenv("HANGMAN_HOME", str(home))
    main(["report", "--json"])
    ann, bo = map(json.loads, capsys.readouterr().out.splitlines())
    assert (ann["misses"], ann["wrote"], bo["found"], sorted(bo["wrote"])) == (2, [], 0, ["=o,t", "oter"])
    main(["report"])
    assert {line.count("\t") for line in capsys.readouterr().out.splitlines()} == {5}


@pytest.mark.parametrize(("terms", "rules"), [(None, STANDARD), (Terms(GENTLE), GENTLE)])
def test_a_list_given_to_the_class_comes_before_a_round_left_open_once(start, terms, rules):
    game = start()
    teacher, (ann,) = game.snapshot.player, game.classroom.add_players(["Ann"], Choices()).players
    game.switch_to(ann.id)
    game.guess("e")
    left = game.snapshot.round_id
    game.switch_to(teacher.id)
    game.classroom.give(game.library.save("mine:1", "Week", ENGLISH, [Entry("otter")]), terms)
    game.switch_to(ann.id)
    assert (game.snapshot.list_id, game.snapshot.terms.rules) == ("mine:1", rules)
    game.resume(left)
    assert start().snapshot.round_id == left


@pytest.mark.parametrize(
    "pasted",
    [
        "Name\nAnn Lee\nBo Roy",
        "Name, Ann Lee, Bo Roy",
        "PUPILS:\n1. Ann Lee\n2. Bo Roy",
        "No.\tFirst name\tSurname\tEmail\n1\tAnn\tLee\tann@example.org\n2\tBo\tRoy",
        '"Nom";"Classe"\n"Ann Lee";"CE1"\n"Bo Roy";"CE1"',
        "氏名\nAnn Lee\nBo Roy",
    ],
)
def test_a_header_makes_no_pupil(pasted):
    assert names_in(pasted) == ["Ann Lee", "Bo Roy"]


def test_spelling_on_this_computer_is_reported_apart_except_by_the_command(start):
    game = start(player="Ann")
    game.choose_list(game.library.save("mine:1", "Week", ENGLISH, [Entry("otter")]))
    win(game)
    choose(game, spell=True)
    game.write("oter")
    classroom = game.classroom
    assert {each: classroom.report(each, Period()).totals for each in classroom.lists_with_results()} == {
        "mine:1": {"otter": Tally(1, 1)},
        as_a_test("mine:1"): {"otter": Tally(1, wrote=("oter",))},
    }
    assert classroom.reports()["mine:1"].totals == {"otter": Tally(2, 1, wrote=("oter",))}


def test_nobody_owes_results_for_a_list_that_was_not_given_out(start):
    game = start()
    game.classroom.add_players(["Ann"], Choices())
    game.choose_list(game.library.save("mine:1", "Week", ENGLISH, [Entry("otter")]))
    win(game)
    assert game.classroom.report("mine:1", Period()).absent == []
    game.classroom.give("mine:1", None)
    assert game.classroom.report("mine:1", Period()).absent == ["Ann"]


@pytest.mark.parametrize("tried_a_test", [False, True])
def test_homework_saved_from_a_copy_that_was_tried_out_is_reported_with_its_list(start, tried_a_test):
    teacher = start()
    teacher.choose_list(teacher.library.save("mine:week", "Week 1", ENGLISH, [Entry("otter")]))
    first, second = Terms(spell=tried_a_test), Terms(spell=not tried_a_test)
    wanted = teacher.queries.homework(second).assignment.list
    teacher.start_homework(teacher.queries.homework(first), "Teacher")
    teacher.classroom.take_in(results("Ann", "a" * 24, teacher.queries.homework(second).assignment.list))
    assert list(teacher.classroom.lists_with_results()) == [wanted]
    assert teacher.classroom.report(wanted, Period()).players == ["Ann"]
