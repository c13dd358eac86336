"""Spell it: the word is heard or its clue is read, and the player writes it. The first attempt counts."""

import re
from dataclasses import replace

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.exact import is_spelt_right
from hangman_gui.engine.languages import ENGLISH
from hangman_gui.engine.letters import cells, has_letter, is_letter, is_right_to_left, script
from hangman_gui.engine.round import Round
from hangman_gui.engine.view import View
from hangman_gui.game.clues import HIDDEN, safe_clue
from hangman_gui.game.events import Remark
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.spelling_keys import spelling_keys
from hangman_gui.game.statuses import Spelling, Stage
from hangman_gui.game.ways.way import ToShow, Way
from hangman_gui.model.origins import Origin
from hangman_gui.model.played import Played
from hangman_gui.words.limits import MOST_CHARACTERS
from hangman_gui.words.shipped.catalogue import has_translated_clues
from hangman_gui.words.shipped.pictures import split_picture
from hangman_gui.words.spoken import after_its_article, spoken
from hangman_gui.words.tidying import tidy

_FEWEST_WORDS_OF_A_SENTENCE = 3


def answer_to(played: Played) -> str:
    """The word, after its article if it has one. The `to` of an English verb is none."""
    is_english = played.round.alphabet.language == ENGLISH
    return played.entry.word if is_english else after_its_article(played.entry)


def write(way: Way[Origin], text: str) -> Played:
    """The first attempt ends the round. After a wrong one, each further attempt is a copy of the answer."""
    played, events = way.played, way.sitting.events
    if not played.terms.spell or (played.finished and played.to_correct is None):
        return played
    attempt = tidy(text[:MOST_CHARACTERS])
    if not attempt:
        events.append(Remark.NOTHING_WRITTEN)
        return played
    right = is_spelt_right(attempt, answer_to(played), played.round.alphabet)
    if played.finished:
        events.append(Remark.CORRECTED if right else Remark.NOT_YET_RIGHT)
    else:
        played = played.spelt(attempt, right, way.sitting.now())
        way.sitting.rounds.save(played, counted=False, assessed=way.shows_what_is_known)
    way.sitting.store.settings.set_uncorrected("" if right else played.id)
    return played._replace(to_correct=None if right else attempt)


def give_up(way: Way[Origin]) -> Played:
    """The word then shows, and has to be copied."""
    if way.played.finished:
        return way.played
    way.sitting.store.settings.set_uncorrected(way.played.id)
    return way.move(Round.resign)._replace(to_correct="")


def left_uncorrected(sitting: Sitting, latest: Played | None) -> Played | None:
    """The stored round, ready for its correction, if the player left before making it."""
    if latest and latest.terms.spell and latest.id == sitting.store.settings.uncorrected():
        return latest._replace(to_correct=latest.wrote)
    return None


def unless_uncorrected(way: Way[Origin]) -> ToShow:
    """The next word, once a wrong one has been written correctly."""
    if way.played.to_correct is None:
        return way.new_word()
    way.sitting.events.append(Remark.NOT_YET_RIGHT)
    return way.played


def spelling_of(played: Played) -> Spelling:
    answer = answer_to(played)
    if not played.finished:
        return Spelling(Stage.ASKED, answer != played.entry.word)
    stage = Stage.DONE if played.to_correct is None else Stage.CORRECTING
    return Spelling(stage, answer != played.entry.word, answer, played.to_correct or "")


def view_of(way: Way[Origin]) -> View:
    """It has no costs, and until the end no cells, which would tell the length. Its keys write exactly."""
    played = way.played
    listed = way.sitting.open_list(played.origin.list_id) if played.origin.list_id else None
    alphabet = spelling_keys(played.round.alphabet, listed.characters if listed else "", answer_to(played))
    shown = cells(played.entry.word) if played.finished else ()
    return played.round.view._replace(
        rules=replace(played.terms.rules, vowel_cost=1, consonant_cost=1, help_cost=None),
        alphabet=alphabet,
        pattern=shown,
        partly=(None,) * len(shown),
        right_to_left=is_right_to_left(alphabet.keys[0]),
        given="",
        moves=(),
        last=None,
        score=None,
        all_capitals=False,
        lower_case=True,
    )


def dictation(played: Played) -> str:
    """Word, sentence, word. An article is left out, since it is asked for, and so is the `to` of a verb."""
    entry, language = played.entry, played.round.alphabet.language
    has_article = after_its_article(entry) != entry.word
    word = spoken(entry._replace(note="") if has_article else entry, language)
    parts = filter(None, (word, _sentence(played), word))
    return " ".join(_as_a_sentence(part, played.round.alphabet) for part in parts)


def _as_a_sentence(text: str, alphabet: Alphabet) -> str:
    """A voice pauses at a full stop only if a capital follows."""
    return alphabet.upper(text[0]) + text[1:] + ("" if text[-1] in ".!?。！？" else ".")


def _sentence(played: Played) -> str:
    """The clue, if it can be in the word's language: a voice would garble a translation."""
    entry = played.entry
    text = split_picture(entry.clue)[1]
    if has_translated_clues(played.origin.list_id) or not has_letter(text):
        return ""
    has_the_word = HIDDEN in safe_clue(entry._replace(clue=text), played.round.alphabet)
    words, clues = ({script(char) for char in each if is_letter(char)} for each in (entry.word, text))
    if has_the_word or (len(text.split()) >= _FEWEST_WORDS_OF_A_SENTENCE and clues <= words):
        return re.sub("_{2,}", lambda _: entry.word, text)
    return ""
