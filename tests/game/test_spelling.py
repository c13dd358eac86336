"""Spell it: what is asked, what is stored, and what it leaves alone."""

import pytest

from hangman_gui.engine import hangul
from hangman_gui.engine.exact import is_spelt_right, without_joiners
from hangman_gui.engine.languages import ENGLISH, LANGUAGES
from hangman_gui.engine.marks import with_key
from hangman_gui.engine.rules import GENTLE
from hangman_gui.game.dealer import Dealer
from hangman_gui.game.events import Remark
from hangman_gui.game.reversing import other_way
from hangman_gui.game.shelves import Group
from hangman_gui.game.spelling_keys import spelling_keys
from hangman_gui.game.statuses import Offer, Stage
from hangman_gui.model.terms import Terms
from hangman_gui.words.shipped.catalogue import built_in, list_for
from hangman_gui.words.shipped.concepts import PICTURES, languages_of
from hangman_gui.words.spoken import after_its_article
from hangman_gui.words.word_list import Entry
from tests.playing import choose, secret, win


def spelling(game, *entries, code="en"):
    game.choose_list(game.library.save(None, "Week 1", LANGUAGES[code], list(entries)))
    choose(game, spell=True)
    return game


def stored(game):
    return game._database.read("SELECT result, wrote, counted, stars, score FROM rounds WHERE result != ''")


def test_only_the_first_attempt_counts_and_a_wrong_one_is_corrected_to_go_on(start):
    game = spelling(start(), Entry("friend"))
    first = game.snapshot.round_id
    game.write("  ")
    assert (game.snapshot.events, stored(game)) == ((Remark.NOTHING_WRITTEN,), [])
    game.write("freind")
    game.write("frend")
    game.new_word()
    assert (game.snapshot.round_id, game.snapshot.spelling) == (
        first,
        (Stage.CORRECTING, False, "friend", "frend"),
    )
    game.write("Friend")
    assert (game.snapshot.spelling.stage, stored(game)) == (Stage.DONE, [("lost", "freind", 0, 0, None)])
    game.new_word()
    game.write("friend")
    assert stored(game)[1] == ("won", "", 0, 0, None)


def test_a_word_that_is_given_up_is_copied_too(start):
    game = spelling(start(), Entry("friend"))
    game.give_up()
    assert (game.snapshot.spelling.stage, stored(game)) == (Stage.CORRECTING, [("lost", "", 0, 0, None)])


def test_nothing_tells_the_letters_or_their_number_and_nothing_can_be_guessed(start):
    views = []
    for word in ("I", "well-known phrase"):
        game = start(word=word, spell=True, rules=GENTLE)
        game.guess("i")
        game.help()
        game.solve(word)
        views.append(game.snapshot.view)
        assert game.played.untouched
    assert views[0] == views[1]


def test_it_leaves_the_statistics_and_the_streak_alone(start):
    game = start()
    win(game)
    records = game.queries.records()
    choose(game, spell=True)
    game.write(secret(game))
    game.new_word()
    game.write("zzz")
    game.write(secret(game))
    game.new_word()
    game.give_up()
    choose(game, spell=False)
    assert (game.queries.records(), game.snapshot.streak) == (records, 1)


@pytest.mark.parametrize(
    ("entry", "said", "shown"),
    [
        (Entry("friend", "My friend is kind"), "Friend. My friend is kind. Friend.", "My ___ is kind"),
        (Entry("their", "It is ____ ball!"), "Their. It is their ball! Their.", "It is ____ ball!"),
        (Entry("otter", "It eats fish."), "Otter. It eats fish. Otter.", "It eats fish."),
        (Entry("otter", "выдра, речной зверь"), "Otter. Otter.", "выдра, речной зверь"),
        (Entry("because"), "Because. Because.", ""),
        (Entry("Cat"), "Cat. Cat.", "🐈"),
    ],
)
def test_word_sentence_word(start, entry, said, shown):
    snapshot = spelling(start(), entry).snapshot
    assert (snapshot.to_say, snapshot.clue, snapshot.clue_on_request) == (said, shown, False)


@pytest.mark.parametrize("note", ["der …", "der", "der -e"])
def test_the_article_is_asked_for_and_not_given_away(start, note):
    game = spelling(start(), Entry("Hund", "dog", note=note), code="de")
    shown = game.snapshot
    assert (shown.spelling.with_article, shown.note, shown.to_say) == (True, "", "Hund. Hund.")
    game.write("die Hund")
    assert (game.snapshot.spelling.answer, game.snapshot.to_say) == ("der Hund", "der Hund")
    game.write("Hund")
    assert game.snapshot.spelling.stage is Stage.CORRECTING

    game.choose_list(other_way(shown.list_id))
    assert game.snapshot.clue == "der Hund"
    game.write("dog")
    assert game.snapshot.view.won


def test_a_test_has_the_whole_list_and_shows_it_only_before_the_first_word(start, write):
    game = start(source=str(write("otter\nbadger\nweasel\n")))
    win(game)
    choose(game, spell=True)
    words, offered = set(), []
    for _ in range(3):
        words.add(secret(game))
        offered.append(Offer.LOOK_THROUGH in game.snapshot.offers)
        game.write(secret(game))
        game.new_word()
    assert (len(words), offered) == (3, [True, False, False])


def test_in_practice_a_right_spelling_rests_longest_and_a_wrong_one_returns(start, clock):
    game = spelling(start(), Entry("friend"), Entry("because"))
    game.practise(game.snapshot.choices.list)
    game.write(secret(game))
    game.new_word()
    game.write("x")
    due = []
    for wait in ({"minutes": 10}, {"days": 7}, {"days": 1}):
        clock.wait(**wait)
        due.append(game.queries.due().words)
    assert (due, game.queries.shelves(ENGLISH)[Group.MINE][0].found) == ([1, 1, 2], 1)


def test_homework_that_is_set_as_a_test_is_one_whatever_the_pupil_chooses(start, tmp_path):
    teacher = spelling(start(), Entry("friend"))
    pupil = start(tmp_path / "pupil")
    pupil.start_homework(teacher.queries.homework(Terms(spell=True)), "Ann")
    choose(pupil, spell=False, evil=True)
    pupil.write("freind")
    (answer,) = pupil.queries.hand_in(pupil.snapshot.list_id).answers
    assert (answer.found, answer.wrote) == (False, "freind")


def test_in_hangman_a_borrowed_picture_waits_to_be_asked_for(start):
    game = start()
    game.choose_list(game.library.save(None, "Week 1", ENGLISH, [Entry("cat")]))
    assert (game.snapshot.clue, game.snapshot.clue_on_request) == ("🐈", True)
    game.ask_for_the_clue()
    assert not game.snapshot.clue_on_request


@pytest.mark.parametrize("code", languages_of(PICTURES))
def test_the_keys_can_write_every_picture_word_exactly(code):
    listed = built_in(list_for(code) or "en-pictures")
    dealer = Dealer(listed, Terms(spell=True))
    for entry in listed.entries[::7]:
        answer = after_its_article(entry)
        alphabet = spelling_keys(dealer.keys_for(entry.word), listed.characters, answer)
        written = ""
        for char in hangul.letters_of(without_joiners(answer)).replace("’", "'"):
            key = char if char in f"{alphabet.keys} " else alphabet.lower(char)
            assert key in f"{alphabet.keys} ", answer
            written = with_key(written, key, listed.language)
            if not written.endswith(key) and code != "ko":  # A vowel became a sign, and again a letter.
                written = with_key(written, key, listed.language)
        assert is_spelt_right(written, answer, alphabet), answer
        assert len(alphabet.keys) <= 110


@pytest.mark.parametrize(
    ("code", "word", "note"),
    [
        ("de", "das Haus", "die Häuser"),
        ("de", "das Haus", "die"),
        ("de", "Hund", "die Hunde"),
        ("es", "gafas", "en plural"),
        ("en", "run", "to …"),
    ],
)
def test_a_note_that_is_not_the_words_article_is_neither_said_nor_asked_for(start, code, word, note):
    game = spelling(start(), Entry(word, note=note), code=code)
    assert game.snapshot.to_say.lower() == f"{word}. {word}.".lower()
    game.write(word)
    assert game.snapshot.view.won


@pytest.mark.parametrize(("code", "word"), [("te", "పాన్\u200cకేక్"), ("hi", "क्\u200dषमा")])
def test_an_invisible_joiner_need_not_be_written(start, code, word):
    game = spelling(start(), Entry(word), code=code)
    assert set("\u200c\u200d").isdisjoint(game.snapshot.view.alphabet.keys)
    game.write(word.replace("\u200c", "").replace("\u200d", ""))
    assert game.snapshot.view.won


def test_practice_that_was_left_untouched_follows_spell_it(start):
    game = start()
    week = game.library.save(None, "Week 1", ENGLISH, [Entry("friend"), Entry("because")])
    game.practise(week)
    game.choose_list("everyday")
    choose(game, spell=True)
    game.practise(week)
    assert game.snapshot.spelling


@pytest.mark.parametrize("attempt", ["freind", ""])
@pytest.mark.parametrize("opens_the_file", [False, True])
def test_a_correction_waits_through_a_restart_until_it_is_made(start, attempt, opens_the_file):
    game = spelling(start(), Entry("friend"), Entry("because"))
    homework = game.queries.homework(Terms(spell=True))

    def again():
        restarted = start()
        if opens_the_file:
            restarted.start_homework(homework, "Ann")
        return restarted

    game.start_homework(homework, "Ann")
    word = secret(game)
    game.write(attempt) if attempt else game.give_up()
    game = again()
    assert game.snapshot.spelling == (Stage.CORRECTING, False, word, attempt)
    game.write(word)
    assert again().snapshot.spelling.stage is Stage.ASKED


@pytest.mark.parametrize("words", [["friend"], ["friend", "because"]])
@pytest.mark.parametrize("spell", [False, True])
def test_switching_in_practice_never_shows_the_length_of_the_word_to_spell(start, words, spell):
    game = start()
    choose(game, spell=spell)
    game.practise(game.library.save(None, "Week 1", ENGLISH, list(map(Entry, words))))
    word, lap = secret(game), game.snapshot.lap
    choose(game, spell=not spell)
    has_another = len(words) > 1
    assert (secret(game) != word, game.played.terms.spell != spell) == (has_another, has_another)
    assert (game.snapshot.lap, len(game._sitting.rounds.of_lap(lap.id))) == (lap, 1)
