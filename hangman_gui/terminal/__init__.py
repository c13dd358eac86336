"""hangman-cli, and the text of both rule sets."""
