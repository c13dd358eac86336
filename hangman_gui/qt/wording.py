"""What the window says about a round."""

from PySide6.QtCore import QCoreApplication

from hangman_gui.engine.letters import is_right_to_left
from hangman_gui.engine.view import Outcome, View, miss_cost
from hangman_gui.game.sharing import squares
from hangman_gui.game.snapshot import Note, Snapshot
from hangman_gui.storage.database import Notice, Trouble
from hangman_gui.storage.saved_round import Kind, SavedRound


def tr(text: str) -> str:
    return QCoreApplication.translate("Hangman", text)


def menu_text(text: str) -> str:
    """A player's text on a menu or a button, where `&` would make a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """A player's text in a tooltip, which would guess at HTML."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;")  # The html module is slow to load.
    return f"<p>{escaped}</p>" if text else ""


def rules_title(name: str, evil: bool = False) -> str:
    if name == "classic":
        return tr("Classic, evil") if evil else tr("Classic")
    return tr("Standard, evil") if evil else tr("Standard")


def guesses_left(count: int) -> str:
    return tr("1 guess left") if count == 1 else tr("{count} guesses left").format(count=count)


def kind_title(kind: str) -> str:
    return {Kind.DAILY: tr("Daily word"), Kind.DUEL: tr("Two players"), Kind.WORD: tr("Chosen word")}.get(
        kind, ""
    )


def unfinished(saved: SavedRound) -> str:
    title, rules = kind_title(saved.kind) or saved.title[:40], rules_title(saved.rules, saved.evil)
    return f"{title} · {rules} · {saved.replayed().view.spaced()[:40]}"


def list_title(snapshot: Snapshot) -> str:
    if title := kind_title(snapshot.kind):
        return title
    grades = {"easy": tr("Easy"), "normal": tr("Normal"), "hard": tr("Hard")}
    parts = (
        snapshot.view.alphabet.language.name,
        snapshot.list_title,
        grades.get(snapshot.settings.difficulty),
    )
    return " · ".join(filter(None, parts))


def status(snapshot: Snapshot) -> str:
    if duel := snapshot.duel:
        return "  ·  ".join(
            f"{_isolated(name)}: {wins}" for name, wins in zip(duel.names, duel.wins, strict=True)
        )
    parts = [snapshot.day]
    if snapshot.total:
        parts.append(tr("{number} of {total}").format(number=snapshot.number, total=snapshot.total))
    if snapshot.streak:
        parts.append(tr("Streak {count}").format(count=snapshot.streak))
    return "  ·  ".join(filter(None, parts))


def spoken_word(view: View) -> str:
    if view.word is not None:
        return tr("The word was {word}").format(word=view.word)
    names = {None: tr("blank"), " ": tr("space")}
    return ", ".join(names.get(cell) or view.alphabet.upper(cell or "") for cell in view.pattern)


def message(snapshot: Snapshot) -> str:
    view = snapshot.view
    if view.over:
        return _ending(view)
    if snapshot.note:
        return _note(snapshot)
    if view.last:
        return _move(view)
    if view.moves:
        return ""
    if snapshot.duel:
        return tr("{name}, your turn to guess.").format(
            name=_isolated(snapshot.duel.names[snapshot.duel.guesser])
        )
    if snapshot.evil:
        return tr("Evil mode: the word changes to dodge your guesses.")
    return tr("Type a letter, or click one.")


def why_no_help(view: View) -> str:
    if view.rules.help_cost is not None:
        reason = tr("Help costs {cost} guesses, and you have only {left}.")
        return reason.format(cost=view.rules.help_cost, left=view.guesses_left)
    if view.rules.name == "classic":
        return tr("The classic rules have no Help.")
    return tr("Help is off. Turn it on under Rules.")


def daily_result(snapshot: Snapshot) -> str:
    view = snapshot.view
    result = tr("Won with {left}").format(left=guesses_left(view.guesses_left)) if view.won else tr("Lost")
    return f"Hangman {snapshot.day}\n{result}\n{squares(view)}".strip()


def trouble(notice: Notice) -> str:
    return {
        Trouble.DAMAGED: tr(
            "Your saved progress was damaged, so the game began afresh. The old file is at {path}"
        ),
        Trouble.NEWER: tr("Nothing will be saved: a newer version of Hangman wrote {path}"),
        Trouble.CANNOT_SAVE: tr(
            "You can play on, but the game cannot save. The disk may be full or read-only: {path}"
        ),
    }[notice.trouble].format(path=notice.path)


def _ending(view: View) -> str:
    if view.score is not None:
        return tr("You won! Score {score}").format(score=view.score)
    word = _isolated(view.word or "")
    # No full stop follows the word, which may end in punctuation of its own.
    if view.won:
        return tr("You won! The word was {word}").format(word=word)
    if view.guesses_left:
        return tr("You gave up. The word was {word}").format(word=word)
    return tr("Out of guesses. The word was {word}").format(word=word)


def _note(snapshot: Snapshot) -> str:
    if snapshot.note is Note.GAVE_UP:
        return tr("Here is a new word. The last one was {word}").format(
            word=_isolated(snapshot.given_up_word)
        )
    if snapshot.note is Note.PARKED:
        return tr("Your unfinished round is kept, in the Game menu.")
    if snapshot.note is Note.FROM_NEXT_WORD:
        return tr("That will apply from the next word.")
    if snapshot.note is Note.LIST_GONE:
        return tr("That list has gone, so here is an everyday word.")
    return tr("Carry on where you left off.")


def _move(view: View) -> str:
    outcome, key = view.last or (Outcome.INVALID, "")
    if outcome in (Outcome.NO_HELP, Outcome.TOO_FEW_GUESSES):
        return why_no_help(view)
    cost = miss_cost(key, view.rules, view.alphabet) if outcome is Outcome.MISS else 0
    sentence = {
        Outcome.HIT: tr("Yes! {letter} is in the word."),
        Outcome.MISS: tr("No {letter}. A wrong vowel costs {cost}.")
        if cost > 1
        else tr("No {letter} in this word."),
        Outcome.REVEALED: tr("Help revealed {letter}."),
        Outcome.REPEAT: tr("You have already tried {letter}."),
        Outcome.FOREIGN: tr("{letter} is not in this alphabet. Check your keyboard, or click a key."),
        Outcome.INVALID: tr("That is not a single letter. It cost nothing."),
    }[outcome]
    return sentence.format(letter=_isolated(view.alphabet.upper(key)), cost=cost)


def _isolated(text: str) -> str:
    """Keeps right-to-left text from rearranging the sentence around it."""
    return f"\u200e\u2068{text}\u2069\u200e" if any(map(is_right_to_left, text)) else text
