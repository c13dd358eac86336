"""Guessing Chinese and Japanese keys by their sounds, for a learner who has no input method."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.letters import is_letter, script
from hangman_gui.text.translation import number, tr
from hangman_gui.words.shipped.romanised import spellings

_ENDS_A_SYLLABLE = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MOST_CHOICES = 9


class Syllables(QObject):
    """Text passes through it. Latin letters gather until they name one key."""

    guessed = Signal(str)
    prompted = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._alphabet, self._tried = Alphabet(), ""
        self._typed = ""
        self._choices: list[str] = []

    def follow(self, alphabet: Alphabet, tried: str) -> None:
        if (alphabet, tried) != (self._alphabet, self._tried):
            self._alphabet, self._tried, self._typed, self._choices = alphabet, tried, "", []

    def take(self, text: str) -> None:
        alphabet, choices, self._choices = self._alphabet, self._choices, []
        sounds = spellings(alphabet.language.code)
        if len(text) == 1 and text.isdecimal() and 0 < int(text) <= len(choices):
            self.guessed.emit(choices[int(text) - 1])
        elif sounds and len(text) > 1 and all(script(char) in ("CJK", "HIRAGANA") for char in text):
            for char in filter(is_letter, text):  # An input method commits a whole word.
                self.guessed.emit(char)
        elif sounds and text.isascii() and text.isalpha() and not any(map(str.isascii, alphabet.keys)):
            self._typed += text.lower()
            self._look_up(ended=False)
        else:
            self._typed = ""
            self.guessed.emit(text)

    def key_pressed(self, event: QKeyEvent) -> bool:
        """Whether the key belonged to a syllable that is being typed."""
        if not self._typed:
            return False
        if event.key() in _ENDS_A_SYLLABLE:
            self._look_up(ended=True)
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            self._typed = self._typed[:-1] if event.key() == Qt.Key.Key_Backspace else ""
            self._prompt()
        else:
            return False
        return True

    def _look_up(self, ended: bool) -> None:
        alphabet, typed = self._alphabet, self._typed
        sounds = spellings(alphabet.language.code)
        # が is typed ga, and guesses か. Only kana need that search: a character is its own key.
        offered = sounds if alphabet.language.code == "ja" else filter(sounds.__contains__, alphabet.keys)
        chars = [char for char in offered if alphabet.keys_of(char) in alphabet.keys]
        named = [char for char in chars if typed in sounds[char]]
        named = [char for char in named if alphabet.keys_of(char) not in self._tried] or named[:1]
        if not ended and any(
            each != typed and each.startswith(typed) for char in chars for each in sounds[char]
        ):
            self._prompt()
            return
        self._typed = ""
        if len(named) == 1:
            self.guessed.emit(named[0])
        elif named:
            self._choices = named[:_MOST_CHOICES]
            listed = "   ".join(f"{number(place)} {char}" for place, char in enumerate(self._choices, 1))
            self.prompted.emit(tr("Press a number: {choices}", choices=listed))
        else:
            self.prompted.emit(tr("No key sounds like “{typed}”. It cost nothing.", typed=typed))

    def _prompt(self) -> None:
        self.prompted.emit(tr("{typed}… Go on, or press Space.", typed=self._typed) if self._typed else "")
