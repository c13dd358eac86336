"""The window's own language: its catalogue and Qt's, its digits and its direction."""

import os
from datetime import date
from functools import cache

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QGuiApplication

from hangman_gui.text import translation
from hangman_gui.words.shipped.regional import Spelling, spelling_for

_QT_NAMES = {"pt": "pt_BR", "zh": "zh_CN"}
_installed: list[QTranslator] = []


class _StandIn(QTranslator):
    """The few of Qt's messages that a player meets, from our catalogue. Qt's own has gaps, or is missing."""

    def isEmpty(self) -> bool:
        return False

    def translate(self, context: str, text: str, disambiguation: str | None = None, n: int = -1) -> str:
        return translation.tr_qt(text) if context in translation.QT_CONTEXTS else text


@cache
def system_locale() -> QLocale:
    """The default locale as it was at the start. On macOS, PySide's QLocale.system() goes by LANG alone."""
    return QLocale()


def system_language() -> str:
    """LANGUAGE, else the system's, else English. It needs no application."""
    asked = [tag for tag in os.environ.get("LANGUAGE", "").split(":") if tag]
    return translation.first_available(asked or system_locale().uiLanguages())


def system_spelling() -> Spelling:
    """English as the region in LANGUAGE spells it, or else as the system's does."""
    return spelling_for([*os.environ.get("LANGUAGE", "").split(":"), system_locale().name()])


def set_ui_language(chosen: str) -> None:
    """Sets the window's language, or with "" the system's. Widgets that exist already keep their words."""
    code = translation.first_available([chosen or system_language()])
    translation.use_language(code)
    # The system's region decides dates and the week's first day.
    system = system_locale()
    locale = system if system.language() == QLocale(code).language() else QLocale(code)
    QLocale.setDefault(locale)
    translation.use_formats(locale.toString, _formatted_date)
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if code != translation.SOURCE_LANGUAGE:
        qts = QTranslator()
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        _installed.append(_StandIn())
        if qts.load(f"qtbase_{_QT_NAMES.get(code, code)}.qm", folder):
            _installed.append(qts)
        for translator in _installed:  # Qt asks the last one first.
            QCoreApplication.installTranslator(translator)
    QGuiApplication.setLayoutDirection(locale.textDirection())


def _formatted_date(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)
