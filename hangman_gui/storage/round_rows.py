"""A round as a row, and back. docs/storage.md describes each column."""

import json
import re
from dataclasses import astuple, fields, replace
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.engine.round import Round
from hangman_gui.engine.rules import Rules
from hangman_gui.engine.view import Move, Outcome
from hangman_gui.model.origins import Origin, OriginTypes, text_in
from hangman_gui.model.played import League, Played, Record, Result, RoundId
from hangman_gui.model.terms import Terms
from hangman_gui.words.difficulty import Difficulty
from hangman_gui.words.word_list import Entry

Row = dict[str, Any]

UNREADABLE = (ValueError, LookupError, TypeError, OverflowError, OSError)
"""What reading a row that makes no sense raises."""

COLUMNS = (
    *("id", "player", "started_at", "finished_at", "kind", "list", "title", "deck", "position"),
    *("lap", "lap_place", "lap_size", "day", "match_id", "names", "turn", "target", "seconds"),
    *("rules", "help", "difficulty", "evil", "strict", "language", "keys", "word", "clue", "category"),
    *("letter_rules", "note", "moves", "dodged", "helped", "result", "guesses_left", "score"),
    *("spell", "wrote", "misses", "details", "late", "studied", "clue_asked", "stars"),
)
_SIGNS = {Outcome.HIT: "+", Outcome.MISS: "-", Outcome.REVEALED: "!"}
_ATTEMPT_SIGNS = {Outcome.SOLVED: "=", Outcome.WRONG_WORD: "?"}
_OUTCOMES = {sign: outcome for outcome, sign in (_SIGNS | _ATTEMPT_SIGNS).items()}


def row_of(played: Played) -> Row:
    terms, state = played.terms, played.round
    return dict.fromkeys(COLUMNS) | {
        "id": played.id,
        "player": played.player,
        "started_at": played.started_at and int(played.started_at.timestamp()),
        "finished_at": played.finished_at and int(played.finished_at.timestamp()),
        "kind": played.origin.kind,
        **played.origin.columns(),
        "rules": rules_text(terms.rules),
        "help": terms.help,
        "difficulty": terms.difficulty.value,
        "evil": terms.evil,
        "strict": terms.strict,
        "language": state.alphabet.language.code,
        "keys": state.alphabet.keys,
        "letter_rules": state.alphabet.edition,
        **played.entry._asdict(),
        "moves": moves_text(state),
        "dodged": "\n".join(state.dodged),
        "helped": any(move.outcome is Outcome.REVEALED for move in state.moves),
        "result": played.result.value,
        "guesses_left": state.guesses_left,
        "score": None if terms.spell else state.score,
        "spell": terms.spell,
        "wrote": played.wrote,
        "misses": played.misses,
        "clue_asked": played.clue_asked,
        "stars": played.stars if played.finished else 0,
    }


def played_of(row: Row, origin_types: OriginTypes) -> Played:
    """A stored round, with every move replayed and checked."""
    terms = Terms(
        rules_from(row["rules"]),
        bool(row["help"]),
        Difficulty(row["difficulty"]),
        bool(row["evil"]),
        bool(row["strict"]),
        bool(row["spell"]),
    )
    entry, result = _entry(row), Result(row["result"])
    alphabet = Alphabet(
        LANGUAGES[row["language"]], terms.strict, text_in(row["keys"]), int(row["letter_rules"])
    )
    found = re.findall(r"([=?])(.*)\n|(.)(.?)", row["moves"])
    moves = [Move(_OUTCOMES[mark or sign], key, attempt) for mark, attempt, sign, key in found]
    dodged = tuple(text_in(row["dodged"]).splitlines())
    origin = _origin(row, origin_types)
    dealt = Round(
        entry.word, terms.rules, list_alphabet=alphabet, guesses_lost=origin.guesses_lost, dodged=dodged
    )
    state = dealt.replay(moves)
    if not alphabet.keys_in(entry.word) <= set(alphabet.keys) or (state.over and result is Result.IN_PLAY):
        raise ValueError("the round cannot be played")
    # Help may have been bought before it was turned off, so it goes only now.
    state = replace(state, rules=terms.rules_in_force, last=None)
    return Played(
        RoundId(text_in(row["id"])),
        row["player"],
        origin,
        terms,
        entry,
        state if result is Result.IN_PLAY else state.resign(),
        result,
        time_of(row["started_at"]),
        time_of(row["finished_at"]),
        wrote=text_in(row["wrote"]),
        clue_asked=bool(row["clue_asked"]),
    )


def record_of(row: Row, origin_types: OriginTypes) -> Record:
    return Record(
        _origin(row, origin_types),
        League(rules_from(row["rules"]), bool(row["evil"])),
        text_in(row["language"]),
        _entry(row),
        Result(row["result"]),
        int(row["guesses_left"]),
        None if row["score"] is None else int(row["score"]),
        int(row["stars"]),
        text_in(row["wrote"]),
    )


@lru_cache(maxsize=32)
def rules_text(rules: Rules) -> str:
    """Equal rules give equal text, which the statistics select by."""
    return json.dumps(astuple(rules), separators=(",", ":"))


@lru_cache(maxsize=32)
def rules_from(text: str) -> Rules:
    return Rules(**{field.name: value for field, value in zip(fields(Rules), json.loads(text), strict=True)})


def moves_text(state: Round) -> str:
    return "".join(map(_move_text, state.moves))


def _move_text(move: Move) -> str:
    return (
        f"{_ATTEMPT_SIGNS[move.outcome]}{move.attempt}\n" if move.attempt else _SIGNS[move.outcome] + move.key
    )


def _origin(row: Row, origin_types: OriginTypes) -> Origin:
    return origin_types[row["kind"]].from_columns(row)


def _entry(row: Row) -> Entry:
    return Entry._make(text_in(row[name]) for name in Entry._fields)


def time_of(seconds: int | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)
