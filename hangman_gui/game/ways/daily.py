"""The word that everyone gets on one date, in their language: standard rules, and one try."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from math import ceil
from typing import Self

from hangman_gui.engine.languages import ENGLISH
from hangman_gui.game.dealer import Deal, Dealer
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.statistics import daily_streaks
from hangman_gui.game.statuses import Offer, Today
from hangman_gui.game.ways.way import Leave, ToShow, Way
from hangman_gui.model.origins import Columns, Origin
from hangman_gui.model.played import Played
from hangman_gui.model.preferences import Clues
from hangman_gui.model.terms import Terms
from hangman_gui.words.shipped.catalogue import EVERYDAY, built_in, list_for
from hangman_gui.words.shipped.daily import daily_word

_TOO_SHORT_TO_GUESS = 2


@dataclass(frozen=True)
class Daily(Origin):
    """The daily word of one date. It is `late` if it was begun or taken up again on a later day."""

    kind = "daily"
    day: date
    late: bool = False

    def columns(self) -> Columns:
        return {"day": self.day.isoformat(), "late": self.late}

    @classmethod
    def from_columns(cls, row: Columns) -> Self:
        return cls(date.fromisoformat(row["day"]), bool(row["late"]))


class DailyWay(Way[Daily]):
    """The way to play the daily word."""

    shows_what_is_known = True

    def __init__(self, sitting: Sitting, played: Played) -> None:
        super().__init__(sitting, played)
        self.counts_in_statistics = not self.origin.late  # Its word may be known from a friend by now.

    @property
    def clues(self) -> Clues:
        return Clues.USUAL

    @property
    def offers(self) -> frozenset[Offer]:
        offers = {Offer.NEW_WORD_BUTTON, Offer.RULES, Offer.COPY_RESULT, Offer.CALENDAR_BUTTON}
        if self.origin.day != self.sitting.now().date():
            offers.add(Offer.DAILY_BUTTON)
        return frozenset(offers)

    @property
    def opens_the_game(self) -> bool:
        is_current = self.origin.late or self.origin.day == self.sitting.now().date()
        return self.played.under_way and is_current

    @property
    def leads_with_the_clue(self) -> bool:
        """A word of two characters could be found only by luck."""
        return self.played.round.length <= _TOO_SHORT_TO_GUESS

    @property
    def coach_list(self) -> str:
        return list_for(self.played.round.alphabet.language.code) or EVERYDAY

    @property
    def new_word_gives_up(self) -> bool:
        return False

    def resume(self) -> Played:
        day = self.origin.day
        if self.played.finished or day >= self.sitting.now().date():
            return super().resume()
        return self.sitting.take_up(self.played._replace(origin=Daily(day, late=True)))

    def new_word(self) -> ToShow:
        """The day's one try is never given up by this: it waits."""
        self.sitting.rounds.discard(self.played.id)
        return Leave.FOR_THE_CHOSEN_LIST


def deal(sitting: Sitting, day: date | None = None) -> Played:
    """The round of today or of an earlier day: as it was left, if there is one already."""
    today, allowed = sitting.now().date(), sitting.choices.terms.help
    day = min(day or today, today)
    played = sitting.rounds.of_day(day)
    if played is None:
        return sitting.begin(Daily(day, late=day < today), _word_of(day, sitting, Terms(help=allowed)))
    return played if played.finished else DailyWay(sitting, played.with_help(allowed)).resume()


def _word_of(day: date, sitting: Sitting, terms: Terms) -> Deal:
    """In English for whoever reads it or is playing English words, and else in the window's language."""
    code = ENGLISH.code if _has_english_words(sitting) else sitting.language
    name = list_for(code)
    if name is None:
        code, name = ENGLISH.code, EVERYDAY
    # The calendar has a word as the list writes it, and its place is the same in every spelling.
    position = built_in(name, code).words().index(daily_word(day, code))
    return Dealer(sitting.library.built_in(name, code), terms).at(position)


def _has_english_words(sitting: Sitting) -> bool:
    chosen = sitting.open_list(sitting.choices.list)
    return chosen is not None and chosen.language is ENGLISH


def today(sitting: Sitting) -> Today:
    now = sitting.now()
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
    if now.utcoffset() == now.astimezone().utcoffset():  # The clocks may change before then.
        midnight = midnight.replace(tzinfo=None).astimezone()
    days = sitting.rounds.days()
    minutes = ceil((midnight - now) / timedelta(minutes=1))
    return Today(now.date(), now.date() in days, next(daily_streaks(days, now.date())), minutes)
