"""What spans the players: homework, the results that were handed in, and the tallies of a report."""

from contextlib import suppress

from hangman_gui.model.homework import Assignment, HandIn
from hangman_gui.model.players import FIRST_NAME
from hangman_gui.model.report import Line, Period, Tally
from hangman_gui.model.terms import Terms
from hangman_gui.storage.database import Database
from hangman_gui.storage.round_rows import UNREADABLE, rules_from, rules_text

_LIST_OR_ITS_HOMEWORK = """list IN (WITH wanted (id) AS (SELECT ?)
    SELECT id FROM wanted UNION SELECT list FROM homework JOIN wanted ON teachers_list = id)"""


class ClassRecords:
    def __init__(self, database: Database) -> None:
        self._database = database

    def assignment(self, list_id: str) -> Assignment | None:
        """How a list was set, if it came as homework."""
        query = "SELECT teachers_list, title, rules, help, strict FROM homework WHERE list = ?"
        for teachers, title, rules, with_help, strict in self._database.read(query, list_id):
            with suppress(*UNREADABLE):
                return Assignment(
                    teachers, title, Terms(rules_from(rules), bool(with_help), strict=bool(strict))
                )
        return None

    def assign(self, list_id: str, assignment: Assignment) -> None:
        teachers, title, terms = assignment
        row = list_id, teachers, title, rules_text(terms.rules), terms.help, terms.strict
        self._database.write("INSERT OR REPLACE INTO homework VALUES (?, ?, ?, ?, ?, ?)", *row)

    def take_in(self, hand_in: HandIn) -> int:
        """Returns how many of its answers were new."""
        list_id, title, pupil, answers = hand_in

        def work() -> int:
            before = self.handed_in(list_id)
            rows = [(list_id, title, pupil, *each[:4], int(each.finished_at.timestamp())) for each in answers]
            self._database.write_each("INSERT OR IGNORE INTO handed_in VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
            return self.handed_in(list_id) - before

        return self._database.atomically(work)

    def handed_in(self, list_id: str) -> int:
        return int(self._database.read("SELECT count(*) FROM handed_in WHERE list = ?", list_id)[0][0])

    def forget_handed_in(self, list_id: str) -> None:
        self._database.write("DELETE FROM handed_in WHERE list = ?", list_id)

    def titles(self) -> dict[str, str]:
        """Each list that has results, under the title that it last had."""
        handed_in = self._database.read("SELECT list, title, max(finished_at) FROM handed_in GROUP BY list")
        played = self._database.read(
            """SELECT list, title FROM rounds WHERE rowid IN
            (SELECT max(rowid) FROM rounds WHERE list IS NOT NULL AND assessed GROUP BY list)"""
        )
        teachers = self._teachers_lists()
        return {teachers.get(row[0], str(row[0])): str(row[1]) for row in handed_in + played}

    def lines(self, list_id: str | None, period: Period) -> list[Line]:
        """For one list or all. The daily word counts as the list `daily`, and a given word as `given`.

        Homework that was played here counts for the teacher's list, and not again if it is handed in.
        """
        limits = {
            _LIST_OR_ITS_HOMEWORK: list_id,
            "finished_at >= ?": period.start,
            "finished_at < ?": period.end,
        }
        wanted = {clause: value for clause, value in limits.items() if value is not None}
        where = " AND ".join(["1", *wanted])
        values = [each if isinstance(each, str) else each.timestamp() for each in wanted.values()]
        names, teachers = dict(self._database.read("SELECT id, name FROM players")), self._teachers_lists()
        played = self._database.read(
            f"""SELECT player, coalesce(list, kind), word,
                count(*), sum(result = 'won'), sum(result = 'won' AND helped)
            FROM rounds WHERE {where} AND assessed GROUP BY list, word, player, kind""",
            *values,
        )
        handed_in = self._database.read(
            f"""SELECT pupil, list, word, count(*), sum(found != 0), sum(found AND helped)
            FROM handed_in WHERE {where} AND round NOT IN (SELECT id FROM rounds)
            GROUP BY list, word, pupil""",
            *values,
        )
        return [
            Line(str(names.get(player, FIRST_NAME)), teachers.get(listed, listed), str(word), Tally(*counts))
            for player, listed, word, *counts in played
            if player in names or not names  # Version 1.1 could leave a deleted player's round behind.
        ] + [
            Line(str(pupil), listed, str(word), Tally(*counts)) for pupil, listed, word, *counts in handed_in
        ]

    def _teachers_lists(self) -> dict[str, str]:
        return dict(self._database.read("SELECT list, teachers_list FROM homework"))
