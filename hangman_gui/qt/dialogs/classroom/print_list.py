"""Printing a list: which sheet, and how many of its words."""

from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from hangman_gui.game.worksheet import MOST_ON_PAPER, exercises, picked
from hangman_gui.qt.dialogs.classroom.printing import PrintDialog
from hangman_gui.qt.dialogs.dialog import combo_box, label
from hangman_gui.qt.fonts import font_advice
from hangman_gui.qt.paper import sheets
from hangman_gui.text.names import list_name
from hangman_gui.text.translation import tr, trn
from hangman_gui.words.shipped.concepts import with_article
from hangman_gui.words.word_list import WordList

_COUNTS = (10, 20, 30, 60, MOST_ON_PAPER)


class PrintListDialog(PrintDialog):
    """The print preview of a list, with a choice of sheets."""

    def __init__(self, parent: QWidget, listed: WordList) -> None:
        super().__init__(parent)
        self._list, self._title, self._draw = listed, list_name(listed.id, listed.title), 0
        kinds = (
            (tr("Look, cover, write, check"), "look"),
            (tr("Worksheet"), "worksheet"),
            (tr("Answer key"), "key"),
        )
        size = len(listed.entries)
        counts = [
            (trn("{count} word of the list", "{count} words of the list", count), count)
            for count in _COUNTS
            if count < size
        ]
        if size <= MOST_ON_PAPER:
            counts.insert(0, (tr("The whole list"), size))
        self.sheet = combo_box("sheet", tr("What to print"), kinds)
        self.count = combo_box("count", tr("Words"), counts)
        self.others = QPushButton(tr("&Other words"), autoDefault=False)
        self.others.setObjectName("other_words")
        self.about = label(name="muted")
        for widget in (label(tr("Print"), "heading"), self.sheet, self.count, self.others, self.about):
            self.choices.addWidget(widget)
        self.count.setVisible(len(counts) > 1)
        for box in (self.sheet, self.count):  # The page gives way to a long translation.
            box.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.sheet.currentIndexChanged.connect(self._show)
        self.count.currentIndexChanged.connect(self._show)
        self.others.clicked.connect(self._draw_again)
        self.setTabOrder(self.sheet, self.count)
        self.setTabOrder(self.count, self.others)
        self.sheet.setFocus()
        self._show()

    def _draw_again(self) -> None:
        self._draw += 1
        self._show()

    def _show(self) -> None:
        entries = picked(self._list, self.count.currentData(), self._draw)
        self.others.setVisible(len(entries) < len(self._list.entries))
        match self.sheet.currentData():
            case "look":
                words = [with_article(entry.word, entry.note) for entry in entries]
                document = sheets.look_cover_write(self._title, words)
                about = tr("For learning the words, at home or in class.")
            case "worksheet":
                document = sheets.worksheet(self._title, exercises(self._list, entries))
                about = tr("Words with gaps, under their clues.")
            case _:
                document = sheets.answer_key(self._title, exercises(self._list, entries))
                about = tr("The answers to the worksheet.")
        self.about.setText(font_advice("".join(entry.word + entry.clue for entry in entries)) or about)
        self.show_document(document, f"{self._title[:30]} - {self.sheet.currentText()}")
