import re

import pytest

from hangman_gui.game.clues import safe_clue
from hangman_gui.text.translation import available
from hangman_gui.words.shipped.catalogue import built_in
from hangman_gui.words.word_list import Entry
from resources.generators import world


def by_word(name, clue_language):
    return {entry.word: entry for entry in built_in(name, clue_language).entries}


def test_a_country_is_clued_by_its_capital_and_where_it_lies():
    peru = Entry("Pérou", "Hauptstadt: Lima · In der Nähe: Ecuador, Chile", "South America")
    assert by_word("fr-world", "de")["Pérou"] == peru
    assert by_word("es-capitals", "sv")["Pekín"] == Entry("Pekín", "Country: China", "Asia")


def test_a_name_that_the_alphabet_cannot_spell_is_only_a_clue():
    assert "Vaduz" not in by_word("pl-capitals", "pl")
    assert by_word("pl-world", "pl")["Liechtenstein"].clue.startswith("Stolica: Vaduz")


def test_no_capital_is_disputed_or_named_by_its_clue():
    assert by_word("en-world", "en")["Israel"].clue == "Nearby: Egypt, Jordan"
    assert {"Jerusalem", "La Paz", "Pretoria", "Mexico City", "Tunis"}.isdisjoint(
        by_word("en-capitals", "en")
    )


@pytest.mark.parametrize("code", available())
def test_every_language_of_the_window_has_them_with_clues_that_keep_the_secret(code):
    for name in (f"{code}-world", f"{code}-capitals"):
        listed = built_in(name, code)
        assert len(set(listed.words())) == len(listed.entries)
        assert [
            each
            for each in listed.entries
            if each.word in each.clue and each.word in safe_clue(each, listed.alphabet())
        ] == []


def test_the_table_has_a_row_for_each_country_of_its_source():
    codes = [line[:2] for line in world.TABLE.read_text("utf-8").splitlines()[2:]]
    assert codes == [row["code"] for row in world.read("world_facts.tsv")]


def test_no_name_has_a_joiner_that_does_nothing():
    assert not re.search("[^\u0d4d][\u200c\u200d]", world.TABLE.read_text("utf-8"))
