"""Making new rounds, and keeping the place in each deck."""

import json
import os
from datetime import date
from random import Random

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import Language
from hangman_gui.engine.round import Round
from hangman_gui.game.opening import keys_for, made_evil
from hangman_gui.storage.database import Database
from hangman_gui.storage.lists import Lists
from hangman_gui.storage.rounds import Rounds
from hangman_gui.storage.saved_round import Kind, SavedRound
from hangman_gui.storage.settings import Settings
from hangman_gui.words.daily import daily_word
from hangman_gui.words.deck import Deck
from hangman_gui.words.difficulty import Difficulty, Grader
from hangman_gui.words.word_list import Entry, WordList

SHORT_LIST = 200
"""Up to this many words, a list is worked through and ends with a summary."""


class Dealer:
    """Each method saves the round that it returns. With a seed, decks start afresh and are not saved."""

    def __init__(self, database: Database, seed: int | None) -> None:
        self._lists = Lists(database)
        self._rounds = Rounds(database)
        self._seed = seed
        self._seeded: dict[tuple[str, str], Deck] = {}
        self._run = _new_id() if seed is not None else ""

    def from_list(self, word_list: WordList, settings: Settings) -> SavedRound:
        """The round that was left waiting under these settings, or else the deck's next word."""
        deck_name = self._deck_name(settings)
        waiting = [
            saved
            for saved in self._rounds.in_play()
            if (saved.kind, saved.list, saved.deck) == (Kind.LIST, word_list.key, deck_name)
        ]
        for saved in waiting:
            suits = (saved.rules, saved.strict) == (settings.rules, settings.strict)
            if saved.started and suits and (saved.evil or self._still_holds(word_list, saved)):
                saved = saved._replace(help=settings.help)
                self._rounds.save(saved)
                return saved
        for saved in waiting:
            if saved.started:
                continue
            if self._still_holds(word_list, saved):
                return self._listed(saved, word_list, settings)
            self._rounds.discard(saved)
        return self._listed(self._draw(word_list, settings), word_list, settings)

    def given(
        self, word: str, settings: Settings, word_list: WordList, language: Language | None, listed: bool
    ) -> SavedRound:
        """A word from the command line. Only a list that was named with it lends its keys."""
        strict = settings.strict
        alphabet = (
            keys_for(word, word_list, strict) if listed else Alphabet.for_secret(word, language, strict)
        )
        saved = _under(settings, SavedRound(_new_id(), Kind.WORD))
        return self._open(saved, Entry(word), alphabet, word_list)

    def daily(self, day: date, settings: Settings) -> SavedRound:
        """The day's round: as it was left, if there is one already."""
        for saved in self._rounds.of_series(day.isoformat()):
            if not saved.result:
                self._rounds.save(saved)
            return saved
        saved = SavedRound(_new_id(), Kind.DAILY, list=Kind.DAILY, series=day.isoformat(), help=settings.help)
        return self._open(saved, Entry(daily_word(day)), Alphabet())

    def duel(
        self, entry: Entry, names: tuple[str, str], before: SavedRound | None, settings: Settings
    ) -> SavedRound:
        series, number = (before.series, before.number + 1) if before else (_new_id(), 1)
        saved = SavedRound(_new_id(), Kind.DUEL, series=series, number=number, players=json.dumps(names))
        alphabet = Alphabet.for_secret(entry.word, strict=settings.strict)
        return self._open(_under(settings._replace(evil=False), saved), entry, alphabet)

    def restart(self, word_list: WordList, settings: Settings, only: tuple[int, ...]) -> None:
        """Makes the next pass through a list one of just these positions."""
        for saved in self._rounds.in_play():
            if (saved.list, saved.deck) == (word_list.key, self._deck_name(settings)):
                self._rounds.discard(saved)
        self._keep(word_list, settings, Deck(_new_seed(), only=only))

    def _draw(self, word_list: WordList, settings: Settings) -> SavedRound:
        size = len(word_list.entries)
        grade = Difficulty(settings.difficulty)
        grader = Grader(word_list) if grade is not Difficulty.ANY else None

        def wanted(position: int) -> bool:
            return grader is None or grader.grade(word_list.entries[position].word) is grade

        deck = self._deck(word_list, settings)
        if deck.only and (deck.dealt >= len(deck.only) or max(deck.only) >= size or min(deck.only) < 0):
            deck = Deck(deck.seed + 1)
        if grader and size <= SHORT_LIST and not deck.only:
            deck = Deck(deck.seed + deck.dealt, only=tuple(filter(wanted, range(size))))
        position, after = deck.draw(size, wanted if size > SHORT_LIST else lambda _: True)
        self._keep(word_list, settings, after)

        saved = SavedRound(
            _new_id(), Kind.LIST, word_list.key, deck=self._deck_name(settings), position=position
        )
        if size > SHORT_LIST or settings.evil:
            return saved
        passes, place = divmod(deck.dealt, deck.size(size))
        series = f"{word_list.key}/{saved.deck}/{deck.seed}/{passes}"
        return saved._replace(series=series, number=place + 1, total=deck.size(size))

    def _deck_name(self, settings: Settings) -> str:
        return " ".join(filter(None, (settings.difficulty, "evil" if settings.evil else "", self._run)))

    def _deck(self, word_list: WordList, settings: Settings) -> Deck:
        place = word_list.key, self._deck_name(settings)
        if self._seed is not None:
            return self._seeded.get(place) or Deck(self._seed)
        return self._lists.deck(*place) or Deck(_new_seed())

    def _keep(self, word_list: WordList, settings: Settings, deck: Deck) -> None:
        place = word_list.key, self._deck_name(settings)
        if self._seed is not None:
            self._seeded[place] = deck
        else:
            self._lists.save_deck(*place, deck)

    def _still_holds(self, word_list: WordList, saved: SavedRound) -> bool:
        """Whether a word that was dealt has outlived any edit of its list."""
        entries = word_list.entries
        has_deck = self._seed is not None or self._lists.deck(word_list.key, saved.deck) is not None
        return has_deck and saved.position < len(entries) and entries[saved.position].word == saved.word

    def _listed(self, saved: SavedRound, word_list: WordList, settings: Settings) -> SavedRound:
        entry = word_list.entries[saved.position]
        saved = _under(settings, saved._replace(title=word_list.title))
        return self._open(saved, entry, keys_for(entry.word, word_list, settings.strict), word_list)

    def _open(
        self, saved: SavedRound, entry: Entry, alphabet: Alphabet, rivals: WordList | None = None
    ) -> SavedRound:
        state = Round(entry.word, list_alphabet=alphabet)
        saved = saved.after(state)
        if saved.evil and rivals:
            candidates = made_evil(state, rivals.words()).rivals
            self._rounds.save_rivals(saved.id, candidates.words if candidates else [])
        else:
            saved = saved._replace(clue=entry.clue, category=entry.category)
        self._rounds.save(saved)
        return saved


def _under(settings: Settings, saved: SavedRound) -> SavedRound:
    return saved._replace(
        rules=settings.rules,
        help=settings.help,
        difficulty=settings.difficulty,
        evil=settings.evil,
        strict=settings.strict,
    )


def _new_id() -> str:
    return os.urandom(8).hex()


def _new_seed() -> int:
    return Random().randrange(2**48)
