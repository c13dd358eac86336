"""The player's choices."""

import json
from contextlib import suppress
from typing import NamedTuple

from hangman_gui.engine.rules import RULE_SETS
from hangman_gui.storage.database import Database
from hangman_gui.words.built_in import EVERYDAY
from hangman_gui.words.difficulty import Difficulty

Value = str | bool


class Settings(NamedTuple):
    list: str = EVERYDAY
    rules: str = "standard"
    help: bool = True
    difficulty: str = "any"
    evil: bool = False
    strict: bool = False
    show_clues: bool = True
    palette: str = "system"
    scene: str = "gallows"
    key_order: str = "alphabet"
    animate: bool = True
    geometry: str = ""

    def changed(self, changes: dict[str, Value]) -> "Settings":
        return Settings._make({**self._asdict(), **changes}.values())


CHOICES = {
    "rules": tuple(RULE_SETS),
    "difficulty": tuple(each.value for each in Difficulty),
    "palette": ("system", "light", "dark", "contrast"),
    "scene": ("gallows", "snowman", "flower"),
    "key_order": ("alphabet", "qwerty", "azerty", "qwertz"),
}


def load_settings(database: Database) -> Settings:
    """A value that makes no sense gives way to the default, and stays in the file."""
    usable = {}
    for name, text in database.read("SELECT name, value FROM settings"):
        with suppress(ValueError, KeyError, TypeError):
            value = json.loads(text)
            if type(value) is type(Settings._field_defaults[name]) and value in CHOICES.get(name, (value,)):
                usable[name] = value
    return Settings(**usable)


def save_settings(database: Database, changes: dict[str, Value]) -> None:
    """One row a setting, so that two windows do not undo each other's."""
    rows = [(name, json.dumps(value)) for name, value in changes.items()]
    database.write_each("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)
