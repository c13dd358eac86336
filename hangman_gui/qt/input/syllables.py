"""Guessing Chinese and Japanese keys by their sounds, for a learner who has no input method."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.letters import is_letter, script
from hangman_gui.text.translation import number, tr
from hangman_gui.words.shipped.romanised import romaji, spellings
from hangman_gui.words.sounds import is_typed_by_sound, kana_so_far

_ENDS_A_SYLLABLE = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MOST_CHOICES = 9
_MOST_CONSONANTS = 3


def go_on_prompt(typed: str) -> str:
    """What the board says while a letter or a syllable is not finished."""
    return tr("{typed}… Go on, or press Space.", typed=typed) if typed else ""


class Syllables(QObject):
    """A filter on the way from typing to guessing, in which Latin letters gather until they name a key."""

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
        is_sound = text.isascii() and (text.isalpha() or self._typed + text == "n'")
        if len(text) == 1 and text.isdecimal() and 0 < int(text) <= len(choices):
            self.guessed.emit(choices[int(text) - 1])
        elif len(text) > 1 and all(script(char) in ("CJK", "HIRAGANA") for char in text):
            for char in filter(is_letter, text):  # An input method commits a whole word.
                self.guessed.emit(char)
        elif is_sound and is_typed_by_sound(alphabet):
            self._read(self._typed + text.lower(), ended=False)
        else:
            self._typed = ""
            self.guessed.emit(text)

    def key_pressed(self, event: QKeyEvent) -> bool:
        """Whether the key belonged to a syllable that is being typed."""
        if not self._typed:
            return False
        if event.key() in _ENDS_A_SYLLABLE:
            self._read(self._typed, ended=True)
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            self._wait_with(self._typed[:-1] if event.key() == Qt.Key.Key_Backspace else "")
        else:
            return False
        return True

    def _read(self, typed: str, ended: bool) -> None:
        self._typed = ""
        if self._alphabet.language.code == "ja":
            self._read_romaji(typed, ended)
        else:
            self._read_pinyin(typed, ended)

    def _read_romaji(self, typed: str, ended: bool) -> None:
        kana, rest = kana_so_far(typed)
        if ended and rest in romaji():
            kana, rest = kana + romaji()[rest], ""
        for char in kana:
            self.guessed.emit(char)
        if not rest:
            return
        # A syllable that has gone wrong is kept until its vowel, which would otherwise be guessed by itself.
        if ended or rest[-1] in "aeiou" or len(rest) > _MOST_CONSONANTS:
            self._refuse(rest)
        else:
            self._wait_with(rest)

    def _read_pinyin(self, typed: str, ended: bool) -> None:
        sounds = {sound for key in self._alphabet.keys for sound in spellings("zh").get(key, ())}
        if not ended and any(sound != typed and sound.startswith(typed) for sound in sounds):
            self._wait_with(typed)
        elif typed in sounds:
            self._guess_sound(typed)
        elif not ended and typed[:-1] in sounds and typed[-1] not in "aeiou":  # The next one has begun.
            self._guess_sound(typed[:-1])
            if not self._choices:
                self._read_pinyin(typed[-1], ended=False)
        else:
            self._refuse(typed)

    def _guess_sound(self, sound: str) -> None:
        """Guesses the key that sounds so, or asks which of several."""
        named = [key for key in self._alphabet.keys if sound in spellings("zh").get(key, ())]
        named = [key for key in named if key not in self._tried] or named[:1]
        if len(named) == 1:
            self.guessed.emit(named[0])
            return
        self._choices = named[:_MOST_CHOICES]
        listed = "   ".join(f"{number(place)} {char}" for place, char in enumerate(self._choices, 1))
        self.prompted.emit(tr("Press a number: {choices}", choices=listed))

    def _refuse(self, typed: str) -> None:
        self.prompted.emit(tr("No key sounds like “{typed}”. It cost nothing.", typed=typed))

    def _wait_with(self, typed: str) -> None:
        self._typed = typed
        self.prompted.emit(go_on_prompt(typed))
