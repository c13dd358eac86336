"""The statistics dialog: played, won, streaks, best scores, and how close the wins were."""

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QWidget

from hangman_gui.engine.languages import LANGUAGES, OTHER
from hangman_gui.engine.rules import RULE_SETS
from hangman_gui.game.game import Game
from hangman_gui.game.statistics import missed_words, statistics
from hangman_gui.model.played import League, Record
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.bar_chart import Bar, BarChart
from hangman_gui.qt.dialogs.dialog import (
    ButtonRole,
    Dialog,
    caption_of,
    combo_box,
    figures,
    fill_table,
    label,
    read_only_table,
)
from hangman_gui.qt.dialogs.messages import confirm
from hangman_gui.qt.widgets.announcing import announcer
from hangman_gui.text.names import league_in_full, list_name
from hangman_gui.text.narration import sentences
from hangman_gui.text.rounds import guesses_left
from hangman_gui.text.translation import number, tr, tr_name
from hangman_gui.text.ways import wording_of

_MOST_MISSED = 500


class StatisticsDialog(Dialog):
    """The dialog that shows a player's statistics."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Statistics"), QSize(680, 620))
        self._controller = controller
        self._records = controller.queries.records()

        current = League.of(controller.snapshot.terms)
        usual = [League(rules, evil=False) for rules in RULE_SETS.values()]
        self._leagues = list(dict.fromkeys([*usual, current, *(each.league for each in self._records)]))
        self.rules = combo_box("rules", tr("Rules"), [(league_in_full(each), None) for each in self._leagues])
        self.rules.setCurrentIndex(self._leagues.index(current))
        latest = {_source(each): each for each in reversed(self._records)}
        lists = sorted((_source_title(record), source) for source, record in latest.items())
        self.lists = combo_box("lists", tr("Word list"), [(tr("All lists"), None), *lists])
        pickers = QHBoxLayout()
        pickers.addWidget(self.rules, 3)
        pickers.addWidget(self.lists, 3)

        grid, self.figures = figures(tr("Played"), tr("Won"), tr("Stars"), tr("Streak"), tr("Best streak"))
        chart_title = tr("Guesses left at the end")
        self.chart = BarChart(chart_title, self.theme, self.unit)
        self.chart.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.best = label()
        self.missed = read_only_table((tr("Missed word"), tr("Clue")), tr("Missed words"), self.unit)
        self.missed.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)

        self.body.addLayout(pickers)
        self.body.addLayout(grid)
        self.body.addWidget(caption_of(chart_title, self.chart))
        self.body.addWidget(self.chart, 1)
        self.body.addWidget(self.best)
        self.body.addWidget(self.missed, 1)
        self.body.addWidget(label(tr("Runs, matches and Spell it are not counted here."), "muted"))
        self.add_button(tr("&Reset…"), "reset", ButtonRole.ResetRole, self._ask_to_reset)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole, default=True)
        self.rules.currentIndexChanged.connect(self._show_and_say)
        self.lists.currentIndexChanged.connect(self._show_and_say)
        self._show()
        announcer(self).say(self._main_figures())

    def _show_and_say(self) -> None:
        self._show()
        announcer(self).say(sentences(self._main_figures(), self.best.text()))

    def _main_figures(self) -> str:
        return sentences(*(figure.accessibleName() for figure in self.figures))

    def _show(self) -> None:
        league, source = self._leagues[self.rules.currentIndex()], self.lists.currentData()
        chosen = [each for each in self._records if each.league == league and source in (None, _source(each))]
        found, missed = statistics(chosen), missed_words(chosen)
        fill_table(self.missed, [(entry.word[:40], entry.clue) for entry in missed[:_MOST_MISSED]])
        self.missed.setVisible(bool(missed))
        values = found.played, found.won, found.stars, found.streak, found.best_streak
        for figure, value in zip(self.figures, values, strict=True):
            figure.show_value(value)
        lost = found.played - found.won
        wins = [(left, found.wins_by_guesses_left[left]) for left in range(league.rules.guesses + 1)]
        bars = [
            Bar(number(left), number(count), count, self.theme.hit, guesses_left(left))
            for left, count in wins
        ]
        self.chart.show_bars([Bar(tr("Lost"), number(lost), lost, self.theme.miss), *bars])
        scores = ",  ".join(f"{number(score)} ({word[:24]})" for score, word in found.best_scores)
        self.best.setText(tr("Best scores: {scores}", scores=scores) if scores else "")

    def _ask_to_reset(self) -> None:
        question = tr("Reset the statistics of all rules and lists? This cannot be undone.")
        confirm(self, question, tr("&Reset"), self._reset)

    @Slot()
    def _reset(self) -> None:
        self._controller.run(Game.reset_statistics)
        self._records = []
        self._show_and_say()


def _source(record: Record) -> str:
    return record.origin.list_id or record.origin.kind


def _source_title(record: Record) -> str:
    origin = record.origin
    if not origin.list_id:
        return wording_of(origin).title()
    language = tr_name(LANGUAGES.get(record.language, OTHER).name)
    return f"{language} · {list_name(origin.list_id, origin.list_title)}"
