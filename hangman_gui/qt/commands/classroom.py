"""Players, paper, reports and homework. Their dialogs load only when they are wanted."""

from collections.abc import Sequence
from math import ceil, sqrt
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from hangman_gui.game.game import Game
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.menus import Menus
from hangman_gui.qt.widgets.board import Board
from hangman_gui.text.escaping import isolated, menu_text
from hangman_gui.text.names import player_name

_MOST_IN_ONE_MENU, _FEWEST_IN_A_SUBMENU = 36, 15


class ClassCommands(QObject):
    """The handlers of the menu actions and buttons for players and teachers."""

    def __init__(self, board: Board, controller: Controller, menus: Menus) -> None:
        super().__init__(board)
        self._board, self._controller, self._menus = board, controller, menus
        self._names = QActionGroup(self)
        self._submenus: list[QMenu] = []
        self._names.triggered.connect(self._switch)
        board.player_button.clicked.connect(self._offer_players)
        menus.player_menu.aboutToShow.connect(self._list_players)
        menus.players.triggered.connect(self._players)
        menus.print.triggered.connect(self._print)
        menus.report.triggered.connect(self._report)
        menus.save_homework.triggered.connect(self._save_homework)
        menus.save_results.triggered.connect(self._save_results)

    def open(self, paths: Sequence[Path], pupil: str | None = None) -> None:
        """Homework starts, and results go to the report."""
        from hangman_gui.qt.dialogs.classroom.homework import open_files

        open_files(self._board, self._controller, paths, pupil)

    def _offer_players(self) -> None:
        self._board.player_button.drop_down(self._menus.player_menu)

    def _list_players(self) -> None:
        """More players than a class has go into submenus, each named for its first and last."""
        from hangman_gui.qt.region import by_name

        menu, current = self._menus.player_menu, self._controller.snapshot.player
        for action in self._names.actions():
            self._names.removeAction(action)
            menu.removeAction(action)
            action.deleteLater()
        while self._submenus:
            menu.removeAction(self._submenus[-1].menuAction())
            self._submenus.pop().deleteLater()
        for player in by_name(self._controller.classroom.players()):
            action = self._names.addAction(menu_text(player_name(player.name)))
            action.setData(player.id)
            action.setCheckable(True)
            action.setChecked(player.id == current.id)
        actions = self._names.actions()
        if len(actions) <= _MOST_IN_ONE_MENU:
            menu.addActions(actions)
            return
        size = max(_FEWEST_IN_A_SUBMENU, ceil(sqrt(len(actions))))
        for first in range(0, len(actions), size):
            some = actions[first : first + size]
            ends = dict.fromkeys(isolated(each.text()) for each in (some[0], some[-1]))
            self._submenus.append(menu.addMenu("  –  ".join(ends)))
            self._submenus[-1].setFont(menu.font())
            self._submenus[-1].addActions(some)

    def _switch(self, action: QAction) -> None:
        self._controller.run(Game.switch_to, action.data())

    def _players(self) -> None:
        from hangman_gui.qt.dialogs.classroom.players import PlayersDialog

        PlayersDialog(self._board, self._controller).open()

    def _print(self) -> None:
        from hangman_gui.qt.dialogs.classroom.print_list import PrintListDialog

        PrintListDialog(self._board, self._controller.queries.chosen_list()).open()

    def _report(self) -> None:
        from hangman_gui.qt.dialogs.classroom.report import ReportDialog

        ReportDialog(self._board, self._controller).open()

    def _save_homework(self) -> None:
        from hangman_gui.qt.dialogs.classroom.setting_homework import HomeworkDialog

        HomeworkDialog(self._board, self._controller).open()

    def _save_results(self) -> None:
        from hangman_gui.qt.dialogs.classroom.homework import save_results

        if said := save_results(self._board, self._controller):
            self._board.show_notice(said)
