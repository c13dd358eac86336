"""The daily word's results, month by month."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, QSize, Qt
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QTableWidgetItem,
    QWidget,
)

from hangman_gui.game.game import Game
from hangman_gui.game.statistics import daily_streaks
from hangman_gui.game.ways import daily
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, figures, label, read_only_table
from hangman_gui.qt.widgets.announcing import announcer
from hangman_gui.text.names import short_date
from hangman_gui.text.stars import stars_in_words
from hangman_gui.text.translation import number, tr
from hangman_gui.text.ways import next_daily
from hangman_gui.words.shipped.daily import FIRST_DAY

_WEEKS = 6


class CalendarDialog(Dialog):
    """Each day with its stars. A day that was missed out can be played from here."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Daily word"), QSize(540, 580))
        self._controller, self._days = controller, controller.queries.daily_results()
        self._today = today = controller.snapshot.today
        self._month = today.day.replace(day=1)
        locale = QLocale()
        self._first_weekday = locale.firstDayOfWeek().value

        grid, self.figures = figures(tr("Days in a row"), tr("Most in a row"), tr("Found"), tr("Played"))
        best, found = (
            max(daily_streaks(self._days, today.day)),
            sum(each.stars > 0 for each in self._days.values()),
        )
        for figure, value in zip(self.figures, (today.streak, best, found, len(self._days)), strict=True):
            figure.show_value(value)
        self.month = label(name="group")
        self.month.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.earlier, self.later = QPushButton(tr("&Earlier")), QPushButton(tr("&Later"))
        months = QHBoxLayout()
        for widget in (self.earlier, self.month, self.later):
            months.addWidget(widget, widget is self.month)
        for button in (self.earlier, self.later):
            button.setAutoDefault(False)
            button.clicked.connect(self._turn)

        weekdays = [(self._first_weekday + step - 1) % 7 + 1 for step in range(7)]
        names = [locale.standaloneDayName(day, QLocale.FormatType.ShortFormat) for day in weekdays]
        self.table = read_only_table(names, tr("Calendar"), self.unit)
        self.table.setRowCount(_WEEKS)
        self.table.setShowGrid(True)
        self.table.setAlternatingRowColors(False)
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectItems)
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.next = label(name="muted")

        self.body.addLayout(grid)
        self.body.addLayout(months)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self.next)
        self.play = self.add_button("", "play", ButtonRole.AcceptRole, self._play, default=True)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole)
        self.table.currentCellChanged.connect(self._offer_the_chosen_day)
        self.table.doubleClicked.connect(self.play.click)
        self.rescaled.connect(self._fit_the_days, Qt.ConnectionType.QueuedConnection)
        controller.changed.connect(self._follow_the_clock)
        self._show()
        self.introduce(*(figure.accessibleName() for figure in self.figures), self.next.text())
        self.table.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fit_the_days()

    def _fit_the_days(self) -> None:
        """A day's mark is on a second line, which Qt leaves out unless all of it fits."""
        table, rows = self.table, self.table.verticalHeader()
        rows.setMinimumSectionSize(max(map(table.sizeHintForRow, range(_WEEKS))))
        rows.resizeSections(QHeaderView.ResizeMode.Stretch)
        table.doItemsLayout()
        table.scrollTo(table.currentIndex())

    def _follow_the_clock(self) -> None:
        today = self._controller.snapshot.today
        if today.day != self._today.day:
            self._today, self._month = today, today.day.replace(day=1)
            self._show()
        else:
            self._offer_the_chosen_day()

    def _turn(self) -> None:
        self._month = (self._month + timedelta(days=31 if self.sender() is self.later else -1)).replace(day=1)
        announcer(self).say(self._month_name())
        self._show()

    def _month_name(self) -> str:
        year = QLocale().toString(QDate(self._month.year, 1, 1), "yyyy")
        return tr("{month} {year}", month=QLocale().standaloneMonthName(self._month.month), year=year)

    def _show(self) -> None:
        month, today = self._month, self._today.day
        self.month.setText(self._month_name())
        self.earlier.setEnabled(month > FIRST_DAY)
        self.later.setEnabled(month < today.replace(day=1))
        start = month - timedelta(days=(month.isoweekday() - self._first_weekday) % 7)
        for place in range(7 * _WEEKS):
            day = start + timedelta(days=place)
            self.table.setItem(
                *divmod(place, 7), self._item(day) if day.month == month.month else QTableWidgetItem()
            )
        self.table.setCurrentCell(
            *divmod((today if today.replace(day=1) == month else month).toordinal() - start.toordinal(), 7)
        )
        self._fit_the_days()
        self._offer_the_chosen_day()

    @property
    def _chosen_day(self) -> date | None:
        """The selected day, if its word can still be played."""
        item = self.table.currentItem()
        number = item.data(Qt.ItemDataRole.UserRole) if item else None
        day = date.fromordinal(number) if number else None
        return day if day and FIRST_DAY <= day <= self._today.day and day not in self._days else None

    def _offer_the_chosen_day(self) -> None:
        day = self._chosen_day
        self.play.setEnabled(day is not None)
        self.play.setText(tr("&Play today's word") if day == self._today.day else tr("&Play this day"))
        if day and day < self._today.day:
            self.next.setText(tr("An earlier day does not count toward the streak."))
        else:
            self.next.setText(next_daily(self._controller.snapshot.today))

    def _item(self, day: date) -> QTableWidgetItem:
        theme, when = self.theme, short_date(day)
        if (result := self._days.get(day)) and result.stars:
            mark, spoken = "\n" + "★" * result.stars, f"{when}, {stars_in_words(result.stars)}"
            colours = theme.hit, theme.on_fill
        elif day in self._days:
            mark, spoken, colours = "\n×", tr("{date}, missed", date=when), (theme.miss, theme.on_fill)
        elif day == self._today.day:
            mark, spoken, colours = "\n?", tr("{date}, today", date=when), (theme.gold, theme.on_gold)
        else:
            mark, spoken, colours = "", when, (theme.surface, theme.muted)
        if result and result.late:  # Plain, so that the coloured days are those of the streaks.
            spoken, colours = f"{spoken}, {tr('played late')}", (theme.slot, theme.text)
        item = QTableWidgetItem(number(day.day) + mark)
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        item.setData(Qt.ItemDataRole.UserRole, day.toordinal())
        item.setBackground(QColor(colours[0]))
        item.setForeground(QColor(colours[1]))
        return item

    def _play(self) -> None:
        day = self._chosen_day
        self.accept()
        self._controller.run(Game.start, partial(daily.deal, day=day))
