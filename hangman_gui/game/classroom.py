"""What a teacher does across players: the class list, homework to send, and reports."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from hangman_gui.game.dealer import SHORT_LIST
from hangman_gui.game.library import Library
from hangman_gui.game.reversing import is_reversed, open_either_way, other_way
from hangman_gui.model.homework import HandIn, Homework
from hangman_gui.model.lists import is_a_test, is_mine, list_behind
from hangman_gui.model.players import (
    FIRST_NAME,
    MOST_PLAYERS,
    BadName,
    NameFault,
    Player,
    is_a_name,
    unused_name,
)
from hangman_gui.model.report import Line, Period, Report, report_of
from hangman_gui.model.saving import Trouble
from hangman_gui.model.senders import Sender, decided, fitting
from hangman_gui.model.terms import Choices, Terms
from hangman_gui.storage.class_records import ClassRecords
from hangman_gui.storage.database import Database, StoreCopy
from hangman_gui.storage.players import Players
from hangman_gui.storage.senders import Senders
from hangman_gui.storage.settings import Settings
from hangman_gui.words.tidying import tidy


class Added(NamedTuple):
    """What became of a pasted class list."""

    players: list[Player]
    refused: list[tuple[str, NameFault]]


class Classroom:
    """The players of this computer, and the results that they played or handed in."""

    def __init__(self, database: Database, library: Library) -> None:
        self._database, self._library = database, library
        self._players, self._records = Players(database), ClassRecords(database)
        self._senders = Senders(database)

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
            self._match_senders(lambda sender: bool(fitting(sender.name, added.players)))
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

    def pupils(self) -> list[Player]:
        """The class. A first player who never gave a name is the teacher."""
        return [each for each in self.players() if each.name != FIRST_NAME]

    def give(self, list_id: str, terms: Terms | None) -> None:
        """Has every other player start on this list when they next have the game, under any `terms` given."""

        def work() -> None:
            giver = self._players.last()
            for player in self.players():
                if player.id != giver.id:
                    settings = Settings(self._database, player.id)
                    settings.set_given_list(list_id)
                    before = settings.choices(Choices())
                    settings.save_choices(before, before._replace(terms=terms or before.terms))

        self._database.atomically(work)

    def sets_tests(self) -> bool:
        """Whether the homework that was last saved by the player who has the game was a spelling test."""
        return Settings(self._database, self._players.last().id).sets_tests()

    def note_homework(self, homework: Homework) -> None:
        Settings(self._database, self._players.last().id).save_sets_tests(homework.assignment.terms.spell)

    def take_in(self, *hand_ins: HandIn) -> list[int]:
        """Returns how many answers of each were new. Names are matched last, so that namesakes show."""

        def work() -> list[int]:
            new, came = [], set()
            for hand_in in hand_ins:
                before = self.handed_in(hand_in.list)
                if hand_in.answers:
                    came.add(self._senders.take_in(hand_in).id)
                new.append(self.handed_in(hand_in.list) - before)
            self._match_senders(lambda sender: sender.id in came)
            return new

        return self._database.atomically(work)

    def senders(self) -> list[Sender]:
        """Those whose results are here."""
        return [each for each in self._senders.all() if each.lists]

    def settle(self, senders: Iterable[Sender], newcomers: Iterable[Sender], choices: Choices) -> None:
        """Stores the teacher's answers about `senders`. The `newcomers` become players, if there is room."""
        answers, joining = list(senders), list(newcomers)

        def work() -> None:
            for sender in answers:
                self._senders.save(sender)
            for sender in joining:
                self._senders.save(sender._replace(player=None, settled=True))
            for sender in joining:
                name = unused_name(sender.name, [each.name for each in self.players()])
                for player in self.add_players([name], choices).players:
                    self._senders.save(sender._replace(player=player.id, settled=True))

        self._database.atomically(work)

    def _names(self) -> dict[str, str]:
        """What reports call each player and sender, by id. Two pupils never get the same name."""
        names: dict[str, str] = {each.id: each.name for each in self.players()}
        for sender in self.senders():
            names[sender.id] = (
                names[sender.player] if sender.player else unused_name(sender.name, names.values())
            )
        return names

    def handed_in(self, list_id: str) -> int:
        return self._records.handed_in(list_id)

    def forget_handed_in(self, list_id: str) -> None:
        self._records.forget_handed_in(list_id)

    def lists_with_results(self) -> dict[str, str]:
        """Their ids and titles."""
        return {list_id: self.title_of(list_id) or title for list_id, title in self._records.titles().items()}

    def title_of(self, list_id: str) -> str | None:
        """The title of the list that a report is about. None if it has gone."""
        listed = list_behind(list_id)
        return self._library.title_of(other_way(listed) if is_reversed(listed) else listed)

    def report(self, list_id: str, period: Period) -> Report:
        lines = self._records.lines(list_id, period, self._names())
        expected = [each.name for each in self.pupils()] if self._was_given_out(list_id) else []
        report = report_of(lines, self._set_words(list_behind(list_id)), expected)
        return report._replace(test=is_a_test(list_id))

    def reports(self) -> dict[str, Report]:
        """A report for every list, over all time, with its tests in it."""
        by_list: dict[str, list[Line]] = {}
        for line in self._records.lines(None, Period(), self._names()):
            by_list.setdefault(list_behind(line.list), []).append(line)
        return {list_id: report_of(lines, self._set_words(list_id)) for list_id, lines in by_list.items()}

    def _was_given_out(self, list_id: str) -> bool:
        """As homework, or to a player of this computer who has not had the game since."""
        return self._records.was_set(list_id) or any(
            Settings(self._database, each.id).given_list() == list_behind(list_id) for each in self.pupils()
        )

    def _set_words(self, list_id: str) -> list[str]:
        """The words of a list that is short enough for everyone to play them all."""

        def work() -> list[str]:
            listed = open_either_way(self._library, list_id)
            return listed.words() if listed and len(listed.entries) <= SHORT_LIST else []

        return self._database.atomically(work, writes=False) if is_mine(list_id) else []

    def _match_senders(self, concerned: Callable[[Sender], bool]) -> None:
        """Only a new file or a new player is a reason to match. A player's change of name never is."""
        senders, pupils = self._senders.all(), self.pupils()
        for place, sender in enumerate(senders):
            if (
                not sender.settled
                and concerned(sender)
                and (found := decided(sender, senders, pupils)).settled
            ):
                senders[place] = found
                self._senders.save(found)

    def _free(self, name: str, owner: Player | None = None) -> str:
        """The name, tidied, if a new player or its `owner` may have it. Raises BadName."""
        if not is_a_name(name := tidy(name)):
            raise BadName(NameFault.UNUSABLE)
        if (holder := self._players.named(name)) and (owner is None or holder.id != owner.id):
            raise BadName(NameFault.TAKEN)
        if owner is None and len(self.players()) >= MOST_PLAYERS:
            raise BadName(NameFault.NO_ROOM)
        return name
