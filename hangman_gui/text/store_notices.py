"""What the window says when the store cannot be saved, or has been repaired."""

from collections.abc import Callable

from hangman_gui.model.saving import KeptBoth, Loss, NotSaving, Part, Repair, Trouble
from hangman_gui.text.escaping import isolated
from hangman_gui.text.translation import formatted_date, listed, tr, trn

_LISTS_NAMED = 3
_LONGEST_TITLE = 40


def not_saving(state: NotSaving) -> str:
    match state.trouble:
        case Trouble.LOCKED:
            return tr(
                "Not saving: another program is using {path}. Play on: all will be saved when it stops.",
                path=state.path,
            )
        case Trouble.OLDER_WINDOW:
            return tr("Not saving yet: an older Hangman is open. Close it, and all will be saved.")
        case Trouble.CANNOT_WRITE:
            return tr(
                "You can play on, but the game cannot save. The disk may be full or read-only: {path}",
                path=state.path,
            )
        case Trouble.NEWER:
            return tr("Nothing will be saved: a newer version of Hangman wrote {path}", path=state.path)


def kept_both(news: KeptBoth) -> str:
    return tr(
        "Another window changed “{title}” too. Its version is in My lists as “{other}”.",
        title=isolated(news.title),
        other=isolated(news.other_title),
    )


def repaired(repair: Repair) -> str:
    """What happened, what is gone, and what to do about it."""
    if repair.old_file:
        sentences = [tr("Your saved game was damaged, and has been repaired.")]
    else:
        sentences = [tr("Your saved game was empty or missing.")]
    sentences += _counted_losses(repair) + _doubts(repair) or [tr("Nothing was lost.")]
    sentences += _advice(repair)
    if repair.old_file:
        sentences.append(tr("The old file is {path}", path=repair.old_file))
    return " ".join(sentences)


def _counted_losses(repair: Repair) -> list[str]:
    sentences = _by_list(repair.lost_words, _words_lost, _more_lists_lost_words)
    sentences += _by_list(repair.lost_answers, _answers_lost, _more_lists_lost_answers)
    if count := repair.nameless_lists:
        sentences.append(trn("{count} list lost its name.", "{count} lists lost their names.", count))
    if count := repair.lost_names:
        sentences.append(trn("{count} player’s name was lost.", "{count} players’ names were lost.", count))
    if count := repair.lost_rounds:
        sentences.append(trn("{count} round was lost.", "{count} rounds were lost.", count))
    return sentences


def _by_list(
    losses: tuple[Loss, ...], one: Callable[[str, int], str], rest: Callable[[int], str]
) -> list[str]:
    """A sentence for each of the first few lists, and one for all the rest."""
    named, others = losses[:_LISTS_NAMED], losses[_LISTS_NAMED:]
    sentences = [one(isolated(title[:_LONGEST_TITLE] or "?"), number) for title, number in named]
    if others:
        sentences.append(rest(len(others)))
    return sentences


def _words_lost(title: str, count: int) -> str:
    return trn("“{title}” lost {count} word.", "“{title}” lost {count} words.", count, title=title)


def _more_lists_lost_words(count: int) -> str:
    return trn("{count} more list lost words.", "{count} more lists lost words.", count)


def _answers_lost(title: str, count: int) -> str:
    return trn(
        "“{title}” lost {count} handed-in answer.",
        "“{title}” lost {count} handed-in answers.",
        count,
        title=title,
    )


def _more_lists_lost_answers(count: int) -> str:
    return trn(
        "{count} more list lost handed-in answers.", "{count} more lists lost handed-in answers.", count
    )


def _doubts(repair: Repair) -> list[str]:
    names = {
        Part.RESULTS: tr("handed-in results"),
        Part.PLAYERS: tr("players’ names"),
        Part.LISTS: tr("your lists"),
        Part.HOMEWORK: tr("homework"),
        Part.ROUNDS: tr("rounds played"),
        Part.SETTINGS: tr("settings"),
    }
    parts = listed(name for part, name in names.items() if part in repair.in_doubt)
    if not parts:
        return []
    if repair.backup_time is None:
        return [tr("There was no backup, so these may be gone: {parts}.", parts=parts)]
    return [
        tr(
            "The backup of {day} at {time} was used. Later changes to these may be gone: {parts}.",
            day=formatted_date(repair.backup_time.date(), tr("d MMM yyyy")),
            time=f"{repair.backup_time:%H:%M}",
            parts=parts,
        )
    ]


def _advice(repair: Repair) -> list[str]:
    sentences = []
    if repair.lost_answers or Part.RESULTS in repair.in_doubt:
        sentences.append(tr("If pupils sent you result files, open them again: no answer counts twice."))
    if repair.lost_names or Part.PLAYERS in repair.in_doubt:
        sentences.append(tr("In Players, add anyone who is missing, and rename anyone shown as “?”."))
    if repair.lost_words or repair.nameless_lists or Part.LISTS in repair.in_doubt:
        sentences.append(tr("Check your lists in My lists."))
    if Part.HOMEWORK in repair.in_doubt:
        sentences.append(tr("If you were doing homework, open its file again."))
    return sentences
