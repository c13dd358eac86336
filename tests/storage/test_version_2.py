"""Files that release 1.1 wrote. They must open in every later release, so never make them again."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.engine.rules import GENTLE
from hangman_gui.game import homework_files
from hangman_gui.game.statuses import MatchScore, Purpose
from hangman_gui.model.homework import Assignment, Homework
from hangman_gui.model.origins import Contest
from hangman_gui.model.played import FIRST_PLAYER, DayResult
from hangman_gui.model.preferences import Clues, KeyOrder, Palette, Preferences
from hangman_gui.model.report import Period
from hangman_gui.model.terms import Terms
from hangman_gui.words.word_list import Entry
from tests.playing import win
from tests.storage.stores import install, repairs, rows_of

HERE = Path(__file__).parent
LIST = "mine:547cbae9da1ff9ac"
ENTRIES = (
    Entry("élève", "pupil", "École", "l’… (m.)"),
    Entry("forêt", "forest", "Nature", "la …"),
    Entry("cœur", "heart"),
)


@pytest.fixture
def game(start, home):
    install(HERE / "version-2.sqlite3", home)
    opened = start()
    opened.check_store()
    opened.refresh()
    assert (repairs(opened), opened.snapshot.not_saving, list(home.glob("damaged*"))) == ([], None, [])
    return opened


def test_it_opens_on_the_last_players_homework(game):
    shown = game.snapshot
    assert (shown.player.name, shown.status.purpose) == ("Ελένη", Purpose.HOMEWORK)
    assert (shown.view.spaced(), shown.view.guesses_left, shown.view.can_help) == ("f _ _ _ _", 11, False)
    assert shown.preferences == Preferences(
        "el", "es", Clues.ALWAYS, False, True, Palette.DARK, "snowman", KeyOrder.QWERTZ, False
    )
    words = []
    for _ in range(2):
        words.append(win(game))
        game.new_word()
    assert words == ["forêt", "cœur"]


def test_lists_results_and_the_report(game):
    assert tuple(game.library.contents(LIST)[1]) == ENTRIES
    report = game.classroom.report(
        LIST, Period(datetime(2026, 12, 20, tzinfo=UTC), datetime(2026, 12, 21, tzinfo=UTC))
    )
    assert report.players == ["Teacher", "Zoé", "Ελένη"]
    assert {word: each[:3] for word, each in report.totals.items()} == {
        "forêt": (2, 0, 0),
        "élève": (3, 3, 0),
        "cœur": (2, 2, 0),
    }
    game.switch_to(FIRST_PLAYER)
    scores = [(each.entry.word, each.score) for each in game.queries.records()]
    assert scores == [("tact", 39), ("biscuit", 55), ("cœur", 44), ("forêt", None), ("élève", 39)]
    assert {day.isoformat(): result for day, result in game.queries.daily_results().items()} == {
        "2026-12-20": DayResult(stars=3, late=False)
    }


def test_every_kind_of_unfinished_round_goes_on(game):
    game.switch_to(FIRST_PLAYER)
    assert (game.snapshot.status.contest.names, game.snapshot.view.spaced()) == (("Ann", "Bo"), "गा _")
    custom, evil, practice, backwards, teams = waiting = game.queries.waiting()
    assert [(each.view.spaced(), each.view.guesses_left) for each in waiting] == [
        ("_ _ G _", 11),
        ("_ _ _ _ _ _", 8),
        ("F _ _ _ _", 11),
        ("F _ _ _ _ _", 11),
        ("F _ _ _ _", 11),
    ]
    assert (custom.terms.rules.guesses, custom.terms.rules.vowel_cost, evil.terms.evil) == (15, 1, True)
    assert practice.status.purpose is Purpose.PRACTICE
    assert teams.status == MatchScore(
        Contest(("Red", "Blue", "Green"), 3, 60, LIST), (1, 0, 0), guesser=1, turn=2
    )
    for each, word in ((custom, "sign"), (practice, "forêt"), (backwards, "forest"), (teams, "forêt")):
        game.resume(each.round_id)
        assert win(game) == word
    game.resume(evil.round_id)
    assert len(game.played.round.rivals.words) > 100


def test_the_homework_file_is_the_one_that_was_begun(game):
    homework = homework_files.read(HERE / "version-1.hangman")
    assert homework == Homework(
        Assignment(LIST, "Semaine 1", Terms(GENTLE, help=False)), LANGUAGES["fr"], ENTRIES
    )
    in_play = game.snapshot.round_id
    game.start_homework(homework, "Ελένη")
    assert game.snapshot.round_id == in_play


def test_the_result_file_is_the_one_that_was_handed_in(game):
    result = homework_files.read(HERE / "version-1.hangman-result")
    assert result[:3] == (LIST, "Semaine 1", "Zoé")
    assert [each[1:4] for each in result.answers] == [
        ("forêt", False, False),
        ("élève", True, False),
        ("cœur", True, False),
    ]
    assert result.answers[0].finished_at == datetime(2026, 12, 20, 9, 0, 11, tzinfo=UTC)
    assert game.classroom.take_in(result) == [0]


def test_results_stay_with_the_player_whose_name_they_bore(start, home):
    install(HERE / "version-2.sqlite3", home)
    rows_of(home, "UPDATE handed_in SET pupil = 'ΕΛΈΝΗ'")
    classroom = start().classroom
    assert [each.player for each in classroom.senders()] == [classroom.player_named("Ελένη").id]
    assert classroom.report(LIST, Period()).players == ["Teacher", "Ελένη"]
