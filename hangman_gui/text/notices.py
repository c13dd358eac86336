"""What the window says about the store and about lists, in the strip above the board."""

from hangman_gui.game.events import Event, LeftOut
from hangman_gui.model.players import LONGEST_NAME, MOST_PLAYERS, NameFault
from hangman_gui.model.saving import KeptBoth, Repair
from hangman_gui.text import store_notices
from hangman_gui.text.escaping import isolated
from hangman_gui.text.translation import tr, trn
from hangman_gui.words.reasons import Doubt


def about(event: Event) -> str | None:
    match event:
        case Repair():
            return store_notices.repaired(event)
        case KeptBoth():
            return store_notices.kept_both(event)
        case Doubt():
            from hangman_gui.text.list_faults import doubt_wording

            return f"{doubt_wording(event, isolated)[0]} {tr('To change that, drop the file on the window.')}"
        case LeftOut(entries, first):
            from hangman_gui.text.list_faults import explain

            return trn(
                "{count} entry was left out of the list, on line {line}: {reason}",
                "{count} entries were left out of the list. The first is on line {line}: {reason}",
                entries,
                line=str(first.line),
                reason=explain(first.reason),
            )
    return None


def name_fault(fault: NameFault) -> str:
    match fault:
        case NameFault.UNUSABLE:
            return trn(
                "A name has 1 to {count} character.", "A name has 1 to {count} characters.", LONGEST_NAME
            )
        case NameFault.TAKEN:
            return tr("Another player has that name.")
        case NameFault.NO_ROOM:
            return trn(
                "There can be only {count} player.", "There can be only {count} players.", MOST_PLAYERS
            )
