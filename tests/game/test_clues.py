import pytest

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.clues import safe_clue, safe_note
from hangman_gui.words.word_list import Entry
from tests.playing import win


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("cat", "A Cat, or cats.", "A ___, or ___s."),
        ("cat", "A catalog of locations", "A catalog of locations"),
        ("art", "a party", "a party"),
        ("in", "into it", "into it"),
        ("hôtel", "🏨 hotel", "🏨"),
        ("girafe", "🦒 giraffe", "🦒"),
        ("chat", "🐈 die Katze", "🐈 die Katze"),
        ("hôtel", "Hotel", ""),
        ("Schuh", "Ein Handschuh", "Ein Hand___"),
        ("ice cream", "Ice-cream melts", "___ melts"),
        ("there", "the red one", "the red one"),
        ("学校", "去学校上课", "去___上课"),
    ],
)
def test_a_clue_hides_its_own_word(word, clue, shown):
    assert safe_clue(Entry(word, clue), Alphabet.for_secret(word)) == shown


@pytest.mark.parametrize(
    ("word", "note", "waits"),
    [
        ("chat", "m.", False),
        ("Gabel", "die, -n", False),
        ("Gabel", "die Gabeln", True),
        ("chat", "/ʃa/", True),
        ("ami", "m./f./pl.", False),
        ("食べる", "たべる", True),
    ],
)
def test_a_note_that_spells_the_word_waits(word, note, waits):
    assert safe_note(Entry(word, note=note), Alphabet.for_secret(word)) == ("" if waits else note)


def test_both_are_whole_once_the_round_is_over_and_after_a_restart(start):
    game = start()
    game.choose_list(
        game.library.save(None, "Mine", ENGLISH, [Entry("otter", "An otter swims", "", "otters")])
    )
    game = start()
    assert (game.snapshot.clue, game.snapshot.note) == ("An ___ swims", "")
    win(game)
    assert (game.snapshot.clue, game.snapshot.note) == ("An otter swims", "otters")


@pytest.mark.parametrize(
    ("note", "after"),
    [("das …", "das Brot"), ("l’… (m.)", "l’Brot (m.)"), ("plural and so on…", "plural and so on…")],
)
def test_an_article_joins_its_word_once_the_round_is_over(start, note, after):
    game = start()
    game.choose_list(game.library.save(None, "Mine", ENGLISH, [Entry("Brot", "bread", note=note)]))
    assert game.snapshot.note == note
    game.give_up()
    assert game.snapshot.note == after


@pytest.mark.parametrize(("language", "shows"), [("de", False), ("en", True)])
def test_only_a_learner_sees_the_article_before_its_word(start, language, shows):
    game = start()
    game.prefer(game.snapshot.preferences._replace(language=language))
    game.choose_list("de-everyday-animals")
    while "…" not in game.played.entry.note:
        game.new_word()
    assert bool(game.snapshot.note) is shows
