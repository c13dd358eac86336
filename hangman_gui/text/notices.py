"""What the window says about the store and about lists, in the strip above the board."""

from hangman_gui.game.classroom import NameFault
from hangman_gui.game.events import Event, LeftOut
from hangman_gui.model.players import LONGEST_NAME, MOST_PLAYERS
from hangman_gui.model.saving import NotSaving, Repair, Trouble
from hangman_gui.text.escaping import isolated
from hangman_gui.text.translation import tr, trn
from hangman_gui.words.reasons import Doubt

_LISTS_NAMED = 3


def not_saving(state: NotSaving) -> str:
    match state.trouble:
        case Trouble.LOCKED:
            return tr(
                "Not saving: another program is using {path}. Play on: all will be saved when it stops.",
                path=state.path,
            )
        case Trouble.CANNOT_WRITE:
            return tr(
                "You can play on, but the game cannot save. The disk may be full or read-only: {path}",
                path=state.path,
            )
        case Trouble.NEWER:
            return tr("Nothing will be saved: a newer version of Hangman wrote {path}", path=state.path)


def about(event: Event) -> str | None:
    match event:
        case Repair():
            return " ".join(_repair(event))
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


def _repair(repair: Repair) -> list[str]:
    losses = [
        trn(
            "“{title}” lost {count} word.", "“{title}” lost {count} words.", words, title=isolated(title[:40])
        )
        for title, words in repair.lost_words[:_LISTS_NAMED]
    ]
    if others := len(repair.lost_words[_LISTS_NAMED:]):
        losses.append(trn("{count} more list lost words.", "{count} more lists lost words.", others))
    if repair.nameless_lists:
        losses.append(
            trn("{count} list lost its name.", "{count} lists lost their names.", repair.nameless_lists)
        )
    if repair.lost_rounds:
        losses.append(trn("{count} round was lost.", "{count} rounds were lost.", repair.lost_rounds))
    if repair.maybe_more:
        losses.append(tr("Settings or other progress may have been lost."))
    kept = tr(
        "Your saved game was damaged. Lists carried over: {lists}. Rounds carried over: {rounds}.",
        lists=repair.lists,
        rounds=repair.rounds,
    )
    return [kept, *(losses or [tr("Nothing was lost.")]), tr("The old file is {path}", path=repair.old_file)]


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
