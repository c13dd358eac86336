"""For children, and the other settings that belong to one player."""

import pytest

from hangman_gui.engine.letters import cells
from hangman_gui.engine.rules import CLASSIC, GENTLE, STANDARD
from hangman_gui.game.ways import run
from hangman_gui.model.preferences import Clues, Palette
from hangman_gui.model.terms import Choices, Terms
from hangman_gui.words.shipped.catalogue import built_in, short_list
from hangman_gui.words.shipped.concepts import PICTURES, languages_of
from hangman_gui.words.shipped.pictures import split_picture, svg_of
from tests.playing import prefer
from tests.storage.stores import rows_of


def look(game):
    preferences = game.snapshot.preferences
    return preferences.scene, preferences.lower_case, preferences.clues


@pytest.mark.parametrize("code", languages_of(PICTURES))
def test_every_language_has_enough_short_words_and_each_has_its_picture(code):
    entries = built_in(short_list(code), code).entries
    assert len(entries) >= 75
    assert max(len(cells(each.word)) for each in entries) <= 5
    assert all(svg_of(split_picture(each.clue)[0]) for each in entries)


def test_one_choice_sets_it_all_and_is_kept(start):
    start(evil=True, no_help=True).suit_children(True)
    game = start()
    shown = game.snapshot
    assert (shown.list_id, shown.terms) == ("en-short", Terms(GENTLE))
    assert look(game) == ("flower", True, Clues.ALWAYS)
    assert (shown.clue_on_request, shown.stars, bool(svg_of(shown.clue))) == (False, 3, True)


def test_turning_it_off_brings_back_the_settings_and_the_round(start):
    game = start(source="everyday-animals")
    game.choose_terms(Terms(CLASSIC))
    prefer(game, scene="snowman", clues=Clues.ASKED)
    game.guess("q")
    before = game.snapshot
    for _ in range(2):
        game.suit_children(True)
    assert look(game)[0] == "snowman"
    game = start()
    game.suit_children(False)
    after = game.snapshot
    assert (after.choices, after.preferences) == (before.choices, before.preferences)
    assert after.round_id == before.round_id


@pytest.mark.parametrize(
    ("window", "source", "expected"),
    [("de", None, "de-short"), ("en", "fr-food", "fr-short"), ("xx", None, "en-short")],
)
def test_the_words_are_in_the_language_being_played(start, window, source, expected):
    game = start(system_language=window, source=source)
    game.suit_children(True)
    assert game.snapshot.list_id == expected


def test_it_belongs_to_the_player_while_the_colours_are_shared(start):
    start(player="Mum")
    child = start(player="Tom")
    child.suit_children(True)
    prefer(child, palette=Palette.DARK, clue_language="fr")
    adult = start(player="Mum")
    assert (look(adult), adult.snapshot.terms.rules) == (("gallows", False, Clues.USUAL), STANDARD)
    assert (adult.snapshot.preferences.palette, adult.snapshot.preferences.clue_language) == (
        Palette.DARK,
        "",
    )
    adult.switch_to(child.snapshot.player.id)
    assert adult.snapshot.preferences.for_children


def test_what_an_earlier_release_stored_for_everyone_holds_until_a_player_chooses(start, home):
    start(player="Ann")
    rows_of(home, """INSERT INTO settings VALUES ('', 'scene', '"snowman"'), ('', 'lower_case', 'true')""")
    prefer(start(player="Ann"), scene="gallows", lower_case=False)
    assert look(start(player="Ann"))[:2] == ("gallows", False)
    assert look(start(player="Ben"))[:2] == ("snowman", True)


def test_a_class_starts_as_the_teacher_set_it_up(start):
    game = start()
    game.suit_children(True)
    game.classroom.add_players(["Ann"], game.snapshot.choices)
    pupil = start(player="Ann")
    assert (pupil.snapshot.list_id, look(pupil)) == ("en-short", ("flower", True, Clues.ALWAYS))
    pupil.suit_children(False)
    assert (pupil.snapshot.choices, look(pupil)) == (Choices(), ("gallows", False, Clues.USUAL))


def test_a_child_sees_the_pictures_in_a_run_too(start):
    game = start()
    game.suit_children(True)
    game.start(run.deal)
    assert not game.snapshot.clue_on_request


def test_it_is_kept_whole_though_the_command_line_had_set_a_part_of_it(start):
    start(rules=GENTLE).suit_children(True)
    assert start().snapshot.choices.terms == Terms(GENTLE)
