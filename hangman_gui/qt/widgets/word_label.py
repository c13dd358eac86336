"""The word so far, as tiles."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from hangman_gui.engine.letters import cells, has_letter, script
from hangman_gui.engine.solving import Attempt, Typed
from hangman_gui.engine.view import View
from hangman_gui.qt.painting.motion import Motion, clamp, ease
from hangman_gui.qt.painting.shapes import glyph, painting, pen, raised, rounded, stamp
from hangman_gui.qt.theme import LIGHT, Theme
from hangman_gui.qt.widgets.syllable_tile import draw_syllable
from hangman_gui.qt.widgets.word_layout import Box, broken_after, joined_runs, lay_out
from hangman_gui.text.rounds import missed_letters, spoken_word
from hangman_gui.words.sounds import shown_so_far

_TILE_WIDTHS = {"LATIN": 0.86, "GREEK": 0.86, "CYRILLIC": 0.9, "HEBREW": 0.86, "MALAYALAM": 1.3, "TAMIL": 1.3}
_MIRRORED = str.maketrans("()[]", ")(][")

# In these scripts a row of tiles is not how a word looks, so at the end of a round the tiles become one.
_JOINED_SCRIPTS = ("ARABIC", "SYRIAC", "NKO", "DEVANAGARI", "BENGALI", "GURMUKHI", "THAI", "LAO")


class WordLabel(QLabel):
    """The word's tiles. Its `text()` is the word so far, such as `_ A _ _`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("progress")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._view: View | None = None
        self._theme = LIGHT
        self._landing: set[int] = set()
        self._motion = Motion(self, 1)
        self._boxes: dict[int, Box] | None = None
        self._attempt: str | None = None

    def show_view(self, view: View, theme: Theme, animate: bool) -> None:
        before, self._view = self._view, view
        if theme != self._theme or before is None or view.lower_case != before.lower_case:
            self._theme = theme
            self.update()
        if not animate or before is None:
            self._boxes = None
            self._motion.go(1, 0)
        elif (view.pattern, view.partly, view.over) != (before.pattern, before.partly, before.over):
            hidden = (place for place, cell in enumerate(before.pattern) if cell is None)
            self._landing = {
                place
                for place in hidden
                if view.over or view.pattern[place] or view.partly[place] != before.partly[place]
            }
            self._motion.go(1, 700 if view.won or _ends_joined(view) else 220, start=0)
        self.setText(view.spaced())
        self.setAccessibleName(spoken_word(view))
        self.setAccessibleDescription(missed_letters(view))

    def show_attempt(self, text: str | None) -> None:
        """Lays what is being typed into Solve on the tiles. None takes it away."""
        self._attempt = text
        self.update()

    def attempt_on_tiles(self) -> tuple[dict[int, Typed], int | None]:
        """The typed cells by their places, and the place that the next one will take."""
        if self._attempt is None or self._view is None:
            return {}, None
        return Attempt(shown_so_far(self._attempt, self._view), self._view.alphabet).on_tiles(self._view)

    @property
    def length(self) -> int:
        return len(self._view.pattern) if self._view else 0

    def boxes(self) -> dict[int, Box]:
        if self._boxes is None and (view := self._view):
            # The margin is headroom for letters that hop.
            room = Box(0, self.height() * 0.08, self.width(), self.height() * 0.9)
            width = _TILE_WIDTHS.get(script(view.alphabet.keys[0]), 1.05)
            tallest = min(self.height() * 0.72, self.width() / 4.4)
            self._boxes = lay_out(view.pattern, room, tallest, width, view.right_to_left)
        return self._boxes or {}

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._boxes = None

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self._view
        if view is None:
            return
        joining = clamp(self._motion.value * 4 - 3) if _ends_joined(view) else 0
        with painting(self) as painter:
            if joining < 1:
                self._draw_tiles(painter, view)
            if joining > 0:
                painter.setOpacity(joining)
                self._draw_joined(painter, view)
                painter.setOpacity(1)
            for place in broken_after(view.pattern, self.boxes()):
                self._draw_hook(painter, self.boxes()[place], view.right_to_left)

    def _draw_tiles(self, painter: QPainter, view: View) -> None:
        row = cells(view.word) if view.word else view.pattern
        done, (typed, next_place) = self._motion.value, self.attempt_on_tiles()
        for place, box in self.boxes().items():
            tile, hop = _tile(box), min(box.height * 0.2, self.height() * 0.08)
            wave = clamp(done * 2 - place / len(row)) if view.won else 0
            if view.won:
                tile.translate(0, -sin(wave * pi) * hop)
            elif place in self._landing:
                tile.translate(0, -(1 - ease(done)) * hop)
            if place in typed and row[place] is None:
                self._draw_typed(painter, view, tile, typed[place])
            elif row[place] is None and (syllable := view.partly[place]):
                face = raised(painter, tile, self._theme, self._theme.surface)
                draw_syllable(painter, face, syllable, self._theme)
            else:
                self._draw_cell(painter, view, tile, row[place], view.pattern[place] is None, wave > 0)
            if place in typed and not typed[place].agrees:
                self._draw_dashes(painter, tile)
            elif place == next_place:
                self._draw_outline(painter, tile, pen(self._theme.accent, max(1.5, box.height * 0.05)))

    def _draw_typed(self, painter: QPainter, view: View, tile: QRectF, typed: Typed) -> None:
        """A letter that is only proposed lies flat in its blank."""
        theme, size = self._theme, tile.height()
        rounded(painter, tile, size * 0.17, theme.slot)
        glyph(painter, tile, view.face(typed.cell), theme.accent if typed.agrees else theme.miss, size * 0.62)

    def _draw_joined(self, painter: QPainter, view: View) -> None:
        """One long tile for each word."""
        theme, row, boxes = self._theme, cells(view.word or ""), self.boxes()
        for run in joined_runs(row, boxes):
            tile = _tile(boxes[run[0]]).united(_tile(boxes[run[-1]]))
            text, size = "".join(row[place] for place in run), tile.height() * 0.62
            if not has_letter(text):
                self._draw_cell(painter, view, tile, text, missed=False, cheering=False)
            elif view.won:
                glyph(painter, raised(painter, tile, theme, theme.hit), text, theme.on_fill, size)
            else:
                glyph(painter, raised(painter, tile, theme, theme.surface), text, theme.text, size)

    def _draw_hook(self, painter: QPainter, last: Box, right_to_left: bool) -> None:
        """An arrow that turns back to the next line: the word goes on there."""
        size = last.height
        painter.save()
        painter.translate(last.x if right_to_left else last.x + last.width, last.y)
        painter.scale(-size if right_to_left else size, size)
        hook = QPainterPath(QPointF(0.04, 0.45))
        hook.cubicTo(0.46, 0.45, 0.46, 0.9, 0.08, 0.9)
        hook.moveTo(0.2, 0.78)
        hook.lineTo(0.08, 0.9)
        hook.lineTo(0.2, 1.02)
        painter.strokePath(hook, pen(self._theme.accent, 0.07))
        painter.restore()

    def _draw_cell(
        self, painter: QPainter, view: View, tile: QRectF, cell: str | None, missed: bool, cheering: bool
    ) -> None:
        theme = self._theme
        if cell is None:
            stamp(painter, tile, ("blank", theme.slot, theme.muted), self._draw_blank)
            return
        text, size = view.face(cell), tile.height() * 0.62

        def draw_letter(onto: QPainter, box: QRectF) -> None:
            fill, colour = (theme.hit, theme.on_fill) if cheering else (theme.surface, theme.text)
            glyph(onto, raised(onto, box, theme, fill), text, colour, size)

        if not view.alphabet.keys_of(cell):
            glyph(painter, tile, text.translate(_MIRRORED) if view.right_to_left else text, theme.text, size)
        elif missed:
            stamp(painter, tile, ("missed", theme.miss), self._draw_dashes)
            glyph(painter, tile, text, theme.miss, size)
        else:
            stamp(painter, tile, ("tile", text, cheering, theme.surface), draw_letter)

    def _draw_blank(self, painter: QPainter, tile: QRectF) -> None:
        size = tile.height()
        rounded(painter, tile, size * 0.17, self._theme.slot)
        painter.setPen(pen(self._theme.muted, max(1.2, size * 0.05)))
        inner = tile.adjusted(tile.width() * 0.22, 0, -tile.width() * 0.22, -size * 0.17)
        painter.drawLine(inner.bottomLeft(), inner.bottomRight())

    def _draw_dashes(self, painter: QPainter, tile: QRectF) -> None:
        dashes = pen(self._theme.miss, max(1.0, tile.height() * 0.035))
        dashes.setDashPattern([2, 2.5])
        self._draw_outline(painter, tile, dashes)

    def _draw_outline(self, painter: QPainter, tile: QRectF, line: QPen) -> None:
        painter.setPen(line)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        inset, radius = line.widthF() / 2, tile.height() * 0.17
        painter.drawRoundedRect(tile.adjusted(inset, inset, -inset, -inset), radius, radius)


def _tile(box: Box) -> QRectF:
    gap = box.height * 0.045
    return QRectF(*box).adjusted(gap, 0, -gap, 0)


def _ends_joined(view: View) -> bool:
    return view.word is not None and any(script(char) in _JOINED_SCRIPTS for char in view.word)
