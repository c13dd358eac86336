"""Solve: comparing a whole word that was typed with the secret, and with what shows of it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from hangman_gui.engine import hangul
from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.forms import Form, forms_of
from hangman_gui.engine.letters import Cell, Key, cells
from hangman_gui.engine.marks import written
from hangman_gui.engine.spelling import spelling
from hangman_gui.engine.view import View

# How a letter is written on a keyboard that lacks it, unless the language counts it as its own.
_SPELLED_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "æ": "ae", "œ": "oe"}
_MOST_CELLS_FOR_ONE = 2

# Other ways to write the same word, as patterns on decomposed text.
_TONE = "([\u0300\u0301\u0303\u0309\u0323])"
_RESPELLINGS = (
    # Vietnamese has an old and a new place for the tone: khỏe and khoẻ.
    (f"(?i)([ou]){_TONE}([aey])(?![a-z])", r"\1\3\2"),
    (f"(?i)(?<!q)([ou])([aey]){_TONE}(?![a-z])", r"\1\3\2"),
    # Thai vowels typed in two pieces, two spellings of Malayalam nta, and a repeated kanji.
    ("เเ", "แ"),
    ("\u0e4d([\u0e48-\u0e4b])า", r"\1ำ"),
    ("ൻ\u0d4d?റ", "ന്റ"),
    ("ന്റ", "ൻറ"),
    ("([一-鿿])\\1", r"\1々"),
)


class Typed(NamedTuple):
    """A cell of an attempt, on the tile where it falls. It `agrees` unless it goes against the board."""

    cell: Cell
    agrees: bool


class Attempt:
    """A whole word that the player entered. Two attempts with equal `letters` are the same one."""

    def __init__(self, text: str, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self._text = text
        self._cells = self._counted(text)
        self.letters = self._written(self._cells)

    @property
    def consonants(self) -> set[Key]:
        return {key for key in self.alphabet.keys_in(self._text) if not self.alphabet.is_vowel(key)}

    def spells(self, word: str) -> bool:
        """Whether it is the word, or one of the forms that the word offers."""
        row = cells(word)
        readings = {self._written(reading) for reading in self._readings()}
        return any(
            self._runs_through(letters, [row[place] for place in form])
            for form in forms_of(row, self.alphabet)
            for letters in readings
        )

    def fits(self, view: View) -> bool:
        """Whether it could be right, for all that the player can see."""
        return any(
            self._fits_form(reading, form, view)
            for form in forms_of(view.pattern, self.alphabet)
            for reading in self._readings()
        )

    def has_the_length(self, view: View) -> bool:
        def letter_count(form: Form) -> int:
            row = (view.pattern[place] for place in form)
            return sum(cell is None or bool(self.alphabet.keys_of(cell)) for cell in row)

        length = sum(bool(self.alphabet.keys_of(cell)) for cell in self._cells)
        return length in map(letter_count, forms_of(view.pattern, self.alphabet))

    def on_tiles(self, view: View) -> tuple[dict[int, Typed], int | None]:
        """What has been typed so far by its places on the board, and the place that comes next."""
        forms = forms_of(view.pattern, self.alphabet)
        complete = [form for form in forms if self._fits_form(self._cells, form, view)]
        laid = [self._laid_on(form, view) for form in complete or forms]
        return min(laid, key=lambda each: sum(not typed.agrees for typed in each[0].values()))

    def _counted(self, text: str) -> list[Cell]:
        return [cell for cell in cells(hangul.joined(text)) if written(cell, self.alphabet)]

    def _written(self, row: list[Cell]) -> str:
        return "".join(written(cell, self.alphabet) for cell in row)

    def _readings(self) -> list[list[Cell]]:
        if self._text.isascii():
            return [self._cells]
        decomposed = unicodedata.normalize("NFD", self._text)
        texts = {re.sub(one, other, decomposed) for one, other in _RESPELLINGS}
        return [self._counted(unicodedata.normalize("NFC", text)) for text in texts | {decomposed}]

    def _spellings(self, cell: Cell) -> set[str]:
        """The ways to write a cell of the secret. One that need not be typed has the empty one."""
        letter, found = self.alphabet.lower(cell), {written(cell, self.alphabet)}
        if letter in _SPELLED_OUT and letter not in self.alphabet.language.keys:
            found.add(_SPELLED_OUT[letter])
        if letter == "ß" and not self.alphabet.strict:
            found.add("s")
        return found

    def _runs_through(self, letters: str, row: list[Cell]) -> bool:
        """Whether the letters are these cells, each in one of its spellings."""
        reached = {0}
        for cell in row:
            ways = self._spellings(cell)
            reached = {at + len(way) for at in reached for way in ways if letters.startswith(way, at)}
        return len(letters) in reached

    def _fits_form(self, typed: list[Cell], form: Form, view: View) -> bool:
        reached = {0}
        for place in form:
            reached = {at + taken for at in reached for taken in self._takes(typed[at:], place, view)}
        return len(typed) in reached

    def _takes(self, typed: list[Cell], place: int, view: View) -> Iterator[int]:
        """How many of the next typed cells a place on the board can take: two for ss on an ß that shows."""
        shown = view.pattern[place]
        if shown is None:
            if typed and self._could_hide(typed[0], place, view):
                yield 1
            return
        ways = self._spellings(shown)
        for count in range(min(len(typed), _MOST_CELLS_FOR_ONE) + 1):
            if self._written(typed[:count]) in ways:
                yield count

    def _could_hide(self, cell: Cell, place: int, view: View) -> bool:
        """Whether a cell would look as this hidden place does."""
        alphabet, guessed = self.alphabet, set(view.guessed)
        return (
            alphabet.hides(cell, guessed)
            and set(alphabet.keys_of(cell)) <= set(alphabet.keys)
            and alphabet.known_part(cell, guessed) == view.partly[place]
        )

    def _laid_on(self, form: Form, view: View) -> tuple[dict[int, Typed], int | None]:
        laid: dict[int, Typed] = {}
        rest = self._cells
        for place in form:
            shown = view.pattern[place]
            if shown is not None and not written(shown, self.alphabet):
                continue
            if not rest:
                return laid, place
            taken = max(self._takes(rest, place, view), default=0)
            laid[place] = Typed(rest[0], bool(taken) or (len(rest) == 1 and self._may_grow(rest[0], shown)))
            rest = rest[taken or 1 :]
        return laid, None

    def _may_grow(self, last: Cell, shown: Cell | None) -> bool:
        """Whether the cell that is being typed may yet agree, as क may become कि."""
        if hangul.is_hangul(last[0]):
            return True
        return shown is not None and written(shown, self.alphabet).startswith(written(last, self.alphabet))


class EarlierAttempt(Attempt):
    """An attempt under editions 1 and 2 of the letter rules, which ignored every mark and knew no forms."""

    def __init__(self, text: str, alphabet: Alphabet) -> None:
        super().__init__(text, alphabet)
        self._keys = spelling(text, alphabet)
        self.letters = "".join(self._keys)

    def spells(self, word: str) -> bool:
        return self.letters == "".join(spelling(word, self.alphabet)) or self._matches(cells(word), "")

    def fits(self, view: View) -> bool:
        return self._matches(view.pattern, view.guessed)

    def has_the_length(self, view: View) -> bool:
        return len(self._keys) == sum(
            cell is None or bool(self.alphabet.keys_of(cell)) for cell in view.pattern
        )

    def _matches(self, pattern: tuple[Cell | None, ...], guessed: str) -> bool:
        untried = re.escape("".join(key for key in self.alphabet.keys if key not in guessed))
        parts = []
        for cell in pattern:
            if cell is None:
                parts.append(f"[{untried}]+ ")
            elif keys := self.alphabet.keys_of(cell):
                second_s = "(?:s )?" if self.alphabet.lower(cell) == "ß" else ""
                parts.append(" ?".join(map(re.escape, keys)) + " " + second_s)
        return re.fullmatch("".join(parts), "".join(f"{keys} " for keys in self._keys)) is not None


def attempt_of(text: str, alphabet: Alphabet) -> Attempt:
    """An attempt under the round's edition of the letter rules."""
    return Attempt(text, alphabet) if alphabet.edition >= 3 else EarlierAttempt(text, alphabet)
