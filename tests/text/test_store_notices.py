from datetime import UTC, datetime
from pathlib import Path

import pytest

from hangman_gui.model.saving import KeptBoth, Loss, Part, Repair
from hangman_gui.text import notices

OLD = Path("damaged-1.sqlite3")


def said(event):
    """Without the marks that isolate a title's direction."""
    return "".join(char for char in notices.about(event) if char.isprintable())


def test_lost_results_and_names_are_named_with_what_to_do():
    assert said(Repair(OLD, lost_answers=(Loss("Week 1", 60),), lost_names=2)) == (
        "Your saved game was damaged, and has been repaired. “Week 1” lost 60 handed-in answers. "
        "2 players’ names were lost. "
        "If pupils sent you result files, open them again: no answer counts twice. "
        "In Players, add anyone who is missing, and rename anyone shown as “?”. "
        "The old file is damaged-1.sqlite3"
    )


@pytest.mark.parametrize(
    ("backup_time", "words"),
    [(None, "There was no backup"), (datetime(2027, 3, 1, 9, 5, tzinfo=UTC), "at 09:05 was used")],
)
def test_losses_that_cannot_be_counted_are_named_too(backup_time, words):
    text = said(Repair(None, backup_time, in_doubt=frozenset({Part.PLAYERS, Part.RESULTS})))
    for expected in ("empty or missing", words, "gone: handed-in results, players’ names.", "result files"):
        assert expected in text


@pytest.mark.parametrize("part", Part)
def test_nothing_was_lost_is_said_only_when_it_is_so(part):
    assert "Nothing was lost." in said(Repair(OLD))
    assert "may be gone" in said(Repair(OLD, in_doubt=frozenset({part})))


def test_only_a_few_lists_are_named():
    text = said(Repair(OLD, lost_words=tuple(Loss(title, 1) for title in "ABCDE")))
    assert "“C” lost 1 word. 2 more lists lost words." in text


def test_the_other_windows_version_of_a_list_can_be_found():
    assert said(KeptBoth("Week", "Week (2)")).endswith("in My lists as “Week (2)”.")
