"""gettext for every sentence of the window. With no catalogue, as in the terminal, it is English."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from struct import error as StructError

from hangman_gui.bundled import bundled

CATALOGUES = bundled("resources/locale")
SOURCE_LANGUAGE = "en"
QT_CONTEXTS = (
    "QPlatformTheme",
    "QGnomeTheme",
    "QLineEdit",
    "QWidgetTextControl",
    "QFileDialog",
    "QFileSystemModel",
    "QAbstractFileIconProvider",
)

_catalogue, _code = NullTranslations(), SOURCE_LANGUAGE
_digits: Callable[[int], str] = "{:,}".format
_dates: Callable[[date, str], str] | None = None


def available() -> list[str]:
    return sorted({SOURCE_LANGUAGE, *(file.stem for file in CATALOGUES.glob("*.mo"))})


def first_available(wanted: Iterable[str]) -> str:
    """Of these languages, such as `pt-BR` or `de_DE.UTF-8`, or else English."""
    codes = (re.split("[-_.@]", tag)[0].lower() for tag in wanted)
    known = (
        code
        for code in codes
        if code == SOURCE_LANGUAGE or (code.isalpha() and (CATALOGUES / f"{code}.mo").is_file())
    )
    return next(known, SOURCE_LANGUAGE)


def use_language(code: str) -> None:
    global _catalogue, _code
    _catalogue, _code = _read(CATALOGUES / f"{code}.mo") or NullTranslations(), code


def language_in_use() -> str:
    return _code


def runs_right_to_left() -> bool:
    return _code in ("ar", "fa", "he", "ur", "yi")


def use_formats(digits: Callable[[int], str], dates: Callable[[date, str], str]) -> None:
    """Sets how numbers and dates are written. The window takes that from Qt's locale."""
    global _digits, _dates
    _digits, _dates = digits, dates


def formatted_date(day: date, pattern: str) -> str:
    """`pattern` is a date format of Qt's."""
    return _dates(day, pattern) if _dates else day.isoformat()


def number(value: int) -> str:
    return _digits(value)


def tr(english: str, /, **values: object) -> str:
    """A whole sentence or label, with `values` in its braces."""
    return _filled(_catalogue.gettext(english), english, values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """As `tr`, in the plural form for `count`, which fills `{count}`."""
    english = one if count == 1 else many
    return _filled(_catalogue.ngettext(one, many, count), english, {**values, "count": count})


def listed(items: Iterable[str]) -> str:
    """The items in a row, with the language's own comma."""
    # Translators: this stands between the items of a list.
    return tr(", ").join(items)


def tr_name(english: str) -> str:
    """A name that comes from shipped data: a language, a built-in list or one of its topics."""
    return english and _catalogue.pgettext("name", english)


def tr_qt(english: str) -> str:
    return _catalogue.pgettext("qt", english)


def _filled(translated: str, english: str, values: dict[str, object]) -> str:
    shown = {name: number(value) if isinstance(value, int) else value for name, value in values.items()}
    try:
        return translated.format_map(shown)
    except (LookupError, ValueError, AttributeError):  # A slip in a catalogue must not stop the game.
        return english.format_map(shown)


def _read(path: Path) -> GNUTranslations | None:
    try:
        with path.open("rb") as file:
            return GNUTranslations(file)
    except (OSError, ValueError, LookupError, StructError):
        return None
