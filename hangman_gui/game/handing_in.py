"""Taking in a pile of result files."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hangman_gui.game import homework_files
from hangman_gui.game.classroom import Classroom
from hangman_gui.game.homework_files import BadFile, FileFault
from hangman_gui.model.homework import HandIn


class TakenIn(NamedTuple):
    """How many files were `new` and how many `known`. `list` is the last one's, among all their `lists`."""

    list: str
    lists: frozenset[str]
    new: int
    known: int
    refused: Sequence[BadFile]


def take_in(classroom: Classroom, paths: Sequence[Path]) -> TakenIn:
    hand_ins, refused = [], []
    for path in paths:
        try:
            content = homework_files.read(path)
        except BadFile as bad:
            refused.append(bad)
            continue
        if isinstance(content, HandIn):
            hand_ins.append(content._replace(file=path.name.encode(errors="replace").decode()))
        else:
            refused.append(BadFile(path, FileFault.NOT_RESULTS))
    new = sum(count > 0 for count in classroom.take_in(*hand_ins))
    lists = [each.list for each in hand_ins]
    return TakenIn(lists[-1] if lists else "", frozenset(lists), new, len(hand_ins) - new, refused)
