"""Choices and preferences. One row each, so two windows undo nothing."""

import json
from contextlib import suppress
from enum import Enum
from typing import Any

from hangman_gui.engine.rules import Rules
from hangman_gui.model.played import PlayerId
from hangman_gui.model.preferences import PERSONAL, Preferences
from hangman_gui.model.terms import Choices, Terms
from hangman_gui.storage.database import Database
from hangman_gui.storage.round_rows import UNREADABLE, rules_from, rules_text

_EVERYONE = ""
_ASIDE = "aside."
_Values = dict[str, Any]


class Settings:
    """The stored choices and preferences of one player, and the preferences that all share.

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
        """Earlier releases stored the personal ones for everyone. Those hold until a player has their own."""
        shared = self._load(_EVERYONE, Preferences()._asdict())
        return Preferences(**shared | self._load(self._player, _personal(shared)))

    def save_choices(self, before: Choices, after: Choices) -> None:
        self._save(self._player, _flat(before), _flat(after))

    def given_list(self) -> str:
        """A list that the teacher has given the player since they last had the game, or nothing."""
        return str(self._load(self._player, {"given_list": ""})["given_list"])

    def set_given_list(self, list_id: str) -> None:
        self._save(self._player, {"given_list": self.given_list()}, {"given_list": list_id})

    def sets_tests(self) -> bool:
        return bool(self._load(self._player, {"sets_tests": False})["sets_tests"])

    def save_sets_tests(self, sets_tests: bool) -> None:
        self._save(self._player, {"sets_tests": self.sets_tests()}, {"sets_tests": sets_tests})

    def uncorrected(self) -> str:
        """The id of the round whose word the player has still to write correctly, or nothing."""
        return str(self._load(self._player, {"uncorrected": ""})["uncorrected"])

    def set_uncorrected(self, round_id: str) -> None:
        self._save(self._player, {"uncorrected": self.uncorrected()}, {"uncorrected": round_id})

    def save_all_choices(self, choices: Choices) -> None:
        self._write(self._player, _flat(choices))

    def save_preferences(self, before: Preferences, after: Preferences) -> None:
        values = after._asdict()
        self._save(self._player, before._asdict(), _personal(values))
        self._save(_EVERYONE, before._asdict(), {name: values[name] for name in values.keys() - PERSONAL})

    def put_aside(self, choices: Choices, preferences: Preferences) -> None:
        """Keeps a copy of the player's own settings, for `kept_aside`."""
        self._write(self._player, _aside(choices, preferences))

    def kept_aside(self, usual: Choices) -> tuple[Choices, Preferences]:
        """What was last put aside, or else the defaults."""
        stored = self._load(self._player, _aside(usual, Preferences()))
        values = {name.removeprefix(_ASIDE): value for name, value in stored.items()}
        terms = Terms(**{name: values[name] for name in Terms._fields})
        return Choices(values["list"], terms), Preferences(**_personal(values))

    def _load(self, owner: str, defaults: _Values) -> _Values:
        values = dict(defaults)
        for name, text in self._database.read("SELECT name, value FROM settings WHERE player = ?", owner):
            if name in defaults:
                with suppress(*UNREADABLE):
                    values[name] = _value(text, type(defaults[name]))
        return values

    def _save(self, owner: str, before: _Values, after: _Values) -> None:
        self._write(owner, {name: value for name, value in after.items() if value != before[name]})

    def _write(self, owner: str, values: _Values) -> None:
        if rows := [(owner, name, _text(value)) for name, value in values.items()]:
            self._database.write_each("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", rows)


def _flat(choices: Choices) -> _Values:
    return {"list": choices.list, **choices.terms._asdict()}


def _personal(values: _Values) -> _Values:
    return {name: values[name] for name in PERSONAL}


def _aside(choices: Choices, preferences: Preferences) -> _Values:
    values = _flat(choices) | _personal(preferences._asdict())
    return {_ASIDE + name: value for name, value in values.items()}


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
