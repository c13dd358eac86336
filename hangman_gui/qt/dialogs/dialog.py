"""The look and the parts that all dialogs share."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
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
    QTableView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from hangman_gui.bundled import bundled
from hangman_gui.model.preferences import Palette
from hangman_gui.qt.input.keyboard_layouts import as_latin
from hangman_gui.qt.theme import LIGHT, Theme, chosen_theme, font, magnification
from hangman_gui.text.escaping import menu_text, tooltip
from hangman_gui.text.translation import number

ButtonRole = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str, size: QSize | None = None) -> None:
        super().__init__(parent)
        self.theme: Theme = getattr(parent, "theme", None) or chosen_theme(Palette.SYSTEM)
        window = parent.window() if parent else None
        self.unit: float = magnification(window.size()) if window else 1
        if isinstance(parent, Dialog):
            self.unit = parent.unit
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setStyleSheet(_style_sheet(self.theme, self.unit))
        self.body = QVBoxLayout()
        self.buttons = QDialogButtonBox()
        self.buttons.rejected.connect(self.reject)
        if row := self.buttons.layout():
            row.setSpacing(round(7 * self.unit))
        outer = QVBoxLayout(self)
        outer.setContentsMargins(*[round(16 * self.unit)] * 4)
        outer.setSpacing(round(9 * self.unit))
        outer.addLayout(self.body, 1)
        outer.addWidget(self.buttons)
        if size and window:
            self.resize((size * self.unit).boundedTo(window.size().expandedTo(QSize(640, 480)) * 0.96))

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


class Figure(QLabel):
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
        under = label(caption, "muted")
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

    def sizeHint(self) -> QSize:
        least, metrics = self.minimumSizeHint(), self.fontMetrics()
        reserved = metrics.horizontalAdvance("X") * self.minimumContentsLength() + self.iconSize().width()
        return least + QSize(max(0, metrics.horizontalAdvance(self.currentText()) - reserved), 0)


def combo_box(name: str, spoken: str, choices: Sequence[tuple[str, object]] = ()) -> QComboBox:
    box = _ComboBox()
    box.setObjectName(name)
    box.setAccessibleName(spoken)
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


def fill_table(table: QTableWidget, rows: Sequence[Sequence[str]]) -> None:
    table.setRowCount(len(rows))
    for place, row in enumerate(rows):
        for column, text in enumerate(row):
            item = QTableWidgetItem(text)
            item.setToolTip(tooltip(text[:1000]) if len(text) > 20 else "")
            table.setItem(place, column, item)


def _style_sheet(theme: Theme, unit: float) -> str:
    def px(size: float) -> str:
        return f"{round(size * unit)}px"

    arrow = bundled(f"resources/icons/arrow-{'dark' if theme is LIGHT else 'light'}.svg").as_posix()
    tick = bundled(f"resources/icons/tick-{'light' if theme is LIGHT else 'dark'}.svg").as_posix()
    return f"""
        * {{ font-family: "{font(14).family()}"; font-size: {px(15)}; font-weight: 600;
            color: {theme.text}; }}
        QDialog {{ background: {theme.window}; }}
        #heading {{ font-size: {px(22)}; font-weight: 800; }}
        #figure {{ font-size: {px(32)}; font-weight: 800; color: {theme.accent}; }}
        #muted {{ color: {theme.muted}; }}
        #problem {{ color: {theme.miss}; }}
        QPushButton, QComboBox, QLineEdit, QDateEdit, QTableView, QTextBrowser, QPlainTextEdit {{
            background: {theme.surface}; border: {px(2)} solid {theme.edge}; border-radius: {px(8)}; }}
        QPushButton {{ padding: {px(6)} {px(12)}; font-weight: 800; outline: none; }}
        QComboBox, QLineEdit, QDateEdit, QTextBrowser {{ padding: {px(4)} {px(7)}; }}
        QPushButton:default {{
            background: {theme.accent}; border-color: {theme.accent}; color: {theme.on_fill}; }}
        QPushButton:hover, QPushButton:focus, QComboBox:focus, QLineEdit:focus, QTableView:focus,
        QDateEdit:focus, QPlainTextEdit:focus, QTextBrowser:focus {{ border-color: {theme.accent}; }}
        QPushButton:default:focus {{ border-color: {theme.text}; }}
        QPushButton:disabled, QComboBox:disabled {{
            background: {theme.slot}; border-color: {theme.slot}; color: {theme.muted}; }}
        QLineEdit {{ placeholder-text-color: {theme.muted}; }}
        QCheckBox::indicator {{ width: {px(14)}; height: {px(14)}; border: {px(2)} solid {theme.muted};
            border-radius: {px(4)}; }}
        QCheckBox::indicator:checked {{ background: {theme.accent}; border-color: {theme.accent};
            image: url("{tick}"); }}
        QRadioButton::indicator {{ width: {px(14)}; height: {px(14)}; border: {px(2)} solid {theme.muted};
            border-radius: {px(8)}; }}
        QRadioButton::indicator:checked {{ background: {theme.accent}; border-color: {theme.accent};
            image: url("{tick}"); }}
        QCheckBox, QRadioButton {{ spacing: {px(7)}; }}
        QCheckBox:disabled {{ color: {theme.muted}; }}
        QCheckBox::indicator:disabled {{ background: {theme.slot}; border-color: {theme.edge}; }}
        QComboBox {{ combobox-popup: 0; }}
        QComboBox::drop-down {{ border: none; width: {px(24)}; }}
        QComboBox::down-arrow {{ image: url("{arrow}"); width: {px(12)}; height: {px(12)}; }}
        QAbstractItemView, QMenu {{ background: {theme.surface}; alternate-background-color: {theme.window};
            selection-background-color: {theme.accent}; selection-color: {theme.on_fill}; }}
        QTableView {{ padding: {px(3)}; }}
        QTableView QLineEdit {{ border-radius: 0; padding: 0; }}
        QHeaderView::section {{ background: {theme.surface}; color: {theme.muted}; font-weight: 800;
            border: none; border-bottom: {px(2)} solid {theme.edge}; padding: {px(4)}; }}
        QHeaderView, QTableCornerButton::section {{ background: {theme.surface}; border: none; }}
        QHeaderView::section:vertical {{ color: {theme.text}; border: none; }}
        QScrollBar {{ background: transparent; }}
        QScrollBar:vertical {{ width: {px(11)}; }}
        QScrollBar:horizontal {{ height: {px(11)}; }}
        QScrollBar::handle:horizontal {{ min-width: {px(28)}; min-height: 0; }}
        QScrollBar::handle {{ background: {theme.edge}; border-radius: {px(5)}; min-height: {px(28)}; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QScrollArea, #shelves {{ border: none; background: {theme.window}; }}
        #group {{ font-size: {px(17)}; font-weight: 800; }}
        QProgressBar {{ background: {theme.slot}; border: none; max-height: {px(8)}; }}
        QProgressBar::chunk {{ background: {theme.accent}; }}
    """
