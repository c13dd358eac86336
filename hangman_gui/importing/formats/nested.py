"""The values of JSON and YAML as a table: strings, objects, pairs, or any of them by category."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain, count, islice, repeat
from operator import itemgetter
from typing import Any

from hangman_gui.engine.languages import Language
from hangman_gui.importing.formats.document import Document, Row, Table, as_row
from hangman_gui.importing.headers import Role, language_named, mentions_a_clue, role_of
from hangman_gui.importing.titles import is_topic
from hangman_gui.words.limits import (
    MOST_NESTING,
    Progress,
    check_entries,
    check_table_fields,
    paced,
    too_deep,
)
from hangman_gui.words.reasons import Cause, Reason
from hangman_gui.words.tidying import Skip

_CONTAINERS = {"words", "wordlist", "word_list", "list", "data", "items", "entries", "cards", "terms"}
_ABOUT_THE_LIST = {
    "title",
    "name",
    "description",
    "version",
    "author",
    "license",
    "source",
    "meta",
    "metadata",
    "settings",
    "config",
    "options",
}
_MOST_COLUMNS = 50
_SETTING = re.compile(r"[\d.]+|true|false", re.IGNORECASE)
_NESTING = {list, dict}


def flattened(value: object, progress: Progress) -> Document:
    _check_depth(value)
    if isinstance(value, list) and (rows := _as_wide_rows(value)):
        return Document([Table(rows)])
    collector = _Collector(progress)
    collector.add(value, "", 0)
    collector.document.tables = [Table(collector.rows, header=list(collector.columns))]
    return collector.document


def _as_wide_rows(items: list[Any]) -> list[Row]:
    """Lists that are all of one length, and too long to be a word, its clue and its topic."""
    if set(map(type, items)) != {list} or len(set(map(len, items))) > 1 or not _is_flat(chain(*items[:100])):
        return []
    check_entries(len(items))
    wide = 3 < len(items[0]) <= _MOST_COLUMNS
    return [Row(number, list(map(_field, item))) for number, item in enumerate(items, 1)] if wide else []


def _is_flat(values: Iterable[object]) -> bool:
    return _NESTING.isdisjoint(map(type, values))


def _check_depth(value: object) -> None:
    level: list[Any] = [value]
    for _ in range(MOST_NESTING + 1):
        kinds = set(map(type, level))
        if kinds.isdisjoint(_NESTING):
            return
        dicts = level if kinds == {dict} else [each for each in level if type(each) is dict]
        lists = [each for each in level if type(each) is list] if list in kinds else []
        level = [*chain.from_iterable(map(dict.values, dicts)), *chain.from_iterable(lists)]
    raise too_deep()


def _as_texts(items: list[Any]) -> tuple[list[str], list[tuple[str, ...]]]:
    """The names and fields of items that are all texts, or all objects of the same texts. Else nothing."""
    kinds = set(map(type, items))
    if kinds == {str}:
        return ["word"], list(zip(items))
    if kinds == {dict} and 1 < len(names := list(items[0])) <= _MOST_COLUMNS:
        with suppress(KeyError):
            rows = list(map(itemgetter(*names), items))
            if set(map(len, items)) == {len(names)} and set(map(type, chain.from_iterable(rows))) == {str}:
                return names, rows
    return [], []


class _Collector:
    """Walks the values, and gathers a row for each entry."""

    def __init__(self, progress: Progress) -> None:
        self.document = Document()
        self.rows: list[Row] = []
        self.columns: dict[str, None] = {}
        self._progress = progress

    def add(self, value: object, category: str, depth: int) -> None:
        if isinstance(value, list):
            check_entries(len(value))
            if self._add_at_once(*_as_texts(value), category):
                return
            for item in paced(value, self._progress) if len(value) > 100 else value:
                if isinstance(item, dict) and _is_entry(item, in_list=True):
                    self._row(item, category)
                elif (
                    isinstance(item, list)
                    and len(item) in (2, 3)
                    and all(isinstance(field, str) for field in item)
                ):
                    self._row(dict(zip(("word", "clue", "category"), item, strict=False)), category)
                else:
                    self.add(item, category, depth + 1)
        elif isinstance(value, dict):
            self._add_object(value, category, depth)
        else:
            self._row({"word": value}, category)

    def _add_object(self, value: dict[str, object], category: str, depth: int) -> None:
        if len(value) <= (_MOST_COLUMNS if depth else 3) and _is_entry(value, in_list=False):
            self._row(value, category)
            return
        if len(value) <= _MOST_COLUMNS and (columns := _as_columns(value)):
            for fields in paced(list(zip(*columns, strict=True)), self._progress):
                self._row(dict(zip(value, fields, strict=True)), category)
            return
        if _defines_its_keys(value):
            value = {name: _field(inner) for name, inner in value.items()}
        pairs = set(map(type, value.values())) == {str} and not any(map(str.isdigit, value))
        if pairs and self._add_at_once(["word", "clue"], list(value.items()), category):
            return
        nests = not _is_flat(value.values())
        for name, inner in value.items():
            if (
                nests
                and isinstance(inner, str)
                and (role_of(name) is Role.CATEGORY or (depth and name in ("name", "title", "label")))
            ):
                category = inner
        beside, records = _beside_the_words(value, depth), _hold_records(value)
        unknown = 2 if _are_described(value) else 0
        for name, inner in paced(list(value.items()), self._progress):
            is_container = name.lower() in _CONTAINERS or name.lower() == "categories" or name.isdigit()
            if (isinstance(inner, dict) and name in _ABOUT_THE_LIST) or name in beside:
                self._about(name, _field(inner) or "…")
            elif isinstance(inner, dict) and _describes_its_key(inner, unknown) and not is_container:
                self._row({"word": name, **inner}, category)
            elif isinstance(inner, dict) and records:
                is_an_id = re.search(r"\d", name) or Role.WORD in map(role_of, inner)
                self._row(inner if is_an_id else {"word": name, **inner}, category)
            elif isinstance(inner, list | dict):
                self.add(inner, category if is_container else name, depth + 1)
            elif not nests and name.isdigit():
                self._row({"word": inner}, category)
            elif not nests:
                self._row({"word": name, "clue": inner if isinstance(inner, str) else ""}, category)
            elif inner != category:
                self._about(name, str(inner))

    def _add_at_once(self, names: list[str], rows: Sequence[tuple[Any, ...]], category: str) -> bool:
        """The quick way, for rows whose columns are those so far. Returns whether they are."""
        if not rows or list(self.columns) not in ([], names):
            return False
        check_entries(len(self.rows) + len(rows))
        self.columns = dict.fromkeys(names)
        self.rows += map(
            as_row, zip(count(len(self.rows) + 1), paced(rows, self._progress), repeat(category))
        )
        return True

    def _about(self, name: str, text: str) -> None:
        language: Language | None = language_named(text, codes=True) if name.startswith("lang") else None
        if language:
            self.document.language = language
        elif name in ("title", "name") and not self.document.title:
            self.document.title = text
        else:
            self.document.skipped.append(
                Skip.of(len(self.rows) + 1, f"{name}: {text}", Reason(Cause.NOT_WORDS))
            )

    def _row(self, members: dict[str, object], category: str) -> None:
        number = len(self.rows) + 1
        if number % 1000 == 1:
            check_entries(number)
            check_table_fields(number * len(self.columns))
        if not members.keys() <= self.columns.keys():
            new = [name for name in members if name not in self.columns]
            self.columns.update(dict.fromkeys(new[: _MOST_COLUMNS - len(self.columns)]))
        fields = [each if type(each) is str else _field(each) for each in map(members.get, self.columns)]
        self.rows.append(as_row((number, fields, category)))


def _beside_the_words(value: dict[str, object], depth: int) -> set[str]:
    """The members of an object that only go with its list of words, such as its tags or its settings."""
    if len(value) > 50:
        return set()
    lists = {name: inner for name, inner in value.items() if isinstance(inner, list) and inner}
    main = [
        inner
        for name, inner in value.items()
        if role_of(name) is Role.WORD and isinstance(inner, list | dict) and inner
    ]
    others = {
        name
        for name, inner in lists.items()
        if main and "word" not in name.lower() and role_of(name) is not Role.WORD
        if depth or role_of(name) is Role.UNUSED or type(inner[0]) is not type(next(iter(main[0])))
    }
    objects = {
        name: [str(each) for each in islice(inner.values(), 20) if type(each) not in _NESTING]
        for name, inner in value.items()
        if lists
        and isinstance(inner, dict)
        and role_of(name) is not Role.WORD
        and name.lower() not in _CONTAINERS
    }
    settings = {name for name, texts in objects.items() if any(map(_SETTING.fullmatch, texts))}
    # Where there are settings, a few bare values such as `voice: low` are more of them.
    bare = {name for name, texts in objects.items() if 0 < len(texts) < 4 and " " not in "".join(texts)}
    return others | settings | bare if settings else others


def _is_entry(value: dict[str, object], in_list: bool) -> bool:
    if in_list and len(value) > 1 and _is_flat(value.values()):
        return True
    if any(name.lower() in _CONTAINERS and isinstance(inner, list | dict) for name, inner in value.items()):
        return False
    if in_list and any(name.lower() in ("name", "title") for name in value) and _holds_entries(value):
        return False
    if any(role_of(name) is Role.WORD and isinstance(inner, str) for name, inner in value.items()):
        return in_list or all(role_of(name) and not name.isupper() for name in value)
    named = sum(role_of(name) is not None and type(value[name]) is str for name in value)
    return in_list and (named > 1 or _translates_its_word(value))


def _translates_its_word(value: dict[str, object]) -> bool:
    """As in `{"fr": "chat", "en": ["cat", "tomcat"]}`."""
    first, *others = [*value.values()] or [None]
    return type(first) is str and bool(others) and all(language_named(name, codes=True) for name in value)


def _holds_entries(value: dict[str, object]) -> bool:
    """As in `{"name": "Pets", "vocabulary": [...]}`."""
    return any(role_of(name) is Role.WORD and isinstance(inner, list) for name, inner in value.items())


def _as_columns(value: dict[str, object]) -> list[list[object]] | None:
    """A table stored by column, as in `{"word": [...], "hint": [...]}`."""
    columns = [
        list(each.values() if isinstance(each, dict) else each)
        for each in value.values()
        if isinstance(each, dict | list)
    ]
    named = {Role.WORD, Role.CLUE} <= set(map(role_of, value))
    return columns if named and len(columns) == len(value) and len(set(map(len, columns))) == 1 else None


def _describes_its_key(value: dict[str, object], unknown: int = 2) -> bool:
    """As in `"cat": {"clue": "It purrs"}`, with at most so many `unknown` names beside the clue."""
    roles = [role_of(name) for name in value]
    known = Role.CLUE in roles and Role.WORD not in roles and roles.count(None) <= unknown
    return known and len(value) <= 6 and not _CONTAINERS & set(value)


def _are_described(value: dict[str, object]) -> bool:
    """Whether most of its objects describe their keys. One topic in many may just have the word `hint`."""
    members = (inner for name, inner in islice(value.items(), 100) if name not in _ABOUT_THE_LIST)
    objects = [inner for inner in members if isinstance(inner, dict) and inner]
    return 2 * sum(map(_describes_its_key, objects)) > len(objects)


def _hold_records(value: dict[str, object]) -> bool:
    """Whether its members are objects of the same few texts. Topics would each have words of their own."""
    first, *others = [*islice(value.values(), 20)] or [None]
    if not isinstance(first, dict) or not others or not 1 < len(first) <= 6:
        return False
    flat = _is_flat(first.values()) and not any(name.isdigit() for name in first)
    return flat and all(isinstance(other, dict) and other.keys() == first.keys() for other in others)


def _defines_its_keys(value: dict[str, object]) -> bool:
    """As in `"cat": ["a pet that purrs", "a lover of jazz"]`. A topic has more items, and shorter ones."""
    sample = list(islice(value.values(), 100))
    lists = [each for each in sample if isinstance(each, list) and all(type(item) is str for item in each)]
    lengths = [len(item.split()) for each in lists for item in each[:10]]
    if not 2 < len(lists) == len(sample) or len(lengths) > 3 * len(lists):
        return False
    few = len(lengths) < 2 * len(lists) and not any(map(is_topic, islice(value, 100)))
    return few or sum(lengths) > 3 * len(lengths)


def _field(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, (_field(item) for item in value if isinstance(item, str | dict))))
    if isinstance(value, dict):
        return next((each for name, each in value.items() if type(each) is str and mentions_a_clue(name)), "")
    return "" if value is None or isinstance(value, bool) else str(value)
