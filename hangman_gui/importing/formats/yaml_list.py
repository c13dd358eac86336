"""YAML, with every scalar as text so that `no` and `on` stay words."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hangman_gui.importing.formats.document import Document, Source, TextFormat
from hangman_gui.importing.formats.nested import flattened
from hangman_gui.importing.formats.plain import read_plain
from hangman_gui.words.limits import (
    MOST_ENTRIES,
    MOST_NESTING,
    Progress,
    check_entries,
    check_size,
    stage,
    too_deep,
)
from hangman_gui.words.reasons import Cause, ListError

if TYPE_CHECKING:
    from yaml import Event

_SUFFIXES = (".yaml", ".yml")
# An item with two keys, or one called `word`: no other format looks like this.
_RECORD = re.compile(r"^( *)- (?:\w+: .*\n\1  \w+:|word: .*\n\1- word: )", re.MULTILINE)
_VALUES_TO_AN_ENTRY = 3


class _Node(NamedTuple):
    """A value, with its measures as if every alias in it were written out."""

    value: object
    values: int
    characters: int
    depth: int


def is_yaml(source: Source) -> bool:
    unnamed = source.suffix in ("", ".txt") and source.options.separator is None
    return source.suffix in _SUFFIXES or (unnamed and bool(_RECORD.search(source.text[:2000])))


def read_yaml(source: Source, progress: Progress) -> Document:
    import yaml

    # Events, since the library's own composer would follow any depth, and its C version overflows the stack.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        documents = _Composer(len(source.text), stage(progress, 0, 0.8)).documents(
            yaml.parse(source.text, loader)
        )
    except (yaml.YAMLError, ValueError) as error:
        if source.suffix not in _SUFFIXES:
            return read_plain(source, progress)
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        why = getattr(error, "problem", None) or getattr(error, "reason", "")
        if "nesting depth" in str(why):  # Newer versions of libyaml have a limit of their own.
            raise too_deep() from None
        raise ListError(Cause.BAD_YAML, line, str(why)) from None
    if all(isinstance(each, str) for each in documents):  # Bare lines, which YAML runs together
        return read_plain(source, progress)
    value = documents[0] if len(documents) == 1 else [each for each in documents if each]
    return flattened(value, stage(progress, 0.8, 1))


class _Composer:
    """Builds lists and dicts from the parser's events, within the limits."""

    def __init__(self, length: int, progress: Progress) -> None:
        self._length, self._progress = length, progress
        self._anchors: dict[str, _Node] = {}
        self._values = self._characters = 0

    def documents(self, events: Iterator["Event"]) -> list[object]:
        return [
            self._node(next(events), events, 0).value
            for event in events
            if type(event).__name__ == "DocumentStartEvent"
        ]

    def _node(self, event: "Event", events: Iterator["Event"], depth: int) -> _Node:
        kind, anchor = type(event).__name__, getattr(event, "anchor", None)
        if kind == "ScalarEvent":
            text = getattr(event, "value", "")
            node = self._counted(_Node("" if text == "~" else text, 1, len(text), 0), event)
        elif kind == "AliasEvent":
            if anchor not in self._anchors:  # Also one inside its own anchor, which would never end
                line = getattr(event.start_mark, "line", 0) + 1
                raise ListError(Cause.BAD_YAML, line, f"*{anchor}"[:60])
            node, anchor = self._counted(self._anchors[anchor], event), None
        else:
            node = self._collection(event, events, depth)
        if depth + node.depth > MOST_NESTING:
            raise too_deep()
        if anchor:
            self._anchors[anchor] = node
        return node

    def _collection(self, start: "Event", events: Iterator["Event"], depth: int) -> _Node:
        if depth >= MOST_NESTING:
            raise too_deep()
        values, characters, deepest, items = self._values, self._characters, 0, []
        self._counted(_Node(None, 1, 0, 0), start)
        while not type(event := next(events)).__name__.endswith("EndEvent"):
            item = self._node(event, events, depth + 1)
            items.append(item.value)
            deepest = max(deepest, item.depth)
        value = _mapping(items) if type(start).__name__ == "MappingStartEvent" else items
        return _Node(value, self._values - values, self._characters - characters, deepest + 1)

    def _counted(self, node: _Node, event: "Event") -> _Node:
        self._values += node.values
        self._characters += node.characters
        check_size(self._characters)
        if self._values > _VALUES_TO_AN_ENTRY * MOST_ENTRIES:
            check_entries(self._values)
        if self._values % 2000 == 0:
            self._progress(min(1, getattr(event.start_mark, "index", 0) / self._length))
        return node


def _mapping(items: list[object]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    repeated: dict[str, list[object]] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if key == "<<":
            for other in value if isinstance(value, list) else [value]:
                for name, inner in other.items() if isinstance(other, dict) else ():
                    mapping.setdefault(name, inner)
        elif isinstance(key, str):
            if isinstance(value, list):  # A topic that is named twice keeps the words of both.
                repeated.setdefault(key, []).extend(value)
            mapping[key] = repeated[key] if isinstance(value, list) else value
    return mapping


FORMAT = TextFormat(_SUFFIXES, read_yaml, is_yaml)
