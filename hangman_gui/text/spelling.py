"""What the window says in Spell it."""

from hangman_gui.engine.letters import cells
from hangman_gui.game.events import Remark
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.game.statuses import Spelling, Stage
from hangman_gui.text.escaping import isolated
from hangman_gui.text.translation import listed, tr


def question(snapshot: Snapshot, spelling: Spelling, is_heard: bool = True) -> str:
    if is_heard:
        if spelling.with_article:
            return tr("Listen, then write the word with its article.")
        return tr("Listen, then write the word.")
    if not snapshot.clue:
        return tr("This word has no clue, and there is no voice to say it. Ask someone to read it out.")
    if spelling.with_article:
        return tr("Write the word for this clue, with its article.")
    return tr("Write the word for this clue.")


def verdict(snapshot: Snapshot, spelling: Spelling) -> str:
    word = isolated(spelling.answer)
    if snapshot.view.won:
        return tr("Right! It is “{word}”", word=word)
    if spelling.stage is Stage.DONE:
        return tr("That is how it is written: “{word}”", word=word)
    if spelling.attempt and not {Remark.NOT_YET_RIGHT, Remark.NOTHING_WRITTEN} & set(snapshot.events):
        return tr("Not quite. Write “{word}” to go on.", word=word)
    return tr("Look at each letter, and write “{word}” to go on.", word=word)


def letter_by_letter(text: str) -> str:
    """For a screen reader, which would say a right and a wrong spelling alike."""
    return listed(tr("space") if cell == " " else cell for cell in cells(text))


def spelt_out(spelling: Spelling) -> str:
    """The wrong attempt and the answer, as far as they show."""
    lines = {tr("You wrote"): spelling.attempt, tr("It is spelt"): spelling.answer}
    return " ".join(f"{name}: {letter_by_letter(text)}." for name, text in lines.items() if text)
