import re
import unicodedata
from gettext import GNUTranslations
from io import BytesIO

import pytest

from hangman_gui.game.clues import safe_clue
from hangman_gui.game.ways import daily, match, run
from hangman_gui.model.origins import Contest
from hangman_gui.text.translation import CATALOGUES
from hangman_gui.words.shipped.catalogue import built_in, family
from hangman_gui.words.shipped.clued import EVERYDAY_LANGUAGES
from hangman_gui.words.tidying import playable
from hangman_gui.words.word_list import Entry
from tests.playing import win


def entry_of(word, listed):
    return listed.entries[listed.words().index(word)]


@pytest.mark.parametrize("name", ["phrases", *(f"{code}-everyday" for code in EVERYDAY_LANGUAGES)])
def test_every_entry_is_playable_and_has_one_topic_and_a_clue_of_its_own(name):
    code = name.partition("-")[0]
    listed = built_in(name, code)
    entries = list(listed.entries)
    kept, skipped = playable(enumerate(entries), listed.language)
    assert ([entry.word for entry in kept], skipped) == (listed.words(), [])
    assert len({entry.clue for entry in entries}) == len(entries) >= 1000
    assert [entry for entry in entries if re.search(rf"(?i)\b{entry.word}\b", entry.clue)] == []
    assert all(unicodedata.is_normalized("NFC", entry.word) for entry in entries)
    topics = [built_in(each).words() for each in family(code) if each.startswith(f"{name}-")]
    assert min(map(len, topics)) >= 20
    assert sorted(word for words in topics for word in words) == sorted(listed.words())


@pytest.mark.parametrize("code", EVERYDAY_LANGUAGES)
def test_no_word_stands_in_the_name_of_its_topic(code):
    names = GNUTranslations(BytesIO((CATALOGUES / f"{code}.mo").read_bytes()))
    entries = built_in(f"{code}-everyday", code).entries
    titled = [(each.word.lower(), names.pgettext("name", each.category).lower()) for each in entries]
    assert [word for word, title in titled if f" {word}" in f" {title}"] == []


def test_a_phrase_has_two_words_or_more():
    assert all(" " in phrase for phrase in built_in("phrases").words())


def test_a_learner_gets_the_gloss_and_a_speaker_the_clue():
    assert entry_of("ciervo", built_in("es-everyday", "de")) == Entry("ciervo", "deer", "Animals", "el …")
    assert entry_of("ciervo", built_in("es-everyday", "es")).clue.startswith("Animal tímido")


@pytest.mark.parametrize("code", EVERYDAY_LANGUAGES)
def test_a_learner_is_never_left_without_a_question(code):
    listed = built_in(f"{code}-everyday", "en")
    alphabet = listed.alphabet()
    alike = [each for each in listed.entries if each.word[:2].lower() in each.clue.lower()]
    assert [each for each in alike if not safe_clue(each, alphabet).strip("_ ")] == []


@pytest.mark.parametrize(
    ("window", "source", "waits"),
    [("es", None, True), ("en", "es-everyday", False), ("en", "phrases-films", True)],
)
def test_only_a_learners_clue_shows_from_the_start(start, window, source, waits):
    snapshot = start(system_language=window, source=source).snapshot
    assert (snapshot.list_id, snapshot.clue_on_request) == (source or "es-everyday", waits)


def test_a_day_that_was_played_keeps_its_word_when_the_calendar_changes(start, monkeypatch):
    game = start(system_language="de")
    with monkeypatch.context() as patch:
        patch.setattr(daily, "daily_word", lambda day, code: "Kapitel")
        game.start(daily.deal)
        win(game)
    again = start(system_language="de")
    again.start(daily.deal)
    assert (again.played.entry.word, again.played.finished) == ("Kapitel", True)


@pytest.mark.parametrize("name", ["phrases", "es-world"])
def test_a_run_and_a_match_deal_from_them(start, name):
    game, words = start(source=name), built_in(name).words()
    game.start(run.deal)
    assert win(game) in words
    game.start(lambda sitting: match.deal_first(sitting, Contest(("A", "B"), list=name, words_each=2)))
    assert win(game) in words
