"""What shortens the start, for a process that is the game's own."""

import builtins
import enum
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

VOICE_PROCESS = "HANGMAN_VOICE_PROCESS"
"""With this in its environment, the game's program is the process that speaks."""

# Every member of an enum is checked for much that Qt's never have. The short way uses the insides of one
# Python's enum module, so it is taken only in the Python of the builds.
KNOWN_ENUMS = sys.version_info[:2] == (3, 11)
_enum_type: Any = enum.EnumType
_create_enum = _enum_type._create_


@contextmanager
def in_a_hurry() -> Iterator[None]:
    """Until `loaded`, or the end of the block."""
    _remove_import_hook()  # A build has loaded Qt's core already.
    gc.disable()  # Nearly all that loading makes is there to stay.
    if KNOWN_ENUMS:
        _enum_type._create_ = _create_enum_quickly
    try:
        yield
    finally:
        _calm_down()


def load_qt() -> None:
    import PySide6.QtWidgets  # noqa: F401

    _remove_import_hook()


def loaded() -> None:
    gc.freeze()  # Or the first collection would go through it all, and hold up a key.
    _calm_down()


def _calm_down() -> None:
    _enum_type._create_ = _create_enum
    gc.enable()


def _remove_import_hook() -> None:
    """PySide's reads the source of every module, for `from __feature__ import`, which the game never uses."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _create_enum_quickly(base: Any, title: str, members: Any, **options: Any) -> Any:
    """PySide makes 160 enums with 2,500 members before the first frame, from names and numbers."""
    if base not in (enum.Enum, enum.IntEnum) or options.get("type") or not _are_plain(members):
        return _create_enum(base, title, members, **options)
    by_name: dict[str, Any] = {}
    by_value: dict[int, Any] = {}
    names: list[str] = []
    own = {"_member_map_": by_name, "_value2member_map_": by_value, "_member_names_": names}
    made: Any = type.__new__(_enum_type, title, (base,), {**_blank(base), **own, "_unhashable_values_": []})
    for name, value in members:
        if value not in by_value:
            member = by_value[value] = object.__new__(made) if base is enum.Enum else int.__new__(made, value)
            vars(member).update(_value_=value, _name_=name, __objclass__=made, _sort_order_=len(names))
            names.append(name)
        by_name[name] = by_value[value]
        type.__setattr__(made, name, by_name[name])
    return made


@cache
def _blank(base: Any) -> dict[str, Any]:
    return dict(vars(_create_enum(base, "Blank", [])))


def _are_plain(members: Any) -> bool:
    """With a capital, no name can hide an attribute of the enum's own."""
    return isinstance(members, list) and all(
        isinstance(each, tuple) and each[0][:1].isupper() and type(each[1]) is int for each in members
    )
