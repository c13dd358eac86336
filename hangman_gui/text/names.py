"""What the window calls rules, players, lists and dates."""

from datetime import date

from hangman_gui.engine.rules import CLASSIC, GENTLE, RULE_SETS, STANDARD, Rules
from hangman_gui.game.reversing import is_reversed
from hangman_gui.model.lists import is_a_test, is_mine, list_behind
from hangman_gui.model.played import League
from hangman_gui.model.players import FIRST_NAME
from hangman_gui.model.preferences import Preferences
from hangman_gui.model.terms import Terms
from hangman_gui.text.translation import formatted_date, tr, tr_name, trn
from hangman_gui.words.shipped.catalogue import RIDDLES


def rules_title(rules: Rules) -> str:
    return {STANDARD: tr("Standard"), CLASSIC: tr("Classic"), GENTLE: tr("Gentle")}.get(rules, tr("Custom"))


def league_title(league: League) -> str:
    title = rules_title(league.rules)
    return tr("{rules}, evil", rules=title) if league.evil else title


def rules_in_play(terms: Terms, preferences: Preferences) -> str:
    if preferences.for_children and terms.rules == GENTLE and not terms.evil:
        return tr("For children")
    return league_title(League.of(terms))


def league_in_full(league: League) -> str:
    """Enough to tell one set of custom rules from another."""
    rules = league.rules
    if rules in RULE_SETS.values():
        return league_title(league)
    base = RULE_SETS.get(rules.name, STANDARD)
    parts = [
        league_title(league._replace(rules=base)),
        trn("{count} guess", "{count} guesses", rules.guesses),
        tr("vowels cost {cost}", cost=rules.vowel_cost),
        tr("Help costs {cost}", cost=rules.help_cost) if rules.help_cost else tr("no Help"),
        tr("first letter given") if rules.first_letter else "",
    ]
    return " · ".join(filter(None, parts))


def player_name(name: str) -> str:
    return tr("Player {number}", number=1) if name == FIRST_NAME else name


def list_name(list_id: str, title: str) -> str:
    if is_a_test(list_id):
        return f"{tr('Spelling test')} · {list_name(list_behind(list_id), title)}"
    if is_reversed(list_id):
        return tr("{title}, the other way round", title=title)
    if list_id == RIDDLES:  # Its own title, All topics, makes sense only on its shelf.
        return tr("Riddles")
    return title if is_mine(list_id) else tr_name(title)


def short_date(day: date) -> str:
    # Translators: a date format of Qt's. Keep the letters, and put them in your language's order.
    return formatted_date(day, tr("d MMM yyyy"))
