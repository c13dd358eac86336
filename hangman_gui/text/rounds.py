"""What the window says about a round."""

from hangman_gui.engine.hangul import UNKNOWN
from hangman_gui.engine.languages import spread
from hangman_gui.engine.letters import cells
from hangman_gui.engine.view import Move, Outcome, View, miss_cost
from hangman_gui.game.events import Event, GaveUp, MatchOver, Remark
from hangman_gui.game.snapshot import Snapshot, Waiting
from hangman_gui.game.statuses import InList
from hangman_gui.model.lists import is_mine
from hangman_gui.model.played import League
from hangman_gui.text import spelling
from hangman_gui.text.escaping import isolated
from hangman_gui.text.names import league_title
from hangman_gui.text.translation import listed, tr, tr_name, trn
from hangman_gui.text.ways import score_line, wording_of

_DODGED_SHOWN = 6


def guesses_left(count: int) -> str:
    return trn("{count} guess left", "{count} guesses left", count)


def help_offer(view: View) -> str:
    cost = view.rules.help_cost or 0
    if cost == view.guesses_left:
        return tr("Help: see a letter, and end the round")
    return trn("Help: see a letter, lose {count} guess", "Help: see a letter, lose {count} guesses", cost)


def help_hint(snapshot: Snapshot) -> str:
    view = snapshot.view
    if not view.can_help:
        return why_no_help(snapshot)
    if view.rules.help_cost == view.guesses_left:
        return tr("It takes all your guesses. You win only if that letter finishes the word.")
    return tr("Reveals one letter. Its key is !")


def solve_offer(view: View) -> str:
    return trn(
        "Enter the whole word. A wrong one costs {count} guess.",
        "Enter the whole word. A wrong one costs {count} guesses.",
        view.rules.vowel_cost,
    )


def unfinished(waiting: Waiting) -> str:
    title, rules = wording_of(waiting.status).title()[:40], league_title(League.of(waiting.terms))
    return f"{title} · {rules} · {waiting.view.spaced()[:40]}"


def topic(snapshot: Snapshot) -> str:
    name = snapshot.category if is_mine(snapshot.list_id) else tr_name(snapshot.category)
    return name and tr("Topic: {topic}", topic=name)


def clue(snapshot: Snapshot) -> str:
    """With the note. In evil mode, which has neither, the words that it dodged through take their place."""
    if dodged := snapshot.view.dodged:
        words = listed(isolated(word[:30]) for word in spread(dodged, _DODGED_SHOWN))
        return tr("It dodged through: {words}", words=words)
    return "  ·  ".join(filter(None, (snapshot.clue, snapshot.note)))


def clue_is_hidden(snapshot: Snapshot) -> bool:
    return snapshot.clue_on_request and bool(clue(snapshot))


def word_length(view: View) -> int:
    """In letters, without spaces and punctuation."""
    return sum(cell is None or bool(view.alphabet.keys_of(cell)) for cell in view.pattern)


def spoken_word(view: View) -> str:
    if view.word is not None:
        return tr("The word was {word}", word=view.word)
    names = {None: tr("blank"), " ": tr("space")}
    spoken = [names.get(cell) or view.face(cell or "") for cell in view.pattern]
    for place, part in enumerate(view.partly):
        if part:
            spoken[place] = " ".join(names[None] if each == UNKNOWN else each for each in part.letters)
    return listed(spoken)


def missed_letters(view: View) -> str:
    """For a screen reader, which cannot see the tiles' colours."""
    row = zip(cells(view.word), view.pattern, strict=True) if view.word else ()
    missed = dict.fromkeys(view.face(cell) for cell, shown in row if shown is None)
    return tr("Letters not found: {letters}", letters=listed(missed)) if missed else ""


def message(snapshot: Snapshot) -> str | None:
    """About the last event that has anything to say. None leaves the message as it is."""
    if snapshot.view.over and not {
        Remark.NOTHING_TO_DEAL,
        Remark.NOTHING_TO_PRACTISE,
        Remark.SET_BY_HOMEWORK,
    } & set(snapshot.events):
        return _with_the_word(_ending(snapshot), snapshot.view)
    return next((said for event in reversed(snapshot.events) if (said := _about(event, snapshot))), None)


def why_no_help(snapshot: Snapshot) -> str:
    view = snapshot.view
    if view.rules.help_cost is not None:
        return trn(
            "Help costs {count} guess, and you have only {left}.",
            "Help costs {count} guesses, and you have only {left}.",
            view.rules.help_cost,
            left=view.guesses_left,
        )
    if snapshot.terms.rules.help_cost is None:
        return tr("These rules have no Help.")
    return tr("Help is off. Turn it on under Words, How hard.")


def _with_the_word(ending: str, view: View) -> str:
    """Tiles do not show which letters are capitals, or how letters join, so such a word is written out."""
    word = view.word or ""
    if word.islower() or word.isupper() or isolated(word) in ending:
        return ending
    return f"{ending}  ·  {isolated(word)}"


def _ending(snapshot: Snapshot) -> str:
    if snapshot.spelling:
        return spelling.verdict(snapshot, snapshot.spelling)
    if own := wording_of(snapshot.status).ending(snapshot):
        return own
    view = snapshot.view
    word = isolated(view.word or "")
    if view.score is not None:
        return tr("You won! Score {score}", score=view.score)
    if Remark.TIME_UP in snapshot.events:
        return tr("Time is up. The word was “{word}”", word=word)
    if view.won:
        return tr("You won! The word was “{word}”", word=word)
    if view.gave_up:
        return tr("You gave up. The word was “{word}”", word=word)
    return tr("Out of guesses. The word was “{word}”", word=word)


def _about(event: Event, snapshot: Snapshot) -> str | None:
    match event:
        case Move():
            return _move(event, snapshot)
        case GaveUp(word):
            return tr("Here is a new word. The last one was “{word}”", word=isolated(word))
        case MatchOver(score):
            return tr("The match is over. {score}", score=score_line(score))
        case Remark.DEALT:
            return invitation(snapshot)
        case Remark.NOTHING_WRITTEN:
            return tr("Write the word first.")
        case Remark.RESUMED:
            return tr("Carry on where you left off.")
        case Remark.PARKED:
            return tr("Your unfinished round is kept, in the Game menu.")
        case Remark.FROM_NEXT_WORD:
            return tr("That will apply from the next word.")
        case Remark.SET_BY_HOMEWORK:
            return tr("Homework keeps the rules that your teacher set.")
        case Remark.NOTHING_TO_PRACTISE:
            return tr("No word of this list is due today.")
        case Remark.CLUE_BOUGHT:
            return tr("With the clue, a win earns one star.")
        case Remark.CLUE_IS_SHOWING:
            return tr("The clue is under the word.")
        case Remark.NO_CLUE:
            return tr("This word has no clue.")
        case Remark.NO_CLUES_LEFT:
            return tr("You have used all the clues of this run.")
        case Remark.RUN_KEEPS_ITS_RULES:
            return tr("A run keeps the standard rules.")
        case Remark.NOTHING_TO_DEAL:
            return tr("This list has no word for that. Choose another list first.")
        case Remark.LIST_GONE:
            return tr("That list has gone, so here is an everyday word.")
    return None


def invitation(snapshot: Snapshot) -> str:
    if own := wording_of(snapshot.status).invitation(snapshot):
        return own
    if snapshot.spelling:
        return spelling.question(snapshot, snapshot.spelling)
    if snapshot.terms.evil:
        return tr("Evil mode: the word changes to dodge your guesses.")
    if snapshot.view.alphabet.language.code in ("zh", "ja"):
        return tr("Type a key's sound in Latin letters, or click it.")
    if _may_not_know_the_vowels_cost(snapshot):
        return tr("Type a letter. A wrong vowel costs {count}.", count=snapshot.view.rules.vowel_cost)
    return tr("Type a letter, or click one.")


def _may_not_know_the_vowels_cost(snapshot: Snapshot) -> bool:
    """A newcomer has no streak yet, and nor has someone who has just lost."""
    rules, alphabet = snapshot.view.rules, snapshot.view.alphabet
    costs_more = rules.vowel_cost > rules.consonant_cost and any(map(alphabet.is_vowel, alphabet.keys))
    return costs_more and isinstance(snapshot.status, InList) and not snapshot.streak


def _move(move: Move, snapshot: Snapshot) -> str:
    view = snapshot.view
    letter = isolated(view.face(move.key))
    if view.lower_case:  # A bare a or i would read as a word.
        letter = tr("“{letter}”", letter=letter)
    match move.outcome:
        case Outcome.HIT:
            return tr("Yes! {letter} is in the word.", letter=letter)
        case Outcome.MISS if (cost := miss_cost(move.key, view.rules, view.alphabet)) > 1:
            return tr("No {letter}. A wrong vowel costs {cost}.", letter=letter, cost=cost)
        case Outcome.MISS:
            return tr("No {letter} in this word.", letter=letter)
        case Outcome.REVEALED:
            return tr("Help revealed {letter}.", letter=letter)
        case Outcome.REPEAT:
            return tr("You have already tried {letter}.", letter=letter)
        case Outcome.FOREIGN:
            return tr("{letter} is not in this alphabet. Check your keyboard, or click a key.", letter=letter)
        case Outcome.INVALID:
            return tr("That is not a single letter. It cost nothing.")
        case Outcome.SOLVED | Outcome.WRONG_WORD:
            return trn(
                "It is not “{word}”. That cost {count} guess.",
                "It is not “{word}”. That cost {count} guesses.",
                view.rules.vowel_cost,
                word=isolated(move.attempt[:40]),
            )
        case Outcome.WRONG_LENGTH:
            return trn(
                "The word has {count} letter. That try was free.",
                "The word has {count} letters. That try was free.",
                word_length(view),
            )
        case Outcome.AGAINST_THE_BOARD:
            return tr("That does not fit the letters so far. That try was free.")
        case Outcome.REPEATED_WORD:
            return tr("You have already tried “{word}”.", word=isolated(move.attempt[:40]))
        case Outcome.NO_HELP | Outcome.TOO_FEW_GUESSES:
            return why_no_help(snapshot)
