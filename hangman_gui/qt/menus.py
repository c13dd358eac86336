"""The actions of the main window, and the menus that hold them."""

import sys

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from hangman_gui.game.snapshot import Snapshot
from hangman_gui.qt.wording import tr

_Key = QKeySequence.StandardKey


class Menus(QObject):
    """Commands are attributes, for the window to connect. Settings all leave by one signal."""

    setting_chosen = Signal(str, object)

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._settings: list[tuple[QAction, str, str | None]] = []
        self.with_keys: list[QAction] = []
        bar = window.menuBar()
        self._fill_game(bar.addMenu(tr("&Game")))
        self._fill_words(bar.addMenu(tr("&Words")))
        self._fill_view(bar.addMenu(tr("&View")))
        guide = bar.addMenu(tr("&Help"))
        self.how_to_play = self._command(guide, "how_to_play", tr("&How to play"), "F1", _Key.HelpContents)
        self.about = self._command(guide, "about", tr("&About Hangman"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        view = snapshot.view
        cost = view.rules.help_cost
        self.help.setText(
            tr("&Help: a letter for {cost} guesses\t!").format(cost=cost) if cost else tr("&Help (off)\t!")
        )
        self.help.setEnabled(view.can_help)
        self.clue.setEnabled(bool(snapshot.clue) and not view.over)
        self.give_up.setEnabled(not view.over)
        self.review.setEnabled(view.over and bool(view.moves))
        self.look_up.setEnabled(view.over)
        self.copy_result.setEnabled(view.over and bool(snapshot.day))
        for action, name, value in self._settings:
            current = getattr(snapshot.settings, name)
            action.setChecked(current if value is None else current == value)

    def _fill_game(self, menu: QMenu) -> None:
        self.new_word = self._command(menu, "new_game", tr("&New word"), _Key.New)
        # The board handles ! and ?, which must give a reason even while these two are disabled.
        self.help = self._command(menu, "help", "")
        self.clue = self._command(menu, "clue", tr("Show &clue\t?"))
        self.give_up = self._command(menu, "give_up", tr("&Give up"), "Ctrl+G")
        self.game_menu, self.unfinished_menu = menu, menu.addMenu(tr("&Unfinished rounds"))
        menu.addSeparator()
        self.review = self._command(menu, "review", tr("Re&view this round"), "Ctrl+R")
        self.look_up = self._command(menu, "look_up", tr("Loo&k up in Wiktionary"), "Ctrl+K")
        self.copy_result = self._command(menu, "copy_result", tr("C&opy daily result"), _Key.Copy)
        menu.addSeparator()
        self.daily = self._command(menu, "daily", tr("&Daily word"), "Ctrl+D")
        self.duel = self._command(menu, "two_players", tr("&Two players…"), "Ctrl+T")
        self.statistics = self._command(menu, "statistics", tr("&Statistics"), "Ctrl+I")
        menu.addSeparator()
        self.rules_menu = self._choice(
            menu,
            tr("&Rules"),
            "rules",
            standard=tr("&Standard: wrong vowels cost 2, wins are scored"),
            classic=tr("&Classic: every miss costs 1, no Help"),
        )
        self.rules_menu.addSeparator()
        self._switch(self.rules_menu, tr("Allow &Help"), "help")
        evil = self._switch(menu, tr("&Evil mode: the word changes to dodge you"), "evil")
        self.rules_menu.addAction(evil)
        menu.addSeparator()
        self.quit = self._command(menu, "quit", tr("&Quit"), "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_words(self, menu: QMenu) -> None:
        self.choose_list = self._command(menu, "choose_list", tr("&Choose a list…"), "Ctrl+L")
        self.paste = self._command(menu, "paste", tr("&Paste a list…"), _Key.Paste)
        self.open = self._command(menu, "open", tr("&Open a list…"), _Key.Open)
        self.my_lists = self._command(menu, "my_lists", tr("&My lists…"), "Ctrl+Shift+L")
        menu.addSeparator()
        self.difficulty_menu = self._choice(
            menu,
            tr("&Difficulty"),
            "difficulty",
            any=tr("&Any"),
            easy=tr("&Easy"),
            normal=tr("&Normal"),
            hard=tr("&Hard"),
        )
        self._switch(menu, tr("&Always show clues"), "show_clues")
        self._switch(menu, tr("&Strict accents: É has its own key"), "strict")

    def _fill_view(self, menu: QMenu) -> None:
        self._choice(
            menu, tr("&Scene"), "scene", gallows=tr("&Gallows"), snowman=tr("&Snowman"), flower=tr("&Flower")
        )
        self._choice(
            menu,
            tr("&Colours"),
            "palette",
            system=tr("As the &system"),
            light=tr("&Light"),
            dark=tr("&Dark"),
            contrast=tr("&High contrast"),
        )
        self._choice(
            menu,
            tr("&Key order"),
            "key_order",
            alphabet=tr("A&lphabet"),
            qwerty="&QWERTY",
            azerty="&AZERTY",
            qwertz="QWERT&Z",
        )
        self._switch(menu, tr("&Animation"), "animate")
        menu.addSeparator()
        # macOS keeps F11 for itself.
        key = _Key.FullScreen if sys.platform == "darwin" else "F11"
        self.full_screen = self._command(menu, "full_screen", tr("&Full screen"), key, "F11")

    def _action(self, menu: QMenu, name: str, text: str) -> QAction:
        action = QAction(text, self._window)
        action.setObjectName(f"{name}_action")
        action.setAutoRepeat(False)
        # macOS would move any item whose text starts like "Settings" or "About" to the application menu.
        action.setMenuRole(QAction.MenuRole.NoRole)
        menu.addAction(action)
        return action

    def _command(self, menu: QMenu, name: str, text: str, *keys: str | QKeySequence.StandardKey) -> QAction:
        action = self._action(menu, name, text)
        if keys:
            bound = [
                each
                for key in keys
                for each in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
            ]
            # The same key twice would be ambiguous, and do nothing.
            action.setShortcuts(list({key.toString(): key for key in bound}.values()))
            self._window.addAction(action)  # Full screen hides the menu bar, and would take its keys with it.
            self.with_keys.append(action)
        return action

    def _switch(self, menu: QMenu, text: str, setting: str, value: str | None = None) -> QAction:
        action = self._action(menu, f"{setting}_{value or 'on'}", text)
        action.setCheckable(True)
        action.triggered.connect(self._switched)
        self._settings.append((action, setting, value))
        return action

    def _choice(self, parent: QMenu, title: str, setting: str, **texts: str) -> QMenu:
        menu = parent.addMenu(title)
        group = QActionGroup(menu)
        for value, text in texts.items():
            group.addAction(self._switch(menu, text, setting, value))
        return menu

    def _switched(self, checked: bool) -> None:
        name, value = next((name, value) for action, name, value in self._settings if action is self.sender())
        self.setting_chosen.emit(name, checked if value is None else value)
