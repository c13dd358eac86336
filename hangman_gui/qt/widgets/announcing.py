"""Telling a screen reader what has happened, once.

Orca before version 45 does not hear Qt's announcement event, but every version speaks a change to the
focused widget's description. On Windows and macOS Qt passes on the event, and not that change.
"""

import sys

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from hangman_gui.text.narration import sentences

# The time that a screen reader gets to name a widget that is newly focused or renamed.
_SETTLE_MS = 600
_OWN_DESCRIPTION = "own_description"


class Announcer(QObject):
    """What one window has yet to say. It waits while another window has the focus."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._news = ""
        self._notices: list[str] = []
        self._focused_name = ""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._speak_what_waits)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)

    @property
    def is_kept_waiting(self) -> bool:
        """Whether it has news that it cannot say until its window has the focus."""
        return bool(self._news) and self._focused() is None

    def say(self, news: str) -> None:
        """Takes the place of news that is still waiting. Call it before moving the focus."""
        self._news = news
        self._speak_soon()

    def say_too(self, news: str) -> None:
        """Follows news that is still waiting, and is outdated along with it."""
        self.say(f"{self._news} {news}".lstrip())

    def add(self, notice: str) -> None:
        """Follows the news, and is not outdated by later news."""
        if notice not in self._notices:
            self._notices.append(notice)
        self._speak_soon()

    def describe(self, widget: QWidget, text: str) -> None:
        """Sets what is said of a widget when it gets the focus, without saying it now."""
        widget.setAccessibleDescription(text)

    def introduce(self, text: str) -> None:
        """Sets what is said of the window after its title."""
        self._window.setAccessibleDescription(text)

    def name_the_choice(self, box: QWidget) -> None:
        """Follows a key that changed a closed combo box. Most screen readers say the choice unasked."""

    def _speak(self, focused: QWidget, text: str) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # Slow to load.

        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))

    def _focus_moved(self) -> None:
        self._settle()

    def _settle(self) -> None:
        self._focused_name = _name_of(self._focused())
        self._timer.start(_SETTLE_MS)

    def _speak_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start(0)

    def _speak_what_waits(self) -> None:
        focused = self._focused()
        if _name_of(focused) != self._focused_name:
            self._settle()  # Orca 48 drops news that comes along with a new name.
        elif focused and (text := self._take()):
            self._speak(focused, text)

    def _focused(self) -> QWidget | None:
        focused = QApplication.focusWidget()
        return focused if focused and focused.window() is self._window else None

    def _take(self) -> str:
        text = " ".join(filter(None, (self._news, *self._notices)))
        self._news, self._notices = "", []
        return text


class DescribingAnnouncer(Announcer):
    """An announcer that borrows the focused widget's description, and gives it back when the focus leaves."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._borrowed: set[QWidget] = set()
        self._carried = ""

    def describe(self, widget: QWidget, text: str) -> None:
        widget.setProperty(_OWN_DESCRIPTION, text)
        if widget.hasFocus():
            self._borrowed.add(widget)
        else:
            widget.setAccessibleDescription(text)

    def introduce(self, text: str) -> None:
        """Orca reads a dialog's longer labels as well as its description, but not those in its name."""
        self._window.setAccessibleName(f"{self._window.windowTitle()}. {text}")

    def name_the_choice(self, box: QWidget) -> None:
        """Orca 43 would say nothing. Orca 48 says the choice, and drops this since it comes so soon."""
        self._speak(box, _name_of(box))

    def _speak(self, focused: QWidget, text: str) -> None:
        if focused not in self._borrowed:
            self._borrowed.add(focused)
            focused.setProperty(_OWN_DESCRIPTION, focused.accessibleDescription())
        # Only a change is spoken.
        focused.setAccessibleDescription(f"{text} " if text == focused.accessibleDescription() else text)

    def _focus_moved(self) -> None:
        """The news goes with the focus, and is read with the widget's name.

        Qt reports the move after this. A description that changed just after that, Orca 43 would say twice.
        """
        super()._focus_moved()
        if focused := self._focused():
            self._carried = f"{self._carried} {self._take()}".strip()
            if self._carried:
                self._speak(focused, f"{sentences(self._own_description(focused))} {self._carried}".lstrip())
        QTimer.singleShot(0, self, self._give_back)

    def _own_description(self, widget: QWidget) -> str:
        return (
            widget.property(_OWN_DESCRIPTION) if widget in self._borrowed else widget.accessibleDescription()
        )

    def _give_back(self) -> None:
        """Only now, since Orca would speak a change to the widget that it still takes to be focused."""
        self._carried = ""
        self._borrowed = set(filter(isValid, self._borrowed))
        for widget in [each for each in self._borrowed if not each.hasFocus()]:
            self._borrowed.remove(widget)
            widget.setAccessibleDescription(widget.property(_OWN_DESCRIPTION))


def _name_of(widget: QWidget | None) -> str:
    """What a screen reader calls it. For a combo box that is its choice."""
    if widget is None:
        return ""
    return widget.property("currentText") or widget.accessibleName() or widget.property("text") or ""


def announcer(widget: QWidget) -> Announcer:
    """The announcer of the widget's window."""
    window = widget.window()
    found = window.findChild(Announcer, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return found or (DescribingAnnouncer if sys.platform == "linux" else Announcer)(window)
