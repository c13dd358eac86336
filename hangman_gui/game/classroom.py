"""What a teacher does across players: the class list, homework to send, and reports."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from hangman_gui.game.library import Library
from hangman_gui.game.reversing import is_reversed, other_way
from hangman_gui.model.homework import HandIn
from hangman_gui.model.players import MOST_PLAYERS, Player, is_a_name
from hangman_gui.model.report import Line, Period, Report, report_of
from hangman_gui.model.saving import Trouble
from hangman_gui.model.terms import Choices
from hangman_gui.storage.class_records import ClassRecords
from hangman_gui.storage.database import Database, StoreCopy
from hangman_gui.storage.players import Players
from hangman_gui.storage.settings import Settings
from hangman_gui.words.tidying import tidy


class NameFault(Enum):
    """Why a player cannot have a name."""

    UNUSABLE = auto()
    TAKEN = auto()
    NO_ROOM = auto()


class BadName(Exception):
    def __init__(self, fault: NameFault) -> None:
        super().__init__(fault)
        self.fault = fault


class Added(NamedTuple):
    """What became of a pasted class list."""

    players: list[Player]
    refused: list[tuple[str, NameFault]]


class Classroom:
    """The players of this computer, and the results that they played or handed in."""

    def __init__(self, database: Database, library: Library) -> None:
        self._database, self._library = database, library
        self._players, self._records = Players(database), ClassRecords(database)

    @classmethod
    def to_read(cls, folder: Path) -> "Classroom":
        """A classroom on a copy of the store, so that nothing is written. Close it after use."""
        database = StoreCopy(folder)
        return cls(database, Library(database))

    def close(self) -> None:
        self._database.close()

    @property
    def is_too_new(self) -> bool:
        state = self._database.not_saving
        return state is not None and state.trouble is Trouble.NEWER

    def players(self) -> list[Player]:
        return self._players.all()

    def player_named(self, name: str) -> Player:
        """The player of this name, who is added if it is new. Raises BadName."""
        return self._database.atomically(
            lambda: self._players.named(name) or self._players.add(self._free(name))
        )

    def add_players(self, names: list[str], choices: Choices) -> Added:
        """Adds players who start with these choices, so that a class need not be set up one by one.

        They also take the scene, case and clue settings of the player who has the game.
        """

        def work() -> Added:
            added = Added([], [])
            preferences = Settings(self._database, self._players.last().id).preferences()
            for name in names:
                try:
                    added.players.append(self._players.add(self._free(name)))
                except BadName as bad:
                    added.refused.append((name, bad.fault))
                else:
                    settings = Settings(self._database, added.players[-1].id)
                    settings.save_choices(Choices(list=""), choices)
                    settings.save_preferences(settings.preferences(), preferences)
            return added

        return self._database.atomically(work)

    def rename(self, player: Player, name: str) -> None:
        """Raises BadName."""
        self._database.atomically(lambda: self._players.rename(player, self._free(name, player)))

    def delete(self, player: Player) -> None:
        """Deletes a player with all their work, unless they are the only one."""

        def work() -> None:
            if len(self.players()) > 1:
                self._players.delete(player)

        self._database.atomically(work)

    def take_in(self, hand_in: HandIn) -> int:
        """Returns how many of its answers were new."""
        return self._records.take_in(hand_in)

    def handed_in(self, list_id: str) -> int:
        return self._records.handed_in(list_id)

    def forget_handed_in(self, list_id: str) -> None:
        self._records.forget_handed_in(list_id)

    def lists_with_results(self) -> dict[str, str]:
        """Their ids and titles."""
        return {
            list_id: self._library.title_of(other_way(list_id) if is_reversed(list_id) else list_id) or title
            for list_id, title in self._records.titles().items()
        }

    def report(self, list_id: str, period: Period) -> Report:
        return report_of(self._records.lines(list_id, period))

    def reports(self) -> dict[str, Report]:
        """A report for every list, over all time."""
        by_list: dict[str, list[Line]] = {}
        for line in self._records.lines(None, Period()):
            by_list.setdefault(line.list, []).append(line)
        return {list_id: report_of(lines) for list_id, lines in by_list.items()}

    def _free(self, name: str, owner: Player | None = None) -> str:
        """The name, tidied, if a new player or its `owner` may have it. Raises BadName."""
        if not is_a_name(name := tidy(name)):
            raise BadName(NameFault.UNUSABLE)
        if (holder := self._players.named(name)) and (owner is None or holder.id != owner.id):
            raise BadName(NameFault.TAKEN)
        if owner is None and len(self.players()) >= MOST_PLAYERS:
            raise BadName(NameFault.NO_ROOM)
        return name
