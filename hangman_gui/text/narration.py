"""What a screen reader is told about a round: what has changed, and on request how things stand."""

import re

from hangman_gui.engine.view import Move, Outcome, View
from hangman_gui.game.events import Remark
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.game.statuses import Stage
from hangman_gui.text import rounds, spelling
from hangman_gui.text.stars import clue_offer, stars_in_words
from hangman_gui.text.translation import listed, tr, trn
from hangman_gui.text.ways import next_step_label, score_line, wording_of

_ENDS_A_SENTENCE = tuple(".!?:…。！？؟।")


def sentences(*texts: str) -> str:
    """Texts from the screen as one speech: each ends in a pause, and signs give way to words."""
    spoken = (_without_signs(text).strip() for text in texts)
    return " ".join(with_a_pause(text) for text in spoken if text)


def with_a_pause(text: str) -> str:
    return text if text.endswith(_ENDS_A_SENTENCE) else f"{text}."


def news(snapshot: Snapshot, message: str, before: Snapshot | None) -> str:
    """The message, with all else that is new since the player was told of `before`."""
    if before is None or before.round_id != snapshot.round_id:
        return _arrival(snapshot, message, before)
    asks_for_it = Remark.CLUE_IS_SHOWING in snapshot.events
    clue = _shown_clue(snapshot) if asks_for_it or _shown_clue(snapshot) != _shown_clue(before) else ""
    if snapshot.spelling:
        return sentences(message, clue, _after_writing(snapshot))
    if snapshot.view.over:
        return sentences(message) if before.view.over else _ending(snapshot, message, clue)
    if any(isinstance(event, Move) for event in snapshot.events):
        view = snapshot.view
        return sentences(message, clue, rounds.spoken_word(view), rounds.guesses_left(view.guesses_left))
    return sentences(message, clue)


def keys_hint() -> str:
    return tr("F2 to F5 repeat the word, the wrong letters, the clue and the guesses left.")


def word(snapshot: Snapshot) -> str:
    view = snapshot.view
    if snapshot.spelling:
        return sentences(spelling.spelt_out(snapshot.spelling))
    if view.word is not None:
        return sentences(rounds.spoken_word(view), spelling.letter_by_letter(view.word))
    length = trn("{count} letter", "{count} letters", rounds.word_length(view))
    is_blank = not any(view.pattern) and not any(view.partly)
    return sentences(length, "" if is_blank else rounds.spoken_word(view))


def misses(snapshot: Snapshot) -> str:
    if snapshot.spelling and snapshot.spelling.attempt:
        return word(snapshot)
    return sentences(
        _wrong_tries(snapshot.view) or tr("No wrong tries"), rounds.missed_letters(snapshot.view)
    )


def topic_and_clue(snapshot: Snapshot) -> str:
    """A hidden clue is only offered, since it has a price."""
    if not rounds.clue_is_hidden(snapshot):
        return sentences(rounds.topic(snapshot), _shown_clue(snapshot) or tr("This word has no clue."))
    how = tr("The question mark asks for it.") if snapshot.clues_left != 0 else ""
    return sentences(rounds.topic(snapshot), clue_offer(snapshot, spoken=True), how)


def standing(snapshot: Snapshot, time_left: str) -> str:
    view, way = snapshot.view, wording_of(snapshot.status)
    is_guessed = snapshot.spelling is None
    return sentences(
        rounds.guesses_left(view.guesses_left) if is_guessed else "",
        time_left,
        stars_in_words(snapshot.stars, view.over) if is_guessed else "",
        score_line(snapshot.scoreboard) if snapshot.scoreboard else "",
        _whose_turn(snapshot),
        way.progress(snapshot),
        way.heading(snapshot),
    )


def _arrival(snapshot: Snapshot, message: str, before: Snapshot | None) -> str:
    view, way = snapshot.view, wording_of(snapshot.status)
    heading, progress = way.heading(snapshot), way.progress(snapshot)
    if before and heading == wording_of(before.status).heading(before):
        heading = ""
    if view.over and not snapshot.spelling:
        return _ending(snapshot, message if way.summary(snapshot) else sentences(heading, message), "")
    progress, turn = ("" if each in message else each for each in (progress, _whose_turn(snapshot)))
    opening = heading, progress, message, turn, rounds.topic(snapshot)
    if snapshot.spelling:
        return sentences(*opening, _shown_clue(snapshot), _after_writing(snapshot))
    seconds = snapshot.scoreboard.contest.seconds if snapshot.scoreboard else 0
    return sentences(
        *opening,
        _shown_clue(snapshot),
        word(snapshot),
        _wrong_tries(view),
        rounds.guesses_left(view.guesses_left),
        trn("{count} second", "{count} seconds", seconds) if seconds else "",
    )


def _ending(snapshot: Snapshot, message: str, clue: str) -> str:
    view, score = snapshot.view, snapshot.scoreboard
    summary = wording_of(snapshot.status).summary(snapshot)
    card = (summary.heading, summary.result, summary.goal_in_words) if summary else ()
    points = score_line(score) if score else ""
    return sentences(
        message,
        "" if _names(message, view.word or "") else rounds.spoken_word(view),
        clue,
        stars_in_words(snapshot.stars) if snapshot.stars and not score else "",
        *card,
        "" if points in card else points,
        next_step_label(snapshot.next_step),
    )


def _whose_turn(snapshot: Snapshot) -> str:
    """What the scoreboard shows by marking a name."""
    return rounds.invitation(snapshot) if snapshot.scoreboard and not snapshot.view.over else ""


def _names(message: str, word: str) -> bool:
    """Whether the message gives the word. As part of a sentence, like the won of "You won!", it does not."""
    before, *afters = message.split(word) if word else [message]
    for after in afters:
        if re.search(r'(?:[“„‘«「"]|·  )\W{0,2}$', before) and not re.match(r"\w", after):
            return True
        before += word + after
    return False


def _after_writing(snapshot: Snapshot) -> str:
    if snapshot.spelling and snapshot.spelling.stage is Stage.DONE:
        return next_step_label(snapshot.next_step)
    return word(snapshot)


def _shown_clue(snapshot: Snapshot) -> str:
    clue = "" if rounds.clue_is_hidden(snapshot) else rounds.clue(snapshot)
    return tr("Clue: {clue}", clue=clue) if clue and not snapshot.view.dodged else clue


def _wrong_tries(view: View) -> str:
    wrong = [
        view.face(move.key) or move.attempt
        for move in view.moves
        if move.outcome in (Outcome.MISS, Outcome.WRONG_WORD)
    ]
    return tr("Wrong tries: {tries}", tries=listed(wrong)) if wrong else ""


def _without_signs(text: str) -> str:
    text = re.sub(r"(\d{1,6}) ?★", lambda found: stars_in_words(int(found[1])), text)
    text = re.sub(r"  [★☆]{3}|[\u2066-\u2069]", "", text)
    return re.sub(r"(?<=[.!?]) +· +", " ", text).replace("  ·  ", ", ").replace(" · ", ", ")
