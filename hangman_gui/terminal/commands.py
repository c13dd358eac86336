"""hangman-cli: play, words, solve, lists and report. It stores nothing."""

import argparse
import errno
import io
import json
import os
import random
import sys
from collections.abc import Sequence
from contextlib import suppress

from hangman_gui import garbage
from hangman_gui.engine.coach import HIDDEN, Adviser, read_position
from hangman_gui.engine.languages import ENGLISH
from hangman_gui.engine.letters import cells
from hangman_gui.engine.rules import CLASSIC, RULE_SETS, STANDARD
from hangman_gui.game.clues import safe_clue
from hangman_gui.game.dealer import Dealer, new_deck
from hangman_gui.model.terms import Terms
from hangman_gui.options import exits
from hangman_gui.options import play as arguments
from hangman_gui.options.reading import add_reading_options
from hangman_gui.terminal import console
from hangman_gui.terminal.classic import play_classic
from hangman_gui.terminal.reading import PROGRAM, open_list, show_words
from hangman_gui.terminal.standard import play_standard
from hangman_gui.words.deck import Deck
from hangman_gui.words.reasons import ListError
from hangman_gui.words.shipped.catalogue import ALL, EVERYDAY, built_in, every_list
from hangman_gui.words.tidying import tidy

_FITTING_SHOWN = 50


def main(argv: Sequence[str] | None = None) -> int:
    garbage.take_over()
    _use_utf_8()
    words = list(sys.argv[1:] if argv is None else argv)
    # A double click gives no argument, and a list dropped on the program gives only its path.
    if not (len(words) <= 1 and all(map(os.path.isabs, words)) and console.is_our_own()):
        return _run(words)
    status = _run(["play", *words])
    with suppress(EOFError, KeyboardInterrupt):
        input("Press Enter to close this window.")
    return status


def _run(argv: list[str]) -> int:
    try:
        parsed = _parse(argv)
        {"play": _play, "words": show_words, "solve": _solve, "lists": _lists, "report": _report}[
            parsed.command
        ](parsed)
        sys.stdout.flush()
    except (exits.UsageError, ListError) as error:
        exits.complain(PROGRAM, error)
        return exits.BAD_INPUT
    except MemoryError:
        exits.complain(PROGRAM, "there is not enough memory for this list; split it into smaller lists")
        return exits.BAD_INPUT
    except EOFError:
        print()
    except KeyboardInterrupt:
        print()
        return exits.INTERRUPTED
    except OSError as error:
        return _output_failed(error)
    return 0


def _output_failed(error: OSError) -> int:
    """A reader that has had enough, as under `| head`, is no fault. Windows calls it an invalid argument."""
    reader_left = error.errno in (errno.EPIPE, errno.EINVAL)
    if not reader_left:
        exits.complain(PROGRAM, f"the output could not be written: {error.strerror}")
    for stream in (sys.stdout, sys.stderr):  # Python would complain again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return 0 if reader_left else 1


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = arguments.Parser(PROGRAM, "Hangman in the terminal.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="{play,words,solve,lists,report}")

    def command(name: str, description: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=description, description=description)
        added.set_defaults(command=name)
        return added

    arguments.add_round_options(command("play", "Play one round."))

    words = command("words", "Show what the game reads from a list.")
    words.add_argument("list", metavar="LIST", help=arguments.LIST_HELP)
    words.add_argument("--json", action="store_true", help="print one JSON object a line")
    add_reading_options(words)
    arguments.add_clue_language_option(words)

    solve = command("solve", "Show the words that fit, and the best next letter.")
    solve.add_argument("pattern", metavar="PATTERN", help="the word so far, such as _a__ or '*a**'")
    solve.add_argument("list", nargs="?", metavar="LIST", help=arguments.LIST_HELP)
    solve.add_argument("--missed", default="", metavar="LETTERS", help="letters that are not in the word")
    arguments.add_rules_option(solve)
    add_reading_options(solve)
    arguments.add_clue_language_option(solve)

    lists = command("lists", "Show the built-in lists.")
    lists.add_argument("--json", action="store_true", help="print one JSON object a line")

    report = command("report", "Show what each player found and missed in the window.")
    arguments.add_player_option(report, "only this player")
    report.add_argument("--json", action="store_true", help="print one JSON object a line")

    # Left to itself, argparse refuses a LIST that follows an option.
    if argv and argv[0] in commands.choices:
        return commands.choices[argv[0]].parse_intermixed_args(argv[1:])
    return parser.parse_args(argv)


def _play(parsed: argparse.Namespace) -> None:
    request = arguments.request_from(parsed)
    dealer = Dealer(
        open_list(parsed, request.list_instead_of(EVERYDAY, ENGLISH)), request.applied_to(Terms())
    )
    if request.seed is not None:
        random.seed(request.seed)
    if request.word is None:
        deal = dealer.at(dealer.draw(new_deck() if request.seed is None else Deck(request.seed))[0])
    else:
        deal = dealer.given(request.word, request)
    play = play_classic if deal.terms.rules.name == CLASSIC.name else play_standard
    # With the default list, the output stays that of the published games.
    play(deal.round.for_text(), safe_clue(deal.entry, deal.round.alphabet), dealer.word_list.id != EVERYDAY)


def _lists(parsed: argparse.Namespace) -> None:
    for name in every_list():
        with suppress(ListError):  # The system's dictionary may be unreadable.
            found = built_in(name)
            row = {
                "name": name,
                "language": found.language.code,
                "title": found.title,
                "size": len(found.entries),
            }
            print(json.dumps(row) if parsed.json else "\t".join(map(str, row.values())))


def _report(parsed: argparse.Namespace) -> None:
    from hangman_gui.terminal.report import show_report  # Only this command needs the store.

    show_report(parsed)


def _solve(parsed: argparse.Namespace) -> None:
    word_list = open_list(parsed, ALL)
    alphabet = word_list.alphabet(parsed.strict_accents).for_text()
    pattern, guessed = read_position(_unspaced(parsed.pattern), parsed.missed, alphabet)
    shown = {key for cell in pattern if cell for key in alphabet.keys_of(cell)}
    if both := sorted(shown & alphabet.keys_in(parsed.missed)):
        raise exits.UsageError(f"{both[0]} is both in the pattern and among the missed letters")
    if None not in pattern:
        raise exits.UsageError("the pattern has no hidden letter; write _ or * for each one")
    adviser = Adviser(word_list.words(), RULE_SETS[parsed.rules or STANDARD.name], alphabet)
    try:
        advice = adviser.advise(pattern, guessed, adviser.guesses_left(pattern, guessed))
    except ValueError as error:
        raise exits.UsageError(error) from None

    fitting = advice.candidates.members(advice.family)
    if not fitting:
        print("No word in the list fits, so this goes by letter frequency.")
    else:
        more = f", and {len(fitting) - _FITTING_SHOWN:,} more" if len(fitting) > _FITTING_SHOWN else ""
        count = "1 word fits" if len(fitting) == 1 else f"{len(fitting):,} words fit"
        print(f"{count}: {', '.join(fitting[:_FITTING_SHOWN])}{more}")
    print(f"Best next letter: {advice.key}")


def _unspaced(pattern: str) -> str:
    """Reads `_ A _ _`, as the game shows it, like `_A__`."""
    row = cells(pattern.strip())
    spaced = len(row) > 2 and set(row[1::2]) == {" "} and not set(HIDDEN).isdisjoint(row)
    return tidy("".join(row[::2]) if spaced else pattern)


def _use_utf_8() -> None:
    """On Windows a pipe would otherwise use a code page, which cannot hold most alphabets."""
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors)
