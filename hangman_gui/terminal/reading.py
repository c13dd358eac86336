"""Reading a LIST in the terminal, and the `words` command."""

import argparse
import json
import sys

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.importing.source import Opened, open_source
from hangman_gui.options import exits
from hangman_gui.options.reading import as_arguments, read_options
from hangman_gui.text.list_faults import doubt_wording, in_passing
from hangman_gui.words.reasons import Doubt
from hangman_gui.words.shipped.catalogue import built_in
from hangman_gui.words.shipped.regional import spelling_of_the_environment
from hangman_gui.words.word_list import WordList

PROGRAM = "hangman-cli"


def open_list(parsed: argparse.Namespace, default: str) -> WordList:
    options = read_options(parsed)
    if parsed.list is None:
        found = built_in(default, parsed.clue_language or ENGLISH.code, spelling_of_the_environment())
        return found._replace(language=options.language or found.language)
    found, skipped, doubts = _open(parsed)
    if skipped:
        exits.complain(PROGRAM, f"{len(skipped):,} left out of {parsed.list}; `hangman-cli words` says why")
    _ask_to_check(doubts)
    return found


def show_words(parsed: argparse.Namespace) -> None:
    word_list, skipped, doubts = _open(parsed)
    for entry in word_list.entries:
        print(
            json.dumps(entry._asdict(), ensure_ascii=False) if parsed.json else "\t".join(entry).rstrip("\t")
        )
    for skip in skipped:
        print(f"line {skip.line}: skipped {skip.text!r}: {in_passing(skip.reason)}", file=sys.stderr)
    if skipped:
        print(f"{len(word_list.entries):,} read, {len(skipped):,} skipped", file=sys.stderr)
    _ask_to_check(doubts)


def _open(parsed: argparse.Namespace) -> Opened:
    return open_source(parsed.list, read_options(parsed), parsed.clue_language or ENGLISH.code)


def _ask_to_check(doubts: list[Doubt]) -> None:
    for doubt in doubts:
        sentence, action = doubt_wording(doubt)
        if doubt.entries:
            more = f" So may {len(doubt.entries) - 1:,} more." if doubt.entries[1:] else ""
            advice = f"{more} To change that, edit the file, or drop it on the game's window.".lstrip()
        else:
            advice = f"To {action.lower()}, add {as_arguments(doubt.other)}"
        exits.complain("check", f"{sentence} {advice}")
