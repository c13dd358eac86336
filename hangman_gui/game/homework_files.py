"""Homework and result files. docs/storage.md gives their format."""

import base64
import json
import re
import zlib
from dataclasses import asdict
from datetime import UTC, datetime
from enum import Enum, auto
from pathlib import Path
from typing import Any, TypeVar

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.engine.rules import COSTS, GUESSES, RULE_SETS, Rules
from hangman_gui.game.dealer import SHORT_LIST
from hangman_gui.game.library import LONGEST_TITLE
from hangman_gui.importing.class_files import CLASS_FILE_HEADER
from hangman_gui.model.homework import Answer, Assignment, HandIn, Homework, Look
from hangman_gui.model.players import LONGEST_NAME, is_a_name
from hangman_gui.model.terms import Terms
from hangman_gui.words.limits import MOST_CHARACTERS
from hangman_gui.words.tidying import fault, playable, tidy
from hangman_gui.words.word_list import Entry

HOMEWORK_SUFFIX, RESULT_SUFFIX = ".hangman", ".hangman-result"
MOST_WORDS = SHORT_LIST
MOST_ANSWERS = 5000
MOST_BYTES = 4 * 2**20
# A title may have had a number added to tell it from another.
_LONGEST_TITLE = 2 * LONGEST_TITLE
_VERSIONS = (1, 2)
_RULE = b"-" * 40
"""The line above and below the data. The note for people comes before it, and anything may follow."""
_OPENING_RULE = re.compile(rb"^%s\s" % _RULE, re.MULTILINE)
_MOST_MISSES = 1000

Value = TypeVar("Value")


class FileFault(Enum):
    """Why a homework or result file cannot be used."""

    UNOPENED = auto()
    NOT_OURS = auto()
    NOT_RESULTS = auto()
    TOO_LARGE = auto()
    NEWER = auto()
    CHANGED = auto()


class BadFile(Exception):
    """A homework or result file that cannot be used."""

    def __init__(self, path: Path, fault: FileFault) -> None:
        super().__init__(path, fault)
        self.path, self.fault = path, fault


def is_ours(path: Path) -> bool:
    """By its name, or by its start if a mail program has renamed it."""
    if path.suffix.lower() in (HOMEWORK_SUFFIX, RESULT_SUFFIX):
        return True
    try:
        if not path.is_file():  # Reading a pipe would use it up.
            return False
        with path.open("rb") as file:
            return bool(CLASS_FILE_HEADER.match(file.read(64)))
    except OSError:
        return False


def homework_bytes(homework: Homework, note: str = "") -> bytes | None:
    """The file, with a note for people and the entries of `sendable`. None if no pupil could open it."""
    (list_id, title, terms, look), language, _ = homework
    title = tidy(title)[:_LONGEST_TITLE] or "…"
    about = {"list": list_id, "title": title, "language": language.code, "rules": asdict(terms.rules)}
    words = [entry._asdict() for entry in sendable(homework)]
    how = {"help": terms.help, "strict": terms.strict, "spell": terms.spell, "look": look and look._asdict()}
    data = _packed("homework", note, about | how | {"entries": words})
    return None if isinstance(_unpacked(data), FileFault) else data


def sendable(homework: Homework) -> list[Entry]:
    """Its entries within today's limits, which a list that an earlier version stored may exceed."""
    return playable(enumerate(homework.entries), homework.language)[0]


def result_bytes(hand_in: HandIn, note: str = "") -> bytes:
    """The file, with as many of the latest answers as it can hold."""
    answers = [
        each._asdict() | {"finished_at": int(each.finished_at.timestamp())}
        for each in hand_in.answers[-MOST_ANSWERS:]
    ]
    about = {name: getattr(hand_in, name) for name in ("list", "title", "pupil", "signature")}
    while True:
        data = _packed("result", note, about | {"answers": answers})
        if _unpacked(data) is not FileFault.TOO_LARGE:
            return data
        oldest_tenth = len(answers) // 10 + 1
        answers = answers[oldest_tenth:]


def read(path: Path) -> Homework | HandIn:
    """Raises BadFile. Whoever wrote the file, nothing in it is trusted."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError:
        raise BadFile(path, FileFault.UNOPENED) from None
    content = _unpacked(data)
    if isinstance(content, FileFault):
        raise BadFile(path, content)
    return content


def _unpacked(data: bytes) -> Homework | HandIn | FileFault:
    header = CLASS_FILE_HEADER.match(data)
    if header is None:
        return FileFault.CHANGED if b"Hangman ".startswith(data[:8]) else FileFault.NOT_OURS
    if (version := int(header[2])) > max(_VERSIONS):
        return FileFault.NEWER
    if len(data) > MOST_BYTES:
        return FileFault.TOO_LARGE
    try:
        unpacker = zlib.decompressobj()
        body = data[header.end() :]
        text = unpacker.decompress(
            _decoded(body if version == 1 else _OPENING_RULE.split(body, 1)[1]), MOST_BYTES + 1
        )
        if len(text) > MOST_BYTES:
            return FileFault.TOO_LARGE
        _require(unpacker.eof and version in _VERSIONS)
        return (_homework if header[1] == b"homework" else _hand_in)(json.loads(text), version)
    except (ValueError, LookupError, TypeError, OverflowError, OSError, RecursionError, zlib.error):
        return FileFault.CHANGED


def _decoded(text: bytes) -> bytes:
    """The Base64 that a text starts with. Some of a mail's signature may come along, after zlib's end."""
    digits = re.split(rb"[^A-Za-z0-9+/]", b"".join(text.split()), maxsplit=1)[0]
    return base64.b64decode((digits[:-1] if len(digits) % 4 == 1 else digits) + b"==")


def _packed(kind: str, note: str, content: object) -> bytes:
    """zlib hides the answers from a glance, and its checksum shows an edit. Base64 survives any mail."""
    text = json.dumps(content, ensure_ascii=False).encode()
    top = f"Hangman {kind} {max(_VERSIONS)}\n\n{note}\n\n".encode(errors="replace")
    return top + _RULE + b"\n" + base64.encodebytes(zlib.compress(text)) + _RULE + b"\n"


def _homework(content: Any, version: int) -> Homework:
    language, listed = LANGUAGES[content["language"]], _of(list, content["entries"])
    # Version 1.1 wrote lists from 1.0 as they were, so what is beyond the limits is cut and not refused.
    entries, _ = playable(
        enumerate(Entry(*(_of(str, each[name]) for name in Entry._fields)) for each in listed), language
    )
    _require(0 < len(entries) <= MOST_WORDS)
    terms = Terms(_rules(content["rules"]), _of(bool, content["help"]), strict=_of(bool, content["strict"]))
    look = None
    if version > 1:
        terms = terms._replace(spell=_of(bool, content["spell"]))
        if (drawn := content["look"]) is not None:
            look = Look(_text(drawn["scene"], 64), _of(bool, drawn["lower_case"]))
    return Homework(Assignment(*_list_and_title(content), terms, look), language, tuple(entries))


def _rules(content: Any) -> Rules:
    rules = Rules(**content)
    costs = rules.consonant_cost, rules.vowel_cost, 1 if rules.help_cost is None else rules.help_cost
    _require(rules.name in RULE_SETS and _of(int, rules.guesses) in GUESSES)
    _require(all(_of(int, cost) in COSTS for cost in costs))
    _require({type(rules.scored), type(rules.first_letter)} == {bool})
    return rules


def _hand_in(content: Any, version: int) -> HandIn:
    pupil, listed = _text(content["pupil"], LONGEST_NAME), _of(list, content["answers"])
    _require(is_a_name(pupil) and len(listed) <= MOST_ANSWERS)
    answers = tuple(_answer(each, version) for each in listed)
    signature = "" if version == 1 else _of(str, content["signature"])
    _require(version == 1 or re.fullmatch("[0-9a-f]{24}", signature) is not None)
    return HandIn(*_list_and_title(content), pupil, answers, signature)


def _answer(content: Any, version: int) -> Answer:
    answer = Answer(
        _text(content["round"], 64),
        tidy(_of(str, content["word"])),
        _of(bool, content["found"]),
        _of(bool, content["helped"]),
        datetime.fromtimestamp(_of(int, content["finished_at"]), UTC),
    )
    _require(not fault(answer.word))
    if version == 1:
        return answer
    misses, wrote = _of(int, content["misses"]), tidy(_of(str, content["wrote"]))[:MOST_CHARACTERS]
    _require(0 <= misses <= _MOST_MISSES)
    return answer._replace(misses=misses, wrote=wrote and _text(wrote, MOST_CHARACTERS))


def _list_and_title(content: Any) -> tuple[str, str]:
    return _text(content["list"], 64), _text(content["title"], _LONGEST_TITLE)


def _text(value: object, longest: int) -> str:
    text = tidy(_of(str, value))
    _require(0 < len(text) <= longest and bool(text.encode()))  # Half a surrogate pair cannot be encoded.
    return text


def _of(kind: type[Value], value: Any) -> Value:
    _require(type(value) is kind)
    return value  # type: ignore[no-any-return]


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
