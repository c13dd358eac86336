"""The language of a list and the way that it is read, as rows of pickers."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from hangman_gui.engine.languages import LANGUAGES, Language
from hangman_gui.importing.pipeline import Reading
from hangman_gui.qt.dialogs.dialog import combo_box, label
from hangman_gui.text.list_faults import separator_name
from hangman_gui.text.translation import tr, tr_name
from hangman_gui.words import read_options
from hangman_gui.words.decoding import CODE_PAGES
from hangman_gui.words.read_options import (
    EVERY_COLUMN,
    EVERY_SHEET,
    LONGEST_SEPARATOR,
    NO_COLUMN,
    ONE_A_LINE,
    ReadOptions,
)
from hangman_gui.words.tidying import excerpt

_SEPARATORS = (
    *("\t", ",", ";", "|", read_options.DASH, " ", read_options.SPACES, read_options.NEWLINE),
    *(read_options.BRACKET, read_options.SCRIPT, read_options.NO_SEPARATOR),
)
_ENCODINGS = ("utf-8", "utf-16", *CODE_PAGES)


class ReadingChoices(QWidget):
    """The pickers above the preview.

    `changed` asks for the source to be read again with other options, and `separator_asked` for a text.
    """

    changed = Signal(object)
    separator_asked = Signal()

    def __init__(self, name: QWidget) -> None:
        """`name` shares its row with the language, which leaves a small window more room for words."""
        super().__init__()
        self.options = ReadOptions()
        self._reading: Reading | None = None
        languages = sorted((tr_name(language.name), code) for code, language in LANGUAGES.items())
        self.language = combo_box("language", tr("Language"), [(tr("Detect"), None), *languages])
        self.word_column = combo_box("word_column", tr("Words from"))
        self.clue_column = combo_box("clue_column", tr("Clues from"))
        self.sheet = combo_box("sheet", tr("Sheet"))
        self.separator = combo_box("separator", tr("Separator"))
        self.header = combo_box("header", tr("First row"))
        self.encoding = combo_box("encoding", tr("Encoding"))
        self.language.setMinimumContentsLength(10)
        beside_the_name = QHBoxLayout()
        beside_the_name.addWidget(name, 1)
        beside_the_name.addWidget(label(self.language.accessibleName(), "muted"))
        beside_the_name.addWidget(self.language)
        self.plain = QPushButton(tr("&Just one word a line"), autoDefault=False)
        self.plain.setObjectName("one_a_line")
        self.plain.clicked.connect(self._choose_one_a_line)
        beside_the_name.addWidget(self.plain)
        self.plain.hide()
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(2)
        both = QVBoxLayout(self)
        both.setContentsMargins(0, 0, 0, 0)
        both.addLayout(beside_the_name)
        both.addLayout(self._grid)
        self._captions: dict[QComboBox, QLabel] = {}
        for column, (box, slot) in enumerate(
            (
                (self.word_column, self._choose_columns),
                (self.clue_column, self._choose_columns),
                (self.sheet, self._choose_sheet),
                (self.separator, self._pick_separator),
                (self.header, self._choose_header),
                (self.encoding, self._choose_encoding),
            )
        ):
            self._captions[box] = label(box.accessibleName(), "muted")
            self._grid.addWidget(self._captions[box], 0, column, Qt.AlignmentFlag.AlignBottom)
            self._grid.addWidget(box, 1, column)
            box.setMinimumContentsLength(2)
            box.activated.connect(slot)
        self._arrange()

    def chosen_language(self) -> Language | None:
        return LANGUAGES.get(self.language.currentData())

    def show_language(self, language: Language) -> None:
        self.language.setCurrentIndex(self.language.findData(language.code))

    def offer_encodings(self) -> None:
        _fill(self.encoding, [(name, name) for name in _ENCODINGS], None)
        self._arrange()

    def show_reading(self, reading: Reading) -> None:
        """A language that the player has chosen stays."""
        if self.chosen_language() in (None, self._reading and self._reading.language):
            self.show_language(reading.language)
        self._reading = reading
        self.plain.show()
        self.restore()

    def restore(self) -> None:
        """Shows the choices that the table on the screen was read with."""
        if (reading := self._reading) is None:
            return
        columns = reading.columns
        named = [(name[:40] or tr("Column {number}", number=n), n) for n, name in enumerate(columns.names, 1)]
        _fill(self.word_column, [*named, (tr("Every column"), EVERY_COLUMN)], columns.word)
        _fill(self.clue_column, [(tr("No clues"), NO_COLUMN), *named], columns.clue)

        sheets = [(excerpt(name), name) for name in reading.sheets]
        sheets = [(tr("Detect"), ""), (tr("Every sheet"), EVERY_SHEET), *sheets] if len(sheets) > 1 else []
        _fill(self.sheet, sheets, self.options.sheet or "")
        separators = []
        if reading.separator is not None:
            known = dict.fromkeys((*_SEPARATORS, reading.separator))
            separators = [*((separator_name(each), each) for each in known), (tr("Other…"), "")]
        _fill(self.separator, separators, reading.separator)
        headers = [] if reading.header is None else [(tr("A header"), True), (tr("An entry"), False)]
        _fill(self.header, headers, reading.header)
        encodings = dict.fromkeys((*_ENCODINGS, reading.encoding) if reading.encoding else ())
        _fill(self.encoding, [(name, name) for name in encodings], reading.encoding)
        self._arrange()

    def choose_separator(self, separator: str) -> None:
        """The columns that were chosen may not be there after another cut."""
        separator = separator[:LONGEST_SEPARATOR]
        self.changed.emit(self._kept()._replace(separator=separator, word_column=None, clue_column=None))

    def _kept(self) -> ReadOptions:
        """The options that a further choice adds to. It ends the plain reading, and does not add to that."""
        return (
            self.options._replace(separator=None, header=None)
            if self.options.are_one_a_line
            else self.options
        )

    def _choose_one_a_line(self) -> None:
        self.changed.emit(ONE_A_LINE._replace(encoding=self.options.encoding, sheet=self.options.sheet))

    def _arrange(self) -> None:
        """Shows the pickers that have something to offer."""
        for column, (box, caption) in enumerate(self._captions.items()):
            offered = box.count() > 0
            box.setVisible(offered)
            caption.setVisible(offered)
            self._grid.setColumnStretch(column, box.sizeHint().width() if offered else 0)

    def _choose_encoding(self) -> None:
        self.changed.emit(self.options._replace(encoding=self.encoding.currentData()))

    def _choose_sheet(self) -> None:
        self.changed.emit(ReadOptions(sheet=self.sheet.currentData() or None))

    def _choose_header(self) -> None:
        self.changed.emit(self._kept()._replace(header=self.header.currentData()))

    def _pick_separator(self) -> None:
        if separator := self.separator.currentData():
            self.choose_separator(separator)
        else:
            self.restore()
            self.separator_asked.emit()

    def _choose_columns(self) -> None:
        assert self._reading
        word, clue, before = (
            self.word_column.currentData(),
            self.clue_column.currentData(),
            self._reading.columns,
        )
        chose_the_word = self.sender() is self.word_column
        if word == clue:  # Choosing the other's column swaps the two.
            word, clue = (word, before.word) if chose_the_word else (before.clue, clue)
        if word == EVERY_COLUMN and (chose_the_word or not clue):
            clue = None
        elif before.word == EVERY_COLUMN:
            word, clue = (word, None) if chose_the_word else (None, clue)
        # The columns are those of the cut on the screen, so it must stay.
        kept = self._kept()
        separator = kept.separator or (self._reading.separator if len(before.names) > 1 else None)
        self.changed.emit(kept._replace(word_column=word or None, clue_column=clue, separator=separator))


def _fill(box: QComboBox, choices: Sequence[tuple[str, object]], chosen: object) -> None:
    box.clear()
    for text, value in choices:
        box.addItem(text, value)
    box.setCurrentIndex(box.findData(chosen))
    # In a small window the box is narrower than its choices.
    box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + 2 * box.fontMetrics().height())
