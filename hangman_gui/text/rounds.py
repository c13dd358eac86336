"""What the window says about a round."""

from datetime import date

from hangman_gui.engine.hangul import UNKNOWN
from hangman_gui.engine.languages import ENGLISH, spread
from hangman_gui.engine.letters import cells
from hangman_gui.engine.rules import CLASSIC, GENTLE, RULE_SETS, STANDARD, Rules
from hangman_gui.engine.view import Move, Outcome, View, miss_cost
from hangman_gui.game.events import Event, GaveUp, MatchOver, Note
from hangman_gui.game.reversing import is_reversed
from hangman_gui.game.sharing import squares
from hangman_gui.game.snapshot import Snapshot, Waiting
from hangman_gui.game.standings import InList, MatchScore, Purpose, Standing, Today
from hangman_gui.model.lists import is_mine
from hangman_gui.model.origins import Daily, Given
from hangman_gui.model.played import League
from hangman_gui.model.players import FIRST_NAME
from hangman_gui.text.escaping import isolated
from hangman_gui.text.translation import formatted_date, number, tr, tr_name, trn
from hangman_gui.words.difficulty import Difficulty

_DODGED_SHOWN = 6


def rules_title(rules: Rules) -> str:
    return {STANDARD: tr("Standard"), CLASSIC: tr("Classic"), GENTLE: tr("Gentle")}.get(rules, tr("Custom"))


def league_title(league: League) -> str:
    title = rules_title(league.rules)
    return tr("{rules}, evil", rules=title) if league.evil else title


def league_in_full(league: League) -> str:
    """Enough to tell one set of custom rules from another."""
    rules = league.rules
    if rules in RULE_SETS.values():
        return league_title(league)
    base = RULE_SETS.get(rules.name, STANDARD)
    parts = [
        league_title(league._replace(rules=base)),
        trn("{count} guess", "{count} guesses", rules.guesses),
        tr("vowels cost {cost}", cost=rules.vowel_cost),
        tr("Help costs {cost}", cost=rules.help_cost) if rules.help_cost else tr("no Help"),
        tr("first letter given") if rules.first_letter else "",
    ]
    return " · ".join(filter(None, parts))


def player_name(name: str) -> str:
    return tr("Player {number}", number=1) if name == FIRST_NAME else name


def guesses_left(count: int) -> str:
    return trn("{count} guess left", "{count} guesses left", count)


def help_offer(cost: int) -> str:
    return trn("Help: see a letter, lose {count} guess", "Help: see a letter, lose {count} guesses", cost)


def solve_offer(view: View) -> str:
    return trn(
        "Enter the whole word. A wrong one costs {count} guess.",
        "Enter the whole word. A wrong one costs {count} guesses.",
        view.rules.vowel_cost,
    )


def list_name(list_id: str, title: str) -> str:
    if is_reversed(list_id):
        return tr("{title}, the other way round", title=title)
    return title if is_mine(list_id) else tr_name(title)


def standing_title(standing: Standing) -> str:
    match standing:
        case InList(list_id, title):
            return list_name(list_id, title)
        case Daily():
            return tr("Daily word")
        case MatchScore(contest):
            return tr("Teams") if contest.list else tr("Two players")
        case Given():
            return tr("Chosen word")


def unfinished(waiting: Waiting) -> str:
    title, rules = standing_title(waiting.standing)[:40], league_title(League.of(waiting.terms))
    return f"{title} · {rules} · {waiting.view.spaced()[:40]}"


def list_title(snapshot: Snapshot) -> str:
    title = standing_title(snapshot.standing)
    if not isinstance(snapshot.standing, InList):
        return title
    grades = {Difficulty.EASY: tr("Easy"), Difficulty.NORMAL: tr("Normal"), Difficulty.HARD: tr("Hard")}
    purposes = {Purpose.PRACTICE: tr("Practice"), Purpose.HOMEWORK: tr("Homework")}
    first = purposes.get(snapshot.standing.purpose, tr_name(snapshot.view.alphabet.language.name))
    parts = first, title, grades.get(snapshot.terms.difficulty)
    return " · ".join(filter(None, parts))


def topic(snapshot: Snapshot) -> str:
    standing = snapshot.standing
    source = standing.contest if isinstance(standing, MatchScore) else standing
    name = snapshot.category if is_mine(getattr(source, "list", None) or "") else tr_name(snapshot.category)
    return name and tr("Topic: {topic}", topic=name)


def short_date(day: date) -> str:
    # Translators: a date format of Qt's. Keep the letters, and put them in your language's order.
    return formatted_date(day, tr("d MMM yyyy"))


def daily_streak(days: int) -> str:
    return trn("{count} day in a row", "{count} days in a row", days)


def next_daily(today: Today) -> str:
    hours, minutes = divmod(today.minutes_to_next, 60)
    if hours:
        return tr("Next daily word in {hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("Next daily word in {minutes} min", minutes=minutes)


def clue(snapshot: Snapshot) -> str:
    """With the note. In evil mode, which has neither, the words that it dodged through take their place."""
    if dodged := snapshot.view.dodged:
        words = ", ".join(isolated(word[:30]) for word in spread(dodged, _DODGED_SHOWN))
        return tr("It dodged through: {words}", words=words)
    return "  ·  ".join(filter(None, (snapshot.clue, snapshot.note)))


def streak(wins: int) -> str:
    return tr("Streak {count}", count=wins)


def status(snapshot: Snapshot) -> str:
    parts = []
    match snapshot.standing:
        case MatchScore(contest):
            return tr("First to {count}", count=contest.target) if contest.target else ""
        case Daily(day):
            today = snapshot.today
            parts = [
                "" if day == today.day else short_date(day),
                daily_streak(today.streak) if today.streak else "",
            ]
            return "  ·  ".join(filter(None, [*parts, next_daily(today) if today.played else ""]))
        case InList(lap=lap) if lap:
            parts.append(tr("{number} of {total}", number=lap.place, total=lap.size))
    if snapshot.streak:
        parts.append(streak(snapshot.streak))
    return "  ·  ".join(parts)


def spoken_word(view: View) -> str:
    if view.word is not None:
        return tr("The word was {word}", word=view.word)
    names = {None: tr("blank"), " ": tr("space")}
    spoken = [names.get(cell) or view.face(cell or "") for cell in view.pattern]
    for place, part in enumerate(view.partly):
        if part:
            spoken[place] = " ".join(names[None] if each == UNKNOWN else each for each in part.letters)
    return ", ".join(spoken)


def missed_letters(view: View) -> str:
    """For a screen reader, which cannot see the tiles' colours."""
    row = zip(cells(view.word), view.pattern, strict=True) if view.word else ()
    missed = dict.fromkeys(view.face(cell) for cell, shown in row if shown is None)
    return tr("Letters not found: {letters}", letters=", ".join(missed)) if missed else ""


def message(snapshot: Snapshot) -> str | None:
    """About the last event that has anything to say. None leaves the message as it is."""
    if snapshot.view.over and not {Note.NOTHING_TO_PRACTISE, Note.SET_BY_HOMEWORK} & set(snapshot.events):
        return _ending(snapshot)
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
    return tr("Help is off. Turn it on under Rules.")


def daily_result(view: View, day: date) -> str:
    won = trn("Won with {count} guess left", "Won with {count} guesses left", view.guesses_left)
    language = view.alphabet.language
    which = "" if language is ENGLISH else f" · {language.native_name}"
    return f"Hangman {day.isoformat()}{which}\n{won if view.won else tr('Lost')}\n{squares(view)}".strip()


def score_line(score: MatchScore) -> str:
    pairs = zip(score.contest.names, score.wins, strict=True)
    return "  ·  ".join(f"{isolated(name)}: {number(wins)}" for name, wins in pairs)


def _ending(snapshot: Snapshot) -> str:
    view, score = snapshot.view, snapshot.standing
    word = isolated(view.word or "")
    if isinstance(score, MatchScore) and score.winner is not None:
        name = isolated(score.contest.names[score.winner])
        return tr("{name} won the match! The last word was “{word}”", name=name, word=word)
    if isinstance(score, MatchScore) and view.won:
        return tr("A point for {name}!", name=isolated(score.contest.names[score.guesser]))
    if view.score is not None:
        return tr("You won! Score {score}", score=view.score)
    if Note.TIME_UP in snapshot.events:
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
        case Note.DEALT:
            return invitation(snapshot)
        case Note.RESUMED:
            return tr("Carry on where you left off.")
        case Note.PARKED:
            return tr("Your unfinished round is kept, in the Game menu.")
        case Note.FROM_NEXT_WORD:
            return tr("That will apply from the next word.")
        case Note.SET_BY_HOMEWORK:
            return tr("Homework keeps the rules that your teacher set.")
        case Note.NOTHING_TO_PRACTISE:
            return tr("No word of this list is due. A missed word returns after ten minutes.")
        case Note.LIST_GONE:
            return tr("That list has gone, so here is an everyday word.")
    return None


def invitation(snapshot: Snapshot) -> str:
    if isinstance(score := snapshot.standing, MatchScore):
        return tr("{name}, your turn to guess.", name=isolated(score.contest.names[score.guesser]))
    if snapshot.to_say:
        return tr("Listen, then spell the word.")
    if snapshot.terms.evil:
        return tr("Evil mode: the word changes to dodge your guesses.")
    if snapshot.view.alphabet.language.code in ("zh", "ja"):
        return tr("Type a key's sound in Latin letters, or click it.")
    return tr("Type a letter, or click one.")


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
            length = sum(cell is None or bool(view.alphabet.keys_of(cell)) for cell in view.pattern)
            return trn(
                "The word has {count} letter. That try was free.",
                "The word has {count} letters. That try was free.",
                length,
            )
        case Outcome.AGAINST_THE_BOARD:
            return tr("That does not fit the letters so far. That try was free.")
        case Outcome.REPEATED_WORD:
            return tr("You have already tried “{word}”.", word=isolated(move.attempt[:40]))
        case Outcome.NO_HELP | Outcome.TOO_FEW_GUESSES:
            return why_no_help(snapshot)
