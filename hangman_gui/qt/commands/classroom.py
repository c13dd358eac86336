"""Players, paper, reports and homework. Their dialogs load only when they are wanted."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup

from hangman_gui.game.game import Game
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.menus import Menus
from hangman_gui.qt.widgets.board import Board
from hangman_gui.text.escaping import menu_text
from hangman_gui.text.names import player_name


class ClassCommands(QObject):
    def __init__(self, board: Board, controller: Controller, menus: Menus) -> None:
        super().__init__(board)
        self._board, self._controller, self._menus = board, controller, menus
        self._names = QActionGroup(self)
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
        menu, current = self._menus.player_menu, self._controller.snapshot.player
        for action in self._names.actions():
            self._names.removeAction(action)
            menu.removeAction(action)
            action.deleteLater()
        for player in self._controller.classroom.players():
            action = self._names.addAction(menu_text(player_name(player.name)))
            action.setData(player.id)
            action.setCheckable(True)
            action.setChecked(player.id == current.id)
        menu.addActions(self._names.actions())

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
        from hangman_gui.qt.dialogs.classroom.homework import HomeworkDialog

        HomeworkDialog(self._board, self._controller).open()

    def _save_results(self) -> None:
        from hangman_gui.qt.dialogs.classroom.homework import save_results

        if said := save_results(self._board, self._controller):
            self._board.show_notice(said)
