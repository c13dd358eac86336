import re
from collections import Counter
from datetime import date
from hashlib import sha256

import pytest

from hangman_gui.bundled import bundled
from hangman_gui.game.dealer import Dealer
from hangman_gui.model.terms import Terms
from hangman_gui.text import translation
from hangman_gui.words.difficulty import Difficulty, Grader
from hangman_gui.words.shipped import catalogue as module
from hangman_gui.words.shipped.catalogue import built_in, dictionaries, family, list_for
from hangman_gui.words.shipped.concepts import FIRST, PICTURES, entries_of, languages_of
from hangman_gui.words.shipped.daily import calendar, daily_word
from hangman_gui.words.shipped.pictures import split_picture, svg_of
from hangman_gui.words.shipped.topics import EVERYDAY_TOPICS
from hangman_gui.words.tidying import playable
from hangman_gui.words.word_list import Entry
from tests.playing import played


def test_the_dictionary_is_large_plain_and_fit_for_children():
    words = built_in("all").words()
    assert len(set(words)) == len(words) >= 55_900
    assert all(re.fullmatch("[a-z]+", word) for word in words)
    assert {"fucking", "shitty", "bitches", "retarded", "whores", "pornographic", "rapist"}.isdisjoint(words)
    assert {"coloreds", "miscegenation", "climaxing", "mainlined", "heroin", "junkie"}.isdisjoint(words)
    assert {"abortionist", "beheaded", "castrate", "disembowel", "suicide"}.isdisjoint(words)
    assert {"butter", "cocktail", "assess", "peacock", "therapist", "analysis"} <= set(words)


def test_everyday_words_are_base_forms_from_the_dictionary():
    words = set(built_in("everyday").words())
    assert words < set(built_in("all").words())
    assert min(map(len, words)) == 4
    assert {"cats", "walking", "jumped"}.isdisjoint(words)


def test_english_topics_have_clues_that_keep_the_secret():
    entries = built_in("en").entries
    sizes = Counter(entry.category for entry in entries)
    assert len(sizes) >= 10
    assert min(sizes.values()) >= 40
    assert all(entry.clue and entry.word.lower() not in entry.clue.lower() for entry in entries)


def test_there_are_picture_words_in_50_languages_and_first_words_in_the_windows():
    assert len(languages_of(PICTURES)) >= 50
    assert set(translation.available()) <= set(languages_of(FIRST)) <= set(languages_of(PICTURES))


@pytest.mark.parametrize("code", languages_of(PICTURES))
def test_every_word_of_a_language_is_won_by_its_keys_and_by_typing(code):
    fewest = {
        f"{code}-first": 300,
        "en-pictures" if code == "en" else code: 250,
        f"{code}-everyday": 1500,
        f"{code}-world": 185,
        f"{code}-capitals": 120,
    }
    for name in family(code):
        listed = built_in(name)
        assert len(listed.entries) >= fewest.get(name, 18), name
        if name not in fewest:
            continue
        kept, skipped = playable(enumerate(listed.entries), listed.language)
        assert ([entry.word for entry in kept], skipped) == (listed.words(), [])
        assert len(listed.alphabet().keys) <= len(listed.language.keys) + 4 or code == "zh"
        dealer = Dealer(listed, Terms())
        for position in range(len(listed.entries)):
            start = dealer.at(position).round
            keys = [key for key in start.alphabet.keys if key in start.alphabet.keys_in(start.word)]
            for letters in (keys, map(start.alphabet.upper, keys)):
                state = played(start, letters)
                assert (state.won, state.guesses_left) == (True, 10), start.word
            assert start.solve(start.word).won


@pytest.mark.parametrize("table", [PICTURES, FIRST])
def test_every_concept_has_its_picture(table):
    clues = [entry.clue for code in languages_of(table) for entry in entries_of(table, code, code)]
    assert {clue for clue in clues if clue and not svg_of(split_picture(clue)[0])} == set()


def test_a_learner_gets_the_article_and_a_clue_in_their_own_language():
    entries = {entry.word: entry for entry in built_in("de-first", "es").entries}
    assert entries["Wasser"] == Entry("Wasser", "💧 el agua", "Food", "das …")
    assert {"Mutter", "Tisch"} <= set(entries)
    assert {entry.word: entry.clue for entry in built_in("de").entries}["Blatt"] == "🍃 leaf"
    assert {entry.word: entry.clue for entry in built_in("de-first", "sv").entries}["essen"] == "to eat"


def test_the_system_dictionary_loses_names_and_possessives(write, monkeypatch):
    monkeypatch.setattr(module, "SYSTEM_DICTIONARY", write("Aaron\ncat\ncat's\ndog\n"))
    assert built_in("system").words() == ["cat", "dog"]
    monkeypatch.setattr(module, "SYSTEM_DICTIONARY", write("").with_name("none"))
    assert "system" not in dictionaries()


def test_the_daily_calendar_never_changes():
    digest = sha256(bundled("resources/lists/daily.txt").read_bytes()).hexdigest()
    assert digest == "15c561c794c9f16b9fe7a98935dcde6b87bd9f0aa33d8b30e1fed4f46c4879fa"
    assert daily_word(date(2026, 12, 25)) == "wander"


def test_the_other_calendars_never_move():
    """A corrected word may be mended in its own line. This samples the lines around it."""
    calendars = [calendar(code) for code in translation.available()]
    sample = " ".join(f"{len(words)} {words[::50]}" for words in calendars)
    assert sha256(sample.encode()).hexdigest()[:16] == "fcb7712b5babb711"


@pytest.mark.parametrize("code", translation.available())
def test_a_calendar_has_a_year_of_different_words_from_its_list(code):
    words = calendar(code)
    assert len(set(words)) == len(words) > 365
    assert set(words) <= set(built_in(list_for(code)).words())


def test_difficulty_makes_thirds_and_jazz_is_hard():
    listed = built_in("everyday")
    grader = Grader(listed)
    assert (grader.grade("jazz"), grader.grade("eastern")) == (Difficulty.HARD, Difficulty.EASY)
    assert min(Counter(map(grader.grade, listed.words())).values()) > 0.28 * len(listed.entries)


def test_the_everyday_words_keep_the_order_that_saved_decks_rely_on():
    words = built_in("everyday").words()
    assert (
        sha256(" ".join(words).encode()).hexdigest()
        == "62112cc71409060541d3e0a1a7d7bd3ec9dd25c24cc3946251c33b3535d1f67d"
    )
    assert set(bundled("resources/lists/daily.txt").read_text().split()) <= set(words)


def test_every_everyday_word_has_a_topic_and_a_clue_of_its_own_that_keep_the_secret():
    entries = list(built_in("everyday").entries)
    sizes = Counter(entry.category for entry in entries)
    assert (len(sizes), max(sizes.values()) <= len(entries) / 10) == (len(EVERYDAY_TOPICS), True)
    assert len({entry.clue for entry in entries}) == len(entries)
    assert [each for each in entries if not re.fullmatch("[A-Z].{18,88}[.?!]", each.clue)] == []

    def gives_away(word, text):
        others = re.findall("[a-z]{4,}", text.lower())
        return word in text.lower() or any(word[:5] == each[:5] or word.startswith(each) for each in others)

    assert [each for each in entries if gives_away(each.word, each.clue)] == []
    assert [each for each in entries if re.search(rf"\b{each.word}", each.category.lower())] == []
    openings = Counter(" ".join(entry.clue.split()[:3]) for entry in entries)
    assert max(openings.values()) < len(entries) / 50


def test_the_everyday_topics_share_out_the_words():
    shared = [word for name in list(family("everyday"))[1:] for word in built_in(name).words()]
    assert sorted(shared) == built_in("everyday").words()
