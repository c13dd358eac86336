"""What a report says of a word and of a player: as a mark for a grid, and in words."""

from collections import Counter
from collections.abc import Sequence

from hangman_gui.model.report import Report, Tally, Total
from hangman_gui.text.escaping import isolated
from hangman_gui.text.names import player_name
from hangman_gui.text.translation import listed, number, tr, trn


def mark(tally: Tally) -> str:
    """A tick is only for a word that is known to have been found with no wrong guess and no Help."""
    helped = "!" if tally.helped else ""
    if tally.played > 1:
        misses = f" ({wrong_guesses(tally)})" if tally.misses or tally.untold else ""
        return f"{number(tally.found)}/{number(tally.played)}{helped}{misses}"
    if not tally.found:
        return "×"
    if tally.misses:
        return number(tally.misses) + helped
    return helped or ("•" if tally.untold else "✓")


def totals_shown(report: Report) -> list[str]:
    """The headings of the rows of totals. In a spelling test, 0 wrong guesses would read as no mistakes."""
    return [tr("Words right")] if report.test else [tr("Words right"), tr("Wrong guesses")]


def share_heading(report: Report) -> str:
    return tr("Spelt right") if report.test else tr("Found")


def legend(report: Report) -> str:
    """Explains the marks that the report has."""
    shown = {each for row in report.tallies.values() for each in row.values()}
    once = [each for each in shown if each.played == 1]
    tick, several = (
        (tr("✓ Right"), tr("2/3: spelt right in 2 of 3 tries"))
        if report.test
        else (tr("✓ right, with no wrong guess"), tr("2/3 (5): found in 2 of 3 rounds, with 5 wrong guesses"))
    )
    parts = {
        tick: any(mark(each) == "✓" for each in once),
        tr("3: found after 3 wrong guesses"): any(each.found and each.misses for each in once),
        tr("• found, wrong guesses not known"): any(mark(each) == "•" for each in once),
        tr("! with Help"): any(each.helped for each in shown),
        tr("× missed"): any(not each.found for each in once),
        several: len(once) < len(shown),
    }
    return "  ·  ".join(text for text, is_used in parts.items() if is_used)


def in_words(tally: Tally, test: bool) -> str:
    """For a screen reader, and for a spreadsheet, which would take 2/3 for a date."""
    parts = [tr("Spelt right") if test and tally.played == tally.found == 1 else _outcome(tally)]
    if tally.misses:
        parts.append(trn("{count} wrong guess", "{count} wrong guesses", tally.misses))
    if tally.untold and tally.found:
        parts.append(tr("wrong guesses not known"))
    if tally.wrote:
        parts.append(tr("wrote {spellings}", spellings=spellings(tally.wrote)))
    return " · ".join(parts)


def spellings(wrote: Sequence[str]) -> str:
    """Each once, the commonest first."""
    return listed(text for text, _ in Counter(wrote).most_common())


def share_found(tally: Tally) -> str:
    return tr("{number}%", number=100 * tally.found // tally.played)


def right_of_all(total: Total) -> str:
    return f"{number(total.right)}/{number(total.words)}"


def right_in_words(total: Total) -> str:
    return tr("{number} of {total}", number=total.right, total=total.words)


def wrong_guesses(tally: Tally) -> str:
    """Their number, with a question mark where an old result file leaves some unknown."""
    if not tally.untold:
        return number(tally.misses)
    return f"{number(tally.misses)}+?" if tally.misses else "?"


def nothing_yet(absent: Sequence[str], most: int) -> str:
    """Who has not handed in, with no more than `most` of their names."""
    names = [isolated(player_name(name)) for name in absent[:most]]
    if len(absent) > most:
        names.append("…")
    return trn(
        "Nothing yet from {count} pupil: {names}",
        "Nothing yet from {count} pupils: {names}",
        len(absent),
        names=listed(names),
    )


def _outcome(tally: Tally) -> str:
    if tally.played == 1:
        return tr("found with Help") if tally.helped else tr("found") if tally.found else tr("missed")
    if tally.helped:
        return trn(
            "{found} of {played}, {count} with Help",
            "{found} of {played}, {count} with Help",
            tally.helped,
            found=tally.found,
            played=tally.played,
        )
    return tr("{number} of {total}", number=tally.found, total=tally.played)
