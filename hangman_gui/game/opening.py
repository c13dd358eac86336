"""Which round a player is shown on sitting down."""

from hangman_gui.game.events import Event, LeftOut, Remark
from hangman_gui.game.library import Adopted
from hangman_gui.game.request import Request
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.spelling import left_uncorrected
from hangman_gui.game.ways import from_list, given, way_of
from hangman_gui.game.ways.way import Way
from hangman_gui.model.origins import Origin
from hangman_gui.model.played import Played
from hangman_gui.words.reasons import Cause


def as_asked(sitting: Sitting, adopted: Adopted | None) -> Played:
    """The round that the command line asks for. `adopted` is the command line's list."""
    if adopted:
        _take_the_given_list(sitting)  # It must not come back later in place of the list asked for.
        list_id, skipped, doubts = adopted
        sitting.choose(sitting.choices._replace(list=list_id))
        # A spare column costs no entry, and one that may hold words raises a doubt.
        if lost := [skip for skip in skipped if skip.reason.cause is not Cause.UNUSED_COLUMN]:
            sitting.events.append(LeftOut(len(lost), lost[0]))
        sitting.events += doubts
    if sitting.request._replace(player=None) == Request():
        return as_left(sitting)
    sitting.take_options()
    word = sitting.request.word
    return from_list.deal(sitting) if word is None else given.deal(sitting, word)


def as_left(sitting: Sitting) -> Played:
    """The round that the player left off at, unless they were given a list since. Or else a new one."""
    was_given_a_list = _take_the_given_list(sitting)
    sitting.take_options()
    way = None if was_given_a_list else _left_off(sitting)
    return way.resume() if way else from_list.deal(sitting)


def arrival(played: Played) -> Event:
    return Remark.DEALT if played.untouched else Remark.RESUMED


def _take_the_given_list(sitting: Sitting) -> bool:
    list_id = sitting.store.settings.given_list()
    if list_id:
        sitting.store.settings.set_given_list("")
        sitting.choose(sitting.choices._replace(list=list_id))
    return bool(list_id)


def _left_off(sitting: Sitting) -> Way[Origin] | None:
    latest = sitting.rounds.latest()
    if uncorrected := left_uncorrected(sitting, latest):
        return way_of(sitting, uncorrected)
    if latest and (way := way_of(sitting, latest)).opens_the_game:
        return way
    ways = (way_of(sitting, each) for each in sitting.rounds.in_play())
    return next((way for way in ways if way.waits and way.opens_the_game), None)
