"""Why a homework or result file cannot be used. It loads no Qt, since the command line says it too."""

from hangman_gui.game.homework_files import MOST_BYTES, BadFile, FileFault
from hangman_gui.text.translation import tr


def file_fault(bad: BadFile) -> str:
    name = bad.path.name[:80].encode(errors="replace").decode()
    match bad.fault:
        case FileFault.UNOPENED:
            return tr("{name} is missing, or cannot be opened.", name=name)
        case FileFault.NOT_OURS:
            return tr("{name} is not a homework or result file.", name=name)
        case FileFault.TOO_LARGE:
            return tr(
                "{name} holds more than {size} MB, which no homework does.", name=name, size=MOST_BYTES >> 20
            )
        case FileFault.NEWER:
            return tr("{name} comes from a newer version of Hangman. Update the game to open it.", name=name)
        case FileFault.CHANGED:
            return tr("{name} is incomplete, or has been changed. Ask for it to be sent again.", name=name)
