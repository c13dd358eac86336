"""Turning keystrokes into guesses and shortcuts."""
