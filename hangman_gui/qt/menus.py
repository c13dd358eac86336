"""The actions of the main window, and the menus that hold them."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from hangman_gui.engine.languages import ENGLISH, LANGUAGES
from hangman_gui.engine.rules import CLASSIC, GENTLE, RULE_SETS, STANDARD
from hangman_gui.engine.view import Move
from hangman_gui.game.game import Game, Opener
from hangman_gui.game.reversing import is_reversed
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.game.statuses import InList, Offer, Purpose
from hangman_gui.game.ways import daily, run
from hangman_gui.model.lists import is_mine
from hangman_gui.model.preferences import Clues, KeyOrder, Palette, Preferences
from hangman_gui.model.terms import Terms
from hangman_gui.qt.scenes import SCENES
from hangman_gui.text.translation import available, tr, trn
from hangman_gui.words.difficulty import Difficulty

_Standard = QKeySequence.StandardKey
Setting = TypeVar("Setting", Terms, Preferences)
Choice = TypeVar("Choice")


class _Switches(Generic[Setting]):
    """Actions that each edit one value. An action is ticked when ticking it would change nothing."""

    def __init__(self, value: Setting) -> None:
        self.value: Setting = value
        self.edits: dict[QAction, Callable[[Setting, bool], Setting]] = {}

    def show(self, value: Setting) -> None:
        self.value = value
        for action, edit in self.edits.items():
            action.setChecked(edit(value, True) == value)


class Menus(QObject):
    """The menus and their actions.

    An action that only runs a command of the game sends that out with `commanded`.
    The others are attributes, for the window to connect.
    """

    commanded = Signal(object)

    def __init__(self, window: QMainWindow, on_the_bar: list[QMenu]) -> None:
        super().__init__(window)
        self._window = window
        self._terms, self._preferences = _Switches(Terms()), _Switches(Preferences())
        self.with_shortcuts: list[QAction] = []
        self._on_the_bar = on_the_bar
        game, words, view, guide = self._on_the_bar
        self.all_in_one = QMenu(window)
        """For full screen, which has no menu bar."""
        for menu in self._on_the_bar:
            self.all_in_one.addMenu(menu)
        self._fill_game(game)
        self._fill_words(words)
        self._fill_view(view)
        self._make_how_hard()
        self._make_repeats()
        self.how_to_play = self._command(
            guide, "how_to_play", tr("&How to play"), "F1", _Standard.HelpContents
        )
        self.about = self._command(guide, "about", tr("&About Hangman"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def take_down(self) -> None:
        for action in self.with_shortcuts:
            self._window.removeAction(action)
        self._window.menuBar().clear()
        for each in (*self._on_the_bar, self.all_in_one, self):
            each.setParent(None)
            each.deleteLater()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        view, offers = snapshot.view, snapshot.offers
        cost = view.rules.help_cost
        offer = cost and trn(
            "&Help: see a letter, lose {count} guess", "&Help: see a letter, lose {count} guesses", cost
        )
        if cost == view.guesses_left:
            offer = tr("&Help: see a letter, and end the round")
        self.help.setText(f"{offer or tr('&Help (off)')}\t!")
        self.new_word.setText(
            tr("Give up and take a &new word") if snapshot.new_word_gives_up else tr("&New word")
        )
        # One row for giving up is enough. The other keeps its shortcut.
        if snapshot.new_word_gives_up:
            self.game_menu.removeAction(self.give_up)
        elif self.give_up not in self.game_menu.actions():
            self.game_menu.insertAction(self.review, self.give_up)
        is_guessing = not (view.over or snapshot.spelling)
        self.help.setVisible(is_guessing)
        self.help.setEnabled(view.can_help)
        # What does not apply stays out of sight, and so does its shortcut.
        for action, applies in {
            self.clue: bool(snapshot.clue or snapshot.note) and is_guessing,
            self.solve: is_guessing,
            self.look_through: Offer.LOOK_THROUGH in offers,
            self.give_up: not view.over,
            self.review: view.over and bool(view.moves),
            self.say: bool(snapshot.to_say),
            self.look_up: view.over and not snapshot.preferences.for_children,
            self.copy_result: view.over and Offer.COPY_RESULT in offers,
            self.end_match: Offer.END_MATCH in offers,
            self.save_results: Offer.SAVE_RESULTS in offers,
            self.strict: Offer.RULES in offers and _has_accents(snapshot),
            self._players_row: not snapshot.has_company,
            self.player_menu.menuAction(): snapshot.has_company,
        }.items():
            action.setVisible(applies)
            action.setEnabled(applies)
        terms = snapshot.choices.terms if view.over else snapshot.terms
        self.allow_help.setEnabled(terms.rules.help_cost is not None)
        self.allow_help.setChecked(terms.rules_in_force.help_cost is not None)
        self.custom_rules.setChecked(snapshot.choices.terms.rules not in RULE_SETS.values())
        self.for_children.setChecked(snapshot.preferences.for_children)
        self.reverse.setChecked(is_reversed(snapshot.choices.list))
        if not any(isinstance(event, Move) for event in snapshot.events):  # A move changes no setting.
            self._terms.show(snapshot.choices.terms)
            self._preferences.show(snapshot.preferences)
        if isinstance(snapshot.status, InList) and snapshot.status.purpose is Purpose.HOMEWORK:
            self._spell.setChecked(snapshot.terms.spell)  # The teacher has chosen.

    def _fill_game(self, menu: QMenu) -> None:
        self.new_word = self._command(menu, "new_game", tr("&New word"), _Standard.New)
        # The board handles ! and ?, which must give a reason even while these two are disabled.
        self.help = self._command(menu, "help", "")
        self.clue = self._command(menu, "clue", tr("Show &clue") + "\t?")
        self.solve = self._command(menu, "solve", tr("So&lve"), "Ctrl+Return", "Ctrl+Enter")
        self.give_up = self._command(menu, "give_up", tr("&Give up"), "Ctrl+G")
        self.review = self._command(menu, "review", tr("Re&view this round"), "Ctrl+R")
        self.say = self._command(menu, "say", tr("Sa&y the word"), "Ctrl+Y")
        self.look_up = self._command(menu, "look_up", tr("Loo&k up in Wiktionary"), "Ctrl+K")
        self.copy_result = self._command(menu, "copy_result", tr("C&opy daily result"), _Standard.Copy)
        self.end_match = self._command(menu, "end_match", tr("End the &match"))
        self.save_results = self._command(menu, "save_results", tr("Save hom&ework results…"))
        self.game_menu, self.unfinished_menu = menu, menu.addMenu(tr("Unf&inished rounds"))
        menu.addSeparator()
        self.daily = self._way(menu, "daily", tr("&Daily word"), daily.deal, "Ctrl+D")
        self.calendar = self._command(menu, "calendar", tr("Daily c&alendar"))
        self.run = self._way(menu, "run", tr("Start a r&un"), run.deal, "Ctrl+U")
        self.together = self._command(menu, "together", tr("Play &together…"), "Ctrl+T")
        menu.addSeparator()
        self.player_menu = menu.addMenu(tr("&Player"))
        self.players = self._command(self.player_menu, "players", tr("&Players…"), "Ctrl+Shift+P")
        self.player_menu.addSeparator()
        # With nobody to switch to, this row stands in for the menu.
        self._players_row = self._command(menu, "first_players", tr("&Players…"))
        self._players_row.triggered.connect(self.players.trigger)
        self.statistics = self._command(menu, "statistics", tr("&Statistics"), "Ctrl+I")
        menu.addSeparator()
        self.quit = self._command(menu, "quit", tr("&Quit"), "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_class(self, menu: QMenu) -> None:
        self.report = self._command(menu, "report", tr("&Report…"), "Ctrl+Shift+R")
        self.print = self._command(menu, "print", tr("Pr&int this list…"), "Ctrl+P")
        self.save_homework = self._command(menu, "save_homework", tr("Save this list as &homework…"))

    def _fill_words(self, menu: QMenu) -> None:
        self.choose_list = self._command(menu, "choose_list", tr("&Choose what to play…"), "Ctrl+L")
        self.paste = self._command(menu, "paste", tr("&Paste a list…"), _Standard.Paste)
        self.open = self._command(menu, "open", tr("&Open a list…"), _Standard.Open)
        self.my_lists = self._command(menu, "my_lists", tr("&My lists…"), "Ctrl+Shift+L")
        menu.addSeparator()
        self.words_menu = menu
        self.practise = self._command(menu, "practise", tr("P&ractise this list"), "Ctrl+E")
        self.reverse = self._command(menu, "reverse", tr("The other &way round: guess the clue"))
        self.reverse.setCheckable(True)
        text = tr("Spell i&t: hear each word, and write it")
        self._spell = self._switch(
            menu, "spell_on", text, self._terms, lambda terms, on: terms._replace(spell=on)
        )
        self.look_through = self._command(menu, "look_through", tr("Loo&k at the words first…"))
        menu.addSeparator()
        self.how_hard = self._command(menu, "how_hard", tr("&How hard…"))
        self._fill_class(menu.addMenu(tr("&For a class")))

    def _make_how_hard(self) -> None:
        """The actions behind the panel's controls."""
        text = tr("For &children: short words with pictures, and gentle rules")
        self.for_children = self._command(None, "for_children", text)
        self.for_children.triggered.connect(self._suit_children)
        self.rule_sets = self._choice(
            None,
            self._terms,
            lambda terms, rules: terms._replace(rules=rules),
            rules_gentle=(GENTLE, tr("&Gentle: 12 guesses, and the first letter is given")),
            rules_standard=(STANDARD, tr("&Standard: 10 guesses, and a wrong vowel costs 2")),
            rules_classic=(CLASSIC, tr("C&lassic: 10 guesses, no Help and no score")),
        )
        self.custom_rules = self._command(None, "rules_custom", tr("My &own rules…"))
        self.difficulties = self._choice(
            None,
            self._terms,
            lambda terms, grade: terms._replace(difficulty=grade),
            difficulty_any=(Difficulty.ANY, tr("Easy and hard, mixed")),
            difficulty_easy=(Difficulty.EASY, tr("The easy ones")),
            difficulty_normal=(Difficulty.NORMAL, tr("The ones in between")),
            difficulty_hard=(Difficulty.HARD, tr("The hard ones")),
        )
        self.clue_choices = self._choice(
            None,
            self._preferences,
            lambda now, clues: now._replace(clues=clues),
            clues_always=(Clues.ALWAYS, tr("Always show them")),
            clues_usual=(Clues.USUAL, tr("Show only riddles and translations")),
            clues_asked=(Clues.ASKED, tr("Hide them all until I ask")),
        )
        self.allow_help = self._command(None, "help_on", tr("Offer &Help, which shows a letter"))
        self.allow_help.triggered.connect(self._allow_help)
        for action in (self.for_children, self.custom_rules, self.allow_help):
            action.setCheckable(True)
        text = tr("&Evil mode: the word changes to dodge you")
        self.evil = self._switch(
            None, "evil_on", text, self._terms, lambda terms, on: terms._replace(evil=on)
        )
        text = tr("Strict &accents: É has its own key")
        self.strict = self._switch(
            None, "strict_on", text, self._terms, lambda terms, on: terms._replace(strict=on)
        )

    def _make_repeats(self) -> None:
        """Keys for a screen reader. They change nothing on the screen, so only the guide lists them."""
        self.repeat_word = self._command(None, "repeat_word", tr("Screen reader: the word so far"), "F2")
        self.repeat_misses = self._command(
            None, "repeat_misses", tr("Screen reader: the wrong letters"), "F3"
        )
        self.repeat_clue = self._command(
            None, "repeat_clue", tr("Screen reader: the topic and the clue"), "F4"
        )
        self.repeat_standing = self._command(
            None, "repeat_standing", tr("Screen reader: the guesses left and the score"), "F5"
        )

    def _fill_view(self, menu: QMenu) -> None:
        # Each in itself, so that it can be found whatever the window speaks.
        names = {code: LANGUAGES[code].native_name for code in available()}
        self._choice(
            menu.addMenu("🌐 " + tr("La&nguage")),
            self._preferences,
            lambda now, code: now._replace(language=code),
            language_system=("", tr("As the &system")),
            **{f"language_{code}": (code, name[0].upper() + name[1:]) for code, name in names.items()},
        )
        self._choice(
            menu.addMenu(tr("&Scene")),
            self._preferences,
            lambda now, scene: now._replace(scene=scene),
            **{f"scene_{name}": (name, scene.title()) for name, scene in SCENES.items()},
        )
        self._choice(
            menu.addMenu(tr("&Colours")),
            self._preferences,
            lambda now, palette: now._replace(palette=palette),
            palette_system=(Palette.SYSTEM, tr("As the &system")),
            palette_light=(Palette.LIGHT, tr("&Light")),
            palette_dark=(Palette.DARK, tr("&Dark")),
            palette_contrast=(Palette.CONTRAST, tr("&High contrast")),
        )
        self._choice(
            menu.addMenu(tr("&Key order")),
            self._preferences,
            lambda now, order: now._replace(key_order=order),
            key_order_alphabet=(KeyOrder.ALPHABET, tr("A&lphabet")),
            key_order_qwerty=(KeyOrder.QWERTY, "&QWERTY"),
            key_order_azerty=(KeyOrder.AZERTY, "&AZERTY"),
            key_order_qwertz=(KeyOrder.QWERTZ, "QWERT&Z"),
        )
        self._fill_text(menu.addMenu(tr("&Text")))
        text = tr("&Animation")
        self._switch(menu, "animate_on", text, self._preferences, lambda now, on: now._replace(animate=on))
        # macOS keeps Cmd+M for minimising.
        mute = "Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M"
        self.sound = self._switch(
            menu, "sound_on", tr("S&ound"), self._preferences, lambda now, on: now._replace(sound=on), mute
        )
        menu.addSeparator()
        # macOS keeps F11 for itself.
        shortcut = _Standard.FullScreen if sys.platform == "darwin" else "F11"
        self.full_screen = self._command(menu, "full_screen", tr("&Full screen"), shortcut, "F11")

    def _fill_text(self, menu: QMenu) -> None:
        # On many keyboards + needs Shift, and people press its key without.
        self.larger_text = self._command(menu, "larger_text", tr("L&arger"), "Ctrl++", "Ctrl+=")
        self.smaller_text = self._command(menu, "smaller_text", tr("&Smaller"), "Ctrl+-")
        self.usual_text = self._command(menu, "usual_text", tr("&Usual size"), "Ctrl+0")
        menu.addSeparator()
        text = tr("&Lower-case letters")
        self._switch(
            menu, "lower_case_on", text, self._preferences, lambda now, on: now._replace(lower_case=on)
        )

    def _command(
        self, menu: QMenu | None, name: str, text: str, *shortcuts: str | QKeySequence.StandardKey
    ) -> QAction:
        """A plain action, with the object name `NAME_action`. With no menu, it is for a dialog or a key."""
        action = QAction(text, self)
        action.setObjectName(f"{name}_action")
        action.setAutoRepeat(False)
        # macOS would move any item whose text starts like "Settings" or "About" to the application menu.
        action.setMenuRole(QAction.MenuRole.NoRole)
        if menu is not None:
            menu.addAction(action)
        if shortcuts:
            bound = [
                sequence
                for each in shortcuts
                for sequence in (
                    [QKeySequence(each)] if isinstance(each, str) else QKeySequence.keyBindings(each)
                )
            ]
            # The same shortcut twice would be ambiguous, and do nothing.
            action.setShortcuts(list({each.toString(): each for each in bound}.values()))
            self._window.addAction(action)  # Full screen hides the menu bar, and its shortcuts with it.
            self.with_shortcuts.append(action)
        return action

    def _way(self, menu: QMenu, name: str, text: str, deal: Opener, *shortcuts: str) -> QAction:
        """An action that starts a way to play."""
        action = self._command(menu, name, text, *shortcuts)
        action.triggered.connect(lambda: self.commanded.emit(partial(Game.start, deal=deal)))
        return action

    def _suit_children(self, on: bool) -> None:
        self.commanded.emit(partial(Game.suit_children, on=on))

    def _allow_help(self, allowed: bool) -> None:
        self.commanded.emit(partial(Game.allow_help, allowed=allowed))

    def _switch(
        self,
        menu: QMenu | None,
        name: str,
        text: str,
        switches: _Switches[Setting],
        edit: Callable[[Setting, bool], Setting],
        *shortcuts: str,
    ) -> QAction:
        action = self._command(menu, name, text, *shortcuts)
        action.setCheckable(True)
        action.triggered.connect(self._switched)
        switches.edits[action] = edit
        return action

    def _choice(
        self,
        menu: QMenu | None,
        switches: _Switches[Setting],
        edit: Callable[[Setting, Choice], Setting],
        **choices: tuple[Choice, str],
    ) -> list[QAction]:
        def choosing(choice: Choice) -> Callable[[Setting, bool], Setting]:
            return lambda value, _on: edit(value, choice)

        group = QActionGroup(self)
        group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)  # Custom rules tick none.
        for name, (choice, text) in choices.items():
            group.addAction(self._switch(menu, name, text, switches, choosing(choice)))
        return group.actions()

    def _switched(self, on: bool) -> None:
        action = self.sender()
        if action in self._terms.edits:
            terms = self._terms.edits[action](self._terms.value, on)
            self.commanded.emit(partial(Game.choose_terms, terms=terms))
        elif action in self._preferences.edits:
            preferences = self._preferences.edits[action](self._preferences.value, on)
            self.commanded.emit(partial(Game.prefer, preferences=preferences))


def _has_accents(snapshot: Snapshot) -> bool:
    """The built-in English lists have none. Someone who has turned the setting on can always turn it off."""
    choices = snapshot.choices
    return choices.terms.strict or is_mine(choices.list) or snapshot.view.alphabet.language is not ENGLISH
