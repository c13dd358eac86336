"""Everything under the menu bar."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.engine.view import Outcome
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.qt import wording
from hangman_gui.qt.theme import LIGHT, Theme
from hangman_gui.qt.typing import Typing
from hangman_gui.qt.widgets.board_layout import share_out
from hangman_gui.qt.widgets.button import Button
from hangman_gui.qt.widgets.button_row import ButtonRow
from hangman_gui.qt.widgets.fitted_label import FittedLabel
from hangman_gui.qt.widgets.hearts import Hearts
from hangman_gui.qt.widgets.keyboard import Keyboard
from hangman_gui.qt.widgets.scene_view import SceneView
from hangman_gui.qt.widgets.shapes import painting, rounded
from hangman_gui.qt.widgets.word_label import WordLabel
from hangman_gui.qt.wording import tr

# Such a clue is often a picture, which needs size to be seen.
_SHORT_CLUE = range(1, 22)


class Board(QWidget):
    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__()
        self.setAccessibleName(tr("Game"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.typing = Typing(self)
        self.theme = LIGHT
        self._snapshot = snapshot
        self._clue_asked_in = ""
        self._arranged_for: object = None
        self._notice_room = QRect()

        self.notice = FittedLabel(self, "notice")
        self.dismiss = Button(self, "dismiss_button", tr("OK"))
        self.list_button = Button(self, "list_button", opens_menu=True)
        self.rules_button = Button(self, "rules_button", opens_menu=True)
        self.status = FittedLabel(self, "status", heavy=True)
        self.new_button = Button(self, "new_button", tr("New word"))
        self.scene = SceneView(self)
        self.hearts = Hearts(self)
        self.guesses_left = FittedLabel(self, "guesses_left", heavy=True)
        self.word = WordLabel(self)
        self.clue = FittedLabel(self, "clue")
        self.message = FittedLabel(self, "message", heavy=True)
        self.buttons = ButtonRow(self)
        self.keyboard = Keyboard(self)

        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.guesses_left.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.dismiss.clicked.connect(self._dismiss_notice)
        self.notice.hide()
        self.dismiss.hide()

    @property
    def clue_is_hidden(self) -> bool:
        snapshot = self._snapshot
        shown = snapshot.settings.show_clues or snapshot.view.over or self._clue_asked_in == snapshot.round_id
        return bool(snapshot.clue) and not shown

    def show_snapshot(self, snapshot: Snapshot, theme: Theme) -> None:
        before, self._snapshot = self._snapshot, snapshot
        view, settings = snapshot.view, snapshot.settings
        same_round = snapshot.round_id == before.round_id and self._arranged_for is not None
        animate = settings.animate and same_round
        if theme != self.theme:
            self.theme = theme
            self.update()
        for button in (self.dismiss, self.list_button, self.rules_button, self.new_button):
            button.theme = theme

        title, rules = wording.list_title(snapshot), wording.rules_title(view.rules.name, snapshot.evil)
        self.list_button.set_label(title)
        self.list_button.setAccessibleName(tr("Word list: {title}").format(title=title))
        self.rules_button.set_label(rules)
        self.rules_button.setAccessibleName(tr("Rules: {title}").format(title=rules))
        self.status.show_text(wording.status(snapshot), theme.muted)
        self.scene.show_view(view, settings.scene, theme, animate)
        self.hearts.show_count(view.guesses_left, view.rules.guesses, theme)
        self.guesses_left.show_text(wording.guesses_left(view.guesses_left), theme.text)
        self.word.show_view(view, theme, animate)
        self.clue.show_text(self._clue_text(), theme.text)
        self.message.show_text(wording.message(snapshot), self._message_colour())
        self.buttons.show_snapshot(snapshot, theme, self.clue_is_hidden)
        self.keyboard.show_view(view, settings.key_order, theme)
        if self._arranged_for != (snapshot.round_id, title, settings):
            self._arranged_for = snapshot.round_id, title, settings
            self._arrange()
        if not same_round or view != before.view or view.last:
            self._announce_round(with_clue=not same_round)

    def reveal_clue(self) -> None:
        if self._snapshot.view.over:
            return
        if not self._snapshot.clue:
            self.say(tr("This word has no clue."))
            return
        self._clue_asked_in = self._snapshot.round_id
        self.clue.show_text(self._clue_text(), self.theme.text)
        self.buttons.show_snapshot(self._snapshot, self.theme, clue_is_hidden=False)
        self._announce(self.clue.text())

    def say(self, text: str) -> None:
        self.message.show_text(text, self.theme.muted)
        self._announce(text)

    def show_notice(self, text: str) -> None:
        """A strip that stays until it is dismissed, and does not stop play."""
        self.notice.show_text(f"{self.notice.text()} {text}".strip(), self.theme.on_gold)
        self.notice.show()
        self.dismiss.show()
        self._arrange()
        self._announce(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.keyboard.step_focus(event) or self.typing.key_pressed(event)):
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.typing.key_released(event)
        event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.typing.composed(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would repaint the whole board, which looks the same with the focus or without."""

    focusOutEvent = focusInEvent

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.notice.text():
            with painting(self) as painter:
                rounded(painter, self._notice_room.toRectF(), self._notice_room.height() / 4, self.theme.gold)

    def _has_clue(self) -> bool:
        return bool(self._snapshot.clue or self._snapshot.category)

    def _clue_text(self) -> str:
        snapshot = self._snapshot
        if snapshot.clue and not self.clue_is_hidden:
            return snapshot.clue
        return tr("Topic: {topic}").format(topic=snapshot.category) if snapshot.category else ""

    def _message_colour(self) -> str:
        view, theme = self._snapshot.view, self.theme
        if view.over:
            return theme.hit if view.won else theme.miss
        colours = {Outcome.HIT: theme.hit, Outcome.MISS: theme.miss}
        return colours.get(view.last.outcome, theme.muted) if view.last else theme.muted

    def _announce_round(self, with_clue: bool) -> None:
        parts = [self.message.text(), self.clue.text() if with_clue else ""]
        if not self._snapshot.view.over:
            parts += [self.word.accessibleName() + ".", self.guesses_left.text()]
        self._announce(" ".join(filter(None, parts)))

    def _announce(self, text: str) -> None:
        if not self.isVisible():
            return
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # Slow to load.

        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.message, text))

    def _dismiss_notice(self) -> None:
        self.setFocus()
        self.notice.show_text("", "")
        self.notice.hide()
        self.dismiss.hide()
        self._arrange()

    def _arrange(self) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):  # It would load fonts at the wrong sizes.
            return
        rooms = share_out(
            self.size(),
            self.keyboard,
            len(self._snapshot.view.pattern),
            self._has_clue(),
            bool(self.notice.text()),
        )
        unit, bar = rooms.unit, rooms.bar
        gap = round(8 * unit)

        self._notice_room = notice = rooms.notice
        button = round(notice.height() * 0.8)
        self.dismiss.setGeometry(
            notice.right() - 2 * button - gap, notice.center().y() - button // 2, 2 * button, button
        )
        self.notice.place(notice.adjusted(2 * gap, 0, -2 * button - 2 * gap, 0), 17 * unit)

        x = bar.x()
        for picker, share in ((self.list_button, 0.4), (self.rules_button, 0.24)):
            picker.setGeometry(
                x, bar.y(), min(picker.width_for(bar.height()), int(bar.width() * share)), bar.height()
            )
            x += picker.width() + gap // 2
        width = self.new_button.width_for(bar.height())
        self.new_button.setGeometry(bar.right() + 1 - width, bar.y(), width, bar.height())
        self.status.place(QRect(x, bar.y(), self.new_button.x() - 2 * gap - x, bar.height()), 18 * unit)

        lives = rooms.lives
        hearts = round(min(lives.height() * 7.2, lives.width() * 0.58))
        label = round(hearts * 0.56)
        x = lives.center().x() - (hearts + gap + label) // 2
        self.hearts.setGeometry(x, lives.y(), hearts, lives.height())
        self.guesses_left.place(QRect(x + hearts + gap, lives.y(), label, lives.height()), hearts / 14)

        self.scene.setGeometry(rooms.scene)
        self.word.setGeometry(rooms.word)
        self.clue.place(rooms.clue, (42 if len(self._snapshot.clue) in _SHORT_CLUE else 28) * unit)
        self.clue.setVisible(self._has_clue())
        self.message.place(rooms.message, 22 * unit)
        self.buttons.place(rooms.buttons)
        self.keyboard.setGeometry(rooms.keys)
        self.update()
