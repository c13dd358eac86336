"""Whether the text that a reading left out may hold entries."""

import re
from collections.abc import Sequence

from hangman_gui.engine.languages import spread
from hangman_gui.engine.letters import has_letter
from hangman_gui.importing.headers import is_sure_name, role_of
from hangman_gui.importing.interpreting.markers import without_marker
from hangman_gui.importing.interpreting.parts import Part
from hangman_gui.importing.interpreting.separators import WRITTEN
from hangman_gui.importing.interpreting.traits import is_capitalised, is_short, length, most
from hangman_gui.importing.titles import is_form_field, is_instruction, is_title, is_topic
from hangman_gui.words.limits import MOST_CHARACTERS
from hangman_gui.words.read_options import ONE_A_LINE, ReadOptions
from hangman_gui.words.reasons import Cause, Doubt, Question
from hangman_gui.words.tidying import Skip, fault, tidy
from hangman_gui.words.word_list import Entry

_SAMPLE = 200
_REMARKS = (Cause.TITLE, Cause.NOT_AN_ITEM)
_GUESSED_AWAY = (*_REMARKS, Cause.COMMENT, Cause.NO_WORD, Cause.CODE, Cause.OUTSIDE_CODE_BLOCK)


def doubt_about_losses(played: int, skipped: Sequence[Skip]) -> Doubt | None:
    """A doubt if much was left out that could have been words."""
    lost = [skip for skip in skipped if skip.reason.cause in _GUESSED_AWAY]
    wordy = [
        skip for skip in lost[:1000] if len(skip.text) > 1 and is_short(skip.text) and has_letter(skip.text)
    ]
    many = len(wordy) > 5 and 5 * len(wordy) > min(played, 1000)
    if many or len(wordy) > max(2, played) or len(lost) > max(8, played):
        return Doubt(Question.MUCH_LEFT_OUT, ONE_A_LINE, (wordy or lost)[0].text)
    return None


def doubt_about_omissions(parts: Sequence[Part], skipped: Sequence[Skip]) -> Doubt | None:
    """A doubt about the lines that were left out, though nothing says that they are no entries."""
    part = max(parts, key=lambda each: len(each.entries.words))
    words = [word.strip() for word in spread(part.entries.words, _SAMPLE)]
    clued = most(bool, spread(part.entries.clues, _SAMPLE))
    # Where the words have numbers or bullets, a bare line is no entry.
    unmarked = re.match(r'\s*+["¿¡]?[^\W\d](?![.)] )', part.source(part.entries.lines[0]))
    settings = [skip.text for skip in skipped[:_SAMPLE] if skip.reason.cause is Cause.NOT_WORDS]
    values = [text.partition(": ")[2] for text in settings]
    entries = [Entry(value) for value in values if value.replace(" ", "").isalpha()]
    if len(entries) <= max(2, len(words) / 3):  # A few values beside the words of JSON are its settings.
        entries.clear()
    headers = {" ".join(filter(None, each.columns.names)) for each in parts}
    above = range(1, min(part.entries.lines[0], _SAMPLE))
    gap = max((line for line in above if not part.source(line).strip()), default=0)
    # A message that speaks of its list ends in a greeting and a name.
    signed = sum(skip.line > part.entries.lines[-1] for skip in skipped[:_SAMPLE]) > 1 and any(
        is_instruction(skip.text) for skip in skipped[:_SAMPLE] if skip.line < gap
    )
    for skip in skipped[:_SAMPLE]:
        cause = skip.reason.cause
        if cause not in (*_REMARKS, Cause.OUTSIDE_TABLE) or skip.text in headers:
            continue
        whole = tidy(part.source(skip.line)[:MOST_CHARACTERS])
        text = whole if skip.text.endswith("…") and whole.startswith(skip.text[:-1]) else skip.text
        word, *clue = WRITTEN.split(without_marker(text), maxsplit=1)
        if cause is Cause.TITLE and skip.line < gap and not text[:1].islower():
            # Set apart above the list, it lacks the clue that entries have, or has a number beside a mark.
            if re.search(r"\d", text) if clue else clued:
                continue
        elif signed and not clue and is_capitalised(text):
            continue
        if clue and clued:
            is_a_label = role_of(word) or (": " in text and not most(is_capitalised, words))
            if is_short(word) and not (is_a_label and is_capitalised(word)) and _could_be_among(words, word):
                entries.append(Entry(word, clue[0].strip()))
        elif not clue and unmarked and cause in _REMARKS and _could_be_among(words, text):
            entries.append(Entry(text))
    return Doubt(Question.LEFT_OUT, ReadOptions(), entries[0].word, tuple(entries)) if entries else None


def _could_be_among(words: Sequence[str], text: str) -> bool:
    """As `Mr. Smith` and `Good morning!` could. Nothing tells them from a signature and a greeting."""
    if fault(text) or is_topic(text) or is_form_field(text) or is_sure_name(text) or is_instruction(text):
        return False
    if is_title(text):  # As `Spelling bee` is over `Sports day`
        return most(lambda word: length(word) == length(text) and is_capitalised(word), words)
    if re.search(r"\d", text):  # `Apollo 13` is a name, and `for Tuesday 9th` a date.
        return length(text) == 2
    return len(text) > 1 and not re.search(r"[:_/]|\.{4}|,$", text)
