"""The list picker, and every way that a list comes in: open, drop and paste."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication

from hangman_gui.game.game import Game
from hangman_gui.game.reversing import other_way
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.menus import Menus
from hangman_gui.qt.widgets.board import Board
from hangman_gui.text.translation import tr


class ListCommands(QObject):
    """The handlers of the menu actions and buttons that choose, open or paste a list."""

    class_files_came = Signal(list)

    def __init__(self, board: Board, controller: Controller, menus: Menus) -> None:
        super().__init__(board)
        self._board, self._controller, self._menus = board, controller, menus
        board.list_button.clicked.connect(self._pick)
        menus.choose_list.triggered.connect(self._pick)
        menus.paste.triggered.connect(self._paste)
        menus.open.triggered.connect(self._ask_for_a_file)
        menus.my_lists.triggered.connect(self._my_lists)
        menus.practise.triggered.connect(self._practise)
        menus.reverse.triggered.connect(self._reverse)
        menus.words_menu.aboutToShow.connect(self._offer_to_reverse)

    def take(self, data: QMimeData) -> None:
        """A dropped or pasted file, or else text."""
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if self._are_class_files(files):
            return
        self.preview(files[0] if files else data.text())
        if len(files) > 1:
            self._board.show_notice(
                tr("Lists open one at a time, so only {name} was read.", name=files[0].name)
            )

    def _pick(self) -> None:
        from hangman_gui.qt.dialogs.picker import Picker

        Picker(self._board, self._controller, self._menus).open()

    def _are_class_files(self, files: list[Path]) -> bool:
        from hangman_gui.game.homework_files import is_ours

        if ours := any(map(is_ours, files)):
            self.class_files_came.emit(files)
        return ours

    def _practise(self) -> None:
        self._controller.run(Game.practise, self._controller.snapshot.choices.list)

    def _offer_to_reverse(self) -> None:
        self._menus.reverse.setVisible(
            self._controller.queries.can_reverse(self._controller.snapshot.choices.list)
        )

    def _reverse(self) -> None:
        list_id = self._controller.snapshot.choices.list
        self._controller.run(
            Game.choose_list, other_way(list_id) if self._controller.queries.can_reverse(list_id) else list_id
        )

    def _paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _ask_for_a_file(self) -> None:
        from hangman_gui.game.homework_files import HOMEWORK_SUFFIX
        from hangman_gui.importing.formats.known import suffixes
        from hangman_gui.qt.dialogs.saving_files import ask_for_a_file

        patterns = " ".join(f"*{suffix}" for suffix in (*suffixes(), HOMEWORK_SUFFIX))
        kinds = f"{tr('Word lists')} ({patterns});;{tr('All files')} (*)"
        if path := ask_for_a_file(self._board, tr("Open a list"), kinds):
            self.preview(path)

    def preview(self, source: Path | str) -> None:
        from hangman_gui.qt.dialogs.editor.list_editor import ListEditor

        if isinstance(source, Path) and self._are_class_files([source]):
            return
        editor = ListEditor(self._board, self._controller)
        editor.open()
        editor.read(source)

    def _my_lists(self) -> None:
        from hangman_gui.qt.dialogs.my_lists import MyListsDialog

        MyListsDialog(self._board, self._controller).open()
