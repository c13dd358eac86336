"""What passes between teacher and pupil, as files."""

from datetime import datetime
from typing import NamedTuple

from hangman_gui.engine.languages import Language
from hangman_gui.model.terms import Terms
from hangman_gui.words.word_list import Entry


class Look(NamedTuple):
    """How the board is drawn: the name of its scene, and whether its letters are in lower case."""

    scene: str
    lower_case: bool


class Assignment(NamedTuple):
    """How a list was set as homework.

    `list` is the teacher's id for the list, and `title` their name for it. The results carry both back.
    Version 1 of the file has no `look`, and the pupil's own holds.
    """

    list: str
    title: str
    terms: Terms
    look: Look | None = None


class Homework(NamedTuple):
    assignment: Assignment
    language: Language
    entries: tuple[Entry, ...]


class Answer(NamedTuple):
    """One finished round. Version 1 of the file has no `misses`, and `wrote` is a wrong spelling."""

    round: str
    word: str
    found: bool
    helped: bool
    finished_at: datetime
    misses: int | None = None
    wrote: str = ""


class HandIn(NamedTuple):
    """A pupil's results for one list.

    `signature` is the same in all that one pupil sends from one computer. Version 1 of the file has none.
    `file` is the name of the file that they came in.
    """

    list: str
    title: str
    pupil: str
    answers: tuple[Answer, ...]
    signature: str = ""
    file: str = ""
