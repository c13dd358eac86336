"""Runs before PyInstaller's own hooks, which load Qt's core."""

from hangman_gui import garbage

garbage.take_over()
