"""A run: word after word on one row of guesses, until the first loss."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from hangman_gui.engine.round import Round
from hangman_gui.engine.rules import STANDARD
from hangman_gui.game.dealer import Dealer
from hangman_gui.game.events import Remark
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.statuses import NextStep, Offer, RunScore
from hangman_gui.game.ways.way import Leave, ToShow, Way
from hangman_gui.model.origins import Columns, Origin
from hangman_gui.model.played import Played, Result, new_id
from hangman_gui.model.preferences import Clues
from hangman_gui.model.terms import Terms
from hangman_gui.words.difficulty import Grader
from hangman_gui.words.shipped.catalogue import clue_is_the_question
from hangman_gui.words.shipped.pictures import split_picture
from hangman_gui.words.word_list import WordList

# These three are tuned with tests/benchmarks/run.py.
CLUES = 3
GUESSES_BACK = {1: 3, 2: 4, 3: 5}
"""For a win, by its stars."""
_WORDS_TO_THE_HARDEST = 25

_DRAWN_TO_CHOOSE_FROM = 40


@dataclass(frozen=True)
class Run(Origin):
    """One word of a run, and how the run stood when it was dealt.

    `best` is the player's best on this list before the run began, and `size` the number of words in the list.
    `clue_leads` is settled when the run begins, so that no setting can uncover its clues later.
    """

    kind = "run"
    id: str
    list: str
    title: str
    size: int
    best: int
    clue_leads: bool = False
    number: int = 1
    guesses: int = STANDARD.guesses
    clues: int = CLUES
    stars: int = 0

    def __post_init__(self) -> None:
        numbers = self.size, self.best, self.number, self.guesses, self.clues, self.stars
        if {*map(type, numbers)} != {int} or {*map(type, (self.id, self.list, self.title))} != {str}:
            raise TypeError("a damaged row")

    @property
    def list_id(self) -> str:
        return self.list

    @property
    def list_title(self) -> str:
        return self.title

    @property
    def guesses_lost(self) -> int:
        return STANDARD.guesses - self.guesses

    def columns(self) -> Columns:
        """A run is stored as a lap too, so that its words and the best run can be looked up."""
        return {**super().columns(), "lap": self.id, "lap_place": self.number}

    def after_a_win(self, guesses_left: int, stars: int, clue_asked: bool) -> "Run":
        return replace(
            self,
            number=self.number + 1,
            guesses=min(STANDARD.guesses, guesses_left + GUESSES_BACK[stars]),
            clues=self.clues - 1 if clue_asked else self.clues,
            stars=self.stars + stars,
        )


class RunWay(Way[Run]):
    """The way to play a run."""

    # Its words start with fewer guesses than others do, so their results cannot be compared.
    counts_in_statistics = False

    @property
    def clues(self) -> Clues:
        """A child keeps the pictures: a word of three letters cannot be found without."""
        has_picture = bool(split_picture(self.entry.clue)[0])
        return super().clues if self.sitting.preferences.for_children and has_picture else Clues.USUAL

    def status(self) -> RunScore:
        run, won = self.origin, self.played.result is Result.WON
        return RunScore(
            list=run.list,
            title=run.title,
            number=run.number,
            found=run.number if won else run.number - 1,
            stars=run.stars + self.played.stars if won else run.stars,
            best=run.best,
            guesses_back=self._following.guesses - self.played.round.guesses_left if self._goes_on else 0,
            is_over=self.played.finished and not self._goes_on,
            found_all=won and run.number == run.size,
        )

    @property
    def offers(self) -> frozenset[Offer]:
        return frozenset() if self._goes_on else frozenset({Offer.NEW_WORD_BUTTON})

    @property
    def next_step(self) -> NextStep:
        return NextStep.NEXT_WORD if self._goes_on else NextStep.NEW_RUN

    @property
    def leads_with_the_clue(self) -> bool:
        return self.origin.clue_leads

    @property
    def clues_left(self) -> int:
        return self.origin.clues - 1 if self.played.clue_asked else self.origin.clues

    @property
    def waits(self) -> bool:
        return self.played.under_way or (not self.played.finished and self.origin.number > 1)

    @property
    def new_word_gives_up(self) -> bool:
        return not self.played.finished

    @property
    def opens_the_game(self) -> bool:
        return not self.played.finished or self._goes_on

    def left_for(self, following: Played) -> None:
        """Between two words, the next is dealt so that the run has a round to wait in."""
        if isinstance(following.origin, Run) and following.origin.id == self.origin.id:
            return
        if next_word := self.next_word():
            self._wait_in(next_word, following)
        elif not self.waits:
            self.sitting.rounds.discard(self.played.id)
        super().left_for(following)

    def new_word(self) -> ToShow:
        """No word can be skipped: giving one up ends the run."""
        if not self.played.finished:
            return self.move(Round.resign)
        return self.next_word() or Leave.FOR_THE_CHOSEN_LIST

    def resume(self) -> Played:
        """Its list is chosen again, so that the run after it is on the same one."""
        if self._word_list:
            self.sitting.choose(self.sitting.choices._replace(list=self.origin.list))
        return super().resume()

    def terms_changed(self) -> ToShow:
        self.sitting.events.append(Remark.RUN_KEEPS_ITS_RULES)
        return self.played

    def next_word(self) -> Played | None:
        """None if the run is over. Another window may have dealt the word already, or played on."""
        if not self._goes_on or self._word_list is None:
            return None
        latest = self.sitting.rounds.last_of_lap(self.origin.id)
        if latest and latest.id != self.played.id:
            return self.sitting.take_up(latest)
        return _deal(self.sitting, self._following, self._word_list)

    @property
    def _goes_on(self) -> bool:
        """Whether the word is won, and the list has another."""
        if self.played.result is not Result.WON or self._word_list is None:
            return False
        return self.origin.number < min(self.origin.size, len(self._word_list.entries))

    @property
    def _following(self) -> Run:
        played = self.played
        return self.origin.after_a_win(played.round.guesses_left, played.stars, played.clue_asked)

    @cached_property
    def _word_list(self) -> WordList | None:
        return self.sitting.open_list(self.origin.list)


def deal(sitting: Sitting) -> Played:
    """The run that is going on with the chosen list, or else the first word of a new one."""
    word_list = sitting.word_list()
    if latest := sitting.rounds.latest_of_kind_in(Run.kind, word_list.id):
        going_on = RunWay(sitting, latest).next_word() if latest.finished else sitting.take_up(latest)
        if going_on:
            return going_on
    best = sitting.rounds.furthest_win(Run.kind, word_list.id)
    clue_leads = clue_is_the_question(word_list.id, sitting.clue_language)
    run = Run(new_id(), word_list.id, word_list.title, len(word_list.entries), best, clue_leads)
    return _deal(sitting, run, word_list)


def choose_a_word(word_list: WordList, number: int, had: Collection[str], random: Random) -> int:
    """The position of a word that the run has not `had`. The higher its `number`, the harder it is."""
    entries = word_list.entries
    drawn = random.sample(range(len(entries)), min(len(entries), _DRAWN_TO_CHOOSE_FROM + len(had)))
    new = [position for position in drawn if entries[position].word not in had] or drawn
    grader = Grader(word_list)
    new.sort(key=lambda position: grader.cost(entries[position].word))
    hardness = min(1, (number - 1) / (_WORDS_TO_THE_HARDEST - 1))
    return new[round(hardness * (len(new) - 1))]


def _deal(sitting: Sitting, run: Run, word_list: WordList) -> Played:
    had = {each.entry.word for each in sitting.rounds.of_lap(run.id)}
    chosen = sitting.choices.terms
    dealer = Dealer(word_list, Terms(STANDARD, help=chosen.help, strict=chosen.strict))
    dealt = dealer.at(choose_a_word(word_list, run.number, had, sitting.random))
    return sitting.begin(run, dealt._replace(round=replace(dealt.round, guesses_lost=run.guesses_lost)))
