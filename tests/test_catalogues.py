"""Every shipped translation against the messages in the code."""

import os
import re

import pytest
from babel.messages.pofile import read_po

from hangman_gui.text.translation import CATALOGUES
from resources.generators.messages import TEMPLATE, compiled, messages, template

SHIPPED = sorted(file.stem for file in CATALOGUES.glob("*.po"))
ENGLISH = {(each.context, each.id) for each in messages() if each.id}
each_catalogue = pytest.mark.parametrize("code", SHIPPED)
# Between releases a new message may wait for its translations, and shows in English meanwhile.
for_a_release = pytest.mark.skipif(
    not os.environ.get("HANGMAN_RELEASE"), reason="only a release, with HANGMAN_RELEASE=1, must be complete"
)


def catalogue(code):
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return read_po(file)


def is_translated(message):
    forms = message.string if message.pluralizable else [message.string]
    return message.id and any(forms) and not message.fuzzy


def marks(text):
    return {*re.findall(r"{[^}]*}|</?b>|%1", text), "&" * text.count("&")}


def test_the_languages():
    assert " ".join(SHIPPED) == "ar de el es fr hi it ja ml nl pl pt ru tr uk zh"


@for_a_release
def test_the_template_is_current():
    assert TEMPLATE.read_bytes() == template(), "run python -m resources.generators.messages"


@for_a_release
@each_catalogue
def test_no_message_is_missing_or_left_over(code):
    done = filter(is_translated, catalogue(code))
    assert {(each.context, each.id) for each in done} == ENGLISH


@each_catalogue
def test_placeholders_and_plurals_match(code):
    read = catalogue(code)
    for message in filter(is_translated, read):
        if not message.pluralizable:
            assert marks(message.string) == marks(message.id), message.id
            continue
        wanted = marks(message.id[-1])
        assert len(message.string) == read.num_plurals, message.id
        assert marks(message.string[-1]) == wanted, message.id
        # Arabic says none, one and two by the noun's form alone.
        allowed = (wanted, wanted - {"{count}"}) if code == "ar" else (wanted,)
        assert all(form and marks(form) in allowed for form in message.string), message.id


@each_catalogue
def test_the_menus_have_different_letters(code):
    titles = [catalogue(code)[title].string for title in ("&Game", "&Words", "&View", "&Help")]
    assert len({title.partition("&")[2][0].lower() for title in titles}) == len(titles)


@each_catalogue
def test_the_compiled_file_is_current(code):
    current = compiled(CATALOGUES / f"{code}.po")
    assert (CATALOGUES / f"{code}.mo").read_bytes() == current, "run python -m resources.generators.messages"
