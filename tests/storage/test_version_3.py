"""Files that release 1.2 wrote. They must open in every later release, so never make them again."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.engine.rules import GENTLE
from hangman_gui.game import homework_files
from hangman_gui.model.homework import Assignment, Homework, Look
from hangman_gui.model.origins import Contest
from hangman_gui.model.report import Period, Tally
from hangman_gui.model.terms import Terms
from hangman_gui.words.word_list import Entry
from tests.storage.stores import install

HERE = Path(__file__).parent
LIST = "mine:f29e50b2b25009f6"
ENTRIES = (
    Entry("élève", "pupil", "École", "l’… (m.)"),
    Entry("forêt", "forest", "Nature", "la …"),
    Entry("cœur", "heart"),
    Entry("pomme de terre", "potato"),
)


@pytest.fixture
def start(start, home):
    install(HERE / "version-3-every-round.sqlite3", home)
    return start


def test_a_run_and_a_match_stand_where_they_stood(start):
    score = start(player="teams").snapshot.status
    assert score.contest == Contest(("Red", "Blue", "Green"), 0, 60, LIST, 2, easier=(1,))
    assert score.points == (3, 0, 0)
    status = start(player="run").snapshot.status
    assert (status.list, status.number, status.best) == ("everyday", 1, 2)


def test_each_player_keeps_their_settings(start):
    child = start(player="child").snapshot
    assert (child.preferences.for_children, child.scene, child.choices.terms.rules) == (
        True,
        "flower",
        GENTLE,
    )
    speller = start(player="spell it").snapshot
    assert (speller.preferences.for_children, speller.choices.terms.spell) == (False, True)


def test_the_homework_file_is_the_one_that_was_begun(start):
    homework = homework_files.read(HERE / "version-2.hangman")
    assert homework == Homework(
        Assignment(LIST, "Semaine 2", Terms(GENTLE, help=False, spell=True), Look("snowman", True)),
        LANGUAGES["fr"],
        ENTRIES,
    )
    game = start(player="homework")
    in_play = game.snapshot.round_id
    game.start_homework(homework, "homework")
    assert (game.snapshot.round_id, game.snapshot.scene) == (in_play, "snowman")
    assert tuple(game.library.contents(LIST)[1]) == ENTRIES


def test_the_result_file_is_the_one_that_was_handed_in(start):
    result = homework_files.read(HERE / "version-2.hangman-result")
    assert (*result[:3], result.signature) == (LIST, "Semaine 2", "Zoé", "e1814ce32046f656eec6adfc")
    assert [(each.word, each.found, each.misses, each.wrote) for each in result.answers] == [
        ("élève", True, 0, ""),
        ("forêt", False, 0, "forett"),
        ("pomme de terre", True, 0, ""),
        ("cœur", True, 0, ""),
    ]
    assert result.answers[0].finished_at == datetime(2027, 1, 4, 9, 10, 58, tzinfo=UTC)
    classroom = start().classroom
    assert classroom.take_in(result) == [0]
    assert [each.player for each in classroom.senders()] == [classroom.player_named("Zoé").id]
    assert "Zoé" in classroom.report(LIST, Period()).players


def test_a_spelling_tests_files_carry_its_own_id_and_reach_its_own_report(start):
    test = f"{LIST}~test"
    assert homework_files.read(HERE / "version-2-test.hangman") == Homework(
        Assignment(test, "Semaine 2", Terms(spell=True), Look("gallows", False)), LANGUAGES["fr"], ENTRIES
    )
    classroom = start().classroom
    assert classroom.take_in(homework_files.read(HERE / "version-2-test.hangman-result")) == [4]
    assert classroom.lists_with_results()[test] == "Semaine 2"
    report = classroom.report(test, Period())
    assert (report.test, {word: row["Noé"] for word, row in report.tallies.items()}) == (
        True,
        {each.word: Tally(1, 1) for each in ENTRIES} | {"forêt": Tally(1, wrote=("la foret",))},
    )
    assert "Noé" not in classroom.report(LIST, Period()).players
