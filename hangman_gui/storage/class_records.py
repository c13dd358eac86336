"""What spans the players: homework, the results that were handed in, and the tallies of a report."""

from contextlib import suppress
from typing import Any

from hangman_gui.model.homework import Answer, Assignment, Look
from hangman_gui.model.lists import as_a_test, is_a_test, list_behind
from hangman_gui.model.played import PlayerId
from hangman_gui.model.report import Line, Period, Tally
from hangman_gui.model.terms import Terms
from hangman_gui.storage.database import Database
from hangman_gui.storage.round_rows import UNREADABLE, rules_from, rules_text, time_of

_LIST_OR_ITS_HOMEWORK = """list IN (WITH wanted (id) AS (VALUES (?), (?))
    SELECT id FROM wanted UNION SELECT list FROM homework JOIN wanted ON teachers_list = id)"""
_WROTE = "group_concat(nullif(wrote, ''), char(10))"


class ClassRecords:
    """The stored homework and results, which belong to no one player."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def assignment(self, list_id: str) -> Assignment | None:
        """How a list was set, if it came as homework."""
        query = """SELECT teachers_list, title, rules, help, strict, spell, scene, lower_case
            FROM homework WHERE list = ?"""
        for row in self._database.read(query, list_id):
            teachers, title, rules, with_help, strict, spell, scene, lower_case = row
            with suppress(*UNREADABLE):
                terms = Terms(rules_from(rules), bool(with_help), strict=bool(strict), spell=bool(spell))
                return Assignment(
                    teachers, title, terms, Look(str(scene), bool(lower_case)) if scene else None
                )
        return None

    def assign(self, list_id: str, assignment: Assignment) -> None:
        teachers, title, terms, look = assignment
        row = list_id, teachers, title, rules_text(terms.rules), terms.help, terms.strict, terms.spell
        statement = "INSERT OR REPLACE INTO homework VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self._database.write(statement, *row, *(look or (None, None)))

    def answers(self, player: PlayerId, list_id: str) -> list[Answer]:
        """What a player has to hand in, in its order."""
        query = """SELECT id, word, result = 'won', helped, finished_at, misses, wrote FROM rounds
            WHERE +player = ? AND list = ? AND assessed ORDER BY +touched"""
        answers = []
        for round_id, word, found, helped, at, misses, wrote in self._database.read(query, player, list_id):
            with suppress(*UNREADABLE):
                if time := time_of(at):
                    answers.append(
                        Answer(
                            str(round_id), str(word), bool(found), bool(helped), time, int(misses), str(wrote)
                        )
                    )
        return answers

    def first_round(self, player: PlayerId) -> str:
        """The id of the first round that a player finished. It is random, and never changes."""
        query = """SELECT id FROM rounds WHERE player = ? AND result IN ('won', 'lost')
            ORDER BY touched LIMIT 1"""
        return next((str(each) for (each,) in self._database.read(query, player)), "")

    def handed_in(self, list_id: str) -> int:
        return int(self._database.read("SELECT count(*) FROM handed_in WHERE list = ?", list_id)[0][0])

    def was_set(self, list_id: str) -> bool:
        """Whether a list is known to be homework: its file was opened here, or results were handed in."""
        query = "SELECT 1 FROM homework WHERE teachers_list = ?"
        return bool(self._database.read(query, list_id) or self.handed_in(list_id))

    def forget_handed_in(self, list_id: str) -> None:
        self._database.write("DELETE FROM handed_in WHERE list = ?", list_id)

    def titles(self) -> dict[str, str]:
        """Each list that has results, under the title that it last had. Those handed in come last."""
        handed_in = self._database.read(
            "SELECT list, 0, title, max(finished_at) FROM handed_in GROUP BY list ORDER BY 4"
        )
        query = """SELECT list, spell, title FROM rounds WHERE rowid IN
            (SELECT max(rowid) FROM rounds WHERE list IS NOT NULL AND assessed AND spell = ? GROUP BY list)"""
        played = self._database.read(query, False) + self._database.read(query, True)
        teachers = self._teachers_lists()
        return {
            _reported_under(listed, spell, teachers): str(title)
            for listed, spell, title, *_ in played + handed_in
        }

    def lines(self, list_id: str | None, period: Period, names: dict[str, str]) -> list[Line]:
        """For one list or all. The daily word counts as the list `daily`, and a given word as `given`.

        `names` has the name to show for the id of each player and sender.
        Homework that was played here counts for the teacher's list, and not again if it is handed in.
        """
        clauses = ["1"]
        values: list[str | float] = []
        if list_id is not None:
            clauses.append(_LIST_OR_ITS_HOMEWORK)
            values += list_behind(list_id), as_a_test(list_id)
        for clause, limit in (("finished_at >= ?", period.start), ("finished_at < ?", period.end)):
            if limit is not None:
                clauses.append(clause)
                values.append(limit.timestamp())
        where = " AND ".join(clauses)
        query = f"""SELECT player, coalesce(list, kind), spell, word,
                count(*), sum(result = 'won'), sum(result = 'won' AND helped), total(misses), 0, {_WROTE}
            FROM rounds WHERE {where} AND assessed AND spell = ? GROUP BY list, word, player, kind"""
        # Grouping by `spell` would lose the index's order, and take three times as long.
        spells = (False, True) if list_id is None else (is_a_test(list_id),)
        played = [row for spell in spells for row in self._database.read(query, *values, spell)]
        handed_in = self._database.read(
            f"""SELECT sender, list, 0, word,
                count(*), sum(found != 0), sum(found AND helped), total(misses), sum(misses IS NULL), {_WROTE}
            FROM handed_in WHERE {where} AND round NOT IN (SELECT id FROM rounds)
            GROUP BY list, word, sender""",
            *values,
        )
        teachers = self._teachers_lists()
        lines = (
            Line(names[who], _reported_under(listed, spell, teachers), str(word), _tally(*counts))
            for who, listed, spell, word, *counts in played + handed_in
            if who in names  # Version 1.1 could leave a deleted player's round behind.
        )
        return [line for line in lines if list_id in (None, line.list)]

    def _teachers_lists(self) -> dict[str, str]:
        return dict(self._database.read("SELECT list, teachers_list FROM homework"))


def _reported_under(listed: str, spell: bool, teachers_lists: dict[str, str]) -> str:
    """A result that was handed in has no `spell`: the id that its homework carried says so."""
    list_id = str(teachers_lists.get(listed, listed))
    return as_a_test(list_id) if spell else list_id


def _tally(played: int, found: int, helped: int, misses: float, untold: int, wrote: Any) -> Tally:
    return Tally(played, found, helped, int(misses), untold, tuple(wrote.split("\n")) if wrote else ())
