"""The ways to play, one module for each. docs/contributing.md says how to add one."""

from typing import Any

from hangman_gui.game.sitting import Sitting
from hangman_gui.game.ways import daily, from_list, given, match, practice, run
from hangman_gui.game.ways.way import Way
from hangman_gui.model.origins import Origin, OriginTypes
from hangman_gui.model.played import Played

WAYS: dict[type[Origin], type[Way[Any]]] = {
    from_list.FromList: from_list.ListWay,
    practice.Practice: practice.PracticeWay,
    daily.Daily: daily.DailyWay,
    run.Run: run.RunWay,
    match.Match: match.MatchWay,
    given.Given: given.GivenWay,
}
ORIGIN_TYPES: OriginTypes = {origin.kind: origin for origin in WAYS}


def way_of(sitting: Sitting, played: Played) -> Way[Origin]:
    return WAYS[type(played.origin)](sitting, played)
