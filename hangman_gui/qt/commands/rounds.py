"""Commands about rounds that open a dialog or reach outside the window."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QGuiApplication

from hangman_gui.game.game import Game
from hangman_gui.game.sharing import wiktionary_address
from hangman_gui.game.statuses import NextStep
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.menus import Menus
from hangman_gui.qt.widgets.board import Board
from hangman_gui.text.escaping import menu_text
from hangman_gui.text.rounds import unfinished
from hangman_gui.text.translation import tr
from hangman_gui.text.ways import wording_of


class RoundCommands(QObject):
    """The handlers of the menu actions and buttons that are about rounds."""

    def __init__(self, board: Board, controller: Controller, menus: Menus) -> None:
        super().__init__(board)
        self._board, self._controller, self._menus = board, controller, menus
        board.buttons.next.clicked.connect(self.go_on)
        board.buttons.review.clicked.connect(menus.review.trigger)
        board.buttons.look_up.clicked.connect(menus.look_up.trigger)
        board.buttons.run.clicked.connect(menus.run.trigger)
        board.buttons.copy.clicked.connect(menus.copy_result.trigger)
        board.buttons.calendar.clicked.connect(menus.calendar.trigger)
        menus.calendar.triggered.connect(self._calendar)
        menus.review.triggered.connect(self._review)
        menus.look_up.triggered.connect(self._look_up)
        menus.copy_result.triggered.connect(self._copy_result)
        menus.together.triggered.connect(self._set_up_a_match)
        controller.run_on([menus.end_match.triggered], Game.end_match)
        menus.how_hard.triggered.connect(self._how_hard)
        menus.custom_rules.triggered.connect(self._custom_rules)
        menus.statistics.triggered.connect(self._statistics)
        menus.how_to_play.triggered.connect(self._how_to_play)
        menus.about.triggered.connect(self._about)
        menus.game_menu.aboutToShow.connect(self._list_unfinished)
        menus.unfinished_menu.triggered.connect(self._resume)

    def new_word(self) -> None:
        """Where sides set words for each other, the next word has to be asked for."""
        snapshot = self._controller.snapshot
        if snapshot.view.over and snapshot.next_step is NextStep.SET_A_WORD:
            self.go_on()
        else:
            self._controller.run(Game.new_word)

    def go_on(self) -> None:
        """What Enter does after a round."""
        snapshot = self._controller.snapshot
        match snapshot.next_step:
            case NextStep.SET_A_WORD if score := snapshot.scoreboard:
                from hangman_gui.qt.dialogs.secret_word import SecretWordDialog

                SecretWordDialog(self._board, self._controller, score.contest, score.turn + 1).open()
            case NextStep.REMATCH if score := snapshot.scoreboard:
                from hangman_gui.qt.dialogs.together import start_match

                start_match(self._board, self._controller, score.contest.again())
            case NextStep.NEW_RUN:
                self._menus.run.trigger()
            case NextStep.LAP_RESULTS:
                from hangman_gui.qt.dialogs.list_results import ListResultsDialog

                ListResultsDialog(self._board, self._controller).open()
            case _:
                self._controller.run(Game.new_word)

    def _list_unfinished(self) -> None:
        menu = self._menus.unfinished_menu
        menu.clear()
        for waiting in self._controller.queries.waiting():
            menu.addAction(menu_text(unfinished(waiting))).setData(waiting.round_id)
        menu.menuAction().setVisible(not menu.isEmpty())

    def _resume(self, action: QAction) -> None:
        self._controller.run(Game.resume, action.data())

    def _set_up_a_match(self) -> None:
        from hangman_gui.qt.dialogs.together import TogetherDialog

        TogetherDialog(self._board, self._controller).open()

    def _how_hard(self) -> None:
        from hangman_gui.qt.dialogs.how_hard import HowHardDialog

        HowHardDialog(self._board, self._controller, self._menus).open()

    def _custom_rules(self) -> None:
        from hangman_gui.qt.dialogs.rules_form import RulesDialog

        self._menus.show_snapshot(self._controller.snapshot)  # The click has ticked it too early.
        RulesDialog(self._board, self._controller).open()

    def _review(self) -> None:
        from hangman_gui.qt.dialogs.review import ReviewDialog

        ReviewDialog(self._board, self._controller).open()

    def _calendar(self) -> None:
        from hangman_gui.qt.dialogs.calendar import CalendarDialog

        CalendarDialog(self._board, self._controller).open()

    def _statistics(self) -> None:
        from hangman_gui.qt.dialogs.statistics import StatisticsDialog

        StatisticsDialog(self._board, self._controller).open()

    def _how_to_play(self) -> None:
        from hangman_gui.qt.dialogs.guide import how_to_play

        how_to_play(self._board, self._menus.with_shortcuts).open()

    def _about(self) -> None:
        from hangman_gui.qt.dialogs.guide import about

        about(self._board).open()

    def _look_up(self) -> None:
        from PySide6.QtCore import QUrl
        from PySide6.QtGui import QDesktopServices

        view = self._controller.snapshot.view
        address = wiktionary_address(view.word or "", view.alphabet.language.name)
        if not QDesktopServices.openUrl(QUrl.fromEncoded(address.encode())):
            self._board.show_notice(tr("No browser could be opened for {address}", address=address))

    def _copy_result(self) -> None:
        snapshot = self._controller.snapshot
        QGuiApplication.clipboard().setText(wording_of(snapshot.status).result_to_copy(snapshot))
        self._board.say(tr("Copied. It does not give the word away."))
