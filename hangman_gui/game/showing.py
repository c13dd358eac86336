"""Making a snapshot: what the window may see of a round."""

from hangman_gui.game.asking import clue_waits
from hangman_gui.game.clues import safe_clue, safe_note
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.game.statistics import current_streak
from hangman_gui.game.ways import daily, way_of
from hangman_gui.model.played import League, Played
from hangman_gui.words.shipped.concepts import filled_in
from hangman_gui.words.spoken import spoken


def snapshot_of(sitting: Sitting, played: Played) -> Snapshot:
    way = way_of(sitting, played)
    entry, alphabet = played.entry, played.round.alphabet
    dictates = sitting.preferences.dictation and way.may_be_dictated and not played.terms.evil
    return Snapshot(
        round_id=played.id,
        view=played.round.view._replace(lower_case=sitting.preferences.lower_case),
        terms=played.terms,
        clue=entry.clue if played.finished else safe_clue(entry, alphabet),
        note=filled_in(entry.note, entry.word) if played.finished else safe_note(entry, alphabet),
        clue_on_request=clue_waits(way),
        clue_asked=played.clue_asked,
        stars=played.stars,
        clues_left=way.clues_left,
        category=entry.category,
        to_say=spoken(entry, alphabet.language) if played.finished or dictates else "",
        status=way.status(),
        list_id=played.origin.list_id,
        lap=way.lap,
        scoreboard=way.scoreboard,
        offers=way.offers,
        next_step=way.next_step,
        new_word_gives_up=way.new_word_gives_up,
        streak=current_streak(sitting.rounds.stars(League.of(played.terms))),
        today=daily.today(sitting),
        player=sitting.player,
        has_company=len(sitting.store.players.all()) > 1,
        choices=sitting.choices,
        preferences=sitting.preferences,
        events=tuple(sitting.events),
    )
