"""The screen of Spell it, in place of the drawing and the tiles."""

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.engine.exact import Marked, difference
from hangman_gui.engine.languages import ENGLISH
from hangman_gui.engine.marks import with_key
from hangman_gui.game.events import Remark
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.game.statuses import Spelling, Stage
from hangman_gui.qt.painting.shapes import mirrored, painting, rounded
from hangman_gui.qt.theme import LIGHT, Theme
from hangman_gui.qt.widgets.button_row import ButtonRow
from hangman_gui.qt.widgets.fitted_label import FittedLabel
from hangman_gui.qt.widgets.letter_key import LetterKey
from hangman_gui.qt.widgets.spelling_line import SpellingLine
from hangman_gui.qt.widgets.word_field import WordField
from hangman_gui.text.spelling import letter_by_letter
from hangman_gui.text.translation import tr

_EDITING = (QKeySequence.StandardKey.SelectAll, QKeySequence.StandardKey.Undo)


class _AnswerField(WordField):
    """It leaves the window its shortcuts and its drops, so a list can still be pasted and a word not."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "spell_field", tr("Write the word"))
        self.setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            is_a_command = event.modifiers() == Qt.KeyboardModifier.ControlModifier
            if is_a_command and not any(map(event.matches, _EDITING)):
                return False
        return super().event(event)


class SpellingSheet(QWidget):
    """The field that the word is written in, and after a wrong attempt the two spellings over it.

    The clue, the message, the buttons and the keys around it are the board's.
    """

    written = Signal(str)

    def __init__(self, board: QWidget, buttons: ButtonRow) -> None:
        super().__init__(board)
        self.setObjectName("spelling_sheet")
        self.stage, self._round = Stage.DONE, ""
        self._theme, self._language = LIGHT, ENGLISH
        self._captions = FittedLabel(self, "attempt_caption"), FittedLabel(self, "answer_caption")
        self.attempt, self.answer = SpellingLine(self, "attempt"), SpellingLine(self, "answer")
        self.field = _AnswerField(self)
        for caption in self._captions:
            caption.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        buttons.check.clicked.connect(self._submit)
        buttons.erase.clicked.connect(self.field.erase)
        buttons.space.clicked.connect(self._add_a_space)
        QWidget.setTabOrder(buttons.solve, self.field)

    @property
    def is_open(self) -> bool:
        """Whether there is something to write."""
        return self.stage is not Stage.DONE

    def show_spelling(self, snapshot: Snapshot, spelling: Spelling, theme: Theme) -> None:
        is_new = (snapshot.round_id, spelling.stage) != (self._round, self.stage)
        self._round, self.stage = snapshot.round_id, spelling.stage
        self._theme, self._language = theme, snapshot.view.alphabet.language
        direction = (
            Qt.LayoutDirection.RightToLeft if snapshot.view.right_to_left else Qt.LayoutDirection.LeftToRight
        )
        for widget in (self.field, self.attempt, self.answer):
            widget.setLayoutDirection(direction)
        self._show_the_difference(snapshot, spelling)
        self.field.show_theme(theme)
        if is_new or Remark.NOT_YET_RIGHT in snapshot.events:
            self.field.replace_text("")
        self._open_the_field(self.is_open, take_focus=is_new)
        self.show()
        self._arrange()
        self.update()

    def put_away(self) -> None:
        self.stage, self._round = Stage.DONE, ""
        self._open_the_field(False, take_focus=False)
        self.hide()

    def press(self, key: str) -> None:
        """Adds an on-screen key to the end of the word."""
        if self.is_open:
            self.field.replace_text(with_key(self.field.whole_text(), key, self._language))

    def key_pressed(self, event: QKeyEvent) -> bool:
        """Whether the key was the sheet's. These reach the board from the field, or from a button."""
        if not self.is_open:
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if event.isAutoRepeat():
                return True
            if isinstance(focused := self.window().focusWidget(), LetterKey):
                focused.click()
            else:
                self.field.once_composed(self._submit)
            return True
        is_text = event.key() == Qt.Key.Key_Backspace or (event.text() and event.text().isprintable())
        return bool(is_text) and self.take(event)

    def take(self, event: QEvent) -> bool:
        """Typing that began on a button goes on in the field."""
        if self.window().focusWidget() is self.field:
            return False
        self.field.setFocus()
        return self.field.event(event) and event.isAccepted()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.stage is not Stage.ASKED:
            edge = self._theme.hit if self.stage is Stage.DONE else self._theme.edge
            with painting(self) as painter:
                rounded(painter, self._card().toRectF(), 10, self._theme.surface, edge)

    def _show_the_difference(self, snapshot: Snapshot, spelling: Spelling) -> None:
        theme = self._theme
        wrote, answer = difference(spelling.attempt, spelling.answer, snapshot.view.alphabet)
        if not wrote:
            answer = [Marked(cell, False) for cell, _ in answer]
        self.attempt.show_spelling(wrote, theme.muted, theme.miss, theme.on_fill)
        self.answer.show_spelling(answer, theme.text if self.is_open else theme.hit, theme.hit, theme.on_fill)
        names = tr("You wrote"), tr("It is spelt")
        for caption, line, name in zip(self._captions, (self.attempt, self.answer), names, strict=True):
            line.setAccessibleName(f"{name}: {letter_by_letter(line.text())}." if line.text() else "")
            line.setVisible(bool(line.text()))
            caption.show_text(name, theme.muted)
            caption.setVisible(bool(wrote))

    def _open_the_field(self, is_open: bool, take_focus: bool) -> None:
        """While it is open, whatever gives the board the focus gives it to the field."""
        board = self.parentWidget()
        assert board is not None
        had_focus = self.window().focusWidget() is self.field
        board.setFocusProxy(self.field if is_open else None)  # type: ignore[arg-type, unused-ignore]
        if (is_open and take_focus) or had_focus:
            board.setFocus()
        self.field.setVisible(is_open)

    def _card(self) -> QRect:
        """Where the spellings stand."""
        return self.rect().adjusted(0, 0, 0, -round(self.height() * 0.34) if self.is_open else 0)

    def _arrange(self) -> None:
        tall = self.height() if self.stage is Stage.ASKED else round(self.height() * 0.3)
        self.field.setGeometry(0, self.height() - tall, self.width(), tall)
        card, inset = self._card(), round(self.width() * 0.025)
        lines = [line for line in (self.attempt, self.answer) if line.text()]
        side = round(card.width() * 0.17) if len(lines) > 1 else 0
        for place, line in enumerate(lines):
            height = (card.height() - 8) // len(lines)
            row = QRect(inset, 4 + place * height, card.width() - 2 * inset, height)
            line.set_largest(height * 0.66)
            line.setGeometry(row.adjusted(side, 0, -side, 0))
            self._captions[place].set_largest(height * 0.32)
            self._captions[place].setGeometry(mirrored(self, QRect(inset, row.y(), side, height)))

    def _add_a_space(self) -> None:
        self.press(" ")

    def _submit(self) -> None:
        if self.is_open:
            self.written.emit(self.field.whole_text())
