"""What is said in and about homework and result files. It loads no Qt, for the command line's sake."""

from textwrap import fill

from hangman_gui.game.handing_in import TakenIn
from hangman_gui.game.homework_files import MOST_BYTES, BadFile, FileFault
from hangman_gui.model.homework import HandIn, Homework
from hangman_gui.text.names import list_name
from hangman_gui.text.translation import tr, trn

_FAULTS_SHOWN = 3
# Mail programs leave lines of this length alone.
_LINE = 72


def note_for_a_parent(title: str, homework: Homework) -> str:
    """What someone reads who opens the file without the game, as on a phone."""
    if homework.assignment.terms.spell:
        task = tr("Your child hears each word or reads its clue, and then writes the word.")
    else:
        task = tr("Your child finds each word by guessing its letters.")
    what = trn(
        "This is homework for the free word game Hangman: “{title}”, with {count} word.",
        "This is homework for the free word game Hangman: “{title}”, with {count} words.",
        len(homework.entries),
        title=title,
    )
    how = tr(
        "Save this file on a computer that has the game, and double-click it or drop it on the game's window."
        " At the end, choose “Save results” and send that file to the teacher."
    )
    otherwise = tr(
        "If you have only a phone, or do not have the game, ask the teacher for the words on paper."
    )
    return _paragraphs(f"{what} {task}", how, otherwise, tr("The rest of this file is for the game."))


def note_for_the_teacher(hand_in: HandIn) -> str:
    return _paragraphs(
        tr(
            "These are the results of {name} for “{title}”. To see them, drop this file on the game Hangman.",
            name=hand_in.pupil,
            title=list_name(hand_in.list, hand_in.title),
        )
    )


def _paragraphs(*texts: str) -> str:
    """Each line is indented, so that no title can pass for the rule that the data starts at."""
    return "\n\n".join(
        fill(text, _LINE, initial_indent=" ", subsequent_indent=" ", break_long_words=False) for text in texts
    )


def what_was_taken_in(taken: TakenIn) -> str:
    said = [trn("{count} result file was added.", "{count} result files were added.", taken.new)]
    if taken.known:
        said.append(trn("{count} held nothing new.", "{count} held nothing new.", taken.known))
    said += map(file_fault, taken.refused[:_FAULTS_SHOWN])
    if others := len(taken.refused[_FAULTS_SHOWN:]):
        said.append(trn("{count} more could not be used.", "{count} more could not be used.", others))
    return " ".join(said)


def file_fault(bad: BadFile) -> str:
    name = bad.path.name[:80].encode(errors="replace").decode()
    match bad.fault:
        case FileFault.UNOPENED:
            return tr("{name} is missing, or cannot be opened.", name=name)
        case FileFault.NOT_OURS:
            return tr("{name} is not a homework or result file.", name=name)
        case FileFault.NOT_RESULTS:
            return tr("{name} is the homework itself, not a pupil's results.", name=name)
        case FileFault.TOO_LARGE:
            return tr(
                "{name} holds more than {size} MB, which no homework does.", name=name, size=MOST_BYTES >> 20
            )
        case FileFault.NEWER:
            return tr("{name} comes from a newer version of Hangman. Update the game to open it.", name=name)
        case FileFault.CHANGED:
            return tr("{name} is incomplete, or has been changed. Ask for it to be sent again.", name=name)
