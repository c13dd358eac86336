"""The one place to choose what to play: the daily word, a run, together, practice, or a list."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QScrollArea, QSizePolicy, QWidget

from hangman_gui.engine.languages import ENGLISH, LANGUAGES
from hangman_gui.game.game import Game
from hangman_gui.game.shelves import Card, Group, built_in_languages, first_choices
from hangman_gui.qt.controller import Controller
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, combo_box, label
from hangman_gui.qt.dialogs.list_card import SIZE, ListCard, PickerCard, WayCard, to_practise
from hangman_gui.qt.input.keyboard_layouts import as_latin
from hangman_gui.qt.menus import Menus
from hangman_gui.qt.widgets.arrows import neighbour
from hangman_gui.text import shelves as wording
from hangman_gui.text.translation import language_in_use, tr, tr_name


class _Area(QScrollArea):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows move between cards, and the view follows."""
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()


class Picker(Dialog):
    """The ways to play and a few lists, as cards. More, or a search, brings the other lists."""

    def __init__(self, parent: QWidget, controller: Controller, menus: Menus) -> None:
        super().__init__(parent, tr("What to play"), QSize(800, 640))
        self.setObjectName("list_picker")
        self._controller, self._menus, snapshot = controller, menus, controller.snapshot
        self.cards: list[PickerCard] = []
        self._commands: dict[PickerCard, Callable[[], object]] = {}
        self._columns = 0
        self._shows_all = False

        self.search = QLineEdit(placeholderText=tr("Search lists, topics and languages"), maxLength=100)
        self.search.setAccessibleName(self.search.placeholderText())
        offered = built_in_languages()
        names = sorted((wording.both_names(each), each.code) for each in offered)
        self.language = combo_box("language", tr("Language of the words"), names)
        in_play = snapshot.view.alphabet.language
        self.language.setCurrentIndex(
            self.language.findData((in_play if in_play in offered else ENGLISH).code)
        )
        usual = (tr("Clues in the window's language"), "")
        named = sorted((tr("Clues: {language}", language=tr_name(each.name)), each.code) for each in offered)
        self.clues = combo_box("clue_language", tr("Language of the clues"), [usual, *named])
        self.clues.setCurrentIndex(max(0, self.clues.findData(snapshot.preferences.clue_language)))
        self.area = _Area(widgetResizable=True)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = QHBoxLayout()
        self.search.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        top.addWidget(self.search, 1)
        top.addWidget(self.language)
        self.search.setMinimumWidth(round(150 * self.unit))
        self.body.addLayout(top)
        self.body.addWidget(self.clues)
        self.body.addWidget(self.area, 1)
        self.more = self.add_button(tr("&More lists"), "more", ButtonRole.ResetRole, self._show_all)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole)

        self.search.textChanged.connect(self._fill)
        self.language.currentIndexChanged.connect(self._load)
        self.clues.activated.connect(self._choose_clues)
        self.rescaled.connect(self._fill)
        self._load()
        self.search.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._columns != self._columns_that_fit():
            self._fill()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.more.hasFocus():
                self._show_all()
            elif self.search.hasFocus() and self.search.text() and self.cards:
                self.cards[0].click()
        elif card := neighbour(self.cards, event):
            self._go_to(card)
        elif event.text().isalnum() and not as_latin(event) and not self.search.hasFocus():
            self.search.setFocus()
            self.search.insert(event.text())
        else:
            super().keyPressEvent(event)

    def _go_to(self, card: PickerCard) -> None:
        card.setFocus(Qt.FocusReason.TabFocusReason)
        self.area.ensureWidgetVisible(card)

    def _columns_that_fit(self) -> int:
        return max(1, int((self.width() / self.unit - 50) // SIZE.width()))

    def _load(self) -> None:
        self._shelves = self._controller.queries.shelves(LANGUAGES[self.language.currentData()])
        self._fill()

    def _show_all(self) -> None:
        self._shows_all = True
        self._fill()
        self._go_to(next(card for card in self.cards if isinstance(card, ListCard)))

    def _fill(self) -> None:
        self._columns, self._commands = self._columns_that_fit(), {}
        is_short = not (self._shows_all or self.search.text().strip())
        shelves = self._short_page() if is_short else self._long_page()
        self.cards = [card for _, cards in shelves for card in cards]
        self._lay_out(shelves)
        self.more.setVisible(is_short)
        # Only a learner has a use for it.
        snapshot = self._controller.snapshot
        is_foreign = self.language.currentData() != language_in_use()
        self.clues.setVisible(self._shows_all or is_foreign or bool(snapshot.preferences.clue_language))

    def _short_page(self) -> list[tuple[str, list[PickerCard]]]:
        language = LANGUAGES[self.language.currentData()]
        lists = [
            self._list_card(card, wording.title_among_others(card, language))
            for card in first_choices(self._shelves)
        ]
        return [("", self._way_cards()), (tr("Word lists"), lists)]

    def _long_page(self) -> list[tuple[str, list[PickerCard]]]:
        wanted = self.search.text()
        ways = [card for card in self._way_cards() if wording.matches(wanted, card.title)]
        shelves = [("", ways)]
        for group, cards in wording.search(self._shelves, wanted).items():
            made = [self._list_card(card, wording.title(group, card), group) for card in cards]
            shelves.append((wording.heading(group), made))
        return [(heading, cards) for heading, cards in shelves if cards]

    def _lay_out(self, shelves: Sequence[tuple[str, list[PickerCard]]]) -> None:
        page = QWidget()
        page.setObjectName("shelves")
        grid = QGridLayout(page)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for text, cards in shelves:
            first = grid.rowCount()
            if text:
                heading = label(text, "group")
                heading.setContentsMargins(*[round(5 * self.unit)] * 4)
                grid.addWidget(heading, first, 0, 1, self._columns)
            for card in cards:
                card.clicked.connect(self._choose)
            if not text and len(cards) == self._columns + 1:  # The ways to play can squeeze into one row.
                grid.addLayout(row := QHBoxLayout(), first + 1, 0, 1, self._columns)
                for card in cards:
                    row.addWidget(card)
            else:
                for place, card in enumerate(cards):
                    grid.addWidget(card, first + 1 + place // self._columns, place % self._columns)
        if not self.cards:
            advice = tr("No list has that name. The Words menu takes a list of your own.")
            grid.addWidget(label(advice, "muted"), 0, 0, 1, self._columns)
        for column in range(self._columns):
            grid.setColumnStretch(column, 1)
        grid.setRowStretch(grid.rowCount(), 1)
        self.area.setWidget(page)
        for before, after in zip([self.clues, *self.cards], self.cards, strict=False):
            self.setTabOrder(before, after)

    def _way_cards(self) -> list[PickerCard]:
        menus, snapshot = self._menus, self._controller.snapshot
        children, due = snapshot.preferences.for_children, self._due()
        daily = tr("Played today") if snapshot.today.played else tr("One word a day, the same for everyone")
        practice = to_practise(due.due) if due else tr("Missed words come back")
        ways = (
            ("daily", tr("Daily word"), "📅", daily, menus.daily.trigger),
            ("run", tr("A run"), "🏃", tr("How far can you get?"), menus.run.trigger),
            ("together", tr("Play together"), "🎉", tr("Two to six people or teams"), menus.together.trigger),
            ("practice", tr("Practice"), "🧠", practice, self._practise),
            (
                "children",
                tr("For children"),
                "🧸",
                tr("On. Choose it again to turn it off.") if children else tr("Short words with pictures"),
                self._switch_for_children,
            ),
        )
        cards: list[PickerCard] = []
        for name, title, picture, note, command in ways:
            card = WayCard(
                f"way_{name}", title, picture, self.theme, self.unit, children and name == "children"
            )
            card.show_note(note)
            self._commands[card] = command
            cards.append(card)
        return cards

    def _list_card(self, card: Card, title: str, group: Group | None = None) -> PickerCard:
        is_due = group is Group.DUE
        is_current = card.list == self._controller.snapshot.list_id and not is_due
        made = ListCard(card, title, self.theme, self.unit, is_current)
        command = Game.practise if is_due else Game.choose_list
        self._commands[made] = partial(self._controller.run, command, card.list)
        return made

    def _due(self) -> Card | None:
        """The list to practise: the chosen one if it has words that are due, or else the latest that has."""
        due, chosen = self._shelves[Group.DUE], self._controller.snapshot.choices.list
        return next((card for card in due if card.list == chosen), due[0] if due else None)

    def _choose(self) -> None:
        if isinstance(card := self.sender(), PickerCard):
            self.accept()
            self._commands[card]()

    def _practise(self) -> None:
        if due := self._due():
            self._controller.run(Game.practise, due.list)
        else:
            self._menus.practise.trigger()

    def _switch_for_children(self) -> None:
        is_on = self._controller.snapshot.preferences.for_children
        self._controller.run(Game.suit_children, not is_on, self.language.currentData())

    def _choose_clues(self) -> None:
        self._controller.run(
            Game.prefer,
            self._controller.snapshot.preferences._replace(clue_language=self.clues.currentData()),
        )
