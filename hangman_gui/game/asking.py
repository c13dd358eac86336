"""When a round's clue shows, and asking for one that does not."""

from hangman_gui.game.clues import safe_clue, safe_note
from hangman_gui.game.events import Remark
from hangman_gui.game.ways.way import Way
from hangman_gui.model.origins import Origin
from hangman_gui.model.played import Played
from hangman_gui.model.preferences import Clues


def clue_waits(way: Way[Origin]) -> bool:
    """Whether the clue is hidden until the player asks for it."""
    if way.played.finished or way.played.clue_asked or way.played.terms.spell:
        return False
    return way.clues is Clues.ASKED or (way.clues is Clues.USUAL and not way.leads_with_the_clue)


def ask_for_the_clue(way: Way[Origin]) -> Played:
    """It costs stars only if there is a clue, and it was hidden."""
    played, sitting = way.played, way.sitting
    if played.finished:
        return played
    if not _has_a_clue(way):
        sitting.events.append(Remark.NO_CLUE)
    elif not clue_waits(way):
        sitting.events.append(Remark.CLUE_IS_SHOWING)
    elif way.clues_left == 0:
        sitting.events.append(Remark.NO_CLUES_LEFT)
    else:
        return _pay(way)
    return played


def charge_if_uncovered(way: Way[Origin]) -> Played:
    """For a round whose clue was waiting. A setting that shows it after a guess is a way of asking."""
    if way.played.under_way and _has_a_clue(way) and not clue_waits(way):
        return _pay(way)
    return way.played


def _has_a_clue(way: Way[Origin]) -> bool:
    entry, alphabet = way.entry, way.played.round.alphabet
    return bool(safe_clue(entry, alphabet) or safe_note(entry, alphabet))


def _pay(way: Way[Origin]) -> Played:
    played = way.played._replace(clue_asked=True)
    way.sitting.rounds.save(played)
    way.sitting.events.append(Remark.CLUE_BOUGHT)
    return played
