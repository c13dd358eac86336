"""Choosing what words to play."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QScrollArea, QSizePolicy, QWidget

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.languages import ENGLISH, LANGUAGES, OTHER, Language
from hangman_gui.engine.spelling import spelling
from hangman_gui.game.game import Game
from hangman_gui.game.shelves import Card, Group, built_in_languages
from hangman_gui.game.statuses import Offer
from hangman_gui.model.lists import is_mine
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, combo_box, label
from hangman_gui.qt.dialogs.list_card import SIZE, ListCard
from hangman_gui.qt.input.keyboard_layouts import as_latin
from hangman_gui.qt.widgets.arrows import neighbour
from hangman_gui.text.names import list_name
from hangman_gui.text.translation import tr, tr_name
from hangman_gui.words.difficulty import Difficulty


class _Area(QScrollArea):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows move between cards, and the view follows."""
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()


class Picker(Dialog):
    """The lists to choose from, as cards. `others` are the commands that bring in a list from elsewhere."""

    def __init__(self, parent: QWidget, controller: Controller, others: Sequence[QAction]) -> None:
        super().__init__(parent, tr("Choose words"), QSize(800, 640))
        self.setObjectName("list_picker")
        self._controller, snapshot = controller, controller.snapshot
        self._current = snapshot.list_id
        self.cards: list[ListCard] = []
        self._columns = 0

        self.search = QLineEdit(placeholderText=tr("Search lists, topics and languages"), maxLength=100)
        self.search.setAccessibleName(self.search.placeholderText())
        offered = built_in_languages()
        self.language = combo_box(
            "language", tr("Language of the words"), sorted((_name(each), each.code) for each in offered)
        )
        in_play = snapshot.view.alphabet.language
        self.language.setCurrentIndex(
            self.language.findData((in_play if in_play in offered else ENGLISH).code)
        )
        grades = zip((tr("Any difficulty"), tr("Easy"), tr("Normal"), tr("Hard")), Difficulty, strict=True)
        self.difficulty = combo_box(
            "difficulty", tr("Difficulty"), [(text, each.value) for text, each in grades]
        )
        self.difficulty.setCurrentIndex(self.difficulty.findData(snapshot.choices.terms.difficulty.value))
        usual = (tr("Clues in the window's language"), "")
        named = sorted((tr("Clues: {language}", language=tr_name(each.name)), each.code) for each in offered)
        self.clues = combo_box("clue_language", tr("Language of the clues"), [usual, *named])
        self.clues.setCurrentIndex(max(0, self.clues.findData(snapshot.preferences.clue_language)))
        self.area = _Area(widgetResizable=True)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = QHBoxLayout()
        for box in (self.language, self.clues, self.difficulty):
            box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            top.addWidget(box)
        self.body.addWidget(self.search)
        self.body.addLayout(top)
        self.body.addWidget(self.area, 1)
        self.difficulty.setVisible(Offer.DIFFICULTY in snapshot.offers)
        for action in others:
            button = self.add_button(action.text(), "", ButtonRole.ResetRole, self.reject)
            button.clicked.connect(action.trigger)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole)

        self.search.textChanged.connect(self._fill)
        self.language.currentIndexChanged.connect(self._load)
        self.difficulty.activated.connect(self._choose_difficulty)
        self.clues.activated.connect(self._choose_clues)
        self._load()
        self.search.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._columns != self._columns_that_fit():
            self._fill()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.search.hasFocus() and self.search.text() and self.cards:
                self.cards[0].click()
        elif card := neighbour(self.cards, event):
            card.setFocus(Qt.FocusReason.TabFocusReason)
            self.area.ensureWidgetVisible(card)
        elif event.text().isalnum() and not as_latin(event) and not self.search.hasFocus():
            self.search.setFocus()
            self.search.insert(event.text())
        else:
            super().keyPressEvent(event)

    def _columns_that_fit(self) -> int:
        return max(1, int((self.width() / self.unit - 50) // SIZE.width()))

    def _load(self) -> None:
        self._shelves = self._controller.queries.shelves(LANGUAGES[self.language.currentData()])
        self._fill()

    def _fill(self) -> None:
        self._columns, self.cards = self._columns_that_fit(), []
        page = QWidget()
        page.setObjectName("shelves")
        grid = QGridLayout(page)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for group, cards in self._matches().items():
            heading = label(_heading(group), "group")
            heading.setContentsMargins(*[round(5 * self.unit)] * 4)
            grid.addWidget(heading, first := grid.rowCount(), 0, 1, self._columns)
            for place, card in enumerate(cards):
                made = ListCard(
                    page,
                    card,
                    self._title(group, card),
                    self.theme,
                    self.unit,
                    card.list == self._current and group is not Group.DUE,
                )
                made.clicked.connect(self._practise if group is Group.DUE else self._choose)
                grid.addWidget(made, first + 1 + place // self._columns, place % self._columns)
                self.cards.append(made)
        if not self.cards:
            grid.addWidget(label(tr("No list has that name."), "muted"), 0, 0, 1, self._columns)
        for column in range(self._columns):
            grid.setColumnStretch(column, 1)
        grid.setRowStretch(grid.rowCount(), 1)
        self.area.setWidget(page)
        for before, after in zip([self.difficulty, *self.cards], self.cards, strict=False):
            self.setTabOrder(before, after)

    def _matches(self) -> dict[Group, list[Card]]:
        """Other languages show only in a search, and recent lists only without one."""
        wanted = _folded(self.search.text())
        matches = {
            group: [card for card in cards if not wanted or wanted in _folded(self._title(group, card))]
            for group, cards in self._shelves.items()
            if group not in ((Group.RECENT, Group.DUE) if wanted else (Group.LANGUAGES,))
        }
        return {group: cards for group, cards in matches.items() if cards}

    def _title(self, group: Group, card: Card) -> str:
        if group is Group.LANGUAGES:
            return _name(card.language)
        title = list_name(card.list, card.title)
        mixed = group in (Group.RECENT, Group.DUE) and not is_mine(card.list)
        return f"{tr_name(card.language.name)} · {title}" if mixed else title

    def _choose(self) -> None:
        if isinstance(button := self.sender(), ListCard):
            self.accept()
            self._controller.run(Game.choose_list, button.card.list)

    def _practise(self) -> None:
        if isinstance(button := self.sender(), ListCard):
            self.accept()
            self._controller.run(Game.practise, button.card.list)

    def _choose_clues(self) -> None:
        self._controller.run(
            Game.prefer,
            self._controller.snapshot.preferences._replace(clue_language=self.clues.currentData()),
        )

    def _choose_difficulty(self) -> None:
        terms = self._controller.snapshot.choices.terms
        self._controller.run(
            Game.choose_terms, terms._replace(difficulty=Difficulty(self.difficulty.currentData()))
        )


def _name(language: Language) -> str:
    """In the window's language and in its own, so that either can be searched for."""
    name, own = tr_name(language.name), language.native_name
    return name if name.casefold() == own.casefold() else f"{name} · {own}"


def _folded(text: str) -> str:
    letters = Alphabet(OTHER, keys="")
    return "".join("".join(spelling(char, letters)) or char.strip() for char in text)


def _heading(group: Group) -> str:
    return {
        Group.DUE: tr("Practise the words that are due"),
        Group.MINE: tr("My lists"),
        Group.RECENT: tr("Played lately"),
        Group.TOPICS: tr("Topics"),
        Group.LEARNERS: tr("First words and picture words"),
        Group.WORLD: tr("Countries and capitals"),
        Group.PHRASES: tr_name("Phrases"),
        Group.RIDDLES: tr("Riddles: short lists with playful clues"),
        Group.DICTIONARIES: tr("Whole dictionaries: rare words, no clues, and not all fit for children"),
        Group.LANGUAGES: tr("Other languages"),
    }[group]
