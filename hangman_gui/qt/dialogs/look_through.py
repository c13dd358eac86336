"""A look through a list before its spelling test, with each word to be heard."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, fill_table, label, read_only_table
from hangman_gui.qt.theme import font
from hangman_gui.text.translation import tr
from hangman_gui.words.spoken import after_its_article, spoken
from hangman_gui.words.word_list import WordList


class LookThroughDialog(Dialog):
    """The words in large type. Choosing one says it."""

    to_say = Signal(str)

    def __init__(self, parent: QWidget, listed: WordList) -> None:
        super().__init__(parent, tr("Look at the words"), QSize(760, 620))
        self._entries, self._language = list(listed.entries), listed.language
        self.table = read_only_table((tr("Word"), tr("Clue")), tr("Words"), self.unit)
        self.table.setObjectName("words")
        fill_table(self.table, [(after_its_article(each), each.clue) for each in self._entries])
        for row in range(len(self._entries)):
            if word := self.table.item(row, 0):
                word.setFont(font(round(26 * self.unit), heavy=True))
        self.table.setWordWrap(True)
        self.table.setColumnHidden(1, not any(each.clue for each in self._entries))
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.body.addWidget(label(tr("Click a word to hear it, or use the arrow keys."), "muted"))
        self.body.addWidget(self.table, 1)
        self.add_button(tr("&Say it"), "say", ButtonRole.ActionRole, self._say)
        self.add_button(tr("Start the &test"), "start", ButtonRole.AcceptRole, self.accept, default=True)
        self.table.setCurrentCell(0, 0)
        self.table.setFocus()
        self.table.itemSelectionChanged.connect(self._say)
        self.table.cellPressed.connect(self._say)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._say()

    def _say(self) -> None:
        if (row := self.table.currentRow()) >= 0:
            self.to_say.emit(spoken(self._entries[row], self._language))
