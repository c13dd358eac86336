"""Making a snapshot: what the window may see of a round."""

from hangman_gui.game import spelling
from hangman_gui.game.asking import clue_waits
from hangman_gui.game.clues import safe_clue, safe_note
from hangman_gui.game.homework import set_look
from hangman_gui.game.sitting import Sitting
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.game.statistics import current_streak
from hangman_gui.game.statuses import Offer
from hangman_gui.game.ways import daily, way_of
from hangman_gui.game.ways.way import Way
from hangman_gui.model.homework import Look
from hangman_gui.model.origins import Origin
from hangman_gui.model.played import League, Played
from hangman_gui.words.shipped.concepts import filled_in, with_article
from hangman_gui.words.spoken import spoken


def snapshot_of(sitting: Sitting, played: Played) -> Snapshot:
    way = way_of(sitting, played)
    entry, alphabet = way.entry, played.round.alphabet
    look = set_look(sitting, played) or Look(sitting.preferences.scene, sitting.preferences.lower_case)
    snapshot = Snapshot(
        round_id=played.id,
        view=played.round.view._replace(lower_case=look.lower_case),
        scene=look.scene,
        terms=played.terms,
        clue=entry.clue if played.finished else safe_clue(entry, alphabet),
        note=_note(way),
        clue_on_request=clue_waits(way),
        clue_asked=played.clue_asked,
        stars=played.stars,
        clues_left=way.clues_left,
        category=entry.category,
        to_say=spoken(entry, alphabet.language) if played.finished else "",
        spelling=None,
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
    return _as_a_test(snapshot, way) if played.terms.spell else snapshot


def _note(way: Way[Origin]) -> str:
    """To a speaker of the language, an article with a gap for its word only looks like a clue cut short."""
    entry, played = way.entry, way.played
    if played.finished:
        return filled_in(entry.note, entry.word)
    is_an_article = with_article(entry.word, entry.note) != entry.word
    if is_an_article and entry.clue and not (way.leads_with_the_clue or played.terms.spell):
        return ""
    return safe_note(entry, played.round.alphabet)


def _as_a_test(snapshot: Snapshot, way: Way[Origin]) -> Snapshot:
    """Spell it shows the clue from the start, and nothing that belongs to guessing."""
    played = way.played
    offers = snapshot.offers - {Offer.RULES, Offer.DAILY_BUTTON}
    question = spelling.spelling_of(played)
    return snapshot._replace(
        view=spelling.view_of(way),
        spelling=question,
        note="" if question.with_article else snapshot.note,
        clue_on_request=False,
        category="" if played.finished else snapshot.category,
        to_say=snapshot.to_say or spelling.dictation(played),
        offers=offers | {Offer.LOOK_THROUGH} if way.may_look_through else offers,
        streak=0,
    )
