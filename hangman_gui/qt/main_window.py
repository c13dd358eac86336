"""The main window: it joins the board and the menus to the controller."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QElapsedTimer, QEvent, QSize, Qt, Slot
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from hangman_gui.game.game import Game
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.due_words import DueWords
from hangman_gui.qt.input.keyboard_layouts import as_latin
from hangman_gui.qt.input.keystrokes import ENTER_PAUSE_MS
from hangman_gui.qt.text_size import TextSizeCommands, use_text_size
from hangman_gui.qt.theme import (
    TEXT_PIXELS,
    Theme,
    chosen_theme,
    font,
    magnification,
    qt_palette,
    style_sheet,
    text_scale,
)
from hangman_gui.qt.turn_timer import TurnTimer
from hangman_gui.qt.ui_language import set_ui_language
from hangman_gui.qt.widgets.board import Board
from hangman_gui.qt.widgets.letter_key import LetterKey
from hangman_gui.text.translation import tr


class MainWindow(QMainWindow):
    """The game's window. It passes signals to the controller, and snapshots to the board and menus.

    A new one only shows the game. It can be played after `add_commands`.
    """

    def __init__(self, controller: Controller) -> None:
        use_text_size(controller.snapshot.preferences.text_size)
        super().__init__()
        self.setWindowTitle("Hangman")
        self.setMinimumSize(640, 480)
        self.setAcceptDrops(False)  # Until there are commands to take them.
        self.controller = controller
        controller.setParent(self)  # Its timer must stop with the window.
        self.turn_timer = TurnTimer(self)
        self.due_words = DueWords(self, controller)
        self._theme: Theme | None = None
        self._has_commands = False
        self._early_files: list[Path] = []
        self._may_lose_work = False
        self._entered_in = ""
        self._went_on_from: QWidget | None = None
        self._since_change = QElapsedTimer()

        controller.changed.connect(self._show)
        controller.changed.connect(self.turn_timer.follow)
        self.turn_timer.ran_out.connect(self._time_up)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow_system)
        if hasattr(hints, "accessibility"):
            hints.accessibility().contrastPreferenceChanged.connect(self._follow_system)
        self._build()
        self._restore_geometry()
        controller.publish()
        self.board.setFocus()

    def add_commands(self) -> None:
        """Fills the menus and connects the board. The first frame need not wait for this, but input must."""
        from hangman_gui.qt.commands.classroom import ClassCommands
        from hangman_gui.qt.commands.lists import ListCommands
        from hangman_gui.qt.commands.repeats import RepeatCommands
        from hangman_gui.qt.commands.rounds import RoundCommands
        from hangman_gui.qt.commands.speech import SpeechCommands
        from hangman_gui.qt.menus import Menus

        controller = self.controller
        self.menus = Menus(self, self._on_the_bar)
        self.list_commands = ListCommands(self.board, controller, self.menus)
        self.round_commands = RoundCommands(self.board, controller, self.menus)
        self.class_commands = ClassCommands(self.board, controller, self.menus)
        self._speech = SpeechCommands(self.board, controller, self.menus)
        RepeatCommands(self.board, controller, self.menus)
        TextSizeCommands(self, self.board, controller, self.menus)
        self.board.sound_button.name_shortcut(self.menus.sound.shortcut())
        self.menus.show_snapshot(controller.snapshot)
        self._grow_menus()
        self._connect()
        self.setAcceptDrops(True)
        self._has_commands = True
        while self._early_files:
            self.open_file(self._early_files.pop(0))

    def open_file(self, path: Path) -> None:
        """macOS sends the file that started the game at once, without waiting in Qt's queue."""
        if self._has_commands:
            self.list_commands.preview(path)
        else:
            self._early_files.append(path)

    def _build(self) -> None:
        """The board and the menus' titles, in the language of the moment."""
        self._language = self.controller.snapshot.preferences.language
        set_ui_language(self._language)
        self.board = Board(self.controller.snapshot)
        self.setCentralWidget(self.board)
        self.turn_timer.ticked.connect(self.board.show_time)
        titles = tr("&Game"), tr("&Words"), tr("&View"), tr("&Help")
        self._on_the_bar = [self.menuBar().addMenu(title) for title in titles]

    def _build_again(self) -> None:
        self._speech.stop()
        self.controller.changed.disconnect(self.menus.show_snapshot)
        self.menus.take_down()
        self.takeCentralWidget()
        self.board.deleteLater()
        self._build()
        self.add_commands()
        self.board.show_due(self.due_words.due.words)
        self.board.show()
        self.board.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if QApplication.activePopupWidget():
            event.ignore()  # A menu passes on the letters that it has no item for.
        elif latin := as_latin(event):
            self._take_shortcut(latin)
        elif event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self._toggle_full_screen()
        elif event.key() == Qt.Key.Key_F10 and self.isFullScreen():
            self._show_the_menus()
        else:
            self.board.keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            # Accepting a move would let the source delete what was dragged.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.list_commands.take(event.mimeData())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._grow_menus()

    def _grow_menus(self) -> None:
        grown = font(round(TEXT_PIXELS * text_scale() * magnification(self.size())))
        first = self._on_the_bar[0]
        if not first.isEmpty() and grown != first.font():
            for menu in self.findChildren(QMenu):
                menu.setFont(grown)
        self.menuBar().setFont(QApplication.font())

    def changeEvent(self, event: QEvent) -> None:
        # The window manager can end full screen too.
        if event.type() == QEvent.Type.WindowStateChange:
            self.menuBar().setVisible(not self.isFullScreen())
            self.board.redraw()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        controller, geometry = self.controller, bytes(self.saveGeometry().toBase64().data()).decode()
        controller.refresh()
        unsaved = controller.snapshot.not_saving
        if unsaved and unsaved.is_worth_a_question and not self._may_lose_work:
            from hangman_gui.qt.dialogs.messages import confirm

            event.ignore()
            question = tr("Your latest work is not saved yet. Close anyway, and lose it?")
            confirm(self.board, question, tr("&Close anyway"), self._close_anyway)
        else:
            if self._has_commands:
                self._speech.stop()
            controller.run(Game.prefer, controller.snapshot.preferences._replace(geometry=geometry))

    @Slot()
    def _close_anyway(self) -> None:
        self._may_lose_work = True
        self.close()

    def _connect(self) -> None:
        controller, board, menus = self.controller, self.board, self.menus
        controller.changed.connect(menus.show_snapshot)
        self.due_words.counted.connect(board.show_due)
        board.due_button.clicked.connect(self.due_words.practise)
        self.list_commands.class_files_came.connect(self.class_commands.open)
        board.guessed.connect(self._guess)
        board.written.connect(self._write)
        board.solve_bar.submitted.connect(self._solve)
        board.sound_button.clicked.connect(menus.sound.trigger)
        board.typing.entered.connect(self._enter)
        menus.commanded.connect(controller.run)
        controller.run_on(
            [board.typing.help_asked, board.buttons.help.clicked, menus.help.triggered], Game.help
        )
        controller.run_on(
            [board.typing.clue_asked, board.clue_button.clicked, menus.clue.triggered], Game.ask_for_the_clue
        )
        menus.new_word.triggered.connect(self.round_commands.new_word)
        board.new_button.clicked.connect(self._give_up_or_go_on)
        board.buttons.help.clicked.connect(self._note_enter)
        board.menu_button.clicked.connect(self._show_the_menus)
        board.rules_button.clicked.connect(menus.how_hard.trigger)
        controller.run_on([menus.give_up.triggered], Game.give_up)
        board.daily_button.clicked.connect(menus.daily.trigger)
        for signal in (board.buttons.solve.clicked, menus.solve.triggered):
            signal.connect(board.start_solving)
        menus.full_screen.triggered.connect(self._toggle_full_screen)
        menus.quit.triggered.connect(self.close)

    def _show(self, snapshot: Snapshot) -> None:
        if snapshot.preferences.language != self._language:
            self._build_again()
        if use_text_size(snapshot.preferences.text_size):
            self._grow_menus()
        theme = chosen_theme(snapshot.preferences.palette)
        if theme != self._theme:
            self._theme = theme
            QApplication.setPalette(qt_palette(theme))
            self.setStyleSheet(style_sheet(theme))
        self.board.tell(snapshot)
        self.board.show_snapshot(snapshot, theme)
        if snapshot.events:
            self._since_change.start()

    def _follow_system(self) -> None:
        self._show(self.controller.snapshot._replace(events=()))

    @Slot()
    def _note_enter(self) -> None:
        self._entered_in = self.controller.snapshot.round_id

    def _take_shortcut(self, event: QKeyEvent) -> None:
        pressed = QKeySequence(event.keyCombination())
        if (
            self.board.solve_bar.is_open
            and QApplication.sendEvent(self.board.solve_bar.field, event)
            and event.isAccepted()
        ):
            return
        for action in self.menus.with_shortcuts:
            if pressed in action.shortcuts() and action.isEnabled() and not event.isAutoRepeat():
                action.trigger()

    @Slot(str)
    def _guess(self, letter: str) -> None:
        self.controller.run(Game.guess, letter)

    @Slot(str)
    def _write(self, text: str) -> None:
        self.controller.run(Game.write, text)
        self._note_enter()

    def _time_up(self) -> None:
        self.controller.run(Game.time_up)
        self._note_enter()

    @Slot(str)
    def _solve(self, text: str) -> None:
        self.controller.run(Game.solve, text)
        self._note_enter()

    @Slot()
    def _enter(self) -> None:
        """A second Enter must neither skip a result, nor guess the focused letter in the next word."""
        snapshot, focused = self.controller.snapshot, self.focusWidget()
        if snapshot.view.over:
            if self._entered_in != snapshot.round_id or self._since_change.hasExpired(ENTER_PAUSE_MS):
                self._went_on_from = focused
                self.round_commands.go_on()
            return
        if isinstance(focused, LetterKey) and (snapshot.view.moves or focused is not self._went_on_from):
            focused.click()
        if self.controller.snapshot.view.moves:
            self._note_enter()

    @Slot()
    def _give_up_or_go_on(self) -> None:
        """A round that is given up by the button stays, so that its word can be seen."""
        gives_up = self.controller.snapshot.new_word_gives_up
        (self.menus.give_up if gives_up else self.menus.new_word).trigger()

    @Slot()
    def _show_the_menus(self) -> None:
        self.board.menu_button.drop_down(self.menus.all_in_one)

    @Slot()
    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _restore_geometry(self) -> None:
        """Qt brings the window back on screen if its monitor has gone."""
        saved = self.controller.snapshot.preferences.geometry
        if self.restoreGeometry(QByteArray.fromBase64(saved.encode())):
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
        else:
            self.resize(QSize(980, 700).boundedTo(self.screen().availableSize() * 0.9))
