"""The look and the parts that all dialogs share."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QMargins, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QHeaderView,
    QLabel,
    QPushButton,
    QScrollArea,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from hangman_gui.model.preferences import Palette
from hangman_gui.qt.dialogs.dialog_style import dialog_style
from hangman_gui.qt.input.keyboard_layouts import as_latin
from hangman_gui.qt.theme import Theme, chosen_theme, magnification, text_scale
from hangman_gui.qt.widgets.announcing import announcer
from hangman_gui.text.escaping import menu_text, tooltip
from hangman_gui.text.narration import with_a_pause
from hangman_gui.text.translation import number

ButtonRole = QDialogButtonBox.ButtonRole
_TEXT_SIZE_ACTIONS = ("larger_text_action", "smaller_text_action", "usual_text_action")
_SET_WIDTHS = (QHeaderView.ResizeMode.Interactive, QHeaderView.ResizeMode.Fixed)
_WINDOW_FRAME = QMargins(4, 32, 4, 4)


class Dialog(QDialog):
    """Its `unit` is its scale, which follows the main window's size and the player's text size."""

    rescaled = Signal()

    def __init__(self, parent: QWidget | None, title: str, size: QSize | None = None) -> None:
        super().__init__(parent)
        self.theme: Theme = getattr(parent, "theme", None) or chosen_theme(Palette.SYSTEM)
        window = parent.window() if parent else None
        self._magnification: float = magnification(window.size()) if window else 1
        if isinstance(parent, Dialog):
            self._magnification = parent._magnification
        self.unit = self._magnification * text_scale()
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = QVBoxLayout()
        self.buttons = QDialogButtonBox()
        self.buttons.rejected.connect(self.reject)
        self._outer = QVBoxLayout(self)
        self._outer.addLayout(self.body, 1)
        self._outer.addWidget(self.buttons)
        self._scrolls = False
        self._dress()
        if window:
            # A modal dialog keeps the main window's shortcuts from it.
            self.addActions([each for each in window.actions() if each.objectName() in _TEXT_SIZE_ACTIONS])
        if size and window:
            within = window.size().expandedTo(QSize(640, 480) * max(1, text_scale())) * 0.96
            self.resize((size * self.unit).boundedTo(within))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ApplicationFontChange:
            self._rescale()
        elif event.type() == QEvent.Type.Show:
            self._keep_on_screen(self.size())
        return super().event(event)

    def _dress(self) -> None:
        self.setStyleSheet(dialog_style(self.theme, self.unit))
        self._outer.setContentsMargins(*[round(16 * self._magnification)] * 4)
        self._outer.setSpacing(round(9 * self.unit))
        if row := self.buttons.layout():
            row.setSpacing(round(7 * self.unit))

    def _rescale(self) -> None:
        before, self.unit = self.unit, self._magnification * text_scale()
        if self.unit == before:
            return
        growth = self.unit / before
        wanted, centre = self.size() * growth, self.geometry().center()
        self._dress()
        for table in self.findChildren(QTableView):
            rows, columns = table.verticalHeader(), table.horizontalHeader()
            rows.setDefaultSectionSize(round(rows.defaultSectionSize() * growth))
            for column in range(columns.count()):
                if columns.sectionResizeMode(column) in _SET_WIDTHS:
                    columns.resizeSection(column, round(columns.sectionSize(column) * growth))
        self.rescaled.emit()
        if self.isVisible():
            self.setMinimumSize(0, 0)
            self._keep_on_screen(wanted)
            self._centre_on(centre)

    def _keep_on_screen(self, wanted: QSize) -> None:
        """A dialog that large text has made too large for the screen scrolls."""
        room = self._room()
        self._outer.activate()
        if not self._scrolls and self._needed(room.width()).boundedTo(room) != self._needed(room.width()):
            self._scroll(buttons_too=self.buttons.minimumSizeHint().width() > room.width() * 0.9)
        wanted = wanted.expandedTo(self._needed(min(wanted.width(), room.width())))
        self.setMinimumSize(self.minimumSize().boundedTo(room))
        if wanted.boundedTo(room) != self.size():
            self.resize(wanted.boundedTo(room))

    def _needed(self, width: int) -> QSize:
        return self._outer.totalMinimumSize().expandedTo(QSize(0, self._outer.minimumHeightForWidth(width)))

    def _room(self) -> QSize:
        room, parent = self.screen().availableSize().shrunkBy(_WINDOW_FRAME), self.parentWidget()
        return room.expandedTo(parent.window().size() * 0.96) if parent else room

    def _scroll(self, buttons_too: bool) -> None:
        self._scrolls, focused = True, self.focusWidget()
        page, area = QWidget(), QScrollArea(widgetResizable=True)
        page.setObjectName("page")
        self._outer.removeItem(self.body)
        page.setLayout(self.body)
        self.body.setContentsMargins(0, 0, 0, 0)
        if buttons_too:
            self.body.addWidget(self.buttons)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(page)
        self._outer.insertWidget(0, area, 1)
        area.show()
        self.setMinimumSize(0, 0)
        self._outer.activate()
        if focused:
            focused.setFocus()

    def _centre_on(self, centre: QPoint) -> None:
        place, screen = self.rect(), self.screen().availableGeometry().marginsRemoved(_WINDOW_FRAME)
        place.moveCenter(centre)
        place.moveLeft(max(screen.left(), min(place.left(), screen.right() - place.width())))
        place.moveTop(max(screen.top(), min(place.top(), screen.bottom() - place.height())))
        self.setGeometry(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Copy, paste and undo in its fields, on any keyboard layout."""
        if (latin := as_latin(event)) and (focused := self.focusWidget()):
            QApplication.sendEvent(focused, latin)
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        """Closes. If the answer closes the dialog below too, the window below that gets the keys.

        Left to itself, openbox may hand the focus to the dialog that has just gone, and so to nothing.
        """
        below = self.parentWidget()
        super().done(result)
        if isinstance(below, Dialog) and below.isHidden():
            heir = QApplication.activeModalWidget() or below.parentWidget()
            if heir:
                heir.activateWindow()

    def introduce(self, *texts: str) -> None:
        """Sets what a screen reader says after the title, when the dialog opens."""
        announcer(self).introduce(" ".join(with_a_pause(text) for text in texts if text))

    def add_button(
        self,
        text: str,
        name: str,
        role: ButtonRole,
        slot: Callable[[], object] | None = None,
        default: bool = False,
    ) -> QPushButton:
        button = self.buttons.addButton(text, role)
        button.setObjectName(name)
        button.setAutoDefault(default)
        button.setDefault(default)
        if slot:
            button.clicked.connect(slot)
        return button


def label(text: str = "", name: str = "") -> QLabel:
    """Plain text. The names `heading`, `muted` and `problem` have a look of their own."""
    made = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    made.setObjectName(name)
    return made


def caption_of(text: str, widget: QWidget) -> QLabel:
    """Small print that names a widget. A screen reader says it with that widget, and not by itself."""
    made = label(menu_text(text), "muted")
    made.setBuddy(widget)
    return made


class Figure(QLabel):
    """A large number. A screen reader hears its caption with it."""

    def __init__(self, caption: str) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self.setObjectName("figure")
        self._caption = caption

    def show_value(self, value: int) -> None:
        self.setText(number(value))
        self.setAccessibleName(f"{self._caption}: {self.text()}")


def figures(*captions: str) -> tuple[QGridLayout, list[Figure]]:
    """A row of large numbers, each over its caption."""
    grid, made = QGridLayout(), [Figure(caption) for caption in captions]
    grid.setVerticalSpacing(0)
    for column, caption in enumerate(captions):
        under = caption_of(caption, made[column])
        under.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        grid.addWidget(made[column], 0, column)
        grid.addWidget(under, 1, column)
        grid.setColumnStretch(column, 1)
    return grid, made


class _ComboBox(QComboBox):
    """It asks for the room of the choice that it shows, and not of its longest."""

    def __init__(self) -> None:
        super().__init__()
        self.currentTextChanged.connect(self.updateGeometry)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        super().keyPressEvent(event)
        if self.currentIndex() != before:
            announcer(self).name_the_choice(self)

    def sizeHint(self) -> QSize:
        least, metrics = self.minimumSizeHint(), self.fontMetrics()
        reserved = metrics.horizontalAdvance("X") * self.minimumContentsLength() + self.iconSize().width()
        return least + QSize(max(0, metrics.horizontalAdvance(self.currentText()) - reserved), 0)


def combo_box(name: str, spoken: str, choices: Sequence[tuple[str, object]] = ()) -> QComboBox:
    box = _ComboBox()
    box.setObjectName(name)
    box.setAccessibleName(spoken)
    box.setAccessibleDescription(spoken)  # On Linux, Qt gives the choice in place of the name.
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(6)
    for text, value in choices:
        box.addItem(text, value)
    return box


def form(*fields: QWidget) -> QFormLayout:
    """Each field beside its accessible name."""
    made = QFormLayout()
    made.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for field in fields:
        if field.accessibleDescription() == field.accessibleName():
            field.setAccessibleDescription("")  # The label now says it.
        made.addRow(menu_text(field.accessibleName()), field)
    return made


def side_buttons(*buttons: tuple[str, str, Callable[[], object]]) -> tuple[QVBoxLayout, list[QPushButton]]:
    """A column to stand beside a table, from each button's name, text and slot."""
    column, made = QVBoxLayout(), []
    for name, text, slot in buttons:
        made.append(QPushButton(text, autoDefault=False))
        made[-1].setObjectName(name)
        made[-1].clicked.connect(slot)
        column.addWidget(made[-1])
    column.addStretch()
    return column, made


def style_table(table: QTableView, spoken: str, unit: float) -> None:
    table.setAccessibleName(spoken)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setAlternatingRowColors(True)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(round(30 * unit))
    header = table.horizontalHeader()
    header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    header.setHighlightSections(False)
    table.setTabKeyNavigation(False)


def read_only_table(headers: Sequence[str], spoken: str, unit: float) -> QTableWidget:
    table = QTableWidget(0, len(headers))
    table.setHorizontalHeaderLabels(list(headers))
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    style_table(table, spoken, unit)
    return table


def speak_column_as(table: QTableWidget, column: int, texts: Sequence[str]) -> None:
    """Gives a screen reader words for fields that are shown in signs."""
    for row, text in enumerate(texts):
        if item := table.item(row, column):
            item.setData(Qt.ItemDataRole.AccessibleTextRole, text)


def fill_table(table: QTableWidget, rows: Sequence[Sequence[str]]) -> None:
    table.setRowCount(len(rows))
    for place, row in enumerate(rows):
        for column, text in enumerate(row):
            item = QTableWidgetItem(text)
            item.setToolTip(tooltip(text[:1000]) if len(text) > 20 else "")
            table.setItem(place, column, item)
