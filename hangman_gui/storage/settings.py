"""A player's choices, and the preferences that all share. One row each, so two windows undo nothing."""

import json
from contextlib import suppress
from enum import Enum
from typing import Any

from hangman_gui.engine.rules import Rules
from hangman_gui.model.played import PlayerId
from hangman_gui.model.preferences import Preferences
from hangman_gui.model.terms import Choices, Terms
from hangman_gui.storage.database import Database
from hangman_gui.storage.round_rows import UNREADABLE, rules_from, rules_text

_EVERYONE = ""
_Values = dict[str, Any]


class Settings:
    """The stored choices of one player, and the preferences of all.

    A value that makes no sense gives way to the default, and stays in the file.
    """

    def __init__(self, database: Database, player: PlayerId) -> None:
        self._database, self._player = database, player

    def choices(self, usual: Choices) -> Choices:
        values = self._load(self._player, _flat(usual))
        return Choices(values.pop("list"), Terms(**values))

    def allows_help(self) -> bool:
        return bool(self._load(self._player, {"help": Terms().help})["help"])

    def preferences(self) -> Preferences:
        return Preferences(**self._load(_EVERYONE, Preferences()._asdict()))

    def save_choices(self, before: Choices, after: Choices) -> None:
        self._save(self._player, _flat(before), _flat(after))

    def save_preferences(self, before: Preferences, after: Preferences) -> None:
        self._save(_EVERYONE, before._asdict(), after._asdict())

    def _load(self, owner: str, defaults: _Values) -> _Values:
        values = dict(defaults)
        for name, text in self._database.read("SELECT name, value FROM settings WHERE player = ?", owner):
            if name in defaults:
                with suppress(*UNREADABLE):
                    values[name] = _value(text, type(defaults[name]))
        return values

    def _save(self, owner: str, before: _Values, after: _Values) -> None:
        if rows := [(owner, name, _text(value)) for name, value in after.items() if value != before[name]]:
            self._database.write_each("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", rows)


def _flat(choices: Choices) -> _Values:
    return {"list": choices.list, **choices.terms._asdict()}


def _text(value: object) -> str:
    if isinstance(value, Rules):
        return rules_text(value)
    return json.dumps(value.value if isinstance(value, Enum) else value)


def _value(text: str, kind: type) -> object:
    if kind is Rules:
        return rules_from(text)
    value = json.loads(text)
    if issubclass(kind, Enum):
        return kind(value)
    if type(value) is not kind:
        raise TypeError(value)
    return value
