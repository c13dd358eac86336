"""How to play, and About."""

import re
from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QAction, QFontMetrics, QKeySequence, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from hangman_gui import __version__
from hangman_gui.bundled import bundled
from hangman_gui.qt.dialogs.dialog import ButtonRole, Dialog, label
from hangman_gui.text.stars import how_stars_are_won
from hangman_gui.text.translation import tr


def how_to_play(parent: QWidget, actions: Sequence[QAction]) -> Dialog:
    shortcuts = [
        (tr("Any letter"), tr("Guess it")),
        ("!", tr("Help")),
        ("?", tr("Show the clue")),
        (tr("Enter"), tr("Go on, once a round is over")),
        (tr("Tab, arrows"), tr("Move between buttons")),
        (tr("Space, Enter"), tr("Press the chosen button")),
        *(
            (each.shortcut().toString(QKeySequence.SequenceFormat.NativeText), _plain_name(each))
            for each in actions
        ),
        (tr("Esc"), tr("Leave full screen")),
    ]
    # A key's name reads from the left in any language, or Ctrl++ would come out as ++Ctrl.
    mark = "&lrm;" if parent.isRightToLeft() else ""
    # Not a table, of which a screen reader would read only one column.
    rows = "".join(
        f"<p style='white-space: pre-wrap; margin: 6px 0'><b>{escape(pressed)}{mark}</b>\t{escape(does)}</p>"
        for pressed, does in shortcuts
    )
    dialog = _Page(
        parent,
        tr("How to play"),
        _paragraphs(
            tr(
                "Find the hidden word before your guesses run out. A right letter is free, and shows "
                "in every place."
            ),
            tr(
                "<b>Standard rules.</b> You have 10 guesses. A wrong consonant costs 1 and a wrong vowel 2."
                " Help reveals a letter for 3. A win scores the guesses left, plus 4 for each different"
                " letter, plus 3 for every letter."
            ),
            how_stars_are_won(),
            tr(
                "<b>A run</b> goes on until your first loss. Your guesses carry over from word to word, and"
                " a win gives some back."
            ),
            tr(
                "<b>Solve</b> lets you enter the whole word. A wrong one costs as much as a wrong vowel,"
                " and one that cannot be right costs nothing."
            ),
            tr("<b>Classic rules.</b> Every wrong letter costs 1. There is no Help and no score."),
            tr("<b>Gentle rules.</b> You have 12 guesses and the first letter. A miss or Help costs 1."),
            tr("<b>Practice</b> brings back the words that you missed, until they stick."),
            tr("<b>Spell it</b> is a test: hear each word, and write it. Only your first try counts."),
            tr("<b>Accents</b> come free: E reveals É, unless you turn on strict accents."),
            tr(
                "<b>Your own words.</b> Copy a list, or two columns of a spreadsheet, and paste it into "
                "the game."
            ),
        )
        + f"<h3>{tr('Keys')}</h3>{rows}",
    )
    dialog.line_up_columns()
    dialog.rescaled.connect(dialog.line_up_columns)
    return dialog


def about(parent: QWidget) -> Dialog:
    files = {"Hangman": bundled("LICENSE")} | {
        file.stem: file for file in sorted(bundled("resources/notices").iterdir())
    }
    notices = "".join(
        f"<h4>{name}</h4><p style='white-space: pre-wrap'>{escape(file.read_text('utf-8'))}</p>"
        for name, file in files.items()
    )
    return _Page(
        parent,
        f"Hangman {__version__}",
        _paragraphs(
            tr("Hangman with any word list, in any alphabet. It works offline, and sends nothing anywhere."),
            tr(
                "The standard rules are those of problem set 2 of MIT's course 6.100L, by Ana Bell. The "
                "classic rules are those of Danver Braganza's game, as Arun Ravindran rewrote it."
            ),
            tr(
                "English words come from SCOWL, and alphabets and picture words from Unicode CLDR. The "
                "pictures are Fluent Emoji. The English clues are model-written. "
                "The window uses Qt {version}, under the LGPL.",
                version=qVersion(),
            ),
            tr(
                "The translations were made by a language model, and no native speaker has checked them. To"
                " correct one, see docs/languages.md in the game's source."
            ),
        )
        + f"<h3>{tr('Licences')}</h3>{notices}",
    )


def _plain_name(action: QAction) -> str:
    """Without the menu's key, which some languages add in brackets."""
    return re.sub(r" ?\([A-Z0-9]\)", "", action.iconText())


def _paragraphs(*texts: str) -> str:
    return "".join(f"<p>{text}</p>" for text in texts)


class _Page(Dialog):
    """A heading over a long text."""

    def __init__(self, parent: QWidget, title: str, html: str) -> None:
        super().__init__(parent, title, QSize(640, 640))
        # A screen reader takes a QTextBrowser for a label, and needs a caret to read line by line.
        self._text = QTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self._text.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._text.setHtml(html)
        self.body.addWidget(label(title, "heading"))
        self.body.addWidget(self._text)
        self.add_button(tr("Close"), "close", ButtonRole.RejectRole, default=True)

    def line_up_columns(self) -> None:
        """Makes two columns of the lines that have a tab."""
        self._text.ensurePolished()
        document, bold = self._text.document(), self._text.font()
        bold.setBold(True)
        blocks = map(document.findBlockByNumber, range(document.blockCount()))
        rows = [block for block in blocks if "\t" in block.text()]
        width = max(
            QFontMetrics(bold).horizontalAdvance(row.text().partition("\t")[0] + "MM") for row in rows
        )
        self._text.setTabStopDistance(width)
        hanging = QTextBlockFormat()
        hanging.setLayoutDirection(self.layoutDirection())
        hanging.setTextIndent(-width)
        (hanging.setRightMargin if self.isRightToLeft() else hanging.setLeftMargin)(width)
        for row in rows:
            QTextCursor(row).mergeBlockFormat(hanging)
