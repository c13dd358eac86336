"""Homework is a list like another, which keeps the terms that the teacher set."""

from hashlib import sha256

from hangman_gui.game.sitting import Sitting
from hangman_gui.game.ways import from_list
from hangman_gui.model.homework import Assignment, HandIn, Homework
from hangman_gui.model.lists import list_id_for
from hangman_gui.model.played import Played
from hangman_gui.model.terms import Terms


def begin(sitting: Sitting, homework: Homework) -> Played:
    """The id follows from the contents, so the same file goes on where it was, and replaces no list."""
    (teachers_list, title, terms), language, entries = homework
    contents = (
        teachers_list,
        title,
        terms.rules,
        terms.help,
        terms.strict,
        language.code,
        [*map(tuple, entries)],
    )
    list_id = list_id_for("homework-" + sha256(ascii(contents).encode()).hexdigest()[:24])
    sitting.library.save(list_id, title, language, entries)
    sitting.store.class_records.assign(list_id, homework.assignment)
    sitting.choose(sitting.choices._replace(list=list_id))
    latest = sitting.rounds.latest_of(list_id)
    if latest and from_list.ends_a_lap(latest):  # Its results may still be to save.
        return latest
    return from_list.deal(sitting)


def hand_in(sitting: Sitting, list_id: str) -> HandIn | None:
    """Every round that the player has finished on this list, if it is homework."""
    assignment = sitting.store.class_records.assignment(list_id)
    if assignment is None:
        return None
    return HandIn(
        assignment.list, assignment.title, sitting.player.name, tuple(sitting.rounds.answers(list_id))
    )


def of_the_chosen_list(sitting: Sitting, terms: Terms) -> Homework | None:
    found = sitting.open_list(sitting.choices.list)
    if found is None:
        return None
    assignment = Assignment(found.id, found.title, Terms(terms.rules, terms.help, strict=terms.strict))
    return Homework(assignment, found.language, tuple(found.entries))
