"""Each result belongs to one child."""

from contextlib import closing
from datetime import UTC, datetime
from itertools import count

import pytest

from hangman_gui.game.game import Game
from hangman_gui.game.request import Request
from hangman_gui.model.homework import Answer, HandIn
from hangman_gui.model.report import Period
from hangman_gui.model.senders import likeliest
from hangman_gui.model.terms import Choices
from tests.game.test_homework import WEEK

_rounds = count()


def results(name, signature, week="mine:1", word="otter"):
    """With no signature, as a file of version 1 gives them."""
    answer = Answer(f"round {next(_rounds)}", word, True, False, datetime.now(UTC), 0 if signature else None)
    return HandIn(week, "Week", name, (answer,), signature)


@pytest.fixture
def class_of(start):
    def make(*names):
        classroom = start().classroom
        classroom.add_players(list(names), Choices())
        return classroom

    return make


def columns(classroom, week="mine:1"):
    return classroom.report(week, Period()).players


def unsettled(classroom):
    return [each.name for each in classroom.senders() if not each.settled]


def answer(classroom, sender, name):
    player = name and classroom.player_named(name).id
    classroom.settle([sender._replace(player=player, settled=True)], [], Choices())


def test_a_signature_is_one_childs_for_good_and_no_namesakes(tmp_path):
    def signature(computer, homework, name="Ann"):
        with closing(Game(tmp_path / computer, Request())) as game:
            game.start_homework(homework, name)
            game.give_up()
            return game.queries.hand_in(game.snapshot.list_id).signature

    next_week = WEEK._replace(assignment=WEEK.assignment._replace(list="mine:next"))
    first = signature("home", WEEK)
    assert signature("home", next_week) == first
    assert first not in (signature("next door", WEEK), signature("home", WEEK, "Bo"))


@pytest.mark.parametrize(
    ("written", "listed"),
    [("zoe", "Zoé"), ("LUKASZ", "Łukasz"), ("Ann Lee", "Lee, Ann"), ("ελενη", "Ελένη"), ("oneil", "O’Neil")],
)
def test_case_accents_and_order_are_forgiven(class_of, written, listed):
    classroom = class_of(listed, "Bo")
    classroom.take_in(results(written, "a"))
    assert (columns(classroom), unsettled(classroom)) == ([listed], [])


@pytest.mark.parametrize(
    ("written", "names", "suggested"),
    [
        ("Ann", ["Ann Lee", "Ann Roy"], None),
        ("Ann", ["Ann", "Ann Roy"], None),
        ("Zoe", ["Zoé", "Zoë"], None),
        ("Ann", ["Ann Lee", "Bo"], "Ann Lee"),
        ("Sofia", ["Sofya", "Bo"], "Sofya"),
        ("रमा", ["राम"], None),
        ("Cy", ["Ann", "Bo"], None),
    ],
)
def test_no_match_or_several_is_a_question(class_of, written, names, suggested):
    classroom = class_of(*names)
    classroom.take_in(results(written, "a"))
    (sender,) = classroom.senders()
    player = likeliest(sender, [sender], classroom.pupils())
    assert (sender.settled, player and player.name) == (False, suggested)
    assert sorted(classroom.report("mine:1", Period()).absent) == sorted(names)


@pytest.mark.parametrize("signatures", [("a", "b"), ("", ""), ("a", "")])
@pytest.mark.parametrize("together", [True, False])
def test_two_children_of_one_name_never_share_a_column(class_of, signatures, together):
    classroom, files = class_of("Ann"), [results("Ann", each) for each in signatures]
    for pile in [files] if together else [[each] for each in files]:
        classroom.take_in(*pile)
    assert (len(columns(classroom)), len(unsettled(classroom))) == (2, 2 if together else 1)


def test_the_answer_is_remembered_and_can_be_changed(class_of):
    classroom = class_of("Ann Lee", "Ann Roy")
    classroom.take_in(results("Ann", "a"), results("Ann", "b"))
    for sender, name in zip(classroom.senders(), ("Ann Lee", "Ann Roy"), strict=True):
        answer(classroom, sender, name)
    classroom.take_in(results("Ann", "b", "mine:2"))
    assert (columns(classroom, "mine:2"), unsettled(classroom)) == (["Ann Roy"], [])
    answer(classroom, classroom.senders()[1], None)
    assert (columns(classroom), columns(classroom, "mine:2")) == (["Ann", "Ann Lee"], ["Ann"])


def test_for_files_of_version_1_the_answer_is_remembered_by_name(class_of):
    classroom = class_of("Robert")
    classroom.take_in(results("Bobby", ""))
    answer(classroom, classroom.senders()[0], "Robert")
    classroom.take_in(results("bobby", "", "mine:2"))
    assert columns(classroom, "mine:2") == ["Robert"]


def test_rounds_sent_again_after_an_upgrade_stay_one_childs_and_gain_their_misses(class_of):
    classroom, old = class_of("Robert"), results("Bobby", "")
    classroom.take_in(old)
    answer(classroom, classroom.senders()[0], "Robert")
    classroom.take_in(old._replace(signature="a", answers=(old.answers[0]._replace(misses=4),)), old)
    assert classroom.report("mine:1", Period()).tallies["otter"] == {"Robert": (1, 1, 0, 4, 0, ())}


def test_renaming_or_deleting_a_player_never_takes_anothers_results(class_of):
    classroom = class_of("Ann", "Cy")
    classroom.take_in(results("Ann", "a"), results("Bo", "b"))
    classroom.rename(classroom.player_named("Cy"), "Bo")
    classroom.take_in(results("Ann", "a"))
    assert columns(classroom) == ["Ann", "Bo (2)"]
    classroom.delete(classroom.player_named("Bo"))
    assert columns(classroom) == ["Ann", "Bo"]
    classroom.delete(classroom.player_named("Ann"))
    assert columns(classroom) == ["Bo"]


def test_a_class_list_that_comes_later_is_matched_and_newcomers_keep_apart(class_of):
    classroom = class_of()
    classroom.take_in(results("zoe", "z"), results("Ann", "a"), results("Ann", "b"))
    classroom.add_players(["Zoé"], Choices())
    assert unsettled(classroom) == ["Ann", "Ann"]
    classroom.settle([], classroom.senders()[1:], Choices())
    assert columns(classroom) == [each.name for each in classroom.pupils()] == ["Ann", "Ann (2)", "Zoé"]


def test_two_children_whom_release_2_had_merged_are_parted_when_they_send_again(class_of):
    classroom, files = class_of("Ann"), [results("Ann", ""), results("Ann", "")]
    classroom.take_in(files[0]._replace(answers=files[0].answers + files[1].answers))
    for old, signature in zip(files, "ab", strict=True):
        classroom.take_in(old._replace(signature=signature, answers=(old.answers[0]._replace(misses=0),)))
    assert (columns(classroom), unsettled(classroom)) == (["Ann", "Ann (2)"], ["Ann"])


def test_a_player_who_is_renamed_for_another_child_does_not_send_as_the_first(start, tmp_path):
    teacher = start().classroom
    teacher.add_players(["Ann", "Bo"], Choices())
    with closing(Game(tmp_path / "laptop", Request())) as game:
        for name, week in (("Ann", "mine:1"), ("Bo", "mine:2")):
            game.classroom.rename(game.snapshot.player, name)
            game.start_homework(WEEK._replace(assignment=WEEK.assignment._replace(list=week)), name)
            game.give_up()
            teacher.take_in(game.queries.hand_in(game.snapshot.list_id))
    assert (columns(teacher), columns(teacher, "mine:2")) == (["Ann"], ["Bo"])
