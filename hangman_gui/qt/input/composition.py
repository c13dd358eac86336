"""Taking guesses from an input method, which is made for writing words and holds letters back."""

import unicodedata

from hangman_gui.engine import hangul
from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.letters import base_letters, cells, is_letter, script


class Composition:
    """What an input method is composing. Each letter is taken once, as soon as it can become no other key.

    Input methods work in another process, so a letter may be reported again after it was taken.
    """

    def __init__(self) -> None:
        self.alphabet, self.tried = Alphabet(), ""
        self.waiting = ""
        """The text that is not taken yet, such as the a that a second a would make â."""
        self._taken: list[str] = []
        self._preedit = ""
        self._was_composing = False

    def committed(self, text: str) -> list[str]:
        """The guesses in a text that the input method has finished with."""
        letters, composed = _letters(text), self._was_composing
        seen = self._count_taken(letters)
        # A Korean final consonant moves on to the next syllable when a vowel follows it.
        self._taken = self._taken[seen:] if seen == len(letters) else []
        self.waiting, self._was_composing = "", False
        return letters[seen:] if composed or seen or all(map(hangul.is_hangul, text.strip())) else [text]

    def composing(self, preedit: str) -> list[str]:
        """The guesses in a text that it is still working on."""
        letters, before, self._preedit = _letters(preedit), self._preedit, preedit
        if not letters:
            self.waiting = ""
            return []
        self._was_composing = True
        seen = settled = self._count_taken(letters) if before or len(letters) > 1 else 0
        while settled < len(letters) and self._is_settled(letters[settled], settled == len(letters) - 1):
            settled += 1
        self._taken, self.waiting = letters[:settled], "".join(letters[settled:])
        return letters[seen:settled]

    def _count_taken(self, letters: list[str]) -> int:
        pairs = zip(letters, self._taken, strict=False)
        changed = (place for place, (letter, taken) in enumerate(pairs) if letter != taken)
        return next(changed, min(len(letters), len(self._taken)))

    def _is_settled(self, letter: str, is_last: bool) -> bool:
        if hangul.is_hangul(letter[0]):
            return True
        if not is_letter(letter[0]):
            return False
        scripts = set(map(script, self.alphabet.keys))
        if script(letter[0]) == "HIRAGANA":
            return "CJK" not in scripts
        if script(letter[0]) == "LATIN" and scripts == {"LATIN"}:
            return not (is_last and self._may_become_another_key(self.alphabet.lower(letter)))
        return False  # Pinyin, or a spelling of sounds, may turn into anything.

    def _may_become_another_key(self, letter: str) -> bool:
        parts = set(unicodedata.normalize("NFD", letter))
        return any(
            parts < set(unicodedata.normalize("NFD", key)) or (key != letter and base_letters(key) == letter)
            for key in self.alphabet.keys
            if key not in self.tried
        )


def _letters(text: str) -> list[str]:
    return [cell for cell in cells(hangul.letters_of(text)) if cell.strip()]
