"""Hangman. The public modules are `hangman_gui.engine` and `hangman_gui.pset`; all else is internal."""

__version__ = "1.2.0"
