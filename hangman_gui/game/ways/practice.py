"""Practice: a lap of about ten words, those that are due and then new ones."""

from dataclasses import dataclass
from itertools import islice
from random import Random

from hangman_gui.game.dealer import Dealer
from hangman_gui.game.due import returning
from hangman_gui.game.events import Remark
from hangman_gui.game.recall import Memories
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.statuses import InList, Offer, Purpose
from hangman_gui.game.ways.from_list import FromList, ListWay
from hangman_gui.game.ways.way import USUAL_OFFERS, Leave, ToShow
from hangman_gui.model.memory import Grade
from hangman_gui.model.origins import Columns, Lap
from hangman_gui.model.played import Played, new_id
from hangman_gui.words.difficulty import Difficulty
from hangman_gui.words.word_list import WordList

WORDS = 10


@dataclass(frozen=True)
class Practice(FromList):
    """A word of a list that was chosen for being due or new, and so comes from no deck."""

    kind = "practice"

    def columns(self) -> Columns:
        """A word that is `studied` comes back even if it was found."""
        return {**super().columns(), "studied": True}


class PracticeWay(ListWay):
    def status(self) -> InList:
        return super().status()._replace(purpose=Purpose.PRACTICE)

    @property
    def offers(self) -> frozenset[Offer]:
        return USUAL_OFFERS - {Offer.DAILY_BUTTON, Offer.DUE_BUTTON} | {Offer.PRACTISE_MORE}

    @property
    def may_look_through(self) -> bool:
        return False  # It is to find out what is remembered.

    @property
    def opens_the_game(self) -> bool:
        return True  # Between two words as well, since no deck keeps its place.

    def new_word(self) -> ToShow:
        usual, lap = super().new_word(), self.origin.lap
        goes_on = usual is Leave.FOR_THE_CHOSEN_LIST and self.origin.list == self.sitting.choices.list
        if goes_on and lap and not lap.ends:
            return _deal(self.sitting, lap._replace(place=lap.place + 1)) or usual
        return usual

    def terms_changed(self) -> Played:
        """Into Spell it or out of it another word is dealt, since hangman shows a word's length."""
        played, terms = self.played, self.sitting.terms_for(self.origin.list)
        if not played.untouched or terms.spell == played.terms.spell:
            return self._under_new_terms(terms)
        # The round is still in its lap, so its word is passed over.
        if other := _deal(self.sitting, self.origin.lap):
            self.sitting.rounds.discard(played.id)
            return other
        self.sitting.events.append(Remark.FROM_NEXT_WORD)
        return played

    def lists_changed(self) -> Played:
        return self.played


def begin(sitting: Sitting, shown: Played) -> Played:
    """On the chosen list, going on with a lap that was left. With nothing to practise, `shown` stays."""
    for played in sitting.rounds.in_play():
        if isinstance(played.origin, Practice) and played.origin.list == sitting.choices.list:
            is_as_chosen = played.terms.spell == sitting.terms_for(played.origin.list).spell
            if played.under_way or is_as_chosen:
                return sitting.take_up(played)
            return sitting.take_up(PracticeWay(sitting, played).terms_changed())
    dealt = _deal(sitting, None)
    if dealt is None:
        sitting.events.append(Remark.NOTHING_TO_PRACTISE)
    return dealt or shown


def _deal(sitting: Sitting, lap: Lap | None) -> Played | None:
    """The next word of this lap or of a new one. None if no word is due or new."""
    word_list, now = sitting.word_list(), sitting.now()
    known = returning(sitting, word_list.id, sitting.recall.of_list(word_list.id, now))
    had = {each.entry.word.lower() for each in sitting.rounds.of_lap(lap.id)} if lap else set()
    seconds = now.timestamp()
    # Whoever asks for practice wants the words just missed, without waiting for them.
    due = [
        word
        for word, memory in known.items()
        if (memory.is_due(seconds) or memory.grade is Grade.MISS) and word not in had
    ]
    due.sort(
        key=lambda word: (known[word].grade is not Grade.MISS, known[word].stability)
    )  # The least sure first.
    positions = _due_positions(due, word_list, known)
    positions += _new_positions(word_list, had | known.keys(), sitting.random)
    if not positions:
        return None
    position = positions[0]
    lap = lap or Lap(new_id(), 1, min(WORDS, len(positions)))
    dealer = Dealer(
        word_list, sitting.terms_for(word_list.id)._replace(evil=False, difficulty=Difficulty.ANY)
    )
    return sitting.begin(Practice(word_list.id, word_list.title, "", position, lap), dealer.at(position))


def _due_positions(due: list[str], word_list: WordList, known: Memories) -> list[int]:
    """Where a lap's worth of these words stand. The list is read only if one of them has moved."""
    entries, first = word_list.entries, due[:WORDS]
    positions = [known[word].position for word in first]
    if first == [entries[each].word.lower() for each in positions if 0 <= each < len(entries)]:
        return positions
    wanted, listed = set(due), map(str.lower, word_list.words())
    places = {word: place for place, word in enumerate(listed) if word in wanted}
    return [places[word] for word in due if word in places]


def _new_positions(word_list: WordList, met: set[str], random: Random) -> list[int]:
    """A lap's worth of words that are not among those `met`, drawn so that a long list need not be read."""
    size = len(word_list.entries)
    drawn = random.sample(range(size), min(size, len(met) + WORDS))
    new = (position for position in drawn if word_list.entries[position].word.lower() not in met)
    return list(islice(new, WORDS))
