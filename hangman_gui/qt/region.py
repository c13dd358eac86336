"""The habits of the system's region: the order of names, and what separates the fields of a CSV."""

import sys
from collections.abc import Iterable
from functools import cmp_to_key
from typing import Protocol, TypeVar

from PySide6.QtCore import QCollator, QLocale, QSettings

from hangman_gui.importing.export import SEPARATORS
from hangman_gui.qt.ui_language import system_locale
from hangman_gui.text.names import player_name

# They write a decimal point, and still separate with semicolons.
_SEMICOLON_COUNTRIES = (QLocale.Country.Switzerland, QLocale.Country.Liechtenstein)


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_Named)


def collated(names: Iterable[str]) -> list[str]:
    """Players' names in the region's alphabetical order, with 2 before 10."""
    locale = system_locale()
    collator = QCollator(QLocale("en") if locale.language() == QLocale.Language.C else locale)
    collator.setNumericMode(True)

    def compare(one: str, other: str) -> int:
        return collator.compare(player_name(one), player_name(other))

    return sorted(names, key=cmp_to_key(compare))


def by_name(people: Iterable[Named]) -> list[Named]:
    listed = list(people)
    places = {name: place for place, name in enumerate(collated(each.name for each in listed))}
    return sorted(listed, key=lambda each: places[each.name])


def csv_separator() -> str:
    """What Excel expects here: Windows' list separator, or else a semicolon beside a decimal comma."""
    if sys.platform == "win32":
        settings = QSettings(r"HKEY_CURRENT_USER\Control Panel\International", QSettings.Format.NativeFormat)
        if (chosen := settings.value("sList")) in SEPARATORS:
            return str(chosen)
    locale = system_locale()
    return "," if locale.decimalPoint() == "." and locale.territory() not in _SEMICOLON_COUNTRIES else ";"
