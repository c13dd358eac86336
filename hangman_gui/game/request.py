"""What the command line asks for."""

from typing import NamedTuple

from hangman_gui.storage.settings import Value
from hangman_gui.words.read_options import ReadOptions


class Request(NamedTuple):
    source: str | None = None
    options: ReadOptions = ReadOptions()
    word: str | None = None
    seed: int | None = None
    rules: str | None = None
    no_help: bool = False
    evil: bool = False
    strict: bool = False

    def settings(self) -> dict[str, Value]:
        """The settings that it overrides for one run."""
        asked: dict[str, Value] = {"rules": self.rules or "", "evil": self.evil, "strict": self.strict}
        return {name: value for name, value in asked.items() if value} | (
            {"help": False} if self.no_help else {}
        )
