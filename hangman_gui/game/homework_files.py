"""Homework and result files. docs/storage.md gives their format."""

import base64
import json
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
from hangman_gui.model.homework import Answer, Assignment, HandIn, Homework
from hangman_gui.model.players import LONGEST_NAME, is_a_name
from hangman_gui.model.terms import Terms
from hangman_gui.words.tidying import fault, playable, tidy
from hangman_gui.words.word_list import Entry

HOMEWORK_SUFFIX, RESULT_SUFFIX = ".hangman", ".hangman-result"
MOST_WORDS = SHORT_LIST
MOST_ANSWERS = 5000
MOST_BYTES = 4 * 2**20
# A title may have had a number added to tell it from another.
_LONGEST_TITLE = 2 * LONGEST_TITLE
_VERSION = 1

Value = TypeVar("Value")


class FileFault(Enum):
    UNOPENED = auto()
    NOT_OURS = auto()
    TOO_LARGE = auto()
    NEWER = auto()
    CHANGED = auto()


class BadFile(Exception):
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


def homework_bytes(homework: Homework) -> bytes | None:
    """The file, with the entries of `sendable`. None if no pupil could open it."""
    (list_id, title, terms), language, _ = homework
    title = tidy(title)[:_LONGEST_TITLE] or "…"
    about = {"list": list_id, "title": title, "language": language.code, "rules": asdict(terms.rules)}
    words = [entry._asdict() for entry in sendable(homework)]
    data = _packed("homework", about | {"help": terms.help, "strict": terms.strict, "entries": words})
    return None if isinstance(_unpacked(data), FileFault) else data


def sendable(homework: Homework) -> list[Entry]:
    """Its entries within today's limits, which a list that an earlier version stored may exceed."""
    return playable(enumerate(homework.entries), homework.language)[0]


def result_bytes(hand_in: HandIn) -> bytes:
    """The file, with as many of the latest answers as it can hold."""
    answers = [
        each._asdict() | {"finished_at": int(each.finished_at.timestamp())}
        for each in hand_in.answers[-MOST_ANSWERS:]
    ]
    while True:
        data = _packed("result", hand_in._asdict() | {"answers": answers})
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
    if int(header[2]) > _VERSION:
        return FileFault.NEWER
    if len(data) > MOST_BYTES:
        return FileFault.TOO_LARGE
    try:
        unpacker = zlib.decompressobj()
        packed = base64.b64decode(b"".join(data[header.end() :].split()), validate=True)
        text = unpacker.decompress(packed, MOST_BYTES + 1)
        if len(text) > MOST_BYTES:
            return FileFault.TOO_LARGE
        _require(unpacker.eof and not unpacker.unused_data and int(header[2]) == _VERSION)
        return (_homework if header[1] == b"homework" else _hand_in)(json.loads(text))
    except (ValueError, LookupError, TypeError, OverflowError, OSError, RecursionError, zlib.error):
        return FileFault.CHANGED


def _packed(kind: str, content: object) -> bytes:
    """zlib hides the answers from a glance, and its checksum shows an edit. Base64 survives any mail."""
    text = json.dumps(content, ensure_ascii=False).encode()
    return f"Hangman {kind} {_VERSION}\n".encode() + base64.encodebytes(zlib.compress(text))


def _homework(content: Any) -> Homework:
    language, listed = LANGUAGES[content["language"]], _of(list, content["entries"])
    # Version 1.1 wrote lists from 1.0 as they were, so what is beyond the limits is cut and not refused.
    entries, _ = playable(
        enumerate(Entry(*(_of(str, each[name]) for name in Entry._fields)) for each in listed), language
    )
    _require(0 < len(entries) <= MOST_WORDS)
    terms = Terms(_rules(content["rules"]), _of(bool, content["help"]), strict=_of(bool, content["strict"]))
    return Homework(Assignment(*_list_and_title(content), terms), language, tuple(entries))


def _rules(content: Any) -> Rules:
    rules = Rules(**content)
    costs = rules.consonant_cost, rules.vowel_cost, 1 if rules.help_cost is None else rules.help_cost
    _require(rules.name in RULE_SETS and _of(int, rules.guesses) in GUESSES)
    _require(all(_of(int, cost) in COSTS for cost in costs))
    _require({type(rules.scored), type(rules.first_letter)} == {bool})
    return rules


def _hand_in(content: Any) -> HandIn:
    pupil, listed = _text(content["pupil"], LONGEST_NAME), _of(list, content["answers"])
    _require(is_a_name(pupil) and len(listed) <= MOST_ANSWERS)
    answers = tuple(
        Answer(
            _text(each["round"], 64),
            tidy(_of(str, each["word"])),
            _of(bool, each["found"]),
            _of(bool, each["helped"]),
            datetime.fromtimestamp(_of(int, each["finished_at"]), UTC),
        )
        for each in listed
    )
    _require(not any(fault(each.word) for each in answers))
    return HandIn(*_list_and_title(content), pupil, answers)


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
