import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QDialog, QHeaderView, QTableView

from hangman_gui.qt.controller import Controller
from hangman_gui.qt.main_window import MainWindow
from hangman_gui.qt.task import Task
from hangman_gui.qt.text_size import use_text_size
from hangman_gui.qt.ui_language import set_ui_language
from hangman_gui.text.translation import language_in_use

NO_MODIFIER = Qt.KeyboardModifier.NoModifier


class Player:
    """Drives a window by its object names, as outside automation would."""

    def __init__(self, qtbot, game):
        self.qtbot, self.game = qtbot, game
        self.window = MainWindow(Controller(game))
        self.window.add_commands()
        self.board = self.window.board
        qtbot.addWidget(self.window)
        self.window.show()
        self.activate()

    def __getitem__(self, name):
        found = self.window.findChild(QObject, name)
        assert found is not None, name
        return found

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def click(self, *names):
        for name in names:
            self.qtbot.mouseClick(self[name], Qt.MouseButton.LeftButton)

    def click_letters(self, letters):
        self.click(*(f"letter_{letter}" for letter in letters))

    def type(self, text, modifiers=NO_MODIFIER, held=False):
        # QTest aborts the process on a letter outside Latin-1.
        for char in text:
            self.press(0, char, modifiers, held)

    def press(self, key, text="", modifiers=NO_MODIFIER, held=False):
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            QApplication.sendEvent(self.window.focusWidget(), QKeyEvent(kind, key, modifiers, text, held))

    def dialog(self):
        """The topmost dialog, once its work in the background is done."""
        self.qtbot.waitUntil(lambda: not Task._running)
        shown = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        return shown[-1] if shown else None

    def choose(self, name):
        self.qtbot.mouseClick(self.dialog().findChild(QObject, name), Qt.MouseButton.LeftButton)
        return self.dialog()

    def texts(self):
        """All that the window and its dialogs could show or speak."""
        names = "text", "title", "windowTitle", "placeholderText", "plainText", "toolTip"
        for each in (self.window, *self.window.findChildren(QObject)):
            found = [each.property(name) for name in (*names, "accessibleName", "accessibleDescription")]
            if isinstance(each, QAbstractItemView | QComboBox) and not isinstance(each, QHeaderView):
                model = each.model()
                columns = range(model.columnCount() if isinstance(each, QTableView) else 1)
                found += [model.index(row, n).data() for row in range(model.rowCount()) for n in columns]
                found += [model.headerData(n, Qt.Orientation.Horizontal) for n in columns]
            yield from (text for text in found if isinstance(text, str) and text)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self["paste_action"].trigger()
        return self.dialog()


@pytest.fixture
def system_language(monkeypatch, qapp):
    def use(tags):
        monkeypatch.setenv("LANGUAGE", tags)
        set_ui_language("")

    yield use
    use("en")


@pytest.fixture(autouse=True)
def _english_again(qapp):
    """The window's language is the whole process's, so a test that changed it would change the next."""
    yield
    if language_in_use() != "en":
        set_ui_language("en")


@pytest.fixture
def play(start, qtbot):
    players = []

    def open_window(**request):
        players.append(Player(qtbot, start(**request)))
        return players[-1]

    yield open_window
    use_text_size(100)
    QApplication.clipboard().clear()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
