"""The `report` command. It reads a copy of the store, and writes nothing."""

import argparse
import json
from contextlib import closing

from hangman_gui.game.classroom import Classroom
from hangman_gui.game.reversing import is_reversed
from hangman_gui.home import home
from hangman_gui.model.lists import is_mine, list_behind
from hangman_gui.model.players import same_name
from hangman_gui.options import exits
from hangman_gui.words.tidying import tidy

_COLUMNS = "player", "list", "word", "played", "found", "helped"
_MEMBERS = *_COLUMNS, "misses", "wrote"


def show_report(parsed: argparse.Namespace) -> None:
    with closing(Classroom.to_read(home())) as classroom:
        if classroom.is_too_new:
            raise exits.UsageError(f"a newer version of Hangman wrote the store in {home()}")
        titles, reports, players = classroom.lists_with_results(), classroom.reports(), classroom.players()
    titles = {list_behind(list_id): title for list_id, title in titles.items()}
    rows = [
        (player, _name(list_id, titles), word, *tally[:3], tally.misses, tally.wrote)
        for list_id, report in reports.items()
        for word in report.words
        for player, tally in report.tallies[word].items()
    ]
    if parsed.player is not None:
        rows = [row for row in rows if same_name(row[0]) == same_name(parsed.player)]
        if not rows and same_name(parsed.player) not in [same_name(each.name) for each in players]:
            raise exits.UsageError(f"there is no player named {parsed.player[:60]!r}")
    rows.sort(key=lambda row: (row[0].casefold(), row[1]))  # The hardest words stay first.
    if parsed.json:
        for row in rows:
            print(json.dumps(dict(zip(_MEMBERS, row, strict=True)), ensure_ascii=False))
    else:
        print("\t".join(_COLUMNS))
        for row in rows:
            print("\t".join(tidy(str(field)) for field in row[: len(_COLUMNS)]))


def _name(list_id: str, titles: dict[str, str]) -> str:
    """A built-in list goes by the name that LIST takes."""
    name = titles.get(list_id, list_id) if is_mine(list_id) else list_id
    return f"{name} (reversed)" if is_reversed(list_id) else name
