"""What the reader was unsure of: one sentence, and a button that takes the other reading."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QWidget

from hangman_gui.qt.dialogs.dialog import label
from hangman_gui.qt.theme import Theme
from hangman_gui.text.escaping import isolated
from hangman_gui.text.list_faults import doubt_wording
from hangman_gui.text.translation import tr
from hangman_gui.words.reasons import Doubt, Question
from hangman_gui.words.tidying import excerpt
from hangman_gui.words.word_list import Entry


class DoubtBar(QFrame):
    """The bar above the preview that shows one doubt at a time. `chosen` has the one to mend."""

    chosen = Signal(object)

    def __init__(self, theme: Theme, unit: float) -> None:
        super().__init__()
        self._doubts: Sequence[Doubt] = ()
        self.setObjectName("doubt")
        edge, corner = round(2 * unit), round(8 * unit)
        self.setStyleSheet(f"#doubt {{ border: {edge}px solid {theme.accent}; border-radius: {corner}px; }}")
        self.sentence = label(name="doubt_sentence")
        self.other = QPushButton(autoDefault=False)
        self.other.setObjectName("other_reading")
        self.next = QPushButton(tr("Next"), autoDefault=False)
        self.next.setObjectName("next_doubt")
        self.next.setAccessibleName(tr("Keep this, and show the next doubt"))
        self._row = row = QHBoxLayout(self)
        row.setContentsMargins(corner, edge, 2 * edge, edge)
        row.addWidget(self.sentence, 1)
        row.addWidget(self.other)
        row.addWidget(self.next)
        self.other.clicked.connect(self._take_the_other)
        self.next.clicked.connect(self._pass_on)
        self.hide()

    def show_doubts(self, doubts: Sequence[Doubt]) -> None:
        """A doubt about several entries is put for each in turn."""
        self._doubts = doubts = [each for doubt in doubts for each in _one_by_one(doubt)]
        self.setVisible(bool(doubts))
        if doubts:
            sentence, action = doubt_wording(doubts[0], isolated)
            self.sentence.setText(sentence)
            self.other.setText(action)
            self.other.setAccessibleDescription(sentence)
            self.next.setVisible(len(doubts) > 1)
            self._keep_room_for_the_sentence()
            announce(self.sentence, sentence)

    def keep_those_about_entries(self) -> None:
        self.show_doubts([doubt for doubt in self._doubts if doubt.entries])

    def drop_those_settled_by(self, entries: Sequence[Entry]) -> None:
        """An entry that was doubted is no longer among these, or one that was left out now is."""
        words = {entry.word for entry in entries} if any(doubt.entries for doubt in self._doubts) else set()
        unsettled = [
            doubt
            for doubt in self._doubts
            if not doubt.entries or (doubt.entries[0].word in words) == (doubt.question is Question.ODD_ENTRY)
        ]
        if unsettled != self._doubts:
            self.show_doubts(unsettled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._keep_room_for_the_sentence()

    def _keep_room_for_the_sentence(self) -> None:
        """In a small dialog, Qt would cut a wrapped label's last line before it let the dialog grow."""
        self._row.activate()
        self.sentence.setMinimumHeight(0)
        self.sentence.setMinimumHeight(max(0, self.sentence.heightForWidth(self.sentence.width())))

    def _take_the_other(self) -> None:
        self.chosen.emit(self._doubts[0])

    def _pass_on(self) -> None:
        self.show_doubts([*self._doubts[1:], self._doubts[0]])


def _one_by_one(doubt: Doubt) -> list[Doubt]:
    return [doubt._replace(example=excerpt(each.word, 30), entries=(each,)) for each in doubt.entries] or [
        doubt
    ]


def announce(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
