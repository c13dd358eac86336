"""The options that both commands share."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from hangman_gui import __version__
from hangman_gui.engine.languages import language_for
from hangman_gui.engine.rules import COSTS, GUESSES, RULE_SETS
from hangman_gui.game.request import Request
from hangman_gui.model.players import LONGEST_NAME, is_a_name
from hangman_gui.options.exits import UsageError
from hangman_gui.options.reading import add_reading_options, read_options
from hangman_gui.text.list_faults import in_passing
from hangman_gui.words.shipped.concepts import PICTURES, languages_of
from hangman_gui.words.tidying import fault, tidy

LIST_HELP = "a file, or a built-in list: everyday, fr-first and the others that `hangman-cli lists` shows"


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str = "", **_unused: object) -> None:
        # An abbreviation that works today could stop working when an option is added.
        super().__init__(prog, description=description, allow_abbrev=False)
        self.add_argument("--version", action="version", version=f"Hangman {__version__}")

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def add_rules_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", choices=list(RULE_SETS), help="which rules to play by")
    parser.add_argument("--strict-accents", action="store_true", help="give each accented letter its own key")


def add_round_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("list", nargs="?", metavar="LIST", help=LIST_HELP)
    add_rules_option(parser)
    parser.add_argument("--guesses", type=_within(GUESSES), metavar="N", help="start with 3 to 26 guesses")
    parser.add_argument("--vowel-cost", type=_within(COSTS), metavar="N", help="what a wrong vowel costs")
    parser.add_argument("--first-letter", action="store_true", help="give the first letter")
    parser.add_argument("--word", type=_word, help="play this word")
    parser.add_argument("--seed", type=int, metavar="N", help="deal in an order that repeats")
    parser.add_argument("--no-help", action="store_true", help="play without Help")
    parser.add_argument("--evil", action="store_true", help="let the computer swap its word to dodge guesses")
    add_reading_options(parser)
    add_clue_language_option(parser)


def add_clue_language_option(parser: argparse.ArgumentParser) -> None:
    meaning = "the language of the clues of picture words and first words"
    parser.add_argument("--clue-language", type=_clue_language, metavar="CODE", help=meaning)


def add_player_option(parser: argparse.ArgumentParser, meaning: str) -> None:
    parser.add_argument("--player", type=_name, metavar="NAME", help=meaning)


def request_from(parsed: argparse.Namespace) -> Request:
    return Request(
        source=parsed.list,
        options=read_options(parsed),
        word=parsed.word,
        seed=parsed.seed,
        rules=RULE_SETS.get(parsed.rules),
        no_help=parsed.no_help,
        evil=parsed.evil,
        strict=parsed.strict_accents,
        guesses=parsed.guesses,
        vowel_cost=parsed.vowel_cost,
        first_letter=parsed.first_letter,
        clue_language=parsed.clue_language,
        player=getattr(parsed, "player", None),
        spell=getattr(parsed, "spell", False),
    )


def _word(text: str) -> str:
    word = tidy(text)
    if reason := fault(word):
        raise argparse.ArgumentTypeError(f"cannot play {word[:40]!r}: {in_passing(reason)}")
    return word


def _clue_language(tag: str) -> str:
    language = language_for(tag)
    if language and language.code in languages_of(PICTURES):
        return language.code
    codes = " ".join(sorted(languages_of(PICTURES)))
    raise argparse.ArgumentTypeError(f"there are no clues in {tag[:20]!r}; the codes are {codes}")


def _name(text: str) -> str:
    if is_a_name(name := tidy(text)):
        return name
    raise argparse.ArgumentTypeError(f"a name has 1 to {LONGEST_NAME} characters")


def _within(allowed: range) -> Callable[[str], int]:
    def number(text: str) -> int:
        if text not in map(str, allowed):
            raise argparse.ArgumentTypeError(
                f"{text[:20]!r} is not a number from {allowed[0]} to {allowed[-1]}"
            )
        return int(text)

    return number
