"""Homework is a list like another, which keeps the terms that the teacher set."""

from hangman_gui.game.sitting import Sitting
from hangman_gui.game.spelling import left_uncorrected
from hangman_gui.game.ways import from_list
from hangman_gui.model.homework import Assignment, HandIn, Homework, Look
from hangman_gui.model.lists import as_a_test, list_behind, list_id_for
from hangman_gui.model.played import Played
from hangman_gui.model.players import same_name
from hangman_gui.model.preferences import Preferences
from hangman_gui.model.terms import Terms


def begin(sitting: Sitting, homework: Homework) -> Played:
    """The id follows from the contents, so the same file goes on where it was, and replaces no list."""
    (teachers_list, title, terms, _), language, entries = homework
    # Version 1.1 made its ids from these. The look is left out, since another look is no other homework.
    contents: tuple[object, ...] = (
        teachers_list,
        title,
        terms.rules,
        terms.help,
        terms.strict,
        language.code,
        [*map(tuple, entries)],
    )
    if terms.spell:
        contents += ("spell",)
    list_id = list_id_for("homework-" + _digest(ascii(contents)))
    sitting.library.save(list_id, title, language, entries)
    sitting.store.class_records.assign(list_id, homework.assignment)
    sitting.choose(sitting.choices._replace(list=list_id))
    latest = sitting.rounds.latest_of(list_id)
    if uncorrected := left_uncorrected(sitting, latest):
        return uncorrected
    if latest and from_list.ends_a_lap(latest):  # Its results may still be to save.
        return latest
    return from_list.deal(sitting)


def hand_in(sitting: Sitting, list_id: str) -> HandIn | None:
    """Every round that the player has finished on this list, if it is homework."""
    records, player = sitting.store.class_records, sitting.player
    assignment = records.assignment(list_id)
    if assignment is None:
        return None
    # A player's id follows from their name, so only a round's can tell two children of one name apart.
    # The name is part of it, since a player who is renamed may now be another child.
    signed = f"{records.first_round(player.id)} {same_name(player.name)}"
    answers = tuple(records.answers(player.id, list_id))
    return HandIn(assignment.list, assignment.title, player.name, answers, _digest(signed))


def of_the_chosen_list(sitting: Sitting, terms: Terms, look: Look | None) -> Homework | None:
    found = sitting.open_list(sitting.choices.list)
    if found is None:
        return None
    terms = Terms(terms.rules, terms.help, strict=terms.strict, spell=terms.spell)
    # After trying a file out, a teacher is on a copy. Its results belong to the list that it came from.
    came_as = sitting.store.class_records.assignment(found.id)
    original = list_behind(came_as.list) if came_as else found.id
    list_id = as_a_test(original) if terms.spell else original
    return Homework(Assignment(list_id, found.title, terms, look), found.language, tuple(found.entries))


def set_look(sitting: Sitting, played: Played) -> Look | None:
    """The look that the teacher set for this round, if it is homework. It is never stored as the pupil's."""
    assignment = sitting.store.class_records.assignment(played.origin.list_id)
    return assignment.look if assignment else None


def keeps_its_look(sitting: Sitting, played: Played, wanted: Preferences) -> bool:
    """Whether the pupil asks for another look, which will show only after this homework."""
    own = sitting.preferences
    is_another = (wanted.scene, wanted.lower_case) != (own.scene, own.lower_case)
    return is_another and set_look(sitting, played) is not None


def _digest(text: str) -> str:
    from hashlib import sha256

    return sha256(text.encode()).hexdigest()[:24]
