"""Loading Qt."""

import builtins

VOICE_PROCESS = "HANGMAN_VOICE_PROCESS"
"""With this in its environment, the game's program is the process that speaks."""


def load_qt() -> None:
    """Raises ImportError if the system lacks one of Qt's libraries."""
    import PySide6.QtWidgets  # noqa: F401

    restore_plain_imports()


def restore_plain_imports() -> None:
    """PySide's import hook reads every module's source, for a `from __feature__ import` that we never use."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
