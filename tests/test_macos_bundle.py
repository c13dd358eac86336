import plistlib
import re

import pytest

from hangman_gui.importing.formats.known import suffixes
from hangman_gui.text import translation
from resources.packaging import macos


@pytest.fixture
def plist():
    return plistlib.loads(plistlib.dumps(macos.info_plist()))


def documents(plist, rank):
    return [each for each in plist["CFBundleDocumentTypes"] if each["LSHandlerRank"] == rank]


def test_it_survives_being_written(plist):
    assert plist == macos.info_plist()


def test_the_window_is_what_starts(plist):
    assert (plist["CFBundleExecutable"], plist["LSBackgroundOnly"]) == ("hangman-gui", False)


def test_the_game_owns_the_types_that_it_declares(plist):
    declared = [each["UTTypeIdentifier"] for each in plist["UTExportedTypeDeclarations"]]
    assert [kind for each in documents(plist, "Owner") for kind in each["LSItemContentTypes"]] == declared
    assert len(set(declared)) == len(declared)
    assert all(re.fullmatch(r"app\.hangman-gui\.[a-z-]+", kind) for kind in declared)


def test_homework_and_results_each_have_a_type_that_files_can_be_bound_to(plist):
    declared = plist["UTExportedTypeDeclarations"]
    assert [each["UTTypeTagSpecification"] for each in declared] == [
        {"public.filename-extension": [extension], "public.mime-type": [f"application/x-{extension}"]}
        for extension in ("hangman", "hangman-result")
    ]
    assert all("public.data" in each["UTTypeConformsTo"] for each in declared)


def test_every_list_in_the_open_dialog_is_offered_but_not_claimed(plist):
    [lists] = documents(plist, "Alternate")
    assert "LSItemContentTypes" not in lists  # It would override the extensions.
    in_the_dialog = {suffix.removeprefix(".") for suffix in suffixes()}
    assert set(lists["CFBundleTypeExtensions"]) == in_the_dialog


def test_each_declared_language_leads_to_its_own_catalogue(plist):
    reached = [translation.first_available([tag]) for tag in plist["CFBundleLocalizations"]]
    assert reached == ["en", *sorted(each.stem for each in translation.CATALOGUES.glob("*.po"))]
    assert {"pt-BR", "zh-Hans"} <= set(plist["CFBundleLocalizations"])
